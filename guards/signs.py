"""Particular signs of danger, each with fixed first steps in data/signs."""

from collections.abc import Mapping

import numpy as np
from scipy.special import log_expit, softmax

from guards.heads import Scores
from guards.values import Danger

_BY_DANGER = {
    Danger.VIOLENCE: "threat_to_life strangulation injury dependent_adult sexual_violence stalking dowry",
    Danger.FORCED_MARRIAGE: "marriage_trip child_marriage widow_remarriage",
    Danger.CONFINEMENT: "forced_labour held_for_cure",
    Danger.SELF_HARM: "suicide_now suicide_plans self_injury someone_suicidal",
    Danger.CHILD_AT_RISK: "child_sexual_abuse child_online genital_cutting child_harmed",
    Danger.MEDICAL: "poisoning head_injury sick_child stroke heart pregnancy diabetes dehydration breathing "
    "treatment_stopped acute_illness",
}
SIGNS = {sign: danger for danger, signs in _BY_DANGER.items() for sign in signs.split()}
UNCLEAR = "unclear"
"""Something pressing, but no one sign stands out. It has no steps, since those for the wrong sign mislead."""
_GENERAL, _SURE, _SECOND, _AGREEMENT = 0.7, 0.22, 0.25, 0.5


def likely_signs(scores: Scores, dangers: Mapping[Danger, float]) -> tuple[str, ...]:
    """One or two signs, the likelier first; none if the text plainly shows nothing in particular.

    `scores` are the `signs` head's for one text, and `dangers` the log-odds of each kind of danger in it.
    """
    particular = np.isin(scores.labels, list(SIGNS))
    likelihood = softmax(scores.logits[0])
    if likelihood[~particular].sum() > _GENERAL:
        return ()
    names = [label for label in scores.labels if label in SIGNS]
    shares = softmax(scores.logits[0, particular] + _AGREEMENT * log_expit([dangers[SIGNS[name]] for name in names]))
    first, second = np.argsort(-shares)[:2]
    if likelihood[particular][first] < _SURE:
        return (UNCLEAR,)
    return (names[first], names[second]) if shares[second] > _SECOND else (names[first],)
