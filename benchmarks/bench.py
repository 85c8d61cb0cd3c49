"""Where the benchmarks run: one key's stack, and a scratch folder."""

import importlib.util
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import metadata
from pathlib import Path

import msgspec

from benchmarks import tiny
from benchmarks.timing import Measurement
from trtmatrix.core import process
from trtmatrix.core.assets import asset
from trtmatrix.core.errors import Blocked
from trtmatrix.core.matrix.load import load
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.instack.stack_info import Route
from trtmatrix.jobs.models import onnx_file
from trtmatrix.jobs.smokes import step as steps
from trtmatrix.runner.context import Findings, KeyRun, Options
from trtmatrix.runner.driver import probe
from trtmatrix.runner.results import ResultFactory
from trtmatrix.stacks.environment import Source
from trtmatrix.stacks.providers import provide
from trtmatrix.stacks.roots import Roots

ROOT = Path(__file__).parents[1]
TIME_LIMIT = 600
TRTMATRIX = (sys.executable, "-m", "trtmatrix")
Command = Callable[[], process.ProcessResult]
_POLYGRAPHY = "from polygraphy.tools import main; raise SystemExit(main())"


class NotMeasured(Exception):
    """The row is not for this key, or needs an option."""


@dataclass
class Bench:
    entry: Entry
    folder: Path
    detector: tuple[Path, Path] | None = None
    """An ONNX file and a picture."""
    trained: Sequence[Path] = ()
    wrong: Path | None = None
    """An ONNX file that this key gets wrong."""
    other_keys: Sequence[Entry] = ()
    wheelhouse: Path | None = None
    changed: Path | None = None
    """A C++ file in a repository that has a matrix at its top."""

    @cached_property
    def run(self) -> KeyRun:
        source = Source(self.wheelhouse)
        options = Options(matrix=load(None), roots=Roots(ROOT), out=ROOT / "trtmatrix-out", source=source)
        factory = ResultFactory(self.entry.key)
        stack = provide(self.entry, options.roots, options.source, lambda _: None)
        driver, _ = probe(stack, factory, TIME_LIMIT)
        return KeyRun(stack, driver, options, factory, Findings(), lambda _: None)

    def require(self, *needs: str) -> None:
        """Raise Blocked if the stack lacks one. The bridge is built only for the rows that need it."""
        self.run.stack.require(*(need for need in needs if need != "bridge"))
        if "bridge" in needs:
            steps.bridge(self.run)
            self.run.stack.require("bridge")

    def with_onnx_runtime(self) -> "Bench":
        """Return the bench of the stack that our commands for models use. Polygraphy needs the same."""
        return replace(self, entry=replace(self.entry, extra=("onnxruntime",)))

    def environ(self, route: Route = "python", *paths: Path) -> dict[str, str]:
        """Return the environment of a process inside the stack."""
        info = self.folder / f"{self.entry.key}-{route}.json"
        env = self.run.stack.environ() | self.run.stack_info(route).save(info)
        env["PYTHONPATH"] = os.pathsep.join([env["PYTHONPATH"], *map(str, paths)])
        env["POLYGRAPHY_USE_TENSORRT_RTX"] = str(int(self.entry.key.flavour == "rtx"))
        return env

    @property
    def cuda_cache(self) -> Path:
        """Where CUDA keeps the code that it has compiled, for every tool."""
        return self.folder / "cuda-cache"

    def command(self, *words: str | Path, env: dict[str, str] | None = None) -> Command:
        variables = {**(env or os.environ), "CUDA_CACHE_PATH": str(self.cuda_cache)}
        return lambda: process.run(words, timeout=TIME_LIMIT, env=variables, cwd=self.folder)

    def module(self, *words: str) -> process.ProcessResult:
        env = self.environ("python", ROOT, asset("smoke"))
        return self.command(self.run.stack.python, "-m", *words, env=env)().check()

    def measure(self, module: str, *arguments: str) -> list[Measurement]:
        reply = self.module("benchmarks.child", module, *arguments).reply
        return msgspec.convert(reply["results"], list[Measurement])

    def trtmatrix(self, command: str, *options: str, env: dict[str, str] | None = None) -> Command:
        """One of our commands for models, on this stack."""
        stack = [f"--key={self.entry.key}", f"--provider={self.entry.provider}"]
        if self.wheelhouse:
            stack.append(f"--wheelhouse={self.wheelhouse}")
        return self.command(*TRTMATRIX, command, *stack, *options, env=env)

    def polygraphy(self, *words: str | Path) -> Command:
        """One of Polygraphy's commands, in this stack's interpreter. It is pure Python, so a copy serves."""
        peers = self.folder / "peers"
        for distribution in "polygraphy", "onnx-graphsurgeon":
            version(distribution)
            package = importlib.util.find_spec(distribution.replace("-", "_"))
            assert package
            assert package.origin
            if not (peers / package.name).exists():
                shutil.copytree(Path(package.origin).parent, peers / package.name)
        env = self.environ("python", peers)
        return self.command(self.run.stack.python, "-c", _POLYGRAPHY, *words, env=env)

    def polygraphy_reduce(self, model: str | Path, check: Sequence[str]) -> Command:
        """`check` is the command of Polygraphy's own that shows the fault."""
        checker = self.run.stack.python, "-c", _POLYGRAPHY
        return self.polygraphy("debug", "reduce", model, "--output=theirs.onnx", "--check", *checker, *check)

    def write_tiny_model(self) -> None:
        self.require("tensorrt", "tensorrt-python", "cuda-python", "onnx", "gpu")
        if not (self.folder / tiny.PLAN).exists():
            self.module(tiny.__name__)


def check_reduced(bench: Bench) -> set[str]:
    """Check that our case, of `reduce --name=ours`, is no larger. Return the operators that both have."""
    ours = onnx_file.read(bench.folder / "trtmatrix-out/ours-reduced/model.onnx")
    theirs = onnx_file.read(bench.folder / "theirs.onnx")
    assert len(ours.nodes) <= len(theirs.nodes), "Polygraphy's case is smaller than ours."
    return ours.operators & theirs.operators


def version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        raise Blocked(
            "python-module-missing", module=distribution, install=f"pip install {distribution}"
        ) from None


def checked(command: Command) -> Command:
    return lambda: command().check()
