"""A throw-away environment that holds the project and sees the key's, which therefore never changes."""

import os
import re
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from trtmatrix.core import cache, process
from trtmatrix.core.assets import PACKAGE
from trtmatrix.core.errors import UsageError
from trtmatrix.core.matrix.compat import compat
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.project import Project
from trtmatrix.core.matrix.version import Version
from trtmatrix.core.requirements import read_all
from trtmatrix.jobs.project import pins
from trtmatrix.stacks import installed, installer, layout
from trtmatrix.stacks.environment import Source, Venv
from trtmatrix.stacks.stack import Stack

# The packages that are the stack. Others of NVIDIA's, such as cuFFT, are left to the project.
_STACK = (
    r"tensorrt(-lean|-rtx)?(-cu\d+)?(-libs|-bindings)?|nvidia-(cuda-runtime|cudnn)(-cu\d+)?"
    r"|cuda-(python|bindings)"
)
# Their source packages download from NVIDIA's index while they build.
TENSORRT_PACKAGES = [
    f"tensorrt{flavour}{cuda}{part}"
    for flavour in ("", "-lean", "-dispatch", "-rtx")
    for cuda in ("", "-cu11", "-cu12", "-cu13")
    for part in ("", "-libs", "-bindings")
]
_WHEEL_PLATFORMS = {"linux-x64": "linux.*x86_64", "linux-arm64": "linux.*aarch64", "win-x64": "win_amd64"}


