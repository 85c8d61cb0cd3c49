import os
import sys
from pathlib import Path

import click

from trtmatrix.api.outcome import Finding, Outcome
from trtmatrix.cli.common import emit, json_option, matrix_option
from trtmatrix.errors import Exit, UsageError

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_COLOURS = {"error": "red", "warning": "yellow"}


@click.group("api")
def command() -> None:
    """Show what changed between releases, and what of it your code uses."""


@command.command("check")
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path), metavar="PATH..."
)
@click.option(
    "--target",
    "names",
    multiple=True,
    metavar="TARGET",
    help="Such as trt11.4, rtx1.6, cuda13.2 or a key. Repeatable. Default: the keys of your matrix.",
)
@matrix_option
@click.option("--github", is_flag=True, help="Print GitHub Actions annotations.")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Write api.html."
)
@json_option
def check_command(
    paths: tuple[Path, ...],
    names: tuple[str, ...],
    matrix_file: Path | None,
    github: bool,
    out: Path | None,
    as_json: bool,
) -> Exit:
    """List where Python, C++ and CUDA sources use what a target lacks or deprecates.

    Exits 1 if a target lacks something, or else 3 if a file could not be checked.
    """
    from trtmatrix.api.check import check
    from trtmatrix.api.target import Target

    if github and as_json:
        raise UsageError("--github and --json both write to stdout. Choose one.")
    targets = [Target.parse(name) for listed in names for name in listed.split(",")]
    if not targets:
        from trtmatrix.matrix.load import load

        if (matrix := load(matrix_file)).built_in:
            raise UsageError("There is no matrix.yaml here. Name a target, such as `--target trt11.4`.")
        targets = [Target.of(entry.key) for entry in matrix.entries]
    outcome = check(paths, list(dict.fromkeys(targets)))

    if out:
        from trtmatrix.api import page

        page.save(outcome, out)
        page.write_page(targets, out)
    if as_json:
        emit(outcome)
    else:
        _annotate(outcome) if github else _show(outcome)
        click.echo(outcome.headline + (f"\nPage: {out / 'api.html'}" if out else ""))
    return Exit.FAILED if outcome.findings else Exit.UNPROVED if outcome.unchecked else Exit.OK


def _levels(outcome: Outcome) -> list[tuple[str, Finding, str]]:
    """Warnings first, so that what breaks is what stays on the screen. Each comes with its message."""
    several = sum(not name.startswith("cuda") for name in outcome.targets) > 1 or len(outcome.targets) > 2
    return [
        (level, each, f"{each.symbol} {each.what}." + f" [{', '.join(each.targets)}]" * several)
        for level, listed in (("warning", outcome.warnings), ("error", outcome.findings))
        for each in listed
    ]


def _show(outcome: Outcome) -> None:
    for level, each, message in _levels(outcome):
        label = click.style(f"{level}:", fg=_COLOURS[level], bold=True)
        click.echo(f"{_printable(each.file)}:{each.line}: {label} {message}\n    {each.fix}")
    for file in outcome.unchecked:
        click.echo(f"{_printable(file.file)}: not checked, as it {file.reason}.")
    for note in outcome.notes:
        click.echo(f"note: {note}")


def _printable(name: str) -> str:
    return name if name.isprintable() else ascii(name)


def _annotate(outcome: Outcome) -> None:
    def workflow_command(level: str, message: str, **properties: object) -> None:
        escapes = {ord(char): f"%{ord(char):02X}" for char in "%\r\n"}
        separators = escapes | {ord(char): f"%{ord(char):02X}" for char in ":,"}
        listed = ",".join(f"{key}={str(value).translate(separators)}" for key, value in properties.items())
        click.echo(f"::{level} {listed}::{message.translate(escapes)}")

    def from_checkout(file: str) -> str:
        path, root = Path(file).resolve(), Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
        return path.relative_to(root).as_posix() if path.is_relative_to(root) else file

    for level, each, message in _levels(outcome):
        place = {"file": from_checkout(each.file), "line": each.line}
        workflow_command(level, f"{message}\n{each.fix}", **place, title=each.symbol)
    for file in outcome.unchecked:
        workflow_command("warning", f"Not checked, as it {file.reason}.", file=from_checkout(file.file))
    for note in outcome.notes:
        workflow_command("notice", note, title="trtmatrix")


@command.command("diff")
@click.argument("old")
@click.argument("new")
@json_option
def diff_command(old: str, new: str, as_json: bool) -> None:
    """List what was removed, changed, deprecated and added between two releases or keys."""
    from trtmatrix.api.diff import diff
    from trtmatrix.api.history import APIS
    from trtmatrix.api.target import Target

    found = diff(Target.parse(old), Target.parse(new))
    if as_json:
        return emit(found)
    for api, title in APIS.items():
        for change in "removed", "changed", "deprecated", "added":
            if rows := [each for each in found.changes if (each.api, each.change) == (api, change)]:
                click.secho(f"{title}: {len(rows)} {change}", bold=True)
                for each in rows:
                    if each.fix:
                        details = [each.fix]
                    elif change == "added":
                        details = []
                    else:
                        details = [*(f"- {form}" for form in each.old), *(f"+ {form}" for form in each.new)]
                    click.echo("\n      ".join([f"  {each.name}", *details]))
                click.echo()
    for note in found.notes:
        click.echo(f"note: {note}")
    return click.echo(f"{len(found.changes)} changes.")


@command.command("scan")
@click.argument("folder", type=_FOLDER, required=False)
@click.option(
    "--cuda", multiple=True, type=_FOLDER, metavar="DIR", help="A folder of CUDA headers. Repeatable."
)
@json_option
def scan_command(folder: Path | None, cuda: tuple[Path, ...], as_json: bool) -> None:
    """Add a release to the snapshots, in a checkout of trtmatrix.

    FOLDER is a TensorRT SDK, or a tensorrt_bindings package for this Python. With none, CUDA is scanned.
    """
    from trtmatrix.api.history import history
    from trtmatrix.api.scan import bindings, headers
    from trtmatrix.bridge.scan import find_headers
    from trtmatrix.cli.bridge import checkout

    checkout()
    if folder and folder.name in bindings.PACKAGES:
        release, snapshot = bindings.scan(folder.absolute(), Path(sys.executable))
        snapshots = {"python": snapshot}
    elif not cuda:
        raise UsageError("Headers are read with CUDA's. Name each folder of those with --cuda.")
    elif folder:
        release, snapshots = headers.tensorrt(find_headers(folder), cuda)
    else:
        release, snapshot = headers.cuda(cuda)
        snapshots = {"cuda": snapshot}
    for api, snapshot in snapshots.items():
        history(api).with_snapshot(release, snapshot).save()
    counts = {api: len(snapshot) for api, snapshot in snapshots.items()}
    if as_json:
        emit({"release": str(release), "declarations": counts})
    else:
        click.echo(f"Saved the {sum(counts.values())} declarations of {release}.")
