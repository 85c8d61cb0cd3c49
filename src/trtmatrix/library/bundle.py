"""Gathers what a key needs on a host with no network: trtmatrix, wheels, and the user's files."""

import importlib.metadata
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec
from nox.project import load_toml

from trtmatrix import __version__
from trtmatrix.core import cache, process
from trtmatrix.core.assets import PACKAGE, asset
from trtmatrix.core.errors import Error
from trtmatrix.core.files import digest, scratch_folder
from trtmatrix.core.matrix import sources
from trtmatrix.core.matrix.load import Matrix
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.project import Project
from trtmatrix.core.matrix.version import Version
from trtmatrix.core.process import ProgressCallback
from trtmatrix.hosts import Bundle
from trtmatrix.jobs.project import pins
from trtmatrix.jobs.project.overlay import TENSORRT_PACKAGES
from trtmatrix.stacks import wheelhouse, wheels
from trtmatrix.stacks.environment import Source
from trtmatrix.stacks.wheels import Component

_ASSETS = ("bridge", "checks", "smoke", "templates", "matrix.yaml")


def gather(
    matrix: Matrix,
    entry: Entry,
    arguments: Sequence[str],
    source: Source,
    on_progress: ProgressCallback,
    python: Version,
) -> Bundle:
    folder, project = matrix.folder, entry.project
    own = [line for line in importlib.metadata.requires("trtmatrix") or () if "extra ==" not in line]
    if entry.provider == "current":
        own += wheels.tool_requirements(entry)
    try:
        folders = list(_wheel_folders(entry, own, python, source, on_progress))
    except process.CommandFailed as failure:
        advice = "Put them in a folder yourself, and name it with --wheelhouse."
        raise Error(
            f"{entry.key}: not all wheels for the host could be had. {advice}\n{failure.finished.stderr}"
        ) from None

    paths = [] if matrix.built_in else [matrix.path.resolve(), *_model_files(matrix)]
    if project:
        names = project.source_hashes
        if project.paths is None:  # A command given once records no sources, but it needs its files.
            names = sources.hashes(project.folder, (), (), builds=False)
        paths += [project.folder / name for name in (*names, *sources.documents(project.folder))]
        paths += project.wheels()
    paths = [Path(os.path.normpath(path)) for path in paths]
    top = os.path.commonpath([folder, *(path.parent for path in paths)])

    def there(path: Path) -> str:
        return Path("project", path.relative_to(top)).as_posix()

    files = {f"wheels/{wheel.name}": wheel for one in folders for wheel in sorted(one.glob("*.whl"))}
    files |= dict(_own_files()) | {there(path): path for path in paths if path.is_file()}
    wheel = project and project.wheel and f"--wheel={os.path.relpath(project.wheel, folder)}"
    return Bundle(
        files=files,
        links={there(path): os.path.relpath(path.resolve(), path.parent) for path in paths if path.is_dir()},
        cwd=there(folder),
        arguments=[
            wheel if wheel and word.startswith("--wheel=") else word
            for word in arguments
            if not word.startswith("--wheelhouse=")
        ],
        requirements=own,
        inherit=entry.provider == "current",
        sources=project.source_hashes if project else {},
    )


def _wheel_folders(
    entry: Entry, own: list[str], python: Version, source: Source, on_progress: ProgressCallback
) -> Iterator[Path]:
    platform, stack_python, project = entry.key.platform, entry.python or python, entry.project

    def cached(fill: Callable[[Path], object], *inputs: object) -> Path:
        return cache.entry(f"wheels-{digest(ascii([platform, *inputs]))}", fill, on_progress)

    def download(requirements: Sequence[str], version: Version, *files: str) -> Callable[[Path], None]:
        chosen = [Component("tools", tuple(requirements))]
        return lambda folder: wheelhouse.download(
            folder, chosen, platform, version, False, on_progress, files
        )

    if source.wheelhouse:
        yield source.wheelhouse
    if not (source.wheelhouse and any(source.wheelhouse.glob("nox-*.whl"))):
        yield cached(download(own, python), own, python)
    if source.wheelhouse:
        return
    if entry.provider != "current":
        stack = wheels.components(entry), project and project.compiles and project.cuda_libraries
        yield cached(
            lambda folder: wheelhouse.fill(folder, entry, stack_python, source.vendor_index, on_progress),
            stack,
            stack_python,
            source,
        )
    if project and (project.install or project.wheel or project.requirements):
        requirements, manifests = _project_requirements(project)
        with scratch_folder() as scratch:
            # The key provides TensorRT, and its source packages would download from NVIDIA as they build.
            (provided := scratch / "provided.txt").write_text(
                "".join(f"{name}; sys_platform == 'none'\n" for name in TENSORRT_PACKAGES)
            )
            extras = [f"--extra={extra}" for extra in project.extras if not project.from_wheel]
            fill = download(
                requirements, stack_python, *map(str, manifests), *extras, f"--overrides={provided}"
            )
            yield cached(fill, requirements, extras, stack_python, digest(*manifests))


def _project_requirements(project: Project) -> tuple[list[str], list[Path]]:
    """Its requirements and those of its build, and the files that list more."""
    requirements = [line for line in project.packages if not re.search(r"^\.|[/\\]", line)]
    manifests = [project.folder / one.file for one in project.requirement_files if not one.only_constrains]
    for wheel in project.wheels():
        requirements += pins.of_wheel(wheel, project.extras)
    if project.install and not project.from_wheel:
        candidates = (
            project.folder / project.install / name for name in ("pyproject.toml", "setup.py", "setup.cfg")
        )
        found = [file for file in candidates if file.is_file()][:1]
        table = load_toml(found[0]).get("build-system", {}) if found and found[0].suffix == ".toml" else {}
        requirements += table.get("requires", ["setuptools", "wheel"])
        manifests += found
    return requirements, manifests


def _model_files(matrix: Matrix) -> Iterator[Path]:
    """What the models' settings name, and the files that are named after those, as external weights are."""
    for text in re.findall(r'"([^"]{1,500})"', msgspec.json.encode(matrix.settings.models).decode()):
        for name in re.split("[,:]", text):
            if os.path.isfile(file := matrix.folder / name):  # noqa: PTH113 (it never raises)
                namesakes = (path for path in file.parent.iterdir() if path.name.startswith(file.stem))
                yield from filter(Path.is_file, namesakes)


def _own_files() -> Iterator[tuple[str, Path]]:
    """trtmatrix as it is installed here, in a checkout too."""

    def write_metadata(folder: Path) -> None:
        (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: trtmatrix\nVersion: {__version__}\n")
        (folder / "entry_points.txt").write_text(entry_points)

    entry_points = importlib.metadata.distribution("trtmatrix").read_text("entry_points.txt") or ""
    places = {"trtmatrix": PACKAGE} | {f"trtmatrix/_assets/{name}": asset(name) for name in _ASSETS}
    places[f"trtmatrix-{__version__}.dist-info"] = cache.entry(
        f"metadata-{digest(entry_points, __version__)}", write_metadata
    )
    for name, place in places.items():
        for path in sorted(place.rglob("*")) if place.is_dir() else [place]:
            if path.is_file() and "__pycache__" not in path.parts:
                yield Path("tool", name, path.relative_to(place)).as_posix(), path
