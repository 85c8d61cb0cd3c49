"""Layers are matched between two engines by the nodes that they compute."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trtmatrix.core.evidence.models import Layer
from trtmatrix.jobs.models import layers
from trtmatrix.verdict.layers import changes

NODES = ["/a/Conv", "/a/Conv_1", "/a/Sigmoid", "/a/Mul", "/b/Gemm", "out[0]"]


def read(times, details=(), nodes=NODES):
    rows = [{"count": 9}, *({"name": name, "medianMs": ms} for name, ms in times.items())]
    return layers.read(json.dumps(rows).encode(), json.dumps({"Layers": list(details)}).encode(), nodes)


@pytest.mark.parametrize(
    ("name", "nodes"),
    [
        ("/a/Conv_1", NODES[1:2]),
        ("w.weight + /a/Conv_1 + PWN(PWN(/a/Sigmoid), /a/Mul)", NODES[1:4]),
        ("/a/Conv || /a/Conv_1", NODES[:2]),
        ("Reformatting CopyNode for Input Tensor 0 to /a/Conv + /a/Mul", [NODES[0], NODES[3]]),
        ("reshape_after_/b/Gemm", NODES[4:5]),
        ("{ForeignNode[/a/Conv_1.../b/Gemm]}", NODES[1:5]),
        ("{ForeignNode[(Unnamed Layer* 7) [Shuffle].../a/Mul + out[0]]}", [NODES[3], NODES[5]]),
        ("/a/Conv_1_myl0_1", NODES[1:2]),
        ("node_of_out[0]_myl0_2", NODES[5:]),
        ("__myl_MulSum_myl0_3", []),
    ],
)
def test_the_nodes_in_a_layers_name(name, nodes):
    assert read({name: 1}, [name]) == [Layer(name=name, ms=1, nodes=nodes)]


def test_a_generated_kernel_names_its_nodes_in_its_metadata():
    detail = {"Name": "__myl_Mul_myl0_1", "Metadata": "[ONNX Layer: out[0]]\x1e[ONNX Layer: /a/Mul]"}
    assert read({detail["Name"]: 1}, [detail])[0].nodes == ["out[0]", "/a/Mul"]


def test_a_plan_with_no_model_is_read_by_its_names():
    assert read({"c + PWN(r)": 1}, nodes=[])[0].nodes == ["c", "r"]


def test_a_fusion_that_was_lost_comes_first():
    before = read({"/a/Conv + PWN(/a/Sigmoid, /a/Mul)": 1, "/b/Gemm": 2, "copy": 1, "__myl_a": 1})
    after = read({"/a/Conv": 1, "/a/Sigmoid": 0.5, "/a/Mul": 0.5, "/b/Gemm": 1.5, "copy": 1, "__myl_b": 1.25})
    assert list(map(str, changes(before, after))) == [
        "/a/Conv, /a/Sigmoid, /a/Mul: 2 ms against 1 ms, in 3 layers against 1",
        "Layers that name no node: 1.25 ms against 1 ms",
        "copy: 1 ms against 1 ms",
        "/b/Gemm: 1.5 ms against 2 ms",
    ]
    assert changes([], after) == changes(before, []) == []


some_layers = st.lists(
    st.builds(
        Layer, name=st.just("x"), ms=st.just(1), nodes=st.lists(st.sampled_from("abcdefghijkl"), max_size=3)
    ),
    min_size=1,
)


@given(some_layers, some_layers)
def test_each_layer_and_each_node_is_counted_once(before, after):
    found = changes(before, after)
    nodes = [node for one in found for node in {n for layer in one.before + one.after for n in layer.nodes}]
    assert len(nodes) == len(set(nodes))
    assert [sum(one.times[side] for one in found) for side in (0, 1)] == [len(before), len(after)]
