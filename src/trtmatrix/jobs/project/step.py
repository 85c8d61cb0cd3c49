"""The step of a run that proves the user's software."""

import re
import shlex
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from trtmatrix.core import process
from trtmatrix.core.errors import Blocked, UsageError
from trtmatrix.core.evidence.model import FAULTS, Result, make_result
from trtmatrix.core.evidence.proof import COMPILED
from trtmatrix.core.files import scratch_folder, sha256
from trtmatrix.core.matrix.compat import compat
from trtmatrix.core.matrix.key import host_platform
from trtmatrix.core.matrix.pinning import Entry
from trtmatrix.core.matrix.project import NATIVE_SUFFIXES, Project, TestSection
from trtmatrix.core.redact import printable
from trtmatrix.instack.project import TALLY
from trtmatrix.jobs.project import shell
from trtmatrix.jobs.project.overlay import wheel_for
from trtmatrix.jobs.project.workspace import BUILD_FIX, PYTEST_PLUGIN, Workspace, missing_headers
from trtmatrix.runner.context import KeyRun
from trtmatrix.runner.results import failed_tests, fault
from trtmatrix.runner.suite import Suite, run_suite
from trtmatrix.runner.supervisor import Event
from trtmatrix.stacks import layout, roots

# An exception or a logged error. TensorRT-RTX also warns of the missing driver when all is well.
_NO_GPU = re.compile(
    r"(?m)^(?:E |.{0,80}\[(?:E|ERROR)\]).*(?:InsufficientDriver|driver version is insufficient|CUDA Error: 35"
    r"|libcuda\.so|no NVIDIA driver|CUDA initialization failure)"
)
_NO_GPU_FIX = (
    "This host has no GPU. If the test needs one, mark it `needs_gpu`, or list it under `gpu: true`."
)
_IMPORT_FIX = (
    "Add it to the package. If it only helps the tests, keep it in their folder. If the tests are inside the "
    "package, do not use --import-mode=importlib."
)


def check(entry: Entry) -> None:
    """Refuses, before anything is downloaded, a project that no stack could run."""
    if (project := entry.project) and entry.key.platform == host_platform():
        project.digest()
        for option, file in project.requirement_files:
            if not (project.folder / file).is_file():
                raise UsageError(
                    f"`requirements` has '{option} {file}', but there is no such file. Correct it."
                )
        if project.from_wheel:
            wheel_for(project, entry.key)
        elif project.install and not (project.folder / project.install).is_dir():
            raise UsageError(
                f"`install` is '{project.install}', which is neither a folder nor a .whl. Correct it."
            )


def from_command(command: Sequence[str]) -> TestSection:
    """`run -- CMD`. pytest is recognised, so that its tests are results one by one."""
    match [Path(command[0]).stem.rstrip("0123456789."), *command[1:]]:
        case ["pytest", *arguments] | ["python", "-m", "pytest", *arguments]:
            return TestSection(pytest=shlex.join(arguments))
    return TestSection(run=process.join_arguments(command))


def step(run: KeyRun) -> None:
    if (project := run.entry.project) is None:
        return
    subject, name = "", "setup/install"

    def about_subject(result: Result) -> Result:
        result.subject = subject
        return result

    try:
        check_stack(run, project)
        wheel = wheel_for(project, run.entry.key, run.stack.python_version) if project.from_wheel else None
        subject = sha256(wheel) if wheel else ""
        with scratch_folder() as scratch:
            _ProjectRun(Workspace(run, project, scratch), about_subject).execute(wheel)
    except Blocked as reason:
        run.findings.results.append(run.factory.result(name, "python", reason))
    except UsageError as error:
        run.findings.results.append(about_subject(make_result(name, "failed", str(error))))
    except process.CommandFailed as failure:
        run.findings.results.append(about_subject(fault(name, "python", failure.finished)))


def check_stack(run: KeyRun, project: Project) -> None:
    """Raises Blocked if the project can be neither tested nor compiled in this stack."""
    stack, key = run.stack, run.entry.key
    stack.require("cudart", "cudnn")
    builds = bool(project.build or (project.install and project.compiles))
    if stack.tensorrt_include and builds:
        header = stack.tensorrt_include / "NvInferVersion.h"
        found = layout.header_version(header) if header.is_file() else None
        if found and key.tensorrt not in (found, compat().release_name(key.flavour, found)):
            variable = roots.variable(key, "tensorrt")
            raise Blocked("headers-missing", "other-release", found=str(found), variable=variable)
    elif builds and ("tensorrt" in stack.lacks or "compile-only" in run.entry.require):
        raise missing_headers(run)
    if not builds or sys.platform == "win32":
        stack.require("tensorrt", *["tensorrt-python"] * any(test.run is None for test in project.tests))


