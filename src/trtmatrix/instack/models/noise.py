"""Rewrites an ONNX model so that each run of it rounds differently, as another engine would.

The operands of its nodes are multiplied by random factors that are as far from 1 as rounding can take them.
Drawing a number for each value would take longer than the model does, so a run is given one table of them.
Each operand takes its own stretch of the table, and repeats it.
"""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import onnx
import onnx.inliner
from onnx import TensorProto, helper, numpy_helper

from trtmatrix.instack.models import graph as walk
from trtmatrix.instack.models import recurrence
from trtmatrix.instack.models.number_types import BF16, FP16, Precision
from trtmatrix.runtime.types import Array

TABLE = "trtmatrix/table"
"""The input that takes a `table`. The noise is the size of rounding, times any factor that this is given."""

SCALE = "trtmatrix/scale"
"""The input that multiplies the operands of every product."""

NARROW_TYPES: dict[int, Precision] = {TensorProto.FLOAT16: FP16, TensorProto.BFLOAT16: BF16}

_TABLE_SIZE = 2**16
_STRETCH = 8191  # A prime, so that its repeats do not line up with an axis.

# A tensor core rounds its sum after every 16 terms. The sum is then smaller than its result, so about six
# of those roundings do as much as one of the result.
_TERMS_PER_ROUNDING = 96
# On the way to its new state, a recurrent step rounds a gate, the product with that gate, and a sum.
_ROUNDINGS_PER_STEP = 3

# The operators that tensor cores compute, and which of their operands are multiplied.
_PRODUCTS = {
    **dict.fromkeys(["MatMul", "Gemm", "Conv", "ConvTranspose", "DeformConv"], (0, 1)),
    **dict.fromkeys(["Einsum", "Attention"], (0, 1, 2)),
    **dict.fromkeys(recurrence.OPERATORS, (0, 1, 2, 5)),
}
# These only move or select values, so they round nothing.
MOVERS = {
    "Concat", "DepthToSpace", "Dropout", "Expand", "Flatten", "Gather", "GatherElements", "GatherND",
    "Identity", "MaxPool", "Neg", "Pad", "Relu", "Reshape", "Slice", "SpaceToDepth",
    "Split", "Squeeze", "Tile", "Transpose", "Unsqueeze", "Where",
}  # fmt: skip
_EXACT = {*MOVERS, "If", "Loop", "Scan"}
# The constant operands of these are data. Those of other operators are settings, such as a Resize's scales.
_ARITHMETIC = {
    "Add", "Sub", "Mul", "Div", "Sum", "PRelu", "BatchNormalization", "InstanceNormalization",
    "LayerNormalization", *_PRODUCTS,
}  # fmt: skip
# These give a whole number other than 0 only by chance, if that is true of an operand.
_KEEP_FRACTIONS = {
    "Mul", "Div", "BatchNormalization", "InstanceNormalization", "LayerNormalization", "AveragePool",
    "GlobalAveragePool", "ReduceMean", "Flatten", "MaxPool", "Relu", "Reshape", "Slice", "Split", "Squeeze",
    "Transpose", "Unsqueeze",
}  # fmt: skip
# These choose among floating-point values, though what they give is such a value too.
_STEPS = {"Ceil", "Floor", "Hardmax", "Mod", "Round", "Sign"}
# Where the values that a loop carries begin, among its body's inputs and among its body's outputs.
_FIRST_CARRIED = {"Loop": (2, 1), "Scan": (0, 0)}
# From this position on, an operator's operands decide the shape of its output.
_FIRST_SHAPE_OPERAND = {
    **dict.fromkeys(["ConstantOfShape", "Range"], 0),
    **dict.fromkeys(["Expand", "Pad", "Reshape", "Resize", "Slice", "Split", "Tile", "TopK", "Upsample"], 1),
}


