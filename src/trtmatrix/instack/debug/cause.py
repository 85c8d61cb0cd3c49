"""Finds the node that makes a model's outputs wrong: they recover when that node is put right.

Only the model's own outputs are judged. A tensor inside it may be far off and do no harm, as a mask is. If
there are several faults, the one that is found is where the outputs' error reaches half of its full size.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trtmatrix.instack.debug.case import ModelCase
from trtmatrix.instack.debug.fault import Fault, Tester, shortest
from trtmatrix.instack.models.spread import NotMeasured
from trtmatrix.runtime.types import Array


@dataclass(frozen=True)
class FaultyNode:
    index: int
    tensor: str
    suspects: list[int]
    """The nodes that may have a part in its fault. They hold no other fault as large."""
    computed: dict[str, Array]
    """The tensors that an engine gave on the way."""
    hidden: bool
    """Whether the fault went away when every tensor was an output, which keeps TensorRT from fusing nodes."""
    is_only: bool
    """Whether the outputs are within their limits once it is put right, and not just much closer."""


def find(tester: Tester, case: ModelCase, fault: Fault) -> FaultyNode:
    """`fault` has the wrong outputs of the whole case."""
    return _Bisection(tester, case, fault).run()


class _Bisection:
    """Splits the model after its first `count` tensors, between the engine and the reference."""

    def __init__(self, tester: Tester, case: ModelCase, fault: Fault) -> None:
        self._tester = tester
        self._case = case
        self._fault = fault
        self._yardstick = fault.yardstick
        self._threshold = fault.threshold
        self._tensors = case.tensors()
        self._computed = dict(fault.trial.outputs)

    def run(self) -> FaultyNode:
        case = self._case
        everything = self._tester.every_tensor(case)
        still_wrong = self._fault.is_shown_by(everything)
        self._computed = {**everything, **self._computed}

        @functools.lru_cache(maxsize=None)
        def severity(count: int) -> float:
            if self._tester.criteria.other_key:
                return self._with_engine_finishing(count)
            start = self._first(count, everything) if still_wrong else self._build_start(count)
            return self._with_reference_finishing(start)

        if self._tester.criteria.other_key:
            count = shortest(len(self._tensors), lambda count: severity(count) < self._threshold)
            left_over = severity(count)
        else:
            count = shortest(len(self._tensors), lambda count: severity(count) >= self._threshold)
            left_over = severity(count - 1) if count > 1 else 0

        tensor = self._tensors[count - 1]
        index = case.writers[tensor]
        suspects = case.nodes[index:] if self._tester.criteria.other_key else case.nodes[: index + 1]
        hidden = bool(everything) and not still_wrong
        return FaultyNode(index, tensor, suspects, self._computed, hidden, is_only=not left_over)

    def _first(self, count: int, values: Mapping[str, Array]) -> dict[str, Array]:
        return {name: values[name] for name in self._tensors[:count] if name in values}

    def _with_reference_finishing(self, start: Mapping[str, Array]) -> float:
        """Return how wrong the outputs are if ONNX Runtime computes them from these tensors."""
        try:
            return self._yardstick.severity(self._case.finish(start))
        except NotMeasured:
            return math.inf

    def _build_start(self, count: int) -> dict[str, Array]:
        """Build the start of the model, and return what it passes on. Its own nodes can still be fused."""
        passed_on = self._passed_on(self._tensors[:count])
        trial = self._tester.run(self._case, self._case.upstream(passed_on), marked=passed_on)
        values = self._first(count, trial.outputs if trial else {})
        self._computed.update(values)
        return values

    def _passed_on(self, start: Sequence[str]) -> set[str]:
        """Return those of the tensors that are outputs, or that the rest of the model reads."""
        graph = self._case.graph
        rest = self._case.upstream(graph.outputs, given=set(start))
        return set(start).intersection([*graph.outputs, *graph.needs(rest)])

    def _with_engine_finishing(self, count: int) -> float:
        """Return how wrong the outputs are if the engine computes them from the reference's first tensors.

        This way round serves when the reference is another key's recording, which cannot compute anything.
        """
        rest = self._case.upstream(self._case.graph.outputs, given=set(self._tensors[:count]))
        if not rest:
            return 0
        found = self._tester.attempt(self._case, rest, self._yardstick)
        return found.severity if found and found.trial.status == "passed" else math.inf
