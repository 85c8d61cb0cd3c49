"""A key's cached virtual environment, holding as many of its components as can be installed."""

import functools
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from trtmatrix.core import cache, process
from trtmatrix.core.errors import Blocked
from trtmatrix.core.files import digest, scratch_folder, write_atomic
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.version import Version
from trtmatrix.core.process import ProgressCallback
from trtmatrix.stacks import installer, interpreters, wheels
from trtmatrix.stacks.interpreters import RUNNING
from trtmatrix.stacks.layout import MODULES
from trtmatrix.stacks.wheels import Component

_SHIM_VERSION = "3"
"""Raise it when the package that `write_shim` writes changes."""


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
        if self.vendor_index:
            return [*wheels.binary_only(chosen), *wheels.vendor_pages(chosen)]
        return [*wheels.binary_only(chosen)]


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
    """Raises Blocked if the test tools or the key's own packages cannot be had."""
    python, version = interpreter(entry, wanted, source)
    lacks = {}
    for component in wanted:
        if component.newest_python and version > component.newest_python:
            requirement = component.requirements[0 if component.name == wheels.WITH else -1]
            lacks[component.name] = _wrong_python(version, component.newest_python, requirement)

    def install() -> Environment:
        for essential in "tools", wheels.WITH:
            if essential in lacks:
                raise lacks[essential]
        chosen = [component for component in wanted if component.name not in lacks]
        inputs = [str(python), str(version), *wheels.requirements(chosen)]
        if entry.key.flavour == "trt" and not entry.single_wheel:
            inputs.append(_SHIM_VERSION)
        fill = functools.partial(_fill, entry, python, chosen, source, on_progress)
        folder = cache.entry(f"env-{entry.key}-{digest(*inputs)}", fill, on_progress)
        return Environment(folder, version, lacks)

    try:
        return install()
    except process.CommandFailed:
        on_progress("finding the wheels that cannot be installed")
    lacks = _uninstallable(python, wanted, source) | lacks
    try:
        return install()
    except process.CommandFailed as failure:
        raise _not_installed(wanted, source, failure.finished) from None


def interpreter(entry: Entry, wanted: Sequence[Component], source: Source) -> tuple[Path, Version]:
    """Return the entry's Python, or else the newest one, up to the running one, that all the wheels fit."""
    if entry.python:
        versions = [entry.python]
    else:
        newest = min(RUNNING, *(component.newest_python or RUNNING for component in wanted))
        versions = [Version((3, minor)) for minor in range(newest[1], 9, -1)] or [newest]
    for version in versions:
        found = interpreters.find(version)
        if found:
            return found, version
    downloaded = None if source.wheelhouse else interpreters.download(versions[0])
    if downloaded:
        return downloaded, versions[0]
    if entry.python:
        raise _wrong_python(RUNNING, entry.python, str(entry.key))
    return interpreters.running(), RUNNING


def _uninstallable(python: Path, wanted: Sequence[Component], source: Source) -> dict[str, Blocked]:
    """Try each component alone, and return why those that fail do so."""
    started = installer.run("--version")
    if not started.ok:
        raise Blocked("pip-install-failed", "installer", ending=started.ending, log=started.log)
    dry_run: list[str | Path] = ["--dry-run", "--python", python, "--target", cache.root() / "nowhere"]
    lacks = {}
    for component in wanted:
        trial = _install([component], source, dry_run)
        if not trial.ok:
            lacks[component.name] = _not_installed([component], source, trial)
    return lacks


def _install(chosen: Sequence[Component], source: Source, options: list[str | Path]) -> process.ProcessResult:
    with scratch_folder() as scratch:
        overriding = installer.override_options(wheels.overrides(chosen), scratch)
        arguments = [*options, *source.options(chosen), *overriding, *wheels.requirements(chosen)]
        return installer.run("pip", "install", *arguments)


def _fill(
    entry: Entry,
    python: Path,
    chosen: Sequence[Component],
    source: Source,
    on_progress: ProgressCallback,
    draft: Path,
) -> None:
    if chosen:
        on_progress(f"installing {', '.join(component.name for component in chosen)}")
    installer.run("venv", "--no-project", "--relocatable", "--python", python, draft).check()
    venv = Venv(draft)
    options: list[str | Path] = ["--python", venv.python]
    if cache.is_repair(draft):  # uv links files from its own cache, so they are damaged there too.
        options.append("--no-cache")
    if chosen:
        _install(chosen, source, options).check()
    write_shim(venv.site, MODULES[entry.key.flavour])
    _forget_requirements(venv.site, wheels.overrides(chosen))


def write_shim(site: Path, module: str) -> None:
    """Give the bindings their usual name, as NVIDIA's shim does, where that is not installed."""
    bindings = f"{module}_bindings"
    if not (site / bindings).is_dir() or (site / module).is_dir():
        return
    text = f"from {bindings} import *\nfrom {bindings} import __version__\n"
    write_atomic(site / module / "__init__.py", text)
    for file in (site / bindings).glob("plugin/*.py"):
        original = f"{bindings}.plugin.{file.stem}".removesuffix(".__init__")
        write_atomic(site / module / "plugin" / file.name, f"from {original} import *\n")


def _forget_requirements(site: Path, overrides: Sequence[str]) -> None:
    """Take what was overridden out of the installed packages' requirements.

    Otherwise pip, when it installs a project that needs one of those packages, would try to put it right.
    """
    if not overrides:
        return
    names = {Requirement(line).name for line in overrides}

    def is_overridden(line: str) -> bool:
        field, _, value = line.partition(":")
        return field == "Requires-Dist" and canonicalize_name(Requirement(value).name) in names

    for file in site.glob("*.dist-info/METADATA"):
        fields, gap, description = file.read_text("utf-8", "replace").partition("\n\n")
        kept = [line for line in fields.split("\n") if not is_overridden(line)]
        if kept != fields.split("\n"):
            write_atomic(file, "\n".join(kept) + gap + description)  # A new file: the old is uv's too.


def _wrong_python(python: Version, supported: Version, requirement: str) -> Blocked:
    return Blocked(
        "python-version-unsupported",
        "not-found",
        python=str(python),
        supported=str(supported),
        requirement=requirement,
    )


def _not_installed(chosen: Sequence[Component], source: Source, attempt: process.ProcessResult) -> Blocked:
    if source.wheelhouse:
        detail = "wheelhouse"
    elif "no wheels with a matching platform tag" in " ".join(attempt.stderr.split()):
        detail = "platform"
    else:
        detail = None
    return Blocked(
        "pip-install-failed", detail, requirement=" ".join(wheels.requirements(chosen)), log=attempt.log
    )
