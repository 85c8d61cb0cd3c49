"""The provider seam and the three built-in providers. Each finds a key's components or says why not."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from trtmatrix.core import cache, plugins
from trtmatrix.core.errors import Blocked
from trtmatrix.core.files import digest
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.version import Version
from trtmatrix.core.process import ProgressCallback
from trtmatrix.stacks import environment, interpreters, layout, machine, roots, wheels
from trtmatrix.stacks.environment import Source
from trtmatrix.stacks.interpreters import RUNNING
from trtmatrix.stacks.roots import Roots
from trtmatrix.stacks.stack import Stack
from trtmatrix.stacks.wheels import Component


@dataclass(frozen=True)
class StackRequest:
    entry: Entry
    roots: dict[str, Path]
    """The SDK folders that the user named for the key, by role: tensorrt, cudart or cudnn."""
    source: Source
    on_progress: ProgressCallback


class Provider(Protocol):
    """What an entry point in the group `trtmatrix.providers` names."""

    def __call__(self, request: StackRequest, /) -> Stack:
        """Puts the reason for each missing part in `Stack.lacks`. Raises Blocked if nothing can run."""


def provide(entry: Entry, named: Roots, source: Source, on_progress: ProgressCallback) -> Stack:
    """Raises Blocked only if there is no interpreter to run anything in."""
    key = entry.key
    found = {role: root for role in _roles(entry) if (root := named.of(key, roots.BY_ROLE[role]))}
    provider: Provider = plugins.load("provider", entry.provider)
    with plugins.blame("provider", entry.provider):
        stack = provider(StackRequest(entry, found, source, on_progress))
        if not isinstance(stack, Stack):
            raise TypeError(f"it returned {type(stack).__name__}, not a Stack")
    stack.roots = found = found | stack.roots

    if entry.single_wheel and "lean" in stack.libraries:
        stack.library_dirs.append(_with_full_name(stack.libraries["lean"], entry.version))
    if cudart := stack.libraries.get("cudart"):
        stack.cuda_include = layout.cuda_include_dirs(cudart)
    if not stack.cuda_include:
        stack.lacks["bridge"] = stack.lacks.get("cudart") or Blocked(
            "headers-missing", "bridge-cuda", variable=roots.variable(key, "cuda")
        )
    header = None
    if "tensorrt" in found:
        header = layout.find("NvInferRuntime.h", layout.include_dirs(found["tensorrt"]))
    if not header and entry.provider == "current" and "tensorrt" in stack.libraries:
        header = layout.headers_beside(stack.libraries["tensorrt"], "NvInferRuntime.h")
    if header:
        stack.tensorrt_include = header.parent
    else:
        variable = roots.variable(key, "tensorrt")
        stack.lacks["tensorrt-headers"] = Blocked("headers-missing", "bridge-tensorrt", variable=variable)
    return stack


def pip(request: StackRequest) -> Stack:
    """Wheels, in a cached environment of the key's own."""
    entry, source = request.entry, request.source
    if machine.is_jetson() and entry.key.cuda.major < 13:  # From CUDA 13, Jetson has the server's libraries.
        raise Blocked("pip-install-failed", "jetson-wheels")
    wanted = wheels.components(entry)
    lacks = {}
    public_only = not (source.vendor_index or source.wheelhouse)
    if public_only and "tensorrt" in wanted and wanted["tensorrt"].vendor_only:
        lacks["tensorrt"] = Blocked("library-missing", "vendor-index")
        for name in "tensorrt", "tensorrt-python", "lean-runtime":
            wanted.pop(name, None)
    stack = _installed(request, wanted)
    stack.lacks |= lacks
    _locate(stack, dict.fromkeys(_roles(entry), stack.library_dirs), lambda role: _no_root(entry, role))
    return stack


def sdk(request: StackRequest) -> Stack:
    """Libraries from the roots. CUDA and cuDNN that have no root, and the Python side, come from wheels."""
    entry, found = request.entry, request.roots
    wanted = {
        name: part
        for name, part in wheels.components(entry).items()
        if name not in ("tensorrt", "lean-runtime", *found)
    }
    module = layout.MODULES[entry.key.flavour]
    root, python_path = found.get("tensorrt"), []
    if "cudart" in found and layout.find(
        layout.nvrtc_name(entry.key), layout.root_library_dirs(found["cudart"])
    ):
        wanted.pop("nvrtc", None)
    if root is None:
        wanted.pop("tensorrt-python", None)
    elif entry.single_wheel and not any(root.glob(f"python/{module}-*.whl")):
        wanted.pop("tensorrt-python")  # That wheel's bindings load its own libraries, not the root's.
    elif (root / module).is_dir() and (root / f"{module}_bindings").is_dir():
        wanted.pop("tensorrt-python", None)
        python_path = [root]
    else:
        _, python = environment.interpreter(entry, list(wanted.values()), request.source)
        for wheel in root.glob(f"python/{module}[-_]*-cp{python[0]}{python[1]}-*.whl"):
            if wheel.name.startswith((f"{module}-", f"{module}_cu")):
                wanted["tensorrt-python"] = Component("tensorrt-python", (str(wheel),))
    stack = _installed(request, wanted)
    stack.python_path = python_path
    if root and not python_path and "tensorrt-python" not in wanted:
        stack.lacks["tensorrt-python"] = Blocked("python-module-missing", module=module)
    folders = {
        role: layout.root_library_dirs(found[role], entry.key.cuda) if role in found else []
        for role in _roles(entry)
    }
    searched = {role: own or stack.library_dirs for role, own in folders.items()}
    _locate(stack, searched, lambda role: _no_root(entry, role))
    stack.library_dirs[:0] = [stack.libraries[role].parent for role in found if role in stack.libraries]
    return stack


