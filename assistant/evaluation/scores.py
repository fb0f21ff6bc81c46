"""An evaluation's figures, with their sample sizes and 95% intervals."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev

_Z = 1.96


@dataclass
class Scores:
    n: int
    arms: dict[str, dict[str, float]] = field(default_factory=dict)
    intervals: dict[str, dict[str, tuple[float, float]]] = field(default_factory=dict)
    counts: dict[str, dict[str, tuple[int, int]]] = field(default_factory=dict)
    """For each share: how many, out of how many."""
    breakdown: dict[str, dict[str, tuple[int, int]]] = field(default_factory=dict)

    def value(self, arm: str, metric: str, value: float) -> None:
        self.arms.setdefault(arm, {})[metric] = round(value, 4)

    def share(self, arm: str, metric: str, outcomes: Iterable[bool | None]) -> None:
        """None is an outcome that is not known. A share of nothing is left out."""
        hits, total = _count(outcomes)
        self.arms.setdefault(arm, {})
        if total:
            self.value(arm, metric, hits / total)
            self.counts.setdefault(arm, {})[metric] = hits, total
            self.intervals.setdefault(arm, {})[metric] = wilson(hits, total)

    def gain(self, arm: str, metric: str, ours: Sequence[bool], theirs: Sequence[bool]) -> None:
        """The difference between two shares measured on the same cases."""
        self.mean(arm, metric, [int(a) - int(b) for a, b in zip(ours, theirs, strict=True)])

    def mean(self, arm: str, metric: str, values: Sequence[float]) -> None:
        mean = fmean(values)
        self.value(arm, metric, mean)
        if len(values) > 1:
            spread = _Z * stdev(values) / math.sqrt(len(values))
            self.intervals.setdefault(arm, {})[metric] = round(mean - spread, 4), round(mean + spread, 4)

    def by(self, metric: str, outcomes: Iterable[tuple[str, bool | None]]) -> None:
        groups: dict[str, list[bool | None]] = {}
        for group, outcome in outcomes:
            groups.setdefault(group, []).append(outcome)
        self.breakdown[metric] = {group: _count(groups[group]) for group in sorted(groups)}


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The ends of a share's 95% Wilson interval."""
    centre = (hits + _Z**2 / 2) / (total + _Z**2)
    spread = _Z * math.sqrt(hits * (total - hits) / total + _Z**2 / 4) / (total + _Z**2)
    return round(max(0.0, centre - spread), 4), round(min(1.0, centre + spread), 4)


def _count(outcomes: Iterable[bool | None]) -> tuple[int, int]:
    known = [outcome for outcome in outcomes if outcome is not None]
    return sum(known), len(known)
