"""Turns the last reply of a model's child into a result for each stage, with the cause and the remedy."""

from dataclasses import dataclass

import msgspec

from trtmatrix.core import causes, process
from trtmatrix.core.errors import Blocked
from trtmatrix.core.evidence.model import FAULTS, Result, make_result
from trtmatrix.core.evidence.models import Blocker, Mending
from trtmatrix.core.matrix import defects
from trtmatrix.instack.models.job import IDENTITIES, REPEATS
from trtmatrix.jobs.models import nodes
from trtmatrix.jobs.models.model import Model
from trtmatrix.jobs.models.onnx_file import OnnxFile
from trtmatrix.jobs.models.reply import ModelReply, StageOutcome
from trtmatrix.runner import remedy
from trtmatrix.runner.context import KeyRun
from trtmatrix.runner.results import fault, hung


def result_id(model: Model, stage: str) -> str:
    if stage in IDENTITIES:
        return f"checks/identity/{stage}"
    return f"{model.suite}/{model.name}/{stage}"


@dataclass
class StageResults:
    run: KeyRun
    model: Model
    reply: ModelReply
    log: bytes
    finished: process.ProcessResult | None
    """None after an interrupt."""

    def of(self, stages: list[str]) -> dict[str, Result]:
        """Return the result of each stage, and of the child's exit if that went wrong."""
        results: dict[str, Result] = {}
        log_start = 0
        for stage in stages:
            outcome = self.reply.results.get(stage)
            if outcome:
                results[stage] = self._reported(stage, outcome, self.log[log_start : outcome.log_end])
                log_start = outcome.log_end
            elif self.finished is None:
                results[stage] = make_result(self._id(stage), "not-run", "The run was interrupted.")
            elif self._died_in(stage, stages):
                results[stage] = self._died(stage, self.finished, self.log[log_start:])
            else:
                results[stage] = self._held_back(stage, list(results.values()))

        has_fault = any(result.status in FAULTS for result in results.values())
        if self.finished and not self.finished.ok and not has_fault:
            results["exit"] = self._died("exit", self.finished, self.log[log_start:])
        for stage, result in results.items():
            if result.status in FAULTS and stage not in ("compare", *IDENTITIES):
                self._diagnose(result)
        if self.model.onnx:
            self._explain_by_nodes(self.model.onnx, results)
        if "real_data" in self.reply.settings:
            results["real_data"] = make_result(self._id("real_data"), "passed", earns="real-model-runtime")
        return results

    def _id(self, stage: str) -> str:
        return result_id(self.model, stage)

    def _died_in(self, stage: str, stages: list[str]) -> bool:
        if not self.reply.results:  # It may not even have started its first stage.
            return stage == stages[0]
        return stage == self.reply.stage

    def _reported(self, stage: str, outcome: StageOutcome, log: bytes) -> Result:
        name = self._id(stage)
        if outcome.need or outcome.cause:
            lack = self.run.stack.first_lack(outcome.need or "")
            reason = lack or Blocked(outcome.cause or "", outcome.detail, **outcome.facts)
            result = self.run.factory.result(name, "python", reason)
        else:
            result = make_result(name, outcome.status, outcome.message, earns=outcome.earns, fix=outcome.fix)
        result.seconds = outcome.seconds
        result.measured = outcome.measured
        result.log = log.decode(errors="replace")
        if result.status == "blocked":
            result.cause = result.cause or "prerequisite-failed"
        if stage == "build" and outcome.need == "gpu" and self.run.entry.has("builds-without-gpu"):
            flag = "--refit" if self.model.options.refit else "--useGpu"
            result.message = f"With {flag}, TensorRT-RTX needs a GPU to build. {result.message}"
        return result

    def _died(self, stage: str, finished: process.ProcessResult, output: bytes) -> Result:
        """Return the result of a stage whose process ended in the middle of it."""
        result = fault(self._id(stage), "python", finished)
        log = output.decode(errors="replace")
        result.log = log + finished.stderr
        if hung(log):
            result.status = "timeout"
            result.message = f"It ran past its limit of {self.run.options.timeout:g} s."
            result.fix = "If it only needs longer, raise --timeout."
        return result

    def _held_back(self, stage: str, earlier: list[Result]) -> Result:
        obstacle = next(result for result in reversed(earlier) if result.status != "passed")
        if obstacle.status == "blocked":
            return msgspec.structs.replace(obstacle, id=self._id(stage), log="", seconds=0)
        reason = Blocked("prerequisite-failed", step=obstacle.id)
        return self.run.factory.result(self._id(stage), "python", reason)

    def _diagnose(self, result: Result) -> None:
        """Give a fault the cause and the remedy that `explain` finds in its log, warnings included."""
        if result.status == "timeout" or "[ERROR]" not in result.log:
            return
        finding = remedy.first_finding(result, self.run.entry.key, self.run.driver, self.model.options.device)
        if finding:
            result.cause = finding.cause
            result.detail = finding.detail
            result.fix = f"{finding.what} {finding.fix}"

    def _explain_by_nodes(self, onnx: OnnxFile, results: dict[str, Result]) -> None:
        entry = self.run.entry
        build = results.get("build") or results.get("parse")
        if build:
            blockers = msgspec.convert(self.reply.model.get("blockers", []), list[Blocker])
            # A failure with no error from TensorRT is about the options, and not about a node.
            was_tried = build.status == "passed" if "parse" in results else "[ERROR]" in build.log
            if blockers or was_tried:
                named = {blocker.node for blocker in blockers}
                blockers += [one for one in nodes.unbuildable(onnx, entry) if one.node not in named]
            if blockers:
                self._blame(build, blockers)
            elif build.status == "passed":
                build.message = " ".join([build.message, *nodes.risks(onnx, entry)]).strip()

        outcome = self.reply.results.get("compare")
        if outcome and outcome.status == "failed":
            compare = results["compare"]
            compare.fix = " ".join([*nodes.risks(onnx, entry, unlikely=True), compare.fix])
            is_unsteady = REPEATS in results["infer"].measured
            defects.review_model(defects.of(entry), compare, onnx.operators, is_unsteady=is_unsteady)

    def _blame(self, build: Result, blockers: list[Blocker]) -> None:
        """What is known of these very nodes is better advice than what the log alone gave."""
        self.reply.model["blockers"] = msgspec.to_builtins(blockers)
        mending = msgspec.convert(self.reply.model.get("mending"), Mending | None)
        change = nodes.what_to_change(blockers, mending, self.run.entry)
        build.status = "failed"
        build.message = nodes.describe(blockers)
        if not build.cause or (change and not mending):
            build.cause = "onnx-unsupported-op"
            build.detail = None
        build.fix = change or build.fix or causes.advise("onnx-unsupported-op").fix
