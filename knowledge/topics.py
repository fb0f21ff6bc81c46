"""Which topic a broad question is on. "What are the table manners?" is like no single note, since each is specific."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from langchain_core.embeddings import Embeddings

from knowledge.notes import parse_yaml

_BROAD = 0.6
"""The least cosine similarity to one of a topic's questions."""


class Topic(NamedTuple):
    name: str
    about: np.ndarray
    """The embedding of what an answer would speak of."""


class BroadQuestions:
    def __init__(self, embeddings: Embeddings) -> None:
        self._embeddings = embeddings

    @cached_property
    def _known(self) -> tuple[list[Topic], np.ndarray]:
        listed = parse_yaml((Path(__file__).parent / "data" / "topics.yaml").read_bytes())["topics"]
        about = np.array(self._embeddings.embed_documents([entry["about"] for entry in listed.values()]))
        asked = [(topic, text) for topic in map(Topic, listed, about) for text in listed[topic.name]["asked"]]
        return [topic for topic, _ in asked], np.array(self._embeddings.embed_documents([text for _, text in asked]))

    def topic(self, vector: np.ndarray) -> Topic | None:
        topics, questions = self._known
        likeness = questions @ vector
        return topics[int(likeness.argmax())] if likeness.max() > _BROAD else None
