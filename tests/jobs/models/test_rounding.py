"""The default rule: what rounding does passes, and a wrong answer fails.

A sound engine is stood in for by the same model with its products' operands really rounded to FP16.
"""

import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import onnx.parser
import pytest
from huggingface_hub import hf_hub_download
from onnx import numpy_helper

from trtmatrix.core.errors import UsageError
from trtmatrix.instack.models import accuracy, judge
from trtmatrix.instack.models.accuracy import Rule
from trtmatrix.instack.models.fp16 import converted
from trtmatrix.instack.models.number_types import BF16, FP16, FP32, TF32
from trtmatrix.instack.models.rounding import CpuSession, Rounding, detached
from trtmatrix.instack.models.spread import resolution
from trtmatrix.jobs.models.trtexec import parse
from trtmatrix.library.compare import compare

DETECTOR = "s = Sigmoid(p)  y = Mul(s, size)"


def half(values):
    return values.astype(np.float16).astype(np.float32)


class Product:
    """A matrix product `p` of the input `x`, and a head from there to `y`."""

    def __init__(self, head, rows, columns, output="float", seed=0, **constants):
        random = np.random.default_rng(seed)
        self.x = random.standard_normal((rows, 64), np.float32)
        self.weights = random.standard_normal((64, columns), np.float32) / 8
        self._text = f"(float[N, 64] x) => ({output}[] y) {{ p = MatMul(x, w)  {head} }}"
        self._constants = constants
        self.model = self._model(self.weights)

    def _model(self, weights):
        model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g {self._text}')
        for name, value in {"w": weights, **self._constants}.items():
            model.graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return model

    def sound(self, x=None):
        return CpuSession(self._model(half(self.weights))).run({"x": half(self.x if x is None else x)})["y"]

    def judged(self, output, precision=TF32):
        spread = Rounding(self.model, precision).measure({"x": self.x})["y"]
        return accuracy.compare("y", [output], [spread.values], "it", Rule(), [spread])


def detector(rows=100):
    return Product(DETECTOR, rows, 5, size=np.float32([640, 640, 640, 640, 1]))


@pytest.mark.parametrize("precision", [TF32, FP16], ids=["TF32", "FP16"])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("head", "rows", "columns", "output"),
    [
        ("y = Identity(p)", 1, 1, "float"),
        ("y = Relu(p)", 1000, 50, "float"),
        ("q = Mul(p, p)  y = Softmax(q)", 100, 50, "float"),
        ("y = ArgMax<axis=1>(p)", 5000, 21, "int64"),
        ("z = Constant<value_float=0.1>()  y = Greater(p, z)", 1000, 50, "bool"),
        ("k = Constant<value_ints=[20]>()  v, y = TopK(p, k)", 50, 1000, "int64"),
        ("k = Constant<value_ints=[20]>()  v, i = TopK(p, k)  y = Gather(boxes, i)", 50, 1000, "float"),
    ],
    ids=["one-value", "relu", "softmax", "argmax", "threshold", "topk", "rows-picked-by-topk"],
)  # fmt: skip
def test_rounding_passes_and_proves(head, rows, columns, output, seed, precision):
    boxes = np.random.default_rng(seed).random((columns, 4), np.float32) * 640
    case = Product(head, rows, columns, output, seed, boxes=boxes)
    found = case.judged(case.sound(), precision)
    assert found.fault is None
    assert found.meaningless is None
    assert found.conclusive


@pytest.mark.parametrize("precision", [TF32, FP16], ids=["TF32", "FP16"])
@pytest.mark.parametrize(
    ("place", "change"),
    [
        (np.s_[:, 4], np.zeros_like),
        (np.s_[:, :4], lambda boxes: boxes + 8),
        (np.s_[7, 4], lambda score: score / 2),
        (np.s_[:], lambda values: values * 1.01),
        (np.s_[3, 0], lambda _: np.nan),
    ],
    ids=["scores-zeroed", "boxes-moved", "one-score-halved", "all-off-by-1%", "nan"],
)
def test_a_wrong_answer_fails(place, change, precision):
    case = detector()
    output = case.sound()
    output[place] = change(output[place])
    assert case.judged(output, precision).fault


def test_a_small_error_in_every_value_fails_though_no_value_does_alone():
    case = Product("y = Identity(p)", 100, 50)
    spread = Rounding(case.model, TF32).measure({"x": case.x})["y"]
    assert "throughout sample 0" in case.judged(spread.values + 4 * spread.spread).fault


