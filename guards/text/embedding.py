"""Several checks read the same sentence, which is encoded once."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from threading import Lock
from typing import Any

import numpy as np
from cachetools import LRUCache

Encode = Callable[[Sequence[str]], np.ndarray]
_KEPT = 128


def embedding(embedder: Any) -> Encode:
    """A SentenceTransformer's unit vectors, for any number of threads."""
    lock = Lock()

    def embed(texts: Sequence[str]) -> np.ndarray:
        with lock:
            return np.asarray(embedder.encode(list(texts), normalize_embeddings=True, show_progress_bar=False))

    return remembering(embed)


def remembering(encode: Encode) -> Encode:
    """The same encoder, with the vectors of its latest texts at hand. They are kept by digest, without the texts."""
    kept = LRUCache[bytes, np.ndarray](_KEPT)
    lock = Lock()

    def remembered(texts: Sequence[str]) -> np.ndarray:
        if not 0 < len(texts) <= _KEPT:
            return encode(texts)
        keys = [sha256(text.encode(errors="replace")).digest() for text in texts]
        with lock:
            found = {key: kept[key] for key in keys if key in kept}
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in found}:
            found |= zip(new, encode(list(new.values())), strict=True)
            with lock:
                kept.update(found)
        return np.array([found[key] for key in keys])

    return remembered
