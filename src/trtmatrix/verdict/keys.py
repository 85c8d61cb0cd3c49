"""`judge`: the status of each key, from the evidence of all hosts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

import msgspec

from trtmatrix.core.evidence import proof
from trtmatrix.core.evidence.jobs import job_of
from trtmatrix.core.evidence.model import Evidence, Result, Verdict, highest
from trtmatrix.core.grouping import group_by
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.release import Waiver
from trtmatrix.core.matrix.schema import RUNTIME_PROOFS, Proof
from trtmatrix.verdict import messages
from trtmatrix.verdict import models as compare
from trtmatrix.verdict.history import Failure, History, Run, on_own_platform
from trtmatrix.verdict.subject import Subject


@dataclass(kw_only=True)
class KeyVerdict:
    subject: Subject
    outcome: Verdict
    """Before any waiver. `blocked` ran and lacks something; `not-run` has no finished run that counts."""
    proofs: dict[str, list[Proof]]
    """By route."""
    missing: list[Proof]
    """The required proofs that the best route lacks."""
    failures: list[Failure]
    shortfalls: list[str] = field(default_factory=list)
    """What is wrong with its models, compared with those of other keys."""
    gaps: list[str]
    """Why it has not passed, apart from its failures."""
    defects: list[str]
    notes: list[str]
    runs: list[Evidence]
    """Those whose results count, oldest first."""
    waiver: Waiver | None = None
    """Set only while it is needed and holds."""

    @property
    def status(self) -> Literal["passed", "failed", "short", "waived"]:
        if self.waiver:
            return "waived"
        return self.outcome if self.outcome == "passed" or self.outcome == "failed" else "short"

    @property
    def proof(self) -> Proof:
        return highest(one for held in self.proofs.values() for one in held)

    @property
    def runtime(self) -> bool:
        return self.proof in RUNTIME_PROOFS

    @property
    def faults(self) -> list[Result]:
        return [failure.result for failure in self.failures]

    @property
    def latest(self) -> list[Evidence]:
        """The last finished run that counts on each kind of host."""
        return list({run.slot: run for run in self.runs if not run.interrupted}.values())

    @property
    def caveats(self) -> list[str]:
        return list(dict.fromkeys(caveat for run in self.latest for caveat in run.caveats))

    @property
    def reasons(self) -> list[str]:
        return [*messages.failures(self.faults), *self.shortfalls, *self.gaps]


def judge(subjects: Sequence[Subject], evidence: Iterable[Evidence], now: datetime) -> dict[Key, KeyVerdict]:
    """Reads no clock and no evidence file, and does not depend on the order of `evidence`."""
    runs = group_by(on_own_platform(evidence), lambda run: run.key)
    histories = [History(subject, runs.get(str(subject.key), []), now) for subject in subjects]
    pairs = list(zip(subjects, histories, strict=True))
    shortfalls = compare.shortfalls([run for pair in pairs for run in _model_runs(*pair)])
    return {s.key: _judge(s, history, shortfalls.get(str(s.key), [])) for s, history in pairs}


def _judge(subject: Subject, history: History, shortfalls: list[str]) -> KeyVerdict:
    counted = [run for run in history.runs if run.evidence.job in subject.commands and run.current]
    finished = [run for run in counted if run.evidence.job == subject.commands[0] and _went_to_end(run)]
    passes = [_passes(runs) for runs in history.by_host.values()] if counted else []
    earned = [proof.earned(subject, results) for results in passes]
    proofs = {route: proof.ordered(one for held in earned for one in held[route]) for route in proof.ROUTES}
    missing = proof.missing(subject, proofs)
    untested = [name for name in subject.models if not any(_built(name, results) for results in passes)]
    untested += [
        f"the job {job}"
        for job in subject.jobs
        if not any(run.passes and proof.job_passed(job, run.current) for run in finished)
    ]
    no_tests = proof.needs_tests(subject) and not any(proof.project_passes(run.passes) for run in finished)

    failures = list(history.failures())
    outcome: Verdict = "passed"
    gaps = []
    if failures or shortfalls:
        outcome = "failed"
    elif not finished or missing or untested or no_tests:
        outcome = "blocked" if finished else "not-run"
        stale = list(_stale(subject, history))
        gaps = list(_gaps(subject, counted, finished, missing, untested, no_tests, bool(stale))) + stale

    waiver = subject.waiver if outcome != "passed" else None
    if waiver and waiver.expires < history.now.date():
        gaps.append(f"Its waiver expired on {waiver.expires}.")
        waiver = None
    return KeyVerdict(
        subject=subject,
        outcome=outcome,
        proofs=proofs,
        missing=missing,
        failures=failures,
        shortfalls=list(dict.fromkeys(shortfalls)),
        gaps=gaps,
        defects=messages.defects(one for runs in history.by_host.values() for one in _last_outcomes(runs)),
        notes=list(_notes(counted, history.now)),
        runs=[run.evidence for run in counted],
        waiver=waiver,
    )


def _went_to_end(run: Run) -> bool:
    return not (run.evidence.interrupted or proof.left_out(run.current))


def _passes(runs: Sequence[Run]) -> list[Result]:
    """The passes of one kind of host, less those of tests that have since met a known defect there."""
    defective = {(r.id, r.route) for r in _last_outcomes(runs) if r.status == "known-defect"}
    return [result for run in runs for result in run.passes if (result.id, result.route) not in defective]


def _last_outcomes(runs: Sequence[Run]) -> Iterable[Result]:
    return {(r.id, r.route): r for run in runs for r in run.results if messages.has_outcome(r)}.values()


def _built(model: str, passes: Iterable[Result]) -> bool:
    return any(result.earns and result.id.startswith(f"{model}/") for result in passes)


def _model_runs(subject: Subject, history: History) -> Iterator[Evidence]:
    """For each model and kind of host, the last run that built it, holding that model alone."""
    for name in subject.models:
        for runs in history.by_host.values():
            if last := next((run.evidence for run in reversed(runs) if _built(name, run.passes)), None):
                models = [model for model in last.models if f"models/{model.name}" == name]
                yield msgspec.structs.replace(last, models=models)


def _gaps(
    subject: Subject,
    counted: Sequence[Run],
    finished: Sequence[Run],
    missing: Sequence[Proof],
    untested: Sequence[str],
    no_tests: bool,
    stale: bool,
) -> Iterator[str]:
    if not counted:
        yield from () if stale else ["It has not been run."]
        return
    best = max(reversed(counted), key=lambda run: bool(run.evidence.host.gpus))
    emulators = [
        name for run in counted if (name := run.evidence.host.emulator) and not subject.allow_emulation
    ]
    if missing:
        yield f"It lacks {' and '.join(missing)}{' on a real host' * bool(emulators)}."
    if "compile-only" in missing:
        yield from (
            one.message for one in best.current if one.id == proof.COMPILED and one.status != "passed"
        )
    if missing and emulators:
        yield f"Passes under {emulators[0]} count only with `allow-emulation: true`."
    if not finished:
        yield "No run went through all of its tests."
    elif no_tests:
        yield "None of the project's tests has a pass that counts."
    elif subject.project and set(missing) & set(RUNTIME_PROOFS):
        yield "Runtime proof needs one of the project's `needs_gpu` tests to pass."
    if set(missing) & set(proof.FROM_SMOKES) and best.evidence.smokes == "none":
        alone = ", or `require: dependency-probe-only` to be judged on your tests alone" * subject.project
        yield f"That proof comes from the smokes, and none ran. Use `smokes: quick`{alone}."
    if untested:
        yield f"It has no result for {', '.join(untested)}."
    obstacle = next(iter(best.evidence.obstacles), None)
    if obstacle and obstacle.route != "bridge" and not stale:
        yield f"{obstacle.cause}: {obstacle.message}"


def _stale(subject: Subject, history: History) -> Iterator[str]:
    """What keeps passes of the last runs from counting."""
    last = {run.evidence.slot: run for run in history.runs if run.evidence.job in subject.commands}.values()
    if any(len(run.results) < len(run.evidence.results) for run in last):
        yield "It has evidence for other pins, settings, sources or artifacts, which does not count."
    revised = {job for run in last for job in _jobs(run.results) - _jobs(run.current)}
    if revised:
        yield (
            f"Its passes in {', '.join(sorted(revised))} were made by another revision of trtmatrix's tests, "
            "and no longer count. Run the key again to renew them."
        )


def _jobs(results: Iterable[Result]) -> set[str]:
    return {job_of(result.id) for result in results}


def _notes(counted: Sequence[Run], now: datetime) -> Iterator[str]:
    extents = {run.evidence.smokes for run in counted if run.evidence.job == "run"}
    if extents and extents <= {"none", "quick"}:
        yield "Only the quick smokes ran." if "quick" in extents else "No smokes ran."
    for run in counted:
        if run.evidence.time > now:
            yield (
                f"A run is dated {run.evidence.time:%Y-%m-%d %H:%M %Z}, which is in the future, so it ends "
                "no failure by its date. Check that host's clock."
            )