@dataclass(frozen=True)
class NoisyModel:
    model: onnx.ModelProto
    """It has two more inputs, TABLE and SCALE."""
    bits: dict[str, int]
    """The significant bits of each floating-point tensor."""
    chosen: set[str]
    """The tensors that depend on a choice among floating-point values, such as a TopK's or a threshold's."""


def table(seed: int) -> Array:
    """Return one run's noise, from -1 to 1. Every operand would share its mean, so that is taken out."""
    values = np.random.RandomState(seed).uniform(-1, 1, _TABLE_SIZE)
    return np.asarray(values - values.mean(), np.float32)


def widened(model: onnx.ModelProto) -> onnx.ModelProto:
    """Return a copy that computes in FP32 what the model has in FP16 or BF16. Tensors keep their names."""
    wide = onnx.ModelProto()
    wide.CopyFrom(_inlined(model))
    wide.ir_version = max(wide.ir_version, 4)  # Before 4, each weight had to be an input too.
    _widen(wide.graph)
    return wide


def noisy(model: onnx.ModelProto, precision: Precision) -> NoisyModel:
    """Return the widened model, with noise in it."""
    model = recurrence.stepwise(_inlined(model))
    bits = {}
    shapes = {}
    for name, kind in walk.tensor_types(model).items():
        shapes[name] = [size.dim_value for size in kind.shape.dim]
        if kind.elem_type == TensorProto.FLOAT:
            bits[name] = precision.bits
        elif kind.elem_type in NARROW_TYPES:
            bits[name] = min(precision.bits, NARROW_TYPES[kind.elem_type].bits)

    result = widened(model)
    graph = result.graph
    weights = {weight.name for weight in graph.initializer}
    inputs = {value.name for value in graph.input} - weights
    writer = _NoiseWriter(result, precision, bits, shapes)
    writer.rewrite(_Scope(graph, TABLE), inputs)
    graph.input.append(helper.make_tensor_value_info(TABLE, TensorProto.FLOAT, [_TABLE_SIZE]))
    graph.input.append(helper.make_tensor_value_info(SCALE, TensorProto.FLOAT, []))
    return NoisyModel(result, bits, writer.chosen)


@dataclass
class _Scope:
    """A graph that is being rewritten."""

    graph: onnx.GraphProto
    table: str
    outer: _Scope | None = None
    nodes: list[onnx.NodeProto] = field(default_factory=list)
    copies: dict[tuple[str, int, bool], str] = field(default_factory=dict)
    """The noisy copy of each tensor, by its bits and by whether a product takes it."""

    def __post_init__(self) -> None:
        self._names = {value.name for value in (*self.graph.input, *self.graph.initializer)}
        for node in self.graph.node:
            self._names.update(node.output)

    def home_of(self, name: str) -> _Scope:
        """What a loop takes from outside is rounded once, there, and not anew in each iteration."""
        if self.outer and name not in self._names:
            return self.outer.home_of(name)
        return self


