"""Typed access to defects.yaml and wrong_operators.yaml, and the matching of results against them."""

import functools
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Literal

import msgspec

from trtmatrix.core.data import load_data
from trtmatrix.core.evidence.model import FAULTS, Result
from trtmatrix.core.matrix.pinning import Entry


class Symptom(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How some of our smokes go wrong. Every field must match."""

    ids: tuple[str, ...]
    message: str
    status: Literal["failed", "crashed", "timeout"] = "failed"
    routes: tuple[str, ...] = ("python", "bridge")
    measured: dict[str, tuple[float, float]] = {}

    def expected_in(self, result: Result) -> bool:
        return result.id in self.ids and result.route in self.routes

    def matches(self, result: Result) -> bool:
        if not self.expected_in(result) or result.status != self.status:
            return False
        for name, (low, high) in self.measured.items():
            value = result.measured.get(name)
            if not (isinstance(value, int | float) and low <= value <= high):
                return False
        return bool(re.search(self.message, result.message))


class Defect(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    releases: tuple[str, ...]
    what: str
    workaround: str
    reproduction: str
    platforms: tuple[str, ...] = ()
    smokes: Symptom | None = None
    log: str | None = None
    operators: frozenset[str] = frozenset()
    is_race: bool = False


class WrongOperator(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    operator: str
    releases: tuple[str, ...]
    what: str
    cases: str
    when: dict[str, tuple[str, ...]] | None = None
    opset: int = 0

    def fits(self, operator: str, attributes: Mapping[str, object], opset: int) -> bool:
        """Return whether a node has this operator, and the attributes that bring the fault about."""
        if operator != self.operator or opset < self.opset:
            return False
        conditions = self.when or {}
        return all(str(attributes.get(name, "unset")) in values for name, values in conditions.items())


@functools.cache
def catalogue() -> tuple[Defect, ...]:
    return load_data(Path(__file__).with_name("defects.yaml"), tuple[Defect, ...])


@functools.cache
def wrong_operators() -> tuple[WrongOperator, ...]:
    return load_data(Path(__file__).with_name("wrong_operators.yaml"), tuple[WrongOperator, ...])


def release_of(entry: Entry) -> str:
    """Return the key's release as these lists spell it, such as rtx1.6 for a key of rtx1.6.1."""
    version = entry.release.name if entry.release else entry.key.tensorrt.series
    return f"{entry.key.flavour}{version}"


def of(entry: Entry) -> list[Defect]:
    """Return the defects that have been seen in this key's release, on its platform."""
    release = release_of(entry)
    in_release = [defect for defect in catalogue() if release in defect.releases]
    return [defect for defect in in_release if not defect.platforms or entry.key.platform in defect.platforms]


def review(defects: Collection[Defect], result: Result) -> None:
    """Name the defect that a result shows. Only our own smokes become `known-defect`; others still fail."""
    for defect in defects:
        if defect.smokes and defect.smokes.matches(result):
            result.status = "known-defect"
            result.defect = defect.id
            result.fix = defect.workaround
            result.message = f"{defect.what} {result.message}"
        elif defect.smokes and defect.smokes.expected_in(result) and result.status == "passed":
            result.defect = defect.id
            result.message = f"This was expected and did not happen: {defect.what}"
        elif result.status in FAULTS and defect.log and re.search(defect.log, result.message + result.log):
            _suggest(defect, result)


def review_model(
    defects: Collection[Defect], result: Result, operators: Collection[str], *, is_unsteady: bool = False
) -> None:
    """Name the defects that may explain the wrong outputs of a model with these ONNX operators.

    `is_unsteady` says that they change from run to run.
    """
    for defect in defects:
        if defect.is_race and not is_unsteady:
            continue
        if defect.operators and defect.operators.issubset(operators):
            _suggest(defect, result)


def _suggest(defect: Defect, result: Result) -> None:
    result.defect = defect.id
    result.fix = f"This may be a known defect. {defect.what} {defect.workaround} {result.fix}".strip()
