"""Runs a key over ssh, as a Slurm job, in a container, or any of them together. agent.py is the far end."""

import collections
import contextlib
import json
import queue
import re
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from trtmatrix.core import cache, process
from trtmatrix.core.errors import Error, UsageError, nearest
from trtmatrix.core.files import scratch_folder, sha256
from trtmatrix.core.matrix.version import Version
from trtmatrix.core.redact import printable
from trtmatrix.hosts import Task

OLDEST_PYTHON = Version((3, 10))
STOP_SECONDS = 30
SETTINGS = ("ssh", "slurm", "container", "python", "folder")

# The only text that the far shell sees. Everything else travels as JSON.
_START = "import sys; exec(sys.stdin.buffer.read(int(sys.stdin.buffer.readline())))"
_SSH = ("ssh", "-T", "-oBatchMode=yes", "-oServerAliveInterval=15")
_PLATFORMS = {"x86_64": "linux-x64", "aarch64": "linux-arm64"}


class _Closed(Exception):
    pass


def run(task: Task, settings: Mapping[str, str]) -> None:
    if unknown := [name for name in settings if name not in SETTINGS and not name.isupper()]:
        raise UsageError(f"A host has no setting '{unknown[0]}'. {nearest(unknown[0], SETTINGS)}")
    over_ssh, image = "ssh" in settings, settings.get("container") or task.entry.container
    python = settings.get("python") or ("python3" if over_ssh or image else sys.executable)
    host = {
        "folder": settings.get("folder")
        or ("~/.cache/trtmatrix/remote" if over_ssh else str(cache.root() / "remote")),
        "image": image,
        "python": python,
        "slurm": _srun_options(settings["slurm"]) if "slurm" in settings else None,
        "variables": {name: value for name, value in settings.items() if name.isupper()},
    }
    command = [sys.executable, "-c", _START]
    if over_ssh:
        far_command = shlex.join(["python3" if image else python, "-c", _START])
        command = [*_SSH, *shlex.split(settings["ssh"]), far_command]
    with process.connect(command) as child, scratch_folder() as returned:
        session = _Session(child, task, returned)
        try:
            session.start(host)
            session.wait_for("exit")
        except KeyboardInterrupt:
            session.stop()
            raise
        except (_Closed, BrokenPipeError):
            session.stop()
            kept = "The results so far are saved." if task.evidence else "What was sent is kept there."
            raise Error(
                f"{task.entry.key}: the connection to its host ended early. {kept}\n{session.log}"
            ) from None
        if not task.evidence:
            raise Error(f"{task.entry.key} did not run on its host:\n{session.log}")


def _srun_options(setting: str) -> list[str]:
    """Options as they are typed, or just a partition's name."""
    words = [] if setting.lower() in ("true", "yes", "null", "~") else shlex.split(setting)
    return [f"--partition={words[0]}"] if len(words) == 1 and not words[0].startswith("-") else words


class _Session:
    def __init__(self, child: "subprocess.Popen[bytes]", task: Task, returned: Path) -> None:
        assert child.stdin
        self._stdin, self._task, self._returned = child.stdin, task, returned
        self._lines: queue.Queue[bytes] = queue.Queue(64)
        self._log: collections.deque[str] = collections.deque(maxlen=15)
        self._closed = False

        def read() -> None:
            while child.stdout and (line := child.stdout.readline(2**28)):
                self._lines.put(line)
            self._lines.put(b"")

        threading.Thread(target=read, daemon=True).start()

    @property
    def log(self) -> str:
        return printable("\n".join(self._log))

    def start(self, host: Mapping[str, Any]) -> None:
        task, agent = self._task, Path(__file__).with_name("agent.py").read_bytes()
        task.on_progress("connecting")
        self._stdin.write(b"%d\n%b" % (len(agent), agent))
        self._send(host)
        far = self.wait_for("python")
        python, platform = Version.parse(far["python"]).series, _PLATFORMS.get(far["machine"], far["machine"])
        if platform != task.entry.key.platform and (host["slurm"] is None or task.entry.key.windows):
            raise UsageError(
                f"The host is {platform}, so it cannot run {task.entry.key}. Choose another key."
            )
        if python < OLDEST_PYTHON:
            raise UsageError(
                f"The host's Python is {python}. Give the host `python:`, {OLDEST_PYTHON} or newer."
            )
        bundle = task.bundle(python)
        files = {
            name: {
                "sha256": sha256(path),
                "size": path.stat().st_size,
                "executable": bool(path.stat().st_mode & 0o100),
            }
            for name, path in bundle.files.items()
        }
        self._send(vars(bundle) | {"files": files, "key": str(task.entry.key)})
        paths = {files[name]["sha256"]: path for name, path in bundle.files.items()}
        need = self.wait_for("need")["need"]
        total, sent = sum(paths[name].stat().st_size - offset for name, offset in need.items()), 0
        for name, offset in need.items():
            with paths[name].open("rb") as file:
                file.seek(offset)
                while chunk := file.read(2**20):
                    process.check_interrupt()
                    task.on_progress(f"sending {total / 2**20:,.0f} MiB: {100 * sent // total}/100")
                    sent += self._stdin.write(chunk)
        self._stdin.flush()

    def wait_for(self, field: str) -> dict[str, Any]:
        while field not in (message := self._receive()):
            process.check_interrupt()
        return message

    def stop(self) -> None:
        """The far end saves what it has when its input ends."""
        with contextlib.suppress(OSError):
            self._stdin.close()
        deadline = time.monotonic() + STOP_SECONDS
        with contextlib.suppress(_Closed):
            while time.monotonic() < deadline:
                self._receive()

    def _send(self, message: Mapping[str, Any]) -> None:
        self._stdin.write(json.dumps(message).encode() + b"\n")
        self._stdin.flush()

    def _receive(self) -> dict[str, Any]:
        """Empty if nothing came. Other lines, such as a login's banner or ssh's errors, go to the log."""
        try:
            line = b"" if self._closed else self._lines.get(timeout=process.POLL_SECONDS)
        except queue.Empty:
            return {}
        if not line.endswith(b"\n"):
            self._closed = True
            raise _Closed
        message: dict[str, Any] = {"log": line.decode(errors="replace").rstrip()}
        if line.startswith(b"trtmatrix {"):
            with contextlib.suppress(ValueError):
                message = json.loads(line.removeprefix(b"trtmatrix "))
        if "evidence" in message:  # The far end chooses no file's name.
            (self._returned / "evidence.json").write_text(message["evidence"], "utf-8")
            self._task.collect(self._returned)
        elif step := re.match(
            r"\[ *\d+ s\] \S+: (.+)|(srun: .+|installing trtmatrix)", message.get("log", "")
        ):
            self._task.on_progress(step[1] or step[2])
            self._log += [step[2]] * bool(step[2])
        elif message.get("log"):
            self._log.append(message["log"][:1000])
        return message
