"""A prompt and several answers as one sequence, so that the network reads the prompt once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

ARCHITECTURES = ("llama", "qwen2", "qwen3", "smollm3")
"""In these, only attention passes anything between tokens, so a mask keeps the answers apart."""


@dataclass(frozen=True)
class Branches:
    prompt: Sequence[int]
    answers: Sequence[Sequence[int]]

    @property
    def spans(self) -> list[range]:
        """Where the prompt and then each answer stand in the sequence."""
        parts = [self.prompt, *self.answers]
        ends = accumulate(map(len, parts))
        return [range(end - len(part), end) for part, end in zip(parts, ends, strict=True)]

    def sequence(self) -> dict[str, Tensor]:
        """A network's arguments. Each answer follows on from the prompt, and sees no other."""
        start = len(self.prompt)
        tokens = [*self.prompt, *(token for answer in self.answers for token in answer)]
        positions = list(range(start))
        for answer in self.answers:
            positions += range(start, start + len(answer))
        owners = torch.tensor([owner for owner, span in enumerate(self.spans) for _ in span])
        sees = ((owners[:, None] == owners) | (owners == 0)).tril()
        return {
            "input_ids": torch.tensor([tokens]),
            "position_ids": torch.tensor([positions]),
            "attention_mask": sees[None, None],
        }

    def rows(self) -> Tensor:
        """For each answer, the places of the prompt's last token and of its own, padded. Only these need logits."""
        prompt, *answers = self.spans
        return pad_sequence([torch.tensor([prompt[-1], *answer]) for answer in answers], batch_first=True)

    def batch(self) -> dict[str, Tensor]:
        """Those rows as TRL's loss takes them."""
        rows = self.rows()
        is_answer = (rows >= len(self.prompt)).long()
        return {
            "input_ids": self.sequence()["input_ids"][0, rows],
            "attention_mask": is_answer,
            "completion_mask": is_answer,
        }