class _NoiseWriter:
    """Adds the nodes that make the noise, to a model of opset 7 or later."""

    def __init__(
        self,
        model: onnx.ModelProto,
        precision: Precision,
        bits: Mapping[str, int],
        shapes: Mapping[str, list[int]],
    ) -> None:
        self._precision = precision
        self._bits = bits
        self._shapes = shapes
        self._shape_sources = shape_sources(model.graph)
        self._weights = model.graph.initializer
        self._stored = walk.stored(model.graph)
        # That is its name in ONNX Runtime until then.
        self._slice_operator = "Slice" if walk.opset(model) >= 10 else "DynamicSlice"
        self._numbers = itertools.count()
        self._random = random.Random(0)
        self._constants: dict[tuple[str, float], str] = {}
        self._after_product: set[str] = set()
        self._fractional: set[str] = set()
        self.chosen: set[str] = set()

    def rewrite(self, scope: _Scope, varying: set[str]) -> None:
        """`varying` has the tensors that depend on the values of the model's inputs."""
        nodes = scope.nodes
        table = scope.table
        for node in scope.graph.node:
            operands = set(walk.reads(node))
            if node.op_type in walk.SHAPE_READERS or not operands & varying:
                nodes.append(node)  # The builder folds it, in FP32.
                continue
            varying.update(node.output)
            self._classify(node, operands, varying)

            roundings = _roundings(node, self._shapes)
            for position, name in enumerate(node.input):
                bits = self._operand_bits(node, position, varying)
                if bits is not None:
                    in_product = position in _PRODUCTS.get(node.op_type, ())
                    node.input[position] = self._copy(scope.home_of(name), name, bits, in_product=in_product)
            for body in walk.bodies(node):
                inner = self._carry(node, body, table) if node.op_type in _FIRST_CARRIED else table
                inputs = {value.name for value in body.input} - {inner}
                self.rewrite(_Scope(body, inner, scope), varying | inputs)
            nodes.append(node)
            if node.op_type == "Sigmoid" and node.output[0] in self._bits:
                self._blur_sigmoid(nodes, table, node)
            elif roundings > 1:
                self._blur_results(nodes, table, node, roundings)
        walk.replace_nodes(scope.graph, nodes)

    def _copy(self, scope: _Scope, name: str, bits: int, *, in_product: bool) -> str:
        key = name, bits, in_product
        if key not in scope.copies:
            scope.copies[key] = self._rounded(scope.nodes, scope.table, name, bits, in_product=in_product)
        return scope.copies[key]

    def _classify(self, node: onnx.NodeProto, operands: set[str], varying: set[str]) -> None:
        """Record what the node's outputs follow from."""
        if node.op_type in _PRODUCTS or operands & self._after_product:
            self._after_product.update(node.output)

        is_step = node.op_type in _STEPS and node.output[0] in self._bits
        if is_step or operands & self.chosen:
            self.chosen.update(node.output)
        elif any(name in self._bits for name in operands & varying):
            self.chosen.update(name for name in node.output if name not in self._bits)

        if node.op_type in ("Add", "Sub"):  # Adding a mask leaves a whole number.
            is_fractional = operands - self._stored <= self._fractional
        else:
            is_fractional = node.op_type in _KEEP_FRACTIONS and bool(operands & self._fractional)
        if is_fractional or node.op_type in _PRODUCTS:
            self._fractional.update(node.output)

    def _operand_bits(self, node: onnx.NodeProto, position: int, varying: set[str]) -> int | None:
        """Return the significant bits that this operand is rounded to, or None if it is left alone."""
        name = node.input[position]
        if name not in self._bits or name in self._shape_sources or node.op_type in _EXACT:
            return None
        if name not in varying and node.op_type not in _ARITHMETIC:
            return None
        if position in _PRODUCTS.get(node.op_type, ()):
            return min(self._bits[name], self._precision.product_bits)
        if self._bits[name] > self._precision.product_bits and node.output[0] in self._after_product:
            return None  # The product's noise is far larger, so more would only cost time.
        return self._bits[name]

    def _rounded(
        self, nodes: list[onnx.NodeProto], table: str, name: str, bits: int, *, in_product: bool
    ) -> str:
        """Outside a product, whole numbers get no noise. They are masks, counts and indices."""
        one = self._float(1)
        if in_product or name in self._fractional:
            factor = self._noise(nodes, table, name, bits, around=SCALE if in_product else one)
            return self._add(nodes, "Mul", name, factor)
        floor = self._add(nodes, "Floor", name)
        has_fraction = self._add(nodes, "Greater", name, floor)
        weight = self._add(nodes, "Cast", has_fraction, to=TensorProto.FLOAT)
        error = self._add(nodes, "Mul", self._noise(nodes, table, name, bits), weight)
        factor = self._add(nodes, "Add", error, one)
        return self._add(nodes, "Mul", name, factor)

    def _blur_sigmoid(self, nodes: list[onnx.NodeProto], table: str, node: onnx.NodeProto) -> None:
        """A kernel may compute it as (tanh(x / 2) + 1) / 2, whose error near 0 is as large as near 1."""
        result = node.output[0]
        node.output[0] = self._new_name()
        error = self._noise(nodes, table, node.output[0], self._bits[result] + 1)
        blurred = self._add(nodes, "Add", node.output[0], error)
        nodes.append(helper.make_node("Abs", [blurred], [result]))

    def _blur_results(
        self, nodes: list[onnx.NodeProto], table: str, node: onnx.NodeProto, roundings: float
    ) -> None:
        """An FP16 kernel may keep what it has summed so far in FP16 too, and so round it again and again."""
        lost_bits = math.log2(roundings) / 2  # Errors add up as a square root.
        for position, result in enumerate(node.output):
            if self._bits.get(result) == FP16.bits:
                exact = self._new_name()
                node.output[position] = exact
                factor = self._noise(nodes, table, exact, FP16.bits - lost_bits, around=self._float(1))
                nodes.append(helper.make_node("Mul", [exact, factor], [result]))

    def _noise(
        self, nodes: list[onnx.NodeProto], table: str, like: str, bits: float, around: str | None = None
    ) -> str:
        """Return a tensor of the shape of `like`, whose values are within 2**-bits of `around`, or of 0."""
        start = self._random.randrange(_TABLE_SIZE - _STRETCH)
        stretch = self._slice(nodes, table, self._index(start), self._index(start + _STRETCH))
        stretch = self._add(nodes, "Mul", stretch, self._float(2.0**-bits))
        if around:
            stretch = self._add(nodes, "Add", stretch, around)
        shape, size = self._shape_and_size(nodes, like)
        whole_repeats = self._add(nodes, "Div", size, self._index(_STRETCH))
        repeats = self._add(nodes, "Add", whole_repeats, self._index(1))
        flat = self._slice(nodes, self._add(nodes, "Tile", stretch, repeats), self._index(0), size)
        return self._add(nodes, "Reshape", flat, shape)

    def _shape_and_size(self, nodes: list[onnx.NodeProto], name: str) -> tuple[str, str]:
        """An empty axis counts as 1, which broadcasts to it. To Reshape, 0 would mean something else."""
        shape = self._add(nodes, "Shape", name)
        is_empty = self._add(nodes, "Equal", shape, self._index(0))
        shape = self._add(nodes, "Add", shape, self._add(nodes, "Cast", is_empty, to=TensorProto.INT64))
        factors = self._add(nodes, "Concat", shape, self._index(1), axis=0)  # A scalar has no axes.
        return shape, self._add(nodes, "ReduceProd", factors)

    def _carry(self, loop: onnx.NodeProto, body: onnx.GraphProto, table: str) -> str:
        """Pass the table through a loop, turned by one place each time. Return its name in the body."""
        inner = self._new_name()
        nodes: list[onnx.NodeProto] = []
        first = self._slice(nodes, inner, self._index(0), self._index(1))
        rest = self._slice(nodes, inner, self._index(1), self._index(_TABLE_SIZE))
        turned = self._add(nodes, "Concat", rest, first, axis=0)
        body.node.extend(nodes)
        among_inputs, among_outputs = _FIRST_CARRIED[loop.op_type]
        shape = [_TABLE_SIZE]
        body.input.insert(among_inputs, helper.make_tensor_value_info(inner, TensorProto.FLOAT, shape))
        body.output.insert(among_outputs, helper.make_tensor_value_info(turned, TensorProto.FLOAT, shape))
        loop.input.insert(among_inputs, table)
        loop.output.insert(0, self._new_name())
        return inner

    def _slice(self, nodes: list[onnx.NodeProto], vector: str, start: str, end: str) -> str:
        return self._add(nodes, self._slice_operator, vector, start, end)

    def _float(self, value: float) -> str:
        return self._constant(np.array(value, np.float32))

    def _index(self, value: int) -> str:
        return self._constant(np.array([value], np.int64))

    def _constant(self, value: Array) -> str:
        key = value.dtype.kind, value.item()
        if key not in self._constants:
            self._constants[key] = self._new_name()
            self._weights.append(numpy_helper.from_array(value, self._constants[key]))
        return self._constants[key]

    def _add(self, nodes: list[onnx.NodeProto], operator: str, *inputs: str, **attributes: int) -> str:
        node = onnx.NodeProto(op_type=operator, input=inputs, output=[self._new_name()])
        node.attribute.extend(helper.make_attribute(name, value) for name, value in attributes.items())
        nodes.append(node)
        return str(node.output[0])

    def _new_name(self) -> str:
        return f"trtmatrix/{next(self._numbers)}"


