"""The runs of one key in order, and which of their failures still stand."""

import collections
import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import get_args

import msgspec

from trtmatrix.core.evidence import proof
from trtmatrix.core.evidence.inputs import has_current_revision, revision_of
from trtmatrix.core.evidence.jobs import job_of, revision
from trtmatrix.core.evidence.model import FAULTS, Evidence, Result
from trtmatrix.core.grouping import group_by
from trtmatrix.core.matrix.schema import Smokes
from trtmatrix.verdict.subject import Subject

# Results that exist only when they fail. Each speaks for the results beside it.
_FAILURE_ONLY = ("process", "exit", "cases")


def in_order(runs: Iterable[Evidence], now: datetime) -> list[Evidence]:
    """Oldest first, whatever the order of the files. A date that cannot be right goes before all others."""
    runs = list(runs)
    ahead = {time for run in runs for time in run.follows}
    tied = collections.Counter((run.time, run.slot) for run in runs)

    def place(run: Evidence) -> tuple[object, ...]:
        believed = run.time <= now and run.time not in ahead
        content = msgspec.json.encode(run) if tied[run.time, run.slot] > 1 else b""
        return believed, run.time, len(run.faults), repr(run.slot), content

    return sorted(runs, key=place)


def on_own_platform(runs: Iterable[Evidence]) -> Iterator[Evidence]:
    """A run on a host of another platform only records that the key cannot run there."""
    return (run for run in runs if run.key.startswith(run.host.platform))


class History:
    """The runs of one subject, each reduced to the results that are about it."""

    def __init__(self, subject: Subject, runs: Iterable[Evidence], now: datetime) -> None:
        self.now = now
        runs = in_order(runs, now)
        absent = [job for job in subject.jobs if not revision(job)]
        newest = {job: max(_revisions(job, runs), default=0) for job in absent}
        self.runs = [Run(subject, run, newest) for run in runs]
        self.by_host = group_by(self.runs, lambda run: run.evidence.host_kind)

    def failures(self) -> Iterator["Failure"]:
        """Of a test that failed several times on one kind of host, the last."""
        for runs in self.by_host.values():
            standing = {}
            for run in runs:
                faults = [result for result in run.results if result.status in FAULTS]
                later = [other for other in runs if self._is_after(other, run)] if faults else []
                for fault in faults:
                    if not any(other.ends(fault, run) for other in later):
                        standing[fault.id, fault.route, fault.subject] = Failure(fault, run.evidence)
            yield from standing.values()

    def _is_after(self, run: "Run", other: "Run") -> bool:
        """What a run found on disk settles the order. Otherwise dates do, unless they are yet to come."""
        one, two = run.evidence, other.evidence
        return one.time not in two.follows and (two.time in one.follows or two.time < one.time <= self.now)


@dataclass(frozen=True)
class Failure:
    result: Result
    run: Evidence


class Run:
    def __init__(self, subject: Subject, evidence: Evidence, newest: Mapping[str, int]) -> None:
        """`newest` has the highest revision in the evidence of each plugin's job that is not installed."""
        self.evidence, self._subject, self._newest = evidence, subject, newest
        self.results = [result for result in evidence.results if subject.covers(result, evidence)]

    @functools.cached_property
    def current(self) -> list[Result]:
        """Without the results of other revisions."""
        if self._subject.any_revision:
            return self.results
        return [result for result in self.results if self._is_current(result)]

    def _is_current(self, result: Result) -> bool:
        if newest := self._newest.get(job_of(result.id)):
            return revision_of(result, self.evidence) == newest
        return has_current_revision(result, self.evidence)

    @functools.cached_property
    def passes(self) -> list[Result]:
        """Those that count towards proofs."""
        if self.evidence.job not in self._subject.commands or self.evidence.interrupted:
            return []
        if self.evidence.host.emulator and not self._subject.allow_emulation:
            return []
        passed = [result for result in self.current if result.status == "passed"]
        return passed if self._verified(self.current) else [one for one in passed if one.id == proof.COMPILED]

    def ends(self, fault: Result, failed: "Run") -> bool:
        """Whether this run, which came later on the same kind of host, ends a failure of `failed`."""
        job, failed_revision = job_of(fault.id), revision_of(fault, failed.evidence)
        # A build with link stubs can end only the failure of another such build.
        rebuilt = fault.id.startswith("setup/") and self.passes and not failed._had_right_libraries
        if self.evidence.interrupted or not (job == "stack" or self._had_right_libraries or rebuilt):
            return False
        rerun = self._by_job.get((job, fault.route), [])
        rerun = [result for result in rerun if fault.subject in ("", result.subject)]
        if not rerun or (rerun_revision := revision_of(rerun[0], self.evidence)) < failed_revision:
            return False
        # The user's tests and models are ended by a pass alone. A new revision may drop a test of ours.
        ours = job not in ("project", "models")
        dropped = ours and rerun_revision > failed_revision
        if same := [result for result in rerun if result.id == fault.id]:
            accepted = ["passed", *["known-defect"] * ours, *["unsupported"] * dropped]
            return all(result.status in accepted for result in same)
        if job == "smokes" and _extent(self.evidence) < _extent(failed.evidence):
            return False
        parent, _, last = fault.id.rpartition("/")
        # It is not among this run's results, so the tests that it stood for must have run.
        if parent == "setup":
            prefix = "project/"
        elif last in _FAILURE_ONLY and "::" not in fault.id:
            prefix = f"{parent}/"
        else:
            prefix = "" if dropped else f"{fault.id}::"
        return _all_ran([result for result in rerun if result.id.startswith(prefix)], failed.results)

    @functools.cached_property
    def _by_job(self) -> dict[tuple[str, str], list[Result]]:
        return group_by(self.results, lambda result: (job_of(result.id), result.route))

    @functools.cached_property
    def _had_right_libraries(self) -> bool:
        return self._verified(self.results)

    def _verified(self, results: Sequence[Result]) -> bool:
        """Only at the end of a run is it known that it loaded the key's libraries and no others."""
        proofs = proof.earned(self._subject, results).values()
        return not self.evidence.interrupted and any("dependency-probe-only" in held for held in proofs)


def _revisions(job: str, runs: Iterable[Evidence]) -> Iterator[int]:
    return (revision_of(result, run) for run in runs for result in run.results if job_of(result.id) == job)


def _extent(run: Evidence) -> int:
    return get_args(Smokes).index(run.smokes or "all")


def _all_ran(results: Sequence[Result], before: Sequence[Result]) -> bool:
    """Some passed, and any that did not run was skipped before too, or is a single test not seen before."""
    skipped = {result.id: result.detail == "skipped" for result in before}
    return any(result.status == "passed" for result in results) and all(
        result.detail == "skipped" and skipped.get(result.id, "::" in result.id)
        for result in results
        if result.status == "not-run"
    )
