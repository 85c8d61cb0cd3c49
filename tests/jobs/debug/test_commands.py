"""On real TensorRT-RTX, which parses and builds with no GPU."""

import os
import shlex

import numpy as np
import onnx
import onnx.parser
import pytest

KEY = "--key=rtx1.4-cuda13.2"
NEWER = "--key=rtx1.5-cuda12.9"
FUNCTION = '<domain: "local", opset_import: ["": 17]> F (i) => (o) { p = Abs(i)  q = Det(p)  o = Neg(q) }'


@pytest.fixture
def save(tmp_path):
    def save(graph, opset=17):
        header = f'<ir_version: 10, opset_import: ["": {opset}, "local": 1]>'
        onnx.save(onnx.parser.parse_model(f"{header} g {graph}"), tmp_path / "m.onnx")
        return "--onnx=m.onnx"

    return save


@pytest.fixture
def rtx_on_gpu():
    key = os.environ.get("TRTMATRIX_TEST_GPU", "")
    if "rtx1." not in key:
        pytest.skip("set TRTMATRIX_TEST_GPU to the options of RTX 1.4 to 1.6 with a GPU")
    return shlex.split(key)


def test_a_parse_failure_in_minilm_becomes_one_node_and_a_script(cli, bury, tmp_path):
    onnx.save(bury("d = Det(t)  s = ReduceSum<keepdims=0>(d)  u = Add(t, s)"), tmp_path / "m.onnx")
    done = cli("reduce", KEY, "--onnx=m.onnx", "--shapes=*:2x16", "--json")
    assert done.code == 0
    assert done.json["reproduces"]
    answer = done.json["answer"]
    assert answer["kind"] == "parse"
    assert answer["nodes"] == 640
    assert answer["reduced"]["nodes"] == ["/buried/1/Det (Det)"]
    assert answer["reduced"]["inputs"] == {"t": "float32 1x1x16x16"}
    folder = tmp_path / "trtmatrix-out/m-reduced"
    onnx.checker.check_model(folder / "model.onnx", full_check=True)
    text = "".join(file.read_text() for file in folder.iterdir() if file.suffix != ".onnx")
    assert "/buried/1/Det" in text
    assert str(tmp_path) not in text
    assert "trtmatrix" not in text


def test_a_build_failure_is_reduced(cli, save):
    graph = "(float[8,40] x) => (float[?,?] y) { a = Relu(x)  n = NonZero(a)  y = Cast<to=1>(n) }"
    answer = cli("reduce", KEY, save(graph), "--json").json["answer"]
    assert answer["kind"] == "build"
    assert answer["reduced"]["nodes"] == ["n (NonZero)"]


def test_a_node_that_onnx_runtime_lacks_is_cut_out(cli, save):
    graph = "(float[8,40] x) => (float[8,40] y) { a = Relu(x)  b = Nonesuch(a)  y = Abs(b) }"
    answer = cli("reduce", KEY, save(graph), "--json").json["answer"]
    assert answer["kind"] == "parse"
    assert answer["reduced"]["nodes"] == ["b (Nonesuch)"]


def test_a_refusal_is_cut_out_of_a_function_in_an_if_in_a_loop(cli, save):
    graph = """(float[2,2] x, bool go) => (float[2,2] y) <int64 two = {2}> {
        a = Relu(x)
        y = Loop(two, go, a) <body = b (int64 i, bool more, float[2,2] v) => (bool still, float[2,2] next) {
            still = Identity(more)
            s = If(go) <then_branch = yes () => (float o) { o = local.F(v) },
                else_branch = no () => (float o2) { o2 = ReduceSum<keepdims=0>(v) }>
            next = Add(v, s) }> }"""
    done = cli("reduce", KEY, save(graph + FUNCTION), "--json")
    [node] = done.json["answer"]["reduced"]["nodes"]
    assert node.endswith("(Det)")
    assert done.json["reproduces"]


def test_a_crash_is_reduced(cli, call, save, tmp_path):
    """The library crashes when it is loaded, so one node is enough."""
    (tmp_path / "bad.cpp").write_text('extern "C" int raise(int); int loaded = raise(11);')
    assert call("c++", "-shared", "-fPIC", "bad.cpp", "-o", "bad.so", cwd=tmp_path).code == 0
    model = save("(float[1] x) => (float[1] y) { a = Relu(x)  y = Abs(a) }")
    found = cli("reduce", KEY, model, "--staticPlugins=bad.so", "--json").json
    assert found["answer"]["kind"] == "crashed"
    assert found["answer"]["reduced"]["nodes"] == ["a (Relu)"]
    assert found["reproduces"]


