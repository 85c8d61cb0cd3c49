"""What `exec` does with an engine: run it, compare its outputs, and time it."""

from __future__ import annotations

import contextlib
import threading
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from trtmatrix.instack.models import accuracy, data, repeats, tensors, timing
from trtmatrix.instack.models.accuracy import Comparison
from trtmatrix.instack.models.data import Sample
from trtmatrix.instack.models.engine import EngineStages, Fields
from trtmatrix.instack.models.job import REPEATS
from trtmatrix.instack.models.judge import Judge
from trtmatrix.instack.models.measures import MEASURES
from trtmatrix.instack.models.number_types import TF32
from trtmatrix.instack.models.spread import NotMeasured
from trtmatrix.instack.models.tensors import BadInput, Range, Shape, Tensor
from trtmatrix.instack.outcomes import SkipWithResult, need
from trtmatrix.runtime.inference import InferenceError
from trtmatrix.runtime.types import Array

_FIX = "If errors of this size do no harm, give --atol or --rtol. If not, try `trtmatrix locate`."
_FIX_FOR_REPEAT = (
    "Outputs that change point to a race in a kernel, or to a plugin that keeps state. "
    "`trtmatrix locate` names the node."
)


@dataclass(frozen=True)
class _Bound:
    """One run at a bound of the profile."""

    label: str
    feed: Sample
    outputs: Sample