def _roundings(node: onnx.NodeProto, shapes: Mapping[str, list[int]]) -> float:
    """Return how many roundings of its results a node's own steps come to, at most."""
    if node.op_type in recurrence.OPERATORS:
        return _ROUNDINGS_PER_STEP
    return _terms(node, shapes) / _TERMS_PER_ROUNDING


def _terms(node: onnx.NodeProto, shapes: Mapping[str, list[int]]) -> int:
    """Return how many products are summed for each value of the node's output, or 0 if that is not known."""
    weights = shapes.get(node.input[1], []) if len(node.input) > 1 else []
    if len(weights) < 2:
        return 0
    if node.op_type == "Conv":
        return math.prod(weights[1:])
    if node.op_type == "ConvTranspose":
        return weights[0] * math.prod(weights[2:])
    is_transposed = any(attribute.name == "transB" and attribute.i for attribute in node.attribute)
    if node.op_type in ("MatMul", "Gemm"):
        return weights[-1] if is_transposed else weights[-2]
    return 0


def shape_sources(graph: onnx.GraphProto) -> set[str]:
    """Return the tensors that a shape is computed from, going back as far as a product."""
    found: set[str] = set()
    for node in reversed(graph.node):
        for body in walk.bodies(node):
            found |= shape_sources(body)
        if node.op_type in _FIRST_SHAPE_OPERAND:
            found.update(node.input[_FIRST_SHAPE_OPERAND[node.op_type] :])
        if found.intersection(node.output) and node.op_type not in (*walk.SHAPE_READERS, *_PRODUCTS):
            found.update(node.input)
    return found


