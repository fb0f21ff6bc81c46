"""Fit the head that holds a message against a rule: it keeps that very rule, lifts it, or means something else."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from guards.catalogue import LimitKind
from guards.checks.kinds import SHORTLIST, kind_signals
from guards.checks.topics import Topics
from guards.reader.questions import Comparison, TextReader, read_comparisons
from guards.training import examples
from guards.training.fitting import Space, Trained, right_in
from guards.values import Limit

Labelled = tuple[str, dict[str, str]]
"""A text, and a label for each rule."""

_STRENGTH = 0.003
_NAMED_RIGHTLY = 0.95
_LIFTED_RIGHTLY = 0.85
"""The message must also sound like one that lifts a limit."""
_REQUESTS = 450


@dataclass(frozen=True)
class _Request:
    limit: Limit
    scores: Mapping[str, float]
    labels: Mapping[str, str]
    """By kind."""


def train_rules(reader: TextReader, catalogue: Mapping[str, LimitKind], topics: Topics) -> Trained:
    requests = list(_requests(topics))
    labelled: list[Labelled] = [
        (r.limit.context or r.limit.words, {catalogue[kind].rule: label for kind, label in r.labels.items()})
        for r in requests
    ]
    labelled += [*_lifts(catalogue, topics), *_written(catalogue), *_statements(catalogue)]
    features = read_comparisons(reader, "rule", [Comparison(text, list(rules)) for text, rules in labelled])
    groups = [group for group, (_, rules) in enumerate(labelled) for _ in rules]
    labels = [label for _, rules in labelled for label in rules.values()]
    rule = Space(features, groups).fit(labels, _STRENGTH)
    asked = [(request, kind) for request in requests for kind in request.labels]
    signals = [kind_signals(odds, kind, r.scores) for odds, (r, kind) in zip(rule.odds("keeps"), asked, strict=False)]
    named = Space(np.array(signals)).fit([request.labels[kind] == "keeps" for request, kind in asked], 1.0)
    thresholds = {
        "kind": right_in(_NAMED_RIGHTLY, named.odds(), named.labels == "yes"),
        "lifted": right_in(_LIFTED_RIGHTLY, rule.odds("lifts"), rule.labels == "lifts"),
    }
    return Trained({"rule": rule.head, "kind_signals": named.head}, thresholds, {"rule": rule, "kind": named})


def _requests(topics: Topics) -> Iterator[_Request]:
    """The wrong kinds are those that the shortlist really offers."""
    for message in examples.some([message for message in examples.written_messages() if message.limits], _REQUESTS):
        assert message.limits
        limit = examples.stated_limit(message.text, *message.limits[0])
        scores = topics.scores(limit.words)
        stated = {kind for _, kind in message.limits}
        offered = [kind for kind in list(scores)[:SHORTLIST] if kind not in stated]
        wrong = offered[:1] if limit.kind else offered[:2]
        right = {limit.kind: "keeps"} if limit.kind else {}
        yield _Request(limit, scores, right | dict.fromkeys(wrong, "other"))


def _lifts(catalogue: Mapping[str, LimitKind], topics: Topics) -> Iterator[Labelled]:
    rng = random.Random(0)
    for kind in catalogue.values():
        for text in examples.some(kind.lifted, 2):
            near = {kind.id, *list(topics.scores(text))[:SHORTLIST]}
            other = rng.choice([other for other in catalogue.values() if other.id not in near])
            yield text, {kind.rule: "lifts", other.rule: "other"}


def _statements(catalogue: Mapping[str, LimitKind]) -> Iterator[Labelled]:
    """The near misses are short, so some short texts must keep their rule."""
    for kind in catalogue.values():
        yield from ((text, {kind.rule: "keeps"}) for text in sorted(kind.statements, key=len)[:3])


def _written(catalogue: Mapping[str, LimitKind]) -> Iterator[Labelled]:
    for row in examples.rows("rules.jsonl"):
        rules = {rule: label for label in ("keeps", "lifts", "other") for rule in row.get(label, ())}
        yield row["text"], {catalogue[rule].rule if rule in catalogue else rule: label for rule, label in rules.items()}
