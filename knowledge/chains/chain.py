"""A chain, its if-then assertions, and the chains that ship with Adab."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from knowledge.notes import Note, parse_yaml, with_tuples

SHIPPED_FOLDER = Path(__file__).parents[1] / "data" / "chains"
SHIPPED_SOURCE = "Adab chains (model-written)"
ESSENTIAL_CHAINS = ("wedding", "funeral", "home-visit", "business-meeting")
"""What each country has a chain for. Such a chain names it in `essentials`."""
NEXT = ("xNext", "oNext")
_SAID = {
    "xNext": "After “{}”, next: {}.",
    "oNext": "After “{}”, others next: {}.",
    "xNeed": "Needed before “{}”: {}.",
    "xEffect": "What “{}” does for you: {}.",
    "oEffect": "What “{}” does for others: {}.",
}
RELATIONS = tuple(_SAID)


class Assertion(NamedTuple):
    """In a relation, x is the person and o is others."""

    head: str
    relation: str
    tail: str

    def __str__(self) -> str:
        return _SAID[self.relation].format(self.head, self.tail)


@dataclass(frozen=True)
class ChainStep:
    action: str
    by_others: bool = False
    needs: str = ""
    effect: str = ""
    effect_on_others: str = ""


@dataclass(frozen=True)
class Chain(Note):
    """A note whose text lists its steps."""

    title: str = ""
    steps: tuple[ChainStep, ...] = ()

    def assertions(self) -> Iterator[Assertion]:
        for before, step in pairwise(self.steps):
            yield Assertion(before.action, NEXT[step.by_others], step.action)
        for step in self.steps:
            tails = {"xNeed": step.needs, "xEffect": step.effect, "oEffect": step.effect_on_others}
            yield from (Assertion(step.action, relation, tail) for relation, tail in tails.items() if tail)


def chain(title: str, steps: Sequence[ChainStep], **fields: Any) -> Chain:
    text = f"{title}, in order: " + "; ".join(f"({n}) {step.action}" for n, step in enumerate(steps, 1)) + "."
    return Chain(text=text, title=title, steps=tuple(steps), **fields)


@cache
def shipped_countries() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in SHIPPED_FOLDER.glob("*.yaml")))


@cache
def shipped_chains(country: str) -> tuple[Chain, ...]:
    if country not in shipped_countries():
        return ()
    content = parse_yaml((SHIPPED_FOLDER / f"{country}.yaml").read_bytes())
    return tuple(read_chain(country, **fields) for fields in content["chains"])


def read_chain(country: str, title: str, steps: list[Any], asked: list[str], **fields: Any) -> Chain:
    """A chain from its entry in a shipped file."""

    def step(you: str = "", others: str = "", **links: str) -> ChainStep:
        return ChainStep(you or others, bool(others), **links)

    listed = [step(**entry) for entry in steps]
    return chain(title, listed, culture=country, source=SHIPPED_SOURCE, asked=" ".join(asked), **with_tuples(fields))
