"""These run engines, so they need a GPU. docs/development.md has the command."""

import json
import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from trtmatrix.stacks.environment import Source
from trtmatrix.stacks.providers import provide
from trtmatrix.stacks.roots import Roots


def only(done, code=0):
    [run] = done.json["runs"]
    assert done.code == code, [(r["id"], r.get("message"), r.get("log")) for r in run["results"]]
    return run, run["models"][0]


def test_outputs_are_checked_timed_and_exported(on_gpu, model, weights, tmp_path):
    x = np.arange(-64, 64, dtype=np.float32).reshape(2, 64) / 64
    x.tofile(tmp_path / "x.bin")
    exports = [f"--export{name}={name}.json" for name in ("Output", "Times", "Profile", "LayerInfo")]
    run, record = only(on_gpu(f"--onnx={model('affine')}", "--loadInputs=x:x.bin", "--json", *exports))
    assert run["proof"] == "synthetic-input-runtime"
    output, times, profile, layers = (
        json.loads((tmp_path / one.partition("=")[2]).read_text()) for one in exports
    )
    assert output[0]["name"] == "y"
    assert output[0]["dimensions"] == "2x8"
    np.testing.assert_allclose(output[0]["values"], np.maximum(x @ weights, 0).ravel(), atol=1e-4)
    assert len(times) == record["timing"]["queries"] >= 10
    assert np.median([row["computeMs"] for row in times]) == pytest.approx(
        record["timing"]["compute"]["median"], 1e-3
    )
    assert profile[0]["count"] > 0
    assert sum(row["percentage"] for row in profile[1:]) == pytest.approx(100, abs=0.1)
    assert layers["Layers"]
    assert [one["name"] for one in record["layers"]] == [row["name"] for row in profile[1:]]
    assert any(one.get("nodes") for one in record["layers"])
    assert all(setting.get("applied") for setting in record["settings"] if setting["requested"])


def test_the_summary_is_trtexecs(on_gpu, model):
    done = on_gpu(f"--onnx={model('affine')}", "--percentile=50,99.9")
    assert "\n=== Performance summary ===\nThroughput: " in done.stdout
    assert "\nGPU Compute Time: min = " in done.stdout
    assert "percentile(99.9%) = " in done.stdout
    assert done.stdout.splitlines()[-1].startswith("&&&& PASSED ")


@pytest.mark.parametrize(
    ("name", "options", "shapes"),
    [
        ("mixed", ["--shapes=ids:5,keep:5x8,bias:5x8"], {"y": [5, 8], "next": [5], "drop": [5, 8]}),
        ("dynamic", ["--minShapes=x:1x64", "--maxShapes=x:9x64", "--shapes=x:3x64"], {"y": [3, 8]}),
        ("dynamic", ["--profile=0", "--optShapes=x:1x64", "--profile=1", "--minShapes=x:2x64",
                     "--maxShapes=x:7x64", "--useProfile=1"], {"y": [7, 8]}),
        ("reshaped", ["--shapes=s:4x6"], {"y": [4, 6]}),
        ("scalar", ["--iterations=0", "--useGpu"], {"y": []}),
        ("affine", ["--useCudaGraph", "--infStreams=3", "--noDataTransfers", "--noSpinWait"], {"y": [2, 8]}),
    ],
)  # fmt: skip
def test_kinds_of_tensors_and_of_runs(on_gpu, model, name, options, shapes):
    run, record = only(on_gpu(f"--onnx={model(name, external=True)}", *options, "--json"))
    assert run["proof"] == "synthetic-input-runtime"
    assert {output["name"]: output["shape"] for output in record["outputs"]} == shapes


def test_a_batch_that_is_built_into_a_reshape_fails_at_the_min_shape(on_gpu, model):
    shapes = "--minShapes=x:1x64", "--optShapes=x:4x64", "--maxShapes=x:4x64"
    run, _ = only(on_gpu(f"--onnx={model('baked')}", *shapes, "--json"), code=1)
    [fault] = [result for result in run["results"] if result["status"] == "failed"]
    assert "the profile's min shapes (x:1x64)" in fault["message"]
    assert run["proof"] != "synthetic-input-runtime"


def test_shapes_that_depend_on_the_data(on_gpu, model, tmp_path):
    if "rtx" in os.environ["TRTMATRIX_TEST_GPU"]:
        pytest.skip("TensorRT-RTX builds no operator whose output's shape depends on the data")
    np.save(tmp_path / "x.npy", np.float32([np.arange(40) < count for count in (3, 0, 40)]))
    only(on_gpu(f"--onnx={model('nonzero')}", "--loadInputs=x:x.npy", "--exportOutput=y.json", "--json"))
    found = [entry["values"] for entry in json.loads((tmp_path / "y.json").read_text())]
    assert found == [[0, 1, 2], [], list(range(40))]


