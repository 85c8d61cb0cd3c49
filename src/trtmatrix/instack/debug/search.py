"""Sets up the case that the job describes, and runs one search on it."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from trtmatrix.instack.compare import Difference
from trtmatrix.instack.debug.case import ModelCase
from trtmatrix.instack.debug.fault import Fault, StartTrial, Tester
from trtmatrix.instack.debug.locate import locate
from trtmatrix.instack.debug.reduce import Reduction, reduce
from trtmatrix.instack.debug.worker import TRIAL_LOG, shapes_for
from trtmatrix.instack.debug.yardstick import Criteria
from trtmatrix.instack.models import accuracy, data, tensors
from trtmatrix.instack.models import graph as walk
from trtmatrix.instack.models.job import CONVERTED, ModelJob
from trtmatrix.instack.models.rounding import detached
from trtmatrix.instack.models.tensors import BadInput, Range, Tensor
from trtmatrix.instack.stack_info import StackInfo
from trtmatrix.runtime.types import Array

_FITS_TWICE = 512 * 2**20
"""The size of a case of which two engines can run at once, on any GPU."""


class Search:
    def __init__(
        self,
        job: ModelJob,
        stack: StackInfo,
        start_trial: StartTrial,
        start_spare: StartTrial | None,
        on_progress: Callable[[str], None],
    ) -> None:
        """`start_spare` is that of a second worker, if there is one."""
        self._job = job
        self._start_spare = start_spare
        self._model, self._weights = detached(onnx.load(job.options.onnx or "", format="protobuf"))
        rules = accuracy.rules(job, job.outputs)
        runs = not job.options.skip_inference
        self._tester = Tester(
            start_trial,
            Criteria(accuracy.precision(job, stack), rules, job.recipe["against"]),
            lambda nodes: on_progress(f"trial {self._tester.trials}, with {nodes:,} nodes"),
            last_stage="infer" if runs else "build",
            expects_outputs=runs and bool(stack.gpus),
        )

    def run(self) -> dict[str, Any]:
        """Return the fields of the host's SearchResult."""
        command = self._job.recipe["command"]
        if command == "record":
            return self._record()
        case, fault = self._first_fault()
        self._tester.repeats = fault.in_later_run
        found: dict[str, Any] = {"kind": fault.kind, "message": fault.message, "reason": fault.trial.reason}
        if fault.trial.outputs and (case.reference_error or not fault.comparisons):
            found = {"kind": "no-reference", "message": case.reference_error}
        elif fault.kind == "none":
            found.update(_if_undecided(fault))
        elif command == "locate" and fault.kind == "wrong":
            found["location"] = locate(self._tester, case, fault)
        elif command == "reduce" and fault.kind not in ("blocked", "unsupported"):
            reduction = self._reduce(case, fault)
            self._save(reduction)
            found.update(message=reduction.fault.message, reduced=self._describe(reduction))
        return {**found, "nodes": len(case.nodes), "trials": self._tester.trials}

    def _first_fault(self) -> tuple[ModelCase, Fault]:
        """Try the samples in turn, with the model's own shapes, until one goes wrong."""
        for number, feed in enumerate(self._feeds()):
            recorded = self._recorded(number)
            case = ModelCase(self._model, feed, static=False, values=recorded, weights=self._weights)
            if number == 0:
                self._start_ahead(case)
            fault = self._tester.attempt(case, case.nodes)
            assert fault
            if fault.kind != "none" or not fault.comparisons:
                break
        assert fault
        if fault.kind == "build" and not fault.message.startswith("TensorRT would not"):
            raise BadInput(fault.message)  # It is about the options.
        return case, fault

    def _start_ahead(self, case: ModelCase) -> None:
        """Have the second worker build what the search needs next, if the outputs turn out wrong."""
        if not self._start_spare or case.reference_error or case.size() > _FITS_TWICE:
            return
        if self._job.recipe["command"] == "reduce":
            case = case.with_fixed_shapes
        self._tester.start_marked(case, self._start_spare, repeats=False)

    def _reduce(self, case: ModelCase, fault: Fault) -> Reduction:
        """Reduce it with fixed shapes, unless the fault needs the model's dynamic ones."""
        tester = self._tester
        if fault.kind != "wrong":
            tester.last_stage = fault.trial.stage
            tester.expects_outputs = False
            tester.criteria = replace(tester.criteria, other_key=None)
        static = case.with_fixed_shapes
        is_dynamic = any(-1 in one.shape for one in self._inputs())
        if is_dynamic and not self._has_too(static, fault):
            return reduce(tester, case, fault)
        return reduce(tester, static, fault)

    def _has_too(self, case: ModelCase, fault: Fault) -> bool:
        """A wrong answer's search needs an engine with every tensor, which mostly answers this as well."""
        if fault.kind == "wrong" and fault.is_shown_by(self._tester.every_tensor(case)):
            return True
        return bool(self._tester.shows(fault, case, case.nodes, fault.yardstick))

    def _describe(self, reduction: Reduction) -> dict[str, Any]:
        """Return the fields of the host's Reduced."""
        case = reduction.case
        fault = reduction.fault
        return {
            "stage": fault.trial.stage,
            "nodes": [_node_line(case.graph.nodes[index]) for index in reduction.kept],
            "inputs": {
                name: f"{array.dtype} {tensors.shape_str(array.shape)}"
                for name, array in case.feed_for(reduction.model).items()
            },
            "profile": self._profile(reduction.model),
            "wrong_outputs": fault.wrong_outputs,
            "in_later_run": fault.in_later_run,
        }

    def _profile(self, model: onnx.ModelProto) -> dict[str, Range]:
        """Return the ranges of those inputs of a part that still need a profile."""
        shapes, profiles = shapes_for(self._job, model)
        bounds = profiles[self._job.options.use_profile]
        named = set(shapes).union(*bounds)
        return tensors.profile_ranges(bounds, shapes, [one for one in self._inputs() if one.name in named])

    def _save(self, reduction: Reduction) -> None:
        """Write the files of the bug report that only this process can."""
        fault = reduction.fault
        self._tester.run(reduction.case, reduction.kept)  # For its log and its converted model.
        source = self._job.folder
        folder = source / "case"
        folder.mkdir()
        built = CONVERTED if self._job.options.convert_fp16 else "trial.onnx"
        shutil.copy(source / built, folder / "model.onnx")
        shutil.copy(source / TRIAL_LOG, folder / "tensorrt.log")
        if fault.trial.stage == "infer":
            data.save_arrays(folder / "inputs.npz", reduction.case.feed_for(reduction.model))
        if fault.wrong_outputs:
            expected = {name: fault.yardstick.expected[name] for name in fault.wrong_outputs}
            data.save_arrays(folder / "expected.npz", expected)
            data.save_arrays(folder / "limits.npz", _limits(fault))

    def _record(self) -> dict[str, Any]:
        """Save every tensor as this key computes it, to be another key's reference."""
        self._tester.repeats = False
        for number, feed in enumerate(self._feeds()):
            case = ModelCase(self._model, feed, static=False, weights=self._weights)
            values = dict(case.values)
            for marked in set(case.tensors()), set():  # The outputs are taken from the plain build.
                trial = self._tester.run(case, case.nodes, marked)
                assert trial
                if trial.status != "passed":
                    return {"kind": trial.status, "message": trial.message, "reason": trial.reason}
                values.update(trial.outputs)
            data.save_arrays(self._recording(number), values)
        return {"kind": "none"}

    def _recorded(self, number: int) -> dict[str, Array] | None:
        if not self._job.recipe["against"]:
            return None
        with np.load(self._recording(number)) as saved:
            return dict(saved)

    def _recording(self, number: int) -> Path:
        return Path(self._job.recipe["recordings"], f"{number}.npz")

    def _inputs(self) -> list[Tensor]:
        shape_tensors = self._job.recipe["shape_tensors"]
        return [
            replace(one, is_shape_tensor=one.name in shape_tensors) for one in self._job.declared_inputs()
        ]

    def _feeds(self) -> list[dict[str, Array]]:
        options = self._job.options
        inputs = self._inputs()
        ranges = tensors.profile_ranges(self._job.profiles[options.use_profile], options.shapes, inputs)
        return data.feeds(options.load_inputs, tensors.run_shapes(options.shapes, ranges, inputs), inputs)


