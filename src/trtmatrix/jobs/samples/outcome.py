"""A sample's predictions on one key, with the user's labels and in each picture's own coordinates."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from trtmatrix.core.evidence.model import Evidence
from trtmatrix.core.files import write_atomic, write_json
from trtmatrix.core.redact import replace_unprintable, valid_utf8
from trtmatrix.instack.samples.recipe import ENGINE, SIDE
from trtmatrix.jobs.samples import drawing, pictures
from trtmatrix.jobs.samples.pictures import Letterbox
from trtmatrix.jobs.samples.sample import Picture, Sample
from trtmatrix.jobs.samples.step import Predictions

BOXES_SHOWN = 10


class Prediction(msgspec.Struct, omit_defaults=True):
    number: int = msgspec.field(name="class")
    label: str
    score: float
    box: list[float] | None = None


class PictureResult(msgspec.Struct, omit_defaults=True):
    file: str | None
    found: list[Prediction]
    drawn: str | None = None


class Outcome(msgspec.Struct, kw_only=True, omit_defaults=True):
    key: str
    source: str
    synthetic: bool
    postprocess: str | None = None
    notes: list[str]
    pictures: list[PictureResult]


def outcome(sample: Sample, run: Evidence, predictions: Predictions) -> Outcome:
    results = {result.id.rpartition("/")[2]: result for result in run.results if result.subject}
    notes, place = dict(predictions.notes), None
    if postprocess := results.get("postprocess"):
        place = "gpu" if postprocess.status == "passed" else "numpy"
        if place == "numpy" and predictions.source == ENGINE:
            notes["postprocess"] += f" {postprocess.message}"
    return Outcome(
        key=run.key,
        source=predictions.source,
        synthetic=sample.recipe.synthetic,
        postprocess=place,
        notes=list(notes.values()),
        pictures=[
            PictureResult(
                valid_utf8(picture.path) if picture.path else None, list(_predictions(sample, picture, rows))
            )
            for picture, rows in zip(sample.pictures, predictions.rows, strict=True)
        ],
    )


def draw(sample: Sample, found: Outcome, folder: Path, inputs: Iterable[Path]) -> Path:
    """Writes each picture with its boxes, and then the JSON, whose path it returns."""
    taken = {str(path.resolve()).casefold() for path in inputs}

    def unused_path(stem: str, suffix: str) -> Path:
        """Avoids the inputs and the other pictures, even where the file system ignores case."""
        stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        paths = (folder / f"{one}{suffix}" for one in stems)
        path = next(path for path in paths if str(path.resolve()).casefold() not in taken)
        taken.add(str(path.resolve()).casefold())
        return path

    caption = "" if found.source == ENGINE else provenance(found)
    for picture, result in zip(sample.pictures, found.pictures, strict=True):
        image = pictures.read(picture.path) if picture.path else pictures.noise(picture.size)
        boxes = [(one.number, f"{one.label} {one.score:.0%}", one.box or []) for one in result.found]
        target = unused_path(picture.path.stem if picture.path else "synthetic", ".png")
        write_atomic(target, drawing.png(pictures.opaque(image), boxes, caption))
        result.drawn = valid_utf8(target)
    write_json(target := unused_path("boxes", ".json"), found)
    return target


def provenance(found: Outcome) -> str:
    if found.source == ENGINE:
        return "These results are TensorRT's."
    return f"These results are not TensorRT's, but those of {found.source} on the CPU."


def lines(sample: Sample, found: Outcome) -> Iterator[str]:
    yield provenance(found)
    if found.synthetic:
        yield "No image was given, so the input is synthetic."
    yield from found.notes
    for picture, result in zip(sample.pictures, found.pictures, strict=True):
        count = f" {len(result.found)} box{'es' * (len(result.found) != 1)}, drawn in {result.drawn}"
        yield ""
        yield replace_unprintable(f"{picture.name}:" + count * bool(result.drawn), " ")
        if picture.digit:
            yield from drawing.shaded(picture.digit, SIDE)
            yield from (f"Prediction: {one.label}, confidence {one.score:.1%}" for one in result.found)
        else:
            yield from _table(result.found[: BOXES_SHOWN if result.drawn else None])
        if result.drawn and len(result.found) > BOXES_SHOWN:
            yield f"  and {len(result.found) - BOXES_SHOWN} more"
        if not (result.drawn or result.found):
            yield "  Its scores are not numbers."


def _table(rows: list[Prediction]) -> Iterator[str]:
    width = max((len(one.label) for one in rows), default=0)
    for one in rows:
        corners = "".join(f"{value:7.0f}" for value in one.box or [])
        yield f"  {one.score:6.1%}  {one.label:{width}}{corners}".rstrip()


def _predictions(sample: Sample, picture: Picture, rows: list[list[float]]) -> Iterator[Prediction]:
    height, width, _ = sample.recipe.picture
    letterbox = Letterbox(picture.size, (width, height))
    for number, score, *corners in rows:
        box = [round(value, 1) for value in letterbox.undo(corners)] if corners else None
        if box is None or (box[0] < box[2] and box[1] < box[3]):  # Otherwise it is in the padding.
            yield Prediction(int(number), sample.label(int(number)), float(f"{score:.6g}"), box)
