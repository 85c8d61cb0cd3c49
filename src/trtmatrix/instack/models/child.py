"""Runs the stages of a model in order, and reports all results so far before each one."""

from __future__ import annotations

import contextlib
import os
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from trtmatrix.instack import identity, system
from trtmatrix.instack.child import Child, redirect_output, start_watchdog, time_limit
from trtmatrix.instack.expect import Expect
from trtmatrix.instack.models.engine import EngineStages, Fields, builds_on_gpu
from trtmatrix.instack.models.job import ENDLESS, IDENTITIES, LOG, ModelJob
from trtmatrix.instack.models.tensors import BadInput
from trtmatrix.instack.outcomes import SkipWithResult
from trtmatrix.instack.routes import PythonRoute
from trtmatrix.instack.stack_info import StackInfo
from trtmatrix.runtime.inference import InferenceError

_A_YEAR = 365 * 86400
_ON_THE_CPU = ("train", "reference", "compare", "accuracy")
_MEASURED = ("time", "profile")


def run_stages(folder: Path, stages_class: Callable[[ModelJob, StackInfo], EngineStages]) -> None:
    child = Child(folder)
    job = ModelJob.load(folder)
    stack = StackInfo.load()
    redirect_output(folder / LOG)
    results: dict[str, Fields] = {}

    def reply(stage: str | None) -> None:
        known = {"results": results, "model": job.model, "settings": job.settings}
        child.send("progress", stage=stage, mapped=sorted(system.mapped_files()), **known)

    with stages_class(job, stack) as stages:
        for stage in job.stages:
            reply(stage)
            results[stage] = _run_stage(job, stack, stages, stage)
            if _ends_the_job(stages, stage, results[stage]["status"]):
                break
        reply(None)
        start_watchdog(stack.timeout)  # For what follows, the clean-up and the exit.
        if results.get("build", {}).get("status") == "failed":
            stages.examine(lambda: reply(None))
        if any(result["status"] == "failed" for stage, result in results.items() if stage not in _ON_THE_CPU):
            os._exit(0)  # After a CUDA error, freeing would only report it again.


def _run_stage(job: ModelJob, stack: StackInfo, stages: EngineStages, stage: str) -> Fields:
    limit = stack.timeout
    if stage == "time":
        limit += job.options.warm_up / 1000
        limit += _A_YEAR if job.options.duration == ENDLESS else job.options.duration
    with turn_on_gpu(job, stack, stage), time_limit(limit):
        start = time.perf_counter()
        result = _identify(stack, stage) if stage in IDENTITIES else attempt(getattr(stages, stage))
    result["seconds"] = round(time.perf_counter() - start, 3)
    result["log_end"] = (job.folder / LOG).stat().st_size
    return result


def turn_on_gpu(job: ModelJob, stack: StackInfo, stage: str) -> contextlib.AbstractContextManager[None]:
    """A stage that waits to have the GPU alone holds up all later ones, so CPU work must not hold a turn."""
    if stage in _ON_THE_CPU or (stage == "build" and not builds_on_gpu(job, stack)):
        return contextlib.nullcontext()
    return stack.gpu_turn(job.options.device, alone=stage in _MEASURED)


def _ends_the_job(stages: EngineStages, stage: str, status: str) -> bool:
    if stage in IDENTITIES and status == "failed":  # The wrong library was loaded.
        return True
    return status == "not-run" or (stage in stages.prerequisites and status != "passed")


def _identify(stack: StackInfo, library: str) -> Fields:
    measured: list[tuple[str, object]] = []

    def check() -> Fields:
        module = [PythonRoute(stack).trt] if library == "tensorrt" else []
        getattr(identity, library)(stack, Expect(measured), *module)
        return {}

    return {**attempt(check), "measured": dict(measured)}


def attempt(stage: Callable[[], Fields]) -> Fields:
    try:
        return {"status": "passed", **stage()}
    except SkipWithResult as reason:
        return {"message": str(reason), **reason.fields}
    except (AssertionError, BadInput, InferenceError, OSError) as error:
        return {"status": "failed", "message": str(error)}
    except Exception as error:
        traceback.print_exc()
        return {"status": "failed", "message": f"{type(error).__name__}: {error}"}
