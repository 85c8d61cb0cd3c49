"""Compares runs of one model: between keys, and between old and new evidence.

Only runs of the same subject are compared, and their times only on the same model of GPU.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trtmatrix.core.evidence.model import Evidence, Result
from trtmatrix.core.evidence.models import ModelRun, Output, Spread
from trtmatrix.core.grouping import group_by
from trtmatrix.verdict import layers

ERROR_GROWTH = 10
"""An error that grows by this factor is lost accuracy, once it is over a tenth of its tolerance."""

TIMES = {
    "latency": "Latency",
    "enqueue": "Enqueue Time",
    "h2d": "H2D Latency",
    "compute": "GPU Compute Time",
    "d2h": "D2H Latency",
}
"""By the field of Timing, in trtexec's words and order: scripts search for them."""


@dataclass(frozen=True, eq=False)
class Cell:
    """One model on one key and host."""

    evidence: Evidence
    model: ModelRun

    @property
    def key(self) -> str:
        return self.evidence.key

    @property
    def gpu(self) -> str | None:
        return next((gpu.name for gpu in self.evidence.host.gpus), None)

    @property
    def results(self) -> list[Result]:
        starts = f"models/{self.model.name}/", f"samples/{self.model.name}/"
        return [result for result in self.evidence.results if result.id.startswith(starts)]

    @property
    def compute(self) -> Spread | None:
        return self.model.timing.compute if self.model.timing else None


@dataclass(frozen=True)
class Difference:
    """The difference in one output between two keys."""

    output: str
    other: str
    identical: bool
    largest: float | None
    """Over the values in their sketches. None: the shapes differ, or one has NaN where the other does not."""
    within: bool
    """Whether both can be within the tolerance of the same reference."""


@dataclass(frozen=True)
class Group:
    """The runs of one subject."""

    cells: list[Cell]

    @property
    def name(self) -> str:
        return self.cells[0].model.name

    def baseline(self, cell: Cell) -> Cell | None:
        """The run to compare `cell`'s time with: the --baseline key's, or else the first."""
        named = (cell.model.baseline or "").lower()
        timed = [other for other in self.cells if other.compute and other.gpu == cell.gpu]
        if named:
            timed = [other for other in timed if named in (other.key, _without_platform(other.key, cell))]
        return cell if named and cell in timed else next(iter(timed), None)

    def ratio(self, cell: Cell) -> float | None:
        baseline = self.baseline(cell)
        if baseline is None or baseline is cell:
            return None
        own, other = cell.compute, baseline.compute
        return own.median / other.median if own and other and other.median else None

    def layer_changes(self, cell: Cell) -> list[layers.Change]:
        baseline = self.baseline(cell)
        if baseline is None or baseline is cell:
            return []
        return layers.changes(baseline.model.layers, cell.model.layers)

    def differences(self, cell: Cell) -> list[Difference]:
        """Compares with the first run that had the same inputs, preferring one that matched its reference."""
        same_inputs = [one for one in self.cells if one.model.inputs_sha256 == cell.model.inputs_sha256]
        first = min((one for one in same_inputs if one.model.outputs), key=_is_wrong, default=cell)
        theirs = {output.name: output for output in first.model.outputs if first is not cell}
        return [
            _difference(ours, theirs[ours.name], first.key)
            for ours in cell.model.outputs
            if ours.name in theirs
        ]

    def shortfalls(self, cell: Cell) -> Iterator[str]:
        for difference in self.differences(cell):
            if not difference.within:
                amount = f"by {difference.largest:.3g}" if difference.largest else "in shape or in NaNs"
                yield f"{self.name}: '{difference.output}' differs from that of {difference.other} {amount}."
        if cell.model.baseline and cell.compute:
            if (baseline := self.baseline(cell)) is None:
                yield f"{self.name}: its baseline, {cell.model.baseline}, was not timed on a {cell.gpu}."
            elif slower := _slowdown(baseline, cell):
                yield f"{self.name} is slower than on {baseline.key}: {slower}"


