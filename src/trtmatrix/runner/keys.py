"""Runs one key: provide its stack, ask the driver, take the steps, and write down what they prove."""

import platform
import sys
from collections.abc import Sequence
from datetime import datetime, timezone
from pathlib import Path

from trtmatrix import __version__
from trtmatrix.errors import Blocked
from trtmatrix.evidence import proof
from trtmatrix.evidence.inputs import Inputs
from trtmatrix.evidence.model import SCHEMA, Evidence, Gpu, Host, Result, highest
from trtmatrix.matrix.key import host_platform
from trtmatrix.matrix.pinning import Entry
from trtmatrix.runner import caveats, libraries, scrub
from trtmatrix.runner.context import Findings, KeyRun, Options, Say, Step
from trtmatrix.runner.driver import Driver, probe
from trtmatrix.runner.results import Wording
from trtmatrix.stacks.providers import provide


def run_key(entry: Entry, steps: Sequence[Step], options: Options, say: Say) -> Evidence:
    """Returns evidence whatever the stack does. On Ctrl-C that is what was found until then."""
    started = datetime.now(timezone.utc)
    findings, wording = Findings(), Wording(entry.key)
    stack, driver, interrupted = None, Driver(), False
    try:
        if entry.key.platform != host_platform():
            findings.results.append(
                _not_run(f"This host is {host_platform()}. Run it on {entry.key.platform}.")
            )
        else:
            stack = provide(entry, options.roots, options.source, say)
            findings.results += [
                wording.result(f"stack/{need}", "probe", reason)
                for need, reason in stack.lacks.items()
                if need not in ("bridge", "nvrtc", "tensorrt-headers", "xdist")
            ]
            driver, result = probe(stack, wording, max(options.timeout, 60))
            findings.results.append(result)
            for step in steps:
                step(KeyRun(stack, driver, options, wording, findings, say))
            findings.results.append(libraries.judge(stack, findings.mapped, wording))
    except Blocked as reason:
        findings.results.append(wording.result("stack/environment", "probe", reason))
    except KeyboardInterrupt:
        interrupted = True
        findings.results.append(_not_run("The run was interrupted."))

    inputs = Inputs(entry.pins, entry.project)
    for result in findings.results:
        result.inputs = inputs.of(result)
    proofs = proof.earned(entry, findings.results)
    evidence = Evidence(
        schema=SCHEMA,
        key=str(entry.key),
        job=options.job,
        status=proof.verdict(entry, findings.results, proofs),
        proof=highest(one for held in proofs.values() for one in held),
        proofs=proofs,
        require=list(entry.require),
        caveats=caveats.caveats(entry, driver, findings.results),
        interrupted=interrupted,
        tool=__version__,
        time=started,
        host=_host(driver),
        provider=entry.provider,
        python=str(stack.python_version) if stack else None,
        pins=entry.pins,
        packages=stack.packages() if stack else {},
        libraries=libraries.describe(stack, findings.mapped, findings.results) if stack else [],
        results=findings.results,
        models=findings.models,
        operators=findings.operators,
        executed=sorted(findings.executed),
    )
    return scrub.scrub(evidence, stack)


def _not_run(message: str) -> Result:
    return Result(id="run", route="probe", status="not-run", cause=None, message=message)


def _host(driver: Driver) -> Host:
    system = f"{platform.system()} {platform.release()}"
    if sys.platform == "linux" and Path("/etc/os-release").exists():
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
    gpus = tuple(Gpu(gpu.name, gpu.compute_capability) for gpu in driver.gpus.values())
    return Host(
        platform=host_platform(), os=system, gpus=gpus, driver=driver.release, driver_cuda=driver.cuda
    )
