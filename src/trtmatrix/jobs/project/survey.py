"""What a repository shows of itself: its files, how it builds and tests, and what it asks of TensorRT."""

import functools
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from trtmatrix.core.matrix.project import NATIVE_SUFFIXES, CudaLibrary
from trtmatrix.core.requirements import read_all

MAX_FILES_LISTED = 50_000
MAX_FILES_READ = 2_000
MAX_BYTES_READ = 2**20

_SKIPPED_FOLDERS = re.compile(r"\..*|node_modules|third[-_]?party|3rdparty|trtmatrix-out")
_ROOT_VARIABLE = re.compile(r"(?i)\$\{((?:trt|tensorrt)_(?:root|root_dir|dir|path|home))\}")
_CMAKE_OWN_PACKAGES = {
    "cuda",
    "cudatoolkit",
    "cudnn",
    "git",
    "openmp",
    "python",
    "python3",
    "tensorrt",
    "threads",
}


class Survey:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files = list(itertools.islice(self._walk(), MAX_FILES_LISTED))

    def named(self, pattern: str) -> list[str]:
        """The files whose whole path matches, the shallowest first."""
        return sorted(filter(re.compile(pattern).fullmatch, self.files), key=lambda name: name.count("/"))

    def text(self, *names: str) -> str:
        parts = []
        for name in (name for name in names[:MAX_FILES_READ] if (self.folder / name).is_file()):
            with (self.folder / name).open(encoding="utf-8-sig", errors="replace") as file:
                parts.append(file.read(MAX_BYTES_READ))
        return "\n".join(parts)

    @functools.cached_property
    def native_files(self) -> list[str]:
        return [name for name in self.files if name.endswith(NATIVE_SUFFIXES)]

    @functools.cached_property
    def includes(self) -> set[str]:
        return set(
            re.findall(r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)', self.text(*self.native_files))
        )

    @functools.cached_property
    def cmake(self) -> str:
        """All CMake code, without comments."""
        return re.sub(r"#.*", "", self.text(*self.named(r"(.*/)?CMakeLists\.txt|.*\.cmake")))

    @property
    def includes_tensorrt(self) -> bool:
        return any(name.startswith(("NvInfer", "NvOnnx")) for name in self.includes)

    @property
    def imports_tensorrt(self) -> bool:
        pattern = r"""(import|from) tensorrt\b|import\w*\(\s*["']tensorrt["'>=]"""
        return bool(re.search(pattern, self.text(*self.named(r".*\.py"))))

    @property
    def installable(self) -> bool:
        manifests = self.text("pyproject.toml", "setup.py", "setup.cfg")
        return bool(re.search(r"(?mi)^\[(project|build-system|metadata)\]|\bsetup\(", manifests))

    @property
    def test_extras(self) -> list[str]:
        tables = re.findall(
            r"(?ms)^\[project\.optional-dependencies\](.*?)(?=^\[|\Z)", self.text("pyproject.toml")
        )
        return re.findall(r"(?m)^(tests?|testing) *=", "".join(tables))

    @property
    def pytest_suites(self) -> list[str]:
        tests = self.named(r"(.*/)?(test_[^/]*|[^/]*_test)\.py")
        folders = [
            match[0] for name in tests if (match := re.match(r"([^/]+/)??(tests?|testing)(?=/)", name))
        ]
        return folders[:1] or [name for name in tests if "/" not in name]

    @property
    def requirement_files(self) -> list[str]:
        """Those for running and for testing. Ones for docs, linting or a certain platform are left out."""
        return self.named(r"(tests?/)?requirements([-_/]tests?)?\.txt|tests?[-_]requirements\.txt")

    @property
    def requirements(self) -> list[str]:
        """Those of the manifests and the requirements files."""
        quoted = re.findall(r"""["']([^"'\n]+)["']""", self.text("pyproject.toml", "setup.py"))
        return quoted + [line for name in self.requirement_files for *_, line in read_all(self.folder / name)]

    @property
    def cuda_libraries(self) -> list[str]:
        names = " ".join(self.includes).lower()
        names = names.replace("cuda_profiler", " profiler").replace("nvtoolsext", "nvtx")
        own = {Path(name).name for name in self.native_files}
        return [
            library
            for library in get_args(CudaLibrary)
            if re.search(rf"(?<![\w/]){library}", names) and f"{library}.h" not in own
        ]

    @property
    def root_variables(self) -> list[str]:
        """The CMake variables by which the project expects to be told where TensorRT is."""
        return sorted(set(_ROOT_VARIABLE.findall(self.cmake)))

    @property
    def system_packages(self) -> list[str]:
        """What CMake must find besides CUDA and TensorRT."""
        found = re.findall(r"(?i)find_package\s*\(\s*(\w+)", self.cmake)
        return sorted({name for name in found if name.lower() not in _CMAKE_OWN_PACKAGES})

    @property
    def sdk_versions(self) -> list[str]:
        """From paths such as /opt/TensorRT-8.6.1.6 in build files."""
        text = self.cmake + self.text(*self.named(r"(.*/)?(Makefile|Dockerfile[^/]*)"))
        return list(dict.fromkeys(re.findall(r"TensorRT-(\d{1,2}\.\d{1,2})\.", text)))

    def _walk(self) -> Iterator[str]:
        for parent, folders, names in os.walk(self.folder):
            if "pyvenv.cfg" in names or ("CMakeCache.txt" in names and "CMakeLists.txt" not in names):
                folders.clear()
                continue
            folders[:] = sorted(name for name in folders if not _SKIPPED_FOLDERS.fullmatch(name))
            for name in sorted(set(names) - {"noxfile.py"}):
                yield Path(parent, name).relative_to(self.folder).as_posix()
