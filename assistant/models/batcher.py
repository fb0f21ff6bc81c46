"""Continuous batching: each step advances every request, and new ones join between steps."""

import random
from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Condition, Thread

import torch

from assistant.errors import Cancelled, TooLongError
from assistant.models.engine import TOP_P, TOP_TOKENS, Sampling
from assistant.models.grammar import Grammar
from assistant.models.packed import Packed, Stretch
from assistant.models.prefixes import Cell, Prefixes

_GUESSES, _MATCHED, _CANDIDATES = 3, 2, 64


@dataclass(eq=False)
class Request:
    tokens: list[int]
    """The prompt, and then what has been written."""
    sampling: Sampling
    grammar: Grammar | None = None
    written: SimpleQueue[int | Exception | None] = field(default_factory=SimpleQueue)
    """Tokens, then None at the end."""
    first: list[tuple[int, float]] = field(default_factory=list)
    """The likeliest first tokens, with their probabilities."""
    abandoned: bool = False
    path: list[Cell] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.end = len(self.tokens) + self.sampling.max_tokens
        self.random = random.Random(self.sampling.seed)


class Batcher:
    def __init__(self, network: Packed, stops: Collection[int], step_tokens: int) -> None:
        """A step reads at most `step_tokens` of prompts, which bounds how long others and a cancellation wait."""
        self._network, self._stops, self._step_tokens = network, stops, step_tokens
        self._prefixes = Prefixes(network.capacity)
        self._waiting: deque[Request] = deque()
        self._active: list[Request] = []
        self._arrival, self._closed = Condition(), False
        self._thread = Thread(target=self._run, name="batcher", daemon=True)
        self._thread.start()

    def submit(self, request: Request) -> None:
        if request.end > self._network.capacity:
            raise TooLongError("The prompt is too long for the model. Shorten it, or raise ADAB_CONTEXT_TOKENS.")
        with self._arrival:
            if self._closed:
                raise Cancelled
            self._waiting.append(request)
            self._arrival.notify()

    def close(self) -> None:
        with self._arrival:
            self._closed = True
            self._arrival.notify()
        self._thread.join()

    def _run(self) -> None:
        while self._admit():
            try:
                if self._active:
                    self._step()
            except Exception as error:
                for request in list(self._active):
                    self._finish(request, error)
                self._prefixes = Prefixes(self._network.capacity)  # some cells were never filled

    def _admit(self) -> bool:
        with self._arrival:
            self._arrival.wait_for(lambda: self._waiting or self._active or self._closed)
            for request in [*self._active, *self._waiting]:
                if request.abandoned or request.sampling.cancel.is_set() or self._closed:
                    self._finish(request, Cancelled())
            while self._waiting and self._fits(self._waiting[0]):
                self._active.append(self._waiting.popleft())
            return not self._closed

    def _fits(self, request: Request) -> bool:
        return sum(other.end for other in self._active) + request.end <= self._network.capacity

    def _finish(self, request: Request, fault: Exception | None = None) -> None:
        (self._active if request in self._active else self._waiting).remove(request)
        self._prefixes.touch(request.path)
        request.written.put(fault)

    def _step(self) -> None:
        budget, stretches = self._step_tokens, {}
        # Short prompts first: a guard's question should not wait for someone's long conversation to be read.
        for request in sorted(self._active, key=lambda request: len(request.tokens) - len(request.path)):
            self._prefixes.follow(request.path, request.tokens[:-1])
            unread = request.tokens[len(request.path) :]
            if not (tokens := unread[: max(budget, len(unread) == 1)]):
                break
            complete = len(tokens) == len(unread)
            guesses = _guess(request) if complete and len(self._active) <= 2 and not request.grammar else []
            self._prefixes.make_room(len(tokens + guesses), (other.path for other in self._active))
            for token in tokens + guesses:
                self._prefixes.extend(request.path, token)
            stretches[request] = Stretch(tokens + guesses, [c.index for c in request.path], complete + len(guesses))
            budget -= len(tokens)
        outputs = self._network.logits(list(stretches.values()))
        for (request, stretch), logits in zip(stretches.items(), outputs, strict=True):
            if stretch.outputs:
                self._write(request, logits, list(stretch.tokens[len(stretch.tokens) - stretch.outputs + 1 :]))

    def _write(self, request: Request, logits: torch.Tensor, guesses: list[int]) -> None:
        """Each token is sampled as if there were no guesses. While it equals the guess, the next row holds too."""
        logits = request.grammar.narrowed(request.tokens, logits) if request.grammar else logits
        if request.sampling.to_the_limit:
            logits = logits.index_fill(1, torch.tensor(list(self._stops), device=logits.device), -torch.inf)
        top = logits.log_softmax(-1).topk(min(_CANDIDATES, logits.shape[1]))
        for tokens, log_p, guess in zip(top.indices.tolist(), top.values.cpu(), [*guesses, None], strict=True):
            request.first = request.first or list(zip(tokens[:TOP_TOKENS], log_p.exp().tolist(), strict=False))
            token = tokens[_sample(log_p, request)]
            if token not in self._stops:
                request.tokens.append(token)
                request.written.put(token)
            if token in self._stops or len(request.tokens) == request.end:
                self._finish(request)
                return
            if token != guess:
                break
        del request.path[len(request.tokens) - 1 :]


def _sample(log_p: torch.Tensor, request: Request) -> int:
    if not request.sampling.temperature:
        return 0
    totals = (log_p / request.sampling.temperature).softmax(0).cumsum(0)
    nucleus = totals[: int((totals < TOP_P).sum()) + 1].tolist()
    return request.random.choices(range(len(nucleus)), cum_weights=nucleus)[0]


def _guess(request: Request) -> list[int]:
    """What followed the last two tokens when they last occurred. Replies often repeat a phrase of the notes."""
    tokens = request.tokens
    most = min(_GUESSES, request.end - len(tokens) - 1)
    for after in range(len(tokens) - 1, _MATCHED - 1, -1):
        if tokens[after - 1] == tokens[-1] and tokens[after - _MATCHED : after] == tokens[-_MATCHED:]:
            return tokens[after : after + most]
    return []