def _inlined(model: onnx.ModelProto) -> onnx.ModelProto:
    return onnx.inliner.inline_local_functions(model) if model.functions else model


def _widen(graph: onnx.GraphProto) -> None:
    """Weights stay as they are, behind a Cast, since they may be in a file of their own."""
    nodes = []
    narrow_weights = set()
    for weight in graph.initializer:
        if weight.data_type in NARROW_TYPES:
            narrow_weights.add(weight.name)
            nodes.append(_cast_to_float(weight.name))
            weight.name = nodes[-1].input[0]
    for value in list(graph.input):
        if value.name in narrow_weights:
            graph.input.remove(value)

    for node in graph.node:
        nodes.append(node)
        for body in walk.bodies(node):
            _widen(body)
        for attribute in node.attribute:
            if attribute.name in ("to", "dtype", "output_dtype") and attribute.i in NARROW_TYPES:
                attribute.i = TensorProto.FLOAT
            elif attribute.name == "value" and attribute.t.data_type in NARROW_TYPES:
                nodes.append(_cast_to_float(node.output[0]))
                node.output[0] = nodes[-1].input[0]
    walk.replace_nodes(graph, nodes)

    for value in (*graph.input, *graph.value_info, *graph.output):
        if value.type.tensor_type.elem_type in NARROW_TYPES:
            value.type.tensor_type.elem_type = TensorProto.FLOAT


def _cast_to_float(name: str) -> onnx.NodeProto:
    return helper.make_node("Cast", [f"trtmatrix/narrow/{name}"], [name], to=TensorProto.FLOAT)
