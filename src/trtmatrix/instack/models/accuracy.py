"""Compares outputs with their reference, value by value or by the measures that the user chose."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from trtmatrix.instack.compare import Difference, position
from trtmatrix.instack.models import data
from trtmatrix.instack.models.measures import MEASURES
from trtmatrix.instack.models.tensors import PER_OUTPUT, match_names, shape_str
from trtmatrix.instack.models.tolerance import Tolerance, ratios
from trtmatrix.runtime.types import Array

if TYPE_CHECKING:
    from trtmatrix.instack.models.job import Job

SKETCH = 256


@dataclass(frozen=True)
class Comparison:
    output: dict[str, Any]
    """The fields of evidence's Output."""
    fault: str | None
    conclusive: bool
    """Whether the comparison could have failed, which means that an all-zero output would not pass."""


@dataclass(frozen=True)
class Rule:
    """How one output is judged."""

    tolerance: Tolerance = field(default_factory=Tolerance)
    measures: tuple[tuple[str, float], ...] = ()
    """Options and their values. They take the place of the default tolerance."""


def narrows_to_fp16(job: Job) -> bool:
    """Whether the engine may compute in FP16 what the model has in FP32."""
    return job.options.fp16 or job.options.best or job.options.convert_fp16


def widening(job: Job) -> int:
    if job.options.bf16:
        return 8
    return 4 if narrows_to_fp16(job) or job.has_fp16_weights or "float16" in job.dtypes.values() else 1


def rules(job: Job, outputs: Sequence[str]) -> dict[str, Rule]:
    """By output."""
    options, chosen = job.options, {}
    for option, flag in PER_OUTPUT.items():
        value = getattr(options, option)
        given: Mapping[str, float] = (
            value if isinstance(value, dict) else {} if value is None else {"*": value}
        )
        chosen[option] = match_names(flag, given, outputs, "output")
    return {
        name: Rule(
            Tolerance(chosen["atol"].get(name), chosen["rtol"].get(name), widening(job)),
            tuple((option, chosen[option][name]) for option in MEASURES if name in chosen[option]),
        )
        for name in outputs
    }


def describe(name: str, actual: Sequence[Array], rule: Rule) -> dict[str, Any]:
    """The fields of evidence's Output. `actual` has an array for each sample."""
    values = _flat(actual)
    # Steps of the golden ratio visit every column, whatever the length of a row.
    offsets = (np.arange(SKETCH) * 0.6180339887498949 % 1 * values.size).astype(int)
    places = np.arange(values.size) if values.size <= SKETCH else offsets
    groups = rule.tolerance.groups(actual)
    sampled = groups[places].tolist() if groups.any() else []
    atols = {n: rule.tolerance.overall(values[groups == n], True)[0] for n in set(sampled)}
    atol, rtol = rule.tolerance.overall(values, actual[0].dtype.kind == "f")
    return {
        "name": name,
        "shape": actual[0].shape,
        "sha256": data.sha256(actual),
        "sketch": [_rounded(value, 9) for value in values[places]],
        "sketch_atols": [atols[n] for n in sampled],
        "atol": atol,
        "rtol": rtol,
    }


def compare(
    name: str, actual: Sequence[Array], expected: Sequence[Array], reference: str, rule: Rule
) -> Comparison:
    output, pairs = describe(name, actual, rule), list(zip(actual, expected))
    by_value = not rule.measures or rule.tolerance.atol is not None or rule.tolerance.rtol is not None
    for i, (got, want) in enumerate(pairs):
        more_boxes = not by_value and set(dict(rule.measures)) == {"match_boxes"} and got.ndim == 2
        if got.shape != want.shape and not more_boxes:
            has, wants = shape_str(got.shape), shape_str(want.shape)
            return Comparison(output, f"'{name}' is {has} in sample {i}, but {reference} has {wants}.", True)
    found = [_by_value(output, actual, expected, reference, rule.tolerance)] if by_value else []
    for option, value in rule.measures:
        results = [MEASURES[option](got, want, value) for got, want in pairs]
        faults = [
            f"Against {reference}, '{name}' {text} in sample {i}."
            for i, (_, text) in enumerate(results)
            if text
        ]
        zeros_fail = any(MEASURES[option](np.zeros_like(want), want, value)[1] for want in expected)
        measure = {"option": PER_OUTPUT[option], "limit": value, "reference": reference, "passed": not faults}
        output.setdefault("measures", []).append({**measure, "lowest": _rounded(min(results)[0], 6)})
        found.append(Comparison(output, next(iter(faults), None), zeros_fail))
    fault = " ".join(one.fault for one in found if one.fault)
    return Comparison(output, fault or None, any(one.conclusive for one in found))


