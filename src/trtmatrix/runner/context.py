"""A key's run while it lasts: what its steps are given, and where they put what they find."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from trtmatrix.core import cache, process
from trtmatrix.core.evidence.model import Result, Status
from trtmatrix.core.evidence.models import ModelRun
from trtmatrix.core.evidence.operators import Cases
from trtmatrix.core.matrix.compat import compat
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.version import Version
from trtmatrix.core.process import ProgressCallback
from trtmatrix.instack.stack_info import Route, StackInfo
from trtmatrix.runner import caveats, libraries
from trtmatrix.runner.driver import Driver
from trtmatrix.runner.results import ResultFactory, fault
from trtmatrix.stacks import layout
from trtmatrix.stacks.environment import Source
from trtmatrix.stacks.roots import Roots
from trtmatrix.stacks.stack import Stack

Step = Callable[["KeyRun"], None]


@dataclass(frozen=True, kw_only=True)
class Options:
    roots: Roots
    job: str = "run"
    source: Source = field(default_factory=Source)
    stack_options: tuple[str, ...] = ()
    """The command-line options that give another command the same stack."""
    workers: int = 1
    iterations: int = 10
    timeout: float = 300


@dataclass
class Findings:
    """Kept up to date as results come in, so that an interrupt loses nothing."""

    results: list[Result] = field(default_factory=list)
    mapped: set[str] = field(default_factory=set)
    """The shared libraries that the key's processes had mapped."""
    executed: set[str] = field(default_factory=set)
    models: list[ModelRun] = field(default_factory=list)
    operators: list[Cases] = field(default_factory=list)
    node_scopes: set[str] = field(default_factory=set)
    """The first steps of the models' node names, which must not be redacted as paths."""


@dataclass(frozen=True)
class KeyRun:
    stack: Stack
    driver: Driver
    options: Options
    factory: ResultFactory
    findings: Findings
    on_progress: ProgressCallback
    job: str = ""
    """The plugin's job that is running. `record` puts it in front of each name."""

    @property
    def entry(self) -> Entry:
        return self.stack.entry

    def record(
        self,
        name: str,
        status: Status,
        message: str = "",
        *,
        measured: Mapping[str, float | str] | None = None,
        log: str = "",
    ) -> None:
        """Adds the result JOB/NAME to the evidence. A job that cannot run here raises Blocked."""
        if status in ("blocked", "known-defect"):
            raise ValueError(f"a job cannot record '{status}'")
        fields = {"id": f"{self.job}/{name}", "route": "python", "status": status, "cause": None}
        fields |= {"message": message, "log": log}
        self.findings.results.append(msgspec.convert({**fields, "measured": measured or {}}, Result))

    def execute(self, name: str, command: Sequence[str | Path]) -> process.ProcessResult:
        """Runs a command in the stack's environment, with the time limit, and records how it ended."""
        folder = self.entry.project.folder if self.entry.project else None
        done = process.run(command, timeout=self.options.timeout, env=self.stack.environ(), cwd=folder)
        if done.ok:
            self.record(name, "passed", log=done.log)
        else:
            self.findings.results.append(fault(f"{self.job}/{name}", "python", done))
        return done

    def stack_info(self, route: Route = "python") -> StackInfo:
        entry, paths, locks = self.entry, self.stack.libraries, cache.root() / "locks"
        locks.mkdir(parents=True, exist_ok=True)
        declared = {role: libraries.declared_version(path) for role, path in paths.items()}
        early = [one for one in compat().releases(entry.key.flavour) if one.early_access]
        return StackInfo(
            key=str(entry.key),
            route=route,
            module=layout.MODULES[entry.key.flavour],
            versions=_versions(entry),
            other_releases=[str(one.name) for one in early if one != entry.release],
            installed={role: version for role, version in declared.items() if version},
            libraries={role: str(path) for role, path in paths.items()},
            features=entry.features,
            lacks=list(self.stack.lacks),
            gpus=[(ordinal, gpu.address) for ordinal, gpu in self.driver.gpus.items()],
            gpu_listed=caveats.gpu_listed(entry, self.driver),
            iterations=self.options.iterations,
            timeout=self.options.timeout,
            locks=str(locks),
            kernels=str(cache.entry("kernels", lambda folder: None)),
        )


def _versions(entry: Entry) -> dict[str, str]:
    """What the libraries must report: the pins that we installed or the user wrote, or else the key."""
    key, versions = entry.key, {"cudart": str(entry.key.cuda)}
    for name, series, parts in ("tensorrt", key.tensorrt, 4), ("cudnn", key.cudnn, 3):
        exact = name in entry.pins and (entry.provider == "pip" or name in entry.pinned)
        if series:
            versions[name] = str(Version(Version.parse(entry.pins[name])[:parts]) if exact else series)
    return versions
