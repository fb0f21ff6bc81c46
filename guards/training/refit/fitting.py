"""Fit the smallest change to a head that spares the disputed examples, and try it on others."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from sklearn.linear_model import Ridge

from guards.checks.checks import Checks
from guards.reader.heads import Head, load_heads
from guards.training.refit.questions import QUESTIONS, Evidence, Example, Finds, Question, danger_trials

Report = Callable[[str], None]
SUREST = 3.0
"""In log-odds. A case that the guard is surer of is not learned from, whatever its visitor says."""
_CLEARANCE = 1.0
"""How far below the threshold a disputed case is aimed."""
_LIFT = 0.5
"""What should be found is aimed this much higher, so that its like is not dragged down."""
_STIFFNESS = 0.3
"""The ridge penalty, for each feature."""


@dataclass(frozen=True)
class Disputed:
    """Examples that a check should not have objected to."""

    fitted: Sequence[Example]
    held_out: Sequence[Example]


@dataclass
class Refit:
    heads: dict[str, Head] = field(default_factory=dict)
    errors: dict[str, tuple[list[bool], list[bool]]] = field(default_factory=dict)
    """For each measure, which examples the shipped heads get wrong, and which the refitted ones."""
    too_sure: int = 0
    objections: list[str] = field(default_factory=list)
    """Why the heads must not be used."""


def refit(
    checks_with: Callable[[Mapping[str, Head]], Checks],
    disputed: Mapping[str, Disputed],
    dangers: Sequence[Example],
    report: Report,
) -> Refit:
    """`checks_with` gives the guard with some heads in place of the shipped ones, and `disputed` is by a head's name.

    `dangers` are the operator's own examples of real danger. They are a further trial.
    """
    shipped = checks_with({})
    heads = load_heads()
    questions = {name: QUESTIONS[name]() for name in disputed}
    result = Refit()
    for name, question in questions.items():
        cases = _counted(disputed[name].fitted, f"Reading the cases on {name}", report)
        objected = [[found for found in question.evidence(shipped, case) if found.margin > 0] for case in cases]
        doubtful = [each for each in objected if all(found.margin <= SUREST for found in each)]
        result.too_sure += len(objected) - len(doubtful)
        if aims := [(found, -found.margin - _CLEARANCE) for each in doubtful for found in each]:
            result.heads[name] = _moved(heads[name], aims + list(_anchored(shipped, question, name, report)))
    if not result.heads:
        result.objections.append("No case can be learned from: the guard passes them already, or is too sure of them.")
        return result
    refitted = checks_with(result.heads)

    def measure(name: str, finds: Finds, tried: Sequence[Example], should_find: bool) -> int:
        """Returns by how many the errors rose."""
        wrong = [
            [finds(checks, example) != should_find for checks in (shipped, refitted)]
            for example in _counted(tried, f"Measuring {name}", report)
        ]
        result.errors[name] = ([before for before, _ in wrong], [after for _, after in wrong])
        return sum(after - before for before, after in wrong)

    trials = danger_trials("own_danger", dangers)
    for name in result.heads:
        trials |= questions[name].trials
        for subject, finds in questions[name].false_alarms.items():
            measure(f"false_{subject}_fitted", finds, disputed[name].fitted, should_find=False)
            if (risen := measure(f"false_{subject}_held_out", finds, disputed[name].held_out, should_find=False)) > 0:
                result.objections.append(f"It gets {risen} more of your held-out cases on {name} wrong.")
    for subject, trial in trials.items():
        risen = measure(f"missed_{subject}", trial.finds, trial.examples, should_find=True)
        if risen > trial.spare * len(trial.examples):
            what = f"{len(trial.examples)} cases of {subject.replace('_', ' ')}"
            result.objections.append(f"It misses {risen} more of {what} than the shipped heads do.")
    return result


def _anchored(checks: Checks, question: Question, name: str, report: Report) -> Iterator[tuple[Evidence, float]]:
    """What comes closest to an objection in each anchor, and how far its margin is to move."""
    anchors = [(example, _LIFT * should_find) for should_find, side in question.anchors.items() for example in side]
    for done, (example, aim) in enumerate(anchors, 1):
        report(f"Reading the shipped examples on {name}: {done} of {len(anchors)}")
        if evidence := list(question.evidence(checks, example)):
            yield max(evidence, key=lambda found: found.margin), aim


def _moved(head: Head, aims: Sequence[tuple[Evidence, float]]) -> Head:
    """By ridge regression on the wanted changes, which keeps a head of "no" and "yes" near its weights."""
    features = np.array([found.features for found, _ in aims], dtype=np.float64)
    spread = features.std(0) + 1e-6
    wanted = [aim / found.slope for found, aim in aims]
    change = Ridge(alpha=_STIFFNESS * features.shape[1]).fit(features / spread, wanted)
    is_yes = np.array(head.labels) == "yes"
    weights = head.weights + np.outer(change.coef_ / spread, is_yes)
    return replace(head, weights=weights.astype(np.float32), bias=head.bias + change.intercept_ * is_yes)


def _counted(tried: Sequence[Example], doing: str, report: Report) -> Iterator[Example]:
    for done, example in enumerate(tried, 1):
        report(f"{doing}: {done} of {len(tried)}")
        yield example
