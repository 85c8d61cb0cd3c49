version: 1
require: synthetic-input-runtime
provider: pip
python: 3.12
tags: [ours]
runs-on: [self-hosted]
keys:
  - linux-x64-rtx1.4-cuda13.2
  - key: linux-x64-trt10.11-cuda11.8-cudnn8.9
    provider: current
    container: nvcr.io/nvidia/tensorrt:25.06-py3
    runs-on: [self-hosted, a100]
    require: [build-only, real-model-runtime]
    install: dist/*.whl
    extras: [cu11]
    pins: {tensorrt: 10.11.0.33, cuda: 11.8.89, cudnn: 8.9.6.50, cublas: 11.11.3.6, nvrtc: 11.8.89, cuda-python: 11.8.7}
axes:
  platform: [linux-x64, win-x64]
  tensorrt: [10.10, 11.4]
  cuda: [11.8, 12.9]
  cudnn: [none, 9]
exclude:
  - {tensorrt: 11, cuda: 11.8}
  - {platform: win-x64, cudnn: 9}
  - "*trt10.10-cuda11.8*"
include:
  - linux-x64-lean11.4-cuda13.2
  - {key: linux-x64-trt10.10-cuda12.9, tags: [default], python: 3.10, pins: {numpy: 1.26.4, onnx: 1.19.0}}
project:
  install: .
  extras: [test]
  requirements: [pillow]
  build: [make]
  tests:
    - tests -m "not slow"
    - {name: slow, pytest: tests -m slow}
    - {name: selftest, run: ./selftest, gpu: true}
  paths: [relu.onnx]
models:
  - {onnx: relu.onnx, baseline: linux-x64-rtx1.4-cuda13.2, allowed-slowdown: 15}
  - {onnx: relu.onnx, name: relu-fp16, keys: [trt10], fp16: true, atol: 0.05}
gate:
  waivers:
    - {keys: [win-x64], reason: There is no Windows runner., expires: 2027-03-31}
ci:
  install: git+https://example.com/trtmatrix@v0.1.0
  gpu: [self-hosted, gpu]
  vendor-index: true
  wheel: python -m build --wheel
