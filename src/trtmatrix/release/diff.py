"""What changed between two sets of evidence, cell by cell. A cell is a key on a kind of GPU, or on none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from trtmatrix.evidence.model import Evidence
from trtmatrix.models import compare
from trtmatrix.operators import outcomes

Cell = tuple[str, str, str]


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


def changes(old: Iterable[Evidence], new: Iterable[Evidence]) -> Iterator[Change]:
    before, after = _cells(old), _cells(new)
    for cell in sorted(before.keys() | after.keys()):
        was, now = before.get(cell), after.get(cell)
        worse = _worse(was, now) if was and now else []
        kind: Literal["gained", "lost", "downgraded"]
        if _holds(was) and not _holds(now):
            kind = "lost"
        elif worse:
            kind = "downgraded"
        elif now and not now.faults and (_holds(now) > _holds(was) or (was and _proofs(now) > _proofs(was))):
            kind = "gained"
        else:
            continue
        yield Change(kind, *cell, _state(was), _state(now), worse, now.caveats if now else [])


def _cells(runs: Iterable[Evidence]) -> dict[Cell, Evidence]:
    """The driver is no part of a cell, so that a driver upgrade can be compared."""
    newest: dict[Cell, Evidence] = {}
    for run in runs:
        cell = run.key, run.job, run.host.gpus[0].name if run.host.gpus else "no GPU"
        if run.key.startswith(run.host.platform) and (cell not in newest or run.time > newest[cell].time):
            newest[cell] = run
    return newest


def _holds(run: Evidence | None) -> bool:
    """Whether it proves anything. Its status is no guide, since that depends on what was required."""
    return bool(run and not run.faults and run.proof not in ("none", "precheck"))


def _proofs(run: Evidence) -> set[tuple[str, str]]:
    return {(route, proof) for route, held in run.proofs.items() for proof in held}


def _worse(was: Evidence, now: Evidence) -> list[str]:
    found = [
        f"{proof} is no longer proved through {route}" for route, proof in sorted(_proofs(was) - _proofs(now))
    ]
    passed = {(result.id, result.route) for result in was.results if result.status == "passed"}
    found += [
        f"{result.id} ({result.route}) passed, and is now {result.status}"
        for result in now.results
        if result.status != "passed" and (result.id, result.route) in passed
    ]
    return [*found, *compare.regressions(was, now), *outcomes.regressions(was, now)]


def _state(run: Evidence | None) -> str:
    return "not-run" if run is None else "failed" if run.faults else run.proof
