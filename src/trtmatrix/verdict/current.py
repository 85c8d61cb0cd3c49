"""Reads from disk what a verdict is about: the matrix's projects, models and artifacts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from trtmatrix.core import plugins
from trtmatrix.core.files import blocks, sha256, walk
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.load import Matrix
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.release import Waiver
from trtmatrix.core.matrix.select import select
from trtmatrix.verdict import Subject


@dataclass(frozen=True)
class Artifact:
    file: Path
    sha256: str


def artifacts(entries: Iterable[Entry], places: Iterable[Path]) -> list[Artifact]:
    """Every file of `places`, at any depth, and the project's wheels."""
    found = [file for place in places for file in files_of(place)]
    found += [wheel for entry in entries if entry.project for wheel in entry.project.wheels()]
    return [Artifact(file, sha256(file)) for file in {file.resolve(): file for file in found}.values()]


def files_of(place: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise error  # A folder that cannot be listed must not ship unaudited.

    if not place.is_dir():
        return [place] * place.exists()
    files = walk(place, follow_links=True, on_error=refuse)
    return sorted(file for file in files if file.name != ".DS_Store")


def is_text(file: Path) -> bool:
    """By git's test: no NUL byte. Every archive and library has one."""
    return not any(b"\0" in block for block in blocks(file))


def subjects(matrix: Matrix, entries: Iterable[Entry], released: Sequence[Artifact]) -> list[Subject]:
    waivers: dict[Key, Waiver] = {}
    for waiver in sorted(matrix.settings.gate.waivers, key=lambda waiver: waiver.expires):
        waivers |= {entry.key: waiver for entry in select(matrix, waiver.keys)}
    sums = {artifact.sha256 for artifact in released}
    return [Subject.of(entry, sums, _models(matrix, entry), waivers.get(entry.key)) for entry in entries]


def scope(matrix: Matrix) -> str | None:
    """A warning for a matrix that tests none of the user's software."""
    if matrix.settings.project:
        return None
    tested = "the stacks and the models" if matrix.settings.models else "the stacks"
    return f"This is about {tested}, not your software: the matrix has no `project`."


def _models(matrix: Matrix, entry: Entry) -> dict[str, str]:
    """The models job knows which files and options make up each model."""
    return dict(plugins.load("job", "models").subjects(matrix, entry)) if matrix.settings.models else {}
