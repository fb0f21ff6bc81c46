"""Fit a head, with an honest score for each of its training examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.utils.extmath import randomized_svd

from guards.reader.heads import Head

_AXES = 900
_FOLDS = 4
_UNKNOWN = "?"
_NEVER_SEEN = -50.0
_NAMES: dict[str | bool | None, str] = {True: "yes", False: "no", None: _UNKNOWN}
_NEIGHBOURS = 20
"""Rows that stand together are often twins, so they share a fold."""


@dataclass(frozen=True)
class Fitted:
    head: Head
    labels: np.ndarray
    """Of each row; _UNKNOWN where it had none."""
    unseen: np.ndarray
    """For each row, the logits of a head that was not trained on it."""

    def odds(self, *labels: str) -> np.ndarray:
        """Each example's log-odds of these labels, by a head that was fitted without it."""
        count = len(self.head.labels)
        return Head(self.head.labels, np.eye(count), np.zeros(count)).odds(self.unseen, *labels)

    def odds_where(self, truth: bool) -> np.ndarray:
        """The log-odds of yes, for the examples whose true answer is this."""
        return np.asarray(self.odds()[self.labels == _NAMES[truth]])

    def guesses(self) -> tuple[np.ndarray, np.ndarray]:
        """For each labelled row, the probability of the likeliest label, and whether that is right."""
        known = self.labels != _UNKNOWN
        shares = softmax(self.unseen[known], axis=1)
        return shares.max(1), np.array(self.head.labels)[shares.argmax(1)] == self.labels[known]


@dataclass(frozen=True)
class Trained:
    heads: Mapping[str, Head]
    thresholds: Mapping[str, float]
    fitted: Mapping[str, Fitted]


class Space:
    """Rows of features on their main axes, where fitting takes moments. Its heads read the features themselves."""

    def __init__(self, features: np.ndarray, groups: Sequence[int] | np.ndarray | None = None) -> None:
        self._centre = features.mean(0)
        spread = features.std(0) + 1e-6
        standard = (features - self._centre) / spread
        _, _, axes = randomized_svd(standard, min(_AXES, *standard.shape), n_iter=1, random_state=0)
        self._rows = standard @ axes.T
        self._projection = axes.T / spread[:, None]
        self.folds = np.array(np.arange(len(features)) // _NEIGHBOURS if groups is None else groups) % _FOLDS

    def fit(self, labels: Sequence[str | bool | None], strength: float) -> Fitted:
        """A row whose label is None is scored, and not trained on. A lower `strength` gives a smoother head."""
        fitted = fit_head(self._rows, labels, strength, self.folds)
        weights = (self._projection @ fitted.head.weights).astype(np.float32)
        return replace(fitted, head=Head(fitted.head.labels, weights, fitted.head.bias - self._centre @ weights))


def fit_head(rows: Any, labels: Sequence[str | bool | None], strength: float, folds: np.ndarray) -> Fitted:
    """As `Space.fit`, on the rows as they are, which may be sparse."""
    names = np.array([_NAMES.get(label, str(label)) for label in labels])
    known = names != _UNKNOWN
    head = _logistic(rows[known], names[known], strength)
    unseen = np.full((len(names), len(head.labels)), _NEVER_SEEN)
    for fold in range(_FOLDS):
        left_out = folds == fold
        without = _logistic(rows[known & ~left_out], names[known & ~left_out], strength)
        unseen[np.ix_(left_out, np.isin(head.labels, without.labels))] = without.logits(rows[left_out])
    return Fitted(head, names, unseen)


def _logistic(rows: Any, names: np.ndarray, strength: float) -> Head:
    model = LogisticRegression(C=strength, max_iter=300).fit(rows, names)
    labels = tuple(map(str, model.classes_))
    weights = model.coef_.T.astype(np.float32)
    if len(labels) == 2:
        return Head(labels, np.hstack([0 * weights, weights]), np.array([0, model.intercept_[0]]))
    return Head(labels, weights, model.intercept_)


def allowing(false_alarms: float, harmless: Sequence[float] | np.ndarray) -> float:
    """The threshold above which this share of harmless cases lies."""
    return float(np.quantile(harmless, 1 - false_alarms))


def catching(share: float, wanted: Sequence[float] | np.ndarray) -> float:
    """The threshold above which this share of the wanted cases lies."""
    return float(np.quantile(wanted, 1 - share))


def right_in(share: float, scores: np.ndarray, right: np.ndarray) -> float:
    """The lowest threshold above which this share of the answers is right."""
    order = (-scores).argsort()
    precision = right[order].cumsum() / np.arange(1, len(order) + 1)
    return float(scores[order[np.flatnonzero(precision >= share).max(initial=0)]])
