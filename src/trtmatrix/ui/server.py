"""Serves the page on loopback. It starts programs, so every request must come from that page.

The token is the first segment of every path. The Host header stops a site that has pointed its own name at
127.0.0.1, and the Origin header one that posts across sites.
"""

import contextlib
import hmac
import secrets
import threading
from collections.abc import Callable, Sequence
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import msgspec

from trtmatrix.core import templating
from trtmatrix.core.errors import Error
from trtmatrix.core.grouping import group_by
from trtmatrix.jobs.models.options import flags
from trtmatrix.site.frame import PAGES
from trtmatrix.ui.execution import Execution
from trtmatrix.ui.form import Form, command_line

MAX_BODY = 2**16
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; "
    "img-src data:; connect-src 'self'; form-action 'none'; frame-ancestors 'none'",
}

Check = Callable[[list[str]], Path]
"""Raises what `exec` would raise for these arguments before running anything. Returns its output folder."""


class Server(ThreadingHTTPServer):
    def __init__(self, port: int, keys: dict[str, bool], fixed: Sequence[str], check: Check) -> None:
        """`keys` says which are ticked at first. `fixed` are arguments that every command gets."""
        self.token = secrets.token_urlsafe(24)
        self.execution: Execution | None = None
        self._previous: Execution | None = None
        self._keys, self._fixed, self._check = keys, fixed, check
        self._starting = threading.Lock()
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/{self.token}/"

    @property
    def finished(self) -> Execution | None:
        """The last run that went to its end."""
        return self.execution if self.execution and self.execution.has_result else self._previous

    def state(self) -> dict[str, object]:
        runs = {"latest": self.execution, "finished": self.finished}
        states = {name: run and run.state() for name, run in runs.items()}
        page = next((name for name in ("models.html", "index.html") if self.report_page(name)), None)
        return {**states, "report": page}

    def report_page(self, name: str) -> Path | None:
        run = self.finished
        return run.out / name if run and name in PAGES and (run.out / name).is_file() else None

    def server_close(self) -> None:
        super().server_close()
        if self.execution:
            self.execution.cancel()
            self.execution.wait()

    def page(self) -> str:
        groups = group_by(flags().values(), lambda flag: flag.group)
        return templating.render("ui/page.html.j2", groups=groups, keys=self._keys, folder=Path.cwd())

    def submit(self, form: Form, *, start: bool) -> dict[str, str]:
        reply = {"command": "", "error": ""}
        try:
            words = [*self._fixed, *form.words()]
            reply["command"] = command_line(words)
            out = self._check(words)
            if start:
                with self._starting:
                    if self.execution and self.execution.running:
                        raise Error("A run is under way. Wait for it, or cancel it.")
                    self._previous = self.finished
                    self.execution = Execution(words, out)
        except (Error, OSError) as error:
            reply["error"] = str(error)
        return reply


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_GET(self) -> None:
        match self._authorized_path():
            case None:
                pass
            case "":
                self._send(self.server.page().encode(), "text/html")
            case "state":
                self._send(msgspec.json.encode(self.server.state()))
            case name if page := self.server.report_page(name):
                self._send(page.read_bytes(), "text/html")
            case name if name in PAGES:
                self._send(templating.render("ui/empty.html.j2", stamp="").encode(), "text/html")
            case _:
                self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "0")
        match self._authorized_path():
            case None:
                pass
            case _ if not (length.isdecimal() and len(length) < 10 and int(length) <= MAX_BODY):
                self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The form is over {MAX_BODY // 1024} KiB.")
            case "preview" | "run" as action:
                try:
                    form = msgspec.json.decode(self.rfile.read(int(length)), type=Form)
                except ValueError as error:
                    self._refuse(HTTPStatus.BAD_REQUEST, f"That is not this page's form: {error}.")
                else:
                    self._send(msgspec.json.encode(self.server.submit(form, start=action == "run")))
            case "cancel":
                if self.server.execution:
                    self.server.execution.cancel()
                self._send(b"{}")
            case _:
                self._refuse(HTTPStatus.NOT_FOUND, "There is no such page.")

    def log_message(self, format: str, *args: object) -> None:
        """Paths hold the token, so nothing is logged."""

    def _authorized_path(self) -> str | None:
        """The rest of the path, or None if the request has been refused."""
        host, port = self.headers.get("Host"), self.server.server_port
        token, slash, rest = self.path.partition("?")[0].removeprefix("/").partition("/")
        if host not in (f"127.0.0.1:{port}", f"localhost:{port}"):
            self._refuse(HTTPStatus.FORBIDDEN, f"This page is served only as 127.0.0.1:{port}.")
        elif self.headers.get("Origin", f"http://{host}") != f"http://{host}":
            self._refuse(HTTPStatus.FORBIDDEN, "Requests from other sites are refused.")
        elif not (slash and hmac.compare_digest(token.encode(), self.server.token.encode())):
            self._refuse(HTTPStatus.FORBIDDEN, "Open the whole address that `trtmatrix ui` printed.")
        else:
            return rest
        return None

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(reason.encode(), "text/plain", status)

    def _send(self, body: bytes, kind: str = "application/json", status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        own = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        with contextlib.suppress(ConnectionError):  # The tab was closed.
            self.end_headers()
            self.wfile.write(body)
