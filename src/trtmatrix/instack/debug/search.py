"""Sets up the case that the job describes, and runs one search on it."""

from __future__ import annotations

import shutil
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from trtmatrix.instack.debug.case import Case
from trtmatrix.instack.debug.fault import Fault, Runner, Tester
from trtmatrix.instack.debug.locate import locate
from trtmatrix.instack.debug.reduce import reduce
from trtmatrix.instack.debug.worker import TRIAL_LOG, shapes_for
from trtmatrix.instack.models import accuracy, data, tensors
from trtmatrix.instack.models.accuracy import Rule
from trtmatrix.instack.models.job import Job
from trtmatrix.instack.models.tensors import BadInput, Tensor
from trtmatrix.instack.models.tolerance import Tolerance
from trtmatrix.runtime.types import Array


class Search:
    def __init__(self, job: Job, run: Runner, on_progress: Callable[[str], None]) -> None:
        self._job, self._model = job, onnx.load(job.options.onnx or "", format="protobuf")
        self._tester = Tester(
            run,
            accuracy.rules(job, [output.name for output in self._model.graph.output]),
            Rule(Tolerance(widening=accuracy.widening(job))),
            job.recipe["against"] or "ONNX Runtime",
            lambda nodes: on_progress(f"trial {self._tester.trials}, with {nodes:,} nodes"),
            "build" if job.options.skip_inference else "infer",
        )

    def run(self) -> dict[str, Any]:
        tester, command = self._tester, self._job.recipe["command"]
        if command == "record":
            return self._record()
        case, fault = self._first_fault()
        found = {"kind": fault.kind, "message": fault.message, "reason": fault.trial.reason}
        if fault.kind == "none" and fault.trial.outputs and not fault.comparisons:
            found = {"kind": "no-reference", "message": case.reference_error}
        elif command == "locate" and fault.kind == "wrong":
            found["location"] = locate(tester, case, fault, half=accuracy.narrows_to_fp16(self._job))
        elif command == "reduce" and fault.kind not in ("none", "blocked", "unsupported"):
            found.update(self._reduce(case, fault))
        return {**found, "nodes": len(case.nodes), "trials": tester.trials}

    def _first_fault(self) -> tuple[Case, Fault]:
        """Tries the samples in turn, with the model's own shapes."""
        for number, feed in enumerate(self._feeds()):
            case = Case(self._model, feed, static=False).evaluate(self._recorded(number))
            fault = self._tester.attempt(case, case.nodes)
            assert fault
            if fault.kind != "none" or not fault.comparisons:
                break
        assert fault
        if fault.kind == "build" and not fault.message.startswith("TensorRT would not"):
            raise BadInput(fault.message)  # It is about the options.
        return case, fault

    def _reduce(self, case: Case, fault: Fault) -> dict[str, Any]:
        tester = self._tester
        if fault.kind != "wrong":
            tester.last_stage = fault.trial.stage
        static = Case(self._model, case.feed).evaluate(case.values)
        if any(-1 in one["shape"] for one in self._job.recipe["inputs"]) and not tester.shows(
            fault, static, static.nodes
        ):
            case, kept, fault = reduce(tester, case, fault, resize=False)
        else:
            case, kept, fault = reduce(tester, static, fault, resize=not self._job.recipe["against"])
        tester.attempt(case, kept)  # For its log and its converted model.
        model = case.part(kept)
        assert model
        self._save(case, model, fault)
        shapes, profiles = shapes_for(self._job, model)
        bounds = profiles[self._job.options.use_profile]
        inputs = [one for one in self._inputs() if any(one.name in given for given in (shapes, *bounds))]
        reduced = {
            "stage": fault.trial.stage,
            "nodes": [f"{case.graph.name(index)} ({case.graph.nodes[index].op_type})" for index in kept],
            "inputs": {
                name: f"{one.dtype} {tensors.shape_str(one.shape)}"
                for name, one in case.feed_for(model).items()
            },
            "profile": tensors.profile_ranges(bounds, shapes, inputs),
            "tolerances": {
                name: [one.output["atol"], one.output["rtol"]]
                for name, one in fault.comparisons.items()
                if one.fault
            },
        }
        return {"message": fault.message, "reduced": reduced}

    def _save(self, case: Case, model: onnx.ModelProto, fault: Fault) -> None:
        source, folder = self._job.folder, self._job.folder / "case"
        folder.mkdir()
        shutil.copy(
            source / ("fp16.onnx" if self._job.options.convert_fp16 else "trial.onnx"), folder / "model.onnx"
        )
        shutil.copy(source / TRIAL_LOG, folder / "tensorrt.log")
        if fault.trial.stage == "infer":
            _save_arrays(folder / "inputs.npz", case.feed_for(model))
        if wrong := {name: case.values[name] for name, one in fault.comparisons.items() if one.fault}:
            _save_arrays(folder / "expected.npz", wrong)

    def _record(self) -> dict[str, Any]:
        """Saves every tensor as this key computes it, to be another key's reference."""
        for number, feed in enumerate(self._feeds()):
            case, values = Case(self._model, feed, static=False).evaluate(), {}
            for marked in case.tensors(), ():
                found = self._tester.attempt(case, case.nodes, marked)
                assert found
                if found.trial.status != "passed":
                    return {"kind": found.kind, "message": found.message, "reason": found.trial.reason}
                values.update(found.trial.outputs)
            _save_arrays(Path(self._job.recipe["recordings"], f"{number}.npz"), {**case.values, **values})
        return {"kind": "none"}

    def _recorded(self, number: int) -> dict[str, Array] | None:
        if not self._job.recipe["against"]:
            return None
        with np.load(Path(self._job.recipe["recordings"], f"{number}.npz")) as saved:
            return dict(saved)

    def _inputs(self) -> list[Tensor]:
        holding = self._job.recipe["shape_tensors"]
        return [
            Tensor(one["name"], one["dtype"], tuple(one["shape"]), one["name"] in holding)
            for one in self._job.recipe["inputs"]
        ]

    def _feeds(self) -> list[dict[str, Array]]:
        options, inputs = self._job.options, self._inputs()
        ranges = tensors.profile_ranges(self._job.profiles[options.use_profile], options.shapes, inputs)
        return data.feeds(options.load_inputs, tensors.run_shapes(options.shapes, ranges, inputs), inputs)


def _save_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    """numpy.savez cannot take a tensor that is called `file`."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
                np.save(file, array)
