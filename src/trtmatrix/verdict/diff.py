"""What changed between two sets of evidence, cell by cell. A cell is a key on a kind of GPU, or on none."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from trtmatrix.core.evidence import outcomes
from trtmatrix.core.evidence.model import Evidence
from trtmatrix.core.evidence.operators import by_name
from trtmatrix.core.grouping import group_by
from trtmatrix.verdict import KeyVerdict, Subject, judge, messages
from trtmatrix.verdict import models as compare
from trtmatrix.verdict.history import in_order, on_own_platform

Cell = tuple[str, str, str]
"""A key, a job and a GPU. The driver is no part of it, so that a driver upgrade can be compared."""


@dataclass(frozen=True)
class State:
    latest: Evidence
    verdict: KeyVerdict
    """Its failures are those of every host of the cell."""
    proved: KeyVerdict
    """On the kind of host of the latest run."""

    @property
    def label(self) -> str:
        return "failed" if self.verdict.failures else self.proved.proof


@dataclass(frozen=True)
class Change:
    kind: Literal["gained", "lost", "downgraded"]
    key: str
    job: str
    gpu: str
    old: str
    new: str
    details: list[str]
    caveats: list[str]


def cells(runs: Iterable[Evidence], now: datetime) -> dict[Cell, State]:
    groups = group_by(on_own_platform(in_order(runs, now)), _cell)
    return {cell: _judge(groups[cell], now) for cell in sorted(groups)}


def _cell(run: Evidence) -> Cell:
    return run.key, run.job, run.host.gpus[0].name if run.host.gpus else "no GPU"


def _judge(runs: list[Evidence], now: datetime) -> State:
    subject = Subject.recorded(runs, any_revision=True)
    latest = next((run for run in reversed(runs) if not run.interrupted), runs[-1])
    alike = [run for run in runs if run.host_kind == latest.host_kind]
    return State(latest, *(judge([subject], some, now)[subject.key] for some in (runs, alike)))


def changes(before: Mapping[Cell, State], after: Mapping[Cell, State]) -> Iterator[Change]:
    for cell in sorted(before.keys() | after.keys()):
        was, now = before.get(cell), after.get(cell)
        gone = list(_cases_gone(was, now)) if was else []
        worse = (_worse(was, now) if was and now else []) + gone
        kind: Literal["gained", "lost", "downgraded"]
        if (_holds(was) and not _holds(now)) or (gone and not now):
            kind = "lost"
        elif worse:
            kind = "downgraded"
        elif now and _holds(now) and (not (was and _holds(was)) or _proofs(now) > _proofs(was)):
            kind = "gained"
        else:
            continue
        yield Change(kind, *cell, _label(was), _label(now), worse, now.latest.caveats if now else [])


def _holds(state: State | None) -> bool:
    """Whether it proves anything. Its status is no guide, since that depends on what was required."""
    return _label(state) not in ("not-run", "failed", "none", "precheck")


def _proofs(state: State) -> set[tuple[str, str]]:
    return {(route, proof) for route, held in state.proved.proofs.items() for proof in held}


def _worse(was: State, now: State) -> list[str]:
    known = {(result.id, result.route) for result in was.verdict.faults}
    faults = [result for result in now.verdict.faults if (result.id, result.route) not in known]
    passed = {(result.id, result.route) for result in was.latest.results if result.status == "passed"}
    passed -= {(result.id, result.route) for result in faults}
    return [
        *messages.failures(faults),
        *(f"{p} is no longer proved through {route}" for route, p in sorted(_proofs(was) - _proofs(now))),
        *(
            f"{result.id} ({result.route}) passed, and is now {result.status}"
            for result in now.latest.results
            if result.status != "passed" and (result.id, result.route) in passed
        ),
        *compare.regressions(was.latest, now.latest),
        *outcomes.regressions(was.latest, now.latest),
    ]


def _cases_gone(was: State, now: State | None) -> Iterator[str]:
    """By operator, the cases that had an outcome and have none now, or that ran and are now only built."""
    after = by_name(now.latest.operators) if now else {}
    gone: dict[str, list[str]] = {}
    for name, old in by_name(was.latest.operators).items():
        new = after[name].outcome if name in after else "not-run"
        if new != old.outcome and (new == "not-run" or (new == "built" and old.outcome in outcomes.RAN)):
            gone.setdefault(old.operator, []).append(name)
    for operator, names in sorted(gone.items()):
        yield f"{operator}: no longer run: {', '.join(sorted(names))}"


def _label(state: State | None) -> str:
    return "not-run" if state is None else state.label
