from pathlib import Path

import click

from trtmatrix.cli.common import json_option, matrix_option, out_option, respond, warn
from trtmatrix.cli.gate import artifacts_option
from trtmatrix.core.errors import Exit
from trtmatrix.library import verdicts


@click.command("report")
@click.argument("places", nargs=-1, type=click.Path(path_type=Path), metavar="[DIR]...")
@out_option("Where the report goes. Default: the first DIR.", default=None)
@matrix_option
@artifacts_option
@json_option
def command(
    places: tuple[Path, ...],
    out: Path | None,
    matrix_file: Path | None,
    artifacts: tuple[Path, ...],
    as_json: bool,
) -> Exit:
    """Merge evidence from any number of hosts into index.html, report.md and junit.xml.

    DIR is trtmatrix-out by default. Exits 1 if a file could not be read, and otherwise 0, whatever the
    evidence says.
    """
    report = verdicts.report(places, matrix_file, artifacts, out)
    for damaged in report.unreadable:
        warn(f"{damaged.file} is not in the report: {damaged.reason}.")
    respond(as_json, report, f"Report: {report.page}")
    return Exit.FAILED if report.unreadable else Exit.OK
