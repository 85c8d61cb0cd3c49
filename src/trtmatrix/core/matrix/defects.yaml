# What TensorRT's releases are known to do wrong. docs/smokes.md says how a match is shown.
#
# releases      as keys name them; only those on which it has been seen
# platforms     where it has been seen, if not everywhere
# smokes        how our smokes show it: their ids and routes, a pattern for the message, and the range of each
#               figure. A smoke that goes wrong in any other way is a failure
# log           a pattern for the output of anybody's failure
# operators     a model that has all of these, and gives wrong outputs, may have met it
# is_race       and only if those outputs change from run to run
# reproduction  a program that ends with an AssertionError where the defect is present. It is given NumPy as
#               `np`, TensorRT as `trt`, and a `logger`

- id: rtx-context-leaks-host-memory
  releases: [rtx1.4, rtx1.5, rtx1.6]
  what: Each engine that is loaded and given an execution context loses 0.6 to 2.4 MiB of host memory.
  workaround: Keep execution contexts and reuse them.
  smokes:
    ids: [smoke/lifecycle/host_memory]
    message: host memory grows
    measured: {host bytes a round: [524288, 3000000]}
  reproduction: |
    builder = trt.Builder(logger)
    network = builder.create_network(0)
    x = network.add_input("x", trt.float32, (1, 1024))
    network.mark_output(network.add_matrix_multiply(
        x, trt.MatrixOperation.NONE, x, trt.MatrixOperation.TRANSPOSE).get_output(0))
    plan = builder.build_serialized_network(network, builder.create_builder_config())
    resident = []  # On 1.6 this network is too small to show it; the smoke's does.
    for _ in range(40):
        trt.Runtime(logger).deserialize_cuda_engine(plan).create_execution_context()
        resident.append(int(open("/proc/self/statm").read().split()[1]) * 4096)
    assert resident[-1] - resident[9] < 30 * 2**17, f"{(resident[-1] - resident[9]) // 30} bytes a round"

- id: rtx-reduce-max-after-half-mean
  releases: [rtx1.4, rtx1.5, rtx1.6]
  what: >-
    ReduceMax gives wrong values after a mean over 3 channels has been subtracted, as from an FP16 input cast to FP32,
    or an FP32 input of 1x3x1x1.
  workaround: For an FP16 input, take the mean in FP16, before the cast.
  smokes:
    ids: [smoke/defects/reduce_max_after_half_mean]
    message: 'at \(0, \d, 0, \d+\), expected'
    measured: {max error: [0.1, 8]}
  operators: [ReduceMean, Sub, ReduceMax]
  reproduction: |
    import onnx.parser
    from cuda.bindings import runtime as cuda
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (float16[1,3,64,64] x) => (float[1,3,1,64] y) { w = Cast<to=1>(x)  m = ReduceMean<axes=[1]>(w)
            c = Sub(w, m)  y = ReduceMax<axes=[2]>(c) }""")
    builder = trt.Builder(logger)
    network = builder.create_network(0)
    parser = trt.OnnxParser(network, logger)
    parser.parse(model.SerializeToString())
    plan = builder.build_serialized_network(network, builder.create_builder_config())
    context = trt.Runtime(logger).deserialize_cuda_engine(plan).create_execution_context()
    x, y = np.random.rand(1, 3, 64, 64).astype("f2"), np.zeros((1, 3, 1, 64), "f4")
    for array in x, y:
        cuda.cudaHostRegister(array.ctypes.data, array.nbytes, 0)
    context.execute_v2([x.ctypes.data, y.ctypes.data])
    np.testing.assert_allclose(y, (x - x.astype("f4").mean(1, keepdims=True)).max(2, keepdims=True), atol=0.01)

- id: rtx-bias-lost-before-l2-norm
  releases: [rtx1.6]
  what: >-
    In FP32, a Gemm or a MatMul loses its bias if it reads a Gather of a Concat, and feeds a Relu and then a ReduceL2.
    That is how a speaker encoder ends: the last of an LSTM's states, a linear layer and a norm.
  workaround: Pass the last state to the layer directly, without the Concat and the Gather.
  smokes:
    ids: [smoke/defects/bias_before_l2_norm]
    message: 'at \(0, 0\), expected'
    measured: {max error: [7.7, 7.8]}
  operators: [Concat, Gather, Relu, ReduceL2]
  reproduction: |
    import onnx.parser
    from cuda.bindings import runtime as cuda
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (float[1,1,8] u, float[1,1,8] v) => (float[1,1] y) <int64 last = {1}> { s = Concat<axis=0>(u, v)
            h = Gather(s, last)  p = Gemm(h, w, b)  r = Relu(p)  y = ReduceL2<axes=[1]>(r) }""")
    u, v, w, b = (np.random.rand(*shape).astype("f4") for shape in [(1, 1, 8), (1, 1, 8), (8, 8), (8,)])
    model.graph.initializer.extend(map(onnx.numpy_helper.from_array, (w, b), "wb"))
    builder = trt.Builder(logger)
    network = builder.create_network(0)
    parser = trt.OnnxParser(network, logger)
    parser.parse(model.SerializeToString())
    plan = builder.build_serialized_network(network, builder.create_builder_config())
    context = trt.Runtime(logger).deserialize_cuda_engine(plan).create_execution_context()
    memory = np.concatenate([u, v, np.zeros_like(u)])
    cuda.cudaHostRegister(memory.ctypes.data, memory.nbytes, 0)
    context.execute_v2([part.ctypes.data for part in memory])
    np.testing.assert_allclose(memory[2, 0, 0], np.linalg.norm(v @ w + b), atol=0.01)