def groups(runs: Sequence[Evidence]) -> list[Group]:
    cells = (Cell(evidence, model) for evidence in runs for model in evidence.models)
    return [
        Group(alike) for alike in group_by(cells, lambda cell: (cell.model.name, cell.model.subject)).values()
    ]


def shortfalls(runs: Sequence[Evidence]) -> dict[str, list[str]]:
    """By key, what is wrong between keys: outputs that disagree, and speed lost against the baseline."""
    found: dict[str, list[str]] = {}
    for group in groups(runs):
        for cell in group.cells:
            for sentence in group.shortfalls(cell):
                found.setdefault(cell.key, []).append(sentence)
    return found


def regressions(old: Evidence, new: Evidence) -> list[str]:
    """Slowdowns over the allowed percentage, and losses of accuracy."""
    found = []
    for group in groups([old, new]):
        if len(group.cells) == 2:
            before, after = group.cells
            if before.gpu == after.gpu and (slower := _slowdown(before, after)):
                found.append(f"{group.name} has become slower: {slower}")
            found += _accuracy_losses(before.model, after.model)
    return found


def _accuracy_losses(before: ModelRun, after: ModelRun) -> Iterator[str]:
    earlier = {output.name: output.errors for output in before.outputs}
    for output in after.outputs:
        if (old := earlier.get(output.name)) and (new := output.errors) and old.share is not None:
            grown = new.share is None or new.share > max(ERROR_GROWTH * old.share, 1 / ERROR_GROWTH)
            if grown or (new.mismatched and not old.mismatched):
                yield (
                    f"{after.name} has lost accuracy: the largest error of '{output.name}' went from "
                    f"{figure(old.max_abs)} to {figure(new.max_abs)}."
                )


def size(count: int) -> str:
    return f"{count / 2**20:,.1f} MiB" if count >= 2**20 else f"{count:,} bytes"


def figure(value: float | None) -> str:
    return "not finite" if value is None else f"{value:.3g}"


def _slowdown(before: Cell, after: Cell) -> str | None:
    """The medians must be further apart than allowed, and the interquartile ranges must not overlap."""
    old, new, allowed = before.compute, after.compute, after.model.allowed_slowdown
    if not (old and new and new.quartiles[0] > old.quartiles[1]):
        return None
    if new.median > old.median * (1 + allowed / 100) > 0:
        changes = layers.changes(before.model.layers, after.model.layers)
        where = f"The greatest loss is at {changes[0]}." if changes else "--dumpProfile shows which layers."
        return (
            f"{new.median:.4g} ms against {old.median:.4g} ms, which is {new.median / old.median - 1:.0%} "
            f"more where {allowed:g}% is allowed. {where}"
        )
    return None


def _difference(ours: Output, theirs: Output, other: str) -> Difference:
    gaps = [[value is None for value in output.sketch] for output in (ours, theirs)]
    # If both matched a reference on every value, that outweighs comparing a sample of them.
    checked = bool(ours.matched and theirs.matched)
    if ours.shape != theirs.shape or gaps[0] != gaps[1]:
        return Difference(ours.name, other, False, None, checked)
    atols = theirs.sketch_atols or [theirs.atol] * len(theirs.sketch)
    rows = zip(ours.sketch, theirs.sketch, atols, strict=True)
    pairs = [(a, b, atol) for a, b, atol in rows if a is not None and b is not None]
    within = all(abs(a - b) <= 2 * (atol + theirs.rtol * abs(b)) for a, b, atol in pairs)
    largest = max((abs(a - b) for a, b, _ in pairs), default=0)
    return Difference(ours.name, other, ours.sha256 == theirs.sha256, largest, within or checked)


def _is_wrong(cell: Cell) -> bool:
    return any(output.matched is False for output in cell.model.outputs)


def _without_platform(key: str, cell: Cell) -> str:
    """A baseline that names no platform is on the same platform as `cell`."""
    return key.removeprefix(f"{cell.evidence.host.platform}-")
