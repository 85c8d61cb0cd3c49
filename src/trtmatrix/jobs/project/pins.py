"""A project's Python requirements, and which releases of TensorRT they accept."""

import contextlib
import re
import zipfile
from collections.abc import Iterable
from importlib.metadata import PathDistribution
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from trtmatrix.core.matrix.compat import Release, compat


def of_wheel(wheel: Path, extras: Iterable[str]) -> list[str]:
    """What a wheel requires with these extras. Those of an extra come without their markers."""
    folder = next(path for path in zipfile.Path(wheel).iterdir() if path.name.endswith(".dist-info"))
    found = []
    for line in PathDistribution(folder).requires or ():
        if not (extra := re.search(r"""extra *== *["'](.+?)["']""", line)):
            found.append(line)
        elif canonicalize_name(extra[1]) in map(canonicalize_name, extras):
            found.append(line.partition(";")[0])
    return found


def tensorrt_releases(requirements: Iterable[str]) -> list[Release] | None:
    """Oldest first. None if no requirement limits TensorRT's version."""
    limits = SpecifierSet()
    for line in requirements:
        with contextlib.suppress(InvalidRequirement):
            if re.fullmatch(r"(?i)tensorrt([-_]cu\d+)?", (requirement := Requirement(line)).name):
                limits &= requirement.specifier
    if not limits:
        return None
    return [one for one in compat().releases("trt") if (one.wheel or str(one.version)) in limits]
