"""Turn readings into tokens, lay several out for one pass through the network, and gather their states again."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor

from guards.reader.questions import Reading

OPENING = "<|im_start|>system\n{task}<|im_end|>\n<|im_start|>user\n"
CLOSING = "<|im_end|>\n<|im_start|>assistant\n"
_CONTROL = re.compile(r"(<\|im_(?:start|end)\|>)")
_PASS_TOKENS = 320
"""Readings share a pass up to this many tokens. Other callers get their turn between passes."""


@dataclass(frozen=True)
class Tokens:
    parts: list[list[int]]
    questions: list[list[int]]

    def __len__(self) -> int:
        return sum(map(len, self.parts + self.questions))


@dataclass(frozen=True)
class ForwardPass:
    """Several readings' tokens, end to end."""

    tokens: Tensor
    positions: Tensor
    visible: Tensor
    """Which tokens each one attends to. If there are more columns than rows, the first are the last in the memory."""

    def only(self, is_new: Tensor) -> "ForwardPass":
        """The pass for when the other tokens are in the memory."""
        visible = self.visible[is_new]
        visible = torch.cat([visible[:, ~is_new], visible[:, is_new]], 1)
        return ForwardPass(self.tokens[is_new], self.positions[is_new], visible)


class ReadingTokenizer:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True  # a message that spells out a control token stays text
        self._closing = self._markup(CLOSING)

    def text(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text.encode(errors="replace").decode(), add_special_tokens=False).ids)

    def task(self, task: str) -> Tokens:
        return Tokens([self._markup(OPENING.format(task=task))], [])

    def reading(self, reading: Reading) -> Tokens:
        questions = [self.text(question) + self._closing for question in reading.questions]
        return Tokens([self.text(part) for part in reading.parts], questions)

    def _markup(self, markup: str) -> list[int]:
        tokens: list[int] = []
        for part in _CONTROL.split(markup):
            control = self._tokenizer.token_to_id(part) if _CONTROL.fullmatch(part) else None
            tokens += self.text(part) if control is None else [control]
        return tokens


def batches(readings: Iterable[Tokens]) -> Iterator[list[Tokens]]:
    batch: list[Tokens] = []
    for reading in readings:
        if batch and sum(map(len, batch)) + len(reading) > _PASS_TOKENS:
            yield batch
            batch = []
        batch.append(reading)
    if batch:
        yield batch


def laid_out(batch: Sequence[Tokens]) -> ForwardPass:
    tokens: list[int] = []
    positions: list[int] = []
    blocks = []
    for reading in batch:
        text = list(chain.from_iterable(reading.parts))
        tokens += chain(text, *reading.questions)
        positions += range(len(text))
        visible = torch.ones(len(reading), len(reading), dtype=torch.bool).tril()
        starts = accumulate(map(len, reading.questions), initial=len(text))
        for start, question in zip(starts, reading.questions, strict=False):
            positions += range(len(text), len(text) + len(question))
            visible[start:, len(text) : start] = False
        blocks.append(visible)
    return ForwardPass(torch.tensor(tokens), torch.tensor(positions), torch.block_diag(*blocks))


def pooled(batch: Sequence[Tokens], states: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
    """For each reading, the rows of its parts and of its questions, as `States` describes them."""
    # A few tokens have states far larger than the rest, and would decide every mean.
    states = torch.nn.functional.rms_norm(states, states.shape[1:])
    for tokens, own in zip(batch, states.split([len(tokens) for tokens in batch]), strict=True):
        spans = own.split([len(span) for span in tokens.parts + tokens.questions])
        rows = torch.stack([torch.cat([span[-1], span.mean(0)]) for span in spans])
        yield rows[: len(tokens.parts)], rows[len(tokens.parts) :]
