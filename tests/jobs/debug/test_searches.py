"""The searches, with a planted fault and a CPU runtime in the engine's place. None of this tests TensorRT."""

import copy
import random
import xml.etree.ElementTree as ET

import msgspec
import numpy as np
import onnx
import onnx.inliner
import onnx.parser
import onnx.reference
import pytest

from trtmatrix.core.templating import render
from trtmatrix.instack.debug import fault, nesting, search
from trtmatrix.instack.debug.case import ModelCase
from trtmatrix.instack.debug.locate import locate
from trtmatrix.instack.debug.reduce import fewest, fewest_around, reduce
from trtmatrix.instack.debug.worker import Trial
from trtmatrix.instack.debug.yardstick import Criteria
from trtmatrix.instack.models import graph as walk
from trtmatrix.instack.models import noise
from trtmatrix.instack.models.accuracy import Rule
from trtmatrix.instack.models.number_types import TF32
from trtmatrix.instack.models.rounding import CpuSession
from trtmatrix.instack.models.tolerance import Tolerance
from trtmatrix.jobs.debug import plot
from trtmatrix.jobs.debug.search import Location

X = {"x": np.random.default_rng(0).uniform(1, 2, (3, 8)).astype(np.float32)}
SQUARE = {"x": np.random.default_rng(0).uniform(1, 2, (8, 8)).astype(np.float32)}


def parse(text, functions=""):
    header = '<ir_version: 8, opset_import: ["": 17, "local": 1]>'
    return onnx.parser.parse_model(f"{header} g {text} {functions}")


def engine(compute, **criteria):
    def start_trial(model, feed, *_):
        return lambda: Trial("infer", "passed", outputs=compute(copy.deepcopy(model), feed))

    return fault.Tester(start_trial, Criteria(TF32, **criteria), lambda _: None)


def mistaking(mistakes, *, only_in_bodies=False, **criteria):
    """An engine that computes some operators as others."""

    def compute(model, feed):
        model = onnx.inliner.inline_local_functions(model) if model.functions else model
        graphs = list(walk.graphs(model.graph))
        for graph in graphs[1:] if only_in_bodies else graphs:
            for node in graph.node:
                node.op_type = mistakes.get(node.op_type, node.op_type)
        return CpuSession(model).run(feed)

    return engine(compute, **criteria)


def in_own_types(model, feed):
    """ONNX's own evaluator computes FP16 tensors in FP16, as an engine does."""
    with np.errstate(all="ignore"):
        values = onnx.reference.ReferenceEvaluator(model).run(None, feed)
    return {output.name: value for output, value in zip(model.graph.output, values, strict=True)}


def wrong_if_fused(model, feed):
    """As the known defect in ReduceMax, it takes four nodes, with no output between them."""
    nodes = {node.output[0]: node for node in model.graph.node}
    outputs = {output.name for output in model.graph.output}
    if {*"wmcp"} <= set(nodes) and not {*"wmc"} & outputs:
        nodes["p"].op_type = "ReduceMin"
    return CpuSession(noise.widened(model), optimize=False).run(feed)


def racing():
    """An engine that is right in its first run, and wrong as a fusion in later ones."""

    def start_trial(model, feed, _, repeats):
        trial = Trial("infer", "passed", outputs=CpuSession(noise.widened(model), optimize=False).run(feed))
        if repeats:
            trial.later_outputs = wrong_if_fused(copy.deepcopy(model), feed)
        return lambda: trial

    return fault.Tester(start_trial, Criteria(TF32), lambda _: None)


def located(tester, case):
    return msgspec.convert(locate(tester, case, tester.attempt(case, case.nodes)), Location)


def reduced(tester, case):
    return reduce(tester, case, tester.attempt(case, case.nodes))


def operators(reduction):
    """Those of the main graph, and then those inside its nodes."""
    found = []
    for graph in walk.graphs(reduction.model.graph):
        found += [node.op_type for node in graph.node if node.op_type != "Identity"]
    return found


FUSION = """h = Cast<to=10>(t)  w = Cast<to=1>(h)  m = ReduceMean<axes=[1]>(w)  c = Sub(w, m)
    p = ReduceMax<axes=[2]>(c)  u = Add(t, p)"""


@pytest.fixture
def fused():
    graph = f"(float[2,4,6] x) => (float[2,4,6] y) {{ a = Exp(x)  t = Sin(a)  {FUSION}  y = Tanh(u) }}"
    return ModelCase(parse(graph), {"x": np.random.default_rng(0).normal(size=(2, 4, 6)).astype("f4")})


