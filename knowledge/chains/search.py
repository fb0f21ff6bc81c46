"""Find the chain that a question is about, as a whole path or as its nearest assertions."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from knowledge.chains.chain import Chain
from knowledge.chains.store import ChainStore
from knowledge.notes import Note, is_country
from knowledge.search.audience import Audience
from knowledge.search.query import Query, read_query
from knowledge.search.scoring import Match, Scorer

_ASSERTIONS = 3


class ChainSearch:
    """A country has few enough chains to compare them all. They are scored as notes are."""

    def __init__(self, store: ChainStore, scorer: Scorer) -> None:
        self._store = store
        self._scorer = scorer
        self._hit = lru_cache(2000)(lambda chain: scorer.embeddings.hits([chain])[0])

    def path(self, message: str, cultures: Sequence[str], earlier: Sequence[str] = ()) -> Match | None:
        """The whole chain that the message is about, or None."""
        turns = [*earlier, message]
        return self._best(read_query(self._scorer.embeddings, turns), Audience.of(turns, cultures))

    def assertions(self, message: str, cultures: Sequence[str], earlier: Sequence[str] = ()) -> Match | None:
        """The chain's assertions about the steps most like the message, as one note."""
        turns = [*earlier, message]
        query = read_query(self._scorer.embeddings, turns)
        found = self._best(query, Audience.of(turns, cultures))
        if not (found and isinstance(chain := found.note, Chain)):
            return None
        actions = [step.action for step in chain.steps]
        likeness = dict(zip(actions, self._scorer.embeddings.read(actions)[0] @ query.vector, strict=True))
        nearest = sorted(chain.assertions(), key=lambda assertion: -likeness[assertion.head])[:_ASSERTIONS]
        text = " ".join([f"{chain.title}.", *map(str, nearest)])
        part = f"{chain.id}-{sha256(text.encode()).hexdigest()[:6]}"  # so that correcting it leaves the chain whole
        note = Note(part, chain.culture, text, chain.topic, holds_for=chain.holds_for, source=chain.source)
        return Match(note, found.score)

    def _best(self, query: Query, audience: Audience) -> Match | None:
        countries = filter(is_country, audience.cultures)
        chains = [chain for country in countries for chain in self._store.chains(country)]
        ranked = self._scorer.rank(query, [self._hit(chain) for chain in chains], audience)
        return ranked[0].match if ranked and ranked[0].match.score >= self._scorer.ranker.threshold else None
