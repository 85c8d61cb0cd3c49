"""Reduces TensorRT's messages to their reason, so that cases refused for the same reason group together."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # The host imports this file too, and does without NumPy.
    from trtmatrix.runtime.types import OnnxParser

LIMIT = 400
NO_IMPORTER = "The parser does not support this operator."
_NOISE = [
    (re.compile(pattern, re.DOTALL), replacement)
    for pattern, replacement in (
        # With no driver, RTX follows every error with a CUDA error that has nothing to do with it.
        (r"\[checkMacros\.cpp::catchCudaError.*", ""),
        (r"^Invalid Node - \S*\n(?=.)", ""),
        (r"^.*?Error Code \d+: [\w ]+ \((.*?)\)\s*?(?:\n.*)?$", r"\1"),
        (r"\bIn \S+ at \S+:\d+", ""),
        (r"^(?:Assertion failed: )?[^\n]*&& \"(.*)\"$", r"\1"),
        (r"^Assertion failed: .*?(?<!:): ", ""),
        (r"\[\w+\.\w+:\d+: \w+\] |\w+\.(?:cpp|h):\d+: |\s*\(See https:.*", ""),
        (r"\{ForeignNode\[.*?\]\}|node_of_[\w/]+", "<node>"),
        (r"^<node>: |\" \"|\b\w+?_test_\w+_expanded_function_", ""),
        (r"\s+", " "),
    )
]


def of_parser(parser: OnnxParser) -> str:
    if not parser.num_errors:
        return "The parser gave no reason."
    error = parser.get_error(0)
    return of_error(error, f"{error.code().name} in {error.func()}")


def of_error(error: Any, default: str) -> str:
    text = strip_noise(error.desc())
    # "false" is all that the check of an operator says when there is no importer for it.
    return default if text in ("", "false") else text


def of_log(messages: Iterable[str]) -> str:
    """Return the first error among a logger's messages, or nothing."""
    errors = (strip_noise(message) for message in messages if "Error Code" in message)
    return next(filter(None, errors), "")


def wants_constant(reason: str) -> bool:
    return bool(re.search("initializer|not a [a-z -]*constant|is a shape tensor", reason))


def strip_noise(text: str) -> str:
    for pattern, replacement in _NOISE:
        text = pattern.sub(replacement, text).strip()
    return text if len(text) <= LIMIT else f"{text[:LIMIT]}..."
