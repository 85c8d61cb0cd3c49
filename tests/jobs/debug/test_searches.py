"""The searches, with ONNX Runtime and a planted fault in the engine's place. None of this tests TensorRT."""

import random
import xml.etree.ElementTree as ET
from types import SimpleNamespace

import msgspec
import numpy as np
import onnx
import onnx.parser
import onnxruntime
import pytest

from trtmatrix.core.evidence.model import Result
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.load import load
from trtmatrix.core.matrix.select import select
from trtmatrix.instack.debug import fault
from trtmatrix.instack.debug.case import Case
from trtmatrix.instack.debug.locate import locate
from trtmatrix.instack.debug.reduce import fewest, reduce
from trtmatrix.instack.debug.worker import Trial
from trtmatrix.instack.models.accuracy import Rule
from trtmatrix.jobs.debug import bisect, plot
from trtmatrix.jobs.debug.search import Location


def engine(damage):
    def run(model, feed, _):
        damage(model)
        session = onnxruntime.InferenceSession(model.SerializeToString())
        names = [output.name for output in model.graph.output]
        return Trial("infer", "passed", outputs=dict(zip(names, session.run(names, feed), strict=True)))

    return fault.Tester(run, {}, Rule(), "it", lambda _: None)


def wrong_if_fused(model):
    """As the real defect, it takes all four nodes, with nothing marked between them."""
    nodes = {node.output[0]: node for node in model.graph.node}
    if {*"wmcp"} <= set(nodes) and not {*"wmc"} & {output.name for output in model.graph.output}:
        nodes["p"].op_type = "ReduceMin"


def always_wrong(model):
    for node in model.graph.node:
        node.op_type = "ReduceMin" if node.output[0] == "p" else node.op_type


@pytest.fixture
def minilm(buried, half_max, tmp_path):
    buried(half_max)
    ids = np.random.default_rng(0).integers(1000, 20000, (2, 16))
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    return Case(onnx.load(tmp_path / "m.onnx"), feed).evaluate()


@pytest.mark.slow
@pytest.mark.parametrize(("damage", "hidden"), [(wrong_if_fused, True), (always_wrong, False)])
def test_a_fault_in_minilm_is_located_even_if_marking_hides_it(minilm, damage, hidden):
    tester = engine(damage)
    found = msgspec.convert(
        locate(tester, minilm, tester.attempt(minilm, minilm.nodes), half=False), Location
    )
    assert (found.first.node, found.hidden) == ("/buried/5/ReduceMax", hidden)
    dots = ET.fromstring(plot.svg(found, "<m>", "key", len(minilm.nodes))).findall("{*}circle")
    assert (len(dots) > 200, [dot.get("r") for dot in dots].count("6")) == (True, 1)


@pytest.mark.slow
def test_a_fault_in_minilm_is_reduced_to_its_four_nodes(minilm):
    tester = engine(wrong_if_fused)
    case, kept, _ = reduce(tester, minilm, tester.attempt(minilm, minilm.nodes), resize=True)
    assert [case.graph.nodes[index].op_type for index in kept] == ["Cast", "ReduceMean", "Sub", "ReduceMax"]
    assert [array.shape for array in case.feed_for(case.part(kept)).values()] == [(1, 3, 2, 1)]


def test_fp16_overflow_and_nan_are_named():
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (float[4] x) => (float[4] y, float[4] unrelated) {
            unrelated = Mul(x, x)  a = Abs(x)  square = Mul(a, a)  y = Div(square, square) }""")

    def in_fp16(part, feed, _):
        with np.errstate(all="ignore"):
            square = feed["x"].astype("f2") ** 2
            values = {"a": feed["x"], "square": square, "y": square / square, "unrelated": feed["x"] ** 2}
        return Trial(
            "infer", "passed", outputs={one.name: values[one.name].astype("f4") for one in part.graph.output}
        )

    case = Case(model, {"x": np.float32([1, 2, 3, 300])}).evaluate()
    tester = fault.Tester(in_fp16, {}, Rule(), "it", lambda _: None)
    found = locate(tester, case, tester.attempt(case, case.nodes), half=True)
    assert found["first"] == {
        "tensor": "square",
        "node": "square",
        "operator": "Mul",
        "index": 2,
        "error": None,
    }
    assert "1 of its values are infinite" in found["notes"][0]
    assert "FP16 overflow: 'square' reaches 9e+04" in found["notes"][1]


@pytest.mark.parametrize("seed", range(20))
def test_just_the_needed_nodes_are_kept(seed):
    needed = random.Random(seed).sample(range(200), 1 + seed % 5)
    assert fewest(list(range(200)), lambda kept: set(needed) <= set(kept)) == sorted(needed)


@pytest.mark.parametrize("first", [0, 123, 499, 700, 996])
def test_a_fusion_is_found_without_building_the_model_many_times(first):
    needed, built = set(range(first, first + 4)), []
    fewest(list(range(1000)), lambda kept: built.append(len(kept)) or needed <= set(kept))
    assert sum(built) < 3500


def test_the_releases_between_two_keys_take_a_cuda_that_they_have():
    matrix = load(None)
    keys = bisect.releases(matrix, select(matrix, ["trt11.0-cuda13.2-cudnn9", "trt10.11-cuda11.8-cudnn8.9"]))
    assert [str(key.tensorrt) for key in keys] == [*(f"10.{minor}" for minor in range(11, 17)), "11.0"]
    assert (str(keys[1].cuda), str(keys[-2].cuda)) == ("11.8", "13.2")


@pytest.mark.parametrize(
    ("states", "before", "after", "untested"),
    [
        ("pppffff", 2, 3, 0),
        ("ffppppp", 1, 2, 0),
        ("ppbbfff", 1, 4, 2),
        ("ppppffb", 3, 4, 0),
        ("fffffff", None, 0, 0),
        ("ppppppp", None, 0, 0),
    ],
)
def test_bisection_passes_over_keys_that_did_not_run_what_fails(states, before, after, untested):
    keys = [Key.parse(f"trt10.{minor}-cuda12.4") for minor in range(7)]

    def run(key):
        status = {"p": "passed", "f": "failed", "b": "blocked"}[states[keys.index(key)]]
        built = Result(id="models/m/build", route="python", status="passed", cause=None)
        compared = Result(id="models/m/compare", route="python", status=status, cause=None)
        return SimpleNamespace(
            results=[built, compared], faults=[compared] * (status == "failed"), obstacles=[]
        )

    found = bisect.bisect(keys, run)
    assert (found.before and found.before.key) == (None if before is None else str(keys[before]))
    assert (found.after.key, len(found.untested)) == (str(keys[after]), untested)
