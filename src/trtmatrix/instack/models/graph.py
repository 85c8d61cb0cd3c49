"""Walks an ONNX model's graphs, and cuts a model down to some of its nodes."""

from __future__ import annotations

import copy
import math
from collections.abc import Collection, Iterator, Mapping, Sequence

import onnx
from onnx import helper, numpy_helper

from trtmatrix.runtime.types import Array

SHAPE_READERS = ("Shape", "Size")
"""The operators that read a tensor's shape, and not its values."""
_LARGE = 1024
"""A weight with more values than this is no shape, and no setting of a node."""
_PLAIN_TYPES = (onnx.TensorProto.FLOAT, onnx.TensorProto.FLOAT16)
_HELD_APART = "trtmatrix/apart/"


class Graph:
    """Nodes are named by their index, and are in the order in which they can run."""

    def __init__(self, model: onnx.ModelProto) -> None:
        self.model = model
        self.nodes = list(model.graph.node)
        self.reads = [list(dict.fromkeys(reads(node))) for node in self.nodes]
        self.weights = {tensor.name: tensor for tensor in model.graph.initializer}
        self.inputs = [value.name for value in model.graph.input if value.name not in self.weights]
        self.outputs = [value.name for value in model.graph.output]
        self._used = set(self.outputs).union(*self.reads)
        typed = onnx.shape_inference.infer_shapes(structure(model), data_prop=True).graph
        self.types = {
            value.name: value.type
            for value in (*typed.value_info, *typed.output, *typed.input)
            if value.type.tensor_type.elem_type and value.type.tensor_type.HasField("shape")
        }
        """The types of the tensors whose type and rank are known."""

    def name(self, index: int) -> str:
        return node_name(self.nodes[index])

    def writes(self, index: int) -> list[str]:
        """Return a node's outputs, leaving out the optional ones that the model does not use."""
        return [name for name in self.nodes[index].output if name in self._used]

    def needs(self, kept: Collection[int]) -> list[str]:
        """Return the tensors that these nodes read, and that neither they nor the weights provide."""
        provided = set(self.weights)
        for index in kept:
            provided.update(self.nodes[index].output)
        return [name for name in self._read_by(kept) if name not in provided]

    def ancestors(self, index: int) -> set[int]:
        """Return the node, and all those whose outputs reach it."""
        found = {index}
        wanted = set(self.reads[index])
        for earlier in reversed(range(index)):
            if wanted.intersection(self.nodes[earlier].output):
                found.add(earlier)
                wanted.update(self.reads[earlier])
        return found

    def part(
        self, kept: Sequence[int], constants: Mapping[str, Array] = {}, marked: Collection[str] = ()
    ) -> onnx.ModelProto:
        """Return a model of these nodes. What else they need is an input, unless it is among `constants`.

        A tensor whose values they read becomes an output only if it is `marked`, since that prevents fusion.
        """
        inputs = []
        weights = [self.weights[name] for name in self._read_by(kept) if name in self.weights]
        for name in self.needs(kept):
            if name in constants:
                weights.append(numpy_helper.from_array(constants[name], name))
            else:
                inputs.append(helper.make_value_info(name, self.types[name]))

        passed_on = self._read_by([index for index in kept if self.nodes[index].op_type not in SHAPE_READERS])
        outputs = []
        for index in kept:
            for name in self.writes(index):
                if name not in passed_on or name in self.outputs or name in marked:
                    outputs.append(onnx.ValueInfoProto(name=name, type=self.types.get(name)))

        nodes = [self.nodes[index] for index in kept]
        return helper.make_model(
            helper.make_graph(nodes, self.model.graph.name or "model", inputs, outputs, weights),
            ir_version=max(self.model.ir_version, 4),  # Before 4, each weight had to be an input too.
            opset_imports=self.model.opset_import,
            functions=self.model.functions,
        )

    def without(self, removed: Collection[int]) -> list[int]:
        """Return the other nodes, leaving out those that would then need an input of unknown type."""
        kept = []
        known = {*self.types, *self.weights}
        for index, node in enumerate(self.nodes):
            if index not in removed and known.issuperset(self.reads[index]):
                kept.append(index)
                known.update(node.output)
        return kept

    def _read_by(self, indices: Collection[int]) -> Collection[str]:
        names: dict[str, None] = {}
        for index in indices:
            names.update(dict.fromkeys(self.reads[index]))
        return names.keys()


