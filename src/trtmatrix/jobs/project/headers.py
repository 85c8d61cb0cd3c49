"""Finds a build that was compiled for another CUDA, TensorRT or cuDNN than the key's.

Such a program may still load the key's libraries, or link the other's statically, so only the compiler knows.
CMake's builds keep its list of headers in their folder. For the others, GCC is asked to append it to a file.
"""

import contextlib
import json
import os
import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from trtmatrix.core import cache
from trtmatrix.core.files import digest, write_atomic
from trtmatrix.stacks import layout
from trtmatrix.stacks.stack import Stack

# A file that a build may use, to the header that gives its version, relative to the file's folder.
_VERSION_HEADER = {
    "cuda_runtime_api.h": "cuda_runtime_api.h",
    "cuda.h": "cuda_runtime_api.h",
    "libcudart_static.a": "../include/cuda_runtime_api.h",
    "cicc": "../../include/cuda_runtime_api.h",  # Part of nvcc. `nvcc --version` does not start it.
    "NvInferVersion.h": "NvInferVersion.h",
    "libnvinfer_static.a": "../include/NvInferVersion.h",
    "cudnn_version.h": "cudnn_version.h",
}
_RECORD = re.compile(r".*\.d|\.ninja_deps|link\.txt|build\.ninja")
_NOT_THIS_BUILD = re.compile(r"^(\.git|node_modules)$|(linux|win)-\w+-(trt|lean|rtx)\d")  # As another key's.
_BINARY = re.compile(r"[^.]+|.*\.(o|a|so|out)")


class Headers:
    def __init__(self, stack: Stack, folder: Path, scratch: Path) -> None:
        self._stack, self._folder, self._scratch = stack, folder, scratch
        (listing := scratch / "included.d").touch()
        self.used_tensorrt = False
        self._started = min(time.time(), listing.stat().st_mtime)
        self._memory = cache.root() / "builds" / digest(str(folder.resolve()), str(stack.entry.key))
        # GCC splits the value at a space.
        self.env = {} if " " in str(listing) else {"SUNPRO_DEPENDENCIES": str(listing)}

    def mismatch(self, command: str | None, programs: Iterable[str]) -> str | None:
        """Says what was wrong with what has been compiled so far, if anything was.

        `command` has just run in the project's folder, and may have built there. It started `programs`.
        """
        files, written = [file for file, _ in self._walk(self._scratch)], {}
        if command is not None:
            # An old build is used again if the command names its folder.
            named = {Path(word.removeprefix("-B")) for word in re.findall(r"[\w./-]{1,200}", command)}
            tops = {word.parts[0] for word in named if word.parts}
            for file, changed in self._walk(self._folder):
                if changed >= self._started:
                    written[str(file)] = changed
                if changed >= self._started or file.relative_to(self._folder).parts[0] in tops:
                    files.append(file)
            for build in (self._folder / word for word in named if word.parts[:1] in (("..",), ("/",))):
                if os.path.exists(build / "CMakeCache.txt"):  # noqa: PTH110 (it never raises)
                    files += [file for file, _ in self._walk(build)]
        used = [Path(name) for name in programs if Path(name).name in _VERSION_HEADER]
        used += [path for file in files if _RECORD.fullmatch(file.name) for path in self._mentioned(file)]
        self.used_tensorrt |= any(file.name == "NvInferVersion.h" for file in used)
        if problem := next(filter(None, map(self._check, dict.fromkeys(used))), None):
            binaries = {name: when for name, when in written.items() if _BINARY.fullmatch(Path(name).name)}
            if binaries:
                write_atomic(self._memory, json.dumps([problem, binaries]))
            return problem
        return self._remembered() if command is not None else None

    def _walk(self, top: Path) -> Iterator[tuple[Path, float]]:
        """The compiler's records and the binaries under a folder, each with the time of its last change."""
        own = str(self._stack.entry.key)
        for parent, folders, names in os.walk(top):
            kept = [one for one in folders if own in one or not _NOT_THIS_BUILD.search(one)]
            folders[:] = [] if "pyvenv.cfg" in names else kept
            for name in names:
                if _RECORD.fullmatch(name) or _BINARY.fullmatch(name):
                    with contextlib.suppress(OSError):  # Another key's tests may have just removed it.
                        yield Path(parent, name), Path(parent, name).stat().st_mtime

    def _remembered(self) -> str | None:
        """The next `make` compiles nothing, but what the last one left is still wrong."""
        problem, binaries = json.loads(self._memory.read_bytes()) if self._memory.exists() else ("", {})
        left = [
            name
            for name, when in binaries.items()
            if Path(name).is_file() and Path(name).stat().st_mtime == when
        ]
        return f"{left[0]} is left from an earlier run. {problem}" if left else None

    def _mentioned(self, record: Path) -> Iterator[Path]:
        text = os.fsdecode(record.read_bytes()) if record.is_file() else ""
        if record.name == ".ninja_deps":
            # A binary file: each path follows its length, and is padded to 4 bytes.
            words = re.findall(r"\0([^\0]+?\.h)(?![\w./-]{4})", text)
        else:
            words = [word.replace("\\ ", " ") for word in set(re.findall(r'(?:\\ |[^\s"])+', text))]
        for word in sorted(word for word in words if word.endswith(tuple(_VERSION_HEADER))):
            places = (base / word for base in (*record.parents, self._folder))  # If it is relative.
            headers = (path for path in places if path.name in _VERSION_HEADER and path.is_file())
            if found := next(headers, None):
                yield found

    def _check(self, file: Path) -> str | None:
        stack, key = self._stack, self._stack.entry.key
        header = (file.parent / _VERSION_HEADER[file.name]).resolve()
        own = [folder / header.name for folder in (*stack.cuda_include, stack.tensorrt_include) if folder]
        if not header.is_file() or header in map(Path.resolve, own):
            return None
        product, wanted = {
            "NvInferVersion.h": ("TensorRT", key.tensorrt),
            "cudnn_version.h": ("cuDNN", key.cudnn),
        }.get(header.name, ("CUDA", key.cuda))
        found = layout.header_version(header)
        if not (found and wanted) or wanted.series.covers(found):
            return None
        source = os.path.normpath(file)
        return f"The build used {product} {found.series}, from {source}, but the key has {wanted}."
