"""How far each value of an output may be from its reference. docs/models.md has the rule and its basis."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from trtmatrix.instack.compare import Difference
from trtmatrix.runtime.types import Array

RELATIVE = 0.01
FLOOR = 1e-5
"""Implementations of sigmoid and softmax disagree on where they reach 0."""
OUTLIERS = 0.01
"""This share of the values need only be within that share of the largest."""
PROBABILITY_OUTLIERS, PROBABILITY_FLOOR = 0.05, 1e-3
"""The slope of a sigmoid or a softmax turns a small error into a larger one."""
SCALE_GAP = 20
MIN_SLICE = 16
MASKED = 1e30
"""A mask's -3e38 is a stand-in for infinity, and says nothing of the size of the other values."""


@dataclass(frozen=True)
class Tolerance:
    """With neither `atol` nor `rtol`, the default rule applies. Integers must then be equal."""

    atol: float | None = None
    rtol: float | None = None
    widening: float = 1
    """Of the defaults, for an engine that computes in a narrow type."""

    def overall(self, values: Array, is_float: bool) -> tuple[float, float]:
        """atol and rtol for values of one scale."""
        share, sizes = RELATIVE * self.widening * is_float, _sizes(values)
        atol = float(f"{max(FLOOR * is_float, share * sizes.mean()):.3g}") if sizes.size else 0
        return atol if self.atol is None else self.atol, share if self.rtol is None else self.rtol

    def groups(self, samples: Sequence[Array]) -> Array:
        """Numbers the values. Those with one number share a tolerance."""
        if samples[0].dtype.kind == "f" and self.atol is None:
            return scales(samples)
        return np.zeros(sum(sample.size for sample in samples), int)

    def allowed(self, difference: Difference, expected: Sequence[Array]) -> tuple[Array, float]:
        """The error that each value may have, and the share of it that is used. Above 1 is a mismatch."""
        is_float, allowed, used = expected[0].dtype.kind == "f", np.empty_like(difference.errors), 0.0
        groups = self.groups(expected)
        for group in range(groups.max(initial=-1) + 1):
            members = groups == group
            values, errors = difference.expected[members], difference.errors[members]
            atol, rtol = self.overall(values, is_float)
            limits = atol + rtol * np.where(np.isfinite(values), np.abs(values), 0)
            probabilities = ((values > -FLOOR) & (values < 1 + FLOOR)).all()
            share, floor = (PROBABILITY_OUTLIERS, PROBABILITY_FLOOR) if probabilities else (OUTLIERS, 0)
            spared = int(share * errors.size) if is_float and self.atol is self.rtol is None else 0
            used = max(used, bulk := float(np.partition(ratios(errors, limits), -1 - spared)[-1 - spared]))
            if spared and bulk <= 1:
                limits = np.maximum(limits, max(floor, share * self.widening * _sizes(values).max(initial=0)))
            allowed[members] = limits
        return allowed, max(used, ratios(difference.errors, allowed).max(initial=0))


def ratios(errors: Array, allowed: Array) -> Array:
    with np.errstate(all="ignore"):
        return np.where(errors == 0, 0, errors / allowed)


def scales(samples: Sequence[Array]) -> Array:
    """Numbers the values by their scale, so that a detector's boxes do not set the tolerance of its scores.

    Along one axis, the slices are sorted by their mean magnitude, and split wherever that jumps.
    """
    best = np.zeros(sum(sample.size for sample in samples), int)
    if not best.size or len({sample.shape for sample in samples}) > 1:
        return best
    sizes = np.abs(np.stack(samples))
    sizes = np.where(sizes.astype(np.float32) < MASKED, sizes, 0)
    widest = 1.0
    for axis in range(1, sizes.ndim):
        others = tuple(other for other in range(sizes.ndim) if other != axis)
        means = sizes.mean(others, dtype=np.float64, keepdims=True)
        # A channel that ReLU has all but switched off has the scale of the others.
        known = np.sort(means[np.count_nonzero(sizes, others, keepdims=True) >= MIN_SLICE])
        jumps = known[1:] / known[:-1]
        if jumps.max(initial=0) > max(widest, SCALE_GAP):
            starts, widest = known[1:][jumps > SCALE_GAP], jumps.max()
            best = np.broadcast_to(np.searchsorted(starts, means, "right"), sizes.shape).ravel()
    return best


def _sizes(values: Array) -> Array:
    return np.abs(values[np.abs(values) < MASKED])
