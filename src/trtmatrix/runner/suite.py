"""Runs one pytest suite in a stack until every test has a result, whatever the tests do to their process."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from trtmatrix.core import process
from trtmatrix.core.errors import Blocked
from trtmatrix.core.evidence.model import FAULTS, Result, make_result
from trtmatrix.core.files import scratch_folder
from trtmatrix.instack.stack_info import Route
from trtmatrix.runner.context import KeyRun
from trtmatrix.runner.results import fault, hung
from trtmatrix.runner.supervisor import Event, Supervisor

GRACE_SECONDS = 60
"""How long past a test's limit a process may be silent, in start-up too, before the host ends it."""

# pytest's exit codes.
_PASSED_OR_EMPTY = (0, 5)
_FAILED_OR_STOPPED = (1, 2)


@dataclass(frozen=True, kw_only=True)
class Suite:
    name: str
    """The prefix of its results' ids."""
    arguments: tuple[str, ...]
    route: Route = "python"
    workers: int = 1
    cwd: Path | None = None
    env: dict[str, str] = field(default_factory=lambda: {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"})
    stack_info_fields: dict[str, Any] = field(default_factory=dict)
    inspect: process.Inspect | None = None
    """As for `process.run`."""
    on_collected: Callable[[Event], None] = field(default=lambda event: None)
    on_finished: Callable[[Result, Event], None] = field(default=lambda result, event: None)
    """Gets each test that ran to its end, with all that its process said of it."""
    review: Callable[[Result], Result] = field(default=lambda result: result)
    """Every result of the suite passes through this once, before it is recorded or saved."""

    @classmethod
    def built_in(cls, folder: Path, route: Route, workers: int = 1) -> "Suite":
        """Describe checks/ or smoke/, under its own pytest.ini."""
        arguments = (str(folder), "-c", str(folder / "pytest.ini"))
        return cls(name=folder.name, arguments=arguments, route=route, workers=workers)


def run_suite(run: KeyRun, suite: Suite) -> None:
    """Add each result to the findings as it comes. At the end they are put in pytest's order."""
    attempts = _Attempts(run, suite)
    results = run.findings.results
    first = len(results)
    try:
        while attempts.run_once():
            pass
    finally:
        for name, route in attempts.routes.items():
            if name not in attempts.results:
                attempts.add(make_result(name, "not-run", "pytest ended before it ran this test.", route))
        order = {name: number for number, name in enumerate(attempts.routes)}
        results[first:] = sorted(results[first:], key=lambda result: order.get(result.id, len(order)))


def result_of(run: KeyRun, name: str, route: str, event: Event) -> Result:
    """Make a result from what a pytest plugin of ours said about a test."""
    if event["status"] == "blocked":
        lack = run.stack.first_lack(event.get("need", ""))
        reason = lack or Blocked(event["cause"], event["detail"], **event["facts"])
        result = run.factory.result(name, route, reason)
    else:
        result = make_result(name, event["status"], event.get("message", ""), route)
        result.detail = event.get("detail")
    result.seconds = event.get("seconds", 0)
    result.log = event.get("log", "")
    result.gpu = event.get("gpu", False)
    return result


class _Attempts:
    def __init__(self, run: KeyRun, suite: Suite) -> None:
        self._run = run
        self._suite = suite
        self._workers = 1 if "xdist" in run.stack.lacks else suite.workers
        self.routes: dict[str, str] = {}
        """Of every test that was collected, in order."""
        self.results: dict[str, Result] = {}
        self._files: dict[str, str] = {}
        self._advisory: set[str] = set()
        self._failed = False
        self._not_collected: dict[str, str] = {}
        """The error of each module that could not be imported."""

    def add(self, result: Result) -> Result:
        self._failed |= result.status in FAULTS
        result.stage = result.stage or "test"
        result.file = result.file or self._files.get(result.id, "")
        result.advisory = result.id in self._advisory
        result = self._suite.review(result)
        # Two tests can share an id, or one can be run twice. Any fault is kept.
        if result.id not in self.results or result.status in FAULTS:
            self.results[result.id] = result
            self._run.add(result)
        return result

    def run_once(self) -> bool:
        """Run one pytest. Return whether another should be started for the tests that are left."""
        before = len(self.results.keys() & self.routes)
        with scratch_folder() as folder:
            finished, lost = self._pytest(folder)
        for name, log in lost.items():
            self.add(self._lost(name, log, finished))
        done = len(self.results.keys() & self.routes)
        some_are_left = done < len(self.routes)
        if some_are_left and done > before:
            return True

        is_explained = bool(lost) or (finished.returncode in _FAILED_OR_STOPPED and self._failed)
        went_wrong = finished.returncode not in _PASSED_OR_EMPTY and not is_explained
        # With code 0 and tests left, it was told to run none, as by --collect-only. They are `not-run`.
        if self._not_collected or went_wrong or (some_are_left and not finished.ok):
            self.add(self._process_fault(finished))
        return False

    def _process_fault(self, finished: process.ProcessResult) -> Result:
        result = fault(f"{self._suite.name}/process", self._suite.route, finished, stage="process")
        if self._not_collected:
            result.errors = [
                f"{name} cannot be collected: {why}" for name, why in self._not_collected.items()
            ]
            result.message = result.errors[0]
        return result

    def _pytest(self, folder: Path) -> tuple[process.ProcessResult, dict[str, str]]:
        """Return how pytest ended, and the log of each test that started and did not finish."""
        run = self._run
        suite = self._suite
        stack_info = replace(
            run.stack_info(suite.route),
            suite=suite.name,
            journal=str(folder),
            done=list(self.results),
            **suite.stack_info_fields,
        )
        command = [str(run.stack.python), "-m", "pytest", "-p", "trtmatrix.instack.journal", *suite.arguments]
        command += ["--capture=no", "--verbosity=-1", f"--basetemp={folder / 'tmp'}"]
        if self._workers > 1:
            command += ["-p", "xdist.plugin", f"--numprocesses={self._workers}", "--max-worker-restart=0"]
        env = run.stack.environ() | suite.env | stack_info.save(folder / "stack_info.json")
        supervisor = Supervisor(folder, self._record, self._show_progress)
        limit = run.options.timeout + GRACE_SECONDS
        finished = supervisor.run(command, env, cwd=suite.cwd, inspect=suite.inspect, max_silence=limit)
        return finished, supervisor.unfinished()

    def _show_progress(self) -> None:
        suite = self._suite
        self._run.on_progress(f"{suite.name}, {suite.route} route: {len(self.results)}/{len(self.routes)}")

    def _record(self, event: Event) -> None:
        if event["event"] == "collected":
            self.routes |= event["routes"]
            self._files |= event["files"]
            self._advisory.update(event["advisory"])
            self._suite.on_collected(event)
        elif event["event"] == "broken":
            self._not_collected[event["module"]] = event["message"]
        elif event["event"] == "skipped":
            fields = {"detail": "skipped", "stage": "module", "file": event["file"]}
            self.add(make_result(event["id"], "not-run", event["message"], self._suite.route, **fields))
        elif event["event"] == "finished":
            self._record_finished(event)

    def _record_finished(self, event: Event) -> None:
        route = self.routes.setdefault(event["id"], self._suite.route)
        result = result_of(self._run, event["id"], route, event)
        result.measured = event["measured"]
        result.earns = event["earns"]
        self._run.findings.mapped.update(event["mapped"])
        result = self.add(result)
        if result.status == "passed":
            self._run.findings.executed.update(event["called"])
        self._suite.on_finished(result, event)

    def _lost(self, name: str, log: str, finished: process.ProcessResult) -> Result:
        """Make the result of a test whose process ended in the middle of it."""
        route = self.routes.setdefault(name, self._suite.route)
        if finished.timed_out or hung(log):
            message = f"It ran past its limit of {self._run.options.timeout:g} s."
            return make_result(name, "timeout", message, route, log=log)
        ending = "died" if self._workers > 1 else finished.ending
        return make_result(name, "crashed", f"Its process {ending}.", route, log=log)
