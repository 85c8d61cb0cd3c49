"""Sentences about results, with each cause said once."""

import collections
from collections.abc import Callable, Iterable, Sequence

from trtmatrix.core.evidence import proof
from trtmatrix.core.evidence.model import FAULTS, Evidence, Result
from trtmatrix.core.grouping import group_by
from trtmatrix.core.matrix.schema import RUNTIME_PROOFS, Proof

_NAMES_SHOWN = 3


def by_cause(faults: Iterable[Result]) -> list[list[Result]]:
    """Group failures by cause, or else by message. The project's come first, then the largest."""
    groups = _grouped(faults, lambda fault: (fault.cause or fault.message or fault.id, fault.defect))
    return sorted(groups, key=lambda group: group[0].job != "project")


def failure(group: Sequence[Result]) -> str:
    """Describe one group of `by_cause`."""
    first = group[0]
    statuses = "/".join(sorted({result.status for result in group}))
    what = first.message
    if first.fix:
        what = f"{what} Fix: {first.fix}".strip()
    if len(first.errors) > 1:
        what += f" ({len(first.errors)} errors in all.)"
    if first.defect:
        what += f" It matches the known defect {first.defect}."
    if len(group) == 1:
        return f"{_names(group)} {statuses}: {what}"
    cause = f" ({first.cause})" if first.cause else ""
    return f"{len(group)} results {statuses} alike{cause}: {what} They are {_names(group)}."


def failures(faults: Iterable[Result]) -> list[str]:
    return [failure(group) for group in by_cause(faults)]


def findings(results: Iterable[Result]) -> list[str]:
    """Describe the failures that do not decide the key."""
    failed = [result for result in results if result.advisory and result.status in FAULTS]
    return [f"A finding that does not decide the key: {text}" for text in failures(failed)]


def defects(results: Iterable[Result]) -> list[str]:
    """Name the known defects that happened, then those that were expected and did not."""
    named = [
        one for one in results if one.status == "known-defect" or (one.defect and one.status == "passed")
    ]
    groups = _grouped(named, lambda result: (result.defect, result.status))
    sentences = []
    for group in sorted(groups, key=lambda group: group[0].status == "passed"):
        first = group[0]
        state = " no longer happens" if first.status == "passed" else ""
        title = f"Known defect {first.defect or 'without an id'}{state} in {_names(group)}."
        workaround = f"Workaround: {first.fix}" if first.fix else ""
        sentences.append(" ".join(filter(None, [title, first.message, workaround])))
    return sentences


def counts(results: Iterable[Result]) -> str:
    """Count results by status: "12 passed, 3 blocked"."""
    statuses = collections.Counter(result.status for result in results)
    return ", ".join(f"{count} {status}" for status, count in statuses.most_common())


def project_usage(results: Sequence[Result], required: Sequence[Proof]) -> str:
    """Say how far the user's tests went in one run: "41 of your 60 tests ran an engine"."""
    tests = [result for result in results if result.is_project_test]
    passed = [test for test in tests if test.status == "passed"]
    loaded = [test for test in passed if test.usage and test.usage.loaded]

    def share(some: Sequence[Result], what: str) -> str:
        if any(test.usage and test.usage.shared for test in some) and what != "loaded TensorRT":
            what = f"passed in a program that {what}"
        plural = "" if len(tests) == 1 else "s"
        return f"{len(some)} of your {len(tests)} test{plural} {what}"

    if set(required) <= {"precheck"} or not passed:
        return f"{share(passed, 'passed')}."
    if any(proof.is_unobserved(test) for test in loaded):
        on_gpu = sum(test.gpu for test in loaded)
        return f"{share(loaded, 'loaded TensorRT')}, and {on_gpu} needed a GPU: declared, not observed."
    ran = [test for test in passed if proof.ran_an_engine(test)]
    built = [test for test in passed if proof.built_a_plan(test)]
    if ran:
        return f"{share(ran, 'ran an engine')}."
    if built:
        return f"{share(built, 'built a plan')}, and none ran an engine."
    if loaded and "build-only" in proof.of_project(one for one in results if one.status == "passed"):
        return f"{share(loaded, 'loaded TensorRT')}. A plan was built outside them, and none ran an engine."
    if loaded:
        return f"{share(loaded, 'loaded TensorRT')}, and none built a plan or ran an engine."
    return f"{share(passed, 'passed')}, and none of those loaded TensorRT."


def hosts(runs: Iterable[Evidence]) -> tuple[list[str], list[str]]:
    """Return where these runs ran, and where they were only tried, with what stopped them."""
    found = {(run.host.label, stopped_by(run)) for run in runs}
    ran = sorted(label for label, cause in found if not cause)
    tried = sorted(f"{label} ({cause})" for label, cause in found if cause and label not in ran)
    return ran, tried


def stopped_by(run: Evidence) -> str | None:
    """Say why a run made no use of its host: it loaded no library, or the GPU or the driver was refused."""
    if run.proof in RUNTIME_PROOFS:
        return None
    if run.proof not in ("none", "precheck") and not run.host.gpus:
        return None
    causes = [result.cause for result in run.obstacles if result.cause and result.route != "bridge"]
    tested_project = any(result.is_project_test and result.has_outcome for result in run.results)
    if run.proof in ("none", "precheck") and not (run.faults or tested_project):
        return causes[0] if causes else "nothing ran"
    refusals = [cause for cause in causes if cause.startswith(("gpu-", "driver-"))]
    return refusals[0] if refusals and run.host.gpus else None


def first_few(names: Sequence[str]) -> str:
    shown = ", ".join(names[:_NAMES_SHOWN])
    more = len(names) - _NAMES_SHOWN
    return f"{shown} and {more} more" if more > 0 else shown


def _grouped(results: Iterable[Result], key: Callable[[Result], object]) -> list[list[Result]]:
    return sorted(group_by(results, key).values(), key=len, reverse=True)


def _names(group: Sequence[Result]) -> str:
    """Our own tests run on several routes, so theirs is given."""
    names = [result.id if result.job == "project" else f"{result.id} ({result.route})" for result in group]
    return first_few(list(dict.fromkeys(names)))
