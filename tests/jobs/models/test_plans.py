"""When `exec` reuses a plan. test_on_gpu.py has it reuse a real one."""

from types import SimpleNamespace

import pytest

from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.pinning import pin
from trtmatrix.instack.models import kernels
from trtmatrix.instack.models.job import BUILT, KERNELS, ModelJob
from trtmatrix.jobs.models import plans
from trtmatrix.jobs.models.model import Model
from trtmatrix.jobs.models.options import ExecOptions
from trtmatrix.jobs.models.step import child_cwd
from trtmatrix.runner.driver import Driver


@pytest.fixture
def name(model, tmp_path):
    (library := tmp_path / "libnvinfer.so.8").write_bytes(b"one build")
    onnx = str(tmp_path / model("affine"))

    def name(
        key="trt8.6.0-cuda12.1-cudnn8.9", driver="580.65.06", gpu="H100", env=None, of="plan", **options
    ):
        stack = SimpleNamespace(nvidia_libraries=[library], environ=lambda: env or {})
        run = SimpleNamespace(entry=pin(Key.parse(key)), stack=stack, driver=Driver(driver, "13.0", {0: gpu}))
        chosen = ExecOptions(onnx=onnx, **options)
        model = Model("affine", chosen, {}, None)
        return plans.name(run, model, chosen) if of == "plan" else plans.kernels_name(run, model)

    return name


@pytest.mark.parametrize("change", [{"atol": 0.5}, {"duration": 1.0}, {"rebuild": True}])
def test_options_that_the_builder_never_sees_keep_the_plan(name, change):
    assert name(**change) == name() is not None


@pytest.mark.parametrize(
    "change",
    [{"fp16": True}, {"driver": "590.44.01"}, {"gpu": "L4"}, {"env": {"NVIDIA_TF32_OVERRIDE": "0"}}],
)
def test_what_could_change_a_plan_asks_for_another(name, change):
    assert name(**change) not in (name(), None)


@pytest.mark.parametrize("file", ["affine.onnx", "libnvinfer.so.8"])
def test_so_does_an_edited_model_or_library(name, tmp_path, file):
    before = name()
    (tmp_path / file).write_bytes(b"another one")
    assert name() not in (before, None)


@pytest.mark.parametrize(
    "change",
    [{"skip_inference": True}, {"verbose": True}, {"timing_cache_file": "t"}],
)
def test_no_plan_is_kept_if_the_build_is_the_point(name, change):
    assert name(**change) is None


def test_a_plan_of_tensorrt_rtx_is_kept_too(name):
    assert name(key="rtx1.4-cuda13.2")


def test_the_latest_plan_is_restored(tmp_path, monkeypatch):
    monkeypatch.setenv("TRTMATRIX_CACHE", str(tmp_path / "cache"))
    assert not plans.restore("plan-a-0", tmp_path)
    for text in "first", "second":
        (tmp_path / text / BUILT).mkdir(parents=True)
        (tmp_path / text / BUILT / "plan").write_text(text)
        plans.keep("plan-a-0", tmp_path / text)
    assert plans.restore("plan-a-0", tmp_path)
    assert (tmp_path / BUILT / "plan").read_text() == "second"


def test_kernels_outlast_an_edit_of_the_model_but_not_another_library_or_gpu(name, tmp_path):
    before = name(of="kernels")
    (tmp_path / "affine.onnx").write_bytes(b"another one")
    assert name(of="kernels", fp16=True) == before
    assert name(of="kernels", gpu="L4") != before
    (tmp_path / "libnvinfer.so.8").write_bytes(b"another one")
    assert name(of="kernels") != before


@pytest.mark.parametrize(("size", "is_restored"), [(10, True), (11, False)])
def test_kernels_are_restored_until_they_have_grown_too_large(tmp_path, monkeypatch, size, is_restored):
    monkeypatch.setenv("TRTMATRIX_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(plans, "MAX_KERNEL_BYTES", 10)
    (tmp_path / KERNELS).write_bytes(bytes(size))
    plans.keep_kernels("kernels-a-0", tmp_path)
    (tmp_path / KERNELS).unlink()
    plans.restore_kernels("kernels-a-0", tmp_path)
    assert (tmp_path / KERNELS).exists() == is_restored


def test_a_run_starts_from_the_kernels_that_the_last_one_compiled(tmp_path):
    """The engine is a stand-in, since TensorRT-RTX loads no plan without a GPU."""

    def new_config():
        held = bytearray()
        cache = SimpleNamespace(deserialize=held.extend, serialize=lambda: held)
        config = SimpleNamespace(create_runtime_cache=lambda: cache)
        config.set_runtime_cache = lambda given: setattr(config, "kernels", given.serialize())
        return config

    job = ModelJob(tmp_path, ExecOptions(), [], {}, [], {})
    stack = SimpleNamespace(has=lambda feature: True)
    engine = SimpleNamespace(create_runtime_config=new_config, create_execution_context=lambda config: config)
    for compiled in b"first", b", second":
        with kernels.kept(job, stack, engine) as create_context:
            create_context().kernels += compiled
    assert (tmp_path / KERNELS).read_bytes() == b"first, second"


def test_a_stacks_children_all_start_in_one_folder_that_no_other_stack_has():
    def folder(key, library):
        stack = SimpleNamespace(nvidia_libraries=[library])
        return child_cwd(SimpleNamespace(entry=pin(Key.parse(key)), stack=stack))

    first = folder("rtx1.6-cuda13.2", "a.so")
    assert first.is_dir()
    assert folder("rtx1.6-cuda13.2", "a.so") == first
    assert first not in (folder("rtx1.6-cuda13.2", "b.so"), folder("rtx1.4-cuda13.2", "a.so"))
