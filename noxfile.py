import nox

import trtmatrix.nox

nox.options.default_venv_backend = "uv"
nox.options.reuse_venv = "yes"
PROJECT = nox.project.load_toml("pyproject.toml")
PYTEST = ["pytest", "--numprocesses=auto", "--maxprocesses=4"]
# Many images turn bytecode off. Each Python process that a test starts would then compile its imports again.
WITH_BYTECODE = {"PYTHONDONTWRITEBYTECODE": None}

trtmatrix.nox.register("matrix.yaml")


@nox.session(default=False)
def lint(session: nox.Session) -> None:
    """Run ruff on everything, check the layers, and run strict mypy on the source for Linux and Windows."""
    session.install("-e", ".", *nox.project.dependency_groups(PROJECT, "lint"))
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports")
    for platform in "linux", "win32":
        session.run("mypy", "--platform", platform)


@nox.session(default=False)
def tests(session: nox.Session) -> None:
    """Run trtmatrix's own tests. They install real stacks, and need no GPU."""
    session.install("-e", ".", *nox.project.dependency_groups(PROJECT, "test"))
    session.run(*PYTEST, "--cov", *session.posargs, env=WITH_BYTECODE)


@nox.session(default=False)
def quick(session: nox.Session) -> None:
    """Run the tests that download nothing and start no stack."""
    session.install("-e", ".", *nox.project.dependency_groups(PROJECT, "test"))
    session.run(*PYTEST, "-m", "not slow", *session.posargs, env=WITH_BYTECODE)
