"""Judges the outputs that an engine gave for a series of samples. `exec` and `compare` both use it."""

from __future__ import annotations

import sys
import time
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from trtmatrix.instack.models import accuracy, spread
from trtmatrix.instack.models.accuracy import Comparison, Rule
from trtmatrix.instack.models.data import Sample
from trtmatrix.instack.models.measurements import Measurement, Measurements
from trtmatrix.instack.models.number_types import Precision
from trtmatrix.instack.models.spread import NotMeasured, RoundingSpread
from trtmatrix.runtime.types import Array

if TYPE_CHECKING:
    from trtmatrix.instack.models.cpu_model import CpuModel

SECONDS = 20
"""After this long, a sample is measured only if its errors stand out from those that passed."""
_CHEAP_GROWTH = 4
"""So is a sample with more than this many times the first one's values, such as a profile's largest."""


class Judge:
    """Raises NotMeasured where it needs ONNX Runtime, and that cannot run the model."""

    def __init__(self, file: Path, precision: Precision, cache: Path | None = None) -> None:
        """`cache` is a folder for this model's spreads."""
        self._file = file
        self._precision = precision
        self._cache = Measurements(cache, precision) if cache else None
        self._history: dict[str, _History] = {}
        self._first_size = 0
        self._deadline = 0.0

    @cached_property
    def _model(self) -> CpuModel:
        """A rerun finds all that it needs in the cache, and is spared these imports too."""
        from trtmatrix.instack.models.cpu_model import CpuModel

        return CpuModel(self._file, self._precision)

    def references(self, feeds: Sequence[Sample]) -> dict[str, tuple[str, Sequence[Array]]]:
        """Return, for each output, the name of ONNX Runtime and its result for each sample."""
        sources, rows = zip(*map(self._reference, feeds))
        return {name: (sources[0], [row[name] for row in rows]) for name in rows[0]}

    def measure(self, feed: Sample) -> dict[str, RoundingSpread]:
        """Return the spread of each output, from the cache if it is there."""
        if self._cache is None:
            return self._measure(feed).spreads
        return self._cache.get(feed, self._measure).spreads

    def compare(
        self,
        feeds: Sequence[Sample],
        outputs: Sequence[Sample],
        rules: Mapping[str, Rule],
        given: Mapping[str, tuple[str, Sequence[Array]]],
    ) -> dict[str, Comparison]:
        """Compare the outputs that have a rule. `given` has the user's references, each with its name."""
        references = dict(given)
        if not set(rules) <= set(given):
            references = {**self.references(feeds), **given}

        expected = {name: references[name][1] for name, rule in rules.items() if rule.is_default}
        try:
            spreads = self._spreads(feeds, outputs, expected)
        except NotMeasured as error:  # There are references all the same, as for a model with a plugin.
            print(
                f"The limits are assumed, since the rounding could not be measured: {error}", file=sys.stderr
            )
            spreads = {}
        found = {}
        for name, rule in rules.items():
            source, values = references[name]
            actual = [sample[name] for sample in outputs]
            found[name] = accuracy.compare(name, actual, values, source, rule, spreads.get(name, ()))
        return found

    def range_advice(self, feeds: Sequence[Sample]) -> str:
        """Return the flags that keep in FP32 the nodes that FP16 cannot hold, if there are any."""
        try:
            return self._model.range_advice(feeds)
        except NotMeasured:
            return ""

    def _measure(self, feed: Sample) -> Measurement:
        return self._model.measure(feed)

    def _reference(self, feed: Sample) -> tuple[str, Sample]:
        found = self._cache.find(feed) if self._cache else None
        if found:
            return found.source, {name: one.values for name, one in found.spreads.items()}
        return self._model.reference(feed)

    def _spreads(
        self, feeds: Sequence[Sample], outputs: Sequence[Sample], expected: Mapping[str, Sequence[Array]]
    ) -> dict[str, list[RoundingSpread]]:
        """Measuring takes many runs, so later samples may get their limits from the errors that passed."""
        found: dict[str, list[RoundingSpread]] = {name: [] for name in expected}
        if not expected:
            return found
        if not self._history:
            self._first_size = _size(feeds[0])
            self._deadline = time.monotonic() + SECONDS
        for sample, (feed, actual) in enumerate(zip(feeds, outputs)):
            right = {name: values[sample] for name, values in expected.items()}
            spreads = self._limits(feed, actual, right)
            for name, values in right.items():
                found[name].append(spreads[name])
                if name not in self._history:
                    self._history[name] = _History(values)
                self._history[name].add(spreads[name], actual[name], values)
        return found

    def _limits(self, feed: Sample, actual: Sample, right: Sample) -> dict[str, RoundingSpread]:
        is_cheap = time.monotonic() < self._deadline and _size(feed) <= _CHEAP_GROWTH * self._first_size
        if is_cheap or not self._history:
            return self.measure(feed)
        if any(history.has_failed() for history in self._history.values()):
            return {name: spread.assumed(values, self._precision) for name, values in right.items()}
        spreads = {name: self._history[name].limits(values) for name, values in right.items()}
        if all(spreads[name].passes(actual[name], right[name]) for name in right):
            return spreads
        return self.measure(feed)


class _History:
    """The samples of one output so far. They are judged only when a later one asks, as most never do."""

    def __init__(self, first: Array) -> None:
        self._first = first
        self._waiting: list[tuple[RoundingSpread, Array, Array]] = []
        self._has_failed = False

    @cached_property
    def _passed(self) -> _PassedErrors:
        return _PassedErrors(self._first)

    def add(self, limits: RoundingSpread, actual: Array, expected: Array) -> None:
        self._waiting.append((limits, actual, expected))

    def has_failed(self) -> bool:
        self._catch_up()
        return self._has_failed

    def limits(self, expected: Array) -> RoundingSpread:
        self._catch_up()
        return self._passed.limits(expected)

    def _catch_up(self) -> None:
        for limits, actual, expected in self._waiting:
            if limits.spread is None or limits.meaningless:
                continue
            if limits.passes(actual, expected):
                self._passed.add(actual, expected)
            elif not limits.sizes:
                self._has_failed = True
        self._waiting.clear()


class _PassedErrors:
    """The largest error that has passed in one output, for each power of two in the size of its values."""

    def __init__(self, first: Array) -> None:
        sizes = np.abs(first[np.isfinite(first) & (first != 0)].astype(np.float64))
        self._smallest = np.percentile(sizes, 10) if sizes.size else 1.0
        self._largest = np.zeros(256)

    def add(self, actual: Array, expected: Array) -> None:
        if expected.dtype.kind == "f":  # An integer that differs is at a tie, which says nothing of others.
            np.maximum.at(self._largest, self._powers(expected).ravel(), spread.errors_of(actual, expected))

    def limits(self, expected: Array) -> RoundingSpread:
        """Allow each value twice the largest error that has passed in a value of its size or less."""
        up_to = np.maximum.accumulate(self._largest)
        return RoundingSpread(expected, np.asarray(2 * up_to[self._powers(expected)]))

    def _powers(self, values: Array) -> Array:
        _, exponents = np.frexp(np.abs(values.astype(np.float64)) / self._smallest)
        return np.asarray(np.clip(exponents, 0, len(self._largest) - 1))


def _size(feed: Sample) -> int:
    return sum(array.size for array in feed.values())
