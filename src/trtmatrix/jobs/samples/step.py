"""The step that runs a sample on one key, and collects the child's predictions."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from trtmatrix.instack.samples.recipe import PREDICTIONS, WEIGHTS
from trtmatrix.jobs.models.step import ModelStep
from trtmatrix.jobs.samples.sample import Sample
from trtmatrix.jobs.smokes import step as steps
from trtmatrix.runner.context import KeyRun


class Predictions(msgspec.Struct):
    source: str
    """TensorRT, or the reference if TensorRT did not run."""
    rows: list[list[list[float]]]
    """For each picture: a class and its score, and for `detect` a box in the model's input."""
    notes: dict[str, str]


@dataclass
class SampleStep(ModelStep):
    model: Sample
    predictions: dict[str, Predictions] = field(default_factory=dict)
    trained: dict[str, dict[str, bytes]] = field(default_factory=dict)
    """Both are by key."""

    def __call__(self, run: KeyRun) -> None:
        if "postprocess" in self.model.stages and not run.stack.first_lack("gpu", "tensorrt", "nvrtc"):
            steps.bridge(replace(run, job="stack"))  # The bridge has the post-processing kernels.
        super().__call__(run)

    def _recipe(self) -> object:
        return self.model.recipe

    def _collect_extra(self, key: str, folder: Path) -> None:
        if (folder / PREDICTIONS).exists():
            self.predictions[key] = msgspec.json.decode((folder / PREDICTIONS).read_bytes(), type=Predictions)
        if all((folder / name).exists() for name in WEIGHTS):
            self.trained[key] = {name: (folder / name).read_bytes() for name in WEIGHTS}
