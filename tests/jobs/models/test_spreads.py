"""What a model's child leaves in the cache. The child is a stand-in, since the real one needs a GPU."""

import json
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.pinning import pin
from trtmatrix.instack.models.job import BUILT, JOB
from trtmatrix.jobs.models import plans, spreads, step
from trtmatrix.jobs.models.model import prepare
from trtmatrix.jobs.models.options import ExecOptions


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("TRTMATRIX_CACHE", str(tmp_path / "cache"))
    (tmp_path / "site/onnxruntime-1.19.2.dist-info").mkdir(parents=True)
    run = mock.MagicMock(entry=pin(Key.parse("rtx1.4-cuda13.2")))
    run.stack = SimpleNamespace(
        python="python", nvidia_libraries=[], environ=dict, python_path=[], sites=[tmp_path / "site"]
    )
    run.driver.gpus = {0: SimpleNamespace(compute_capability="9.0")}
    run.stack_info().save.return_value = {}
    return run


def test_another_onnx_runtime_computes_its_own_reference(run, model, tmp_path):
    affine = prepare(ExecOptions(onnx=model("affine")), tmp_path)
    before = spreads.folder(run, affine)
    assert spreads.folder(run, affine) == before
    (tmp_path / "site/onnxruntime-1.19.2.dist-info").rename(tmp_path / "site/onnxruntime-1.22.0.dist-info")
    assert spreads.folder(run, affine) != before


@pytest.mark.parametrize("is_edited", [False, True])
def test_nothing_is_kept_of_a_model_that_is_edited_while_it_runs(run, model, tmp_path, is_edited):
    affine = prepare(ExecOptions(onnx=model("affine")), tmp_path)

    def supervisor(folder, record, _):
        if is_edited:
            (tmp_path / model("dynamic")).replace(tmp_path / "affine.onnx")
        Path(json.loads((folder / JOB).read_text())["spreads"], "TF32-0.npz").touch()
        (folder / BUILT).mkdir()
        record({"stage": "infer"})
        return mock.Mock()

    with (
        mock.patch.object(step, "Supervisor", supervisor),
        mock.patch.object(step, "StageResults"),
        mock.patch.object(step.ModelStep, "_finish"),
    ):
        step.ModelStep(affine, keeps_plans=True)(run)
    assert any(spreads.folder(run, affine).iterdir()) != is_edited
    assert plans.restore(plans.name(run, affine, affine.options), tmp_path) != is_edited
