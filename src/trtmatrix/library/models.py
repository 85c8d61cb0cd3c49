"""`exec`: builds, runs, checks and times one model on several keys."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from trtmatrix.core.errors import Exit, UsageError, nearest
from trtmatrix.core.evidence.model import Evidence
from trtmatrix.core.files import write_json
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.schema import Proof
from trtmatrix.core.matrix.select import select_line
from trtmatrix.jobs.models import listed, support
from trtmatrix.jobs.models.model import Model, prepare
from trtmatrix.jobs.models.options import KEY_FILES, Options, given, spelling
from trtmatrix.jobs.models.step import ModelStep
from trtmatrix.library.request import Request, exit_code
from trtmatrix.verdict.models import shortfalls


@dataclass(frozen=True)
class Results:
    runs: list[Evidence]
    shortfalls: dict[str, list[str]]
    """By key, where it is slower than the baseline allows or disagrees with another key."""
    codes: dict[str, Exit]
    step: ModelStep
    """Has the files that each key wrote, and the text of its --dump options."""

    @property
    def exit_code(self) -> Exit:
        return worst([exit_code(self.runs), *self.codes.values()])


def worst(codes: Iterable[Exit]) -> Exit:
    return min(codes, key=[Exit.INTERRUPTED, Exit.FAILED, Exit.UNPROVED, Exit.OK].index)


def check(
    request: Request, options: Options, selectors: Sequence[str], line: str | None
) -> tuple[list[Entry], Model]:
    """Raises UsageError for every mistake that can be found without installing a stack."""
    entries, model = select_line(request.matrix, selectors, line), prepare(options, Path.cwd())
    for entry in entries:
        own = model.options_for(entry.key, alone=False)
        if not model.runs_on(entry):
            raise UsageError(
                f"{entry.key} has no builder. Give it a plan from full TensorRT, with --loadEngine."
            )
        if own.load_engine and not Path(own.load_engine).exists():
            raise UsageError(
                f"--loadEngine: {own.load_engine} does not exist. Build it, or leave that key out."
            )
        if reason := support.unsupported_reason(own, entry):
            raise UsageError(reason)
    if options.baseline and Key.parse(options.baseline) not in (entry.key for entry in entries):
        raise UsageError(f"--baseline: {options.baseline} is not among the keys. Add it with --key.")
    return [entry.for_job(_required_proof(model)) for entry in entries], model


def expand(
    request: Request, options: Options, selectors: Sequence[str], line: str | None
) -> list[tuple[Options, Sequence[str]]]:
    """What to run, and on which keys. With no model among the options, that is the matrix's models."""
    if set(given(options)) - {"name", "verbose", "rebuild"} or not (matrix := request.matrix).settings.models:
        return [(options, selectors)]
    entries = select_line(matrix, selectors, line)
    found = list(listed.with_keys(matrix, entries))
    names = [model.name for model, _ in found]
    if options.name and options.name not in names:
        raise UsageError(f"{matrix.path} has no model '{options.name}'. {nearest(options.name, names)}")
    chosen = [(model, keys) for model, keys in found if keys and options.name in (None, model.name)]
    if not chosen:
        raise UsageError("No model of the matrix is for these keys. Choose others with --key.")
    shared = {"verbose": options.verbose, "rebuild": options.rebuild}
    return [(replace(model.options, **shared), keys) for model, keys in chosen]


def run(
    request: Request,
    options: Options,
    selectors: Sequence[str],
    line: str | None,
    on_log: Callable[[str], None],
) -> Results:
    entries, model = check(request, options, selectors, line)
    step = ModelStep(
        model, alone=len(entries) == 1, echo=on_log if options.verbose else None, keeps_plans=True
    )
    extra = ("onnxruntime",) if options.convert_fp16 or (options.onnx and "compare" in model.stages) else ()
    runs = request.run(entries, [step], extra=extra, job=f"exec {model.name}")
    if model.lacks_scales:
        request.on_warning(
            "There are no INT8 scales, so only the times mean anything. Give --calib, or quantize."
        )
    short, codes = shortfalls(runs), {}
    for one in runs:
        for setting in (setting for record in one.models for setting in record.settings):
            if (setting.applied or "").startswith(("ignored", "skipped")):
                request.on_warning(f"{one.key}: {setting.option} is {setting.applied}.")
        written = step.written.get(one.key, {})
        missing = [spelling(field) for field in KEY_FILES if getattr(options, field) and field not in written]
        if missing:
            request.on_warning(f"{one.key}: nothing was written for {', '.join(missing)}.")
        blocked = any(each.id.startswith("models/") and each.status == "blocked" for each in one.results)
        # Besides reaching its proof, a key must write the requested files and run a plan that it was given.
        incomplete = Exit.UNPROVED if missing or (options.load_engine and blocked) else Exit.OK
        codes[one.key] = Exit.FAILED if one.key in short else exit_code([one]) or incomplete
    if model.options.export_report:
        write_json(Path(model.options.export_report).resolve(), {"runs": runs, "shortfalls": short})
    return Results(runs, short, codes, step)


def _required_proof(model: Model) -> Proof:
    """A loaded plan was not built here, so only its outputs can prove anything."""
    if "build" in model.stages:
        return "build-only"
    return "synthetic-input-runtime" if "compare" in model.stages else "dependency-probe-only"
