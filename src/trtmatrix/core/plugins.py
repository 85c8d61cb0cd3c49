"""Finds providers, hosts and jobs by their entry points. The built-in ones are found in the same way.

A plugin is imported only when something names it, so a broken one affects nothing else.
"""

import contextlib
import functools
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal

from trtmatrix.core.errors import Blocked, Error, UsageError, nearest
from trtmatrix.core.grouping import group_by

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

Kind = Literal["provider", "host", "job"]


@functools.cache
def installed(kind: Kind) -> dict[str, list["EntryPoint"]]:
    """By name in lower case. A built-in one comes first, and cannot be replaced."""
    from importlib.metadata import entry_points  # It is slow to import, and most commands do not need it.

    ordered = sorted(entry_points(group=f"trtmatrix.{kind}s"), key=lambda one: _package(one) != "trtmatrix")
    found = group_by(ordered, lambda point: point.name.lower())
    if not any(_package(points[0]) == "trtmatrix" for points in found.values()):
        raise UsageError(f"trtmatrix's built-in {kind}s are not registered. Install trtmatrix again.")
    return found


def is_built_in(kind: Kind, name: str) -> bool:
    return name in installed(kind) and _package(installed(kind)[name][0]) == "trtmatrix"


def checked(kind: Kind, name: str) -> str:
    """The name in lower case, if it is installed. It imports no plugin."""
    if name.lower() not in installed(kind):
        choices = [one for one in installed(kind) if kind != "job" or not is_built_in(kind, one)]
        advice = f"{nearest(name, choices)} " if choices else ""
        raise UsageError(f"There is no {kind} '{name}'. {advice}If it is a plugin, install its package.")
    return name.lower()


def load(kind: Kind, name: str) -> Any:
    name = checked(kind, name)
    points = installed(kind)[name]
    if len(points) > 1 and not is_built_in(kind, name):
        packages = " and ".join(sorted(map(_package, points)))
        raise UsageError(f"The {kind} '{name}' is registered by {packages}. Uninstall one of them.")
    with blame(kind, name):
        return points[0].load()


@contextlib.contextmanager
def blame(kind: Kind, name: str) -> Iterator[None]:
    """Turns a bug in a plugin into an error that names its package."""
    try:
        yield
    except (Error, Blocked):
        raise
    except (Exception, SystemExit) as error:
        if is_built_in(kind, name):
            raise
        raise broken(kind, name, f"{type(error).__name__}: {error}") from error


def broken(kind: Kind, name: str, problem: str) -> UsageError:
    package = _package(installed(kind)[name][0])
    return UsageError(f"The {kind} '{name}' is broken ({problem}). Upgrade or fix its package, {package}.")


@functools.cache
def _name(distribution: Any) -> str:
    return str(distribution.name)


def _package(point: "EntryPoint") -> str:
    return _name(point.dist)
