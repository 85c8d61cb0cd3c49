"""A model with one sample of inputs, and the right value of each tensor inside it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from trtmatrix.instack.models import noise
from trtmatrix.instack.models.graph import SHAPE_READERS, Graph, element_types
from trtmatrix.instack.models.rounding import CpuSession, DetachedWeights, detached
from trtmatrix.instack.models.spread import NotMeasured
from trtmatrix.runtime.types import Array

_MAX_RANK = 8


class ModelCase:
    """Nodes are named by their index in the model's main graph.

    The large weights are held apart from it and from its parts, since a search cuts and copies it often.
    """

    def __init__(
        self,
        model: onnx.ModelProto,
        feed: Mapping[str, Array],
        *,
        static: bool = True,
        values: Mapping[str, Array] | None = None,
        weights: DetachedWeights | None = None,
    ) -> None:
        """Take the right values from ONNX Runtime, unless `values` has them.

        If `static` is set, the inputs get the shapes that they have in `feed`. `weights` is for a model that
        comes from another case.
        """
        if weights is None:
            model, weights = detached(model)
        self.weights = weights
        self.graph = Graph(model)
        self.feed = dict(feed)
        self.static = static
        self.nodes = list(range(len(self.graph.nodes)))
        self.writers: dict[str, int] = {}
        for index in self.nodes:
            self.writers.update(dict.fromkeys(self.graph.writes(index), index))
        self.values: dict[str, Array] = {}
        """ONNX Runtime computes in FP32, so a value may be too large for its tensor's own type."""
        self.reference_error = ""
        """Why ONNX Runtime cannot run it, if so. Then only the inputs and the Constant nodes have values."""
        self._element_types = element_types(model)
        self._follow_values = self._reached_from_inputs(through_shapes=False)
        self._varying = self._reached_from_inputs(through_shapes=not static)

        self._add_values(self._constants())
        self._add_values(self.feed)
        self._add_values(self._from_onnx_runtime() if values is None else values)

    def tensors(self) -> list[str]:
        """Return the outputs and the tensors that an engine computes, in order. Shapes are left out."""
        found = []
        for name in self.writers:
            if name not in self.values:
                continue
            is_data = name in self._varying and not _could_be_shape(self.values[name])
            if is_data or name in self._follow_values or name in self.graph.outputs:
                found.append(name)
        return found

    def size(self) -> int:
        """Return the bytes of its large weights and of all its tensors."""
        return sum(array.nbytes for array in (*self.weights.arrays.values(), *self.values.values()))

    def upstream(self, wanted: Iterable[str], given: Collection[str] = ()) -> list[int]:
        """Return the nodes that it takes to compute these tensors, if those in `given` are known."""
        needed = set(wanted).difference(given)
        found = []
        for index in reversed(self.nodes):
            if needed.intersection(self.graph.nodes[index].output):
                found.append(index)
                needed.update(name for name in self.graph.reads[index] if name not in given)
        return found[::-1]

    def downstream(self, first: int, kept: Sequence[int]) -> set[str]:
        """Return the tensors that a node writes, and those that it reaches through the nodes in `kept`."""
        reached = set(self.graph.writes(first))
        for index in kept:
            if reached.intersection(self.graph.reads[index]):
                reached.update(self.graph.writes(index))
        return reached

    def part(self, kept: Sequence[int], marked: Collection[str] = ()) -> onnx.ModelProto | None:
        """Return a model of these nodes, or None if it would have an input of unknown type or no output."""
        needs = self.graph.needs(kept)
        constants = {name: self.in_own_type(name) for name in needs if self._is_constant(name)}
        if not all(name in constants or name in self.graph.types for name in needs):
            return None
        model = self.graph.part(kept, constants, marked)
        return model if model.graph.output else None

    def feed_for(self, model: onnx.ModelProto) -> dict[str, Array]:
        """Return the right values for the inputs of a part."""
        names = [value.name for value in model.graph.input]
        return {name: self.in_own_type(name) for name in names if name in self.values}

    def finish(self, given: Mapping[str, Array]) -> dict[str, Array]:
        """Return the outputs that ONNX Runtime computes when these tensors have these values.

        Raises NotMeasured if the rest of the model cannot take them.
        """
        outputs = {name: given[name] for name in self.graph.outputs if name in given}
        kept = self.upstream(self.graph.outputs, given)
        if not kept:
            return outputs
        model = noise.widened(self.graph.part(kept))
        for value in (*model.graph.input, *model.graph.output):
            _forget_shape(value)  # Rounding can change the shape of a NonZero's output, and do no harm.
        feed = self.feed_for(model)
        for name in feed.keys() & given.keys():
            feed[name] = given[name].astype(feed[name].dtype)  # TensorRT 8 narrows int64.
        return {**CpuSession(model, self.weights, optimize=False).run(feed), **outputs}

    @cached_property
    def with_fixed_shapes(self) -> ModelCase:
        return ModelCase(self.graph.model, self.feed, values=self.values, weights=self.weights)

    def variant(self, model: onnx.ModelProto, feed: Mapping[str, Array]) -> ModelCase | None:
        """Return the case of an edited part of this model, or None if the edit has made it invalid."""
        copy = onnx.ModelProto()
        copy.CopyFrom(model)
        for value in copy.graph.input:
            if self.static and value.name in feed:
                value.type.CopyFrom(self._type_of(value.name, feed[value.name]))
        for value in copy.graph.output:
            _forget_shape(value)
        try:
            onnx.shape_inference.infer_shapes(copy, strict_mode=True)
        except onnx.shape_inference.InferenceError:
            return None
        case = ModelCase(copy, feed, static=self.static, weights=self.weights)
        if case.reference_error and not self.reference_error:
            return None
        return case

    def is_half(self, name: str) -> bool:
        return self._element_types.get(name) == TensorProto.FLOAT16

    def in_own_type(self, name: str) -> Array:
        """Return a tensor's right value as an engine would hold it, which in FP16 may be infinite."""
        if not self.is_half(name):
            return self.values[name]
        with np.errstate(over="ignore"):
            return self.values[name].astype(np.float16)

    def _reached_from_inputs(self, *, through_shapes: bool) -> set[str]:
        reached = set(self.graph.inputs)
        for node, reads in zip(self.graph.nodes, self.graph.reads):
            if reached.intersection(reads) and (through_shapes or node.op_type not in SHAPE_READERS):
                reached.update(node.output)
        return reached

    def _constants(self) -> dict[str, Array]:
        return {
            node.output[0]: numpy_helper.to_array(node.attribute[0].t)
            for node in self.graph.nodes
            if node.op_type == "Constant" and node.attribute[0].name == "value"
        }

    def _from_onnx_runtime(self) -> dict[str, Array]:
        model = self.graph.part(self.nodes, marked=self.writers)
        try:
            return CpuSession(noise.widened(model), self.weights, optimize=False).run(self.feed_for(model))
        except NotMeasured as error:
            self.reference_error = str(error)
            return {}

    def _add_values(self, values: Mapping[str, Array]) -> None:
        """Record the values, and with them the types that a part's inputs and outputs get."""
        for name, value in values.items():
            if self._element_types.get(name) == TensorProto.BFLOAT16:
                continue  # NumPy has no such type, so the model is not cut there.
            self.values[name] = value
            if self.static or name in self.writers:
                self.graph.types[name] = self._type_of(name, value)

    def _is_constant(self, name: str) -> bool:
        """Return whether a part gets this tensor as a constant. As an input, a shape would need a profile."""
        if name not in self.values or name in self.graph.inputs:
            return False
        value = self.values[name]
        return name not in self._varying or (value.dtype.kind == "i" and _could_be_shape(value))

    def _type_of(self, name: str, value: Array) -> onnx.TypeProto:
        element_type = self._element_types.get(name) or helper.np_dtype_to_tensor_dtype(value.dtype)
        return helper.make_tensor_type_proto(element_type, value.shape)


def _could_be_shape(value: Array) -> bool:
    return value.ndim <= 1 and value.size <= _MAX_RANK


def _forget_shape(value: onnx.ValueInfoProto) -> None:
    if value.type.HasField("tensor_type"):
        value.type.tensor_type.ClearField("shape")
