"""Reduced cases of faults that some release has. They run on every key, to show which do."""

from __future__ import annotations

import models
import numpy as np
import pytest

from trtmatrix.instack.expect import Expect
from trtmatrix.instack.harness import Harness, sample
from trtmatrix.runtime.gpu import GpuScope
from trtmatrix.runtime.inference import Inference


def test_reduce_max_after_half_mean(harness: Harness, gpu: GpuScope, expect: Expect) -> None:
    graph = """(float16[1,3,64,64] x) => (float[1,3,1,64] y) {
        wide = Cast<to=1>(x)  mean = ReduceMean<axes=[1]>(wide)  centred = Sub(wide, mean)
        y = ReduceMax<axes=[2]>(centred) }"""
    network, _parser = harness.parse(models.from_text(harness.stack, graph))
    x = sample(1, 3, 64, 64)
    engine = harness.load(harness.build(network, harness.config(fast=False)))
    y = harness.infer(gpu, engine, x=x.astype(np.float16))["y"]
    expect.close(y, (x - x.mean(1, keepdims=True)).max(2, keepdims=True), tolerance=1e-2)


def test_bias_before_l2_norm(harness: Harness, gpu: GpuScope, expect: Expect) -> None:
    graph = """(float[1,1,8] first, float[1,1,8] second) => (float[1,1] y) <int64 last = {1}> {
        states = Concat<axis=0>(first, second)  state = Gather(states, last)  linear = Gemm(state, w, b)
        positive = Relu(linear)  y = ReduceL2<axes=[1]>(positive) }"""
    first, second = sample(2, 1, 1, 8)
    w = sample(8, 8, seed=1)
    b = np.full(8, 4, np.float32)
    network, _parser = harness.parse(models.from_text(harness.stack, graph, w=w, b=b))
    engine = harness.load(harness.build(network, harness.config(fast=False)))
    y = harness.infer(gpu, engine, first=first, second=second)["y"]
    expected = np.linalg.norm(np.maximum(second[0] @ w + b, 0), axis=1, keepdims=True)
    expect.close(y, expected, tolerance=1e-2)


def test_sum_of_convolutions(harness: Harness, gpu: GpuScope, expect: Expect) -> None:
    """A CUDA graph leaves no gap between the kernels, and a new input leaves no right values in a buffer."""
    graph = """(float[1,64,56,56] x) => (float[1,256,56,56] y) {
        first = Conv(x, u)  second = Conv(x, v)  y = Add(first, second) }"""
    u, v = sample(2, 256, 64, 1, 1) / 4
    network, _parser = harness.parse(models.from_text(harness.stack, graph, u=u, v=v))
    engine = harness.load(harness.build(network, harness.config(fast=False)))
    with Inference(harness.trt, gpu.cudart, engine, device=gpu.ordinal, graph=True) as inference:
        for seed in range(1, 6):
            x = sample(1, 64, 56, 56, seed=seed)
            y = inference.infer({"x": x})["y"].copy()
            expect.close(y, np.einsum("oi,nihw->nohw", (u + v)[..., 0, 0], x, optimize=True), tolerance=1e-2)


@pytest.mark.requires("data-dependent-shapes")
def test_context_for_non_zero(harness: Harness, gpu: GpuScope) -> None:
    graph = "(float[40] x) => (int64[1,N] y) { y = NonZero(x) }"
    network, _parser = harness.parse(models.from_text(harness.stack, graph))
    context = harness.context(harness.load(harness.build(network, harness.config(fast=False))))
    assert context.engine.num_io_tensors == 2
