"""What code is checked against, and which snapshot speaks for it."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, replace

from trtmatrix.api.history import APIS, History, release_of
from trtmatrix.bridge.releases import TITLES, Release
from trtmatrix.errors import UsageError, nearest
from trtmatrix.matrix.compat import compat
from trtmatrix.matrix.key import FLAVOURS, Key
from trtmatrix.matrix.pinning import pin
from trtmatrix.matrix.version import Version


@dataclass(frozen=True)
class Target:
    """Of the one that is None, nothing is checked and no version test is decided."""

    tensorrt: Release | None = None
    cuda: Release | None = None
    lean: bool = False

    @classmethod
    def parse(cls, text: str) -> "Target":
        """A release or a key. A major, such as trt10, is its newest release."""
        name = text.strip().lower()
        if Key.resembles(name):
            return cls.of(pin(Key.parse(name)).key)
        products = (*FLAVOURS, "cuda")
        names = {
            f"{product}{version.series}": product for product in products for version in _versions(product)
        }
        exact = [known for known in names if name in (known, known.partition(".")[0])]
        if not exact:
            raise UsageError(
                f"'{text}' is no release that trtmatrix knows. Write one like trt10.11, rtx1.6 or cuda13.2, "
                f"or a key. {nearest(name, names)}"
            )
        return cls.named(exact[-1])

    @classmethod
    def named(cls, name: str) -> "Target":
        release = release_of(name.replace("lean", "trt"))
        return cls(cuda=release) if release.product == "cuda" else cls(release, lean="lean" in name)

    @classmethod
    def of(cls, key: Key) -> "Target":
        return replace(cls.named(key.release), cuda=release_of(f"cuda{key.cuda}"))

    @property
    def releases(self) -> list[Release]:
        return [release for release in (self.tensorrt, self.cuda) if release]

    def release_for(self, api: str) -> Release | None:
        return self.cuda if api == "cuda" else self.tensorrt


def releases_for(api: str, targets: Iterable[Target]) -> list[Release]:
    return in_order(filter(None, (target.release_for(api) for target in targets)))


@functools.cache
def full_version(release: Release) -> Version:
    """The four parts of its last patch."""
    series = Version((release.major, release.minor))
    return max(filter(series.covers, _versions(release.product)), default=Version((*series, 0, 0)))


def title(release: Release) -> str:
    return f"{TITLES[release.product]} {release.major}.{release.minor}"


def in_order(releases: Iterable[Release]) -> list[Release]:
    return sorted(set(releases), key=lambda release: (list(TITLES).index(release.product), release))


@functools.cache
def stand_in(known: History, release: Release) -> Release:
    """The release itself if it has a snapshot, or else the last one before it, or else the first."""
    line = known.line(release.product)
    return max((other for other in line if other <= release), default=line[0])


def stand_in_notes(known: History, releases: Iterable[Release]) -> list[str]:
    return [
        f"There is no snapshot of the {APIS[known.api]} API of {title(release)}, so {title(other)} stood in."
        for release in in_order(releases)
        if (other := stand_in(known, release)) != release
    ]


@functools.cache
def when(known: History, release: Release) -> str:
    """`in TensorRT 10.0`, or `by ...` if the release before it has no snapshot to tell the two apart."""
    before = [
        version.series for version in _versions(release.product) if version < (release.major, release.minor)
    ]
    exact = before and Release(release.product, *before[-1]) in known.releases
    return f"{'in' if exact else 'by'} {title(release)}"


@functools.cache
def _versions(product: str) -> list[Version]:
    return [row.version for row in (compat().cuda if product == "cuda" else compat().releases(product))]
