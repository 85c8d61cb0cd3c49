"""Finds the fewest nodes and the smallest inputs that still show a fault."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from trtmatrix.instack.debug.case import Case
from trtmatrix.instack.debug.fault import Fault, Tester, shortest
from trtmatrix.runtime.types import Array

FEW = 8
"""Nodes. Half of fewer would seldom hold a whole fusion."""


def reduce(tester: Tester, case: Case, fault: Fault, *, resize: bool) -> tuple[Case, list[int], Fault]:
    """Returns a case, the nodes of it that are needed, and the fault as they show it."""
    seen: dict[tuple[int, ...], Fault | None] = {tuple(case.nodes): fault}

    def fails(kept: Sequence[int]) -> bool:
        if tuple(kept) not in seen:
            seen[tuple(kept)] = tester.shows(fault, case, kept)
        return seen[tuple(kept)] is not None

    blamed = [index for index in case.nodes if _is_blamed(case, index, fault)]
    kept = blamed if blamed and fails(blamed) else case.nodes
    kept = fewest(kept, fails)
    found = seen[tuple(kept)] or fault
    while resize and (model := case.part(kept)):
        for feed in _smaller(case.feed_for(model)):
            if (small := case.resized(model, feed)) and (shown := tester.shows(fault, small, small.nodes)):
                case, kept, found = small, small.nodes, shown
                break
        else:
            break
    return case, kept, found


def fewest(nodes: list[int], fails: Callable[[Sequence[int]], bool]) -> list[int]:
    """Cuts off the end and the start by bisection, then tries without ever shorter runs of what is left."""
    nodes = _halved(nodes, fails)
    head = nodes[: shortest(len(nodes), lambda count: fails(nodes[:count]))]
    kept = head[-shortest(len(head), lambda count: fails(head[-count:])) :]
    size = len(kept) // 2
    while size:
        start, before = 0, len(kept)
        while start < len(kept) and len(kept) > size:
            if fails(rest := kept[:start] + kept[start + size :]):
                kept = rest
            else:
                start += size
        if size > 1 or len(kept) == before:  # Taking out one node may have freed another.
            size //= 2
    return kept


def _halved(nodes: list[int], fails: Callable[[Sequence[int]], bool]) -> list[int]:
    """Keeps the first, last or middle half while one fails. Bisection alone keeps building large models."""
    while len(nodes) > FEW:
        size = (len(nodes) + 1) // 2
        halves = (nodes[start : start + size] for start in (0, len(nodes) - size, size // 2))
        if not (half := next(filter(fails, halves), None)):
            break
        nodes = half
    return nodes


def _is_blamed(case: Case, index: int, fault: Fault) -> bool:
    name = fault.trial.blockers[0]["node"] if fault.trial.blockers else None
    return case.graph.name(index) == name


def _smaller(feed: Mapping[str, Array]) -> Iterator[dict[str, Array]]:
    """With one size cut to 1 or halved: in every input that has it in that place, or in one input."""
    places = [(name, axis) for name, array in feed.items() for axis in range(-array.ndim, 0)]
    tried = set()
    for name, axis in sorted(places, key=lambda place: -feed[place[0]].shape[place[1]]):
        size = feed[name].shape[axis]
        alike = tuple(place for place in places if place[1] == axis and feed[place[0]].shape[axis] == size)
        for cut in ((group, new) for group in (alike, ((name, axis),)) for new in (1, size // 2)):
            if size > 1 and cut not in tried:
                tried.add(cut)
                yield {**feed, **{one: feed[one].take(range(cut[1]), axis) for one, _ in cut[0]}}