@pytest.mark.parametrize(
    ("words", "code"),
    [(["locate"], 3), (["reduce", "--buildOnly"], 1), (["reduce", "--inputIOFormats=fp16:chw"], 2)],
)
def test_a_sound_model_gives_no_case(cli, save, no_driver, tmp_path, words, code):
    assert cli(*words, KEY, save("(float[2] x) => (float[2] y) { y = Abs(x) }")).code == code
    assert not (tmp_path / "trtmatrix-out").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["reduce", "--onnx=m.onnx"], "Name one key"),
        (["reduce", KEY, "--onnx=m.onnx", "--name=mine", "--out=."], "is not as trtmatrix wrote it"),
        (["locate", KEY, "--loadEngine=m.onnx"], "give --onnx"),
        (["bisect", KEY, "--onnx=m.onnx"], "two or more keys"),
        (["bisect", KEY, "--key=trt10.11-cuda12.9", "--onnx=m.onnx"], "of one flavour"),
        (["bisect", KEY, NEWER], "nothing to try"),
    ],
)
def test_bad_input_is_named(cli, save, tmp_path, words, message):
    save("(float[2] x) => (float[2] y) { y = Abs(x) }")
    (tmp_path / "mine-reduced").mkdir()
    (tmp_path / "mine-reduced/README.md").write_text("mine")
    done = cli(*words)
    assert done.code == 2
    assert message in done.stderr


def test_an_operators_support_is_bisected(cli, save):
    model = save("(float[4] x) => (float[4] y) { y = Swish(x) }", 24)
    done = cli("bisect", KEY, NEWER, model, "--buildOnly")
    assert done.code == 0
    assert "rtx1.4-cuda13.2: bad. models/m/build: 1 node" in done.stdout
    assert "The first good release is linux-x64-rtx1.5-cuda12.9" in done.stdout


def test_a_test_is_bisected(cli, tmp_path):
    (tmp_path / "test_a.py").write_text(
        "import tensorrt_rtx\ndef test_a():\n    tensorrt_rtx.BuilderFlag.FP16"
    )
    found = cli("bisect", KEY, NEWER, "--json", "--", "pytest", "test_a.py").json
    assert found["before"]["state"] == "good"
    assert found["after"]["state"] == "bad"
    assert "FP16" in found["after"]["reason"]


@pytest.mark.slow
def test_a_wrong_answer_on_a_gpu(cli, rtx_on_gpu, request, tmp_path):
    """The known defect shows with 3 channels, and not with MiniLM's 12."""
    nodes = """w = Cast<to=1>(h)  m = ReduceMean<axes=[1]>(w)  c = Sub(w, m)  p = ReduceMax<axes=[2]>(c)
        times = Constant<value=int64[4] {1,4,1,1}>()  q = Tile(p, times)  u = Add(t, q)"""
    model = request.getfixturevalue("bury")(nodes)
    model.graph.input.append(
        onnx.helper.make_tensor_value_info("h", onnx.TensorProto.FLOAT16, [1, 3, 64, 64])
    )
    onnx.save(model, tmp_path / "m.onnx")
    words = [*rtx_on_gpu, "--onnx=m.onnx", "--shapes=*_*:1x64", "--json"]
    assert cli("locate", *words).json["answer"]["location"]["first"]["node"].startswith("/buried/")
    found = cli("reduce", *words).json
    assert len(found["answer"]["reduced"]["nodes"]) <= 6
    assert found["reproduces"]


@pytest.mark.slow
def test_a_race_on_a_gpu(cli, rtx_on_gpu, tmp_path):
    """The known defect, between other nodes. It has been seen on an H100 and an H200."""
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
        g (float[1,64,56,56] x) => (float[1,256,28,28] y) { t = Sin(x)  p = Conv(t, u)  q = Conv(t, v)
            s = Add(p, q)  y = MaxPool<kernel_shape=[2,2], strides=[2,2]>(s) }""")
    weights = np.random.default_rng(0).normal(size=(2, 256, 64, 1, 1)).astype("f4")
    model.graph.initializer.extend(map(onnx.numpy_helper.from_array, weights, "uv"))
    onnx.save(model, tmp_path / "m.onnx")
    words = [*rtx_on_gpu, "--onnx=m.onnx", "--json"]
    [run] = cli("exec", *words, "--duration=0").json["runs"]
    assert [one.get("defect") for one in run["results"] if one["status"] == "failed"] == ["rtx-conv-add-race"]
    found = cli("reduce", *words).json
    assert found["answer"]["reduced"]["nodes"] == ["p (Conv)", "q (Conv)", "s (Add)"]
    assert found["reproduces"]
