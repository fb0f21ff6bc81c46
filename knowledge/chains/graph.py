"""Assertions as a graph: the paths through it, and GraphML."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

import networkx as nx

from knowledge.chains.chain import NEXT, Assertion, ChainStep

_FEWEST_STEPS = 3
_MOST_STEPS = 10
_MOST_PATHS = 5
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def paths(assertions: Sequence[Assertion]) -> Iterator[list[ChainStep]]:
    """The longest path, then the longest over edges that no earlier path took."""
    order = nx.DiGraph([(a.head, a.tail) for a in assertions if a.relation in NEXT])
    while not nx.is_directed_acyclic_graph(order):  # two extractions may disagree
        order.remove_edge(*nx.find_cycle(order)[-1])
    tails = {(a.head, a.relation): a.tail for a in reversed(assertions)}
    by_others = {a.tail for a in assertions if a.relation == "oNext"}
    for _ in range(_MOST_PATHS):
        if len(path := nx.dag_longest_path(order)[:_MOST_STEPS]) < _FEWEST_STEPS:
            return
        order.remove_edges_from(nx.utils.pairwise(path))
        yield [
            ChainStep(
                action, action in by_others, *(tails.get((action, r), "") for r in ("xNeed", "xEffect", "oEffect"))
            )
            for action in path
        ]


def write_graphml(practices: Iterable[tuple[str, str, str, Iterable[Assertion]]], path: Path) -> int:
    """Each practice is its country, title, source and assertions. Returns the number of edges."""
    graph = nx.MultiDiGraph()
    edges = count()
    ids: dict[tuple[str, str, str], int] = {}
    for country, title, source, assertions in practices:
        for assertion in assertions:
            ends = []
            for action in (assertion.head, assertion.tail):
                ends.append(ids.setdefault((country, title, action), len(ids)))
                graph.add_node(ends[-1], label=_NOT_XML.sub(" ", action), country=country, practice=title)
            graph.add_edge(*ends, next(edges), relation=assertion.relation, origin=source)
    nx.write_graphml(graph, path)
    return int(graph.number_of_edges())