def test_a_few_values_that_are_all_far_off_fail():
    case = Product("y = Identity(p)", 1, 3)
    limits = Rounding(case.model, FP16).measure({"x": case.x})["y"]
    signs = np.sign(limits.values) * [1, -1, 1]
    assert limits.typical_limit > 6, "so few values move as one"
    assert "times those of rounding" in case.judged(limits.values + 14 * signs * limits.spread, FP16).fault


def test_a_softmax_is_held_to_what_plain_noise_does_to_it():
    """Strong noise moves its small values exponentially further."""
    case = Product("s = Add(p, offset)  y = Softmax(s)", 1, 200, offset=np.float32(200))
    right = CpuSession(case.model).run({"x": case.x})["y"]
    logits = half(half(case.x) @ half(case.weights) + 200)
    sound = np.exp(logits - 200) / np.exp(logits - 200).sum()
    assert case.judged(sound, FP16).fault is None
    assert case.judged(right * np.where(np.arange(200) % 2, 1.3, 0.7), FP16).fault


def test_a_scale_shows_in_the_values_that_are_known_best():
    """Most of these scores are so small that a sigmoid's error hides it there."""
    bias = np.where(np.arange(1000) < 10, -3, -7.5).astype("f4")
    case = Product("s = Add(p, bias)  y = Sigmoid(s)", 20, 1000, bias=bias)
    case.x /= 8
    assert case.judged(case.sound(), FP16).fault is None
    assert "% too large" in case.judged(case.sound() * 1.016, FP16).fault


def test_equal_values_that_an_engine_rounds_alike_pass():
    """As on a blank page, whose scores come from tanh in FP16."""
    x = np.full(10_000, -7.2, "f4")
    limits = spreads_of("(float[10000] x) => (float[10000] y) { y = Sigmoid(x) }", FP16, x=x)
    sound = (half(np.tanh(x / 2)) + 1) / 2
    assert abs(limits.scale_error(sound, limits.values)) > 0.01
    assert limits.passes(sound, limits.values)


@pytest.mark.parametrize("precision", [TF32, FP16, BF16], ids=["TF32", "FP16", "BF16"])
def test_the_resolution_is_a_scale_that_fails_and_half_of_it_does_not(precision):
    case = detector()
    limits = Rounding(case.model, precision).measure({"x": case.x})["y"]
    share = resolution(limits)

    def fail(share):
        return [bool(case.judged(limits.values * (1 + sign * share), precision).fault) for sign in (1, -1)]

    assert all(fail(share))
    assert not all(fail(share / 2))


def test_each_precision_allows_only_its_own_rounding():
    case = Product("y = Identity(p)", 100, 50)
    assert case.judged(case.sound(), FP32).fault

    def brain(values):
        return values.astype(onnx.helper.tensor_dtype_to_np_dtype(onnx.TensorProto.BFLOAT16)).astype("f4")

    coarse = brain(case.x) @ brain(case.weights)
    assert case.judged(coarse, FP16).fault
    assert case.judged(coarse, BF16).fault is None


def test_a_long_sum_that_is_kept_in_fp16_passes():
    """The terms have one sign, as in a language model's logits, so rounding the operands does little."""
    random = np.random.default_rng(0)
    x = random.random((20, 2048), np.float32)
    weights = random.random((2048, 200), np.float32)
    total = np.zeros((20, 200), np.float16)
    for start in range(0, 2048, 16):
        total = (total + half(x[:, start : start + 16]) @ half(weights[start : start + 16])).astype("f2")
    graph = "(float[20,2048] x, float[2048,200] w) => (float[20,200] y) { y = MatMul(x, w) }"
    spread = spreads_of(graph, FP16, x=x, w=weights)
    assert accuracy.compare("y", [total], [spread.values], "it", Rule(), [spread]).fault is None


@pytest.mark.parametrize(("factor", "passes"), [(1, True), (0.997, False), (1.003, False)])
def test_a_product_whose_operands_are_truncated_to_tf32_passes(factor, passes):
    def truncated(values):
        return (values.view(np.uint32) >> 13 << 13).view(np.float32)

    random = np.random.default_rng(0)
    x = random.random((20, 2048), np.float32)
    weights = random.random((2048, 200), np.float32)
    graph = "(float[20,2048] x, float[2048,200] w) => (float[20,200] y) { y = MatMul(x, w) }"
    spread = spreads_of(graph, TF32, x=x, w=weights)
    output = truncated(x) @ truncated(weights) * factor
    found = accuracy.compare("y", [output], [spread.values], "it", Rule(), [spread])
    assert (found.fault is None) == passes


