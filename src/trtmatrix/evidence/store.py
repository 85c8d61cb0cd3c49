"""Evidence on disk: one file a run, under a name that no other run has, so copying files is merging."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from trtmatrix.errors import UsageError
from trtmatrix.evidence.model import SCHEMA, Evidence
from trtmatrix.files import digest, write_atomic
from trtmatrix.matrix.key import Key

MAX_BYTES = 64 * 2**20


@dataclass(frozen=True)
class Unreadable:
    file: Path
    reason: str


class _Stamp(msgspec.Struct):
    schema: int


def save(evidence: Evidence, out: Path) -> Path:
    text = _lines(evidence)
    path = out / "evidence" / f"{evidence.key}-{evidence.time:%Y%m%dT%H%M%SZ}-{digest(text)[:8]}.json"
    write_atomic(path, text)
    return path


def usual_places() -> list[Path]:
    return [place for place in (Path("reports"), Path("trtmatrix-out")) if place.is_dir()]


def read(places: Iterable[Path]) -> Iterator[Evidence | Unreadable]:
    """Each place is a file, a run's output folder, or a folder of either at any depth."""
    for place in places:
        if not place.exists():
            raise UsageError(f"{place} does not exist. Name a folder that `trtmatrix run --out` wrote.")
        if place.is_file():
            files = [place]
        else:
            files = sorted(place.glob("**/evidence/*.json")) or sorted(place.glob("*.json"))
        yield from (_read(file) for file in files if not file.name.startswith("."))


def _read(file: Path) -> Evidence | Unreadable:
    try:
        if file.stat().st_size > MAX_BYTES:
            return Unreadable(file, f"it is over {MAX_BYTES // 2**20} MiB")
        text = file.read_text(encoding="utf-8-sig")
        if (schema := msgspec.json.decode(text, type=_Stamp).schema) > SCHEMA:
            return Unreadable(
                file, f"it has schema {schema}, and this trtmatrix reads {SCHEMA}; upgrade trtmatrix"
            )
        evidence = msgspec.json.decode(text, type=Evidence)
        evidence.key = str(Key.parse(evidence.key))
    except (OSError, UnicodeError, RecursionError, msgspec.DecodeError, UsageError) as error:
        return Unreadable(
            file, f"it is damaged or is not evidence ({error}); copy it again, or run the key again"
        )
    return evidence


def _lines(evidence: Evidence) -> str:
    """JSON with a line for each field, library and result, which diffs and greps well."""
    lines = []
    for name, value in msgspec.structs.asdict(evidence).items():
        if name in ("libraries", "results", "models", "operators") and value:
            text = "[\n" + ",\n".join(f"  {msgspec.json.encode(item).decode()}" for item in value) + "\n ]"
        else:
            text = msgspec.json.encode(value).decode()
        lines.append(f' "{name}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"
