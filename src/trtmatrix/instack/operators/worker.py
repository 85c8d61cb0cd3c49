"""Takes cases from the queue until none is left, and says which it is on, in case it dies there."""

import contextlib
import faulthandler
import functools
import json
import os
import traceback
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import NoReturn

from trtmatrix.instack import system
from trtmatrix.instack.operators.shared import CLAIMS, QUEUE, Ending

START_SECONDS = 120

Attempt = Callable[[str, Callable[[str], None]], Ending]
"""Tries the case of a name, and calls back with each stage that it begins."""


def work(
    folder: Path,
    start: Callable[[], Attempt],
    timeout: float,
    turn: Callable[[], contextlib.AbstractContextManager[None]] = contextlib.nullcontext,
) -> NoReturn:
    """`folder` is this process's own, inside the shared one."""
    system.die_with_parent()
    with (folder / "worker.log").open("ab") as log:
        for descriptor in 1, 2:
            os.dup2(log.fileno(), descriptor)
    faulthandler.enable()
    journal = (folder / "worker.jsonl").open("a", encoding="utf-8")

    def tell(**event: object) -> None:
        print(json.dumps(event), file=journal, flush=True)

    def begin(name: str, stage: str) -> None:
        tell(event="started", id=name, stage=stage)

    faulthandler.dump_traceback_later(max(timeout, START_SECONDS), exit=True)
    attempt = start()
    faulthandler.cancel_dump_traceback_later()
    for name in (folder.parent / QUEUE).read_text("utf-8").split():
        try:
            (folder.parent / CLAIMS / name).touch(exist_ok=False)
        except FileExistsError:
            continue
        begin(name, "starting")
        with turn():  # The wait for it is no part of the limit.
            faulthandler.dump_traceback_later(timeout, exit=True)
            try:
                ending = attempt(name, functools.partial(begin, name))
            except Exception as error:
                traceback.print_exc()
                ending = Ending("not-run", f"It could not be tried. {type(error).__name__}: {error}")
            faulthandler.cancel_dump_traceback_later()
        tell(event="finished", id=name, ending=asdict(ending))
        if ending.outcome == "runtime-refused":
            break  # After a CUDA error, every later case in this process would fail too.
    tell(event="left", mapped=sorted(system.mapped_files()))
    os._exit(0)
