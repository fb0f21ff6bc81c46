"""Tune the reader's top layers to one yes-or-no question, starting from a head that was fitted without them."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from guards import READER_REVISION
from guards.reader import int8
from guards.reader.adapter import Adapter
from guards.reader.heads import Head
from guards.reader.layout import ReadingTokenizer, Tokens, batches, laid_out, pooled
from guards.reader.network import LAYERS, Memory, Network
from guards.reader.questions import Reading
from guards.training.cache import file_name

FROZEN = LAYERS[:14]
TUNED = LAYERS[14:]
_RANK = 16
_LEARNING_RATE = 1.5e-4
_HEAD_LEARNING_RATE = 1e-5
_PASSES_PER_STEP = 3
_WARM_UP = 0.04


@dataclass(frozen=True)
class AdapterExample:
    reading: Reading
    answers: Sequence[bool | None]
    """For each question. One that is None is left out."""


class _StraightThrough(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, layer: "_Differentiable") -> Tensor:
        context.layer = layer
        return layer.product(inputs)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.layer.transposed(gradient), None


class _Differentiable(nn.Module):
    """A frozen linear layer that passes gradients back in 8-bit integers too, at twice the speed of bf16."""

    def __init__(self, layer: nn.Linear, kernel: int8.Kernel) -> None:
        super().__init__()
        self.shape = layer.weight.shape
        self.product = int8.Int8Linear([layer.weight], kernel)
        self.transposed = int8.Int8Linear([layer.weight.T.contiguous()], kernel)

    def forward(self, inputs: Tensor) -> Tensor:
        return _StraightThrough.apply(inputs, self)


def _differentiable(layer: nn.Module, kernel: int8.Kernel) -> None:
    for name, linear in [(name, module) for name, module in layer.named_modules() if isinstance(module, nn.Linear)]:
        layer.set_submodule(name, _Differentiable(linear, kernel))


class Tuner:
    """What the frozen layers make of each reading is kept in `cache`, so only the tuned ones run more than once."""

    def __init__(self, folder: Path, task: str, cache: Path, report: Callable[[str], None]) -> None:
        self._folder = folder
        self._cache = cache
        self._report = report
        self._encoder = ReadingTokenizer(folder)
        self._task = self._encoder.task(task)
        self._top = Network(folder, layers=TUNED, quantise=_differentiable)
        _, self._memory = self._top.run(laid_out([self._task]), [], self._below(Tokens([], [])))

    def tune(
        self, lessons: Sequence[AdapterExample], head: Head, centre: np.ndarray, epochs: int
    ) -> tuple[Adapter, Head]:
        """`centre` is the mean of the features."""
        torch.manual_seed(0)
        adapter = self._untrained()
        offset = torch.tensor(centre)
        weights = torch.tensor(head.weights[:, 1], requires_grad=True)
        bias = torch.tensor(float(head.odds(centre)[0]), requires_grad=True)
        matrices = [matrix for pair in adapter.updates.values() for matrix in pair]
        groups = [{"params": matrices}, {"params": [weights, bias], "lr": _HEAD_LEARNING_RATE}]
        optimiser = torch.optim.AdamW(groups, _LEARNING_RATE)
        steps = list(self._steps(lessons, epochs))
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / (_WARM_UP * len(steps)), 1 - step / len(steps))
        )
        losses = []
        for done, step in enumerate(steps, 1):
            for batch, states, answers in map(self._prepared, step):
                logits = (self._features(batch, states, adapter) - offset) @ weights + bias
                loss = nn.functional.binary_cross_entropy_with_logits(logits, answers, reduction="sum")
                loss.backward()
                losses.append(loss.item() / len(answers))
            nn.utils.clip_grad_norm_([*matrices, weights, bias], 10.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            if not done % 25:
                self._report(f"Tuning: step {done} of {len(steps)}, loss {np.mean(losses[-75:]):.3f}")
        tuned = weights.detach().numpy()
        shift = bias.item() - centre @ tuned
        return adapter, Head(head.labels, np.column_stack([0 * tuned, tuned]), np.array([0, shift]))

    @torch.no_grad()
    def features(self, readings: Sequence[Reading], adapter: Adapter) -> np.ndarray:
        """A row for each question, as the reader gives it with this adapter."""
        rows = []
        for batch in batches(map(self._encoder.reading, readings)):
            rows.append(self._features(batch, torch.cat([self._below(tokens) for tokens in batch]), adapter))
        return np.asarray(torch.cat(rows))

    def _untrained(self) -> Adapter:
        updates = {}
        for name, module in self._top.layers.named_modules():
            if isinstance(module, _Differentiable):
                outputs, inputs = module.shape
                down = torch.randn(inputs, _RANK) / inputs**0.5
                updates[name] = (down.requires_grad_(), torch.zeros(_RANK, outputs, requires_grad=True))
        return Adapter(updates)

    def _steps(self, lessons: Sequence[AdapterExample], epochs: int) -> Iterator[list[list[AdapterExample]]]:
        """For each step, the lessons of each pass."""
        rng = random.Random(0)
        order = [lesson for _ in range(epochs) for lesson in rng.sample(list(lessons), len(lessons))]
        remaining = iter(order)
        sized = batches(self._asked(lesson) for lesson in order)
        passes = [list(islice(remaining, len(batch))) for batch in sized]
        return (passes[start:][:_PASSES_PER_STEP] for start in range(0, len(passes), _PASSES_PER_STEP))

    def _asked(self, lesson: AdapterExample) -> Tokens:
        tokens = self._encoder.reading(lesson.reading)
        return Tokens(tokens.parts, [q for q, a in zip(tokens.questions, lesson.answers, strict=True) if a is not None])

    def _prepared(self, lessons: Sequence[AdapterExample]) -> tuple[list[Tokens], Tensor, Tensor]:
        """The tokens, the states below and the answers of the questions that have one."""
        states = []
        for lesson in lessons:
            tokens = self._encoder.reading(lesson.reading)
            spans = self._below(tokens).split([len(span) for span in tokens.parts + tokens.questions])
            kept = [True] * len(tokens.parts) + [answer is not None for answer in lesson.answers]
            states += [span for span, keep in zip(spans, kept, strict=True) if keep]
        answers = [float(answer) for lesson in lessons for answer in lesson.answers if answer is not None]
        return [self._asked(lesson) for lesson in lessons], torch.cat(states), torch.tensor(answers)

    def _features(self, batch: Sequence[Tokens], below: Tensor, adapter: Adapter) -> Tensor:
        with adapter.applied(self._top.layers):
            states, _ = self._top.run(laid_out(batch), self._memory, below)
        return torch.cat([questions for _, questions in pooled(batch, states)])

    def path(self, tokens: Tokens) -> Path:
        shown = [READER_REVISION, len(FROZEN), self._task.parts, tokens.parts, tokens.questions]
        return self._cache / f"{file_name(shown)}.pt"

    @torch.no_grad()
    def _below(self, tokens: Tokens) -> Tensor:
        """The frozen layers' states of a reading, or with no tokens of the task itself."""
        if not (path := self.path(tokens)).exists():
            network, task_states, memory = self._frozen
            states = network.run(laid_out([tokens]), memory)[0] if len(tokens) else task_states
            torch.save(states.bfloat16(), path.with_suffix(".partial"))
            path.with_suffix(".partial").replace(path)
        return torch.load(path)

    @cached_property
    def _frozen(self) -> tuple[Network, Tensor, Memory]:
        network = Network(self._folder, layers=FROZEN)
        return network, *network.run(laid_out([self._task]), [])
