"""Runs a search of instack/debug in a key's stack, and reads its answer."""

from pathlib import Path
from typing import Any, Literal

import msgspec

from trtmatrix.core.errors import Blocked, Error, UsageError
from trtmatrix.jobs.models.model import Model
from trtmatrix.jobs.models.step import child_cwd, write_job
from trtmatrix.runner.context import KeyRun
from trtmatrix.runner.supervisor import Event, Supervisor


class TensorError(msgspec.Struct):
    tensor: str
    node: str
    operator: str
    index: int
    error: float | None
    """As a share of the tensor's own size. None is NaN, infinity or a wrong shape."""


class Location(msgspec.Struct):
    first: TensorError
    """The node that makes the outputs wrong."""
    detail: str
    notes: list[str]
    hidden: bool
    """Whether the fault went away when every tensor was made an output."""
    tensors: list[TensorError]
    nodes: int
    """How many nodes the indices count, once any If, Loop or function around that node is written out."""


class Reduced(msgspec.Struct):
    stage: str
    nodes: list[str]
    inputs: dict[str, str]
    profile: dict[str, list[list[int]]]
    wrong_outputs: list[str]
    in_later_run: bool
    """Whether the outputs change from run to run, so that one run may not show the fault."""


class SearchResult(msgspec.Struct, omit_defaults=True):
    kind: str
    """none, blocked, wrong, crashed, timeout, or the stage that failed: parse, build, load or infer."""
    message: str = ""
    nodes: int = 0
    trials: int = 0
    location: Location | None = None
    reduced: Reduced | None = None


def search(
    run: KeyRun,
    model: Model,
    command: Literal["locate", "reduce", "record"],
    folder: Path,
    *,
    recordings: Path,
    against: str | None = None,
) -> SearchResult:
    """Run one search. `record` saves the key's tensors in `recordings`, for another key to go `against`."""
    assert model.onnx
    lack = run.stack.first_lack("cudart", "tensorrt", "tensorrt-python", "onnx", "onnxruntime")
    if lack:
        return _blocked(run, lack)
    recipe = {
        "command": command,
        "against": against,
        "recordings": str(recordings),
        "shape_tensors": _shape_tensors(model),
    }
    found = _run_child(run, folder, write_job(run, model, model.options, folder, [], recipe))
    if found["kind"] == "bad-input":
        raise UsageError(found["message"])
    if found["kind"] == "no-reference":
        return SearchResult(
            "blocked", f"It runs, but ONNX Runtime cannot run it to compare: {found['message']}"
        )
    reason = found.get("reason")
    if reason:
        lack = run.stack.first_lack(reason.get("need", ""))
        return _blocked(run, lack or Blocked(reason["cause"], reason["detail"], **reason["facts"]))
    return msgspec.convert(found, SearchResult)


def _shape_tensors(model: Model) -> list[str]:
    """Return the inputs that could hold a shape, and for which the user gave one."""
    assert model.onnx
    named = set(model.options.shapes)
    for bounds in model.profiles:
        named.update(*bounds)
    return [one.name for one in model.onnx.inputs if one.is_shape_tensor is None and one.name in named]


def _run_child(run: KeyRun, folder: Path, env: dict[str, str]) -> dict[str, Any]:
    found: dict[str, Any] = {}

    def on_event(event: Event) -> None:
        if event["event"] == "result":
            found.update(event["result"])
        else:
            run.on_progress(event["text"])

    child = [str(run.stack.python), "-m", "trtmatrix.instack.debug", str(folder)]
    finished = Supervisor(folder, on_event, lambda: None).run(child, env, cwd=child_cwd(run))
    if not found:
        raise Error(f"{run.entry.key}: the search ended early.\n{finished.log}")
    return found


def _blocked(run: KeyRun, reason: Blocked) -> SearchResult:
    result = run.factory.result("search", "python", reason)
    return SearchResult("blocked", f"{result.message} {result.fix}")
