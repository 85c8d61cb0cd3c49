"""Runs `exec`'s stages on one model after another, in a process that a crash can take down."""

from __future__ import annotations

import copy
import functools
import importlib
import multiprocessing
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any

import numpy as np

from trtmatrix.instack import system
from trtmatrix.instack.child import captured
from trtmatrix.instack.models import cuda_context, reasons
from trtmatrix.instack.models.child import attempt
from trtmatrix.instack.models.job import ModelJob
from trtmatrix.instack.models.stages import Stages
from trtmatrix.instack.models.tensors import PER_OUTPUT, match_names
from trtmatrix.instack.stack_info import StackInfo
from trtmatrix.runtime.types import Array

if TYPE_CHECKING:
    import onnx

STAGES = ("build", "load", "infer")
TRIAL_LOG = "trial.log"


@dataclass
class Trial:
    stage: str
    """The last one that started."""
    status: str
    message: str = ""
    blockers: list[dict[str, str]] = field(default_factory=list)
    outputs: dict[str, Array] = field(default_factory=dict)
    later_outputs: dict[str, Array] = field(default_factory=dict)
    """Those of the repeats, if there were any and they differed."""
    reason: dict[str, Any] = field(default_factory=dict)
    """What blocked it, as a stage reports that."""

    @property
    def symptoms(self) -> list[tuple[str, ...]]:
        """What a smaller model must repeat to have the same fault."""
        if self.blockers:
            return [(one["operator"], one["reason"]) for one in self.blockers]
        refusal = re.search(r"TensorRT would not .*?: (.+)", self.message, re.DOTALL)
        error = reasons.strip_noise(refusal[1] if refusal else self.message)
        return [(self.stage, self.status, re.sub(r"\d+", "", error))]


class TrialWorker:
    """It stays up between models, since starting TensorRT takes longer than building a small one."""

    def __init__(self, job: ModelJob, timeout: float) -> None:
        self._job = job
        self._timeout = timeout
        self._process: Any = None

    def __enter__(self) -> TrialWorker:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def start_trial(
        self, model: onnx.ModelProto, feed: Mapping[str, Array], last_stage: str, repeats: bool
    ) -> Callable[[], Trial]:
        """Return a function that waits for the result. An input that is not in `feed` gets noise."""
        self._start()
        stages = STAGES[: STAGES.index(last_stage) + 1]
        job = self._job_for(model, feed)
        job.repeats = repeats
        self._pipe.send((job, stages))
        return functools.partial(self._finish_trial, stages[0])

    def _start(self) -> None:
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            self._process = context.Process(target=_serve, args=(far_end, self._job), daemon=True)
            self._process.start()
            far_end.close()

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._process = None

    def _finish_trial(self, first_stage: str) -> Trial:
        trial = self._receive(first_stage)
        if trial.status != "passed" and (trial.stage, trial.status) != ("build", "failed"):
            self._stop()  # A CUDA error lasts as long as the process.
        return trial

    def _receive(self, stage: str) -> Trial:
        while self._pipe.poll(self._timeout):
            try:
                reply = self._pipe.recv()
            except (EOFError, ConnectionError):
                self._process.join()
                return Trial(stage, "crashed", f"Its process ended with code {self._process.exitcode}.")
            if isinstance(reply, Trial):
                return reply
            stage = reply
        return Trial(stage, "timeout", f"It ran past its limit of {self._timeout:g} s.")

    def _job_for(self, model: onnx.ModelProto, feed: Mapping[str, Array]) -> ModelJob:
        """Save the model and its inputs, and return the user's job with those in place of its own."""
        job = copy.deepcopy(self._job)
        model_file = job.folder / "trial.onnx"
        model_file.write_bytes(model.SerializeToString())
        input_files = {name: str(job.folder / f"{number}.npy") for number, name in enumerate(feed)}
        for name, file in input_files.items():
            np.save(file, feed[name])
        job.dtypes = {name: array.dtype.name for name, array in feed.items()}
        shapes, job.profiles = shapes_for(job, model)
        options = vars(job.options)
        options.update(onnx=str(model_file), load_inputs=input_files, shapes=shapes, real_data=False)
        options.update(dict.fromkeys(PER_OUTPUT))  # They name outputs that a part may not have.
        return job


def shapes_for(job: ModelJob, model: onnx.ModelProto) -> tuple[dict[str, str], list[list[dict[str, str]]]]:
    """Return the user's shapes and profiles, for those inputs of a part of the model that still need them."""
    names = []
    for value in model.graph.input:
        is_static = all(size.HasField("dim_value") for size in value.type.tensor_type.shape.dim)
        if not is_static or value.name in job.recipe["shape_tensors"]:
            names.append(value.name)

    def narrowed(shapes: Mapping[str, str]) -> dict[str, str]:
        return match_names("", shapes, names, strict=False)

    return narrowed(job.options.shapes), [list(map(narrowed, bounds)) for bounds in job.profiles]


def _serve(pipe: Connection, users_job: ModelJob) -> None:
    system.die_with_parent()
    stack = StackInfo.load()
    if not users_job.options.skip_inference:
        cuda_context.start_creating(stack, users_job.options.device)
    importlib.import_module("onnx")  # It takes most of a second, so it is done while the search sets up.
    first = None
    while True:
        job, names = pipe.recv()
        with captured(job.folder / TRIAL_LOG), Stages(job, stack) as stages:
            first = first or stages  # TensorRT unloads its kernels with its last builder.
            pipe.send(_run_stages(pipe, job, stack, stages, names))


def _run_stages(
    pipe: Connection, job: ModelJob, stack: StackInfo, stages: Stages, names: Sequence[str]
) -> Trial:
    for name in names:
        pipe.send(name)
        with stack.gpu_turn(job.options.device, alone=False):
            fields = attempt(getattr(stages, name))
        if fields["status"] != "passed":
            break
    trial = Trial(name, fields["status"], fields.get("message", ""), job.model.get("blockers", []))
    if trial.status == "blocked":
        trial.reason = fields
    elif trial.status == "passed" and name == "infer":
        trial.outputs = stages.outputs[0]
        trial.later_outputs = stages.later_outputs
    return trial
