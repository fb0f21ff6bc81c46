"""Choose the next token of every request in a batch, each by its own temperature, seed and grammar."""

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any

import torch
from transformers.generation.continuous_batching.cb_logits_processors import ContinuousBatchingLogitsProcessor

from assistant.models.engine import TOP_P, TOP_TOKENS, Sampling
from assistant.models.huggingface.grammar import Grammar

_CANDIDATES = 64
_COLDEST = 1e-4
"""Stands in for a temperature of 0, which cannot be divided by."""


@dataclass(eq=False)
class Request:
    prompt: list[int]
    sampling: Sampling
    grammar: Grammar | None = None
    wants_probabilities: bool = False
    likeliest: list[tuple[int, float]] = field(default_factory=list)
    """If they are wanted: the likeliest tokens of its last step, with their probabilities."""
    outputs: SimpleQueue[Any] = field(default_factory=SimpleQueue)
    """What transformers reports after each step."""

    def __post_init__(self) -> None:
        self.random = random.Random(self.sampling.seed)


class Sampler(ContinuousBatchingLogitsProcessor):
    """Leaves one token standing in each row, for transformers' greedy decoding to take.

    transformers' own sampling shares one seed among all requests, and knows no grammar. A step may be replayed as a
    CUDA graph, which runs no Python: so `__call__` uses only fixed tensors, which `prepare_tensor_args` fills.
    """

    supported_kwargs: dict[str, type] = {}
    ignored_kwargs: tuple[str, ...] = ()

    def __init__(
        self, requests: Mapping[str, Request], stops: Collection[int], rows: int, vocabulary: int, device: Any
    ) -> None:
        self._requests = requests
        self._row_of: dict[str, int] = {}
        self._candidates = min(_CANDIDATES, vocabulary)
        self._is_stop = torch.zeros(vocabulary, dtype=torch.bool, device=device)
        self._is_stop[list(stops)] = True
        self._ruled_out = torch.zeros(rows, vocabulary, dtype=torch.bool, device=device)
        self._settings = torch.ones(rows, 3, device=device)
        self._top_tokens = torch.zeros(rows, self._candidates, dtype=torch.long, device=device)
        self._top_log_p = torch.zeros(rows, self._candidates, device=device)

    def fill_defaults(self, int32_tensor: torch.Tensor) -> None:
        int32_tensor.zero_()

    def prepare_tensor_args(self, requests_with_new_token: Sequence[Any]) -> torch.Tensor:
        """Called before each step. Returns whether each row has a grammar, which `__call__` is then given."""
        states = [scheduled.state for scheduled in requests_with_new_token]
        self._row_of = {state.request_id: row for row, state in enumerate(states)}
        settings = []
        has_grammar = []
        for row, state in enumerate(states):
            request = self._requests.get(state.request_id)  # None for a warm-up, and for a request just given up
            grammar = request.grammar if request else None
            if grammar:
                tokens = state.initial_tokens + state.generated_tokens
                self._ruled_out[row] = grammar.ruled_out(tokens, len(self._is_stop))
            has_grammar.append(grammar is not None)
            settings.append(_settings(request))
        self._settings[: len(states)] = torch.tensor(settings).view(-1, 3)
        return torch.tensor(has_grammar, dtype=torch.int32)

    def __call__(self, scores: torch.Tensor, tensor_arg: torch.Tensor) -> torch.Tensor:
        rows = len(scores)
        temperature, draw, endless = self._settings[:rows].split(1, dim=1)
        off_grammar = self._ruled_out[:rows] & tensor_arg[:rows, None].bool()
        too_early = self._is_stop & endless.bool()
        top = scores.masked_fill(off_grammar | too_early, -torch.inf).log_softmax(-1).topk(self._candidates)
        self._top_tokens[:rows] = top.indices
        self._top_log_p[:rows] = top.values
        chosen = top.indices.gather(1, _nucleus_pick(top.values / temperature, draw))
        return torch.full_like(scores, -torch.inf).scatter_(1, chosen, 0.0)

    def likeliest(self, request_id: str) -> list[tuple[int, float]]:
        """A request's likeliest tokens in the step that has just run, with their probabilities."""
        row = self._row_of[request_id]
        tokens = self._top_tokens[row, :TOP_TOKENS].tolist()
        probabilities = self._top_log_p[row, :TOP_TOKENS].exp().tolist()
        return list(zip(tokens, probabilities, strict=True))


def _settings(request: Request | None) -> tuple[float, float, float]:
    """The temperature, a random draw from 0 to 1, and whether the reply must go on to its limit."""
    if request is None:
        return _COLDEST, 0.0, 0.0
    sampling = request.sampling
    draw = request.random.random() if sampling.temperature else 0.0
    return max(sampling.temperature, _COLDEST), draw, float(sampling.to_the_limit)


def _nucleus_pick(scores: torch.Tensor, draw: torch.Tensor) -> torch.Tensor:
    """The column on which each row's draw lands, among its first that add up to TOP_P. Rows are sorted."""
    totals = scores.softmax(-1).cumsum(-1)
    last = (totals < TOP_P).sum(-1, keepdim=True)
    return (totals < draw * totals.gather(1, last)).sum(-1, keepdim=True)
