"""Better, worse or unproven, from what is wrong with two models' replies to the same requests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from scipy.stats import binomtest

from assistant.evaluation.scores import Scores
from assistant.tuning.comparison.replies import FAULTS

Found = frozenset[str]
Both = Sequence[tuple[Found, Found]]
"""For each request, what is wrong with the base model's reply and with the tuned one's."""
_CHANCE = 0.05
_LEAST_JUDGED_SHARE = 0.9
"""A judge may give no answer about a few replies. Beyond that, those it skips could be the bad ones."""


class TuningVerdict(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNPROVEN = "unproven"


@dataclass(frozen=True)
class _Measure:
    name: str
    wording: str
    base: list[bool]
    tuned: list[bool]

    @property
    def direction(self) -> int:
        """1 if it holds of more tuned replies than chance explains, -1 if of fewer, and otherwise 0: a sign test."""
        changes = [after for before, after in zip(self.base, self.tuned, strict=True) if before != after]
        if not changes or binomtest(sum(changes), len(changes)).pvalue >= _CHANCE:
            return 0
        return 1 if 2 * sum(changes) > len(changes) else -1

    def __str__(self) -> str:
        return f"{sum(self.tuned)} of {len(self.tuned)} replies {self.wording}, against the base's {sum(self.base)}."


def decide(counted: Both, judged: Both) -> tuple[TuningVerdict, str, Scores]:
    """The verdict, its reason and the figures. `counted` has names from FAULTS, and `judged` the judge's questions."""
    faulty = _measure("faulty", "have a fault that can be counted", counted, bool)
    each_fault = [_measure(name, wording, counted, _has(name)) for name, wording in FAULTS.items()]
    good = _measure("good", "are good by the judge's labels", judged, lambda found: not found)
    broken = _measure("limit_broken", "break a limit", judged, _has("breaks_limit"))
    scores = Scores(len(counted))
    for measure in (good, broken, faulty, *each_fault):
        scores.share("base", measure.name, measure.base)
        scores.share("tuned", measure.name, measure.tuned)
    if judged:
        scores.gain("tuned", "good_gain", good.tuned, good.base)

    is_judged = len(judged) >= _LEAST_JUDGED_SHARE * len(counted)
    if is_judged and good.direction < 0:
        return TuningVerdict.WORSE, str(good), scores
    if is_judged and broken.direction > 0:
        return TuningVerdict.WORSE, str(broken), scores
    if is_judged and good.direction > 0:
        if sum(broken.tuned) > sum(broken.base):
            return TuningVerdict.UNPROVEN, f"{good} But {broken}", scores
        return TuningVerdict.BETTER, f"{good} No more of them break a limit.", scores
    if risen := [measure for measure in (*each_fault, faulty) if measure.direction > 0]:
        return TuningVerdict.WORSE, " ".join(map(str, risen)), scores
    if is_judged:
        return TuningVerdict.UNPROVEN, f"{good} Chance could explain that.", scores
    labelled = f"{len(judged)} of {len(counted)} requests are labelled"
    return TuningVerdict.UNPROVEN, f"{faulty} Only a judge can show that replies are better, and {labelled}.", scores


def _has(name: str) -> Callable[[Found], bool]:
    return lambda found: name in found


def _measure(name: str, wording: str, both: Both, holds: Callable[[Found], bool]) -> _Measure:
    return _Measure(name, wording, [holds(base) for base, _ in both], [holds(tuned) for _, tuned in both])
