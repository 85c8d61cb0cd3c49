"""Finds and hashes the source files of the user's project. docs/project.md gives the rules.

git says which files are sources. Where it cannot, the folder is walked and its .gitignore files are obeyed.
"""

import fnmatch
import functools
import glob
import hashlib
import json
import os
import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from trtmatrix.core import git
from trtmatrix.core.errors import UsageError

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

MAX_FILES = 100_000
MAX_BYTES = 2**31


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, patterns)))


# What tools leave behind. These are matched against each step of a path that git does not track.
_LEFTOVER = _any_of(
    *(".git", ".hg", ".svn", ".idea", ".vscode", ".DS_Store", "*~", ".*.sw?", ".*.tmp", "*.log", "nohup.out"),
    *("__pycache__", "*.py[co]", "*.egg-info", ".eggs", ".*_cache", ".cache", ".hypothesis", ".coverage*"),
    *(".nox", ".tox", "node_modules", "CMakeFiles", "*.o", "*.whl", "wheelhouse", "trtmatrix-out"),
    *("coverage.xml", "htmlcov", ".trtmatrix-cache"),
)
_PACKAGING_OUTPUT = re.compile(r"(^|/)(build/(lib|(lib|temp|bdist|scripts)[.-][^/]*)/|dist/[^/]+\.tar\.gz$)")
_BUILD_OUTPUT = re.compile(r"^build/|\.(so|pyd|dll|a|d)$")
# These are matched against a whole path from the project's folder, tracked or not.
_UNRELATED = re.compile(
    r"^(\.\./)*([^/]+\.(md|rst)|docs?/.+\.(md|rst|txt|html|png|jpg|gif|svg|pdf)|\.github/workflows/.+)$"
    r"|(^|/)((README|CHANGELOG)\.(md|rst)|\.git(ignore|modules)|trtmatrix\.local\.yaml|trtmatrix-out/.+)$"
)
# Our own files may have any name and lie anywhere, so they are known by how they start.
_OUR_FILES = {
    ".json": re.compile(rb'\A(\xef\xbb\xbf)?\{\s*"schema": ?\d+,\s*"key": ?"(linux|win)-'),
    ".html": re.compile("· trtmatrix</title>".encode()),
    ".xml": re.compile(rb'<testsuites name="trtmatrix">|<testsuite name="pytest" errors='),
    ".md": re.compile(rb"\A(# (Compatibility|Release) report\r?\n|\| Platform \| Release \| CUDA \|)"),
    ".txt": re.compile(rb"\A# The keys of the matrix, for `trtmatrix report`"),
    ".svg": re.compile(rb'role="img">\s*<title>(TensorRT: \d+ of \d+ stacks|(linux|win)-\S+-cuda\S+: )'),
}


def hashes(folder: Path, paths: Iterable[str], named: Iterable[str], *, builds: bool) -> dict[str, str]:
    """The SHA-256 of each source file, by its path from `folder`.

    `paths` is the user's list, or empty for the whole repository. `named` are more files and folders, which
    need not exist. `builds` says that the project's own commands may leave binaries among the sources.
    """
    if listed := os.environ.get("TRTMATRIX_SOURCES"):  # In a copy on another host, where git cannot be asked.
        known: dict[str, str] = json.loads(Path(listed).read_bytes())
        return {
            name: hash_file(folder / name) if (folder / name).is_file() else known[name] for name in known
        }
    finder = _Finder(folder.resolve(), builds)
    for pattern in paths:
        if not (names := glob.glob(pattern, root_dir=folder, recursive=True)):  # noqa: PTH207
            raise UsageError(
                f"`project: paths:` lists '{pattern}', which is not in {folder}. Correct or remove it."
            )
        for name in sorted(names):
            if not any(_LEFTOVER.match(step) for step in set(Path(name).parts) - set(Path(pattern).parts)):
                finder.add(name, with_ignored=True)
    for name in [*([] if paths else _default_roots(finder.folder)), *named]:
        finder.add(name)
    return finder.hashes


def documents(folder: Path) -> list[str]:
    """READMEs and the like. They are no sources, but a package's build may read them."""
    names = _ask_git(folder) or [path.name for path in folder.iterdir()]
    return [
        name for name in names if _UNRELATED.search(name) and not re.search(r"trtmatrix(-out/|\.local)", name)
    ]


