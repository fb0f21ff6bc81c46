"""Keep the reading of a text, so that further questions about it cost only their own tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

import torch
from torch import Tensor

from guards.reader.layout import Tokens, laid_out
from guards.reader.network import Memory, Network


@dataclass(frozen=True)
class _Text:
    states: Tensor
    memory: Memory


class KeptTexts:
    """The texts that were read after one task, and with one adapter."""

    def __init__(self) -> None:
        self._texts: dict[tuple[int, ...], _Text] = {}

    def states(self, network: Network, task: Memory, batch: Sequence[Tokens]) -> Tensor:
        """Each token's state, as if the whole batch had been read."""
        whole = laid_out(batch)
        starts = accumulate(map(len, batch), initial=0)
        texts = [tuple(chain.from_iterable(reading.parts)) for reading in batch]
        spans = [(text, slice(start, start + len(text))) for text, start in zip(texts, starts, strict=False)]
        is_new = torch.ones(len(whole.tokens), dtype=torch.bool)
        known = []
        for text, span in spans:
            if text in self._texts:
                is_new[span] = False
                known.append(self._texts[text])

        new_states, memory = network.run(whole.only(is_new), _joined([task, *(text.memory for text in known)]))

        # The network has the task first, then the known tokens, then the new ones.
        places = is_new.argsort(stable=True).argsort()
        states = torch.cat([*(text.states for text in known), new_states])[places]
        for text, span in spans:
            if text not in self._texts:
                rows = places[span] - len(places)
                own = [(keys[:, :, rows], values[:, :, rows]) for keys, values in memory]
                self._texts[text] = _Text(states[span].clone(), own)
        return states


def _joined(memories: Sequence[Memory]) -> Memory:
    return [
        (torch.cat([keys for keys, _ in layer], 2), torch.cat([values for _, values in layer], 2))
        for layer in zip(*memories, strict=True)
    ]
