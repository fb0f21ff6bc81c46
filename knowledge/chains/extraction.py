"""Build a practice's graph with a language model: assertions first, then steps between them and steps after them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import networkx as nx
import numpy as np
import yaml
from langchain_core.embeddings import Embeddings
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from knowledge.chains.chain import NEXT, Assertion
from knowledge.countries import country_name
from knowledge.detection import language_name

DEPTH = 3
BRANCHES = 6
SAME_ACTION = 0.8
"""The cosine from which two actions are merged."""
_SEEDS = 6
_BETWEEN = 2
_WORDING = yaml.safe_load(Path(__file__).with_name("extraction.yaml").read_bytes())

Ask = Callable[[Sequence[str], dict[str, Any]], Sequence[str]]
"""The model's answer to each prompt, held to the JSON schema."""
_Action = Annotated[str, StringConstraints(strip_whitespace=True, min_length=2, max_length=160)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Seed(_Strict):
    head: _Action = Field(alias="if")
    relation: Literal["xNext", "oNext", "xNeed", "xEffect", "oEffect"]
    tail: _Action = Field(alias="then")


class _Follower(_Strict):
    relation: Literal["xNext", "oNext"]
    action: _Action


class _Seeds(_Strict):
    assertions: list[_Seed]


class _Between(_Strict):
    steps: list[_Action]


class _After(_Strict):
    next: list[_Follower]


_Shape = TypeVar("_Shape", bound=_Strict)


@dataclass(frozen=True)
class Practice:
    country: str
    topic: str
    subtopic: str
    language: str = "en"


@cache
def topics() -> dict[str, list[str]]:
    """Each topic's subtopics."""
    return {topic: [name.strip() for name in names.split(",")] for topic, names in _WORDING["topics"].items()}


class Extraction:
    """One practice. The same answers give the same graph, so a run resumes by replaying saved answers."""

    def __init__(
        self, practice: Practice, ask: Ask, embeddings: Embeddings, depth: int = DEPTH, branches: int = BRANCHES
    ) -> None:
        self._ask = ask
        self._embeddings = embeddings
        self._depth = depth
        self._branches = branches
        names = {"country": country_name(practice.country), "language": language_name(practice.language)}
        self._context = _WORDING["context"].format(subtopic=practice.subtopic, **names)
        self._vectors: dict[str, np.ndarray] = {}
        self._order = nx.DiGraph()
        self._others: list[Assertion] = []
        self.calls = self.malformed = self.merged = self.cycles = 0

    def run(self) -> list[Assertion]:
        [seeds] = self._answers([_WORDING["seed"].format(most=_SEEDS)], _Seeds, _SEEDS)
        seeded = seeds.assertions[:_SEEDS] if seeds else []
        found = [self._add(seed.head, seed.relation, seed.tail) for seed in seeded]
        frontier = [edge for edge in found if edge]
        expanded = set[str]()
        for _ in range(self._depth):
            self._fill_in(frontier)
            heads = list(dict.fromkeys(edge.tail for edge in frontier if edge.tail not in expanded))
            expanded.update(heads)
            frontier = self._go_on(heads)
        return [Assertion(h, r, t) for h, t, r in self._order.edges(data="relation")] + self._others

    def _fill_in(self, edges: list[Assertion]) -> None:
        prompts = [_WORDING["between"].format(head=edge.head, tail=edge.tail) for edge in edges]
        for edge, answer in zip(edges, self._answers(prompts, _Between, _BETWEEN), strict=True):
            if not answer:
                continue
            actions = [self._node(step) for step in answer.steps[:_BETWEEN]]
            # Only new actions: an old one already has its place in the order.
            if steps := [action for action in dict.fromkeys(actions) if action not in self._order]:
                self._order.remove_edge(edge.head, edge.tail)
                for head, tail in pairwise([edge.head, *steps, edge.tail]):
                    self._order.add_edge(head, tail, relation=edge.relation if tail == edge.tail else "xNext")

    def _go_on(self, heads: list[str]) -> list[Assertion]:
        prompts = [_WORDING["after"].format(head=head, most=self._branches) for head in heads]
        found = [
            self._add(head, follower.relation, follower.action)
            for head, answer in zip(heads, self._answers(prompts, _After, self._branches), strict=True)
            for follower in (answer.next[: self._branches] if answer else ())
        ]
        return [edge for edge in found if edge]

    def _add(self, head: str, relation: str, tail: str) -> Assertion | None:
        """Returns the edge if it is a new step in the order."""
        edge = Assertion(self._node(head), relation, self._node(tail))
        if relation not in NEXT:
            self._others += [edge] if edge.head != edge.tail and edge not in self._others else []
            return None
        self._order.add_nodes_from([edge.head, edge.tail])
        if nx.has_path(self._order, edge.tail, edge.head):
            self.cycles += 1
            return None
        if nx.has_path(self._order, edge.head, edge.tail):
            return None
        self._order.add_edge(edge.head, edge.tail, relation=relation)
        return edge

    def _node(self, action: str) -> str:
        """The action, or an earlier one that means the same."""
        action = " ".join(action.split()).rstrip(".。")
        if action not in self._vectors:
            vector = np.array(self._embeddings.embed_query(action))
            vector = vector / np.linalg.norm(vector)
            nearest = max(self._vectors, key=lambda known: self._vectors[known] @ vector, default=None)
            if nearest is not None and self._vectors[nearest] @ vector > SAME_ACTION:
                self.merged += 1
                return nearest
            self._vectors[action] = vector
        return action

    def _answers(self, prompts: list[str], shape: type[_Shape], most: int) -> list[_Shape | None]:
        schema = shape.model_json_schema()
        next(iter(schema["properties"].values()))["maxItems"] = most
        answers: list[_Shape | None] = []
        for text in self._ask([f"{self._context}\n{prompt}" for prompt in prompts], schema):
            self.calls += 1
            try:
                answers.append(shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1]))
            except ValidationError:
                self.malformed += 1
                answers.append(None)
        return answers
