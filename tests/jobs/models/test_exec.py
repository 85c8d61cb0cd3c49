"""`exec` and `run` on real TensorRT-RTX, which builds with no GPU."""

import hashlib
import json
import re
import sys

import onnx.parser
import pytest
from huggingface_hub import hf_hub_download

from trtmatrix.core.errors import UsageError
from trtmatrix.core.matrix.load import load
from trtmatrix.jobs.models import listed

MATRIX = """
keys: [rtx1.4-cuda13.2, trt10.11-cuda12.9]
smokes: quick
models:
  - {onnx: dynamic.onnx, name: rows, shapes: {x: 4x64}, atol: 0.001, keys: [rtx]}
"""


def stages(run):
    return {r["id"].rpartition("/")[2]: r["status"] for r in run["results"] if r["id"].startswith("models/")}


def test_two_keys_build_and_save_a_model_with_external_weights(build, cli, model, tmp_path, no_driver):
    onnx = model("affine", external=True)
    options = ["--workspace=64", "--builderOptimizationLevel=1", "--saveEngine=plans/m.plan", "--atol=0.5"]
    done = build("--key=rtx1.5-cuda12.9", f"--onnx={onnx}", *options, "--exportReport=r.json")
    assert done.code == 0
    assert [line.partition(" #")[0] for line in done.stdout.splitlines()[-2:]] == [
        f"&&&& PASSED trtmatrix.exec [linux-x64-{key}] [build-only]"
        for key in ("rtx1.4-cuda13.2", "rtx1.5-cuda12.9")
    ]
    report = (tmp_path / "r.json").read_text()
    assert str(tmp_path) not in report
    for run in json.loads(report)["runs"]:
        [record], plan = run["models"], tmp_path / f"plans/m.{run['key']}.plan"
        assert stages(run) == {"build": "passed"} | dict.fromkeys(
            ["load", "infer", "compare", "time"], "blocked"
        )
        assert cli("plan", plan, "--json").json["version"] == run["pins"]["tensorrt"]
        assert [record["engine"]["sha256"], *(file["sha256"] for file in record["files"])] == [
            hashlib.sha256(path.read_bytes()).hexdigest()
            for path in (plan, tmp_path / onnx, tmp_path / "weights.bin")
        ]
        settings = {one.pop("option"): one for one in record["settings"]}
        assert settings["--memPoolSize"]["read_back"] == "workspace:64M"
        assert settings["--builderOptimizationLevel"]["read_back"] == "1"
        assert settings["--noTF32"] == {"requested": None, "read_back": "TF32 is on"}
        assert settings["--atol"] == {"requested": "0.5"}, "nothing ran, so it was not applied"
    assert (tmp_path / "trtmatrix-out/models.html").read_text().count('"proof">build-only') == 2

    loaded = build("--loadEngine=plans/m.{key}.plan")
    assert loaded.code == 3
    assert loaded.stdout.splitlines()[-1].startswith("&&&& FAILED")


def test_minilm_builds_in_fp16_with_dynamic_shapes(build):
    onnx = hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
    assert "--shapes=input_ids:1x1,attention_mask:1x1,token_type_ids:1x1" in build(f"--onnx={onnx}").stderr
    shapes = ["--minShapes=*:1x1", "--optShapes=*:4x64", "--maxShapes=*:8x128"]
    [run] = build(f"--onnx={onnx}", *shapes, "--convertFp16", "--buildOnly", "--json").json["runs"]
    [record] = run["models"]
    assert run["status"] == "passed"
    assert run["proof"] == "build-only"
    assert record["bindings"][0] == {
        "name": "input_ids",
        "direction": "input",
        "dtype": "int64",
        "shape": [-1, -1],
    }
    assert {one["option"]: one for one in record["settings"]}["--maxShapes"]["read_back"].count(":8x128") == 3
    assert record["bindings"][-1]["dtype"] == "float32"
    assert record["engine"]["bytes"] < 0.6 * record["files"][0]["bytes"]
    assert "ONNX Runtime" in {one["option"]: one for one in record["settings"]}["--convertFp16"]["applied"]
    assert any("Int64" in line for line in record["diagnostics"])


