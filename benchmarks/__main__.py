import os
import statistics
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from benchmarks.bench import ROOT, Bench, NotMeasured
from benchmarks.rows import ROWS
from benchmarks.timing import OURS, Measurement
from trtmatrix.core.errors import Blocked, Error, Exit
from trtmatrix.core.files import scratch_folder
from trtmatrix.core.matrix.load import load
from trtmatrix.core.matrix.schema import PROVIDERS, Provider
from trtmatrix.core.matrix.select import select

_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("key")
@click.argument("names", nargs=-1, type=click.Choice(ROWS), metavar="[ROW]...")
@click.option("--provider", type=click.Choice(PROVIDERS), default="current", show_default=True)
@click.option(
    "--detector",
    nargs=2,
    type=_FILE,
    metavar="ONNX PICTURE",
    help="For the row `picture`: a YOLOv8 model that takes 640x640, and something for it to find.",
)
@click.option(
    "--model",
    "trained",
    multiple=True,
    type=_FILE,
    metavar="ONNX",
    help="For `compare` and `three-keys`: a trained model with fixed shapes. Repeat it for several.",
)
@click.option("--other-key", "others", multiple=True, metavar="KEY", help="For `three-keys`: give it twice.")
@click.option(
    "--wrong",
    type=_FILE,
    metavar="ONNX",
    help="For `reduce-wrong`: a trained model with fixed shapes, whose outputs KEY gets wrong.",
)
@click.option(
    "--change",
    "changed",
    type=_FILE,
    metavar="FILE",
    help="For `pull-request`: a C++ file in a repository that has a matrix at its top.",
)
@click.option(
    "--wheelhouse",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="For the rows on models: a folder to install the stacks from.",
)
def main(key: str, names: tuple[str, ...], provider: Provider, others: tuple[str, ...], **given: Any) -> None:
    """Time trtmatrix beside its peers, on KEY's stack, and print a Markdown table.

    Exits 1 if a target was missed, and 3 if a row could not be measured here.
    """
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Otherwise every start would be a cold one.
    codes = {Exit.OK}
    with scratch_folder() as folder:
        try:
            matrix = load(ROOT / "matrix.yaml")
            entry, *other_keys = (
                replace(select(matrix, [one])[0], provider=provider) for one in (key, *others)
            )
            bench = Bench(entry, folder, other_keys=other_keys, **given)
            driver = bench.run.driver
            gpu = f"{driver.gpus[0].name}, driver {driver.release}" if driver.gpus else "no GPU"
            click.echo(f"{entry.key}: {gpu}, {os.cpu_count()} cores\n")
            click.echo("| Work | trtmatrix | Peer | Its time | Its time over ours | Target |")
            click.echo("|---" * 6 + "|")
            for name in names or ROWS:
                codes |= _measure(name, bench)
        except Error as error:
            raise click.ClickException(str(error)) from None
    sys.exit(Exit.FAILED if Exit.FAILED in codes else max(codes))


def _measure(name: str, bench: Bench) -> set[Exit]:
    try:
        results = list(ROWS[name](bench))
    except (Blocked, NotMeasured) as reason:
        why = bench.run.factory.result(name, "probe", reason) if isinstance(reason, Blocked) else None
        click.echo(f"| {name} | not measured | | | | {f'{why.message} {why.fix}' if why else reason} |")
        return {Exit.UNPROVED}
    for result in results:
        click.echo("\n".join(_lines(result)))
    return {Exit.OK if result.met else Exit.FAILED for result in results}


def _lines(result: Measurement) -> list[str]:
    goal = f"{result.speedup:.3g}: {'met' if result.met else 'missed'}"
    first = [result.work, _time(result.seconds[OURS]), goal]
    lines: list[str] = []
    for peer in list(result.seconds)[1:]:
        work, ours, target = ["", "", ""] if lines else first
        ratio = result.median(peer) / result.median(OURS)
        lines.append(f"| {work} | {ours} | {peer} | {_time(result.seconds[peer])} | {ratio:.3g} | {target} |")
    return lines


def _time(seconds: list[float]) -> str:
    """Format the median, and half the distance between the quartiles."""
    if len(seconds) == 1:
        return _duration(seconds[0])
    low, median, high = statistics.quantiles(seconds, method="inclusive")
    return f"{_duration(median)} ± {(high - low) / 2 / median:.0%}"


def _duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.3g} s"
    if seconds >= 1e-3:
        return f"{seconds * 1e3:.3g} ms"
    return f"{seconds * 1e6:.3g} µs"


main()
