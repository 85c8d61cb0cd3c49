"""One package for each thing that is tried in a stack, and here the declaration of each.

The gate reads the declarations through their entry points, so a job's code is imported only when it runs.
"""

import importlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from trtmatrix.core.evidence.model import About
from trtmatrix.core.matrix import builders
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.load import Matrix
from trtmatrix.core.matrix.pinning import Entry

if TYPE_CHECKING:
    from trtmatrix.runner.context import Job, KeyRun, Step


@dataclass(frozen=True, kw_only=True)
class BuiltInJob:
    """A job is a list of steps. Those that need inputs, such as a model, are given by their command."""

    revision: int
    about: About
    steps: "tuple[Step, ...]" = ()

    def run(self, run: "KeyRun") -> None:
        for step in self.steps:
            step(run)

    def with_steps(self, *steps: "Step") -> "BuiltInJob":
        return replace(self, steps=steps)


class ModelsJob(BuiltInJob):
    def subjects(self, matrix: Matrix, entries: Sequence[Entry]) -> Mapping[Key, Mapping[str, str]]:
        """Return, for each key, the digest of each model that it must prove, by name."""
        from trtmatrix.jobs.models import listed

        return listed.subjects_by_key(matrix, entries)


def _step(module: str, name: str) -> "Step":
    """Name a step without importing it."""

    def step(run: "KeyRun") -> None:
        getattr(importlib.import_module(f"trtmatrix.jobs.{module}"), name)(run)

    return step


_BRIDGE = _step("smokes.step", "bridge")
_CHECKS = _step("smokes.step", "checks")

STACK = BuiltInJob(revision=1, about="stack", steps=(_BRIDGE, _CHECKS))
SMOKES = BuiltInJob(revision=2, about="stack", steps=(_step("smokes.step", "smokes"),))
PROJECT = BuiltInJob(revision=3, about="project", steps=(_step("project.step", "step"),))
MODELS = ModelsJob(revision=5, about="model")
PORTABILITY = BuiltInJob(revision=1, about="stack", steps=(_step("portability.step", "step"),))
OPERATORS = BuiltInJob(revision=1, about="tensorrt")
SAMPLES = BuiltInJob(revision=1, about="tensorrt")
CONSUME = BuiltInJob(revision=1, about="stack")

CHECKS_ALONE = STACK.with_steps(_CHECKS)
"""For a command that needs no bridge."""


def of_run(matrix: Matrix, entries: Sequence[Entry]) -> dict[str, "Job"]:
    """Return the jobs of `run`, in order. Raises UsageError at once for a model or plugin that cannot run."""
    from trtmatrix.jobs.external import PluginJob

    jobs: dict[str, Job] = {"stack": STACK, "smokes": SMOKES}
    if matrix.settings.models:
        from trtmatrix.jobs.models.listed import matrix_step

        jobs["models"] = MODELS.with_steps(matrix_step(matrix))
    if any(builders.saves_plans(matrix, entry) or builders.suppliers(matrix, entry) for entry in entries):
        jobs["portability"] = PORTABILITY
    jobs["project"] = PROJECT
    plugins: list[str] = []
    for entry in entries:
        plugins += entry.jobs
    return jobs | {name: PluginJob(name, entries) for name in dict.fromkeys(plugins)}