def hash_file(file: Path) -> str:
    """A checkout of text on Windows hashes as one on Linux does."""
    status = file.stat()
    if time.time() - status.st_mtime < 2:  # Another write now might leave the file's time as it is.
        return _hash.__wrapped__(file, ())
    return _hash(file, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@functools.lru_cache(MAX_FILES)
def _hash(file: Path, version: tuple[int, ...]) -> str:
    hasher = hashlib.sha256()
    with file.open("rb") as stream:
        is_text = b"\0" not in stream.read(8000)  # As git decides it.
        stream.seek(0)
        while chunk := stream.read(2**20):
            hasher.update((chunk + stream.readline(2**20)).replace(b"\r\n", b"\n") if is_text else chunk)
    return hasher.hexdigest()


def _default_roots(folder: Path) -> list[str]:
    """The folder, and the repository that it belongs to. A home folder that is kept in git is not one."""
    top = next((one for one in (folder, *folder.parents) if (one / ".git").exists()), folder)
    if top in (folder, Path.home().resolve()) or _ask_git(folder) == {}:  # The repository ignores it.
        return ["."]
    return [".", os.path.relpath(top, folder)]


class _Finder:
    def __init__(self, folder: Path, builds: bool) -> None:
        self.folder, self._builds = folder, builds
        self.hashes: dict[str, str] = {}
        self._bytes = 0
        self._visited: set[Path] = set()
        self._is_generated = functools.cache(_is_generated)

    def add(self, name: str, *, with_ignored: bool = False) -> None:
        """Adds a file that was asked for by name, or the sources in a folder."""
        path = Path(os.path.normpath(self.folder / name))
        if os.path.isdir(path):  # noqa: PTH112 (it may be any word of a command, too long for a path)
            self._add_folder(path, with_ignored)
        elif os.path.isfile(path) and not _is_ours(path):  # noqa: PTH113
            self._add_file(path)

    def _add_folder(self, top: Path, with_ignored: bool = False) -> None:
        if (real := top.resolve()) in self._visited:
            if top.is_symlink():  # Its files are here under another name, but the link may be redirected.
                self.hashes[self._name(top)] = self._name(real)
            return
        self._visited.add(real)
        files = _ask_git(top) or {}
        if with_ignored or not files:
            files = dict.fromkeys(self._walk(top, top, None if with_ignored else []), False) | files
        for name, tracked in sorted(files.items()):
            path = top / name
            if _UNRELATED.search(self._name(path)) or (not tracked and self._is_leftover(top, name)):
                continue
            if path.is_dir():  # A link, a submodule or another repository.
                self._add_folder(path)
            elif path.is_file() and not _is_ours(path):
                self._add_file(path)

    def _add_file(self, file: Path) -> None:
        if (name := self._name(file)) not in self.hashes:
            self._bytes += file.stat().st_size
            if len(self.hashes) >= MAX_FILES or self._bytes > MAX_BYTES:
                _refuse(self.folder)
            self.hashes[name] = hash_file(file)

    def _name(self, path: Path) -> str:
        name = str(path).removeprefix(f"{self.folder}{os.sep}")  # relpath is slow.
        return (os.path.relpath(path, self.folder) if name == str(path) else name).replace(os.sep, "/")

    def _is_leftover(self, top: Path, name: str) -> bool:
        steps, whole = name.split("/"), self._name(top / name)
        return bool(
            any(map(_LEFTOVER.match, steps))
            or _PACKAGING_OUTPUT.search(whole)
            or (self._builds and _BUILD_OUTPUT.search(whole))
            or any(self._is_generated(top.joinpath(*steps[:end])) for end in range(1, len(steps)))
        )

    def _walk(
        self, top: Path, folder: Path, rules: "list[tuple[Path, GitIgnoreSpec]] | None"
    ) -> Iterator[str]:
        """Lists what `git ls-files` would. `rules` are the .gitignore files above, or None to obey none."""
        if rules is not None and (file := folder / ".gitignore").is_file():
            rules = [(folder, _read_gitignore(file)), *rules]
        for path in folder.iterdir():
            is_folder = path.is_dir() and not path.is_symlink()
            if _LEFTOVER.match(path.name) or _is_ignored(path, is_folder, rules or []):
                continue
            if not is_folder or (path / ".git").exists():
                yield path.relative_to(top).as_posix()
            elif not self._is_generated(path):
                yield from self._walk(top, path, rules)


def _is_ignored(path: Path, is_folder: bool, rules: "list[tuple[Path, GitIgnoreSpec]]") -> bool:
    """The nearest .gitignore that mentions the path decides."""
    for base, spec in rules:
        name = bytes(path.relative_to(base)).decode(errors="replace") + "/" * is_folder
        if (ignored := spec.check_file(name).include) is not None:
            return ignored
    return False


def _read_gitignore(file: Path) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    # git passes over a pattern that it cannot read, where pathspec raises.
    lines = file.read_text("utf-8-sig", "replace").splitlines()
    return GitIgnoreSpec.from_lines(line for line in lines if not re.search(r"\\$|^!\s*$", line))


def _ask_git(folder: Path) -> dict[str, bool] | None:
    """The files under a folder that git does not ignore, and whether it tracks each. None without git."""
    options = "--cached", "--others", "--exclude-standard"
    return git.list_files(folder, *options, on_overflow=lambda: _refuse(folder))


def _is_generated(folder: Path) -> bool:
    """Whether it is a Python environment or a CMake build, and not a build made among the sources."""
    markers = ("pyvenv.cfg", "conda-meta", "CMakeCache.txt")
    return any((folder / name).exists() for name in markers) and not (folder / "CMakeLists.txt").exists()


def _is_ours(file: Path) -> bool:
    """Whether it is evidence, a test report or a matrix. The matrix's settings count, but not its text."""
    if file.suffix not in (*_OUR_FILES, ".yaml", ".yml"):
        return False
    with file.open("rb") as stream:
        if file.suffix in _OUR_FILES:
            return bool(_OUR_FILES[file.suffix].search(stream.read(1024)))
        text = stream.read(2**20)
    fields = (rb"project", rb"tests", rb"keys|axes")
    return (
        all(re.search(rb"""\b(%s)["']?\s*:""" % field, text) for field in fields) and b"cuda" in text.lower()
    )


def _refuse(folder: Path) -> NoReturn:
    raise UsageError(
        f"The sources of {folder} come to over {MAX_FILES:,} files or {MAX_BYTES // 2**30} GiB. "
        "Add data and outputs to .gitignore, or list what the tests depend on under `project: paths:`."
    )