@pytest.mark.parametrize(
    ("name", "option", "words"),
    [
        ("unknown", "--verbose", "Nonesuch at y"),
        ("nonzero", "--buildOnly", "NonZero at y: This version cannot build"),
        ("reshaped", "--buildOnly", "--shapes=s:1x1"),
    ],
)
def test_a_failed_build_is_explained_and_spares_the_old_plan(build, model, tmp_path, name, option, words):
    (tmp_path / "m.plan").write_bytes(b"old")
    done = build(f"--onnx={model(name)}", option, "--saveEngine=m.plan", "--json")
    [fault] = [result for result in done.json["runs"][0]["results"] if result["status"] == "failed"]
    assert done.code == 1
    assert fault["id"] == f"models/{name}/build"
    assert words in fault["message"] + fault.get("fix", "")
    assert ("[VERBOSE]" in done.stderr) == (option == "--verbose")
    assert (tmp_path / "m.plan").read_bytes() == b"old"


@pytest.mark.parametrize(
    ("body", "status"), [("raise(11);", "crashed"), ("_exit(0);", "failed"), ("for (;;) pause();", "timeout")]
)
def test_a_plugin_that_crashes_or_hangs_is_a_result(build, call, model, tmp_path, body, status):
    source = f'extern "C" int raise(int), _exit(int), pause(); int loaded = [] {{ {body} return 1; }}();'
    (tmp_path / "bad.cpp").write_text(source)
    assert call("c++", "-shared", "-fPIC", "bad.cpp", "-o", "bad.so", cwd=tmp_path).code == 0
    limit = ["--timeout=3"] if status == "timeout" else []
    done = build(f"--onnx={model('affine')}", "--staticPlugins=bad.so", *limit, "--json")
    assert done.code == 1
    assert stages(done.json["runs"][0])["build"] == status
    assert stages(done.json["runs"][0])["compare"] == "blocked"


def test_a_file_that_could_not_be_written_is_no_pass(build, model, no_driver):
    done = build(f"--onnx={model('affine')}", "--exportOutput=y.json", "--noTF32")
    assert done.code == 3
    assert "rtx1.4-cuda13.2: short" in done.stdout
    assert "nothing was written for --exportOutput" in done.stderr
    assert "--noTF32: clear_flag(TF32); read back: TF32 is off, but TensorRT-RTX has been" in done.stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--key=trt11.0-cuda12.9", "--fp16"], "TensorRT 11.0 cannot honour --fp16. Here the"),
        (["--key=lean11.4-cuda13.2"], "has no builder"),
        (["--baseline=rtx1.7-cuda13.2"], "not among the keys"),
    ],
)
def test_keys_that_cannot_do_it_are_refused_before_anything_runs(cli, model, tmp_path, options, words):
    done = cli("exec", f"--onnx={model('affine')}", *options)
    assert done.code == 2
    assert words in done.stderr
    assert not (tmp_path / "trtmatrix-out").exists()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("shapes: {x: 4x64}, ", "", "model rows: The model's dynamic input has no profile: 'x' (-1x64)"),
        ("shapes: {x: 4x64}, ", "", "as in `shapes: {x: 1x64}`, or with `min-shapes`"),
        ("atol: 0.001", "fp16: true", "cannot honour `fp16`"),
        ("atol: 0.001", "fp16: true, strongly-typed: true", "`fp16` has no effect"),
        ("atol: 0.001", "avg-runs: 0", "`avg-runs` cannot be 0"),
        ("atol: 0.001", "duration: -1", "'duration' cannot be '-1'"),
        ("atol: 0.001", "baseline: trt10.11-cuda12.9", "is not one of its keys"),
        (
            "[rtx]}",
            "[rtx]}\n  - {onnx: dynamic.onnx, name: rows, shapes: {x: 1x64}}",
            "another model is called 'rows'",
        ),
    ],
)
def test_a_matrixs_models_are_checked_first(model, tmp_path, old, new, words):
    model("dynamic")
    (tmp_path / "matrix.yaml").write_text(MATRIX.replace(old, new))
    with pytest.raises(UsageError, match=re.escape(words)):
        listed.subjects_by_key(load(tmp_path / "matrix.yaml"), [])


