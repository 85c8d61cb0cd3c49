"""Digests of what a result depends on, by which a report knows that it is stale."""

import functools
from collections.abc import Mapping

from trtmatrix.assets import PACKAGE, asset
from trtmatrix.evidence.model import Result
from trtmatrix.files import digest
from trtmatrix.matrix.project import Project

SUITES = ("checks", "smoke")
THEIRS = ("project", "setup")
"""Results whose ids begin so are about the user's project."""
_BORROWS = {
    "operators": ("models",),
    "samples/": ("models",),
    "samples/detect/": ("bridge",),
    "smoke/samples/": ("models", "samples"),
    "smoke/samples/enqueue_detect": ("bridge",),
}
"""By how an id begins, the other folders of instack/ whose code gives that result, on either route."""


class Inputs:
    """Today's digests for one key."""

    def __init__(self, pins: Mapping[str, str], project: Project | None = None) -> None:
        self._pins, self._project = repr(sorted(pins.items())), project
        self._known: dict[tuple[str, str], str] = {}

    def of(self, result: Result) -> str:
        kind = name, code = _code(result.id, result.route)
        if kind not in self._known:
            theirs = self._project.digest() if self._project and name in THEIRS else ""
            self._known[kind] = digest(self._pins, code, theirs)
        return self._known[kind]


@functools.cache
def _code(result: str, route: str) -> tuple[str, str]:
    """The first step of a result's id, and the digests of all of our code that is behind it."""
    name = result.partition("/")[0]
    borrowed = {one for start, folders in _BORROWS.items() if result.startswith(start) for one in folders}
    bridge = _bridge() if route == "bridge" or "bridge" in borrowed else ""
    return name, "".join([*map(_suite, [name, *sorted(borrowed)]), bridge])


@functools.cache
def _suite(name: str) -> str:
    """A suite or a folder of instack/, and the helpers."""
    instack = PACKAGE / "instack"
    folders = {folder.name: folder for folder in [*instack.iterdir(), *map(asset, SUITES)] if folder.is_dir()}
    helpers = [*sorted(instack.glob("*.py")), instack / "models" / "inference.py"]
    folders.pop("bridge")  # `_bridge` has it, with the library's sources.
    return digest(folders[name], *helpers) if name in folders else ""


@functools.cache
def _bridge() -> str:
    from trtmatrix.bridge.build import sources_digest

    return sources_digest()
