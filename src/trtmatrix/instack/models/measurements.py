"""A model's measured rounding, in a folder that every key and every run of that model shares.

Reading it takes only NumPy. The keys' NumPy releases differ, so nothing in it is pickled.
"""

from __future__ import annotations

import contextlib
import dataclasses
import json
import zipfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from trtmatrix.instack import system
from trtmatrix.instack.models import data
from trtmatrix.instack.models.data import Sample
from trtmatrix.instack.models.number_types import Precision
from trtmatrix.instack.models.spread import RoundingSpread

SAMPLES = 8
"""How many are kept, for each precision."""


@dataclasses.dataclass(frozen=True)
class Measurement:
    source: str
    """What computed the reference."""
    spreads: dict[str, RoundingSpread]


class Measurements:
    def __init__(self, folder: Path, precision: Precision) -> None:
        self._folder = folder
        self._prefix = precision.name
        self._loaded: dict[Path, Measurement] = {}

    def find(self, feed: Sample) -> Measurement | None:
        return self._read(self._file(feed))

    def get(self, feed: Sample, measure: Callable[[Sample], Measurement]) -> Measurement:
        """Return the measurement of this sample. If another key is making it, wait for that."""
        file = self._file(feed)
        if not file.exists() and len(list(self._folder.glob(f"{self._prefix}-*.npz"))) >= SAMPLES:
            return measure(feed)
        with system.locked(file.with_suffix(".lock"), alone=True):
            found = self._read(file)
            if not found:
                found = measure(feed)
                _save(file, found)
                self._loaded[file] = found
        return found

    def _read(self, file: Path) -> Measurement | None:
        if file not in self._loaded:
            with contextlib.suppress(FileNotFoundError, EOFError, ValueError, zipfile.BadZipFile):
                self._loaded[file] = _load(file)
        return self._loaded.get(file)

    def _file(self, feed: Sample) -> Path:
        inputs = [feed[name] for name in sorted(feed)]
        shapes = np.array([size for array in inputs for size in array.shape], np.int64)
        return self._folder / f"{self._prefix}-{data.sha256([shapes, *inputs])[:16]}.npz"


def _save(file: Path, measurement: Measurement) -> None:
    arrays = {}
    outputs: dict[str, dict[str, object]] = {}
    for number, (name, spread) in enumerate(measurement.spreads.items()):
        outputs[name] = {}
        for field, value in vars(spread).items():
            if isinstance(value, np.ndarray):
                arrays[f"{number}/{field}"] = value
            else:
                outputs[name][field] = value
    arrays["index"] = np.array(json.dumps({"source": measurement.source, "outputs": outputs}))
    draft = file.with_suffix(".draft")
    data.save_arrays(draft, arrays)
    draft.replace(file)


def _load(file: Path) -> Measurement:
    with file.open("rb") as opened, np.load(opened) as saved:
        index = json.loads(saved["index"].item())
        spreads = {}
        for number, (name, fields) in enumerate(index["outputs"].items()):
            for member in saved.files:
                if member.startswith(f"{number}/"):
                    fields[member.partition("/")[2]] = saved[member]
            spreads[name] = RoundingSpread(**fields)
    return Measurement(index["source"], spreads)