class _ProjectRun:
    """Installs, builds and tests the project on one key. `stamp` completes each result before it is kept."""

    def __init__(self, workspace: Workspace, stamp: Callable[[Result], Result]) -> None:
        self._workspace, self._stamp = workspace, stamp
        self._run, self._project = workspace.run, workspace.project
        self._results = self._run.findings.results

    def execute(self, wheel: Path | None) -> None:
        workspace, project = self._workspace, self._project
        installed = workspace.install(wheel)
        if installed and self._add(installed).status != "passed":
            return
        for number in range(1, len(project.build) + 1):
            if self._add(workspace.build(number)).status != "passed":
                return
        self._record_compile()
        imports = workspace.guard_imports(workspace.loads.env)
        tests = []
        for test in project.tests:
            tests += self._test(test)
            if imports.exists() and installed and installed.status == "passed":
                log = imports.read_text("utf-8", "replace")
                message = f"The tests imported {log.splitlines()[0]}, and not from what was installed."
                installed.message, installed.fix, installed.log = message, _IMPORT_FIX, log
                installed.status = "failed"
        if edited := [
            name for name in project.changed_sources()[0] if name.endswith((".py", ".sh", *NATIVE_SUFFIXES))
        ]:
            message = f"{edited[0]} changed during the run, so it is not known what was tested. Run again."
            self._add(make_result("setup/sources", "not-run", message))
        proved = any(result.gpu and result.status == "passed" for result in tests)
        if wheel and installed and proved and not any(one.status in FAULTS for one in [*tests, installed]):
            measured = {"file": wheel.name, "source": "local"}
            self._add(
                make_result("setup/consumer", "passed", earns="package-consumer-runtime", measured=measured)
            )

    def _add(self, result: Result) -> Result:
        self._results.append(self._stamp(result))
        return result

    def _record_compile(self) -> None:
        if self._workspace.headers.used_tensorrt:
            libraries = "stubs" if "tensorrt" in self._run.stack.lacks else "real"
            self._add(
                make_result(COMPILED, "passed", earns="compile-only", measured={"libraries": libraries})
            )
        elif "compile-only" in self._run.entry.require:
            message = "The build compiled nothing that includes TensorRT's headers. Check it, or add tests."
            self._add(make_result(COMPILED, "not-run", message))

    def _test(self, test: TestSection) -> list[Result]:
        run, first = self._run, len(self._results)
        needs = ["tensorrt-python"] if test.run is None else ["gpu"] * test.gpu
        if lack := run.stack.first_lack("tensorrt", *needs):
            self._add(run.factory.result(f"project/{test.name or test.run or test.pytest}", "python", lack))
        elif test.run is None:
            self._pytest(test)
        else:
            self._shell_test(test, test.run)
        return self._results[first:]

    def _pytest(self, test: TestSection) -> None:
        workspace, first = self._workspace, len(self._results)
        words = process.split_arguments(test.pytest or "")
        collected: Event = {}

        def review(result: Result) -> Result:
            arguments, node = words, result.id.removeprefix("project/")
            if result.id in collected.get("routes", ()):  # Its name starts from pytest's root folder.
                options = [word for word in words if word not in collected["paths"]]
                arguments = [*options, f"{collected['root']}/{node}".removeprefix("./")]
            if result.status == "failed" and "gpu" in self._run.stack.lacks and _NO_GPU.search(result.log):
                result.fix = _NO_GPU_FIX
            return self._stamp(workspace.with_rerun(result, "--", "python", "-m", "pytest", *arguments))

        cache = "-o", f"cache_dir={workspace.overlay.folder / 'cache'}"
        suite = Suite(
            name="project",
            arguments=("-p", PYTEST_PLUGIN, "--continue-on-collection-errors", *cache, *words),
            cwd=self._project.folder,
            env=workspace.traced_env,
            stack_info_fields={"project_on_gpu": test.gpu},
            inspect=workspace.loads.sample,
            on_collected=collected.update,
            review=review,
        )
        run_suite(self._run, suite)
        statuses = {result.status for result in self._results[first:]}
        if mismatch := workspace.check_libraries(None):
            self._add(make_result("project/process", "failed", mismatch, fix=BUILD_FIX))
        elif statuses <= {"not-run"}:
            skipped = "Every test of this suite was skipped or not run."
            message = skipped if statuses else "pytest found no test to run."
            self._add(make_result(f"project/{test.name or test.pytest or 'pytest'}", "not-run", message))

    def _shell_test(self, test: TestSection, command: str) -> None:
        workspace, name = self._workspace, f"project/{test.name or command}"
        (tally := workspace.scratch / "tally").write_bytes(b"")
        env = replace(self._run.stack_info(), project_on_gpu=test.gpu).save(
            workspace.scratch / "stack_info.json"
        )
        env |= {"PYTEST_PLUGINS": f"{PYTEST_PLUGIN},trtmatrix.instack.project.tally", TALLY: str(tally)}
        result = workspace.command(name, command, self._run.options.timeout, **env)
        output = printable(result.log.removeprefix(f"$ {command.strip()}"))
        objection = result.status == "passed" and shell.objection(output, tally, workspace.overlay.folder)
        if objection:
            (result.status, result.message), result.errors = objection, failed_tests(output)
        result.gpu = test.gpu
        self._add(workspace.with_rerun(result, "-c", command))
