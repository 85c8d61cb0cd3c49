"""How `infer` and `compare` go through a profile, with a function in the place of the engine."""

import itertools
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest

from trtmatrix.instack.models import repeats
from trtmatrix.instack.models.child import attempt
from trtmatrix.instack.models.job import ModelJob
from trtmatrix.instack.models.stages import Stages
from trtmatrix.instack.models.tensors import Tensor
from trtmatrix.instack.stack_info import StackInfo
from trtmatrix.jobs.models.options import ExecOptions
from trtmatrix.runtime.inference import InferenceError

PROFILE = ((1, 64), (4, 64), (32, 64))


class InferenceOfFunction:
    def __init__(self, compute):
        self.infer = compute
        self.output_names = ["y"]
        self.context = SimpleNamespace(get_tensor_shape=lambda _: PROFILE[1], active_optimization_profile=0)
        self.gpu = mock.Mock()
        self.stream = None

    def write(self, feed):
        self._feed = feed

    def enqueue(self):
        self._outputs = self.infer(self._feed)

    def read(self):
        return self._outputs


class StagesOfFunction(Stages):
    def __init__(self, job, compute):
        super().__init__(job, StackInfo("key", "trt", {}, {}, {}, {"obeys-no-tf32": True}, []))
        self.batches = []
        self._compute = compute
        self._inputs = [Tensor("x", "float32", (-1, 64))]
        self._engine = SimpleNamespace(
            num_optimization_profiles=1, get_tensor_profile_shape=lambda *_: PROFILE
        )

    def _new_inference(self):
        def compute(feed):
            self.batches.append(len(feed["x"]))
            return {"y": self._compute(feed["x"])}

        return InferenceOfFunction(compute)


@pytest.fixture
def stages(model, tmp_path):
    def stages(compute, name="dynamic", **options):
        chosen = ExecOptions(onnx=str(tmp_path / model(name)), **options)
        profiles = [[{}, {"x": "4x64"}, {}]]
        job = ModelJob(tmp_path, chosen, profiles, {}, ["compare", "time"], {}, spreads=str(tmp_path))
        job.inputs = [{"name": "x", "dtype": "float32", "shape": [-1, 64]}]
        job.outputs = ["y"]
        job.repeats = True
        return StagesOfFunction(job, compute)

    return stages


def test_a_sound_engine_runs_at_each_bound_and_earns_the_proof(stages, weights):
    sound = stages(lambda x: x @ weights, shapes={"x": "2x64"})
    assert "max shapes (x:32x64)" in sound.infer()["message"]
    assert list(dict.fromkeys(sound.batches)) == [2, 1, 4, 32]
    assert sound.compare() == {"earns": "synthetic-input-runtime"}


def test_the_sample_that_is_measured_during_the_build_is_the_one_that_is_compared(stages, weights, tmp_path):
    sound = stages(lambda x: x @ weights)
    sound._measure_ahead()
    [ahead] = tmp_path.glob("*.npz")
    sound.infer()
    sound._bounds.clear()
    sound.compare()
    assert list(tmp_path.glob("*.npz")) == [ahead]


def test_a_wrong_answer_at_the_max_shape_alone_fails(stages, weights):
    wrong = stages(lambda x: x[np.arange(len(x)) % 16] @ weights)
    wrong.infer()
    assert wrong.compare()["message"].startswith("At the profile's max shapes (x:32x64), 'y' differs")


def changing(weights, run, change):
    """A product whose result is changed in one of its runs."""
    numbers = itertools.count(1)
    return lambda x: change(x @ weights) if next(numbers) == run else x @ weights


@pytest.mark.parametrize("run", [3, 21])
@pytest.mark.parametrize("change", [np.negative, lambda y: y * np.nan, lambda y: y[1:]])
def test_an_engine_that_is_right_at_first_and_wrong_later_fails(stages, weights, run, change):
    racing = stages(changing(weights, run, change))
    assert racing.infer()["measured"]["repeats"] == "differ"
    result = racing.compare()
    assert result["status"] == "failed"
    assert result["message"].startswith("The first run was right, but on the same input again, 'y' ")


