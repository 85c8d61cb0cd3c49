"""Finds the key's nvcc and the rest of its CUDA toolkit, on this host or in wheels."""

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from trtmatrix.core import process
from trtmatrix.core.errors import Blocked, UsageError
from trtmatrix.core.process import ProgressCallback
from trtmatrix.stacks import environment, layout, roots, wheels
from trtmatrix.stacks.stack import Stack


@dataclass
class Toolkit:
    include: list[Path] = field(default_factory=list)
    lib: list[Path] = field(default_factory=list)
    nvcc: Path | None = None
    """An installed toolkit's, which is called where it is."""
    wheel_bin: Path | None = None
    """The folder of the wheels' nvcc, which works only from a prefix."""
    nvvm: Path | None = None
    missing: Blocked | None = None
    """Why there is no nvcc."""


def find(
    stack: Stack, libraries: Sequence[str] | None, source: environment.Source, on_progress: ProgressCallback
) -> Toolkit:
    """If `libraries` is None, nothing is downloaded. Raises Blocked if they cannot be installed."""
    entry, variable = stack.entry, roots.variable(stack.entry.key, "cuda")
    toolkit = _installed(stack) or Toolkit(
        missing=Blocked("cuda-compiler-missing", "no-wheel", variable=variable)
    )
    # A toolkit from conda or a distribution may lack some of its libraries.
    wanted = [
        name for name in libraries or () if not any(any(one.glob(f"*{name}*")) for one in toolkit.include)
    ]
    if libraries is None or (toolkit.nvcc and not wanted):
        return toolkit
    env = environment.create(entry, [wheels.toolchain(entry, libraries)], source, on_progress)
    if failure := env.lacks.get("toolchain"):
        if wanted:
            raise failure
        return Toolkit(missing=failure if entry.key.cuda.major > 12 else toolkit.missing)
    toolkit.include += sorted(env.site.glob("nvidia/*/include"))
    toolkit.lib += sorted(env.site.glob("nvidia/*/lib"))
    if not toolkit.nvcc and (nvcc := next(env.site.glob("nvidia/*/bin/nvcc"), None)):
        toolkit.wheel_bin, toolkit.nvvm, toolkit.missing = nvcc.parent, nvcc.parents[1] / "nvvm", None
    return toolkit


def _installed(stack: Stack) -> Toolkit | None:
    """The named root, or else a toolkit of the key's version that this host has in a usual place."""
    key, named = stack.entry.key, stack.roots.get("cudart")
    places = [named, os.environ.get("CUDA_HOME"), os.environ.get("CUDA_PATH"), f"/usr/local/cuda-{key.cuda}"]
    candidates = [shutil.which("nvcc", path=Path(place, "bin")) for place in places if place]
    for nvcc in map(Path, dict.fromkeys(filter(None, [*candidates, shutil.which("nvcc")]))):
        release = layout.nvcc_version(nvcc, timeout=60)
        if release == key.cuda:
            return _around(nvcc)
        if release and named and nvcc.parent.parent == named:
            variable = roots.variable(key, "cuda")
            raise UsageError(f"The CUDA root has nvcc {release}. Set {variable} to CUDA {key.cuda}.")
    return None


def _around(nvcc: Path) -> Toolkit:
    """It may be a script that calls the real nvcc, so it is asked where its toolkit is."""
    steps = process.run([nvcc, "--dryrun", "-E", "-x", "cu", os.devnull], timeout=60).stderr
    top = re.search(r"(?m)^#\$ TOP=(.+)", steps)
    header = top and layout.find("cuda_runtime_api.h", layout.include_dirs(Path(top[1])))
    if not (top and header):  # Debian's is spread over the system's folders.
        return Toolkit(nvcc=nvcc)
    include = header.resolve().parent
    return Toolkit(
        [include], layout.root_library_dirs(include.parent)[:1], nvcc, nvvm=Path(top[1], "nvvm").resolve()
    )
