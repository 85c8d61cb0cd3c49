"""Makes junit.xml."""

import functools
from collections.abc import Iterator

from markupsafe import Markup, escape

from trtmatrix.core import templating
from trtmatrix.core.evidence.model import FAULTS, Result
from trtmatrix.core.redact import valid_xml
from trtmatrix.site.marks import first
from trtmatrix.site.merge import Report, Run


def document(report: Report) -> Iterator[str]:
    return map(valid_xml, templating.stream("report/junit.xml.j2", report=report, cases=_cases, first=first))


def _cases(run: Run) -> Markup:
    """Not in the template, where they would be a quarter of the time that a large report takes."""
    key = _text(str(run.key))
    return Markup(
        "".join(
            f'<testcase classname="{key}.{_text(result.route)}" name="{_text(result.id)}" '
            f'time="{result.seconds}">{_outcome(result)}</testcase>\n'
            for result in run.results
        )
    )


def _outcome(result: Result) -> str:
    if result.status == "passed":
        return ""
    if result.status not in FAULTS:
        words = filter(None, [result.status, result.defect])
        return f'<skipped message="{_text(": ".join([*words, result.cause or result.message]))}"/>'
    message = _text(result.message + (f" (known defect {result.defect})" if result.defect else ""))
    if result.status == "failed":
        return f'<failure message="{message}">{escape(result.log)}</failure>'
    return f'<error type="{result.status}" message="{message}">{escape(result.log)}</error>'


@functools.lru_cache(4096)
def _text(text: str) -> str:
    return str(escape(text))
