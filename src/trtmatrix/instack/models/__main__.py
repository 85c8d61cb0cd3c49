"""The child of `exec`."""

from __future__ import annotations

import sys
from pathlib import Path

from trtmatrix.instack.models import cuda_context
from trtmatrix.instack.models.job import ModelJob
from trtmatrix.instack.stack_info import StackInfo


def main(folder: Path) -> None:
    job = ModelJob.load(folder)
    if "load" in job.stages:
        cuda_context.start_creating(StackInfo.load(), job.options.device)
    from trtmatrix.instack.models.child import run_stages
    from trtmatrix.instack.models.stages import Stages

    run_stages(folder, Stages)


main(Path(sys.argv[1]))
