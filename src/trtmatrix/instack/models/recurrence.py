"""Rewrites each LSTM, GRU and RNN as a Scan of single steps.

An engine rounds the state after every step. In the Scan that state is a tensor, and so can be given noise.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from trtmatrix.instack.models import graph as walk

OPERATORS = ("LSTM", "GRU", "RNN")
_FIRST_OPSET = 9
"""Before it, a Scan has a batch axis of its own."""
# The positions of these operators' inputs.
_LENGTHS = 4
_FIRST_STATE = 5


def stepwise(model: onnx.ModelProto) -> onnx.ModelProto:
    """Return a model that computes the same. It is the same object if there is nothing to rewrite."""
    has_any = any(node.op_type in OPERATORS for graph in walk.graphs(model.graph) for node in graph.node)
    if not has_any or walk.opset(model) < _FIRST_OPSET:
        return model
    result = onnx.ModelProto()
    result.CopyFrom(model)
    names = (f"trtmatrix/step/{number}" for number in itertools.count())
    _rewrite(result.graph, walk.element_types(model), names)
    return result


def _rewrite(graph: onnx.GraphProto, types: Mapping[str, int], names: Iterator[str]) -> None:
    nodes: list[onnx.NodeProto] = []
    for node in graph.node:
        for body in walk.bodies(node):
            _rewrite(body, types, names)
        if node.op_type in OPERATORS and types.get(node.input[1]):
            nodes += _Steps(node, types[node.input[1]], names).nodes()
        else:
            nodes.append(node)
    walk.replace_nodes(graph, nodes)


class _Nodes:
    def __init__(self, names: Iterator[str]) -> None:
        self._names = names
        self.listed: list[onnx.NodeProto] = []

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = next(self._names)
        self.listed.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def integers(self, *values: int) -> str:
        return self.add("Constant", value=numpy_helper.from_array(np.array(values, np.int64)))


class _Steps:
    """Writes the nodes that take the place of one.

    A step is that node itself, on a sequence of one, so its attributes keep their meaning. A bidirectional
    node is scanned once each way, and each Scan gives the half of its result that went that way.
    """

    def __init__(self, node: onnx.NodeProto, element_type: int, names: Iterator[str]) -> None:
        self._node = node
        self._type = element_type
        self._names = names
        self._outer = _Nodes(names)
        self._inputs = [*node.input, *[""] * (8 - len(node.input))]
        self._state_count = 2 if node.op_type == "LSTM" else 1
        self._attributes = {one.name: helper.get_attribute_value(one) for one in node.attribute}
        direction = self._attributes.get("direction", b"forward")
        self._directions = {b"forward": [0], b"reverse": [1]}.get(direction, [0, 1])

    def nodes(self) -> list[onnx.NodeProto]:
        outer = self._outer
        zeros = self._zero_state()
        given = self._inputs[_FIRST_STATE : _FIRST_STATE + self._state_count]
        states = [name or zeros for name in given]
        sequences = [self._inputs[0]]
        if self._inputs[_LENGTHS]:
            is_within = self._is_within_length()
            sequences.append(is_within)
            # ONNX Runtime gives zeros for an empty sequence, whatever its initial state.
            has_any = outer.add("Gather", is_within, outer.integers(0))
            states = [outer.add("Where", has_any, state, zeros) for state in states]

        scans = [self._scan(states, sequences, zeros, direction) for direction in self._directions]
        for position, name in enumerate(self._node.output):
            if name:
                axis = 1 if position == 0 else 0  # That of the directions.
                halves = [
                    outer.add("Gather", results[position], outer.integers(index), axis=axis)
                    for index, results in enumerate(scans)
                ]
                outer.listed.append(helper.make_node("Concat", halves, [name], axis=axis))
        return outer.listed

    def _size(self, axis: int) -> str:
        outer = self._outer
        return outer.add("Gather", outer.add("Shape", self._inputs[0]), outer.integers(axis))

    def _zero_state(self) -> str:
        outer = self._outer
        directions = outer.integers(len(self._directions))
        hidden = outer.integers(self._attributes.get("hidden_size", 0))
        shape = outer.add("Concat", directions, self._size(1), hidden, axis=0)
        return outer.add("Cast", outer.add("ConstantOfShape", shape), to=self._type)

    def _is_within_length(self) -> str:
        """Return a tensor of steps x batch x 1."""
        outer = self._outer
        is_zero = outer.add("Cast", outer.add("ConstantOfShape", self._size(0)), to=TensorProto.BOOL)
        numbers = outer.add("NonZero", outer.add("Not", is_zero))  # Range came only with opset 11.
        steps = outer.add("Reshape", numbers, outer.integers(-1, 1, 1))
        lengths = outer.add("Cast", self._inputs[_LENGTHS], to=TensorProto.INT64)
        return outer.add("Less", steps, outer.add("Reshape", lengths, outer.integers(-1, 1)))

    def _scan(self, states: list[str], sequences: list[str], zeros: str, direction: int) -> list[str]:
        """Return the results in the node's order: that of every step, and then the last states."""
        last_states = [next(self._names) for _ in states]
        every_step = next(self._names)
        scan = helper.make_node(
            "Scan",
            [*states, *sequences],
            [*last_states, every_step],
            body=self._body(zeros),
            num_scan_inputs=len(sequences),
            scan_input_directions=[direction] * len(sequences),
            scan_output_directions=[direction],
        )
        self._outer.listed.append(scan)
        return [every_step, *last_states]

    def _body(self, zeros: str) -> onnx.GraphProto:
        inner = _Nodes(self._names)
        old = [next(self._names) for _ in range(self._state_count)]
        new = [next(self._names) for _ in old]
        item = next(self._names)
        inputs = [_declared(name, self._type, rank=3) for name in old]
        inputs.append(_declared(item, self._type, rank=2))

        sequence = inner.add("Expand", item, inner.integers(1, 1, 1))
        weights = self._inputs[1:_LENGTHS]
        peepholes = self._node.input[_FIRST_STATE + self._state_count :]
        step = helper.make_node(self._node.op_type, [sequence, *weights, "", *old, *peepholes], ["", *new])
        step.attribute.extend(self._node.attribute)
        inner.listed.append(step)

        if self._inputs[_LENGTHS]:
            is_within = next(self._names)
            inputs.append(_declared(is_within, TensorProto.BOOL, rank=2))
            result = inner.add("Where", is_within, new[0], zeros)
            new = [inner.add("Where", is_within, after, before) for after, before in zip(new, old)]
        else:
            result = inner.add("Identity", new[0])
        outputs = [_declared(name, self._type, rank=3) for name in (*new, result)]
        return helper.make_graph(inner.listed, "step", inputs, outputs)


def _declared(name: str, element_type: int, *, rank: int) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, element_type, [None] * rank)
