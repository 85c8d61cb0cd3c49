"""Models in FP16: those that --convertFp16 makes, and those that users bring."""

import numpy as np
import onnx
import onnx.parser
import onnxruntime
import pytest

from trtmatrix.instack.models.fp16 import converted
from trtmatrix.jobs.models import onnx_file


def parse(graph):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g {graph}')


@pytest.mark.parametrize(
    "weight",
    [
        "<float[2] w = {1e8, 1e8}> {",
        "{ w = Constant<value=float[2] {1e8, 1e8}>()",
        "{ w = Constant<value_floats=[1e8, 1e8]>()",
        "{ w = Constant<value_float=1e8>()",
    ],
)
def test_a_weight_that_fp16_cannot_hold_is_not_clipped(weight):
    model, kept = converted(parse(f"(float[2] x) => (float[2] y) {weight} d = Div(x, w)  y = Relu(d) }}"))
    onnx.checker.check_model(model, full_check=True)
    (y,) = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": np.float32([5e4, 5e3])})
    assert kept == ["d"]
    np.testing.assert_allclose(y, [5e-4, 5e-5], rtol=0.01)


def test_a_masks_stand_in_for_infinity_keeps_nothing_in_fp32():
    graph = "(float[2] x) => (float[2] y) <float[2] mask = {0, -3e38}> { s = Add(x, mask)  y = Softmax(s) }"
    assert converted(parse(graph))[1] == []


def test_fp16_weights_are_seen_behind_fp32_inputs_and_outputs(tmp_path):
    model = parse("(float[2] x) => (float[2] y) <float[2] w = {1, 2}> { y = Mul(x, w) }")
    onnx.save(model, tmp_path / "wide.onnx")
    onnx.save(converted(model)[0], tmp_path / "half.onnx")
    wide, half = (onnx_file.read(tmp_path / name) for name in ("wide.onnx", "half.onnx"))
    assert (wide.has_fp16_weights, half.has_fp16_weights, half.inputs[0].dtype) == (False, True, "float32")
