import contextlib
import sys
from dataclasses import replace
from pathlib import Path

from trtmatrix.instack.child import Child
from trtmatrix.instack.debug.worker import TrialWorker
from trtmatrix.instack.models.engine import builds_on_gpu
from trtmatrix.instack.models.job import ModelJob
from trtmatrix.instack.models.tensors import BadInput
from trtmatrix.instack.stack_info import StackInfo


def main(folder: Path) -> None:
    child = Child(folder)
    job = ModelJob.load(folder)
    stack = StackInfo.load()

    def on_progress(text: str) -> None:
        child.send("progress", text=text)

    with contextlib.ExitStack() as workers:
        worker = workers.enter_context(TrialWorker(job, stack.timeout))
        start_spare = None
        if _can_use_two_workers(job, stack):
            spare_job = replace(job, folder=folder / "spare")
            spare_job.folder.mkdir()
            start_spare = workers.enter_context(TrialWorker(spare_job, stack.timeout)).start_trial
        from trtmatrix.instack.debug.search import Search  # Late, so that all processes import onnx at once.

        try:
            result = Search(job, stack, worker.start_trial, start_spare, on_progress).run()
        except BadInput as error:
            result = {"kind": "bad-input", "message": str(error)}
    child.send("result", result=result)


def _can_use_two_workers(job: ModelJob, stack: StackInfo) -> bool:
    """A builder that times kernels would choose others if it shared the GPU."""
    judges_outputs = job.recipe["command"] != "record" and not job.options.skip_inference
    return judges_outputs and bool(stack.gpus) and not builds_on_gpu(job, stack)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
