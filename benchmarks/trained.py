"""The rows on trained models, beside Polygraphy. The models come from options, and have fixed shapes."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.bench import ROOT, Bench, Command, NotMeasured, check_reduced, checked, version
from benchmarks.timing import OURS, Measurement, rounds
from trtmatrix.jobs.models import onnx_file
from trtmatrix.stacks import layout

_BARE = "The bare build"
_OF_MODELS = ("plan-*", "kernels-*", "spreads-*", "onnx-*")
"""The cache's entries that a cold run must not find. The stacks stay, as Polygraphy's do."""


def compare(bench: Bench) -> Iterator[Measurement]:
    """Each round is a cold run and a rerun of each tool, and then the bare build."""
    peer = f"Polygraphy {version('polygraphy')}"
    (bench,) = _ready([bench])
    models = _trained(bench)
    _exec([bench], models[0])()  # It installs the stack.
    for model in models:
        variants = {
            OURS: _cold(bench, _exec([bench], model)),
            "ours again": _exec([bench], model, is_rerun=True),
            peer: _cold(bench, _polygraphy_run(bench, model)),
            "theirs again": _polygraphy_run(bench, model),
            _BARE: _cold(bench, _bare_build(bench, model)),
        }
        seconds = rounds(variants, 3, warm_up=False)
        again = {OURS: seconds.pop("ours again"), peer: seconds.pop("theirs again")}
        yield _against_either(f"Build and compare {model.stem}, cold", seconds)
        yield Measurement("The same again", again, speedup=5)


def three_keys(bench: Bench) -> Iterator[Measurement]:
    peer = f"Polygraphy {version('polygraphy')}, once for each"
    if len(bench.other_keys) != 2 or bench.entry.provider == "current":
        raise NotMeasured("Name two more keys with --other-key, and a --provider that installs them.")
    benches = _ready([bench, *(replace(bench, entry=entry) for entry in bench.other_keys)])
    models = _trained(bench)
    _exec(benches, models[0])()  # It installs the stacks.
    ours = [_exec(benches, model) for model in models]
    theirs = [_polygraphy_run(one, model) for model in models for one in benches]
    variants = {OURS: _cold(bench, _in_turn(ours)), peer: _cold(bench, _in_turn(theirs))}
    yield Measurement("Those models on three keys, cold", rounds(variants, 1, warm_up=False), speedup=2)


def reduce_wrong(bench: Bench) -> Iterator[Measurement]:
    """Polygraphy's default tolerance fails sound engines too, so its check gets one that they pass."""
    peer = f"Polygraphy {version('polygraphy')}"
    (bench,) = _ready([bench])
    if not bench.wrong:
        raise NotMeasured("Name a trained model that this key gets wrong, with --wrong.")
    model = _fixed(bench.wrong)
    check = "run", "polygraphy_debug.onnx", "--trt", "--onnxrt", "--atol=0.04", "--rtol=0.04"
    commands = {
        OURS: bench.trtmatrix("reduce", f"--onnx={model}", "--name=ours"),
        peer: bench.polygraphy_reduce(model, check),
    }
    variants = {name: _cold(bench, checked(command)) for name, command in commands.items()}
    seconds = rounds(variants, 2, warm_up=False)
    check_reduced(bench)
    yield Measurement(f"Reduce a wrong answer of {model.stem}", seconds, speedup=4)


def _against_either(work: str, seconds: dict[str, list[float]]) -> Measurement:
    """The target is 1.3 times Polygraphy's speed, or within 10% of the bare build."""
    beside_polygraphy = Measurement(work, seconds, speedup=1.3)
    beside_build = Measurement(work, {OURS: seconds[OURS], _BARE: seconds[_BARE]} | seconds, speedup=1 / 1.1)
    return beside_build if beside_build.met and not beside_polygraphy.met else beside_polygraphy


def _ready(benches: Sequence[Bench]) -> list[Bench]:
    ready = [one.with_onnx_runtime() for one in benches]
    for one in ready:
        one.require("gpu", "tensorrt", "tensorrt-python", "cuda-python", "onnx", "onnxruntime")
    return ready


def _trained(bench: Bench) -> list[Path]:
    if not bench.trained:
        raise NotMeasured("Name a trained model, with --model.")
    return list(map(_fixed, bench.trained))


def _fixed(model: Path) -> Path:
    if any(-1 in tensor.shape for tensor in onnx_file.read(model).inputs):
        raise NotMeasured(f"{model.name} has dynamic inputs. Export it with fixed shapes.")
    return model


def _cache(bench: Bench) -> Path:
    """These rows have their own, since they empty it."""
    return bench.folder / "cache"


def _exec(benches: Sequence[Bench], model: Path, *, is_rerun: bool = False) -> Callable[[], None]:
    """Polygraphy does no timing, so `exec` is asked for as little as it can do.

    Like Polygraphy it need only get as far as its verdict, since a key may get a model wrong.
    """
    first, *others = benches
    options = [f"--onnx={model}", "--duration=0", "--warmUp=0"]
    options += [f"--key={other.entry.key}" for other in others]
    command = first.trtmatrix("exec", *options, env=os.environ | {"TRTMATRIX_CACHE": str(_cache(first))})

    def run() -> None:
        done = command()
        assert done.stdout.count("Performance summary") == len(benches), done.log
        assert done.stdout.count("against ONNX Runtime") >= len(benches), done.log
        assert "Reused the plan" in done.stdout or not is_rerun, "The rerun built its plan again."

    return run


def _cold(bench: Bench, work: Callable[[], object]) -> Callable[[], None]:
    """The caches are only moved, since deleting them would add to the time."""

    def run() -> None:
        aside = Path(tempfile.mkdtemp(dir=bench.folder))
        cached = [bench.cuda_cache] if bench.cuda_cache.exists() else []
        for pattern in _OF_MODELS:
            cached += _cache(bench).glob(f"entries/{pattern}")
        for entry in cached:
            entry.rename(aside / entry.name)
        work()

    return run


def _polygraphy_run(bench: Bench, model: Path) -> Callable[[], None]:
    """Its default tolerance fails sound engines, so it need only get as far as its verdict."""
    command = bench.polygraphy("run", model, "--trt", "--onnxrt")

    def run() -> None:
        done = command()
        assert "Accuracy Summary" in done.stdout, done.log

    return run


def _bare_build(bench: Bench, model: Path) -> Command:
    script = ROOT / "benchmarks" / "bare_build.py"
    module = layout.MODULES[bench.entry.key.flavour]
    return checked(bench.command(bench.run.stack.python, script, module, model, env=bench.environ()))


def _in_turn(steps: Sequence[Callable[[], None]]) -> Callable[[], None]:
    def run() -> None:
        for step in steps:
            step()

    return run
