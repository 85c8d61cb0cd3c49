"""Writes a matrix.yaml and a noxfile that work as they are, and says what it could not work out."""

import contextlib
import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path

from trtmatrix.core import templating
from trtmatrix.core.errors import UsageError
from trtmatrix.core.files import write_atomic
from trtmatrix.core.matrix.compat import Release, compat
from trtmatrix.core.matrix.key import Key
from trtmatrix.core.matrix.schema import LOCAL_FILE
from trtmatrix.core.matrix.version import Version
from trtmatrix.jobs.models import onnx_file
from trtmatrix.jobs.project import pins
from trtmatrix.jobs.project.survey import Survey
from trtmatrix.stacks import roots

REGISTER = "import trtmatrix.nox\n\ntrtmatrix.nox.register()\n"
RTX_KEYS = ("rtx1.4-cuda13.2", "rtx1.7-cuda13.2")
"""They are small, and build engines with no GPU."""
FULL_KEYS = ("trt8.6-cuda12.1-cudnn8.9", "trt10.11-cuda12.9", "trt11.1-cuda13.2")
MAX_MODELS = 3
_CTEST = {"name": "ctest", "run": 'ctest --test-dir "$TRTMATRIX_BUILD" --output-on-failure'}


@dataclass
class Proposal:
    keys: list[str] = field(default_factory=lambda: list(RTX_KEYS))
    compile_only: bool = False
    project: dict[str, object] = field(default_factory=dict)
    build: list[str] = field(default_factory=list)
    tests: list[object] = field(default_factory=list)
    models: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)


def write(folder: Path) -> tuple[list[str], list[str]]:
    """Returns the files written and advice for the user. A file that is there already is never replaced."""
    written, advice = [], []
    if any((folder / name).exists() for name in ("matrix.yaml", "matrix.yml")):
        advice.append("There is a matrix already; it is left as it is.")
    else:
        proposal = propose(Survey(folder))
        write_atomic(folder / "matrix.yaml", templating.render("init/matrix.yaml.j2", **vars(proposal)))
        written, advice = ["matrix.yaml"], proposal.advice
    if not (folder / "noxfile.py").exists():
        write_atomic(folder / "noxfile.py", REGISTER)
        written.append("noxfile.py")
    elif b"trtmatrix.nox" not in (folder / "noxfile.py").read_bytes():
        advice.append(f"noxfile.py is left as it is. For a session per key, add to it:\n\n{REGISTER}")
    # A repository's own .gitignore is not edited. git has a list for this clone alone.
    local = (folder / ".gitignore").exists() and (folder / ".git/info").is_dir()
    ignore = ".git/info/exclude" if local else ".gitignore"
    ignored = (folder / ignore).read_bytes() if (folder / ignore).exists() else b""
    if missing := [name for name in ("/trtmatrix-out/", f"/{LOCAL_FILE}") if name.encode() not in ignored]:
        with (folder / ignore).open("ab") as file:
            file.write("\n".join([""] * (ignored[-1:] not in b"\n") + missing + [""]).encode())
        written.append(ignore)
    return written, advice


def propose(survey: Survey) -> Proposal:
    """Any source code gives a `project`, so that a verdict on the stack alone is not taken for one on it."""
    proposal = Proposal()
    # A Python package builds its own extensions. Its tests matter more than a CMake project beside it.
    is_package = survey.installable and (survey.pytest_suites or not survey.includes_tensorrt)
    built = survey if is_package else _add_build(survey, proposal)
    if proposal.build and built.includes_tensorrt and "tensorrt_rtx" not in built.cmake:
        _compile_only(built, proposal)
    else:
        _add_python(survey, proposal)
        _add_models(survey, proposal)
    has_code = survey.native_files or survey.installable or survey.named(r".*\.(py|rs|go|cs|java|ipynb)")
    if has_code and not (proposal.tests or proposal.compile_only):
        proposal.advice.append(
            "No tests were found. Name yours under `project: tests:`; until then nothing ships."
        )
        proposal.tests = [_CTEST if "cmake" in "".join(proposal.build) else "."]  # Neither finds a test.
    return proposal


