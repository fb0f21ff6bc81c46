"""Which of a few common predicaments a problem is, whatever the limit: asking a boss, sitting something out."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from guards.checks.want import want_features
from guards.reader.heads import Head
from guards.reader.questions import TextReader, read_windows, windows

NONE = "none"


@dataclass(frozen=True)
class PredicamentCheck:
    reader: TextReader
    head: Head
    threshold: float

    def named(self, problem: str) -> str | None:
        """The likeliest predicament, or None if it is not likely enough."""
        if not (read := list(read_windows(self.reader, windows(problem)))):
            return None
        features, _ = want_features(read)
        name, share = likeliest_predicament(self.head, features)
        return name if share > self.threshold else None


def likeliest_predicament(head: Head, features: np.ndarray) -> tuple[str, float]:
    """The best label other than NONE, and its probability."""
    shares = dict(zip(head.labels, softmax(head.logits(features)[0]), strict=True))
    name = max(shares.keys() - {NONE}, key=shares.__getitem__)
    return name, float(shares[name])