def test_a_matrixs_model_is_run_and_gated_until_it_changes(cli, model, tmp_path):
    model("dynamic")
    (tmp_path / "matrix.yaml").write_text(MATRIX.replace(", trt10.11-cuda12.9", ""))
    [run] = cli("run", "--iterations=3", "--json").json["runs"]
    assert stages(run)["build"] == "passed"
    assert run["models"][0]["name"] == "rows"
    assert "models.html" in (tmp_path / "trtmatrix-out/index.html").read_text()
    assert cli("gate").code == 0
    model("dynamic", external=True)
    changed = cli("gate")
    assert changed.code != 0
    assert "rows" in changed.stdout


def test_the_matrixs_models_run_alone(cli, model, tmp_path):
    model("dynamic")
    (tmp_path / "matrix.yaml").write_text(
        MATRIX + f"  - {{onnx: {model('affine')}, atol: {{y: 1}}, keys: [rtx]}}"
    )
    done = cli("exec", "--json")
    assert done.code == 0
    assert [run["job"] for run in done.json["runs"]] == ["exec rows", "exec affine"]
    assert done.json["statuses"] == {"linux-x64-rtx1.4-cuda13.2": "passed"}
    assert [run["job"] for run in cli("exec", "--name=rows", "--json").json["runs"]] == ["exec rows"]
    assert "Did you mean 'rows'?" in cli("exec", "--name=row").stderr


def test_other_flags_are_read_back_or_reported_as_lacking(build, model):
    flags = "--avgTiming=3 --minTiming=2 --tacticSources=-jit_convolutions --preview=+fasterDynamicShapes0805"
    done = build(
        f"--onnx={model('affine')}", *flags.split(), "--directIO", "--inputIOFormats=fp32:chw", "--json"
    )
    found = {one["option"]: one.get("read_back") for one in done.json["runs"][0]["models"][0]["settings"]}
    assert done.code == 0
    assert found["--avgTiming"] == "3"
    assert found["--tacticSources"] == "-JIT_CONVOLUTIONS"
    assert found["--directIO"] == "True"
    assert found["--inputIOFormats"] == "x:FLOAT:0x1"
    assert "rtx1.4-cuda13.2: --minTiming is ignored: this release has no" in done.stderr
    assert "--preview is ignored: this release has no fasterDynamicShapes0805" in done.stderr


def test_every_blocker_is_named_and_operators_agrees(build, cli, tmp_path):
    """The parser reports Det at once, but each ReduceSum only when it gets there."""
    proto = onnx.parser.parse_model("""<ir_version: 9, opset_import: ["": 18]>
        g (float[2,3,3] x, int64[1] axes) => (float[2] d, float[?,?,?] a, float[?,?,?] b, int64[3,?] n) {
        d = Det(x)  a = ReduceSum(x, axes)  r = Relu(x)  b = ReduceSum(r, axes)  n = NonZero(r) }""")
    for number, node in enumerate(proto.graph.node):
        node.name = f"/model.{number}/{node.op_type}"
    onnx.save(proto, tmp_path / "m.onnx")
    expected = ["/model.0/Det", "/model.1/ReduceSum", "/model.3/ReduceSum", "/model.4/NonZero"]
    [run] = build("--onnx=m.onnx", "--json").json["runs"]
    assert [one["node"] for one in run["models"][0]["blockers"]] == expected
    done = cli("operators", "rtx1.4-cuda13.2", "--onnx=m.onnx", "--json")
    for found in run, done.json["runs"][0]:
        [fault] = [result for result in found["results"] if result["status"] == "failed"]
        assert all(name in fault["message"] for name in expected)
    assert done.code == 1


@pytest.mark.parametrize(("attribute", "warned"), [("", True), ("<upper=0>", False)])
def test_an_operator_that_the_key_gets_wrong_is_warned_of(build, tmp_path, attribute, warned):
    text = '<ir_version: 9, opset_import: ["": 17]> g (float[4,4] x) => (float[4,4] y)'
    text += f"{{ y = Trilu{attribute}(x) }}"
    onnx.save(onnx.parser.parse_model(text), tmp_path / "m.onnx")
    done = build("--onnx=m.onnx", "--buildOnly")
    assert done.code == 0
    assert ("TensorRT-RTX 1.4 can get Trilu wrong" in done.stdout) == warned


def test_the_host_leaves_numpy_to_the_stack(call):
    """Importing it would take a fifth of a rerun's time before the stack starts."""
    code = "import sys, trtmatrix.cli.exec; print(*sys.modules)"
    assert "numpy" not in call(sys.executable, "-c", code).stdout.split()