@pytest.mark.slow
def test_a_fault_in_minilm_is_located(bury):
    ids = np.random.default_rng(0).integers(1000, 20000, (1, 8))
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    found = located(mistaking({"ReduceMax": "ReduceMin"}), ModelCase(bury(FUSION), feed))
    assert found.first.node == "/buried/5/ReduceMax"
    assert not found.hidden
    dots = ET.fromstring(plot.svg(found, "<m>", "key")).findall("{*}circle")
    assert len(dots) > 200
    assert [dot.get("r") for dot in dots].count("6") == 1


def test_a_fault_that_marking_hides_is_located_where_its_fusion_ends(fused):
    found = located(engine(wrong_if_fused), fused)
    assert found.first.tensor == "p"
    assert found.hidden


def test_a_fusion_is_reduced_to_its_nodes_and_a_small_input(fused):
    found = reduced(engine(wrong_if_fused), fused)
    assert operators(found) == ["Cast", "ReduceMean", "Sub", "ReduceMax"]
    assert found.case.feed["h"].size <= 6


def test_a_node_that_later_nodes_make_wrong_is_reduced_together_with_them():
    """On a GPU, the known defect in ReduceMax spoils the first tensor of its fusion if that is an output."""

    def spoils_the_first(model, feed):
        nodes = {node.output[0]: node for node in model.graph.node}
        if {*"wmcp"} <= set(nodes):
            nodes["w"].op_type = "Neg"
        return CpuSession(model).run(feed)

    chain = "  ".join(f"t{number + 1} = Sin(t{number})" for number in range(40))
    graph = f"""(float[3,8] x) => (float[1,8] y) {{ t0 = Exp(x)  {chain}  w = Abs(t40)
        m = ReduceMean<axes=[1]>(w)  c = Sub(w, m)  p = ReduceMax<axes=[0]>(c)  y = Neg(p) }}"""
    case = ModelCase(parse(graph), X)
    found = located(engine(spoils_the_first), case)
    assert found.first.tensor == "w"
    assert "right when built alone" in found.notes[0]

    sizes = []
    tester = engine(spoils_the_first)
    tester.on_trial = sizes.append
    assert operators(reduced(tester, case)) == ["Abs", "ReduceMean", "Sub", "ReduceMax"]
    assert max(sizes[2:]) <= 16, "only the first two trials should need the whole model"


def test_a_fault_that_only_later_runs_have_is_located_and_reduced(fused):
    assert located(racing(), fused).first.tensor == "p"
    reduction = reduced(racing(), fused)
    assert operators(reduction) == ["Cast", "ReduceMean", "Sub", "ReduceMax"]
    assert reduction.fault.message.startswith("The outputs change from run to run.")


def test_a_race_is_located_though_it_did_more_harm_in_the_whole_model_than_in_any_part():
    graph = "(float[8,8] x) => (float[8,8] y) { a = Neg(x)  b = Abs(a)  c = Neg(b)  d = Neg(c)  y = Neg(d) }"

    def start_trial(model, feed, *_):
        trial = Trial("infer", "passed", outputs=CpuSession(model).run(feed))
        names = [output.name for output in model.graph.output]
        if "a" not in names:  # As an output, it would not be fused with the Abs.
            factor = 9 if names == ["y"] else 2
            trial.later_outputs = {name: values * factor for name, values in trial.outputs.items()}
        return lambda: trial

    tester = fault.Tester(start_trial, Criteria(TF32), lambda _: None)
    assert located(tester, ModelCase(parse(graph), SQUARE)).first.tensor == "b"


@pytest.mark.parametrize(("repeats", "is_used"), [(False, True), (True, False)])
def test_a_trial_that_was_started_ahead_is_used_if_it_ran_as_often_as_the_others(fused, repeats, is_used):
    tester = engine(wrong_if_fused)
    tester.repeats = repeats
    ahead = Trial("infer", "passed", outputs={"y": np.zeros(1)})
    tester.start_marked(fused, lambda *_: lambda: ahead, repeats=False)
    assert (tester.every_tensor(fused) is ahead.outputs) == is_used


def test_right_repeats_do_not_hide_a_wrong_first_run():
    case = ModelCase(parse("(float[8,8] x) => (float[8,8] y) { y = Exp(x) }"), SQUARE)
    trial = Trial("infer", "passed", outputs={"y": SQUARE["x"]}, later_outputs={"y": case.values["y"]})
    tester = fault.Tester(lambda *_: lambda: trial, Criteria(TF32), lambda _: None)
    found = tester.attempt(case, case.nodes)
    assert found.kind == "wrong"
    assert not found.in_later_run


def test_a_fault_is_located_even_if_the_marked_model_cannot_be_built(fused):
    tester = mistaking({"ReduceMax": "ReduceMin"})
    start_trial = tester.start_trial

    def refuse_many_outputs(model, feed, *how):
        if len(model.graph.output) > 4:
            return lambda: Trial("build", "failed")
        return start_trial(model, feed, *how)

    tester.start_trial = refuse_many_outputs
    found = located(tester, fused)
    assert found.first.tensor == "p"
    assert not found.hidden


