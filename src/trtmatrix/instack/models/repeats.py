"""Runs one sample again and again. An engine with a race in it is often right the first time.

Two things hide a race. Kernels do not overlap while the GPU waits for the CPU to launch each. And a kernel
that reads a buffer too early finds the right values there, if the run before had the same input.
"""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Sequence

import numpy as np

from trtmatrix.instack.models import spread
from trtmatrix.instack.models.data import Sample
from trtmatrix.instack.models.tensors import Tensor
from trtmatrix.runtime.inference import Inference, InferenceError
from trtmatrix.runtime.types import Array

COUNT = 10
SECONDS = 1
"""A slow engine gets fewer repeats, but always one."""
_COPY_BYTES = 4 * 2**20
_COPIES = 32
"""They take 2 ms or more over PCIe, which is time to launch some hundreds of kernels."""


class _Backlog:
    """Copies that keep the stream busy while an engine's kernels are queued behind them."""

    def __init__(self, inference: Inference) -> None:
        self._gpu = inference.gpu
        self._stream = inference.stream
        self._host = self._gpu.pinned(np.empty(_COPY_BYTES, np.uint8))
        self._device = self._gpu.allocate(_COPY_BYTES)

    def queue(self) -> None:
        for _ in range(_COPIES):
            self._gpu.copy(self._device, self._host.ctypes.data, _COPY_BYTES, self._stream)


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


def least_alike(inference: Inference, feed: Sample, other: Sample, first: Sample) -> Sample:
    """Return each output as it was when furthest from that of the `first` run, or none if none changed."""
    backlog = _Backlog(inference)
    deadline = time.monotonic() + SECONDS
    furthest = dict(first)
    largest = dict.fromkeys(first, 0.0)
    for _ in range(COUNT):
        with contextlib.suppress(InferenceError):  # The model need not take an input that we made up.
            inference.infer(other)
        inference.write(feed)
        backlog.queue()
        inference.enqueue()
        for name, values in inference.read().items():
            distance = _distance(values, first[name])
            if distance > largest[name]:
                furthest[name] = values.copy()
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
