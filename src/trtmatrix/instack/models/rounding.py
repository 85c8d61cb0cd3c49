"""Runs a model on ONNX Runtime's CPU provider: as it is, and with noise in place of rounding."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import numpy_helper

from trtmatrix.instack.models import graph as walk
from trtmatrix.instack.models import noise, spread
from trtmatrix.instack.models.number_types import FP32, Precision
from trtmatrix.instack.models.spread import NotMeasured, RoundingSpread
from trtmatrix.runtime.types import Array

SOURCE = f"ONNX Runtime {onnxruntime.__version__}"
_PLAIN_RUNS = 8
_STRONG_PAIRS = 4
_CORES = os.cpu_count() or 1
_THREADS = max(min(_CORES, 4), _CORES // 2)
"""The other cores are left to the builder, and to TensorRT-RTX as it compiles kernels."""
_RUNS_AT_ONCE = min(4, (_CORES + 1) // 2)
"""ONNX Runtime spreads little but the products over the cores. Each run takes memory of its own."""
_TRUNCATED = 1 - 0.72 * 2**-11
"""What is left of an operand, on average, if a kernel cuts it off at TF32's bits and does not round it."""


@dataclass(frozen=True)
class DetachedWeights:
    """Where a model's external weights are."""

    folder: Path | None = None
    arrays: Mapping[str, Array] = field(default_factory=dict)
    """Those that `graph.structure` left out."""

    def held_for(self, model: onnx.ModelProto) -> dict[str, Array]:
        """Return the arrays that this model uses, by its names for them. ONNX Runtime refuses any other."""
        used = {value.name for value in (*model.graph.input, *model.graph.output)}
        for node in model.graph.node:
            used.update(walk.reads(node))
        places = {one.name: walk.location(one) for one in model.graph.initializer if one.name in used}
        return {name: self.arrays[place] for name, place in places.items() if place in self.arrays}

    def put_into(self, model: onnx.ModelProto) -> onnx.ModelProto:
        """Return a copy of the model with these arrays in it."""
        whole = onnx.ModelProto()
        whole.CopyFrom(model)
        for weight in whole.graph.initializer:
            array = self.arrays.get(walk.location(weight))
            if array is not None:
                weight.CopyFrom(numpy_helper.from_array(array, weight.name))
        return whole


class CpuSession:
    def __init__(
        self, model: onnx.ModelProto, weights: DetachedWeights | None = None, *, optimize: bool = True
    ) -> None:
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        options.intra_op_num_threads = _THREADS
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # A builder may be at work.
        if weights and weights.folder:
            setting = "session.model_external_initializers_file_folder_path"
            options.add_session_config_entry(setting, str(weights.folder))
        held = weights.held_for(model) if weights else {}
        self._held = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in held.values()]
        if held:
            options.add_external_initializers(list(held), self._held)
        if not optimize:
            options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        with _not_measured_on_error():
            providers = ["CPUExecutionProvider"]
            self._session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers)
        self._names = [output.name for output in model.graph.output]

    def run(self, feed: Mapping[str, Array]) -> dict[str, Array]:
        """Return the outputs that are tensors. FP16 inputs are widened, as `noise.widened` needs."""
        wide = {}
        for name, array in feed.items():
            wide[name] = array.astype(np.float32) if array.dtype.name.endswith("float16") else array
        with _not_measured_on_error():
            outputs = self._session.run(self._names, wide)
        return {name: array for name, array in zip(self._names, outputs) if isinstance(array, np.ndarray)}


class Rounding:
    """Measures what computing in `precision` does to a model's outputs. Its methods raise NotMeasured."""

    def __init__(
        self, model: onnx.ModelProto, precision: Precision, weights: DetachedWeights | None = None
    ) -> None:
        self._model = model
        self._precision = precision
        self._weights = weights

    def reference(self, feed: Mapping[str, Array]) -> dict[str, Array]:
        """Return the outputs as FP32 computes them."""
        return self._session.run(feed)

    def measure(self, feed: Mapping[str, Array]) -> dict[str, RoundingSpread]:
        """Return the spread of each output. The same input always gives the same spreads."""
        values = self.reference(feed)
        session = self._noisy_session

        def run(seed: int, strength: int, scale: float = 1) -> dict[str, Array]:
            settings = {noise.TABLE: noise.table(seed) * strength, noise.SCALE: np.array(scale, np.float32)}
            return session.run({**feed, **settings})

        def run_if_able(seed: int, strength: int) -> dict[str, Array]:
            """Strong noise may break a model, as by taking an index out of range."""
            try:
                return {**values, **run(seed, strength)}
            except NotMeasured:
                return values

        with ThreadPoolExecutor(_RUNS_AT_ONCE) as pool:
            plain = [pool.submit(run, seed, 1) for seed in range(_PLAIN_RUNS)]
            seeds = range(_PLAIN_RUNS, _PLAIN_RUNS + _STRONG_PAIRS)
            strong = [pool.submit(run_if_able, seed, spread.LIMIT) for seed in seeds]
            mirrored = [pool.submit(run_if_able, seed, -spread.LIMIT) for seed in seeds]
            truncated = values if self._precision == FP32 else pool.submit(run, 0, 0, _TRUNCATED).result()

        found = {}
        for name, right in values.items():
            pairs = [(one.result()[name], other.result()[name]) for one, other in zip(strong, mirrored)]
            runs = spread.NoisyRuns([one.result()[name] for one in plain], pairs, truncated[name])
            bits = self._noisy.bits.get(name, self._precision.bits)
            found[name] = spread.measured(right, runs, bits, is_chosen=name in self._noisy.chosen)
        return found

    @cached_property
    def _session(self) -> CpuSession:
        return CpuSession(noise.widened(self._model), self._weights)

    @cached_property
    def _noisy_session(self) -> CpuSession:
        return CpuSession(self._noisy.model, self._weights, optimize=False)

    @cached_property
    def _noisy(self) -> noise.NoisyModel:
        with _not_measured_on_error():
            return noise.noisy(self._model, self._precision)


def detached(model: onnx.ModelProto, folder: Path | None = None) -> tuple[onnx.ModelProto, DetachedWeights]:
    """Return the model's structure and its weights. Rewriting the structure does not copy those."""
    return walk.structure(model), DetachedWeights(folder, walk.large_weights(model))


@contextlib.contextmanager
def _not_measured_on_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The errors of ONNX and ONNX Runtime have no base class of their own.
        raise NotMeasured(str(error)) from None
