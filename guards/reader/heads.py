"""Linear classifiers over the reader's states."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import logsumexp, softmax

from guards.datafiles import DATA

HEADS = DATA / "heads.npz"


@dataclass(frozen=True)
class Head:
    labels: tuple[str, ...]
    weights: np.ndarray
    """A column for each label."""
    bias: np.ndarray

    def logits(self, features: np.ndarray) -> np.ndarray:
        """A row for each row of features, and a column for each label."""
        return np.atleast_2d(features @ self.weights + self.bias)

    def odds(self, features: np.ndarray, *labels: str) -> np.ndarray:
        """For each row of features, the log-odds that one of these labels is right. The default is "yes"."""
        logits = self.logits(features)
        chosen = np.isin(self.labels, labels or ("yes",))
        return np.asarray(logsumexp(logits[:, chosen], 1) - logsumexp(logits[:, ~chosen], 1))

    def likeliest(self, features: np.ndarray) -> tuple[str, float]:
        """The best label for one row of features, and its probability."""
        shares = softmax(features @ self.weights + self.bias)
        return self.labels[shares.argmax()], float(shares.max())


def load_heads(path: Path = HEADS) -> dict[str, Head]:
    with np.load(path) as stored:
        names = {key.partition(".")[0] for key in stored}
        return {
            name: Head(tuple(map(str, stored[f"{name}.labels"])), stored[f"{name}.weights"], stored[f"{name}.bias"])
            for name in names
        }


def save_heads(heads: Mapping[str, Head], path: Path = HEADS) -> None:
    arrays: dict[str, np.ndarray] = {}
    for name, head in heads.items():
        arrays |= {f"{name}.{part}": np.asarray(value) for part, value in vars(head).items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)
