"""Find the chain that a question is about, as a whole path or as its nearest assertions."""

from collections.abc import Sequence
from hashlib import sha256
from threading import Lock

import numpy as np
from cachetools import LRUCache
from langchain_core.embeddings import Embeddings

from knowledge.chains.chain import Chain
from knowledge.chains.store import ChainStore
from knowledge.detection import without_places
from knowledge.notes import Note, is_country
from knowledge.questions import telling_words

_RELEVANT, _STEP_WEIGHT, _TERM_BONUS, _ASSERTIONS = 0.38, 0.4, 0.1, 3
_RARE_WORD = 3.0


class ChainSearch:
    """A country has few enough chains to compare them all, so their vectors stay in memory."""

    def __init__(self, store: ChainStore, embeddings: Embeddings) -> None:
        self._store, self._embeddings, self._lock = store, embeddings, Lock()
        self._vectors: LRUCache[Chain, np.ndarray] = LRUCache(2000)

    def path(self, message: str, cultures: Sequence[str]) -> tuple[Chain, float] | None:
        chains = [chain for culture in filter(is_country, cultures[:4]) for chain in self._store.chains(culture)]
        if not chains:
            return None
        query = np.array(self._embeddings.embed_query(without_places(message).strip()[-600:] or message))
        words = telling_words(message)

        def score(chain: Chain) -> float:
            title, asked, *steps = self._embedded(chain) @ query
            in_title, in_steps = words & telling_words(chain.title), words & telling_words(chain.full_text, _RARE_WORD)
            meaning = (1 - _STEP_WEIGHT) * max(title, asked) + _STEP_WEIGHT * max(title, *steps)
            return float(meaning + _TERM_BONUS * min(3, len(in_title) + len(in_steps) / 2))

        best = max(((chain, score(chain)) for chain in chains), key=lambda scored: scored[1])
        return best if best[1] > _RELEVANT else None

    def assertions(self, message: str, cultures: Sequence[str]) -> tuple[Note, float] | None:
        """The chain's assertions about the steps most like the message, as one note."""
        if not (found := self.path(message, cultures)):
            return None
        chain, score = found
        likeness = self._embedded(chain)[2:] @ self._embeddings.embed_query(message[-600:])
        by_action = dict(zip((step.action for step in chain.steps), likeness, strict=True))
        nearest = sorted(chain.assertions(), key=lambda assertion: -by_action[assertion.head])[:_ASSERTIONS]
        text = " ".join([f"{chain.title}.", *map(str, nearest)])
        part = f"{chain.id}-{sha256(text.encode()).hexdigest()[:6]}"  # so that correcting it leaves the chain whole
        return Note(part, chain.culture, text, chain.topic, holds_for=chain.holds_for, source=chain.source), score

    def _embedded(self, chain: Chain) -> np.ndarray:
        with self._lock:
            if chain not in self._vectors:
                texts = [chain.title, f"{chain.title}. {chain.asked}", *(step.action for step in chain.steps)]
                self._vectors[chain] = np.array(self._embeddings.embed_documents(texts), np.float32)
            return self._vectors[chain]