def test_a_class_may_differ_only_at_a_tie():
    case = Product("y = ArgMax<axis=1>(p)", 5000, 21, "int64")
    scores = np.sort(case.x @ case.weights)
    margins = scores[:, -1] - scores[:, -2]
    runners_up = np.argsort(case.x @ case.weights)[:, -2]

    def with_runner_up(row):
        output = case.sound()
        output[row] = runners_up[row]
        return case.judged(output)

    assert with_runner_up(margins.argmin()).fault is None
    assert "in 1 of 5,000 values" in with_runner_up(np.abs(margins - 0.1).argmin()).fault


def test_an_output_that_rounding_decides_gives_no_proof():
    case = Product("q = Mul(p, k)  y = Sin(q)", 10, 10, k=np.float32(1e5))
    verdict = accuracy.verdict([case.judged(case.sound())], fix="")
    assert "earns" not in verdict
    assert "status" not in verdict
    assert "Rounding alone changes 'y'" in verdict["message"]
    assert case.judged(case.sound() * np.nan).fault


def test_a_count_that_is_within_rounding_of_a_tie_gives_no_proof_and_a_lost_half_fails():
    case = Product("r = Relu(p)  y = NonZero(r)", 1000, 50, "int64")
    right = CpuSession(case.model).run({"x": case.x})["y"]
    one_fewer = case.judged(right[:, 1:])
    assert one_fewer.fault is None
    assert "changes the shape" in one_fewer.meaningless
    assert case.judged(right[:, ::2]).fault


def spreads_of(graph, precision, **feed):
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g {graph}')
    return Rounding(model, precision).measure(feed)["y"]


def test_a_mask_gets_no_noise():
    graph = """(float[4] x, float[4] keep) => (float[4] y) <float one = {1}, float low = {-3.4e38}> {
        drop = Sub(one, keep)  mask = Mul(drop, low)  masked = Add(x, mask)  y = Softmax(masked) }"""
    found = spreads_of(graph, FP16, x=np.float32([0.1, 0.2, 0.3, 0.4]), keep=np.float32([1, 1, 1, 0]))
    assert 0 < found.allowed.max() < 0.01


def test_a_float_that_decides_a_shape_gets_no_noise():
    graph = """(float[1] size) => (float[?] y) <float[1] ten = {10}> {
        scaled = Mul(size, ten)  count = Cast<to=7>(scaled)  y = ConstantOfShape(count) }"""
    assert spreads_of(graph, FP16, size=np.float32([0.5])).sizes is None


def test_the_branches_of_an_if_are_rounded_too():
    graph = """(float[50] x, bool c) => (float[50] y) { y = If(c) <
        then_branch = a () => (float[50] e) { e = Exp(x) },
        else_branch = b () => (float[50] n) { n = Neg(x) }> }"""
    found = spreads_of(graph, FP16, x=np.full(50, 20.3, "f4"), c=np.array(True))
    assert np.median(found.spread / found.values) == pytest.approx(20.3 * 2**-11 / 3**0.5, rel=0.2)


@pytest.mark.parametrize("opset", [7, 9, 13])
@pytest.mark.parametrize("shape", [(), (2, 0, 4), (3, 7000)])
def test_a_tensor_of_any_shape_gets_noise_in_any_opset(opset, shape):
    model = onnx.parser.parse_model(
        f'<ir_version: 4, opset_import: ["": {opset}]> g (float[] x) => (float[] y) {{ y = Exp(x) }}'
    )
    found = Rounding(model, FP16).measure({"x": np.full(shape, 20.3, "f4")})["y"]
    assert found.spread.shape == shape
    np.testing.assert_allclose(found.spread / found.values, 20.3 * 2**-11 / 3**0.5, rtol=0.7)


LOOP = """Loop(count, go, x) <body = b (int64 i, bool c, float[500] v) => (bool d, float[500] n) {
    d = Identity(c)  n = Abs(v) }>"""
SCAN = """Scan(x, steps) <num_scan_inputs = 1, body = b (float[500] v, float s) => (float[500] n) {
    n = Abs(v) }>"""


@pytest.mark.parametrize("loop", [LOOP, SCAN], ids=["Loop", "Scan"])
def test_each_pass_of_a_loop_has_noise_of_its_own(loop):
    """The errors of 100 passes then add up to 10 times one's, and not to 100 times."""
    graph = f"""(float[500] x, float[100] steps) => (float[500] y) <int64 count = {{100}}, bool go = {{1}}> {{
        y = {loop} }}"""
    found = spreads_of(graph, FP16, x=np.full(500, 0.3, "f4"), steps=np.zeros(100, "f4"))
    assert np.median(found.spread / found.values) == pytest.approx(10 * 2**-11 / 3**0.5, rel=0.2)