@pytest.mark.parametrize("corrupted", [False, True])
def test_a_saved_plan_against_a_reference_file(on_gpu, model, weights, tmp_path, corrupted):
    x = (np.random.default_rng(1).integers(-8, 9, (12, 64)) / 8).astype(np.float32)
    y = x @ weights
    y[7, 2] += corrupted
    np.save(tmp_path / "x.npy", x)
    np.save(tmp_path / "y.npy", y)
    assert (
        on_gpu(f"--onnx={model('dynamic')}", "--shapes=x:3x64", "--saveEngine=m.plan", "--buildOnly").code
        == 0
    )
    done = on_gpu(
        "--loadEngine=m.plan", "--loadInputs=x:x.npy", "--loadRefOutputs=y:y.npy", "--realData", "--json"
    )
    run, record = only(done, code=int(corrupted))
    assert record["samples"] == 4
    assert record["outputs"][0]["errors"]["mismatched"] == int(corrupted)
    assert run["proof"] == ("dependency-probe-only" if corrupted else "real-model-runtime")
    assert ("at [1, 2] of sample 2" in done.stdout) == corrupted


def test_a_plan_with_no_reference_is_timed_and_proves_no_runtime(on_gpu, model):
    assert on_gpu(f"--onnx={model('affine')}", "--saveEngine=m.plan", "--buildOnly").code == 0
    run, record = only(on_gpu("--loadEngine=m.plan", "--json"))
    assert run["proof"] == "dependency-probe-only"
    assert record["timing"]["queries"] >= 10
    assert "the model has no input 'z'" in on_gpu("--loadEngine=m.plan", "--shapes=z:1", "--json").stdout


def test_a_comparison_that_could_not_have_failed_proves_nothing(on_gpu, model):
    run, _ = only(on_gpu(f"--onnx={model('affine')}", "--atol=1000", "--json"))
    assert run["proof"] == "build-only"


@pytest.mark.parametrize(
    ("feature", "options"),
    [
        ("weak-typing", ["--fp16", "--timingCacheFile=timings", "--refit"]),
        ("version-compatibility", ["--versionCompatible"]),
        ("hardware-compatibility", ["--hardwareCompatibilityLevel=ampere+"]),
    ],
)
def test_options_of_full_tensorrt(on_gpu, gpu_key, model, feature, options):
    if not gpu_key.has(feature):
        pytest.skip(f"{gpu_key.key} has no {feature}")
    run, record = only(on_gpu(f"--onnx={model('affine')}", *options, "--json"))
    assert run["proof"] == "synthetic-input-runtime"
    assert all(setting.get("applied") for setting in record["settings"] if setting["requested"])


def test_a_plan_is_built_once(on_gpu, model, tmp_path):
    options = f"--onnx={model('scalar')}", "--name=once", "--json"
    _, built = only(on_gpu(*options, "--rebuild"))
    run, reused = only(on_gpu(*options, "--atol=0.001"))
    assert run["proof"] == "synthetic-input-runtime"
    assert reused["engine"] == built["engine"]
    assert any("Reused the plan" in result.get("message", "") for result in run["results"])


def test_other_weights_give_their_own_outputs_on_the_kernels_of_the_last(on_gpu, model, weights, tmp_path):
    file = tmp_path / model("affine")
    _, first = only(on_gpu(f"--onnx={file}", "--json"))
    file.write_bytes(file.read_bytes().replace(weights.tobytes(), (-weights).tobytes()))
    run, second = only(on_gpu(f"--onnx={file}", "--json"))
    assert run["proof"] == "synthetic-input-runtime"
    assert second["outputs"][0]["sha256"] != first["outputs"][0]["sha256"]


def test_a_plugin_of_the_users(on_gpu, gpu_key, headers, model, call, tmp_path):
    if gpu_key.key.tensorrt.major != 8:
        pytest.skip("swap_halves.cpp is a plugin of TensorRT 8")
    provider = "current" if "current" in os.environ["TRTMATRIX_TEST_GPU"] else "pip"
    stack = provide(replace(gpu_key, provider=provider), Roots(tmp_path), Source(), print)
    includes = [f"-isystem{folder}" for folder in (headers(gpu_key.key.release), *stack.cuda_include)]
    libraries = [stack.libraries[role] for role in ("tensorrt", "cudart")]
    flags = "-shared", "-fPIC", "-Wall", "-Werror", "-Wno-deprecated-declarations"
    source = Path(__file__).with_name("swap_halves.cpp")
    done = call("c++", *flags, *includes, source, *libraries, "-o", tmp_path / "swap.so")
    assert done.code == 0, done.stderr
    x = np.arange(8, dtype=np.float32)
    np.save(tmp_path / "x.npy", x)
    np.save(tmp_path / "y.npy", np.roll(x, 4))
    files = "--staticPlugins=swap.so", "--loadInputs=x:x.npy", "--loadRefOutputs=y:y.npy"
    run, record = only(on_gpu(f"--onnx={model('plugin')}", *files, "--json"))
    assert run["proof"] == "synthetic-input-runtime"
    assert "SwapHalves" in [setting.get("read_back") for setting in record["settings"]]