class Stages(EngineStages):
    _measuring: threading.Thread | None = None

    def build(self) -> Fields:
        if "compare" in self._job.stages and self._can_measure and self._stack.gpus:
            self._measuring = threading.Thread(target=self._measure_ahead)
            self._measuring.start()
        return super().build()

    def infer(self) -> Fields:
        need(self._stack, "cuda-python")
        job = self._job
        options = self._options
        inputs = [replace(one, dtype=job.dtypes.get(one.name, one.dtype)) for one in self._inputs]
        tensors.check_real_data(options.real_data, options.load_inputs, inputs)
        sizes = tensors.run_shapes(options.shapes, self._ranges(), inputs)
        self._inference = self._new_inference()
        self.feeds = data.feeds(options.load_inputs, sizes, inputs)
        job.model["samples"] = len(self.feeds)
        job.model["inputs_sha256"] = data.feeds_sha256(self.feeds)

        self.outputs = [self._run(feed) for feed in self.feeds]
        self.later_outputs = self._repeat() if job.repeats else {}
        self._rules = accuracy.rules(job, self._inference.output_names)
        job.model["outputs"] = [
            accuracy.describe(name, self._actual(name), rule) for name, rule in self._rules.items()
        ]
        if options.export_output or options.dump_output:
            job.save_file("export_output", data.exported(self.outputs))
        self._record_run(list(sizes))

        self._bounds = self._run_bounds(sizes, inputs) if "time" in job.stages else []
        message = f"It also ran at {' and '.join(bound.label for bound in self._bounds)}."
        measured: Fields = {"samples": len(self.feeds)}
        if self.later_outputs:
            measured[REPEATS] = "differ"
        return {"measured": measured, "message": message if self._bounds else ""}

    def compare(self) -> Fields:
        names = self._inference.output_names
        given = self._given_references()
        if self._measuring:
            self._measuring.join()
        found = self._compare_samples(self.outputs, given)
        self._record_comparisons(found, list(given))

        verdict = accuracy.verdict(found.values(), fix="")
        feeds = self.feeds
        if "status" not in verdict:
            for bound in self._bounds:
                faults = self._faults_at(bound, is_optional=len(given) == len(names))
                if faults:
                    verdict = {"status": "failed", "message": f"At {bound.label}, {faults[0]}"}
                    feeds = [bound.feed]
                    break
        if "status" in verdict:
            return {**verdict, "fix": self._fix(feeds)}
        later = self._compare_later_outputs(given)
        faults = [one.fault for one in later.values() if one.fault]
        if faults:
            self._record_comparisons(later, list(given))
            message = f"The first run was right, but on the same input again, {faults[0]}"
            return {"status": "failed", "message": message, "fix": _FIX_FOR_REPEAT}

        unchecked = [name for name in names if name not in found]
        if unchecked:
            return {"message": f"No proof, since there is no reference for {', '.join(unchecked)}."}
        if "earns" in verdict and self._options.real_data:
            self._job.record("real_data", "taken at your word", f"{len(self.feeds):,} samples matched")
        return verdict

    def time(self) -> Fields:
        inferences = [self._inference, *(self._new_inference() for _ in range(self._options.inf_streams - 1))]
        for inference in inferences:
            inference.infer(self.feeds[0])
        timing.measure(self._job, self._route.cudart, inferences)
        return {"measured": {"GPU compute ms": self._job.model["timing"]["compute"]["median"]}}

    def profile(self) -> Fields:
        self._inference.infer(self.feeds[0])
        self._job.save_file("export_profile", timing.profile(self._harness.trt, self._inference))
        return {}

    def _run(self, feed: Sample) -> Sample:
        return {name: array.copy() for name, array in self._inference.infer(feed).items()}

    def _repeat(self) -> Sample:
        """Return other outputs that the first sample gives when it runs again, if it does."""
        other = repeats.other_input(self.feeds, self._inputs)
        return repeats.least_alike(self._inference, self.feeds[0], other, self.outputs[0])

    def _ranges(self) -> dict[str, Range]:
        index = self._options.use_profile
        count = self._engine.num_optimization_profiles
        if index >= count:
            raise BadInput(f"--useProfile: the engine's profiles are 0 to {count - 1}.")
        ranges = dict(self._profiles[index]) if self._profiles else {}
        for tensor in self._inputs:
            if -1 in tensor.shape:
                low, opt, high = map(tuple, self._engine.get_tensor_profile_shape(tensor.name, index))
                ranges[tensor.name] = (low, opt, high)
        return ranges

    def _run_bounds(self, sizes: dict[str, Shape], inputs: list[Tensor]) -> list[_Bound]:
        """Run those of the profile's min, opt and max shapes that have not run yet."""
        ranges = self._ranges()
        done = [sizes]
        bounds = []
        for index, word in enumerate(("min", "opt", "max")):
            chosen = {name: limits[index] for name, limits in ranges.items()}
            if {**sizes, **chosen} in done:
                continue
            done.append({**sizes, **chosen})
            listed = ",".join(f"{name}:{tensors.shape_str(shape)}" for name, shape in chosen.items())
            label = f"the profile's {word} shapes ({listed})"
            feed = data.resized(self.feeds[0], self._options.load_inputs, done[-1], inputs)
            try:
                bounds.append(_Bound(label, feed, self._run(feed)))
            except (InferenceError, RuntimeError) as error:
                raise BadInput(
                    f"The engine cannot run at {label}: {error} If the model has that size built in, as in "
                    "a Reshape, export it with the axis dynamic. Otherwise narrow the profile."
                ) from None
        return bounds

    def _record_run(self, names: list[str]) -> None:
        job = self._job
        context = self._inference.context
        ran = (f"{name}:{tensors.shape_str(context.get_tensor_shape(name))}" for name in names)
        job.record("shapes", "set_input_shape", ",".join(ran))
        selected = "set_optimization_profile_async" if self._options.use_profile else None
        job.record("use_profile", selected, context.active_optimization_profile)
        if self._options.load_inputs:
            job.record("load_inputs", "fed", f"{len(self.feeds):,} samples")

    def _actual(self, name: str) -> list[Array]:
        return [sample[name] for sample in self.outputs]

    @property
    def _can_measure(self) -> bool:
        return bool(self._options.onnx) and not {"onnx", "onnxruntime"} & set(self._stack.lacks)

    @cached_property
    def _judge(self) -> Judge:
        precision = accuracy.precision(self._job, self._stack)
        cache = Path(self._job.spreads) if self._job.spreads else None
        return Judge(Path(self._options.onnx or ""), precision, cache)

    def _measure_ahead(self) -> None:
        """Do the CPU's part for the first sample while the engine builds. `compare` reports any error."""
        job = self._job
        with contextlib.suppress(NotMeasured, BadInput):
            first = data.planned_feeds(job, job.declared_inputs())[0]
            if any(rule.is_default for rule in accuracy.rules(job, job.outputs).values()):
                self._judge.measure(first)
            else:
                self._judge.references([first])

    def _given_references(self) -> dict[str, tuple[str, list[Array]]]:
        flag = "--loadRefOutputs"
        files = tensors.match_names(flag, self._options.load_ref_outputs, list(self._rules), "output")
        references = {}
        for name, file in files.items():
            actual = self._actual(name)
            dtype = self._job.dtypes.get(name, actual[0].dtype.name)
            references[name] = (Path(file).name, data.read_outputs(flag, name, Path(file), dtype, actual))
        return references

    def _compare_samples(
        self, outputs: list[Sample], given: dict[str, tuple[str, list[Array]]]
    ) -> dict[str, Comparison]:
        """`outputs` and `given` are for the samples from the first on."""
        if self._options.onnx and len(given) < len(self._rules):
            need(self._stack, "onnx", "onnxruntime")
        if not self._can_measure:
            found = {}
            for name, (source, values) in given.items():
                actual = [sample[name] for sample in outputs]
                found[name] = accuracy.compare(name, actual, values, source, self._rules[name])
            return found
        try:
            return self._judge.compare(self.feeds[: len(outputs)], outputs, self._rules, given)
        except NotMeasured as error:
            raise SkipWithResult(
                f"There is no reference, since ONNX Runtime cannot run the model: {error}",
                status="blocked",
                fix="Give the expected outputs with --loadRefOutputs.",
            ) from None

    def _compare_later_outputs(self, given: dict[str, tuple[str, list[Array]]]) -> dict[str, Comparison]:
        if not self.later_outputs:
            return {}
        of_first = {name: (source, values[:1]) for name, (source, values) in given.items()}
        return self._compare_samples([self.later_outputs], of_first)

    def _faults_at(self, bound: _Bound, *, is_optional: bool) -> list[str]:
        """`is_optional` says that the user's files were the reference, so ONNX Runtime need not be one."""
        if not self._can_measure:
            return []
        try:
            found = self._judge.compare([bound.feed], [bound.outputs], self._rules, {})
        except NotMeasured as error:
            return [] if is_optional else [f"the engine runs, but ONNX Runtime refuses the model: {error}"]
        return [one.fault for one in found.values() if one.fault]

    def _fix(self, feeds: list[Sample]) -> str:
        options = self._options
        if (options.fp16 or options.best) and not options.convert_fp16 and self._can_measure:
            return self._judge.range_advice(feeds) or _FIX
        if options.load_engine and accuracy.asked_precision(options) == TF32:
            return f"If the plan computes in FP16 or BF16, say so with --fp16 or --bf16. {_FIX}"
        return _FIX

    def _record_comparisons(self, found: dict[str, Comparison], from_files: list[str]) -> None:
        job = self._job
        outputs = [found[one["name"]].output if one["name"] in found else one for one in job.model["outputs"]]
        job.model["outputs"] = outputs
        for option in "atol", "rtol":
            if getattr(self._options, option) is not None:
                limits = (f"{one['name']}:{one[option]:g}" for one in outputs if "limits" not in one)
                job.record(option, "compared", ",".join(limits))
        for option in MEASURES:
            judged = [name for name in found if option in dict(self._rules[name].measures)]
            if judged:
                job.record(option, "compared", ",".join(judged))
        for option in "fp16", "convert_fp16", "bf16", "no_tf32":
            if self._options.load_engine and getattr(self._options, option):
                job.record(option, "outputs judged by that precision", "")
        if from_files:
            job.record("load_ref_outputs", "compared", ",".join(from_files))