def test_a_weight_has_the_same_noise_in_each_pass_of_a_loop():
    """An engine rounds it once, so its error adds up to 100 times one pass's."""
    graph = """(float[500] x, float[500] w) => (float[500] y) <int64 count = {100}, bool go = {1}> {
        y = Loop(count, go, x) <body = b (int64 i, bool c, float[500] v) => (bool d, float[500] n) {
            d = Identity(c)  n = Mul(v, w) }> }"""
    found = spreads_of(graph, FP16, x=np.full(500, 0.3, "f4"), w=np.full(500, 0.999, "f4"))
    assert np.median(found.spread / found.values) == pytest.approx(100 * 2**-11 / 3**0.5, rel=0.2)


@pytest.mark.parametrize("dtype", ["f4", "f2"])
@pytest.mark.parametrize("are_inputs_too", [False, True])
def test_weights_that_are_held_apart_give_the_same_spreads(are_inputs_too, dtype):
    weights = np.random.default_rng(0).standard_normal((64, 50)).astype(dtype)
    case = Product("f = Cast<to=1>(more)  y = Gemm<transB=1>(p, f)", 4, 50, more=weights, unused=weights)
    for weight in case.model.graph.initializer if are_inputs_too else ():
        declared = onnx.helper.make_tensor_value_info(weight.name, weight.data_type, weight.dims)
        case.model.graph.input.append(declared)
    structure, held = detached(case.model)
    assert structure.ByteSize() < 1000
    assert held.put_into(structure).graph.initializer == case.model.graph.initializer
    whole = Rounding(case.model, FP16).measure({"x": case.x})["y"]
    apart = Rounding(structure, FP16, held).measure({"x": case.x})["y"]
    np.testing.assert_allclose(apart.spread, whole.spread, rtol=0.01)


def test_a_models_own_fp16_is_seen_behind_fp32_inputs_and_outputs():
    case = Product("e = Exp(p)  f = Exp(e)  y = Log(f)", 20, 20)
    case.x /= 4
    wide = Rounding(case.model, FP32).measure({"x": case.x})["y"]
    narrow = Rounding(converted(case.model)[0], FP32).measure({"x": case.x})["y"]
    assert np.median(narrow.spread / wide.spread) == pytest.approx(2**6, rel=0.3)


@pytest.mark.slow
def test_minilm_with_rounded_weights_passes_and_with_a_damaged_layer_fails():
    model = onnx.load(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    ids = np.random.default_rng(0).integers(1000, 20000, (2, 16))
    mask = np.int64(np.arange(16) < [[16], [9]])
    feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
    spread = Rounding(model, FP16).measure(feed)["last_hidden_state"]

    def fault_with(change, weights):
        for weight in weights:
            weight.CopyFrom(numpy_helper.from_array(change(numpy_helper.to_array(weight)), weight.name))
        output = CpuSession(model).run(feed)["last_hidden_state"]
        return accuracy.compare("y", [output], [spread.values], "it", Rule(), [spread]).fault

    matrices = [weight for weight in model.graph.initializer if "MatMul" in weight.name]
    assert fault_with(half, matrices) is None
    assert fault_with(lambda values: values * np.float32(0.95), matrices[10:11])


class Measurements:
    """Counts the samples whose rounding is measured."""

    def __init__(self, monkeypatch):
        self.count = 0
        measure = Rounding.measure

        def counted(rounding, feed):
            self.count += 1
            return measure(rounding, feed)

        monkeypatch.setattr(Rounding, "measure", counted)


def test_spreads_are_cached_by_input_and_precision(tmp_path, monkeypatch):
    case = detector()
    onnx.save(case.model, tmp_path / "m.onnx", save_as_external_data=True)
    measurements = Measurements(monkeypatch)
    for precision, x in (TF32, case.x), (TF32, case.x), (FP16, case.x), (TF32, -case.x):
        judge.Judge(tmp_path / "m.onnx", precision, tmp_path).measure({"x": x})
    assert measurements.count == 3


def test_keys_that_run_at_once_share_one_measurement(tmp_path, monkeypatch):
    case = detector()
    onnx.save(case.model, tmp_path / "m.onnx")
    measurements = Measurements(monkeypatch)
    judges = [judge.Judge(tmp_path / "m.onnx", TF32, tmp_path) for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda one: one.measure({"x": case.x}), judges))
    assert measurements.count == 1


