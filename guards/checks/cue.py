"""Whether a message does one particular thing, such as saying that nobody is in danger."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from guards.checks.wording import WEIGHT, grams
from guards.reader.heads import Head
from guards.reader.questions import Window

_WORTH_REREADING = -3.5
"""The sentence head's log-odds from which a sentence is read again by itself. Lower costs time."""
_WORDED_LIKE_IT = -1.0
"""The same for the head that sees only the words."""


@dataclass(frozen=True)
class Opinion:
    """Two heads on one question: one reads a window whole, and one each sentence, which a long text cannot drown."""

    whole: Head
    sentence: Head
    wording: Head | None = None

    @classmethod
    def named(cls, heads: Mapping[str, Head], name: str) -> "Opinion":
        return cls(heads[name], heads[f"{name}_sentence"], heads.get(f"{name}_wording"))

    def by_sentence(self, window: Window) -> np.ndarray:
        """The log-odds of yes for each of the window's sentences."""
        return self.sentence.odds(window.sentence_features)

    def is_worded_like_it(self, sentences: Sequence[str]) -> bool:
        """A guess from the words alone, which costs almost nothing."""
        return bool(self.wording and sentences and self.wording.odds(grams(sentences)).max() > _WORDED_LIKE_IT)

    def suspects(self, window: Window) -> list[tuple[str, ...]]:
        """The sentences that are worth reading again by themselves: the likeliest by each head."""
        if len(window.sentences) < 2:
            return []
        opinions = [(self.by_sentence(window), _WORTH_REREADING)]
        if self.wording:
            opinions.append((self.wording.odds(grams(window.sentences)), _WORDED_LIKE_IT))
        rows = {int(odds.argmax()) for odds, floor in opinions if odds.max() > floor}
        return [(window.sentences[row],) for row in sorted(rows)]

    def odds(self, window: Window) -> float:
        """The log-odds of yes for the window, from all the heads together."""
        read = (self.whole.odds(window.features)[0] + self.by_sentence(window).max()) / 2
        worded = self.wording.odds(grams(window.sentences)).max() if self.wording else 0
        return float(read + WEIGHT * worded)


@dataclass(frozen=True)
class CueCheck:
    opinion: Opinion
    threshold: float

    def found_in(self, windows: Sequence[Window]) -> bool:
        return any(self.opinion.odds(window) > self.threshold for window in windows)
