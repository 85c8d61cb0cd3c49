"""Runs one sample again and again. An engine with a race in it is often right the first time."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Callable, Sequence

import numpy as np

from trtmatrix.instack.models import spread
from trtmatrix.instack.models.data import Sample
from trtmatrix.instack.models.tensors import Tensor
from trtmatrix.runtime.inference import InferenceError
from trtmatrix.runtime.types import Array

COUNT = 10
SECONDS = 1
"""A slow engine gets fewer repeats, but always one."""


def other_input(feeds: Sequence[Sample], inputs: Sequence[Tensor]) -> Sample:
    """Return the second sample, or else the first with its floats halved.

    Integers stay as they are, since other values may be no valid indices or sizes.
    """
    if len(feeds) > 1:
        return feeds[1]
    other = dict(feeds[0])
    for tensor in inputs:
        if other[tensor.name].dtype.kind == "f" and not tensor.is_shape_tensor:
            other[tensor.name] = other[tensor.name] / 2
    return other


def least_alike(run: Callable[[Sample], Sample], feed: Sample, other: Sample, first: Sample) -> Sample:
    """Return each output as it was when furthest from that of the `first` run, or none if none changed.

    `other` runs before each repeat. A kernel that reads a buffer too early would otherwise find the right
    values there, left by the run before.
    """
    deadline = time.monotonic() + SECONDS
    furthest = dict(first)
    largest = dict.fromkeys(first, 0.0)
    for _ in range(COUNT):
        with contextlib.suppress(InferenceError):  # The model need not take an input that we made up.
            run(other)
        for name, values in run(feed).items():
            distance = _distance(values, first[name])
            if distance > largest[name]:
                furthest[name] = values
                largest[name] = distance
        if time.monotonic() > deadline:
            break
    return furthest if any(largest.values()) else {}


def _distance(values: Array, first: Array) -> float:
    """Return the largest difference in any value."""
    if values.shape != first.shape:
        return math.inf
    if np.array_equal(values, first):
        return 0
    return float(spread.errors_of(values, first).max())
