"""`run`: take each chosen key through its jobs, and say how it stands afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from trtmatrix import jobs
from trtmatrix.core.errors import Exit, UsageError
from trtmatrix.core.evidence.model import Evidence
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.project import Project
from trtmatrix.core.matrix.schema import Smokes
from trtmatrix.core.matrix.select import for_this_host, select
from trtmatrix.jobs.project import step as project
from trtmatrix.library.request import Request, exit_code
from trtmatrix.runner.context import Options
from trtmatrix.site import release
from trtmatrix.verdict import current, needed


@dataclass(frozen=True)
class RunOutcome:
    runs: list[Evidence]
    """As they were saved."""
    statuses: list[Evidence]
    """The same runs, each with the status and proof that its key has once earlier runs are counted."""
    notes: dict[str, list[str]]
    """By key, the lines that explain that status."""
    scope: str | None
    """Set when none of the user's software was tested."""
    exit_code: Exit


@dataclass(frozen=True, kw_only=True)
class RunRequest(Request):
    selectors: tuple[str, ...] = ()
    command: tuple[str, ...] = ()
    """Runs in place of the matrix's tests."""
    wheel: Path | None = None
    smokes: Smokes | None = None
    only_needed: bool = False
    workers: int | None = None
    iterations: int = Options.iterations

    def execute(self) -> RunOutcome:
        matrix = self.matrix
        if self.only_needed and self.command:
            raise UsageError("--needed fills the gate, which does not count `-- CMD`. Leave one of them out.")
        here = for_this_host(matrix)
        chosen = here if self.only_needed and here and not self.selectors else select(matrix, self.selectors)
        entries = to_run = [self._configure(entry) for entry in chosen]
        steps = jobs.steps(matrix, entries)
        if self.only_needed:
            before = needed.verdicts(matrix, entries, self.out)
            lacking = (needed.lacking(entry, before[str(entry.key)]) for entry in entries)
            to_run = [replace(entry, smokes=self.smokes or entry.smokes) for entry in lacking if entry]

        runs = []
        if to_run:
            release.withdraw(self.out)
            # The report judges these keys by the options given here.
            changed = {} if self.command else {entry.key: entry for entry in entries}
            judged = replace(matrix, entries=tuple(changed.get(entry.key, entry) for entry in matrix.entries))
            job = "command" if self.command else "run"
            runs = self.run(
                to_run, steps, judged=judged, workers=self.workers, iterations=self.iterations, job=job
            )
        verdicts = {} if self.command else needed.verdicts(matrix, entries, self.out)
        views = [needed.with_history(run, verdicts[run.key]) if verdicts else (run, []) for run in runs]
        statuses = [run for run, _ in views]
        code = exit_code(statuses) if to_run else Exit.OK
        failed = any(verdict.status == "failed" for verdict in verdicts.values())
        if self.only_needed and failed and code != Exit.INTERRUPTED:
            code = Exit.FAILED
        scope = None if self.command else current.scope(matrix)
        return RunOutcome(runs, statuses, {run.key: lines for run, lines in views}, scope, code)

    def arguments(self, entry: Entry) -> Sequence[str]:
        def relative(path: Path | None) -> Path | None:
            path, folder = path and path.resolve(), self.matrix.folder
            return path.relative_to(folder) if path and path.is_relative_to(folder) else path

        values = {
            "matrix": None if self.matrix.built_in else relative(self.matrix.path),
            "wheel": relative(self.wheel),
            "wheelhouse": relative(self.wheelhouse),
            "provider": entry.provider,
            "smokes": entry.smokes,
            "workers": self.workers,
            "iterations": self.iterations,
            "timeout": round(self.timeout),
        }
        words = ["run", str(entry.key), *(f"--{name}={value}" for name, value in values.items() if value)]
        words += [f"--require={proof}" for proof in entry.require] + ["--vendor-index"] * self.vendor_index
        return words + ["--", *self.command] * bool(self.command)

    def _configure(self, entry: Entry) -> Entry:
        tested = entry.project
        if self.command:
            tests = (project.from_command(self.command),)
            tested = replace(tested or Project(folder=Path.cwd(), tests=(), paths=None), tests=tests)
        if self.wheel:
            if not tested or self.wheel.suffix != ".whl":
                raise UsageError(
                    "--wheel takes a .whl file, and needs `project: tests:` in the matrix, or `-- CMD`."
                )
            tested = replace(tested, wheel=self.wheel.absolute())
        entry = replace(self.apply(entry), project=tested, smokes=self.smokes or entry.smokes)
        project.check(entry)
        return entry
