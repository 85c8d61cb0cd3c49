"""Writes the release report, a support table for a README, and badges."""

from pathlib import Path

from trtmatrix.core import templating
from trtmatrix.core.files import write_atomic
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.redact import valid_xml
from trtmatrix.site import frame
from trtmatrix.site.marks import MARKS, first
from trtmatrix.verdict.gate import Decision

_PAGES = ("release.html", "release.md", "support.md")
_MARKS = {"passed": MARKS["passed"], "failed": MARKS["failed"], "short": MARKS["blocked"], "waived": "≈"}
_COLOURS = {"passed": "#1f7a37", "failed": "#b3261e", "short": "#8a5d00", "waived": "#5a626b"}


def write(decision: Decision, out: Path, stamp: str = "") -> None:
    """`stamp` is that of the report on the same evidence."""
    values = {"decision": decision, "marks": _MARKS, "parse": Key.parse, "first": first}
    frame.write(out / _PAGES[0], "release/release.html.j2", stamp=stamp, **values)
    for name in _PAGES[1:]:
        write_atomic(out / name, templating.render(f"release/{name}.j2", **values))
    passed = sum(cell.status == "passed" for cell in decision.keys)
    overall = "passed" if decision.ship else "failed" if decision.exit_code == 1 else "short"
    total = f"{passed} of {len(decision.keys)} stacks"
    _badge(out / "badges/tensorrt.svg", "TensorRT", total, overall, decision.scope or "")
    for cell in decision.keys:
        notes = cell.caveats + cell.defects
        text = (cell.proof if cell.status == "passed" else cell.status) + " †" * bool(notes)
        _badge(out / f"badges/{cell.key}.svg", cell.key, text, cell.status, " ".join(notes))


def withdraw(out: Path) -> None:
    """Removes what `write` left in `out`, and the links to it."""
    if frame.is_ours(out / _PAGES[0]):
        with frame.editing(out):
            remove_unless(None, out)


def remove_unless(stamp: str | None, out: Path) -> None:
    """A decision stays only beside a report of the evidence and the statuses that it was made from."""
    page, badge = out / _PAGES[0], out / "badges/tensorrt.svg"
    if frame.is_ours(page) and frame.stamp(page) != stamp:
        for file in badge, *badge.parent.glob("*-cuda*.svg"), *(out / name for name in reversed(_PAGES)):
            file.unlink(missing_ok=True)


def _badge(path: Path, label: str, text: str, status: str, note: str = "") -> None:
    values = {"label": label, "text": text, "colour": _COLOURS[status], "note": note}
    write_atomic(path, valid_xml(templating.render("release/badge.xml.j2", **values)))
