"""What one release makes of one use of a name."""

import functools
from dataclasses import dataclass
from typing import Literal

from trtmatrix.api.declaration import Declaration
from trtmatrix.api.history import APIS, History, history
from trtmatrix.api.target import Target, stand_in, when
from trtmatrix.bridge.releases import TITLES, Release

Change = Literal["removed", "changed", "absent", "deprecated"]


@dataclass(frozen=True)
class Call:
    arguments: tuple[str | None, ...]
    """The type of each, where it is known: `int`, or a class of the API."""
    keywords: frozenset[str] = frozenset()
    c_only: bool = False
    """The overloads of cuda_runtime.h are out of sight."""


@dataclass(frozen=True)
class Use:
    paths: tuple[str, ...]
    """More than one if the receiver's type is unknown."""
    python: bool = False
    call: Call | None = None
    overrides: bool = False


@dataclass(frozen=True)
class Sighting:
    line: int
    name: str
    use: Use
    sure: bool = True
    """False under a version test that could not be decided."""


@dataclass(frozen=True)
class Verdict:
    change: Change
    api: str
    path: str
    target: Release
    since: Release | None
    """The release that made the change. For what is absent, the one that adds it, if any does."""
    forms: tuple[Declaration, ...] = ()
    """The overloads to use, where it is only this call that is removed or deprecated."""

    @property
    def what(self) -> str:
        """As a predicate."""
        subject = "with these arguments " * bool(self.forms)
        if not self.since:
            return f"{subject}is not in {TITLES[self.target.product]}"
        verb = {"absent": "added", "deprecated": "deprecated"}.get(self.change, "removed")
        return f"{subject}was {verb} {when(history(self.api), self.since)}"


def apis(python: bool) -> list[History]:
    return [history(api) for api in APIS if (api == "python") == python]


def suspects(python: bool, target: Target) -> set[str]:
    """The names that `judge` can have something to say about."""
    names = set()
    for known in apis(python):
        if release := target.release_for(known.api):
            snapshot = stand_in(known, release)
            for path in known.unsettled(snapshot):
                sample = known.at[path][0]
                if known.has_owner(path, snapshot) and (sample.callable or judge_path(known, path, release)):
                    names.add(sample.name)
    return names


@functools.cache
def judge(use: Use, target: Target) -> Verdict | None:
    """None if any one reading of the use is sound.

    Members of a class that the target lacks are passed over: it is the class that is reported.
    """
    verdicts = []
    for known in apis(use.python):
        for path in filter(known.declared, use.paths):
            if not (release := target.release_for(known.api)):
                return None
            if known.has_owner(path, stand_in(known, release)):
                verdicts.append(judge_path(known, path, release, use.call))
    faults = [verdict for verdict in verdicts if verdict]
    if use.overrides:  # To implement what is deprecated is no fault, as it may still be pure.
        faults = [verdict for verdict in faults if verdict.change != "deprecated"]
    if len(faults) < len(verdicts):
        return None
    return min(faults, key=lambda verdict: (verdict.change != "deprecated", not verdict.since), default=None)


def judge_path(known: History, path: str, target: Release, call: Call | None = None) -> Verdict | None:
    def state(release: Release) -> bool | None:
        """Whether all that fits the call is deprecated, or None if nothing does."""
        fitting = [each for each in known.declared(path, release) if _fits(known, each, call)]
        return all(known.states[each][release] for each in fitting) if fitting else None

    def start_of_run() -> Release:
        since = snapshot
        for release in reversed(earlier):
            if state(release) != now:
                break
            since = release
        return since

    snapshot, line = stand_in(known, target), known.line(target.product)
    earlier, later = line[: line.index(snapshot)], line[line.index(snapshot) + 1 :]
    declared, now = known.declared(path, snapshot), state(snapshot)
    if now is False:
        return None
    if call and all(state(release) is None for release in known.releases):
        # No release takes these arguments, so they were misread or are the compiler's business.
        return judge_path(known, path, target)
    visible = [each for each in declared if not (call and call.c_only and each.kind == "overload")]
    forms = tuple(each for each in visible if not known.states[each][snapshot] or now is None)
    if now:
        return Verdict("deprecated", known.api, path, target, start_of_run(), forms)
    if snapshot < target and later and state(later[0]) is not None:
        return None  # It came at some time between two snapshots.
    if any(state(release) is not None for release in earlier):
        return Verdict("changed" if declared else "removed", known.api, path, target, start_of_run(), forms)
    if snapshot < target and not later and target.product != "rtx":
        return None  # RTX has it, and so may a release that is newer than the snapshots.
    coming = next((release for release in later if state(release) is not None), None)
    return Verdict("absent", known.api, path, target, coming, forms)


def _fits(known: History, form: Declaration, call: Call | None) -> bool:
    if not call or not form.callable or any("..." in param for param in form.params):
        return True
    rest = form.params[len(call.arguments) :]
    return (
        len(call.arguments) <= len(form.params)
        and not (call.c_only and form.kind == "overload")
        and call.keywords <= {param.rstrip("=") for param in rest}
        and all(param.endswith("=") or param in call.keywords for param in rest)
        and all(_accepts(known, *pair) for pair in zip(form.params, call.arguments, strict=False))
    )


def _accepts(known: History, param: str, argument: str | None) -> bool:
    """A number is no struct, and a struct is no number nor an unrelated struct."""
    if argument is None:
        return True
    wanted = param.rstrip("=*&")
    if argument == "int":
        return "*" in param or wanted not in known.classes
    if argument not in known.classes:
        return True
    return wanted in known.ancestry(argument) if wanted in known.classes else wanted != "int"
