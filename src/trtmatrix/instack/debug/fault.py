"""What is wrong with a model, and whether a part of it goes wrong in the same way."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import onnx

from trtmatrix.instack.debug.case import ModelCase
from trtmatrix.instack.debug.worker import Trial
from trtmatrix.instack.debug.yardstick import Criteria, Yardstick, worst_severity
from trtmatrix.instack.models.accuracy import Comparison
from trtmatrix.runtime.types import Array

if TYPE_CHECKING:
    from typing import TypeAlias

StartTrial: TypeAlias = "Callable[[onnx.ModelProto, Mapping[str, Array], str, bool], Callable[[], Trial]]"
"""Takes a model, its inputs, the last stage to run and whether to repeat the inference.

Returns a function that waits for the result.
"""
CLEARLY_WRONG = 5
"""Times its limit. A part that is just past its limit is not taken to show a gross fault."""


@dataclass(frozen=True)
class Fault:
    trial: Trial
    yardstick: Yardstick
    comparisons: dict[str, Comparison]
    """By output. Empty unless the engine ran."""
    in_later_run: bool = False
    """Whether the trial's outputs are those of a repeat."""

    @property
    def wrong_outputs(self) -> list[str]:
        return [name for name, comparison in self.comparisons.items() if comparison.fault]

    @property
    def severity(self) -> float:
        return worst_severity(self.comparisons.values())

    @property
    def kind(self) -> str:
        if self.trial.status == "passed":
            return "wrong" if self.wrong_outputs else "none"
        if self.trial.status == "failed":
            return "parse" if self.trial.blockers else self.trial.stage
        return self.trial.status

    @property
    def message(self) -> str:
        if self.trial.blockers:
            return "{operator} at {node}: {reason}".format(**self.trial.blockers[0])
        if self.wrong_outputs:
            worst = max(self.comparisons.values(), key=lambda comparison: worst_severity([comparison]))
            if self.in_later_run:
                return f"The outputs change from run to run. In one of them, {worst.fault}"
            return worst.fault or ""
        return self.trial.message

    @property
    def loose_threshold(self) -> float:
        """The severity that counts as this fault where its size cannot be expected to stay the same."""
        return min(self.severity / 2, CLEARLY_WRONG)

    @property
    def threshold(self) -> float:
        """The severity at which outputs count as having this fault. A race's size is a matter of chance."""
        return self.loose_threshold if self.in_later_run else self.severity / 2

    def is_shown_by(self, outputs: Mapping[str, Array]) -> bool:
        """Return whether these outputs of the same nodes have this fault."""
        return self.yardstick.severity(outputs) >= self.threshold


@dataclass(frozen=True)
class _MarkedTrial:
    """A trial of a whole case, with every tensor as an output."""

    case: ModelCase
    repeats: bool
    wait: Callable[[], Trial]


@dataclass
class Tester:
    """Builds and runs parts of a case on TensorRT."""

    start_trial: StartTrial
    criteria: Criteria
    on_trial: Callable[[int], None]
    """Gets the number of nodes as each trial starts."""
    last_stage: str = "infer"
    expects_outputs: bool = True
    """Whether the engine is likely to run, so that its outputs' rounding is worth measuring ahead."""
    repeats: bool = True
    """Whether each engine runs several times, as it must for a race to show."""
    trials: int = 0
    _marked: _MarkedTrial | None = None

    def attempt(
        self, case: ModelCase, kept: Sequence[int], yardstick: Yardstick | None = None
    ) -> Fault | None:
        """Try these nodes, and judge their outputs. Return None if they make no model.

        Their rounding is measured while the engine builds, unless a `yardstick` is given.
        """
        model = case.part(kept)
        if model is None:
            return None
        wait = self._start(case, model, self.start_trial, self.repeats)
        yardstick = yardstick or Yardstick(case, model, self.criteria)
        if self.expects_outputs:
            _ = yardstick.spreads
        trial = wait()
        if trial.later_outputs:
            later = _with_later_outputs(trial)
            fault = Fault(later, yardstick, yardstick.compare(later.outputs), in_later_run=True)
            if fault.wrong_outputs:
                return fault
        return Fault(trial, yardstick, yardstick.compare(trial.outputs))

    def run(self, case: ModelCase, kept: Sequence[int], marked: Collection[str] = ()) -> Trial | None:
        """Try these nodes with more outputs, and judge nothing. Return None if they make no model."""
        model = case.part(kept, marked)
        if model is None:
            return None
        wait = self._start(case, model, self.start_trial, self.repeats)
        return _with_later_outputs(wait())

    def every_tensor(self, case: ModelCase) -> dict[str, Array]:
        """Return the tensors that an engine gives if each is an output, or none if it then fails."""
        marked = self._marked
        if not marked or marked.case is not case or marked.repeats != self.repeats:
            marked = self.start_marked(case, self.start_trial, self.repeats)
        return _with_later_outputs(marked.wait()).outputs

    def start_marked(self, case: ModelCase, start_trial: StartTrial, repeats: bool) -> _MarkedTrial:
        """Start the trial that `every_tensor` needs. Another worker can do so ahead of time."""
        model = case.part(case.nodes, set(case.tensors()))
        assert model
        wait = self._start(case, model, start_trial, repeats)
        self._marked = _MarkedTrial(case, repeats, functools.lru_cache(wait))
        return self._marked

    def shows(
        self, fault: Fault, case: ModelCase, kept: Sequence[int], yardstick: Yardstick | None = None
    ) -> Fault | None:
        """Return what goes wrong with these nodes, if it is what `fault` has."""
        found = self.attempt(case, kept, yardstick)
        if not found:
            return None
        if fault.kind == "wrong":
            return found if found.severity >= fault.loose_threshold else None
        symptom = fault.trial.symptoms[0]
        if symptom not in found.trial.symptoms:
            return None
        blockers = [one for one in found.trial.blockers if (one["operator"], one["reason"]) == symptom]
        return replace(found, trial=replace(found.trial, blockers=blockers))

    def _start(
        self, case: ModelCase, model: onnx.ModelProto, start_trial: StartTrial, repeats: bool
    ) -> Callable[[], Trial]:
        self.trials += 1
        self.on_trial(len(model.graph.node))
        return start_trial(case.weights.put_into(model), case.feed_for(model), self.last_stage, repeats)


def _with_later_outputs(trial: Trial) -> Trial:
    return replace(trial, outputs=trial.later_outputs or trial.outputs)


def shortest(length: int, holds: Callable[[int], bool]) -> int:
    """Return the least count for which it holds, by bisection. It is known to for `length`, and not for 0."""
    low = 0
    high = length
    while high - low > 1:
        middle = (low + high) // 2
        if holds(middle):
            high = middle
        else:
            low = middle
    return high
