"""Times contestants in turns, so that whatever else the host is doing falls on all of them alike."""

import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

OURS = "trtmatrix"


@dataclass(frozen=True)
class Race:
    work: str
    seconds: dict[str, list[float]]
    """For one call, in each round, by contestant. Ours is first, and the peer of the target is second."""
    faster: float
    """The target: the peer's time over ours is at least this."""
    slack: float | None = None
    """Or else ours takes no more than this many seconds longer."""

    def median(self, name: str) -> float:
        return statistics.median(self.seconds[name])

    @property
    def met(self) -> bool:
        ours, peer, *_ = map(self.median, self.seconds)
        return peer / ours >= self.faster or (self.slack is not None and ours - peer <= self.slack)


def rounds(
    contestants: Mapping[str, Callable[[], object]], count: int, calls: int = 1
) -> dict[str, list[float]]:
    """The mean of `calls` calls for each of `count` rounds, after one round that warms everything up."""
    seconds: dict[str, list[float]] = {name: [] for name in contestants}
    for _ in range(1 + count):
        for name, call in contestants.items():
            start = time.perf_counter()
            for _ in range(calls):
                call()
            seconds[name].append((time.perf_counter() - start) / calls)
    return {name: times[1:] for name, times in seconds.items()}