@dataclass(frozen=True)
class Overlay(Venv):
    pins: dict[str, str]
    """The stack's packages that installing must leave as they are."""
    own_pip: bool

    @classmethod
    def create(cls, folder: Path, stack: Stack) -> "Overlay":
        process.run([stack.python, "-m", "venv", "--without-pip", folder], timeout=120).check()
        sites = [site for site in stack.python_path + stack.sites if site.is_dir() and site != Path.cwd()]
        held = "|".join([_STACK, *stack.entry.pinned & {"numpy", "onnx"}])
        # The first on the path is the one that is imported.
        present = {one.name: one.distribution.version for one in reversed(installed.packages(sites, held))}
        overlay = cls(folder, present, stack.entry.has_own_pip)
        # Our pytest plugins must be found even by a command that sets PYTHONPATH.
        plugins = Path(stack.environ()["PYTHONPATH"].partition(os.pathsep)[0])
        lines = "".join(f"import site; site.addsitedir({str(site)!a})\n" for site in [plugins, *sites])
        (overlay.site / "trtmatrix-stack.pth").write_text(lines)
        overlay._provide(_provided(stack, overlay.pins))
        if stack.entry.project and stack.entry.project.import_as_tensorrt:
            alias = "import sys\n\nimport tensorrt_rtx\n\nsys.modules[__name__] = tensorrt_rtx\n"
            (overlay.site / "tensorrt.py").write_text(alias)
        overlay._add_commands()
        return overlay

    @property
    def pip(self) -> list[str]:
        ours = [sys.executable, "-m", "pip", "--python", str(self.python)]
        return [*([str(self.python), "-m", "pip"] if self.own_pip else ours), "--disable-pip-version-check"]

    def _provide(self, versions: dict[str, str]) -> None:
        """Makes pip count these packages as installed, and leave them so."""
        for name, version in versions.items():
            if name not in self.pins:
                self.pins[name] = version
                record = self.site / f"{name.replace('-', '_')}-{version}.dist-info"
                record.mkdir()
                (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        constraints = "".join(f"{name}=={version}\n" for name, version in self.pins.items())
        (self.folder / "pins.txt").write_text(constraints)

    def _provide_tensorrt(self, project: Project, wanted: list[str]) -> None:
        """RTX has its own version numbers, so pip is told the newest TensorRT that the project accepts."""
        lines = [
            *wanted,
            *(line for _, file in project.requirement_files for *_, line in read_all(project.folder / file)),
        ]
        for wheel in filter(None, (re.match(r".*\.whl", one) for one in wanted)):
            if (project.folder / wheel[0]).is_file():
                lines += pins.of_wheel(project.folder / wheel[0], project.extras)
        accepted = pins.tensorrt_releases(lines) or compat().releases("trt")
        version = accepted[-1].wheel or str(accepted[-1].version)
        self._provide({f"tensorrt{cuda}": version for cuda in ("", "-cu11", "-cu12", "-cu13")})

    def _add_commands(self) -> None:
        """Without these, a shell command would find the host's pytest and pip."""
        pytest = [str(self.python), "-m", "pytest"]
        for name, words in {"pytest": pytest, "py.test": pytest, "pip": self.pip, "pip3": self.pip}.items():
            if sys.platform != "win32":  # There, calling a .cmd file would end the script that calls it.
                self.python.with_name(name).write_text(
                    f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n', "utf-8", "surrogateescape"
                )
                self.python.with_name(name).chmod(0o755)

    def install(
        self, project: Project, wheel: Path | None, source: Source, env: dict[str, str]
    ) -> process.ProcessResult:
        """Installs `wheel`, or else builds one from the project's folder. Returns the last pip that ran."""
        options = ["--constraint", str(self.folder / "pins.txt")]
        options += ["--only-binary", ",".join(TENSORRT_PACKAGES)]
        if source.wheelhouse:
            options += ["--no-index", "--find-links", str(source.wheelhouse.absolute())]

        def pip(action: str, *words: str, **more: str) -> process.ProcessResult:
            command = [*self.pip, action, *options, *words]
            return process.run(command, timeout=installer.INSTALL_SECONDS, env=env | more, cwd=project.folder)

        wanted = project.packages
        if target := wheel or (project.install and project.folder / project.install):
            wanted.insert(0, f"{target}[{','.join(project.extras)}]" if project.extras else str(target))
        # pip builds a folder in place, so keys take turns.
        with cache.folder_lock("project", project.folder):
            for number, requirement in enumerate(wanted):
                path, extras = re.findall(r"(?s)^(.*?)(\[[^][/]*\])?$", requirement)[0]
                if re.search(r"^\.|[/\\]", path) and os.path.isdir(project.folder / path):  # noqa: PTH112
                    build = self.folder.with_name(f"wheel-{number}")
                    built = pip("wheel", "--no-deps", "--wheel-dir", str(build), path, **_build_in(build))
                    if not built.ok:
                        return built
                    wanted[number] = f"{next(build.glob('*.whl'))}{extras}"
            if project.import_as_tensorrt:
                self._provide_tensorrt(project, wanted)
            files = [word for option_and_file in project.requirement_files for word in option_and_file]
            finished = pip("install", *files, "--", *wanted)
            if finished.ok and "is already installed with the same version" in finished.stdout:
                # The stack has another copy of the project, which must not be tested in its place.
                wheels = [one for one in wanted if re.search(r"\.whl(\[.*\])?$", one)]
                finished = pip("install", "--no-deps", "--ignore-installed", "--", *wheels)
            return finished

    def watch(self, variables: dict[str, str], checkout: Path | None, report: Path) -> None:
        """Makes this Python pass `variables` to its children, and report imports from `checkout`."""
        shutil.copy(PACKAGE / "instack/project/startup.py", self.site / "_trtmatrix_startup.py")
        line = f"import _trtmatrix_startup as s; s.trace_children(*{tuple(variables.items())!a})"
        if checkout:
            packages = installed.packages([self.site])
            theirs = [one for one in packages if one.distribution.read_text("direct_url.json")]
            names = tuple(one.name.replace("-", "_") for one in theirs)
            line += f"; s.guard_imports({str(checkout)!a}, {_modules(theirs)!a}, {names!a}, {str(report)!a})"
        (self.site / "trtmatrix-watch.pth").write_text(f"{line}\n")

    def intruders(self) -> list[str]:
        """A second TensorRT, CUDA runtime or cuDNN that the project brought, beside or over the key's."""
        found = installed.packages([self.site], _STACK)
        return [f"{one.name}=={one.version}" for one in found if one.name not in self.pins]


def _build_in(folder: Path) -> dict[str, str]:
    """The variables that give a build backend an empty folder. setuptools packs all that build/ holds."""
    folder.mkdir()
    base = str(folder / "build").replace("%", "%%")
    (folder / "setup.cfg").write_text(f"[build]\nbuild_base = {base}\n", "utf-8", "surrogateescape")
    return {"DIST_EXTRA_CONFIG": str(folder / "setup.cfg"), "SKBUILD_BUILD_DIR": str(folder / "build")}


def _modules(packages: list[installed.Package]) -> tuple[str, ...]:
    files = [file for one in packages for file in one.distribution.files or ()]
    names = {file.parts[0].partition(".")[0] for file in files if file.suffix in (".py", ".so", ".pyd")}
    # A stray top-level `tests` in the wheel must not hide the tests themselves.
    return tuple(sorted(filter(str.isidentifier, names - {"tests", "test", "conftest"})))


def wheel_for(project: Project, key: Key, python: Version | None = None) -> Path:
    """The one wheel among those that `install` names which fits the key's platform and this Python."""
    fitting = [wheel for wheel in project.wheels() if _fits(wheel, key, python)]
    if len(fitting) == 1 or (fitting and python is None):
        return fitting[0]
    if fitting:
        names = ", ".join(wheel.name for wheel in fitting)
        raise UsageError(
            f"'{project.install}' matches several wheels for {key}: {names}. Remove the old ones."
        )
    named = project.wheel or project.install
    where = f"{key.platform} and Python {python}" if python else key.platform
    raise UsageError(f"'{named}' matches no wheel for {where} in {project.folder}. Build it first.")


def _fits(wheel: Path, key: Key, python: Version | None) -> bool:
    try:
        tags = parse_wheel_filename(wheel.name)[3]
    except InvalidWheelFilename:
        raise UsageError(
            f"{wheel} is not named as a wheel is. Give it back the name that it was built with."
        ) from None
    return any(
        re.search(f"^any$|{_WHEEL_PLATFORMS[key.platform]}", tag.platform)
        and (python is None or tag.abi in ("none", "abi3", f"cp{python[0]}{python[1]}"))
        for tag in tags
    )


def _provided(stack: Stack, present: dict[str, str]) -> dict[str, str]:
    """The names by which projects ask for what the key has, so that pip counts them as installed."""
    key = stack.entry.key
    base = layout.MODULES[key.flavour].replace("_", "-")
    version = next((v for name, v in present.items() if name.startswith(base)), stack.entry.pins["tensorrt"])
    provided = {base: version, f"{base}-cu{key.cuda.major}": version}
    return provided | ({"cuda-python": present["cuda-bindings"]} if "cuda-bindings" in present else {})
