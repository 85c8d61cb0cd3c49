"""Asks git which files a folder has."""

import ast
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from trtmatrix.core import process


def list_files(
    folder: Path, *options: str, on_overflow: Callable[[], None] = lambda: None
) -> dict[str, bool] | None:
    """What `git ls-files` names, and whether git tracks each. None without git or a repository.

    Of a very long list only the end is kept, and `on_overflow` is called.
    """
    if not (git := shutil.which("git")):
        return None
    # A git hook's variables point at its own repository, whatever the folder.
    env = {name: value for name, value in os.environ.items() if not re.match("GIT_(DIR|WORK|INDEX)", name)}
    command = [git, "-c", "core.quotePath=true", "ls-files", "-t", *options]
    finished = process.run(command, timeout=120, env=env, cwd=folder)
    lines = finished.stdout.splitlines()
    if len(finished.stdout) >= process.OUTPUT_LIMIT:
        on_overflow()
        del lines[0]
    if not finished.ok:
        return None
    # An unusual name is quoted as in C, byte by byte. An empty submodule lists only itself.
    files = {
        os.fsdecode(ast.literal_eval(f"b{line[2:]}")) if line[2] == '"' else line[2:]: line[0] != "?"
        for line in lines
    }
    return {name.rstrip("/"): tracked for name, tracked in files.items() if name != "./"}