@pytest.mark.parametrize(
    "damage",
    [None, lambda _: b"", lambda saved: saved[:-99], lambda saved: saved.replace(saved[999:1009], bytes(10))],
)
def test_a_rerun_gives_the_same_verdict_and_needs_the_model_only_if_the_cache_is_damaged(tmp_path, damage):
    case = detector()
    onnx.save(case.model, tmp_path / "m.onnx")

    def judged():
        one = judge.Judge(tmp_path / "m.onnx", FP16, tmp_path)
        return one.compare([{"x": case.x}], [{"y": case.sound() * 1.004}], {"y": Rule()}, {})

    first = judged()
    [saved] = tmp_path.glob("*.npz")
    if damage:
        saved.write_bytes(damage(saved.read_bytes()))
    else:
        (tmp_path / "m.onnx").unlink()
    assert judged() == first


def test_a_scalar_is_measured_cached_and_judged(tmp_path):
    text = '<ir_version: 8, opset_import: ["": 17]> g (float x) => (float y) { y = Exp(x) }'
    onnx.save(onnx.parser.parse_model(text), tmp_path / "m.onnx")
    feed = {"x": np.array(0.3, "f4")}
    for y, is_wrong in (1.35, False), (1.4, True):
        one = judge.Judge(tmp_path / "m.onnx", FP16, tmp_path)
        found = one.compare([feed], [{"y": np.array(y, "f4")}], {"y": Rule()}, {})["y"]
        assert bool(found.fault) == is_wrong


@pytest.mark.parametrize("is_wrong", [False, True])
def test_once_time_is_up_only_samples_that_stand_out_are_measured(tmp_path, monkeypatch, is_wrong):
    case = detector(rows=4000)
    onnx.save(case.model, tmp_path / "m.onnx")
    feeds = [{"x": rows} for rows in np.split(case.x, 200)]
    outputs = [{"y": rows} for rows in np.split(case.sound(), 200)]
    if is_wrong:
        outputs[150]["y"][3, 4] += 0.05  # It is less than the sound errors of the boxes.
    monkeypatch.setattr(judge, "SECONDS", 0)
    measurements = Measurements(monkeypatch)
    found = judge.Judge(tmp_path / "m.onnx", TF32).compare(feeds, outputs, {"y": Rule()}, {})["y"]
    assert measurements.count < 20
    if is_wrong:
        assert "at [3, 4] of sample 150" in found.fault
    else:
        assert found.fault is None


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """A model with its input, and its sound output in several forms."""
    monkeypatch.chdir(tmp_path)
    case = detector(rows=8)
    onnx.save(case.model, "m.onnx")
    np.save("x.npy", case.x)
    np.save("y.npy", case.sound())
    np.save("flat.npy", case.sound().ravel())
    np.save("turned.npy", case.sound().T)
    np.save("wrong.npy", case.sound() + 8)
    case.sound().tofile("y.bin")
    values = [f"{value:g}" for value in case.sound().ravel()]
    for name, first in ("y.json", values[0]), ("nan.json", "-nan"):
        listed = ", ".join([first, *values[1:]])
        (tmp_path / name).write_text(
            f'[\n  {{ "name" : "y"\n  , "dimensions" : "8x5"\n  , "values" : [ {listed} ]\n  }}\n]\n'
        )
    return ["--onnx=m.onnx", "--loadInputs=x:x.npy"]


@pytest.mark.parametrize(
    ("output", "options", "passes"),
    [
        ("y:y.npy", [], True),
        ("y:flat.npy", [], True),
        ("y:y.bin", [], True),
        ("y.json", [], True),
        ("nan.json", [], False),
        ("y:turned.npy", [], False),
        ("y:wrong.npy", ["--fp16"], False),
        ("y:wrong.npy", ["--atol=9"], True),
        ("y:y.npy", ["--atol=1e-6"], False),
        ("y:y.npy", ["--noTF32"], False),
    ],
)
def test_compare_judges_saved_outputs(saved, output, options, passes):
    assert compare(parse(saved + options), [output]).passed == passes


@pytest.mark.parametrize(
    ("output", "options", "words"),
    [
        ("z:y.npy", [], "no output 'z'"),
        ("y:absent.npy", [], "absent.npy does not exist"),
        ("y:m.onnx", [], "but 'y' has 40"),
        ("y:y.npy", ["--int8", "--directIO"], "does not take --int8, --directIO"),
        ("y:y.npy", ["--shapes=x:3x64"], "holds 8x64"),
    ],
)
def test_compare_names_a_mistake(saved, output, options, words):
    with pytest.raises(UsageError, match=words):
        compare(parse(saved + options), [output])


def test_compare_gives_exit_1_and_the_place(saved, cli):
    done = cli("compare", *saved, "--loadOutputs=y:wrong.npy", "--json")
    assert done.code == 1
    assert "of sample 0" in json.loads(done.stdout)["message"]
