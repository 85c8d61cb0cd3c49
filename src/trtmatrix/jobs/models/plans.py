"""The plans that `exec` has built, kept in the cache with the kernels that TensorRT-RTX compiled for them."""

import contextlib
import shutil
from pathlib import Path

import msgspec

from trtmatrix.core import cache
from trtmatrix.core.files import digest
from trtmatrix.instack.models.job import BUILT, KERNELS
from trtmatrix.jobs.models.model import Model
from trtmatrix.jobs.models.options import ExecOptions, flags, given
from trtmatrix.runner.context import KeyRun

_AFTER_THE_BUILD = ("Accuracy", "Timing", "Output")
"""Groups of options."""
MAX_KERNEL_BYTES = 64 * 2**20
"""They add up as a model changes, by a megabyte or two each time. Past this they are compiled afresh."""


def name(run: KeyRun, model: Model, options: ExecOptions) -> str | None:
    """Return the name of this build in the cache. None if the build is what was asked for."""
    if not {"build", "infer"} <= set(model.stages):
        return None
    if options.timing_cache_file or options.no_builder_cache or options.verbose or not run.driver.gpus:
        return None
    unread = {field for field, flag in flags().items() if flag.group in _AFTER_THE_BUILD}
    settings = {field: value for field, value in given(options).items() if field not in unread}
    # The inputs decide which nodes a conversion to FP16 keeps in FP32.
    unread_files = ("loadRef",) if options.convert_fp16 else ("loadInputs", "loadRef")
    files = [file.sha256 for file in model.files if not file.role.startswith(unread_files)]
    return f"plan-{model.name[:40]}-{_digest(run, settings, files)}"


def restore(name: str, folder: Path) -> bool:
    """Give the child the plan, and return whether there is one."""
    found = cache.find(name)
    if found:
        shutil.copytree(found, folder / BUILT)
    return bool(found)


def keep(name: str, folder: Path) -> None:
    """Replace any earlier plan with the one that the child has built."""
    cache.entry(name, lambda draft: shutil.copytree(folder / BUILT, draft, dirs_exist_ok=True), again=True)


def kernels_name(run: KeyRun, model: Model) -> str:
    """TensorRT-RTX finds a kernel by what it computes, so they serve the model's later versions too."""
    return f"kernels-{model.name[:40]}-{_digest(run)}"


def restore_kernels(name: str, folder: Path) -> None:
    found = cache.find(name)
    with contextlib.suppress(FileNotFoundError):  # Another run is replacing them.
        if found and (found / KERNELS).stat().st_size <= MAX_KERNEL_BYTES:
            shutil.copy(found / KERNELS, folder)


def keep_kernels(name: str, folder: Path) -> None:
    """Replace any earlier kernels with those that the child has saved."""
    if (folder / KERNELS).exists():
        cache.entry(name, lambda draft: shutil.copy(folder / KERNELS, draft), again=True)


def _digest(run: KeyRun, *inputs: object) -> str:
    """Return a digest of the inputs, and of the stack, driver and GPU that work on them."""
    libraries = [
        (str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in run.stack.nvidia_libraries
    ]
    env = run.stack.environ()
    # PYTHONPATH names our own code by its digest.
    variables = {one: env[one] for one in env if one.startswith(("NVIDIA_", "PYTHONPATH"))}
    everything = inputs, libraries, variables, run.entry.env, repr(run.driver)
    return digest(msgspec.json.encode(everything, order="sorted").decode())
