"""What a provider found for a key, and what it did not."""

import functools
import itertools
import os
import shutil
import string
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from trtmatrix.core import cache
from trtmatrix.core.assets import PACKAGE
from trtmatrix.core.errors import Blocked
from trtmatrix.core.files import digest
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.version import Version
from trtmatrix.stacks import installed, layout
from trtmatrix.stacks.toolchain import CMAKE, NINJA

_SEARCH_PATHS = ("PATH", "LD_LIBRARY_PATH", "PYTHONPATH", "CPATH", "LIBRARY_PATH", "CMAKE_PREFIX_PATH")


@dataclass(kw_only=True)
class Stack:
    entry: Entry
    python: Path
    python_version: Version
    sites: list[Path]
    """The folders that hold its wheels."""
    roots: dict[str, Path] = field(default_factory=dict)
    libraries: dict[str, Path] = field(default_factory=dict)
    """By role, as in `layout.file_names`."""
    library_dirs: list[Path] = field(default_factory=list)
    """Put in front of the loader's path."""
    python_path: list[Path] = field(default_factory=list)
    cuda_include: list[Path] = field(default_factory=list)
    tensorrt_include: Path | None = None
    toolkit_dirs: list[Path] = field(default_factory=list)
    """More of this CUDA's libraries, which the user's project was built with."""
    lacks: dict[str, Blocked] = field(default_factory=dict)
    """By the name that smokes ask for; `instack.stack_info.Need` lists them."""

    @property
    def nvidia_libraries(self) -> list[Path]:
        """All of `libraries` but our own bridge."""
        return [path for role, path in self.libraries.items() if role != "bridge"]

    def packages(self) -> dict[str, str]:
        """Return the versions of the key's own packages, and of those that smokes use."""
        module = layout.MODULES[self.entry.key.flavour].replace("_", "-")
        names = rf"numpy|onnx|pytest|cuda-python|cuda-bindings|{module}(-cu\d+)?(-bindings)?"
        names = "|".join([names, *(package.name for package in self.entry.key.packages)])
        found: dict[str, str] = {}
        for package in installed.packages(self.python_path + self.sites, names):
            found.setdefault(package.name, package.version)  # The first on the path is the one imported.
        return found

    def accepts_copy(self, library: Path) -> bool:
        """Whether a library that came with a framework, and not from the provider, counts as the key's.

        That is so for a TensorRT of the key's exact release, and for cuDNN if the key names none.
        """
        if "site-packages" not in library.parts:
            return False
        key = self.entry.key
        family = layout.family(library.name)
        if family == "cudnn":
            return bool(key.packages) and key.cudnn is None
        if family != "tensorrt":
            return False
        stem, _, number = library.name.partition(".so.")
        if not number[:1].isdecimal():
            return False
        version = Version.parse(number)
        is_of_flavour = f"{stem}.so.{version.major}" in layout.file_names(key).values()
        return is_of_flavour and version[:3] == self.entry.version[:3]

    def first_lack(self, *needs: str) -> Blocked | None:
        return next((self.lacks[need] for need in needs if need in self.lacks), None)

    def require(self, *needs: str) -> None:
        lack = self.first_lack(*needs)
        if lack:
            raise lack

    def environ(self) -> dict[str, str]:
        """Return the environment of a process inside this stack."""
        env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PYTEST_", "TRTMATRIX_SOURCES"))
        }
        if self.entry.provider != "current":
            # The environment is ours. Without bytecode, every process would compile pytest and NumPy.
            for name in "PYTHONPATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE":
                env.pop(name, None)
        for name, folders in (
            (layout.loader_variable(), self.library_dirs),
            ("PYTHONPATH", [_support(), *self.python_path]),
        ):
            inherited = [os.path.abspath(path) for path in env.get(name, "").split(os.pathsep) if path]  # noqa: PTH100
            env[name] = os.pathsep.join([*map(str, folders), *inherited])
        env["PATH"] = os.pathsep.join([env.get("PATH", os.defpath), str(CMAKE.parent), str(NINJA.parent)])
        return with_variables(env | {"PYTHONUTF8": "1"}, self.entry.env)


def with_variables(env: Mapping[str, str], variables: Mapping[str, str]) -> dict[str, str]:
    """Add the matrix's variables. On a search path, the stack's folders stay in front of theirs."""
    env = dict(env)
    for name, template in variables.items():
        value = string.Template(template).safe_substitute(env)
        if name in _SEARCH_PATHS and name in env:
            value = _merged_search_path(name, env[name], value)
        env[name] = value
    return env


def _merged_search_path(name: str, current: str, given: str) -> str:
    """Put the given folders after the stack's own, which are those before the first inherited one."""
    folders = current.split(os.pathsep)
    first_inherited = os.environ.get(name, "").split(os.pathsep)[0]
    own = itertools.takewhile(lambda folder: folder != first_inherited, folders)
    merged = [*own, *given.split(os.pathsep), *folders]
    return os.pathsep.join(dict.fromkeys(filter(None, merged)))


def lazy_loading() -> dict[str, str]:
    """Return a variable for our own children. Before CUDA 12.2 it saves them seconds and gigabytes."""
    return {"CUDA_MODULE_LOADING": os.environ.get("CUDA_MODULE_LOADING", "LAZY")}


@functools.cache
def _support() -> Path:
    """Return a folder with only the parts of trtmatrix that run in a stack, without our dependencies."""
    packages = PACKAGE / "instack", PACKAGE / "runtime"

    def fill(draft: Path) -> None:
        for package in packages:
            shutil.copytree(
                package, draft / "trtmatrix" / package.name, ignore=shutil.ignore_patterns("__pycache__")
            )
        shutil.copy(PACKAGE / "__init__.py", draft / "trtmatrix")

    return cache.entry(f"instack-{digest(*packages, PACKAGE / '__init__.py')}", fill)
