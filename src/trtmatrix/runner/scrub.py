"""Makes evidence fit to publish: no names or paths of this host, and no log without a bound."""

import functools
from pathlib import Path

import msgspec

from trtmatrix import cache
from trtmatrix.assets import PACKAGE, asset
from trtmatrix.evidence.model import FAULTS, Evidence
from trtmatrix.redact import Redactor
from trtmatrix.stacks.stack import Stack

FAULT_LOG_LIMIT = 32_000
LOG_LIMIT = 4_000


def scrub(evidence: Evidence, stack: Stack | None) -> Evidence:
    places: dict[Path, str] = {cache.root(): "<cache>", asset(""): "<trtmatrix>", PACKAGE: "<trtmatrix>"}
    if stack:
        places |= {site.resolve(): "<site-packages>" for site in stack.sites if any(site.glob("*.dist-info"))}
        places |= {root: f"<{role}-root>" for role, root in stack.roots.items()}
        if stack.entry.project:
            places[stack.entry.project.folder] = "<project>"
    redact = functools.cache(Redactor(places))
    for result in evidence.results:
        if result.id.startswith("project/"):  # A test's parameters or a command may hold a path.
            result.id = redact(result.id)
        limit = FAULT_LOG_LIMIT if result.status in FAULTS else LOG_LIMIT
        result.log = _shorten(
            redact(result.log if len(result.log) < 2**20 else _shorten(result.log, 2**20)), limit
        )
        result.message, result.fix = _shorten(redact(result.message), LOG_LIMIT), redact(result.fix)
        result.measured = {
            name: redact(v) if isinstance(v, str) else v for name, v in result.measured.items()
        }
    evidence.libraries = [msgspec.structs.replace(one, path=redact(one.path)) for one in evidence.libraries]
    evidence.operators = [
        msgspec.structs.replace(cases, reason=redact(cases.reason), unfolded=redact(cases.unfolded))
        for cases in evidence.operators
    ]
    return evidence


def _shorten(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    return f"{text[: limit // 4]}\n[{len(text) - limit} characters left out]\n{text[-(limit - limit // 4) :]}"
