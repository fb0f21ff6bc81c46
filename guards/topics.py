"""Which kinds of limit a text is about. It is cheap, and says nothing of whether the limit binds the writer."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.preprocessing import normalize

from guards.catalogue import Kind
from guards.heads import Heads, digest

_GRAMS_WEIGHT, _CUE_WEIGHT, _TERM_WEIGHT = 1.2, 0.3, 0.15
_CLAUSE_BREAK = re.compile(
    r"(?<!\d)[,;，；、،(]|\s(?:[-–—]|but|because|bc|since|btw|pero|mais|lekin|magar|tapi)\s", re.I
)


def with_clauses(sentence: str) -> list[str]:
    clauses = (clause.strip() for clause in _CLAUSE_BREAK.split(sentence))
    return list(dict.fromkeys([sentence, *(clause for clause in clauses if len(clause.encode()) > 5)]))


def topic_examples(kind: Kind) -> tuple[str, ...]:
    return (kind.rule, *kind.statements)


def _cue(kind: Kind, text: str) -> float:
    """A limit usually names the thing that it rules out."""
    return _CUE_WEIGHT if kind.cued_by(text) else _TERM_WEIGHT if kind.forbidden_in(text) else 0


class Topics:
    def __init__(self, heads: Heads, catalogue: Mapping[str, Kind]) -> None:
        self._heads = heads
        self.kinds = list(catalogue.values())
        known = dict(zip(heads.arrays["topics.digests"], heads.arrays["topics.centres"], strict=True))
        # Only kinds that an operator added or changed are embedded here.
        examples = [topic_examples(kind) for kind in self.kinds]
        centres = [known[digest(texts)] if digest(texts) in known else heads.embed(texts).mean(0) for texts in examples]
        self._centres = self._whiten(np.array(centres))
        profiles = [np.asarray(heads.grams(texts).mean(0))[0] for texts in examples]
        self._profiles = normalize(np.array(profiles, np.float32)).T

    def score(self, texts: Sequence[str], embedded: np.ndarray) -> np.ndarray:
        """One row for each text, one column for each kind."""
        cued = np.array([[_cue(kind, text) for kind in self.kinds] for text in texts])
        wording = self._heads.grams(texts).astype(np.float32) @ self._profiles
        return np.asarray(self._whiten(embedded) @ self._centres.T + _GRAMS_WEIGHT * wording + cued)

    def _whiten(self, embedded: np.ndarray) -> np.ndarray:
        """Shrink the directions in which statements of one kind differ, such as language and tone."""
        arrays = self._heads.arrays
        return np.asarray(normalize((embedded - arrays["topics.mean"]) @ arrays["topics.whitener"]))