# The mask is far off in FP16 and does no harm. Both squares overflow, and the first does harm.
MASK_AND_OVERFLOW = """(float[2,4] x, float[4] hide) => (float16[2,4] y) <float lowest = {-3e38}> {
    wide_mask = Mul(hide, lowest)  mask = Cast<to=10>(wide_mask)  h = Cast<to=10>(x)
    t = Tanh(h)  scores = Add(t, mask)  weights = Softmax(scores)
    square = Mul(h, h)  mean = ReduceMean<axes=[1]>(square)  root = Sqrt(mean)  unit = Div(h, root)
    again = Mul(h, h)  one = Tanh(again)  scaled = Mul(unit, one)  y = Add(scaled, weights) }"""


@pytest.fixture
def overflowing():
    feed = {"x": np.float32([[1, 2, 3, 4], [1, 2, 3, 300]]), "hide": np.float32([0, 0, 1, 0])}
    return ModelCase(parse(MASK_AND_OVERFLOW), feed)


def test_an_overflow_is_named_and_a_harmless_mask_is_not(overflowing):
    found = located(engine(in_own_types), overflowing)
    assert found.first.tensor == "square"
    assert found.detail == "'square' is inf at [1, 3], where ONNX Runtime has 90000."
    assert "1 of its values are infinite" in found.notes[0]
    assert "FP16 overflow: 'square' reaches 9e+04" in found.notes[1]


def test_reduce_keeps_the_overflow_and_does_not_slip_to_the_mask(overflowing):
    found = reduced(engine(in_own_types), overflowing)
    assert found.fault.wrong_outputs == ["square"]
    assert operators(found) == ["Mul"]


# Sin is computed wrongly first, but its result hardly reaches the output.
HARMLESS_THEN_HARMFUL = """(float[3,8] x) => (float[3,8] y) <float tiny = {1e-9}> {
    s = Sin(x)  faint = Mul(s, tiny)  a = Add(x, faint)  b = Sqrt(a)  c = Neg(b)  y = Exp(c) }"""
TWO_MISTAKES = {"Sin": "Cos", "Sqrt": "Log"}


def test_a_wrong_tensor_that_does_no_harm_is_neither_blamed_nor_kept():
    case = ModelCase(parse(HARMLESS_THEN_HARMFUL), X)
    assert located(mistaking(TWO_MISTAKES), case).first.tensor == "b"
    assert operators(reduced(mistaking(TWO_MISTAKES), case)) == ["Sqrt"]


def test_of_two_faults_the_larger_is_named_and_kept():
    case = ModelCase(parse(HARMLESS_THEN_HARMFUL.replace("1e-9", "1e-2")), X)
    assert located(mistaking({"Sin": "Cos"}), case).first.tensor == "s"
    found = located(mistaking(TWO_MISTAKES), case)
    assert found.first.tensor == "b"
    assert "not the only cause" in found.notes[-1]
    assert operators(reduced(mistaking(TWO_MISTAKES), case)) == ["Sqrt"]


def test_a_small_fault_does_not_stand_in_for_one_that_marking_hides(fused):
    def also_slightly_off(model, feed):
        return wrong_if_fused(
            model, {name: array * 1.01 if name == "x" else array for name, array in feed.items()}
        )

    found = located(engine(also_slightly_off), fused)
    assert found.first.tensor == "p"
    assert found.hidden


def test_another_keys_recording_can_be_the_reference():
    model = parse(HARMLESS_THEN_HARMFUL)
    case = ModelCase(model, X, values=ModelCase(model, X).values)
    tester = mistaking(TWO_MISTAKES, other_key="that key")
    found = located(tester, case)
    assert found.first.tensor == "b"
    assert "where that key has" in found.detail
    assert operators(reduced(tester, case)) == ["Sqrt"]


def test_a_wrong_integer_is_blamed_on_its_own_node():
    graph = """(float[3,8] x) => (float[3,1] y) {
        a = Exp(x)  best = ArgMax<axis=1>(a)  y = GatherElements<axis=1>(x, best) }"""
    assert located(mistaking({"ArgMax": "ArgMin"}), ModelCase(parse(graph), X)).first.tensor == "best"


def test_the_users_own_limit_wins():
    case = ModelCase(parse(HARMLESS_THEN_HARMFUL), X)
    tester = mistaking(TWO_MISTAKES, rules={"y": Rule(Tolerance(atol=10))})
    assert tester.attempt(case, case.nodes).kind == "none"


