"""Other names for keys, such as ngc25.06, jetpack6.2 and rtx-latest-cuda13.2."""

import functools
import re
from dataclasses import replace

from trtmatrix.core.errors import UsageError, nearest
from trtmatrix.core.matrix.compat import compat
from trtmatrix.core.matrix.frameworks import Build, age, builds, doubts, frameworks, jetpacks
from trtmatrix.core.matrix.key import PLATFORMS, Key, host_platform
from trtmatrix.core.matrix.pinning import Impossible, pin
from trtmatrix.core.matrix.version import Version

_LATEST = re.compile(r"\b(trt|lean|rtx)-?latest(?=-cuda)")
_NAME = re.compile(
    r"(?:(?P<platform>[a-z]+-[a-z0-9_]+)-)?(?P<product>ngc|jetpack|deepstream)-?(?P<version>\d{1,9}(?:\.\d{1,9})*)",
    re.ASCII,
)
_OLDEST = {"ngc": (23, 1), "jetpack": (5, 1), "deepstream": (6, 2)}
"""Earlier ones hold a TensorRT that no key can name."""


def resolve(text: str) -> tuple[Key, str] | None:
    """The key, and the tag that the name gives it. None for text that is not such a name."""
    text = text.strip().lower()
    if latest := _LATEST.search(text):
        key = Key.parse(text.replace(latest[0], f"{latest[1]}0.0"))
        releases = compat().releases(key.flavour)
        serving = [release for release in releases if release.serves(key.cuda)] or releases
        return replace(key, tensorrt=serving[-1].name), "latest"
    held = key_for(text)
    return (held, text) if held else None


def key_for(name: str) -> Key | None:
    """None for text that is not such a name."""
    if not (match := _NAME.fullmatch(name.strip().lower())):
        return None
    product, version = match["product"], Version.parse(match["version"])
    platforms = ["linux-arm64"] if product == "jetpack" else [p for p in PLATFORMS if p.startswith("linux")]
    if match["platform"] and match["platform"] not in platforms:
        raise UsageError(
            f"{name}: there is none for '{match['platform']}'. {nearest(match['platform'], platforms)}"
        )
    platform = match["platform"] or (platforms[0] if product == "jetpack" else host_platform())
    known = [build for build in builds(product) if build.number >= _OLDEST[product]]
    build = next((build for build in known if build.number.padded(3) == version.padded(3)), None)
    if not build:
        earlier = [build for build in known if build.number <= version.padded(3)]
        closest = earlier[-1] if earlier else known[0]
        title = frameworks().products[product].title
        reason = f"{title} {match['version']} is not known" if earlier else f"names start at {known[0]}"
        dated = f" {age()}" * (version > known[-1].number)
        raise UsageError(f"{name}: {reason}. The nearest name is {product}{closest.version}.{dated}")
    held = jetpacks(build)[0] if build.jetpack and platform == "linux-arm64" else build
    key = key_of(held, platform)
    if caveats := [*doubts([build, held]), *_differences(held, key)]:
        _warn_once(f"{product}{build.version} stands for {key}. {' '.join(caveats)}")
    return key


def _differences(build: Build, key: Key) -> list[str]:
    libraries = {"CUDA": (build.cuda, key.cuda), "cuDNN": (build.cudnn, key.cudnn)}
    held = [f"{title} {own}" for title, (own, used) in libraries.items() if own != used]
    sentence = f"{build} itself holds {' and '.join(held)}, which no key can pair with its TensorRT."
    return [sentence] if held else []


@functools.cache
def _warn_once(message: str) -> None:
    """Goes to standard error, unless the program has set up logging."""
    import logging

    logging.getLogger("trtmatrix").warning("warning: %s", message)


def key_of(build: Build, platform: str) -> Key:
    """A TensorRT patch that compat.yaml lacks becomes its series.

    A few images pair TensorRT 8 with a CUDA or cuDNN that it was not built for. They get the one that it was.
    """
    assert build.tensorrt
    series = [r for r in compat().releases("trt") if r.version.series == build.tensorrt.series]
    superseded = any(release.version[:3] == build.tensorrt[:3] for release in series[:-1])
    tensorrt = Version(build.tensorrt[:3]) if superseded else build.tensorrt.series
    key = Key(platform=platform, flavour="trt", tensorrt=tensorrt, cuda=build.cuda, cudnn=build.cudnn)
    try:
        return pin(key).key
    except Impossible as refusal:
        return refusal.closest
