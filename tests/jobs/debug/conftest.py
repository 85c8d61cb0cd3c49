import onnx
import onnx.parser
import pytest
from huggingface_hub import hf_hub_download


@pytest.fixture
def buried(tmp_path):
    """Saves MiniLM with some nodes from `t` to `u` in the middle of it, where t is 2x12x16x16.

    With `shape`, the model has one more input, the FP16 tensor `h`, and t is 1x12x64x64.
    """

    def buried(nodes, shape=None):
        model = onnx.load(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
        index = [i for i, node in enumerate(model.graph.node) if node.op_type == "Softmax"][3]
        added = onnx.parser.parse_graph(f"g () => () {{ {nodes} }}").node
        added[-1].output[0], model.graph.node[index].output[0] = model.graph.node[index].output[0], "t"
        for offset, node in enumerate(added, 1):
            node.name = f"/buried/{offset}/{node.op_type}"
            model.graph.node.insert(index + offset, node)
        if shape:
            model.graph.input.append(onnx.helper.make_tensor_value_info("h", onnx.TensorProto.FLOAT16, shape))
        onnx.save(model, tmp_path / "m.onnx")
        return ["--onnx=m.onnx", "--shapes=*_*:1x64" if shape else "--shapes=*:2x16"]

    return buried


@pytest.fixture
def half_max():
    """The nodes of the known defect rtx-reduce-max-after-half-mean."""
    return """h = Cast<to=10>(t)  w = Cast<to=1>(h)  m = ReduceMean<axes=[1]>(w)  c = Sub(w, m)
        p = ReduceMax<axes=[2]>(c)  u = Add(t, p)"""