def test_the_errors_on_record_are_those_of_the_run_that_was_wrong(stages, weights):
    racing = stages(changing(weights, 3, np.negative))
    racing.infer()
    racing.compare()
    assert racing._job.model["outputs"][0]["errors"]["share"] > 1


def test_a_later_run_may_round_differently(stages, weights):
    sound = stages(changing(weights, 3, lambda y: np.nextafter(y, 1)))
    sound.infer()
    assert sound.compare() == {"earns": "synthetic-input-runtime"}


def test_a_later_run_is_held_to_the_users_file_too(stages, weights, tmp_path):
    x = np.stack([np.eye(4, 64, sample, "f4") for sample in range(2)])
    np.save(tmp_path / "x.npy", x)
    np.save(tmp_path / "y.npy", x @ weights)
    files = {
        "load_inputs": {"x": str(tmp_path / "x.npy")},
        "load_ref_outputs": {"y": str(tmp_path / "y.npy")},
    }
    racing = stages(changing(weights, 6, np.negative), "unknown", **files)
    racing.infer()
    assert "on the same input again, 'y' differs from y.npy" in racing.compare()["message"]


def test_an_engine_that_gives_what_the_run_before_left_fails(stages, weights):
    results = []

    def compute(x):
        results.append(x @ weights)
        return results[-2:][0]

    stale = stages(compute)
    stale.infer()
    stale._bounds.clear()
    assert "on the same input again, 'y' differs" in stale.compare()["message"]


def test_jitter_in_a_large_output_does_not_hide_a_fault_in_a_small_one():
    first = {"large": np.array([1e6]), "small": np.array([1e-3])}
    runs = itertools.cycle(
        [{}, {**first, "small": np.array([0.0])}, {}, {**first, "large": np.array([1e6 + 1])}]
    )
    inference = InferenceOfFunction(lambda _: next(runs))
    assert repeats.least_alike(inference, {}, {}, first) == {"large": 1e6 + 1, "small": 0}


def test_only_plain_floats_are_changed_between_the_repeats():
    feed = {"x": np.array([2.0]), "ids": np.array([2]), "scales": np.array([2.0])}
    inputs = [Tensor(name, array.dtype.name, (1,), name == "scales") for name, array in feed.items()]
    assert repeats.other_input([feed], inputs) == {"x": 1, "ids": 2, "scales": 2}


def test_a_model_may_refuse_the_input_between_the_repeats(stages, weights):
    def compute(x):
        if np.abs(x).max() <= 0.5:
            raise InferenceError("TensorRT would not enqueue the engine.")
        return x @ weights

    choosy = stages(compute)
    choosy.infer()
    assert choosy.compare() == {"earns": "synthetic-input-runtime"}


def test_a_slow_engine_is_repeated_once(stages, weights, monkeypatch):
    monkeypatch.setattr(repeats, "SECONDS", -1)
    slow = stages(lambda x: x @ weights)
    slow.infer()
    assert slow.batches == [4, 4, 4, 1, 32]


def test_an_engine_that_cannot_run_at_the_min_shape_fails(stages, weights):
    def compute(x):
        if len(x) != 4:
            raise InferenceError("TensorRT would not enqueue the engine.")
        return x @ weights

    result = attempt(stages(compute).infer)
    assert result["status"] == "failed"
    assert "cannot run at the profile's min shapes (x:1x64)" in result["message"]


def test_so_does_an_engine_that_runs_at_a_shape_that_the_model_refuses(stages, weights):
    lenient = stages(lambda x: np.resize(x @ weights, (4, 2, 4)), "baked")
    lenient.infer()
    assert "ONNX Runtime refuses the model" in lenient.compare()["message"]


def test_a_model_that_onnx_runtime_cannot_run_is_judged_by_the_users_file(stages, tmp_path):
    blocked = stages(np.ones_like, "unknown")
    blocked.infer()
    assert attempt(blocked.compare)["status"] == "blocked"

    np.save(tmp_path / "y.npy", np.ones((4, 64), "f4"))
    given = stages(np.ones_like, "unknown", load_ref_outputs={"y": str(tmp_path / "y.npy")})
    given.infer()
    assert given.compare() == {"earns": "synthetic-input-runtime"}