- id: rtx-conv-add-race
  releases: [rtx1.4, rtx1.5, rtx1.6]
  what: >-
    In FP32, a Conv that is fused with an Add can read the Add's other input before the kernel ahead of it has written
    it. ResNet-50's outputs then change from run to run.
  workaround: Make that other input an output of the model, or convert the model to FP16.
  smokes:
    ids: [smoke/defects/sum_of_convolutions]
    message: 'at \(0, \d+, \d+, \d+\), expected'
    measured: {max error: [1, 40]}
  operators: [Conv, Add]
  is_race: true
  reproduction: |
    import onnx.parser
    from cuda.bindings import runtime as cuda
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (float[1,64,56,56] x) => (float[1,256,56,56] y) { p = Conv(x, u)  q = Conv(x, v)  y = Add(p, q) }""")
    u, v = np.random.rand(2, 256, 64, 1, 1).astype("f4")
    model.graph.initializer.extend(map(onnx.numpy_helper.from_array, (u, v), "uv"))
    builder = trt.Builder(logger)
    network = builder.create_network(0)
    parser = trt.OnnxParser(network, logger)
    parser.parse(model.SerializeToString())
    plan = builder.build_serialized_network(network, builder.create_builder_config())
    context = trt.Runtime(logger).deserialize_cuda_engine(plan).create_execution_context()
    x, y = np.zeros((64, 56 * 56), "f4"), np.zeros((256, 56 * 56), "f4")
    for name, array in ("x", x), ("y", y):
        cuda.cudaHostRegister(array.ctypes.data, array.nbytes, 0)
        context.set_tensor_address(name, array.ctypes.data)
    stream, ballast = cuda.cudaStreamCreate()[1], cuda.cudaMalloc(2**30)[1]
    for _ in range(10):
        x[...] = np.random.rand(*x.shape)
        cuda.cudaMemsetAsync(ballast, 0, 2**30, stream)  # So that all kernels are queued before the first starts.
        context.execute_async_v3(int(stream))
        cuda.cudaStreamSynchronize(stream)
        np.testing.assert_allclose(y, (u + v)[..., 0, 0] @ x, atol=0.1)

- id: refused-input-crashes
  releases: [rtx1.6, rtx1.7]
  platforms: [win-x64]
  what: A refused `add_input`, such as a second input of one name, reads a null pointer. Seen under Wine only.
  workaround: Check an input's name before adding it.
  smokes:
    ids: [smoke/objects/error_recorder]
    routes: [python]
    status: crashed
    message: '3221225477|0xC0000005'
  reproduction: |
    import subprocess, sys
    program = f"""import {trt.__name__} as trt
    network = trt.Builder(trt.Logger()).create_network(0)
    for _ in 1, 2: network.add_input("x", trt.float32, (1,))"""
    assert subprocess.run([sys.executable, "-c", program]).returncode != 0xC0000005, "access violation"

- id: python-network-never-freed
  releases: [trt8.5, trt8.6.0]
  what: >-
    In Python a network and its layers keep each other alive, so a network, its builder and its weights are
    never freed.
  workaround: Build in a process of its own. The C++ API is not affected.
  smokes:
    ids: [smoke/lifecycle/build_rounds]
    routes: [python]
    message: host memory grows
    measured: {host bytes a round: [16777216, 17301504]}
  reproduction: |
    import gc, weakref
    weights = np.zeros(8, "f4")
    alive = weakref.ref(weights)
    trt.Builder(logger).create_network(1).add_constant((8,), trt.Weights(weights))
    del weights
    gc.collect()
    assert alive() is None, "the weights outlive their network"

- id: no-context-for-data-dependent-shapes
  releases: [trt8.5, trt8.6.0, trt8.6]  # For 8.6.1: github.com/NVIDIA/TensorRT/issues/3550
  what: With no optimization profile, a NonZero or NMS layer gives no plan (8.5) or no execution context (8.6).
  workaround: Add an empty optimization profile to its config.
  smokes:
    ids: [smoke/defects/context_for_non_zero]
    message: _M_range_check|need profile
  log: '_M_range_check: __n \(which is 0\)|profile != nullptr failed. need profile'
  reproduction: |
    builder = trt.Builder(logger)
    network = builder.create_network(1)
    network.mark_output(network.add_non_zero(network.add_input("x", trt.float32, (40,))).get_output(0))
    plan = builder.build_serialized_network(network, builder.create_builder_config())
    assert plan and trt.Runtime(logger).deserialize_cuda_engine(plan).create_execution_context()

- id: wheel-lacks-vc-plugin-library
  releases: [trt8.6.0]
  what: The wheel has no libnvinfer_vc_plugin.so.8, and the ONNX parser throws without it at a RoiAlign node.
  workaround: Take that library from the SDK of the same release.
  smokes:
    ids: [smoke/libraries/roi_align_plugin]
    message: 'Unable to open library: libnvinfer_vc_plugin'
  log: 'Unable to open library: libnvinfer_vc_plugin'
  reproduction: |
    from pathlib import Path
    assert list(Path(trt.__file__).parent.glob("libnvinfer_vc_plugin*"))

- id: lean-lacks-tensor-format
  releases: [lean8.6.0, lean10.16]
  what: The lean Python package has no TensorFormat, so an engine's `get_tensor_format` raises TypeError.
  workaround: Use `get_tensor_format_desc`.
  log: '-> nvinfer1::TensorFormat'
  reproduction: |
    assert hasattr(trt, "TensorFormat")

- id: nptype-needs-numpy-bool
  releases: [trt8.5]
  what: TensorRT's own `nptype` uses `np.bool`, which NumPy 1.24 to 1.26 do not have.
  workaround: Install NumPy 2, or `numpy<1.24`.
  log: module 'numpy' has no attribute 'bool'
  reproduction: |
    import inspect
    assert "np.bool," not in inspect.getsource(trt.nptype)

- id: conv-transpose-output-shape-shifted
  releases: [rtx1.4, rtx1.5, rtx1.6, rtx1.7]
  what: >-
    If a ConvTranspose's `output_shape` leaves an odd padding, the ONNX parser puts the extra row and column at the end,
    where ONNX has them at the start. The output is shifted by one.
  workaround: Give the node `pads` in place of `output_shape`, with the larger half first.
  operators: [ConvTranspose]
  reproduction: |
    import onnx.parser
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (float[1,1,2,2] x) => (float[1,1,4,4] y) <float[1,1,3,3] w = {1,2,3,4,5,6,7,8,9}> {
            y = ConvTranspose<strides=[2,2], output_shape=[4,4]>(x, w) }""")
    builder = trt.Builder(logger)
    network = builder.create_network(0)
    parser = trt.OnnxParser(network, logger)
    parser.parse(model.SerializeToString())
    layer = next(layer for layer in network if layer.type == trt.LayerType.DECONVOLUTION)
    layer.__class__ = trt.IDeconvolutionLayer
    assert tuple(layer.pre_padding) == (1, 1), f"it crops {layer.pre_padding}, then {layer.post_padding}"
