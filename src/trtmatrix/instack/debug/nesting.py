"""Edits that reach the nodes inside an If, a Loop or a call of a local function."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

import numpy as np
import onnx
import onnx.inliner
from onnx import TensorProto, helper, numpy_helper

from trtmatrix.instack.debug.case import ModelCase
from trtmatrix.instack.debug.fault import Tester
from trtmatrix.instack.models import graph as walk
from trtmatrix.instack.models import noise
from trtmatrix.instack.models.rounding import CpuSession
from trtmatrix.instack.models.spread import NotMeasured

MAX_UNROLLED_NODES = 5000
"""Of a longer Loop, only the first iterations are written out."""


def opened(tester: Tester, case: ModelCase, kept: Sequence[int], index: int) -> Iterator[ModelCase]:
    """Yield cases of the nodes in `kept`, in which the node `index` is replaced by what it holds."""
    if tester.criteria.other_key:
        return  # The other key's recording has no tensor from inside a node.
    node = case.graph.nodes[index]
    functions = {(function.domain, function.name) for function in case.graph.model.functions}
    is_call = (node.domain, node.op_type) in functions
    part = case.part(kept) if is_call or node.op_type in ("If", "Loop") else None
    if part is None:
        return
    if is_call:
        models = [onnx.inliner.inline_local_functions(part)]
    elif node.op_type == "If":
        models = [_with_branch(part, kept.index(index), name) for name in _branches(case, node)]
    else:
        models = [_unrolled(part, kept.index(index), _iterations(case, index))]
    for model in models:
        variant = case.variant(model, case.feed_for(model))
        if variant:
            yield variant


def emptied(case: ModelCase, kept: Sequence[int]) -> Iterator[onnx.ModelProto]:
    """Yield models of these nodes in which an If's untaken branch gives only constants."""
    for position, index in enumerate(kept):
        node = case.graph.nodes[index]
        if node.op_type != "If" or not all(name in case.values for name in node.output):
            continue
        model = case.part(kept)
        assert model
        _, untaken = _branches(case, node)
        body = _branch(model.graph.node[position], untaken)
        if all(inner.op_type == "Constant" for inner in body.node):
            continue
        body.CopyFrom(onnx.GraphProto(name=untaken))
        for name in node.output:
            value = numpy_helper.from_array(case.in_own_type(name))
            body.node.append(helper.make_node("Constant", [], [f"{name}/{untaken}"], value=value))
            body.output.append(helper.make_value_info(f"{name}/{untaken}", case.graph.types[name]))
        yield model


def bypassed(model: onnx.ModelProto, tensor: str) -> Iterator[onnx.ModelProto]:
    """Yield copies in which the node that writes this tensor, inside a body, passes on one of its inputs."""
    types = walk.element_types(model)
    for source in dict.fromkeys(_writer(model, tensor).input):
        if not source or types.get(source) != types.get(tensor):
            continue
        edited = copy.deepcopy(model)
        _writer(edited, tensor).CopyFrom(helper.make_node("Identity", [source], [tensor]))
        for body in reversed(_bodies(edited)):
            _tidy(body)
        yield edited


def inner_tensors(model: onnx.ModelProto) -> list[str]:
    """Return the tensors inside bodies whose nodes can be bypassed, the last first.

    Those that decide when a Loop ends are left out, since without them it might never end.
    """
    protected: set[str] = set()
    for graph in walk.graphs(model.graph):
        for node in graph.node:
            if node.op_type == "Loop":
                protected |= _sources_of_condition(next(walk.bodies(node)))
    found = []
    for body in _bodies(model):
        for node in body.node:
            if len(node.output) == 1 and node.op_type != "Identity" and node.output[0] not in protected:
                found.append(node.output[0])
    return list(dict.fromkeys(reversed(found)))


def _branches(case: ModelCase, node: onnx.NodeProto) -> list[str]:
    """Return the branch that is taken, and then the other, which TensorRT must build too."""
    condition = case.values.get(node.input[0])
    if condition is None or condition.all():
        return ["then_branch", "else_branch"]
    return ["else_branch", "then_branch"]


def _branch(node: onnx.NodeProto, name: str) -> onnx.GraphProto:
    return cast("onnx.GraphProto", helper.get_node_attr_value(node, name))


def _with_branch(part: onnx.ModelProto, position: int, branch: str) -> onnx.ModelProto:
    node = part.graph.node[position]
    nodes, results = _copy_body(_branch(node, branch), f"{walk.node_name(node)}/{branch}/", inputs=[])
    return _replaced(part, position, [*nodes, *_identities(results, node.output)])