def _add_build(survey: Survey, proposal: Proposal) -> Survey:
    """Returns the part of the repository that is built."""
    if projects := survey.named(r"([^/]+/){0,2}CMakeLists\.txt"):
        folders = [Path(name).parent for name in projects if name.count("/") == projects[0].count("/")]
        with_kernels = {parent for name in survey.named(r".*\.cu") for parent in Path(name).parents}
        source = max(folders, key=with_kernels.__contains__).as_posix()
        if source != ".":
            others = len({name.partition("/")[0] for name in projects}) - 1
            more = f", not the {others} other projects. Each needs its own `cmake` lines" if others else ""
            proposal.advice.append(
                f"There is no CMakeLists.txt at the top. The matrix builds {source}{more}."
            )
            survey = Survey(survey.folder / source)
        options = [f'-D{name}="$TensorRT_ROOT"' for name in survey.root_variables]
        if "/usr/local/cuda" in survey.cmake:
            options.append('-DCMAKE_PROJECT_INCLUDE_BEFORE="$CUDA_HOME/share/redirect.cmake"')
        configure = " ".join([f'cmake -S {shlex.quote(source)} -B "$TRTMATRIX_BUILD"', *options])
        proposal.build = [configure, 'cmake --build "$TRTMATRIX_BUILD" -- -k']
        proposal.tests += [_CTEST] * bool(re.search(r"(?i)\b(enable_testing|CTest)\b", survey.cmake))
        if packages := survey.system_packages:
            proposal.advice.append(
                f"CMake looks for {', '.join(packages)}. Install what is required, in CI under `ci: setup:`."
            )
    elif survey.native_files and survey.named("Makefile"):
        proposal.build = ["make --always-make --keep-going"]  # Keys share the folder.
        goals = re.findall(r"(?m)^(test|check):", survey.text("Makefile"))
        proposal.tests += [{"run": f"make {goal}"} for goal in goals[:1]]
    if proposal.build and survey.cuda_libraries:
        proposal.project["cuda-libraries"] = survey.cuda_libraries
    return survey


def _compile_only(survey: Survey, proposal: Proposal) -> None:
    proposal.keys, proposal.compile_only = list(FULL_KEYS), True
    listed = {Key.parse(key).tensorrt for key in FULL_KEYS}
    known = {release.name: release for release in compat().releases("trt")}
    named = [
        version for version in map(Version.parse, survey.sdk_versions) if version in known.keys() - listed
    ]
    proposal.keys += [_key_of(known[version]) for version in named[:1]]
    keys = list(map(Key.parse, proposal.keys))
    needed = [roots.variable(key, "tensorrt") for key in keys]
    proposal.advice.append(
        f"No wheel has TensorRT's headers. Name each SDK or source checkout: {', '.join(needed)}."
    )
    if survey.named(r".*\.cu") or re.search(r"(?i)(project|enable_language)\s*\([^)]*\bCUDA\b", survey.cmake):
        needed = list(dict.fromkeys(roots.variable(key, "cuda") for key in keys if key.cuda.major < 13))
        proposal.advice.append(
            f"Wheels have nvcc only from CUDA 13. Name the older toolkits: {', '.join(needed)}."
        )
    if proposal.tests or survey.installable:
        proposal.advice.append(
            "The keys only compile. To run tests too, remove `require`, and use --vendor-index and a GPU."
        )


def _add_python(survey: Survey, proposal: Proposal) -> None:
    suites = survey.pytest_suites
    proposal.tests[:0] = map(shlex.quote, suites)
    if survey.installable:
        proposal.project |= {"install": ".", **({"extras": survey.test_extras} if survey.test_extras else {})}
    if survey.requirement_files and (suites or survey.installable):
        proposal.project["requirements"] = [f"-r {name}" for name in survey.requirement_files]
    if survey.imports_tensorrt:
        proposal.project["import-as-tensorrt"] = True
        accepted = pins.tensorrt_releases(survey.requirements)
        key = _key_of((accepted or compat().releases("trt"))[-1])
        source = "the newest that your requirements accept" if accepted else "the newest"
        proposal.advice.append(
            "`import tensorrt` will give TensorRT-RTX, which builds with no GPU but has no FP16 or INT8 "
            f"flag and no plugin library. For full TensorRT, add {key} ({source}) and use a GPU."
        )
    if any(re.match(r"torch\b(?!.*cpu)", line) for line in survey.requirements):
        proposal.advice.append(
            "PyTorch from PyPI brings its own CUDA runtime, which fails the key. Use its CPU build: "
            "`env: {PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu}`."
        )
    if suites:
        proposal.advice.append(
            "Which tests need a GPU is not known. List those under `gpu: true`, or mark them `needs_gpu`."
        )


def _add_models(survey: Survey, proposal: Proposal) -> None:
    """Models of tests and examples may be broken on purpose. Dynamic inputs need shapes from the user."""
    found = [name for name in survey.named(r".*\.onnx") if not re.search(r"(^|/)(test|example|sample)", name)]
    for name in found:
        with contextlib.suppress(UsageError, OSError):
            inputs = onnx_file.read(survey.folder / name).inputs
            unique = Path(name).stem not in (Path(other).stem for other in proposal.models)
            static = all(size >= 0 for one in inputs for size in one.shape)
            if unique and static and len(proposal.models) < MAX_MODELS:
                proposal.models.append(name)
    if left := [name for name in found if name not in proposal.models]:
        names = left[0] + f" and {len(left) - 1} more" * (len(left) > 1)
        proposal.advice.append(f"{names} may belong under `models:`, with shapes for any dynamic inputs.")


def _key_of(release: Release) -> str:
    cudnn = "-cudnn8.9" * compat().has("links-cudnn", "trt", release.version)
    return f"trt{release.name}-cuda{max(release.builds)}{cudnn}"
