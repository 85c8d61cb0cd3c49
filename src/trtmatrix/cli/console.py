"""Progress on stderr while keys run, and their outcome on stdout."""

import collections
import contextlib
import re
import sys
import textwrap
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import click

from trtmatrix.core.evidence.model import Evidence, Result
from trtmatrix.core.matrix.schema import RUNTIME_PROOFS
from trtmatrix.core.redact import printable
from trtmatrix.verdict import messages

if TYPE_CHECKING:
    from trtmatrix.runner.pool import KeyProgress

_COLOURS = {"passed": "green", "gained": "green", "failed": "red", "lost": "red"}
_QUIET_SECONDS = 20
_FAULTS_SHOWN = 5


def progress() -> contextlib.AbstractContextManager["KeyProgress"]:
    return _live() if sys.stderr.isatty() else _plain()


@contextlib.contextmanager
def _live() -> Iterator["KeyProgress"]:
    from rich import console, progress

    columns = (
        progress.SpinnerColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    tasks: dict[str, progress.TaskID] = {}
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as display:

        def on_progress(key: str, step: str | None) -> None:
            if key not in tasks:
                tasks[key] = display.add_task(key)
            display.update(tasks[key], description=printable(f"{key}  {step}"), visible=step is not None)

        yield on_progress


@contextlib.contextmanager
def _plain() -> Iterator["KeyProgress"]:
    """For a CI log: a line when a key's step changes, and another now and then while it lasts."""
    steps: dict[str, str] = {}
    start, over = time.monotonic(), threading.Event()

    def show(key: str, step: str) -> None:
        click.echo(f"[{time.monotonic() - start:4.0f} s] {key}: {printable(step)}", err=True)

    def on_progress(key: str, step: str | None) -> None:
        previous = steps.pop(key, "")
        if step is not None:
            steps[key] = step
            if (name := re.sub(r": \d+/\S+$", "", step)) != re.sub(r": \d+/\S+$", "", previous):
                show(key, name)

    def remind() -> None:
        while not over.wait(_QUIET_SECONDS):
            for key, step in list(steps.items()):
                show(key, step)

    threading.Thread(target=remind, daemon=True).start()
    try:
        yield on_progress
    finally:
        over.set()


def summarize(runs: Sequence[Evidence], notes: Mapping[str, Sequence[str]] | None = None) -> None:
    """`notes` has more lines for some keys."""
    advised: set[str] = set()
    for run in runs:
        counts = collections.Counter(result.status for result in run.results)
        short = f" (required: {', '.join(run.require)})" if run.status == "blocked" else ""
        click.echo(f"\n{click.style(run.key, bold=True)}: {status(run.status)}, proof {run.proof}{short}")
        failures(run.faults, _FAULTS_SHOWN)
        line(", ".join(f"{count} {name}" for name, count in counts.most_common()))
        for text in *messages.defects(run.results), *(notes or {}).get(run.key, ()):
            line(text)
        for result in run.obstacles:
            advice = "as above" if result.fix in advised else f"{result.message} Fix: {result.fix}"
            line(f"{result.cause}: {advice}")
            advised.add(result.fix)
        not_run = (one for one in run.results if one.status == "not-run" and not one.detail)
        steps = [one.message for one in not_run if one.id.count("/") < 2]
        for note in steps[:3] + run.caveats:
            line(f"note: {note}")
    unproved = [run for run in runs if run.proof not in RUNTIME_PROOFS]
    if unproved:
        which = "any key" if len(unproved) == len(runs) else ", ".join(run.key for run in unproved)
        click.echo(f"\nNo runtime was proved for {which}: that takes engines giving right outputs on a GPU.")


def status(word: str, width: int = 0) -> str:
    return click.style(word.ljust(width), fg=_COLOURS.get(word, "yellow"), bold=True)


def line(text: str) -> None:
    click.echo(
        textwrap.fill(
            printable(" ".join(text.split())),
            110,
            initial_indent="  ",
            subsequent_indent="    ",
            break_on_hyphens=False,
            break_long_words=False,
        )
    )


def lines(texts: Sequence[str], limit: int) -> None:
    for text in texts[:limit]:
        line(text)
    if len(texts) > limit:
        line(f"and {len(texts) - limit} more in the report")


def failures(faults: Sequence[Result], limit: int) -> None:
    groups = messages.by_cause(faults)
    for group in groups[:limit]:
        line(messages.failure(group))
        if group[0].rerun:  # Not wrapped, so that it can be copied.
            click.echo(printable(f"    Rerun: {group[0].rerun}"))
    if len(groups) > limit:
        line(f"and {len(groups) - limit} more in the report")
