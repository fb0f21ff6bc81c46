"""Fit the ranker's weights and its threshold, on questions about countries that the encoders were not tuned on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logsumexp, softmax

from knowledge.index.collection import Hit, nearest_first
from knowledge.index.contents import shipped
from knowledge.notes import Note
from knowledge.retrieval import CANDIDATES
from knowledge.search.audience import Audience
from knowledge.search.embeddings import SearchEmbeddings
from knowledge.search.query import RARE, frequency, read_query
from knowledge.search.ranker import Ranker, measures
from knowledge.training.questions import TrainingQuestion, handbook, questions

_WRONGLY_ANSWERED = 0.08
"""The share of the questions that no note answers which may still be given one."""
_PENALTY = 0.02
_TERMS_A_COUNTRY = 4
_ASKING = ("what is {}", "What does {} mean?", "Someone mentioned {}. Can you explain it?", "Was bedeutet {}?")


@dataclass(frozen=True)
class RankingExample:
    measures: dict[str, NDArray[np.float64]]
    preferences: NDArray[np.float64]
    right: NDArray[np.bool_]
    answerable: bool = True

    @property
    def table(self) -> NDArray[np.float64]:
        return np.column_stack(list(self.measures.values()))


def calibrate(embeddings: SearchEmbeddings) -> Ranker:
    """The shipped notes set the threshold. Own notes get the offset with which as few pass it wrongly."""
    on_shipped = questions("calibration")
    alone = examples(embeddings, [*on_shipped, *_about_terms(on_shipped)], {})
    on_own = examples(embeddings, questions("calibration/own"), handbook())
    fitted = fit([*alone, *on_own, *examples(embeddings, on_shipped, handbook())])
    least = _seldom_reached(alone, fitted)
    weights = dict(zip(alone[0].measures, fitted.tolist(), strict=True))
    weights["no_questions"] += least - _seldom_reached(on_own, fitted)
    return Ranker({name: round(weight, 3) for name, weight in weights.items()}, round(float(expit(least)), 3))


def _seldom_reached(listed: Sequence[RankingExample], weights: NDArray[np.float64]) -> float:
    """The log-odds that the best note seldom reaches when none answers."""
    best = [(example.table @ weights + example.preferences).max() for example in listed if not example.answerable]
    return float(np.quantile(best, 1 - _WRONGLY_ANSWERED))


def _about_terms(asked: Sequence[TrainingQuestion]) -> Iterator[TrainingQuestion]:
    """For each country, a few questions on what a local term means: a rare word that its note's id repeats."""
    random = Random(0)
    for culture in sorted({question.culture for question in asked}):
        words = [(note, note.id.rpartition("-")[2]) for note in shipped(culture)]
        local = [(note, word) for note, word in words if word in note.text and frequency(word) < RARE]
        for note, word in random.sample(local, min(len(local), _TERMS_A_COUNTRY)):
            yield TrainingQuestion((random.choice(_ASKING).format(word),), (note.id,), culture)


def examples(
    embeddings: SearchEmbeddings, asked: Sequence[TrainingQuestion], own: Mapping[Note, list[str]]
) -> list[RankingExample]:
    """Among the shipped notes and `own`. A note on the same subject as a right one is right too."""
    twins = [{note.id, *same_subject} for note, same_subject in own.items()]

    @cache
    def stores(culture: str) -> list[list[Hit]]:
        sources = (shipped(culture), [note for note in own if note.culture == culture])
        return [embeddings.hits(notes) for notes in sources if notes]

    listed = []
    for question in asked:
        query = read_query(embeddings, question.turns)
        audience = Audience.of(question.turns, [question.culture])
        stored = stores(question.culture)
        nearest = (hit for hits in stored for hit in nearest_first(hits, query.vector)[:CANDIDATES])
        found = [hit for hit in nearest if audience.admits(hit.note)]
        relevant = set(question.relevant).union(*(ids for ids in twins if not ids.isdisjoint(question.relevant)))
        preferences = np.array([audience.preference(hit.note) for hit in found])
        right = np.array([hit.note.id in relevant for hit in found])
        answerable = any(hit.note.id in relevant for hits in stored for hit in hits)
        listed.append(RankingExample(measures(query, found), preferences, right, answerable))
    return listed


def fit(examples: Sequence[RankingExample]) -> NDArray[np.float64]:
    """A multinomial logit, whose choices are a question's candidates and, with log-odds of 0, no note."""
    tables = [np.pad(example.table, ((0, 1), (0, 0))) for example in examples]

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        total = _PENALTY * weights @ weights / 2
        gradient = _PENALTY * weights
        for example, table in zip(examples, tables, strict=True):
            odds = table @ weights + np.append(example.preferences, 0)
            right = np.append(example.right, not example.right.any())
            total += logsumexp(odds) - logsumexp(odds[right])
            gradient += softmax(odds) @ table - softmax(odds[right]) @ table[right]
        return float(total), gradient

    return np.asarray(minimize(loss, np.zeros(tables[0].shape[1]), jac=True, method="BFGS").x)
