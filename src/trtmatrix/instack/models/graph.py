"""Cuts an ONNX model down to some of its nodes."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

import onnx
from onnx import helper, numpy_helper

from trtmatrix.runtime.types import Array


class Graph:
    """Nodes are named by their index, and are in the order in which they can run."""

    def __init__(self, model: onnx.ModelProto) -> None:
        self.model, self.nodes = model, list(model.graph.node)
        self.reads = [list(dict.fromkeys(_reads(node))) for node in self.nodes]
        self.weights = {tensor.name: tensor for tensor in model.graph.initializer}
        self.inputs = [value.name for value in model.graph.input if value.name not in self.weights]
        self.outputs = [value.name for value in model.graph.output]
        self._used = {*self.outputs, *(name for names in self.reads for name in names)}
        typed = onnx.shape_inference.infer_shapes(model, data_prop=True).graph
        self.types = {
            value.name: value.type
            for value in (*typed.value_info, *typed.output, *typed.input)
            if value.type.tensor_type.elem_type and value.type.tensor_type.HasField("shape")
        }
        """Of the tensors whose type and rank are known."""

    def name(self, index: int) -> str:
        node = self.nodes[index]
        return str(node.name or next(iter(node.output), ""))

    def writes(self, index: int) -> list[str]:
        """A node's outputs, less the optional ones that the model does not use."""
        return [name for name in self.nodes[index].output if name in self._used]

    def needs(self, kept: Collection[int]) -> list[str]:
        """The tensors that these nodes read, and that neither they nor the weights provide."""
        own = {name for index in kept for name in self.nodes[index].output}
        read = dict.fromkeys(name for index in kept for name in self.reads[index])
        return [name for name in read if name not in own and name not in self.weights]

    def ancestors(self, index: int) -> set[int]:
        """The node, and all those whose outputs reach it."""
        found, wanted = {index}, set(self.reads[index])
        for earlier in reversed(range(index)):
            if wanted.intersection(self.nodes[earlier].output):
                found.add(earlier)
                wanted.update(self.reads[earlier])
        return found

    def part(
        self, kept: Sequence[int], constants: Mapping[str, Array] = {}, marked: Collection[str] = ()
    ) -> onnx.ModelProto:
        """A model of these nodes. What else they need is an input, unless it is among `constants`.

        A tensor whose values they read becomes an output only if it is `marked`, since that prevents fusion.
        """
        read = dict.fromkeys(name for index in kept for name in self.reads[index])
        needed, written = self.needs(kept), [name for index in kept for name in self.writes(index)]
        measured = [index for index in kept if self.nodes[index].op_type in ("Shape", "Size")]
        passed_on = {name for index in set(kept).difference(measured) for name in self.reads[index]}
        outputs = [
            name for name in written if name not in passed_on or name in self.outputs or name in marked
        ]
        graph = helper.make_graph(
            [self.nodes[index] for index in kept],
            self.model.graph.name or "model",
            [helper.make_value_info(name, self.types[name]) for name in needed if name not in constants],
            [onnx.ValueInfoProto(name=name, type=self.types.get(name)) for name in outputs],
            [self.weights[name] for name in read if name in self.weights]
            + [numpy_helper.from_array(constants[name], name) for name in needed if name in constants],
        )
        return helper.make_model(
            graph,
            ir_version=max(self.model.ir_version, 4),  # Before 4, each weight had to be an input too.
            opset_imports=self.model.opset_import,
            functions=self.model.functions,
        )

    def without(self, removed: Collection[int]) -> list[int]:
        """The other nodes, less those that would then need an input of unknown type."""
        kept, known = [], {*self.types, *self.weights}
        for index, node in enumerate(self.nodes):
            if index not in removed and known.issuperset(self.reads[index]):
                kept.append(index)
                known.update(node.output)
        return kept


def _reads(node: onnx.NodeProto) -> Iterator[str]:
    """Its inputs, and what the body of an If or a Loop takes from outside."""
    yield from filter(None, node.input)
    for attribute in node.attribute:
        for body in [attribute.g] if attribute.HasField("g") else attribute.graphs:
            own = {one.name for one in body.input} | {one.name for one in body.initializer}
            own.update(name for inner in body.node for name in inner.output)
            used = [
                *(name for inner in body.node for name in _reads(inner)),
                *(one.name for one in body.output),
            ]
            yield from (name for name in used if name not in own)
