"""Which sentences of a message state a limit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

from guards.catalogue import LimitKind
from guards.checks.cue import Opinion
from guards.reader.questions import TextReader, Window, read_windows
from guards.values import Limit

_MOST_IN_A_WINDOW = 3
_POSSIBLE = -2.5
"""In log-odds. From here a further sentence that has one of a kind's cues is held against the catalogue."""
_CONTEXT_CHARS = 280
_LABEL_CHARS = 48


@dataclass(frozen=True)
class LimitCheck:
    reader: TextReader
    opinion: Opinion
    kinds: Mapping[str, LimitKind]
    threshold: float
    named_threshold: float
    further_threshold: float

    def stated(self, window: Window) -> list[tuple[Limit, bool]]:
        """In the person's words, with no kind yet; and whether each is sure enough to bind without one."""
        overall = self.opinion.odds(window)
        if overall <= self.named_threshold and not self._stated_alone(window):
            return []
        odds = self.opinion.by_sentence(window)
        first, *others = (-odds).argsort()[:_MOST_IN_A_WINDOW]
        clear = {first, *(row for row in others if odds[row] > self.further_threshold)}
        cued = {row for row in others if odds[row] > _POSSIBLE and self._names_a_kind(window.sentences[row])}
        return [
            (own_limit(window.sentences[row], around(window.sentences, row)), overall > self.threshold and row in clear)
            for row in sorted(clear | cued)
        ]

    def _names_a_kind(self, sentence: str) -> bool:
        return any(kind.cued_by(sentence) for kind in self.kinds.values())

    def _stated_alone(self, window: Window) -> bool:
        """Only a long text drowns a limit. In a short one, the other sentences may show that it is none."""
        if len(window.text) <= _CONTEXT_CHARS:
            return False
        lone = read_windows(self.reader, self.opinion.suspects(window))
        return any(self.opinion.odds(sentence) > self.threshold for sentence in lone)


def own_limit(words: str, context: str = "") -> Limit:
    """A limit that is known only by the person's words."""
    words = " ".join(words.split())
    label = shorten(words, _LABEL_CHARS, placeholder="…")
    return Limit(label if len(label) > 1 else words[: _LABEL_CHARS // 2] + "…", words, context=context)


def around(sentences: Sequence[str], row: int) -> str:
    """A sentence with as many of its neighbours as fit, the nearest first."""
    kept = [row]
    for other in sorted(range(len(sentences)), key=lambda other: abs(other - row))[1:]:
        if sum(len(sentences[index]) for index in [*kept, other]) > _CONTEXT_CHARS:
            break
        kept.append(other)
    return " ".join(sentences[index] for index in sorted(kept))
