"""Reads the requirements that bear on the stack from a requirements.txt."""

import re
from collections.abc import Iterator
from pathlib import Path

from packaging.markers import UndefinedComparison, UndefinedEnvironmentName

from trtmatrix.core.errors import UsageError
from trtmatrix.core.requirements import Include, read_lines
from trtmatrix.tools.diagnosis.versions.wants import Want, identify, parse, want

_NOT_A_NAME = re.compile(r"[-./\\~$]|[\w+]+:|\S+\.(?:whl|zip|gz)$")  # An option, a path or an address.


def read(file: Path, parents: tuple[Path, ...] = ()) -> Iterator[Want]:
    """Follows `-r`. Only a package's own name counts, since `triton` on PyPI is not the server."""
    if file.resolve() in parents:
        raise UsageError(f"{file} includes itself. Remove that -r line.")
    for number, line in read_lines(file):
        if (include := Include.parse(line)) and not include.only_constrains:
            yield from read(file.parent / include.file, (*parents, file.resolve()))
        elif line and not _NOT_A_NAME.match(line):
            try:
                requirement = parse(line)
                applies = not requirement.marker or requirement.marker.evaluate()
                if applies and identify(requirement.name, by_any_name=False):
                    yield want(requirement, by_any_name=False)
            except (UsageError, UndefinedComparison, UndefinedEnvironmentName) as error:
                raise UsageError(f"{file}, line {number}: {str(error)[:400]}") from None
