"""Linear classifiers over a text's embedding, its character n-grams and, for some, the reader's features."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.special import logsumexp
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize

from guards.datafiles import DATA, FORMAT
from guards.memo import Encode
from guards.phrases import fold

HEADS = DATA / f"heads-v{FORMAT}.npz"
GRAMS = 2**16

_CHARACTERS = HashingVectorizer(
    analyzer="char_wb", ngram_range=(2, 5), n_features=GRAMS, alternate_sign=False, norm=None, binary=True
)
_WORDS = HashingVectorizer(
    ngram_range=(1, 2), token_pattern=r"\w+", n_features=GRAMS, alternate_sign=False, norm=None, binary=True
)


def digest(examples: Sequence[str]) -> str:
    """Names what was fitted on exactly these examples."""
    return hashlib.sha256("\n".join(examples).encode()).hexdigest()[:16]


def grams(texts: Sequence[str], rarity: np.ndarray) -> sparse.csr_matrix:
    """Unit vectors of each text's hashed n-grams, weighted by `rarity`."""
    folded = [fold(text) for text in texts]
    return normalize((_CHARACTERS.transform(folded) + 2 * _WORDS.transform(folded)).multiply(rarity).tocsr())


@dataclass(frozen=True)
class Scores:
    labels: tuple[str, ...]
    logits: np.ndarray
    """One row for each text, one column for each label."""

    def odds(self, *labels: str) -> np.ndarray:
        """For each text, the log-odds that one of these labels is right."""
        chosen = np.isin(self.labels, labels)
        return np.asarray(logsumexp(self.logits[:, chosen], 1) - logsumexp(self.logits[:, ~chosen], 1))


class Heads:
    def __init__(self, embed: Encode, read: Encode, path: Path = HEADS) -> None:
        self.embed, self._read = embed, read
        with np.load(path) as stored:
            self.arrays = {
                name: array.astype(np.float32) if array.dtype == np.float16 else array for name, array in stored.items()
            }

    def grams(self, texts: Sequence[str]) -> sparse.csr_matrix:
        return grams(texts, self.arrays["rarity"])

    def score(self, head: str, texts: Sequence[str], embedded: np.ndarray | None = None) -> Scores:
        dense = self.embed(texts) if embedded is None else embedded
        weights = self.arrays[f"{head}.dense"]
        if len(weights) > dense.shape[1]:
            dense = np.hstack([dense, self._read(texts)])
        logits = dense @ weights + self.grams(texts) @ self.arrays[f"{head}.grams"] + self.arrays[f"{head}.bias"]
        return Scores(tuple(map(str, self.arrays[f"{head}.labels"])), logits)
