"""What a person's last message asks, as it is searched for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import regex
from numpy.typing import NDArray
from wordfreq import zipf_frequency

from knowledge.detection import detect, without_places
from knowledge.detection.questions import parts
from knowledge.index.terms import terms
from knowledge.search.glossary import glossed
from knowledge.search.vectors import halves

if TYPE_CHECKING:
    from knowledge.search.embeddings import SearchEmbeddings

RARE = 2.6
"""A Zipf frequency in English. A rarer word may be a local term, which the encoders do not know."""
_MOST_RARE_TERMS = 16
_CONTEXT_OF_A_PART = 0.35
_MUCH_ELSE = 500
"""Characters."""
_NUMBER = regex.compile(r"\d+")


@dataclass(frozen=True)
class Query:
    vector: NDArray[np.float32]
    terms: Mapping[str, float]
    """With their message's share in the subject."""
    english: bool

    @property
    def rare_terms(self) -> list[str]:
        rare = [term for term in self.terms if frequency(term) < RARE]
        return sorted(rare, key=lambda term: (-self.terms[term], -len(term.encode())))[:_MOST_RARE_TERMS]


def frequency(term: str) -> float:
    """Its Zipf frequency in English. A term may have lost a final s, as "does" has."""
    return max(zipf_frequency(term, "en"), zipf_frequency(f"{term}s", "en"))


def read_query(embeddings: "SearchEmbeddings", turns: Sequence[str]) -> Query:
    """`turns` are the person's messages, oldest first."""
    english = detect(turns).language == "en"
    vector, shares = embeddings.subject(turns if english else list(map(glossed, turns)))
    weights: Counter[str] = Counter()
    for turn, share in shares.items():
        weights.update(dict.fromkeys(_subject_terms(turn), share))
    return Query(vector, weights, english)


def read_parts(embeddings: "SearchEmbeddings", message: str, whole: Query) -> list[Query]:
    """A query for each question in a message that asks several, or says much else. Each keeps a little of the whole."""
    asked = parts(message)
    if not asked or (len(asked) == 1 and len(message) - len(asked[0]) < _MUCH_ELSE):
        return []
    asked = asked if whole.english else list(map(glossed, asked))
    vectors = embeddings.read(asked)[0] + _CONTEXT_OF_A_PART * whole.vector
    return [
        Query(halves(vector).ravel(), dict.fromkeys(_subject_terms(text), 1.0), whole.english)
        for text, vector in zip(asked, vectors, strict=True)
    ]


def _subject_terms(text: str) -> list[str]:
    return [term for term in terms(without_places(text)) if not _NUMBER.fullmatch(term)]
