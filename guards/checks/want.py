"""What a message wants from the reply, and how it stands to the conversation before it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from guards.checks.wording import grams
from guards.reader.heads import Head
from guards.reader.questions import Window
from guards.values import Cue, Want

WORDING_FEATURES = 2**14
"""Fewer than for danger, since each of the wants has a column of them."""


@dataclass(frozen=True)
class WantCheck:
    """It uses the reading that was made for danger and limits, so it costs no time."""

    heads: Mapping[str, Head]
    thresholds: Mapping[Cue, float]

    def want(self, windows: Sequence[Window]) -> Want:
        head = self.heads["want"]
        logits = self._logits("want", windows)
        return Want(head.labels[logits.argmax()])

    def cues(self, windows: Sequence[Window]) -> set[Cue]:
        """How the message stands to the conversation before it."""
        found = set()
        for cue, threshold in self.thresholds.items():
            no, yes = self._logits(cue, windows)
            if yes - no > threshold:
                found.add(cue)
        return found

    def _logits(self, name: str, windows: Sequence[Window]) -> np.ndarray:
        read, worded = want_features(windows)
        return np.asarray(self.heads[name].logits(read)[0] + self.heads[f"{name}_wording"].logits(worded)[0])


def want_features(windows: Sequence[Window]) -> tuple[np.ndarray, np.ndarray]:
    """What the reader made of the message, and its words. A long message asks at its start or its end."""
    ends = [windows[0], windows[-1]] if len(windows) > 1 else windows
    states = [np.concatenate([window.features, window.sentence_features[-1]]) for window in ends]
    words = grams([" ".join(window.text for window in ends)]).toarray()
    return np.mean(states, axis=0), words.reshape(-1, WORDING_FEATURES).sum(0)