def _iterations(case: ModelCase, index: int) -> int:
    """Count a Loop's iterations by running it with one more output, which gathers their numbers."""
    part = case.part([index])
    if part is None:
        return 1
    loop = part.graph.node[0]
    body = next(walk.bodies(loop))
    body.node.append(helper.make_node("Identity", [body.input[0].name], ["trtmatrix/iteration"]))
    body.output.append(helper.make_tensor_value_info("trtmatrix/iteration", TensorProto.INT64, None))
    loop.output.append("trtmatrix/iterations")
    part.graph.output.append(helper.make_tensor_value_info(loop.output[-1], TensorProto.INT64, None))
    try:
        session = CpuSession(noise.widened(part), case.weights)
        count = len(session.run(case.feed_for(part))[loop.output[-1]])
    except NotMeasured:
        return 1
    return max(1, min(count, MAX_UNROLLED_NODES // len(body.node)))


def _unrolled(part: onnx.ModelProto, position: int, iterations: int) -> onnx.ModelProto:
    """Return the model with a Loop's body written out once for each iteration."""
    loop = part.graph.node[position]
    body = next(walk.bodies(loop))
    carried = list(loop.input[2:])
    gathered: list[list[str]] = [[] for _ in loop.output[len(carried) :]]
    nodes: list[onnx.NodeProto] = []
    for number in range(iterations):
        prefix = f"{walk.node_name(loop)}/{number}/"
        counter = _constant_like(body.input[0], prefix, np.int64(number))
        condition = _constant_like(body.input[1], prefix, np.True_)
        copied, (_, *results) = _copy_body(body, prefix, [counter.output[0], condition.output[0], *carried])
        nodes += [counter, condition, *copied]
        carried = results[: len(carried)]
        for names, result in zip(gathered, results[len(carried) :]):
            names.append(f"{result}/row")
            nodes += _unsqueeze(part, result, names[-1])
    nodes += _identities(carried, loop.output)
    for names, output in zip(gathered, loop.output[len(carried) :]):
        nodes.append(helper.make_node("Concat", names, [output], axis=0))
    return _replaced(part, position, nodes)


def _copy_body(
    body: onnx.GraphProto, prefix: str, inputs: Sequence[str]
) -> tuple[list[onnx.NodeProto], list[str]]:
    """Return nodes that compute the body from these inputs, under new names, and the names of its results."""
    nodes = [helper.make_node("Constant", [], [weight.name], value=weight) for weight in body.initializer]
    nodes += copy.deepcopy(list(body.node))
    names = {value.name: name for value, name in zip(body.input, inputs)}
    for node in nodes:
        node.name = prefix + walk.node_name(node)
        names.update({name: prefix + name for name in node.output if name})
        _rename(node, names)
    return nodes, [names.get(value.name, value.name) for value in body.output]


def _rename(node: onnx.NodeProto, names: Mapping[str, str]) -> None:
    node.input[:] = [names.get(name, name) for name in node.input]
    node.output[:] = [names.get(name, name) for name in node.output]
    for body in walk.bodies(node):
        for inner in body.node:
            _rename(inner, names)


def _constant_like(value: onnx.ValueInfoProto, prefix: str, scalar: np.generic) -> onnx.NodeProto:
    """Exporters declare a Loop's counter and condition as scalars, or as lists of one."""
    array = np.full([1] * len(value.type.tensor_type.shape.dim), scalar)
    return helper.make_node("Constant", [], [prefix + value.name], value=numpy_helper.from_array(array))


def _unsqueeze(model: onnx.ModelProto, source: str, result: str) -> list[onnx.NodeProto]:
    if walk.opset(model) < 13:
        return [helper.make_node("Unsqueeze", [source], [result], axes=[0])]
    axes = helper.make_node(
        "Constant", [], [f"{result}/axes"], value=numpy_helper.from_array(np.zeros(1, np.int64))
    )
    return [axes, helper.make_node("Unsqueeze", [source, axes.output[0]], [result])]


def _identities(sources: Sequence[str], results: Sequence[str]) -> list[onnx.NodeProto]:
    pairs = zip(sources, results)
    return [helper.make_node("Identity", [source], [result]) for source, result in pairs if result]


def _replaced(model: onnx.ModelProto, position: int, nodes: Sequence[onnx.NodeProto]) -> onnx.ModelProto:
    edited = copy.deepcopy(model)
    old = list(edited.graph.node)
    walk.replace_nodes(edited.graph, [*old[:position], *nodes, *old[position + 1 :]])
    return edited


def _bodies(model: onnx.ModelProto) -> list[onnx.GraphProto]:
    return list(walk.graphs(model.graph))[1:]


def _writer(model: onnx.ModelProto, tensor: str) -> onnx.NodeProto:
    """Return the node in a body that writes the tensor, or a node with no inputs if that is gone."""
    for body in _bodies(model):
        for node in body.node:
            if tensor in node.output and node.op_type != "Identity":
                return cast("onnx.NodeProto", node)
    return onnx.NodeProto()


def _tidy(body: onnx.GraphProto) -> None:
    """Remove the Identity nodes that write no result, and whatever no result depends on."""
    results = {value.name for value in body.output}
    aliases: dict[str, str] = {}
    for node in body.node:
        _rename(node, aliases)
        if node.op_type == "Identity" and node.output[0] not in results:
            aliases[node.output[0]] = node.input[0]
    needed = _sources(body, results)
    walk.replace_nodes(body, [node for node in body.node if needed.intersection(node.output)])
    for weight in [weight for weight in body.initializer if weight.name not in needed]:
        body.initializer.remove(weight)
    del body.value_info[:]


def _sources(body: onnx.GraphProto, wanted: set[str]) -> set[str]:
    """Return these tensors, and all that they are computed from in one pass through the body."""
    found = set(wanted)
    for node in reversed(body.node):
        if found.intersection(node.output):
            found.update(walk.reads(node))
    return found


def _sources_of_condition(body: onnx.GraphProto) -> set[str]:
    """Return the tensors that a Loop's condition is computed from, in this iteration or an earlier one."""
    next_values = {before.name: after.name for before, after in zip(body.input[2:], body.output[1:])}
    wanted = {body.output[0].name}
    while True:
        found = _sources(body, wanted)
        carried = {next_values[name] for name in found if name in next_values}
        if carried <= wanted:
            return found
        wanted |= carried
