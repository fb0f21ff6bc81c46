"""Which kinds of limit a text may be about. It is cheap, and shortlists them for the reader."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from guards.catalogue import LimitKind
from guards.datafiles import DATA
from guards.text.embedding import Encode

TOPICS = DATA / "topics.npz"
_CUE_BONUS = 0.3
"""Added to a kind's score when the text holds one of its cues."""
_TERM_BONUS = 0.15
"""Added when it only names something that the kind forbids."""
_CLAUSE_BREAK = re.compile(
    r"(?<!\d)[,;，；、،(]|\s(?:[-–—]|but|because|bc|since|btw|pero|mais|lekin|magar|tapi)\s", re.I
)


class Topics:
    def __init__(self, embed: Encode, catalogue: Mapping[str, LimitKind], path: Path = TOPICS) -> None:
        self._embed = embed
        self._kinds = list(catalogue.values())
        with np.load(path) as stored:
            self._mean = stored["mean"]
            self._whitener = stored["whitener"].astype(np.float32)
            known = dict(zip(stored["digests"], stored["centres"], strict=True))
        # Only kinds that an operator added or changed are embedded here.
        centres = [known.get(_digest(kind)) for kind in self._kinds]
        for row, kind in enumerate(self._kinds):
            if centres[row] is None:
                centres[row] = embed(_examples(kind)).mean(0)
        self._centres = self._whitened(np.array(centres))

    def scores(self, sentence: str) -> dict[str, float]:
        """For each kind, the likeliest first. Each clause counts by itself too, since a limit is often an aside."""
        clauses = [clause.strip() for clause in _CLAUSE_BREAK.split(sentence) if len(clause.encode()) > 5]
        likeness = self._whitened(self._embed(list(dict.fromkeys([sentence, *clauses])))) @ self._centres.T
        scores = likeness.max(0) + [_bonus(kind, sentence) for kind in self._kinds]
        return {self._kinds[column].id: float(scores[column]) for column in (-scores).argsort()}

    def _whitened(self, embedded: np.ndarray) -> np.ndarray:
        """Shrink the directions in which statements of one kind differ, such as language and tone."""
        turned = (embedded - self._mean) @ self._whitener
        return np.asarray(turned / np.linalg.norm(turned, axis=1, keepdims=True))


def fit_topics(embed: Encode, kinds: Sequence[LimitKind], path: Path = TOPICS) -> None:
    embedded = [embed(_examples(kind)) for kind in kinds]
    centres = np.array([group.mean(0) for group in embedded])
    spread, axes = np.linalg.eigh(np.cov(np.vstack([group - group.mean(0) for group in embedded]).T))
    np.savez_compressed(
        path,
        digests=np.array([_digest(kind) for kind in kinds]),
        centres=centres.astype(np.float16),
        mean=centres.mean(0),
        whitener=(axes / np.sqrt(spread + spread.mean())).astype(np.float16),
    )


def _examples(kind: LimitKind) -> tuple[str, ...]:
    return (kind.rule, *kind.statements)


def _digest(kind: LimitKind) -> str:
    return hashlib.sha256("\n".join(_examples(kind)).encode()).hexdigest()[:16]


def _bonus(kind: LimitKind, text: str) -> float:
    """A limit usually names the thing that it rules out."""
    if kind.cued_by(text):
        return _CUE_BONUS
    return _TERM_BONUS if kind.forbidden_in(text) else 0
