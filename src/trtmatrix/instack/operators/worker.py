"""Takes cases from the queue until none is left, and says which it is on, in case it dies there."""

import contextlib
import faulthandler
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


def work(
    folder: Path,
    start: Callable[[], Callable[[str], Ending]],
    timeout: float,
    turn: Callable[[], contextlib.AbstractContextManager[None]] = contextlib.nullcontext,
) -> NoReturn:
    """`folder` is this process's own, inside the shared one. `start` gives the function that tries a case."""
    system.die_with_parent()
    with (folder / "worker.log").open("ab") as log:
        for descriptor in 1, 2:
            os.dup2(log.fileno(), descriptor)
    faulthandler.enable()

    def tell(**event: object) -> None:
        with (folder / "worker.jsonl").open("a", encoding="utf-8") as file:
            print(json.dumps(event), file=file)

    faulthandler.dump_traceback_later(max(timeout, START_SECONDS), exit=True)
    attempt = start()
    faulthandler.cancel_dump_traceback_later()
    for name in (folder.parent / QUEUE).read_text("utf-8").split():
        try:
            (folder.parent / CLAIMS / name).touch(exist_ok=False)
        except FileExistsError:
            continue
        tell(event="started", id=name)
        with turn():  # The wait for it is no part of the limit.
            faulthandler.dump_traceback_later(timeout, exit=True)
            try:
                ending = attempt(name)
            except Exception as error:
                traceback.print_exc()
                ending = Ending("not-run", f"It could not be tried. {type(error).__name__}: {error}")
            faulthandler.cancel_dump_traceback_later()
        tell(event="finished", id=name, ending=asdict(ending))
        if ending.outcome == "runtime-refused":
            break  # After a CUDA error, every later case in this process would fail too.
    tell(event="left", mapped=sorted(system.mapped_files()))
    os._exit(0)
