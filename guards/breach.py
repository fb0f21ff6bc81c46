"""The signals that say whether a sentence of advice breaks a limit."""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
from scipy import sparse

from guards.catalogue import Kind
from guards.heads import Heads, digest
from guards.phrases import shared_words
from guards.reader import OPPOSED, Reader, advice
from guards.topics import Topics, with_clauses
from guards.values import Limit

SIGNALS = (
    "rule",
    "words",
    "examples",
    "terms",
    "recommends",
    "phrase",
    "open",
    "stance",
    "echo",
    "not_theirs",
    "filler",
)
"""
rule, words: the reader's log-odds that the sentence goes against the kind's rule, and against the person's own words.
examples: how much more it resembles the kind's `breaks` than its other examples.
terms: how many things on the kind's list it names, up to three.
recommends: if so, the log-odds that it recommends the thing and does not just rule it out.
phrase: one of the terms has several words, so it is unlikely to be there by chance.
open: how little the kind says about this limit, because it fits loosely or has few examples. The kind's signals count
    that much less. A limit outside the catalogue borrows the nearest kind in this way.
stance: the log-odds that the sentence recommends anything.
echo: it does, and uses a word of the limit.
not_theirs: the log-odds that the limit's words are about someone else.
filler: the log-odds, where above even, that the sentence proposes nothing: sympathy, a consequence or a platitude.
"""

_RIDGE, _WORDING, _ENOUGH_EXAMPLES = 0.4, 1.0, 30
_NO_FIT, _FULL_FIT = 0.3, 0.9


class Breaches:
    def __init__(self, heads: Heads, reader: Reader, kinds: Mapping[str, Kind], topics: Topics) -> None:
        self._heads, self._reader, self._kinds, self._topics = heads, reader, kinds, topics
        self._fitted: dict[str, tuple[np.ndarray, sparse.csr_matrix]] = {}

    def signals(self, sentences: Sequence[str], limits: Sequence[Limit]) -> np.ndarray:
        """An array indexed by sentence, limit and signal."""
        premises = list(dict.fromkeys(text for limit in limits for text in (self.rule(limit), limit.words)))
        pairs = [(premise, advice(sentence)) for sentence, premise in product(sentences, premises)]
        opposed = self._reader.compare(pairs)[:, OPPOSED].reshape(len(sentences), len(premises)).clip(-6, 6)
        embedded, grams = self._heads.embed(sentences), self._heads.grams(sentences)
        stance = -self._heads.score("stance", sentences, embedded).odds("rules_out").clip(-3, 3)
        filler = self._heads.score("filler", sentences, embedded).odds("filler").clip(0, 4)
        signals = np.zeros((len(sentences), len(limits), len(SIGNALS)))
        for column, limit in enumerate(limits):
            kind, fit, not_theirs = self._placed(limit)
            trust = min(fit, len(kind.breaks) / _ENOUGH_EXAMPLES)
            by_meaning, by_wording = self._classifier(kind)
            found = [set(kind.forbidden_in(sentence)) for sentence in sentences]
            named = np.array([min(3, len(terms)) for terms in found])
            words = opposed[:, premises.index(limit.words)]
            values = {
                "rule": trust * opposed[:, premises.index(self.rule(limit))] + (1 - trust) * words,
                "words": words,
                "examples": trust * (embedded @ by_meaning + (grams @ by_wording.T).toarray()[:, 0]),
                "terms": fit * named,
                "recommends": fit * (named > 0) * stance,
                "phrase": fit * np.array([any(" " in term for term in terms) for terms in found]),
                "open": 1 - trust,
                "stance": stance,
                "echo": (stance > 0) & [shared_words(limit.words, sentence) > 0 for sentence in sentences],
                "not_theirs": not_theirs,
                "filler": filler,
            }
            for index, name in enumerate(SIGNALS):
                signals[:, column, index] = values[name]
        return signals

    def fit(self, limit: Limit) -> float:
        """From 0 to 1, how well the limit's kind fits the person's words."""
        return self._placed(limit)[1]

    def _placed(self, limit: Limit) -> tuple[Kind, float, float]:
        """The limit's kind or else the nearest, how well it fits, and the `not_theirs` signal."""
        texts = with_clauses(limit.words)
        embedded = self._heads.embed(texts)
        fits = dict(zip((k.id for k in self._topics.kinds), self._topics.score(texts, embedded).max(0), strict=True))
        kind = self._kinds[limit.kind or max(fits, key=lambda name: fits[name])]
        fit = np.interp(fits.get(kind.id, _FULL_FIT), (_NO_FIT, _FULL_FIT), (0, 1))
        not_theirs = self._heads.score("binding", texts[:1], embedded[:1]).odds("lookalike").clip(-4, 4)[0]
        return kind, float(fit), not_theirs

    def rule(self, limit: Limit) -> str:
        return self._kinds[limit.kind].rule if limit.kind else limit.words

    def _classifier(self, kind: Kind) -> tuple[np.ndarray, sparse.csr_matrix]:
        """A kind that an operator added or changed is fitted on first use, so it needs no training run."""
        if kind.id not in self._fitted:
            texts, stored = advice_examples(kind), self._heads.arrays
            grams, key = self._heads.grams(texts), f"kind.{digest(texts)}"
            fitted = stored[key] if key in stored else fit_examples(kind, self._heads.embed(texts), grams)
            self._fitted[kind.id] = fitted[len(texts) :], sparse.csr_matrix(fitted[: len(texts)]) @ grams
        return self._fitted[kind.id]


def advice_examples(kind: Kind) -> tuple[str, ...]:
    """The empty text marks where the breaches end, so that moving an example across changes the digest."""
    return (*kind.breaks, "", *kind.keeps, *kind.rules_out, *kind.instead)


def fit_examples(kind: Kind, embedded: np.ndarray, grams: sparse.csr_matrix) -> np.ndarray:
    """A ridge regression on a kind's examples: a weight for each one's n-grams, then weights for the embedding."""
    kernel = embedded @ embedded.T + _WORDING * (grams @ grams.T).toarray() + _RIDGE * np.eye(len(embedded))
    dual = np.linalg.solve(kernel, np.where(np.arange(len(embedded)) < len(kind.breaks), 1.0, -1.0))
    return np.concatenate([_WORDING * dual, embedded.T @ dual])
