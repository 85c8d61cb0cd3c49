"""A key's cached virtual environment, holding as many of its components as can be installed."""

import functools
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from trtmatrix.core import cache, process
from trtmatrix.core.errors import Blocked
from trtmatrix.core.files import digest
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.version import Version
from trtmatrix.core.process import ProgressCallback
from trtmatrix.stacks import installer, interpreters, wheels
from trtmatrix.stacks.interpreters import RUNNING
from trtmatrix.stacks.layout import MODULES
from trtmatrix.stacks.wheels import Component

_SHIM_VERSION = "2"
"""Raise it when the module that `_fill` writes changes."""


@dataclass(frozen=True)
class Source:
    """Where wheels come from: the default index, with or without NVIDIA's, or a folder and no index."""

    wheelhouse: Path | None = None
    vendor_index: bool = False

    def options(self, chosen: Sequence[Component]) -> list[str | Path]:
        if self.wheelhouse:
            return [
                "--no-index",
                "--offline",
                "--only-binary=:all:",
                "--find-links",
                self.wheelhouse.absolute(),
            ]
        vendor = ["--extra-index-url", wheels.VENDOR_INDEX, "--index-strategy", "unsafe-best-match"]
        return [*wheels.binary_only(chosen), *(vendor if self.vendor_index else [])]


@dataclass(frozen=True)
class Venv:
    folder: Path

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def site(self) -> Path:
        pattern = "Lib/site-packages" if sys.platform == "win32" else "lib/python*/site-packages"
        return next(self.folder.glob(pattern))


@dataclass(frozen=True)
class Environment(Venv):
    version: Version
    lacks: dict[str, Blocked]


def create(
    entry: Entry, wanted: Sequence[Component], source: Source, on_progress: ProgressCallback
) -> Environment:
    """Raises Blocked if not even the test tools can be had."""
    python, version = interpreter(entry, wanted, source)
    lacks = {
        component.name: _wrong_python(version, component.newest_python, component.requirements[-1])
        for component in wanted
        if component.newest_python and version > component.newest_python
    }

    def install() -> Environment:
        chosen = [component for component in wanted if component.name not in lacks]
        shim = [_SHIM_VERSION] * (entry.key.flavour == "trt" and not entry.single_wheel)
        name = f"env-{entry.key}-{digest(str(python), str(version), *wheels.requirements(chosen), *shim)}"
        fill = functools.partial(_fill, entry, python, chosen, source, on_progress)
        return Environment(cache.entry(name, fill, on_progress), version, lacks)

    try:
        return install()
    except process.CommandFailed:
        if not (started := installer.run("--version")).ok:
            raise Blocked("pip-install-failed", "installer", ending=started.ending, log=started.log) from None
        on_progress("finding the wheels that cannot be installed")
    for component in wanted:
        dry_run = "pip", "install", "--dry-run", "--python", python, "--target", cache.root() / "nowhere"
        trial = installer.run(*dry_run, *source.options([component]), *component.requirements)
        if not trial.ok:
            lacks.setdefault(component.name, _not_installed([component], source, trial))
    if "tools" in lacks:
        raise lacks["tools"]
    try:
        return install()
    except process.CommandFailed as failure:
        raise _not_installed(wanted, source, failure.finished) from None


def interpreter(entry: Entry, wanted: Sequence[Component], source: Source) -> tuple[Path, Version]:
    """The entry's Python, or the running one, or if some wheels are too old for that, one that they fit."""
    newest = min(RUNNING, *(component.newest_python or RUNNING for component in wanted))
    versions = [entry.python] if entry.python else [Version((3, minor)) for minor in range(newest[1], 9, -1)]
    for version in versions:
        if found := interpreters.find(version):
            return found, version
    if not source.wheelhouse and (found := interpreters.download(versions[0])):
        return found, versions[0]
    if entry.python:
        raise _wrong_python(RUNNING, entry.python, str(entry.key))
    return interpreters.running(), RUNNING


def _fill(
    entry: Entry,
    python: Path,
    chosen: Sequence[Component],
    source: Source,
    on_progress: ProgressCallback,
    draft: Path,
) -> None:
    on_progress(f"installing {', '.join(component.name for component in chosen)}")
    installer.run("venv", "--no-project", "--relocatable", "--python", python, draft).check()
    # uv links files from its own cache, so one that was damaged here is damaged there too.
    options = [*source.options(chosen), *["--no-cache"] * cache.is_repair(draft)]
    installer.run(
        "pip", "install", "--python", Venv(draft).python, *options, *wheels.requirements(chosen)
    ).check()
    module = Venv(draft).site / MODULES[entry.key.flavour]
    if module.with_name(f"{module.name}_bindings").is_dir() and not module.is_dir():
        # Without NVIDIA's shim the bindings go by another name.
        module.mkdir()
        (module / "__init__.py").write_text(
            f"from {module.name}_bindings import *\nfrom {module.name}_bindings import __version__\n"
        )
        if (module.with_name(f"{module.name}_bindings") / "plugin").is_dir():
            (module / "plugin.py").write_text(f"from {module.name}_bindings.plugin import *\n")


def _wrong_python(python: Version, supported: Version, requirement: str) -> Blocked:
    return Blocked(
        "python-version-unsupported",
        "not-found",
        python=str(python),
        supported=str(supported),
        requirement=requirement,
    )


def _not_installed(chosen: Sequence[Component], source: Source, attempt: process.ProcessResult) -> Blocked:
    no_wheels = "no wheels with a matching platform tag" in " ".join(attempt.stderr.split())
    detail = "wheelhouse" if source.wheelhouse else "platform" if no_wheels else None
    return Blocked(
        "pip-install-failed", detail, requirement=" ".join(wheels.requirements(chosen)), log=attempt.log
    )
