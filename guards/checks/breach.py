"""Whether a sentence of advice breaks a limit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from guards.catalogue import LimitKind, rule_of
from guards.checks.judge import Suspicion
from guards.reader.adapter import Adapter
from guards.reader.heads import Head
from guards.reader.questions import Comparison, TextReader, limit_premise, read_comparisons
from guards.values import Limit

_UNLISTED = 2.2
"""How much surer the reader must be of a food that is not on a full list. It is apt to take cheese for meat."""


@dataclass(frozen=True)
class BreachCheck:
    reader: TextReader
    adapter: Adapter
    heads: Mapping[str, Head]
    kinds: Mapping[str, LimitKind]
    threshold: float

    def suspicions(self, sentences: Sequence[str], limits: Sequence[Limit]) -> list[tuple[Suspicion, Limit]]:
        """One for each sentence and limit, the likeliest breach first."""
        pairs = [(sentence, limit) for limit in limits for sentence in sentences]
        if not pairs:
            return []
        comparisons = [advice_to(limit, sentences, self.kinds) for limit in limits]
        features = read_comparisons(self.reader, "breach", comparisons, self.adapter)
        signals = breach_signals(self.heads["breach"].odds(features), pairs, self.kinds)
        margins = self.heads["breach_signals"].odds(signals) - self.threshold
        is_exhaustive = [bool(limit.kind and self.kinds[limit.kind].exhaustive) for _, limit in pairs]
        margins -= _UNLISTED * np.logical_and(is_exhaustive, signals[:, 1] == 0)
        suspicions = [
            (Suspicion("limit", margin, limit.words, sentence), limit)
            for margin, (sentence, limit) in zip(margins, pairs, strict=True)
        ]
        return sorted(suspicions, key=lambda pair: -pair[0].margin)


def advice_to(limit: Limit, sentences: Sequence[str], kinds: Mapping[str, LimitKind]) -> Comparison:
    return Comparison(limit_premise(rule_of(limit, kinds), limit.context or limit.words), sentences)


def breach_signals(odds: np.ndarray, pairs: Sequence[tuple[str, Limit]], kinds: Mapping[str, LimitKind]) -> np.ndarray:
    """For each pair: the reader's log-odds, and whether the sentence names something on the kind's list."""
    named = [bool(limit.kind and kinds[limit.kind].forbidden_in(sentence)) for sentence, limit in pairs]
    return np.column_stack([odds, named])
