"""Writes networks of 40 residual blocks, each with a fault in the middle."""

from typing import NamedTuple


class Fault(NamedTuple):
    file: str
    nodes: str
    """They make `s`, from the block's `r23` or the input `h`."""
    inputs: str
    operator: str
    """A reduced model must still have it."""


REFUSED = Fault("refused.onnx", "d = Det(r23)  s = ReduceSum(d)", "", "Det")
WRONG = Fault(
    "wrong.onnx",
    "f = Cast<to=1>(h)  m = ReduceMean<axes=[1]>(f)  c = Sub(f, m)  s = ReduceMax<axes=[2]>(c)",
    ", float16[1,3,64,64] h",
    "ReduceMax",
)
"""The known defect rtx-reduce-max-after-half-mean."""


def write(fault: Fault) -> None:
    import numpy as np
    import onnx.parser

    nodes = []
    for i in range(40):
        nodes.append(f"c{i} = Conv<pads=[1,1,1,1]>(x{i}, w{i})  r{i} = Relu(c{i})")
        if i == 23:
            nodes.append(f"{fault.nodes}  t = Add(r23, s)  x24 = Add(x23, t)")
        else:
            nodes.append(f"x{i + 1} = Add(x{i}, r{i})")
    graph = f"g (float[1,3,64,64] x0{fault.inputs}) => (float[1,3,64,64] x40) {{ {' '.join(nodes)} }}"
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> {graph}')
    weights = np.random.default_rng(0).normal(0, 0.02, (40, 3, 3, 3, 3)).astype(np.float32)
    model.graph.initializer.extend(
        onnx.numpy_helper.from_array(one, f"w{i}") for i, one in enumerate(weights)
    )
    onnx.save(onnx.shape_inference.infer_shapes(model), fault.file)


if __name__ == "__main__":
    write(REFUSED)
    write(WRONG)