FUNCTION = '<domain: "local", opset_import: ["": 17]> F (i) => (o) { p = Exp(i)  q = Sqrt(p)  o = Neg(q) }'
IF = """total = ReduceSum<keepdims=0>(a)  go = Greater(total, zero)
    b = If(go) <then_branch = yes () => (float[3,8] o) { p = Exp(a)  q = Sqrt(p)  o = Neg(q) },
        else_branch = no () => (float[3,8] o2) { o2 = Cos(a) }>"""
LOOP = """b, rows = Loop(three, "", a) <body = step (int64 i, bool more, float[3,8] v)
        => (bool still, float[3,8] next, float[3,8] row) {
    still = Identity(more)  p = Exp(v)  q = Sqrt(p)  next = Tanh(q)  row = Neg(p) }>"""
WHILE = """b, last = Loop("", true, a, zero) <body = step (int64 i, bool more, float[3,8] v, float n)
        => (bool still, float[3,8] next, float m) {
    m = Add(n, one)  still = Less(n, one)  p = Exp(v)  q = Sqrt(p)  next = Tanh(q) }>"""
NESTED = IF.replace("p = Exp(a)  q = Sqrt(p)", "q = local.F(a)")
HOLDERS = {"function": "b = local.F(a)", "if": IF, "loop": LOOP, "while": WHILE, "nested": NESTED}


def holding(nodes):
    weights = "<float zero = {0}, float one = {1}, int64 three = {3}, bool true = {1}>"
    graph = f"(float[3,8] x) => (float[3,8] y) {weights} {{ a = Abs(x)  {nodes}  y = Add(b, x) }}"
    return ModelCase(parse(graph, FUNCTION), X)


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_fault_inside_a_node_is_located_and_cut_out(holder):
    case = holding(HOLDERS[holder])
    assert located(mistaking({"Sqrt": "Log"}), case).first.operator == "Sqrt"
    assert operators(reduced(mistaking({"Sqrt": "Log"}), case)) == ["Sqrt"]


@pytest.mark.parametrize(
    ("holder", "left"),
    [
        ("if", ["If", "Sqrt", "Constant"]),
        ("loop", ["Loop", "Sqrt"]),
        ("while", ["Loop", "Add", "Less", "Sqrt"]),
    ],
)
def test_a_body_is_cut_in_place_if_the_fault_needs_the_node_around_it(holder, left):
    found = reduced(mistaking({"Sqrt": "Log"}, only_in_bodies=True), holding(HOLDERS[holder]))
    assert operators(found) == left


def test_a_loop_that_is_written_out_computes_the_same():
    case = holding(LOOP.replace("b, rows =", "last, rows =") + "  b = ReduceSum<keepdims=0>(rows)")
    [opened] = nesting.opened(mistaking({}), case, case.nodes, case.writers["rows"])
    assert "Loop" not in [node.op_type for node in opened.graph.nodes]
    assert opened.values["rows"] == pytest.approx(case.values["rows"])


@pytest.mark.parametrize("seed", range(20))
def test_just_the_needed_nodes_are_kept(seed):
    culprit, *needed = random.Random(seed).sample(range(200), 1 + seed % 5)

    def fails(kept):
        return {culprit, *needed} <= set(kept)

    assert fewest(list(range(200)), fails) == sorted([culprit, *needed])
    others = [index for index in range(200) if index != culprit]
    assert fewest_around(culprit, others, fails) == sorted([culprit, *needed])


@pytest.mark.parametrize("first", [0, 123, 499, 700, 996])
def test_a_fusion_is_found_without_building_the_model_many_times(first):
    built = []

    def fails(kept):
        built.append(len(kept))
        return set(range(first, first + 4)) <= set(kept)

    fewest(list(range(1000)), fails)
    assert sum(built) < 3500


@pytest.mark.parametrize(("factor", "message"), [(2, "and should have"), (1.002, "off throughout")])
def test_the_script_rejects_the_wrong_output_and_accepts_a_right_one(tmp_path, monkeypatch, factor, message):
    def scaled(model, feed):
        return {name: array * factor for name, array in CpuSession(model).run(feed).items()}

    case = ModelCase(parse("(float[8,8] x) => (float[8,8] y) { y = MatMul(x, x) }"), SQUARE)
    found = engine(scaled).attempt(case, case.nodes)
    np.savez(tmp_path / "expected.npz", **found.yardstick.expected)
    np.savez(tmp_path / "limits.npz", **search._limits(found))
    monkeypatch.chdir(tmp_path)
    check = render("debug/check.py.j2")
    exec(check, {"np": np, "arrays": {"y": case.values["y"]}})
    with pytest.raises(AssertionError, match=message):
        exec(check, {"np": np, "arrays": found.trial.outputs})