def _if_undecided(fault: Fault) -> dict[str, str]:
    """Return a blocked result if rounding alone decides an output, since a fault in it would not show."""
    for comparison in fault.comparisons.values():
        if comparison.meaningless:
            return {"kind": "blocked", "message": comparison.meaningless}
    return {}


def _limits(fault: Fault) -> dict[str, Array]:
    """Return the error allowed to each value of the wrong outputs.

    An output with no value past that is wrong on the whole, and gets the limits for that too.
    """
    arrays = {}
    for name in fault.wrong_outputs:
        limits = fault.yardstick.limits(name)
        drift = 0 if limits.drift is None else np.abs(limits.drift).reshape(limits.allowed.shape)
        each = limits.allowed + drift
        arrays[f"each/{name}"] = each
        actual = fault.trial.outputs[name]
        if limits.spread is None or actual.dtype.kind != "f" or actual.shape != each.shape:
            continue
        if (Difference(actual, fault.yardstick.expected[name]).errors <= each.ravel()).all():
            arrays[f"typical/{name}"] = limits.spread * limits.typical_limit + drift
            if limits.scale_weights is not None:
                arrays[f"scale/{name}"] = limits.scale_weights.reshape(each.shape) / limits.scale_limit
    return arrays


def _node_line(node: onnx.NodeProto) -> str:
    """Name a node and its operator, with the operators inside it if it has a body."""
    inside = []
    for body in walk.bodies(node):
        for graph in walk.graphs(body):
            inside += [inner.op_type for inner in graph.node]
    held = f" of {', '.join(inside)}" if inside else ""
    return f"{walk.node_name(node)} ({node.op_type}{held})"
