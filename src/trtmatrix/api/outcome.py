"""What `api check` prints, and saves for the report."""

import msgspec


class Finding(msgspec.Struct):
    file: str
    line: int
    name: str
    """As it is written there."""
    symbol: str
    """With its class, where that is known."""
    version: str | None
    """The release that removed, deprecated or added it."""
    targets: list[str]
    what: str
    fix: str


class Unchecked(msgspec.Struct):
    file: str
    reason: str


class Outcome(msgspec.Struct, kw_only=True):
    targets: list[str]
    files: int = 0
    findings: list[Finding] = []
    warnings: list[Finding] = []
    unchecked: list[Unchecked] = []
    notes: list[str] = []

    @property
    def headline(self) -> str:
        def count(number: int, noun: str) -> str:
            return f"{number} {noun}{'s' * (number != 1)}"

        return (
            f"{count(len(self.findings), 'finding')} and {count(len(self.warnings), 'warning')} in "
            f"{count(self.files, 'file')}, for {', '.join(self.targets)}."
            + (f" {count(len(self.unchecked), 'file')} could not be checked." if self.unchecked else "")
        )
