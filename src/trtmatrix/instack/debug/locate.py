"""Finds the first tensor that goes wrong."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from trtmatrix.instack.debug.case import Case
from trtmatrix.instack.debug.fault import Fault, Tester, severity, shortest
from trtmatrix.instack.models.fp16 import FP16_MAX


def locate(tester: Tester, case: Case, fault: Fault, *, half: bool) -> dict[str, Any]:
    """The fields of the host's Location. `half` says that the engine may compute in FP16."""
    tensors = case.tensors()
    marked = tester.attempt(case, case.nodes, marked=tensors)
    errors = {name: severity(one) for name, one in marked.comparisons.items()} if marked else {}
    # Marking a tensor as an output keeps TensorRT from fusing across it, and the fault may be in a fusion.
    hidden = not any(errors.get(name, 0) > 1 for name in case.graph.outputs)
    if marked and not hidden:
        shown, first = marked, next((name for name in tensors if errors.get(name, 0) > fault.threshold), None)
        first = first or max(errors, key=errors.__getitem__)
    else:
        tried = {len(case.nodes): fault}

        def fails(count: int) -> bool:
            if found := tester.attempt(case, case.nodes[:count]):
                tried[count] = found
            return bool(found and fault.shown_by(found))

        shown = tried[shortest(len(case.nodes), fails)]
        first = max(shown.comparisons, key=lambda name: severity(shown.comparisons[name]))
        for count in sorted(tried):
            errors.update({name: severity(one) for name, one in tried[count].comparisons.items()})
        errors[first] = shown.severity

    def describe(name: str) -> dict[str, Any]:
        index, error = tensors[name], errors[name]
        node = {"tensor": name, "node": case.graph.name(index), "operator": case.graph.nodes[index].op_type}
        return {**node, "index": index, "error": error if math.isfinite(error) else None}

    tensors.setdefault(first, next(index for index in case.nodes if first in case.graph.writes(index)))
    sources = case.graph.ancestors(tensors[first])
    earlier = [name for name in tensors if tensors[name] in sources]
    return {
        "first": describe(first),
        "detail": shown.comparisons[first].fault or "",
        "notes": _notes(case, shown, first, earlier if half else []),
        "hidden": hidden,
        "tensors": [describe(name) for name in tensors if name in errors],
    }


def _notes(case: Case, shown: Fault, first: str, in_half: list[str]) -> list[str]:
    notes, actual, expected = [], shown.trial.outputs[first], case.values[first]
    if actual.shape == expected.shape and actual.dtype.kind == "f":
        for word, test in ("NaN", np.isnan), ("infinite", np.isinf):
            if count := int((test(actual) & np.isfinite(expected)).sum()):
                notes.append(f"{count:,} of its values are {word}, where the reference has numbers.")
    for name in in_half:
        values = case.values[name]
        if (largest := np.abs(values[np.isfinite(values)]).max(initial=0)) > FP16_MAX:
            notes.append(
                f"FP16 overflow: '{name}' reaches {largest:.4g}, and FP16 ends at {FP16_MAX}. "
                "Keep that part of the model in FP32."
            )
            break
    return notes
