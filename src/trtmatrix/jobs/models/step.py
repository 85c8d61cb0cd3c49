"""The step that runs one model on one key, in a child, and turns the child's replies into evidence."""

import codecs
import collections
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from trtmatrix.core import cache, process
from trtmatrix.core.evidence.model import Result, make_result
from trtmatrix.core.evidence.models import ModelRun, Setting
from trtmatrix.core.evidence.proof import LADDER
from trtmatrix.core.files import digest, scratch_folder, write_atomic
from trtmatrix.core.redact import Redactor
from trtmatrix.instack.models.job import IDENTITIES, JOB, LOG
from trtmatrix.jobs.models import layers, plans, spreads, support
from trtmatrix.jobs.models.model import Model
from trtmatrix.jobs.models.options import DUMPS, KEY_FILES, ExecOptions, spelling
from trtmatrix.jobs.models.other_flags import table
from trtmatrix.jobs.models.reply import ModelReply
from trtmatrix.jobs.models.results import StageResults, result_id
from trtmatrix.runner.context import KeyRun
from trtmatrix.runner.supervisor import Event, Supervisor
from trtmatrix.stacks.stack import lazy_loading

MAX_DIAGNOSTICS = 50
_APPLIED_BY_HOST = {
    "name": "named",
    "verbose": "logged",
    "rebuild": "no plan reused",
    "skip_inference": "nothing run",
    "export_report": "written",
}
_APPLIED_IF_TIMED = dict.fromkeys(["baseline", "allowed_slowdown"], "kept with the times")
_ONE_BLAS_THREAD = {"OPENBLAS_NUM_THREADS": "1"}
"""NumPy's threads spin, which takes cores from the builder and from other keys."""
_NOT_OPTIONS = ("other_flags", "ignored", "negated")


@dataclass
class ModelStep:
    model: Model
    alone: bool = True
    """Whether it runs on only one key."""
    echo: Callable[[str], None] | None = None
    """Gets the child's log as it grows."""
    keeps_plans: bool = False
    written: dict[str, dict[str, Path]] = field(default_factory=dict)
    dumps: dict[str, dict[str, str]] = field(default_factory=dict)
    """Both are by key, then by option."""

    def __call__(self, run: KeyRun) -> None:
        options = self.model.options_for(run.entry.key, alone=self.alone)
        _ = self.model.subject  # Hash the files now, in case they are edited during a long build.
        if self.model.onnx:
            run.findings.node_scopes |= self.model.onnx.node_scopes
        refusal = self._refusal(run, options)
        if refusal:
            self._finish(run, {self.model.stages[0]: refusal}, ModelReply())
            return

        stages = [*_identity_stages(run), *self.model.stages]
        replies = collections.deque([ModelReply()], maxlen=1)
        finished = None
        with scratch_folder() as folder:
            (folder / LOG).touch()
            try:
                finished = self._run_child(run, options, stages, folder, replies.append)
            finally:  # A plan that took an hour is saved even if its timing is interrupted.
                if not self.model.is_unchanged():
                    spreads.discard(run, self.model)
                reply = replies[-1]
                self._collect(run, options, folder, reply)
                results = StageResults(run, self.model, reply, (folder / LOG).read_bytes(), finished)
                self._finish(run, results.of(stages), reply)

    def _refusal(self, run: KeyRun, options: ExecOptions) -> Result | None:
        first = result_id(self.model, self.model.stages[0])
        if not self.model.runs_on(run.entry):
            return make_result(first, "unsupported", "This version has no builder.")
        reason = support.unsupported_reason(options, run.entry)
        return make_result(first, "failed", reason) if reason else None

    def _run_child(
        self,
        run: KeyRun,
        options: ExecOptions,
        stages: list[str],
        folder: Path,
        on_reply: Callable[[ModelReply], None],
    ) -> process.ProcessResult:
        plan = plans.name(run, self.model, options) if self.keeps_plans else None
        kernels = plans.kernels_name(run, self.model) if plan else ""
        reused = False
        if plan and not options.rebuild:
            reused = plans.restore(plan, folder)
            plans.restore_kernels(kernels, folder)
        env = write_job(run, self.model, options, folder, stages, self._recipe(), keeps_plan=bool(plan))
        decoder = codecs.getincrementaldecoder("utf-8")("replace")

        def record(event: Event) -> None:
            reply = msgspec.convert(event, ModelReply)
            on_reply(reply)
            is_built = reply.stage == "infer"  # And it loads.
            if plan and not reused and is_built and self.model.is_unchanged():
                plans.keep(plan, folder)
            if reply.stage:
                run.on_progress(f"{self.model.name}: {reply.stage}")

        def echo() -> None:
            if self.echo:
                self.echo(decoder.decode(log.read()))

        run.on_progress(f"{self.model.name}: {stages[0]}")
        command = [str(run.stack.python), "-m", f"trtmatrix.instack.{self.model.suite}", str(folder)]
        with (folder / LOG).open("rb") as log:
            finished = Supervisor(folder, record, echo).run(command, env, cwd=child_cwd(run))
        if plan:
            plans.keep_kernels(kernels, folder)
        return finished

    def _recipe(self) -> object:
        return {}

    def _collect_extra(self, key: str, folder: Path) -> None:
        """A hook for subclasses, to read other files that the child saved."""

    def _collect(self, run: KeyRun, options: ExecOptions, folder: Path, reply: ModelReply) -> None:
        key = str(run.entry.key)
        self._collect_extra(key, folder)
        for option in KEY_FILES:
            target = getattr(options, option)
            if target and (folder / option).exists():
                write_atomic(Path(target).resolve(), (folder / option).read_bytes())
                self.written.setdefault(key, {})[option] = Path(target)
                reply.settings.setdefault(option, ("written", f"{Path(target).stat().st_size:,} bytes"))
        for option, export in DUMPS.items():
            if getattr(options, option) and (folder / export).exists():
                self.dumps.setdefault(key, {})[option] = (folder / export).read_text(encoding="utf-8")
                reply.settings[option] = "printed", ""
        profile = folder / "export_profile"
        if profile.exists():
            names = [node.name for node in self.model.onnx.nodes] if self.model.onnx else []
            found = layers.read(profile.read_bytes(), (folder / "export_layer_info").read_bytes(), names)
            reply.model["layers"] = msgspec.to_builtins(found)

    def _finish(self, run: KeyRun, results: dict[str, Result], reply: ModelReply) -> None:
        for stage, result in results.items():
            if stage in IDENTITIES:
                result.job = "stack"
                result.stage = "identity"
                if stage != "tensorrt":
                    result.route = "probe"
            else:
                result.stage = "process" if stage == "exit" else stage
                result.suite = self.model.name
                result.subject = self.model.subject
            run.add(result)
        run.findings.models.append(_record(self.model, reply, Redactor(scopes=run.findings.node_scopes)))
        run.findings.mapped.update(reply.mapped)


