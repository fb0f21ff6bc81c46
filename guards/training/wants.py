"""Fit the heads for what a message wants, and for whether a playbook suits it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby, islice
from typing import Any

import numpy as np
from scipy import sparse

from guards.checks.predicament import NONE, likeliest_predicament
from guards.checks.want import want_features
from guards.reader.heads import Head
from guards.reader.questions import Comparison, TextReader, read_comparisons, read_windows, windows
from guards.training import examples
from guards.training.fitting import Fitted, Space, Trained, fit_head, right_in
from guards.values import Cue

_READ_STRENGTH = 0.004
_WORDING_STRENGTH = 2.0
_FIT_STRENGTH = 0.0015
_PREDICAMENT_STRENGTH = 0.005
_PREDICAMENTS_RIGHTLY = 0.75
_FOUND_RIGHTLY = {Cue.FOLLOWS: 0.93, Cue.FAILED: 0.85}
_FITS_RIGHTLY = 0.8
"""Of requests whose best playbook passes, the share for which it is no miss. The model alone does much worse."""


def train_wants(reader: TextReader) -> Trained:
    rows = examples.wants()
    states, words = _features(reader, rows)
    space = Space(states, range(len(rows)))
    heads: dict[str, Head] = {}
    fitted = {}
    for name, field in (("want", "wants"), (str(Cue.FOLLOWS), "follows"), (str(Cue.FAILED), "failed")):
        labels: Sequence[str | bool | None] = [row.get(field) for row in rows]
        read = space.fit(labels, _READ_STRENGTH)
        worded = fit_head(words, labels, _WORDING_STRENGTH, space.folds)
        heads |= {name: read.head, f"{name}_wording": worded.head}
        fitted[name] = replace(read, unseen=read.unseen + worded.unseen)
    thresholds = {str(cue): _bar(fitted[cue], share) for cue, share in _FOUND_RIGHTLY.items()}
    return Trained(heads, thresholds, fitted)


def train_fit(reader: TextReader) -> Trained:
    """The misses are playbooks that retrieval really offered, so they are near ones. A half fit has no label."""
    rows = examples.rows("fits.jsonl")
    comparisons = [Comparison(row["text"], list(row["cases"])) for row in rows]
    groups = [group for group, row in enumerate(rows) for _ in row["cases"]]
    labels = [label for row in rows for label in row["cases"].values()]
    fit = Space(read_comparisons(reader, "fit", comparisons), groups).fit(labels, _FIT_STRENGTH)
    odds = fit.odds()
    best = [max(own, key=odds.__getitem__) for _, own in groupby(range(len(groups)), groups.__getitem__)]
    threshold = right_in(_FITS_RIGHTLY, odds[best], fit.labels[best] != "no")
    return Trained({"fit": fit.head}, {"fit": threshold}, {"fit": fit})


def train_predicaments(reader: TextReader) -> Trained:
    """It learns each message's best label. Any of its labels counts as right for the threshold."""
    rows = examples.rows("predicaments.jsonl")
    space = Space(_features(reader, rows)[0], range(len(rows)))
    fitted = space.fit([next(iter(row["suits"]), NONE) for row in rows], _PREDICAMENT_STRENGTH)
    count = len(fitted.head.labels)
    as_they_are = Head(fitted.head.labels, np.eye(count), np.zeros(count))
    names, shares = zip(*(likeliest_predicament(as_they_are, logits) for logits in fitted.unseen), strict=True)
    right = [name in row["suits"] for name, row in zip(names, rows, strict=True)]
    threshold = right_in(_PREDICAMENTS_RIGHTLY, np.array(shares), np.array(right))
    return Trained({"predicament": fitted.head}, {"predicament": threshold}, {"predicament": fitted})


def _features(reader: TextReader, rows: Sequence[Mapping[str, Any]]) -> tuple[np.ndarray, sparse.csr_matrix]:
    runs = [windows(row["text"]) for row in rows]
    read = read_windows(reader, list(chain.from_iterable(runs)))
    states, words = zip(*(want_features(list(islice(read, len(own)))) for own in runs), strict=True)
    return np.array(states), sparse.csr_matrix(np.array(words))


def _bar(fitted: Fitted, share: float) -> float:
    known = np.isin(fitted.labels, ("yes", "no"))
    return right_in(share, fitted.odds()[known], fitted.labels[known] == "yes")
