"""--convertFp16: converts a model with ONNX Runtime's converter."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from trtmatrix.instack.models.job import Job
from trtmatrix.instack.models.tolerance import MASKED
from trtmatrix.instack.outcomes import need
from trtmatrix.instack.stack_info import StackInfo

if TYPE_CHECKING:
    import onnx

FP16_MAX = 65504


def convert(job: Job, stack: StackInfo) -> str:
    """Returns the converted model's file. Its inputs and outputs keep their types."""
    need(stack, "onnxruntime")
    import onnx
    import onnxruntime

    model, kept = converted(onnx.load(job.options.onnx or "", format="protobuf"))
    onnx.save(model, file := job.folder / "fp16.onnx")
    halves = sum(weight.data_type == onnx.TensorProto.FLOAT16 for weight in model.graph.initializer)
    too_large = f"; kept in FP32 for weights above {FP16_MAX}: {', '.join(kept)}" * bool(kept)
    applied = f"converted by ONNX Runtime {onnxruntime.__version__}"
    job.record("convert_fp16", applied, f"{halves} FP16 weights{too_large}")
    return str(file)


def converted(model: onnx.ModelProto) -> tuple[onnx.ModelProto, list[str]]:
    """Also names the nodes that stay in FP32. The converter would clip their weights, without a word."""
    from onnx import numpy_helper
    from onnxruntime.transformers import float16
    from onnxruntime.transformers.onnx_model import OnnxModel

    _constants_to_weights(model.graph)
    large = set()
    for weight in model.graph.initializer:
        if weight.data_type == weight.FLOAT:
            sizes = np.abs(numpy_helper.to_array(weight))
            if ((sizes > FP16_MAX) & (sizes < MASKED)).any():
                large.add(weight.name)
    kept = [node for node in model.graph.node if large.intersection(node.input)]
    for node in kept:
        node.name = node.name or node.output[0]
    names = [node.name for node in kept]
    model = float16.convert_float_to_float16(model, keep_io_types=True, node_block_list=names)
    OnnxModel.graph_topological_sort(model.graph)  # The converter appends its casts.
    return model, names


def _constants_to_weights(graph: onnx.GraphProto) -> None:
    """The converter narrows a Constant node's tensor even if only FP32 nodes read it, and misses a list."""
    from onnx import helper, numpy_helper

    outputs = {output.name for output in graph.output}
    for index, node in reversed(list(enumerate(graph.node))):
        if node.op_type != "Constant" or node.output[0] in outputs:
            continue
        (attribute,) = node.attribute
        if attribute.name == "value":
            graph.initializer.append(attribute.t)
        elif attribute.name in ("value_float", "value_floats"):
            values = np.array(helper.get_attribute_value(attribute), np.float32)
            graph.initializer.append(numpy_helper.from_array(values))
        else:
            continue
        graph.initializer[-1].name = node.output[0]
        del graph.node[index]