def write_job(
    run: KeyRun,
    model: Model,
    options: ExecOptions,
    folder: Path,
    stages: list[str],
    recipe: object,
    *,
    keeps_plan: bool = False,
) -> dict[str, str]:
    """Save the child's job in the folder, and return the child's environment."""
    tensors = [*model.onnx.inputs, *model.onnx.outputs] if model.onnx else []
    gpu = run.driver.gpus.get(options.device)
    measured = spreads.folder(run, model) if "compare" in stages else None
    job = {
        "options": msgspec.structs.asdict(options),
        "profiles": model.profiles,
        "dtypes": {tensor.name: tensor.dtype for tensor in tensors if tensor.dtype != "unknown"},
        "stages": stages,
        "recipe": recipe,
        "lacks_scales": model.lacks_scales,
        "capability": gpu.compute_capability if gpu else None,
        "keeps_plan": keeps_plan,
        "repeats": "compare" in stages,
        "spreads": str(measured) if measured else None,
        "inputs": model.onnx.inputs if model.onnx else [],
        "outputs": [tensor.name for tensor in model.onnx.outputs] if model.onnx else [],
        "attributes": {
            name: (table()[name].sets, text or table()[name].value)
            for name, text in options.other_flags.items()
        },
    }
    (folder / JOB).write_bytes(msgspec.json.encode(job))
    stack_info = run.stack_info().save(folder / "stack_info.json")
    return run.stack.environ() | lazy_loading() | _ONE_BLAS_THREAD | stack_info


def child_cwd(run: KeyRun) -> Path:
    """CUDA reuses the kernels that were compiled in the same folder. So each stack keeps one of its own."""
    libraries = sorted(map(str, run.stack.nvidia_libraries))
    return cache.entry(f"cwd-{run.entry.key}-{digest(*libraries)}", lambda _: None)


def _identity_stages(run: KeyRun) -> list[str]:
    """The model's child runs these checks: starting pytest for them takes longer than a small model."""
    if any(result.id in LADDER["dependency-probe-only"] for result in run.findings.results):
        return []
    return [library for library in IDENTITIES if library != "cudnn" or run.entry.key.cudnn]


def _record(model: Model, reply: ModelReply, redact: Redactor) -> ModelRun:
    options = model.options
    known = {"name": model.name, "subject": model.subject, "allowed_slowdown": options.allowed_slowdown}
    record = msgspec.convert(reply.model | known, ModelRun)
    record.files = model.files
    record.baseline = options.baseline
    distinct = list(dict.fromkeys(record.diagnostics))
    record.diagnostics = [redact(line)[:1000] for line in distinct[:MAX_DIAGNOSTICS]]
    for blocker in record.blockers:
        blocker.reason = redact(blocker.reason)
    record.settings = _settings(model, reply, redact, timed=record.timing is not None)
    return record


def _settings(model: Model, reply: ModelReply, redact: Redactor, *, timed: bool) -> list[Setting]:
    """Return every option that was given, applied or not, and the defaults that the child read."""
    by_host = _APPLIED_BY_HOST | _APPLIED_IF_TIMED if timed else _APPLIED_BY_HOST
    done = {name: (how, "") for name, how in by_host.items() if name in model.requested} | reply.settings

    def setting(flag: str, name: str, requested: str | None) -> Setting:
        applied, read_back = done.get(name, (None, ""))
        return Setting(option=flag, requested=requested, applied=applied, read_back=redact(read_back) or None)

    settings = []
    for name in ExecOptions.__struct_fields__:
        if name not in _NOT_OPTIONS and (name in done or name in model.requested):
            settings.append(setting(spelling(name), name, model.requested.get(name)))
    for flag, text in model.options.other_flags.items():
        settings.append(setting(flag, flag, redact(text) or "True"))
    for flag, (text, why) in model.options.ignored.items():
        settings.append(Setting(option=flag, requested=redact(text) or "True", applied=why))
    return settings
