"""Runs a child in a stack and follows its events, so that a crash or a hang loses nothing.

instack/child.py is the other side. The child enforces the time limit of each test, stage or case itself,
because only it knows how long it waited for the GPU.
"""

import json
import math
import shlex
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from trtmatrix.core import process
from trtmatrix.instack.output import read_log, trim_log

Event = dict[str, Any]


class _Stalled(Exception):
    pass


class Supervisor:
    """Each process of the child writes PID.jsonl and PID.log in `folder`."""

    def __init__(self, folder: Path, on_event: Callable[[Event], None], on_poll: Callable[[], None]) -> None:
        self._folder = folder
        self._on_event = on_event
        self._on_poll = on_poll
        self._offsets: dict[Path, int] = {}
        self._latest: dict[Path, Event] = {}
        self._last_event_time = time.monotonic()

    def run(
        self,
        command: Sequence[str | Path],
        env: Mapping[str, str],
        *,
        cwd: Path | None = None,
        inspect: process.Inspect | None = None,
        max_silence: float = math.inf,
    ) -> process.ProcessResult:
        """Kills the child if it sends no event for `max_silence` seconds, unless it is waiting for a GPU."""

        def watch() -> None:
            self._poll()
            if time.monotonic() - self._last_event_time > max_silence and not self.unfinished("queued"):
                raise _Stalled

        try:
            return process.run(
                command, timeout=math.inf, env=env, cwd=cwd or self._folder, watch=watch, inspect=inspect
            )
        except _Stalled:
            return process.ProcessResult(shlex.join(map(str, command)), -9, True, "", "")
        finally:
            self._poll()

    def unfinished(self, event: str = "started") -> dict[str, str]:
        """The tasks whose last event is this one, each with what its process has printed."""
        logs = {
            last["id"]: path.with_suffix(".log")
            for path, last in self._latest.items()
            if last["event"] == event
        }
        return {name: read_log(log) if log.exists() else "" for name, log in logs.items()}

    def _poll(self) -> None:
        for log in self._folder.glob("*.log"):
            trim_log(log)
        for path in self._folder.glob("*.jsonl"):
            with path.open("rb") as file:
                file.seek(self._offsets.get(path, 0))
                for line in file:
                    if not line.endswith(b"\n"):
                        break
                    self._offsets[path] = self._offsets.get(path, 0) + len(line)
                    self._latest[path] = json.loads(line)
                    self._last_event_time = time.monotonic()
                    self._on_event(self._latest[path])
        self._on_poll()
