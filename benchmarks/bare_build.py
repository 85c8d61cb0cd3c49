"""Makes an ONNX file ready to run, and does nothing else: python bare_build.py MODULE FILE.

TensorRT-RTX leaves the compiling of its kernels until a context is created, so that is part of its build.
"""

import importlib
import sys

trt = importlib.import_module(sys.argv[1])
logger = trt.Logger(trt.Logger.ERROR)
builder = trt.Builder(logger)
network = builder.create_network(1)  # Explicit batch. Releases that have no other kind ignore it.
parser = trt.OnnxParser(network, logger)
assert parser.parse_from_file(sys.argv[2])
plan = builder.build_serialized_network(network, builder.create_builder_config())
runtime = trt.Runtime(logger)
engine = runtime.deserialize_cuda_engine(plan)
assert engine.create_execution_context()
