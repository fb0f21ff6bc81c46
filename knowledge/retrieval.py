"""LangChain retrievers: of the few notes that answer a message, and of the playbooks nearest to a request."""

from collections.abc import Sequence, Set
from dataclasses import asdict
from functools import cached_property
from typing import Any, cast

from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnableConfig
from pydantic import Field, SkipValidation

from knowledge.detection import detect
from knowledge.index import Index
from knowledge.index.collection import Hit
from knowledge.index.contents import PLAYBOOKS
from knowledge.index.server import ServerIndex
from knowledge.notes import Note
from knowledge.search.audience import Audience
from knowledge.search.briefing import BRIEFING, SUBJECTS, TOPIC_QUESTIONS
from knowledge.search.choice import MOST_NOTES, choose
from knowledge.search.query import Query, read_parts, read_query
from knowledge.search.scoring import Candidate, Match, Scorer
from knowledge.search.vectors import cosine

__all__ = ["Match", "NoteDocument", "NoteRetriever", "PlaybookRetriever", "matches"]

CANDIDATES = 40
_BROAD = 0.55
"""The least cosine to one of TOPIC_QUESTIONS."""
_LIKELY = 0.5
"""Below this score, the best note for a question on a whole topic is joined only by others on that topic."""


class NoteDocument(Document):
    """A note, with its fields and its score as `metadata`."""

    match: SkipValidation[Match] = Field(exclude=True)

    @classmethod
    def of(cls, match: Match) -> "NoteDocument":
        metadata = {**asdict(match.note), "score": match.score}
        return cls(page_content=match.note.full_text, id=match.note.id, metadata=metadata, match=match)


def matches(documents: Sequence[Document]) -> list[Match]:
    """What one of these retrievers returned, as notes and scores."""
    return [cast(NoteDocument, document).match for document in documents]


class _IndexRetriever(BaseRetriever):
    index: SkipValidation[Index | ServerIndex]
    scorer: SkipValidation[Scorer]

    def invoke(self, input: str, config: RunnableConfig | None = None, **options: Any) -> list[Document]:
        """Starts a LangChain run only for a caller that passes a `config`, as a chain does.

        A run hands the query to whatever the process has set up: LangSmith, debug printing, and the callbacks of a
        chain further up the stack.
        """
        if config is not None:
            return super().invoke(input, config, **options)
        unwatched = CallbackManagerForRetrieverRun.get_noop_manager()
        return self._get_relevant_documents(input, run_manager=unwatched, **options)

    def _candidates(self, query: Query, cultures: Sequence[str], hidden: Set[str], k: int = CANDIDATES) -> list[Hit]:
        found = (self.index.nearest(culture, query.vector, k, query.rare_terms) for culture in cultures)
        return [hit for hits in found for hit in hits if hit.note.id not in hidden]


class PlaybookRetriever(_IndexRetriever):
    """Gives the `k` best playbooks, however poorly they fit."""

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun, k: int = 4, hidden: Set[str] = frozenset()
    ) -> list[Document]:
        request = read_query(self.scorer.embeddings, [query])
        hits = self._candidates(request, [PLAYBOOKS], hidden, max(k, CANDIDATES))
        ranked = self.scorer.rank(request, hits, Audience((PLAYBOOKS,)))
        return [NoteDocument.of(candidate.match) for candidate in ranked[:k]]


class NoteRetriever(_IndexRetriever):
    """`invoke` takes `search`'s arguments as keywords. Without `cultures`, it detects them."""

    def _get_relevant_documents(
        self,
        query: str,
        *,
        run_manager: CallbackManagerForRetrieverRun,
        cultures: Sequence[str] | None = None,
        earlier: Sequence[str] = (),
        hidden: Set[str] = frozenset(),
    ) -> list[Document]:
        if cultures is None:
            cultures = detect([*earlier, query]).cultures
        return [NoteDocument.of(match) for match in self.search(query, cultures, earlier, hidden)]

    def search(
        self, message: str, cultures: Sequence[str], earlier: Sequence[str] = (), hidden: Set[str] = frozenset()
    ) -> list[Match]:
        """Up to three notes, in the order in which they are cited."""
        if not cultures:
            return []
        turns = [*earlier, message]
        audience = Audience.of(turns, cultures)
        query = read_query(self.scorer.embeddings, turns)
        hits = self._candidates(query, audience.cultures, hidden)
        if not hits:
            return []
        threshold = self.scorer.ranker.threshold
        ranked = self.scorer.rank(query, [*hits, self._briefing], audience)
        whole = [candidate for candidate in ranked if candidate.note is not BRIEFING]
        parts = [self._ranked(part, audience, hidden) for part in read_parts(self.scorer.embeddings, message, query)]
        chosen = choose(whole, parts, audience.countries, threshold)
        is_broad = any(one.note is BRIEFING and one.match.score >= threshold for one in ranked)
        if is_broad and (ranked[0].note is BRIEFING or not chosen):
            chosen = self._essentials(query, audience, hidden)
        on_topic = self._on_its_topic(query, whole)
        if not chosen or (on_topic and on_topic[0].note == chosen[0].note and chosen[0].match.score < _LIKELY):
            chosen = on_topic
        return [candidate.match for candidate in chosen]

    @cached_property
    def playbooks(self) -> PlaybookRetriever:
        """Searches the same index."""
        return PlaybookRetriever(index=self.index, scorer=self.scorer)

    def prepare(self) -> None:
        """Do now what a first question would wait for."""
        self.playbooks.invoke(SUBJECTS[0])
        _ = self._briefing, self._essential_queries, self._topic_vectors

    def _ranked(self, query: Query, audience: Audience, hidden: Set[str]) -> list[Candidate]:
        return self.scorer.rank(query, self._candidates(query, audience.cultures, hidden), audience)

    def _essentials(self, query: Query, audience: Audience, hidden: Set[str]) -> list[Candidate]:
        """A note on each of the essentials that are nearest to what the person said."""
        chosen: dict[Note, Candidate] = {}
        for essential in sorted(self._essential_queries, key=lambda essential: -essential.vector @ query.vector):
            ranked = self._ranked(essential, audience, hidden)
            chosen |= {best.note: best for best in choose(ranked, (), (), self.scorer.ranker.threshold)[:1]}
            if len(chosen) == MOST_NOTES:
                break
        return list(chosen.values())

    def _on_its_topic(self, query: Query, ranked: list[Candidate]) -> list[Candidate]:
        """Notes for a question on a whole topic, and none for any other."""
        likeness = {topic: cosine(vector, query.vector) for topic, vector in self._topic_vectors.items()}
        topic = max(likeness, key=likeness.__getitem__)
        return [one for one in ranked if one.note.topic == topic][:MOST_NOTES] if likeness[topic] >= _BROAD else []

    @cached_property
    def _topic_vectors(self) -> dict[str, list[float]]:
        vectors = self.scorer.embeddings.embed_documents(list(TOPIC_QUESTIONS.values()))
        return dict(zip(TOPIC_QUESTIONS, vectors, strict=True))

    @cached_property
    def _briefing(self) -> Hit:
        return self.scorer.embeddings.hits([BRIEFING])[0]

    @cached_property
    def _essential_queries(self) -> list[Query]:
        return [read_query(self.scorer.embeddings, [question]) for question in SUBJECTS]
