"""The children that take ONNX's node test cases through TensorRT."""
