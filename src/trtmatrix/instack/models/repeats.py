"""Runs one sample again and again. An engine with a race in it is often right the first time."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

import numpy as np

from trtmatrix.instack.models import spread
from trtmatrix.instack.models.data import Sample

COUNT = 10
SECONDS = 1
"""A slow engine gets fewer repeats, but always one."""


def least_alike(run: Callable[[], Sample], first: Sample) -> Sample | None:
    """Return the outputs that are furthest from those of the first run, or None if none differ."""
    deadline = time.monotonic() + SECONDS
    furthest = None
    largest = 0.0
    for _ in range(COUNT):
        outputs = run()
        distance = _distance(outputs, first)
        if distance > largest:
            furthest = outputs
            largest = distance
        if time.monotonic() > deadline:
            break
    return furthest


def _distance(outputs: Sample, first: Sample) -> float:
    """Return the largest difference in any value."""
    largest = 0.0
    for name, values in outputs.items():
        if values.shape != first[name].shape:
            return math.inf
        if not np.array_equal(values, first[name]):
            largest = max(largest, spread.errors_of(values, first[name]).max())
    return largest
