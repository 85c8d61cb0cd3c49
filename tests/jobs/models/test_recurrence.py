"""LSTM, GRU and RNN, whose state an engine rounds after every step."""

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from trtmatrix.instack.models.number_types import FP16
from trtmatrix.instack.models.recurrence import stepwise
from trtmatrix.instack.models.rounding import CpuSession, Rounding

GATES = {"LSTM": 4, "GRU": 3, "RNN": 1}
HIDDEN = 32


def recurrent(operator, weights, optional=(), opset=17, **attributes):
    """`optional` has the inputs from the lengths on, with None for one that is left out."""
    arrays = [*weights, *optional]
    names = ["" if array is None else f"input{number}" for number, array in enumerate(arrays)]
    outputs = ["y", "h", "c"] if operator == "LSTM" else ["y", "h"]
    graph = helper.make_graph(
        [helper.make_node(operator, ["x", *names], outputs, hidden_size=HIDDEN, **attributes)],
        "g",
        [helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, ["steps", "batch", 8])],
        [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs],
        [numpy_helper.from_array(array, name) for array, name in zip(arrays, names, strict=True) if name],
    )
    return helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", opset)])


def normal(*shape):
    return np.random.default_rng(sum(shape)).standard_normal(shape, np.float32)


def weights_of(operator, directions=1):
    rows = GATES[operator] * HIDDEN
    return [normal(directions, *shape) / 6 for shape in ((rows, 8), (rows, HIDDEN), (2 * rows,))]


def assert_same(model, x):
    rewritten = stepwise(model)
    assert [node.op_type for node in rewritten.graph.node if node.op_type in GATES] == []
    actual = CpuSession(rewritten).run({"x": x})
    for name, expected in CpuSession(model).run({"x": x}).items():
        np.testing.assert_allclose(actual[name], expected, atol=1e-5, strict=True)


@pytest.mark.parametrize("operator", GATES)
@pytest.mark.parametrize("direction", ["forward", "reverse", "bidirectional"])
@pytest.mark.parametrize("lengths", [None, np.int32([5, 2, 1]), np.int32([3, 0, 5])], ids=str)
@pytest.mark.parametrize("has_state", [False, True])
def test_single_steps_compute_what_the_node_does(operator, direction, lengths, has_state):
    directions = 2 if direction == "bidirectional" else 1
    optional = [lengths, normal(directions, 3, HIDDEN) if has_state else None]
    model = recurrent(operator, weights_of(operator, directions), optional, direction=direction)
    assert_same(model, normal(5, 3, 8))


@pytest.mark.parametrize("opset", [9, 22])
def test_peepholes_and_attributes_keep_their_meaning(opset):
    optional = [None, None, None, normal(1, 3 * HIDDEN)]
    activations = ["HardSigmoid", "Softsign", "Tanh"]
    model = recurrent("LSTM", weights_of("LSTM"), optional, opset, clip=0.5, activations=activations)
    assert_same(model, normal(4, 2, 8))


def test_a_long_memory_that_is_kept_in_fp16_passes_and_a_lost_step_fails():
    w, r, b = weights_of("LSTM")
    b[0, 2 * HIDDEN : 3 * HIDDEN] += 6  # The forget gate stays open.
    x = normal(200, 4, 8)
    limits = Rounding(recurrent("LSTM", [w, r, b]), FP16).measure({"x": x})["c"]

    def in_fp16(sequence):
        h = np.zeros((4, HIDDEN), np.float16)
        c = np.zeros_like(h)
        for item in sequence:
            gates = item @ w[0].T + h @ r[0].T + b.reshape(2, -1).sum(0)
            entering, leaving, kept, _ = np.split(np.float16(1 / (1 + np.exp(-gates))), 4, 1)
            c = kept * c + entering * np.float16(np.tanh(gates[:, -HIDDEN:]))
            h = leaving * np.tanh(c)
        return c[None]

    assert limits.passes(in_fp16(x), limits.values)
    assert not limits.passes(in_fp16(x[:-1]), limits.values)
