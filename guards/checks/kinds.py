"""Whether a limit is surely one of the catalogue's kinds, and whether a message ends it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from guards.catalogue import LimitKind, rule_of
from guards.checks.topics import Topics
from guards.reader.heads import Head
from guards.reader.questions import Comparison, TextReader, read_comparisons
from guards.values import Limit

SHORTLIST = 3


@dataclass(frozen=True)
class KindCheck:
    reader: TextReader
    heads: Mapping[str, Head]
    kinds: Mapping[str, LimitKind]
    topics: Topics
    threshold: float

    def named(self, limit: Limit) -> list[Limit]:
        """A limit for each kind that the words surely state, or else the limit as it is."""
        scores = self.topics.scores(limit.words)
        kinds = [self.kinds[name] for name in scores][:SHORTLIST]
        comparison = Comparison(limit.context or limit.words, [kind.rule for kind in kinds])
        read = self.heads["rule"].odds(read_comparisons(self.reader, "rule", [comparison]), "keeps")
        signals = [kind_signals(value, kind.id, scores) for value, kind in zip(read, kinds, strict=True)]
        odds = self.heads["kind_signals"].odds(np.array(signals))
        sure = [kinds[row] for row in (-odds).argsort() if odds[row] > self.threshold]
        if len(sure) > 1:  # neighbours such as parents and in-laws pass together, so each needs a word of its own
            sure = [kind for kind in sure if kind.cued_by(comparison.premise)]
        return [replace(limit, label=kind.label, kind=kind.id) for kind in sure] or [limit]


def kind_signals(odds: float, kind: str, scores: Mapping[str, float]) -> list[float]:
    """The reader's log-odds, the kind's topic score, and how far that is ahead of any other kind's."""
    return [odds, scores[kind], scores[kind] - max(score for name, score in scores.items() if name != kind)]


@dataclass(frozen=True)
class LiftCheck:
    reader: TextReader
    head: Head
    kinds: Mapping[str, LimitKind]
    threshold: float

    def lifted(self, text: str, limits: Sequence[Limit]) -> list[Limit]:
        if not limits:
            return []
        comparison = Comparison(text, [rule_of(limit, self.kinds) for limit in limits])
        odds = self.head.odds(read_comparisons(self.reader, "rule", [comparison]), "lifts")
        return [limit for limit, value in zip(limits, odds, strict=True) if value > self.threshold]
