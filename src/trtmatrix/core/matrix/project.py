"""The user's own software: the shape of `project` in matrix.yaml, and a digest of its sources."""

import contextlib
import functools
import glob
import itertools
import json
import os
import re
import shlex
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from trtmatrix.core.files import digest
from trtmatrix.core.matrix import sources
from trtmatrix.core.matrix.section import Section, Variables
from trtmatrix.core.requirements import Include

Extra = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$", examples=["cu12"])]
Install = Annotated[str, Meta(description="The project's folder, or its built wheel, such as dist/*.whl.")]
CudaLibrary = Literal[
    "cublas", "cufft", "curand", "cusolver", "cusparse", "npp", "nvjpeg", "nvml", "nvtx", "profiler"
]
"""As the extras of NVIDIA's cuda-toolkit package name them."""

NATIVE_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".cu", ".cuh", ".h", ".hpp")
_BUILD_TOOL = re.compile(r"(?i)nvcc|cuda|make|ninja|cc\b|\+\+")
_PYTEST_SETTINGS = ("conftest.py", "pytest.ini", "pytest.toml", "pyproject.toml", "setup.cfg", "tox.ini")
_WRITES_TO = re.compile(
    r"&?>+|-[oB]|tee|mkdir|--(build|basetemp|\S*(out|report|junit|html|log|results|dir)\S*)"
)


class TestSection(Section, frozen=True):
    """A pytest suite, whose tests each give a result, or a shell command, which gives one."""

    pytest: Annotated[str | None, Meta(description="pytest's arguments.")] = None
    run: str | None = None
    name: Annotated[str | None, Meta(description="Of a command's result. Default: the command.")] = None
    gpu: Annotated[bool, Meta(description="All of it needs a GPU, and counts as a GPU test.")] = False


class ProjectSection(Section, frozen=True):
    """Your software, installed into each key's stack and tested there."""

    tests: Annotated[list[str | TestSection], Meta(description="Text is pytest's arguments.")] = []
    install: Install | None = None
    extras: list[Extra] = []
    requirements: Annotated[list[str], Meta(description="More packages, or -r FILE.")] = []
    build: Annotated[list[str], Meta(description="Shell commands to run before the tests.")] = []
    env: Annotated[Variables, Meta(description="Variables for its install, build and tests.")] = {}
    import_as_tensorrt: Annotated[
        bool, Meta(description="On an RTX key, `import tensorrt` and -lnvinfer give TensorRT-RTX.")
    ] = False
    cuda_libraries: Annotated[
        list[CudaLibrary], Meta(description="More of the CUDA toolkit to build with.")
    ] = []
    paths: Annotated[
        list[str], Meta(description="What results depend on. Default: the repository's sources.")
    ] = []


@dataclass(frozen=True, kw_only=True)
class Project:
    """The section as it applies to one key."""

    folder: Path
    tests: tuple[TestSection, ...]
    install: str | None = None
    extras: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    build: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    import_as_tensorrt: bool = False
    cuda_libraries: tuple[str, ...] = ()
    paths: tuple[str, ...] | None = ()
    """None for a command given once, which has no sources to go stale."""
    wheel: Path | None = None
    """From `run --wheel`. It is tested in place of `install`."""

    @property
    def from_wheel(self) -> bool:
        return bool(self.wheel or (self.install and self.install.endswith(".whl")))

    @property
    def compiles(self) -> bool:
        """Whether it may need a compiler."""
        return bool(
            self.build
            or self.cuda_libraries
            or any(_BUILD_TOOL.search(test.run or "") for test in self.tests)
            or (not self.from_wheel and any(name.endswith(NATIVE_SUFFIXES) for name in self.source_hashes))
        )

    @property
    def packages(self) -> list[str]:
        """The requirements that are not files."""
        return [line for line in self.requirements if not Include.parse(line)]

    @property
    def requirement_files(self) -> list[Include]:
        return list(filter(None, map(Include.parse, self.requirements)))

    def wheels(self) -> list[Path]:
        if self.wheel:
            return [self.wheel]
        if not (self.install and self.from_wheel):
            return []
        return sorted(self.folder / name for name in glob.glob(self.install, root_dir=self.folder))  # noqa: PTH207

    def digest(self) -> str:
        """Changes with the sources and the settings. A wheel is left out: results name it by its SHA-256."""
        # Saved evidence is compared with this. Names are the matrix file's, and what is unset is left out, so
        # that neither a change to our classes nor a new setting alters it.
        tests = [
            {"pytest": one.pytest, "run": one.run, "name": one.name, "gpu": one.gpu} for one in self.tests
        ]
        subject = {
            "install": self.install,
            "extras": sorted(self.extras),
            "requirements": sorted(self.requirements),
            "build": self.build,
            "env": self.env,
            "import-as-tensorrt": self.import_as_tensorrt,
            "cuda-libraries": sorted(self.cuda_libraries),
            "tests": [{name: value for name, value in test.items() if value} for test in tests],
            "sources": self.source_hashes,
        }
        return digest(json.dumps({name: value for name, value in subject.items() if value}, sort_keys=True))

    def changed_sources(self) -> tuple[list[str], list[str]]:
        """Since the digest was first taken: the sources that were edited or removed, and those added."""
        before, now = self.source_hashes, replace(self).source_hashes
        return [name for name in before if now.get(name) != before[name]], sorted(now.keys() - before)

    @functools.cached_property  # Taken before a run, so that what the run writes is not taken for its input.
    def source_hashes(self) -> dict[str, str]:
        if self.paths is None:
            return {}
        named = [*_PYTEST_SETTINGS, *self._named()]
        if self.paths:  # The user has narrowed the sources down, so `install: .` must not widen them again.
            listed = [Path(os.path.normpath(self.folder / path)) for path in self.paths]
            named = [
                name
                for name in named
                if not any(path.is_relative_to(os.path.normpath(self.folder / name)) for path in listed)
            ]
        return sources.hashes(self.folder, self.paths, named, builds=bool(self.build or self.install))

    def _named(self) -> Iterator[str]:
        """What the settings name as an input, though git may ignore it or it may lie outside the folder."""
        if self.install and not self.install.endswith(".whl"):
            yield self.install
        yield from (line.partition("[")[0] for line in self.packages if re.match(r"[./]|\S+\.whl", line))
        yield from (file for _, file in self.requirement_files)
        for test in self.tests:
            yield from (word.partition("::")[0] for word in _inputs(test.pytest or ""))
        for command in (*self.build, *(test.run for test in self.tests if test.run)):
            for word in _inputs(command):
                if word.startswith("..") or (word.endswith((".py", ".sh")) and not os.path.isabs(word)):  # noqa: PTH117
                    yield word


def _inputs(command: str) -> Iterator[str]:
    """The words of a command, less its options and the places that it evidently writes to."""
    words = shlex.shlex(
        re.sub(r"(?<!\S)-[IS](?=\.)|=(?=\.\.)", " ", command), posix=True, punctuation_chars=True
    )
    words.whitespace_split, words.escape = True, "" if sys.platform == "win32" else "\\"
    with contextlib.suppress(ValueError):  # Unbalanced quotes, which the shell will report.
        for before, word in itertools.pairwise(itertools.chain([""], words)):
            if not word.startswith("-") and not _WRITES_TO.fullmatch(before):
                yield word