def _by_value(
    output: dict[str, Any],
    actual: Sequence[Array],
    expected: Sequence[Array],
    reference: str,
    tolerance: Tolerance,
) -> Comparison:
    difference = Difference(_flat(actual), _flat(expected))
    values, targets, finite = difference.actual, difference.expected, difference.finite
    output["atol"], output["rtol"] = tolerance.overall(targets, expected[0].dtype.kind == "f")
    if actual[0].dtype.kind in "iu":  # Above 2**53, different integers can be the same float64.
        differ = [(got != want).ravel() for got, want in zip(actual, expected)]
        difference.errors = np.maximum(difference.errors, np.concatenate(differ))
    errors, (allowed, share) = difference.errors, tolerance.allowed(difference, expected)
    with np.errstate(all="ignore"):
        a, b = values[finite], targets[finite]
        cosine = a @ b / np.linalg.norm(a) / np.linalg.norm(b)
    mismatched = int((errors > allowed).sum())
    output["errors"] = {
        "reference": reference,
        "mismatched": mismatched,
        "elements": values.size,
        "max_abs": _rounded(errors.max(initial=0)),
        "mean_abs": _rounded(errors.sum() / max(errors.size, 1)),
        "share": _rounded(share),
        "cosine": _rounded(cosine, 9),
        "top1": _top1(actual, expected),
    }
    if not mismatched:
        return Comparison(output, None, bool((np.abs(targets[finite]) > allowed[finite]).any()))
    worst = int(np.lexsort((errors, ratios(errors, allowed)))[-1])
    fault = (
        f"'{output['name']}' differs from {reference} in {mismatched:,} of {values.size:,} values. "
        f"The worst is {values[worst]:.6g} at {_location(actual, worst)}, "
        f"where {targets[worst]:.6g} is expected within {allowed[worst]:.3g}."
    )
    return Comparison(output, fault, True)


def verdict(found: Collection[Comparison], *, fix: str) -> dict[str, Any]:
    """The result fields of the stage that made these comparisons."""
    if faults := [one.fault for one in found if one.fault]:
        return {"status": "failed", "message": " ".join(faults[:3]), "fix": fix}
    if not any(one.conclusive for one in found):
        return {"message": "No proof, since outputs of all zeros would have passed too."}
    return {"earns": "synthetic-input-runtime"}


def _top1(actual: Sequence[Array], expected: Sequence[Array]) -> float | None:
    if actual[0].dtype.kind != "f" or any(
        one.ndim != 2 or one.shape[1] < 2 or not one.size for one in actual
    ):
        return None
    agreed = [got.argmax(1) == want.argmax(1) for got, want in zip(actual, expected)]
    return _rounded(np.concatenate(agreed).mean(), 6)


def _location(samples: Sequence[Array], offset: int) -> str:
    ends = np.cumsum([sample.size for sample in samples])
    i = int(np.searchsorted(ends, offset, side="right"))
    return f"{position(offset - (ends[i] - samples[i].size), samples[i].shape)} of sample {i}"


def _flat(samples: Sequence[Array]) -> Array:
    return np.concatenate([sample.ravel() for sample in samples]).astype(np.float64)


def _rounded(value: float, digits: int = 4) -> float | None:
    return float(f"{value:.{digits}g}") if math.isfinite(value) else None