def node_name(node: onnx.NodeProto) -> str:
    """Return the node's name, or its first output's if it has none."""
    return str(node.name or next(iter(node.output), ""))


def bodies(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    """Yield the branches of an If, or the body of a Loop or a Scan."""
    for attribute in node.attribute:
        if attribute.HasField("g"):
            yield attribute.g
        yield from attribute.graphs


def graphs(graph: onnx.GraphProto) -> Iterator[onnx.GraphProto]:
    """Yield the graph, and then every graph inside it."""
    yield graph
    for node in graph.node:
        for body in bodies(node):
            yield from graphs(body)


def reads(node: onnx.NodeProto) -> Iterator[str]:
    """Yield the node's inputs, and what its bodies take from outside."""
    yield from filter(None, node.input)
    for body in bodies(node):
        own = {value.name for value in body.input} | {weight.name for weight in body.initializer}
        used: list[str] = []
        for inner in body.node:
            own.update(inner.output)
            used.extend(reads(inner))
        used.extend(value.name for value in body.output)
        yield from (name for name in used if name not in own)


def opset(model: onnx.ModelProto) -> int:
    """Return the version of the standard operators that the model uses."""
    return max((one.version for one in model.opset_import if one.domain in ("", "ai.onnx")), default=0)


def stored(graph: onnx.GraphProto) -> set[str]:
    """Return the names of the graph's weights and of its Constant nodes' outputs."""
    constants = {node.output[0] for node in graph.node if node.op_type == "Constant"}
    return constants | {weight.name for weight in graph.initializer}


def structure(model: onnx.ModelProto) -> onnx.ModelProto:
    """Return a copy without the values of the large weights, which is quick to copy and to serialize.

    Those are marked as external, with the location under which `large_weights` has them.
    """
    graph = model.graph
    weights = []
    for weight in graph.initializer:
        if _is_large(weight):
            weights.append(onnx.TensorProto(name=weight.name, data_type=weight.data_type, dims=weight.dims))
            weights[-1].data_location = onnx.TensorProto.EXTERNAL
            weights[-1].external_data.add(key="location", value=_HELD_APART + weight.name)
        else:
            weights.append(weight)
    light = helper.make_graph(graph.node, graph.name, graph.input, graph.output, weights)
    light.value_info.extend(graph.value_info)
    light.sparse_initializer.extend(graph.sparse_initializer)
    return onnx.ModelProto(
        graph=light, ir_version=model.ir_version, opset_import=model.opset_import, functions=model.functions
    )


def large_weights(model: onnx.ModelProto) -> dict[str, Array]:
    """Return the values that `structure` leaves out, by their location."""
    large = filter(_is_large, model.graph.initializer)
    return {_HELD_APART + weight.name: numpy_helper.to_array(weight) for weight in large}


def location(weight: onnx.TensorProto) -> str:
    """Return where an external weight is, and '' for any other."""
    return next((str(entry.value) for entry in weight.external_data if entry.key == "location"), "")


def _is_large(weight: onnx.TensorProto) -> bool:
    is_inside = weight.data_location != onnx.TensorProto.EXTERNAL
    return is_inside and weight.data_type in _PLAIN_TYPES and math.prod(weight.dims) > _LARGE


def tensor_types(model: onnx.ModelProto) -> dict[str, onnx.TypeProto.Tensor]:
    """Return what ONNX can infer of the type and shape of every tensor."""
    types = {}
    for graph in graphs(onnx.shape_inference.infer_shapes(structure(model)).graph):
        for value in (*graph.input, *graph.value_info, *graph.output):
            types[value.name] = copy.deepcopy(value.type.tensor_type)  # A view would keep the weights alive.
        for weight in graph.initializer:
            types[weight.name] = helper.make_tensor_type_proto(weight.data_type, weight.dims).tensor_type
    return types


def element_types(model: onnx.ModelProto) -> dict[str, int]:
    return {name: kind.elem_type for name, kind in tensor_types(model).items()}


def replace_nodes(graph: onnx.GraphProto, nodes: Sequence[onnx.NodeProto]) -> None:
    """Give the graph these nodes, which may include some of its own."""
    count = len(graph.node)
    graph.node.extend(nodes)
    del graph.node[:count]
