"""Which of the scored notes the model is given. Each costs it reading time, and a wrong one misleads it."""

from collections.abc import Sequence

from scipy.special import logit

from knowledge.notes import Note, Rank
from knowledge.search.scoring import Candidate
from knowledge.search.vectors import cosine

MOST_NOTES = 3
# In log-odds.
_BEHIND_THE_BEST = 4.0
_SLACK = 3.0
"""How far below the threshold a note may be, once another has passed it."""
_SAME_SUBJECT = 0.55
"""The least cosine between two notes on the same subject."""
_OCCASIONS = frozenset({"weddings", "death"})
"""Topics whose notes sound alike, on dress and money, and must not be mixed."""


def choose(
    whole: Sequence[Candidate], parts: Sequence[Sequence[Candidate]], countries: Sequence[str], threshold: float
) -> list[Candidate]:
    """The best note, the best for each part of the question and for each country, then any that are nearly as good.

    `whole` and each of `parts` are ranked, best first.
    """
    least = logit(threshold)
    passing = ([one for one in ranked if one.log_odds >= least] for ranked in (whole, *parts))
    leaders = [_in_context(ranked, whole) for ranked in passing if ranked]
    if not leaders:
        return []
    occasions = _OCCASIONS.intersection(leader.note.topic for leader in leaders)
    other_occasions = _OCCASIONS - occasions if occasions else set()
    fair = [one for one in whole if one.log_odds >= least - _SLACK and one.note.topic not in other_occasions]
    by_country = [[one for one in fair if one.note.culture == country][:1] for country in countries]
    close = [one for one in fair if one.log_odds >= leaders[0].log_odds - _BEHIND_THE_BEST]
    own = [one for ranked in (whole, *parts) for one in ranked if one.note.rank is Rank.OWN and one.log_odds >= least]
    chosen: dict[Note, Candidate] = {}
    for candidate in (*leaders, *(one for best in by_country for one in best), *close):
        for one in (*_overruling(candidate, own), candidate):
            chosen.setdefault(one.note, one)
    return list(chosen.values())[:MOST_NOTES]


def _in_context(candidates: Sequence[Candidate], whole: Sequence[Candidate]) -> Candidate:
    """The one that best suits the whole message too, since "what do I wear?" does not say where."""
    overall = {candidate.note: candidate.log_odds for candidate in whole}
    lowest = min(overall.values(), default=0)
    return max(candidates, key=lambda candidate: candidate.log_odds + overall.get(candidate.note, lowest))


def _overruling(candidate: Candidate, own: Sequence[Candidate]) -> list[Candidate]:
    """The operator's best note on the same subject and culture, if there is one."""
    if candidate.note.rank is Rank.OWN:
        return []
    same_culture = [one for one in own if one.note.culture == candidate.note.culture]
    return [one for one in same_culture if cosine(one.vector, candidate.vector) >= _SAME_SUBJECT][:1]
