"""On real TensorRT-RTX, which parses and builds with no GPU."""

import os
import shlex

import onnx
import onnx.parser
import pytest

KEY, NEWER = "--key=rtx1.4-cuda13.2", "--key=rtx1.7-cuda13.2"


@pytest.fixture
def save(tmp_path):
    def save(graph, opset=17):
        onnx.save(
            onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": {opset}]> g {graph}'),
            tmp_path / "m.onnx",
        )
        return "--onnx=m.onnx"

    return save


def test_a_parse_failure_in_minilm_becomes_one_node_and_a_script(cli, buried, tmp_path):
    done = cli("reduce", KEY, *buried("d = Det(t)  s = ReduceSum<keepdims=0>(d)  u = Add(t, s)"), "--json")
    answer, folder = done.json["answer"], tmp_path / "trtmatrix-out/m-reduced"
    assert (done.code, answer["kind"], answer["nodes"], done.json["reproduces"]) == (0, "parse", 640, True)
    assert answer["reduced"]["nodes"] == ["/buried/1/Det (Det)"]
    assert answer["reduced"]["inputs"] == {"t": "float32 1x1x16x16"}
    onnx.checker.check_model(folder / "model.onnx", full_check=True)
    text = "".join(file.read_text() for file in folder.iterdir() if file.suffix != ".onnx")
    assert ("/buried/1/Det" in text, str(tmp_path) in text, "trtmatrix" in text) == (True, False, False)


def test_a_build_failure_is_reduced_through_nodes_that_onnx_runtime_lacks(cli, save):
    graph = "(float[8,40] x) => (float[?,?] y) { a = Relu(x)  b = Neg(a)"
    graph += "  n = NonZero(b)  c = Cast<to=1>(n)  y = Abs(c) }"
    answer = cli("reduce", KEY, save(graph), "--json").json["answer"]
    assert (answer["kind"], answer["reduced"]["nodes"]) == ("build", ["n (NonZero)"])
    answer = cli("reduce", KEY, save(graph.replace("Neg", "Nonesuch")), "--json").json["answer"]
    assert (answer["kind"], answer["reduced"]["nodes"]) == ("parse", ["b (Nonesuch)"])


def test_a_crash_is_reduced(cli, call, save, tmp_path):
    """The library crashes when it is loaded, so one node is enough."""
    (tmp_path / "bad.cpp").write_text('extern "C" int raise(int); int loaded = raise(11);')
    assert call("c++", "-shared", "-fPIC", "bad.cpp", "-o", "bad.so", cwd=tmp_path).code == 0
    model = save("(float[2] x) => (float[2] y) { a = Relu(x)  b = Neg(a)  y = Abs(b) }")
    found = cli("reduce", KEY, model, "--staticPlugins=bad.so", "--json").json
    assert (found["answer"]["kind"], found["answer"]["reduced"]["nodes"]) == ("crashed", ["a (Relu)"])
    assert found["reproduces"]


def test_a_sound_model_gives_no_case(cli, save, no_driver, tmp_path):
    model = save("(float[2] x) => (float[2] y) { y = Abs(x) }")
    assert [cli(name, KEY, model).code for name in ("locate", "reduce")] == [3, 3]
    assert cli("reduce", KEY, model, "--buildOnly").code == 1
    assert cli("reduce", KEY, model, "--inputIOFormats=fp16:chw").code == 2
    assert not (tmp_path / "trtmatrix-out").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["reduce", "--onnx=m.onnx"], "Name one key"),
        (["reduce", KEY, "--onnx=m.onnx", "--name=mine", "--out=."], "has other files in it"),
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
    assert (done.code, message in done.stderr) == (2, True)


def test_an_operators_support_is_bisected(cli, save):
    done = cli(
        "bisect",
        KEY,
        "--key=rtx1.5-cuda12.9",
        save("(float[4] x) => (float[4] y) { y = Swish(x) }", 24),
        "--buildOnly",
    )
    assert (done.code, "rtx1.4-cuda13.2: bad. models/m/build: 1 node" in done.stdout) == (0, True)
    assert "The first good release is linux-x64-rtx1.5-cuda12.9" in done.stdout


def test_a_test_is_bisected(cli, tmp_path):
    (tmp_path / "test_a.py").write_text(
        "import tensorrt_rtx\ndef test_a():\n    tensorrt_rtx.BuilderFlag.FP16"
    )
    found = cli("bisect", KEY, "--key=rtx1.5-cuda12.9", "--json", "--", "pytest", "test_a.py").json
    assert (found["before"]["state"], found["after"]["state"]) == ("good", "bad")
    assert "FP16" in found["after"]["reason"]


def test_a_wrong_answer_on_a_gpu(cli, buried):
    """The known defect shows with 3 channels, and not with MiniLM's 12."""
    if "rtx1." not in (key := os.environ.get("TRTMATRIX_TEST_GPU", "")):
        pytest.skip("set TRTMATRIX_TEST_GPU to the options of RTX 1.4 to 1.6 with a GPU")
    nodes = """w = Cast<to=1>(h)  m = ReduceMean<axes=[1]>(w)  c = Sub(w, m)  p = ReduceMax<axes=[2]>(c)
        times = Constant<value=int64[4] {1,4,1,1}>()  q = Tile(p, times)  u = Add(t, q)"""
    words = [*shlex.split(key), *buried(nodes, [1, 3, 64, 64]), "--json"]
    assert cli("locate", *words).json["answer"]["location"]["first"]["node"].startswith("/buried/")
    found = cli("reduce", *words).json
    assert (len(found["answer"]["reduced"]["nodes"]) <= 6, found["reproduces"]) == (True, True)