def current(request: StackRequest) -> Stack:
    """Named roots first, then the interpreter's wheels, then what the system's loader would find."""
    entry, found = request.entry, request.roots

    def install(*names: str) -> str:
        return wheels.install_line(wheels.named(entry, *names))

    python, version, path = Path(sys.executable), entry.python or RUNNING, sys.path
    if version != RUNNING:
        if not (other := interpreters.find(version)):
            facts = {"python": str(RUNNING), "supported": str(version), "requirement": str(entry.key)}
            raise Blocked("python-version-unsupported", **facts)
        python, path = other, interpreters.search_path(other)

    def is_installed(module: str) -> bool:
        return bool(PathFinder.find_spec(module, path) or (version == RUNNING and find_spec(module)))

    for module in "pytest", "numpy":
        if not is_installed(module):
            raise Blocked("python-module-missing", module=module, install=install("tools"))
    sites = [Path(folder).absolute() for folder in path]
    stack = Stack(entry=entry, roots=found, python=python, python_version=version, sites=sites)
    cuda = entry.key.cuda
    ours = [folder for root in found.values() for folder in layout.root_library_dirs(root, cuda)]
    ours += [folder for site in stack.sites for folder in layout.wheel_library_dirs(site)]
    system = layout.loader_dirs() + [
        one for root in layout.usual_roots() for one in layout.root_library_dirs(root, cuda)
    ]
    names = layout.file_names(entry.key)

    def missing(role: str) -> Blocked:
        command = install(role, f"{role}-python")
        return Blocked("library-missing", "not-installed", library=names[role], install=command)

    _locate(stack, dict.fromkeys(_roles(entry), ours + system), missing)
    found_in = [path.parent for path in stack.libraries.values() if path.parent in ours or entry.key.windows]
    stack.library_dirs = list(dict.fromkeys(found_in + ours))
    modules = {
        "tensorrt-python": layout.MODULES[entry.key.flavour],
        "onnx": "onnx",
        "xdist": "xdist",
    }
    for need, module in (modules | {name: name for name in entry.extra}).items():
        if not is_installed(module):
            command = install(need) or install("tools")
            stack.lacks[need] = Blocked("python-module-missing", module=module, install=command)
    packages = stack.packages()
    bindings = packages.get("cuda-bindings") or packages.get("cuda-python") or ""
    if not bindings.startswith(f"{entry.key.cuda.major}."):
        module = f"cuda, for CUDA {entry.key.cuda.major}"
        stack.lacks["cuda-python"] = Blocked(
            "python-module-missing", module=module, install=install("cuda-python")
        )
    return stack


def _installed(request: StackRequest, wanted: dict[str, Component]) -> Stack:
    env = environment.create(request.entry, list(wanted.values()), request.source, request.on_progress)
    lacks = dict(env.lacks)
    if "cuda-python" not in wanted:
        lacks["cuda-python"] = Blocked("python-module-missing", module="cuda")
    return Stack(
        entry=request.entry,
        roots=request.roots,
        python=env.python,
        python_version=env.version,
        sites=[env.site],
        library_dirs=layout.wheel_library_dirs(env.site),
        lacks=lacks,
    )


def _with_full_name(lean: Path, version: Version) -> Path:
    """A folder with a link to the lean wheel's library, under the longer name that the builder opens."""
    name = f"libnvinfer_lean.so.{Version(version[:3])}"
    return cache.entry(f"lean-{digest(name, ascii(lean))}", lambda folder: (folder / name).symlink_to(lean))


def _roles(entry: Entry) -> list[str]:
    return [role for role in roots.BY_ROLE if role != "cudnn" or entry.key.cudnn]


def _locate(stack: Stack, folders: Mapping[str, Sequence[Path]], missing: Callable[[str], Blocked]) -> None:
    def find(role: str, name: str, places: Sequence[Path], need: str, reason: Blocked) -> None:
        if library := layout.find(name, places):
            stack.libraries[role] = library
        else:
            stack.lacks.setdefault(need, reason)

    entry, names = stack.entry, layout.file_names(stack.entry.key)
    for role, candidates in folders.items():
        find(role, names[role], candidates, role, missing(role))
    beside = [stack.libraries["cudart"].parent] if "cudart" in stack.libraries else []
    nvrtc, install = layout.nvrtc_name(entry.key), wheels.install_line(wheels.named(entry, "nvrtc"))
    reason = Blocked("library-missing", "not-installed", library=nvrtc, install=install)
    find("nvrtc", nvrtc, [*beside, *folders["cudart"], *stack.library_dirs], "nvrtc", reason)
    if core := stack.libraries.get("tensorrt"):
        for role in sorted({"onnxparser", "plugins"} & set(names)):
            find(
                role, names[role], [core.parent], "tensorrt", Blocked("library-missing", library=names[role])
            )
        searched = [core.parent, core.resolve().parent, *folders["tensorrt"]]
        if entry.has("builder-resource") and not layout.has_builder_resource(searched):
            stack.lacks["builder-resource"] = Blocked("library-missing", "builder-resource")
        if entry.key.flavour == "trt" and entry.has("version-compatibility"):
            lean = layout.file_names(replace(entry.key, flavour="lean"))["tensorrt"]
            reason = Blocked("library-missing", "lean-runtime", library=lean)
            find("lean", lean, searched, "lean-runtime", reason)


def _no_root(entry: Entry, role: str) -> Blocked:
    library, variable = layout.file_names(entry.key)[role], roots.variable(entry.key, roots.BY_ROLE[role])
    return Blocked("library-missing", "sdk-root", library=library, variable=variable)
