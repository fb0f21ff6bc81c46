"""A multilingual inference model, tuned to answer two questions about a stated limit.

Does this message state the limit, or lift it? Does this sentence of advice break it?
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file

from guards.datafiles import DATA, FORMAT

ADAPTER = DATA / f"reader-v{FORMAT}.safetensors"
STATED, UNRELATED, OPPOSED = 0, 1, 2
"""The model's classes: entailment, neutral and contradiction."""

ANY_LIMIT = "I have a rule or restriction to keep."
_MAX_TOKENS = 192
_FEATURE_LAYERS = (6, 9)


def advice(sentence: str) -> str:
    """How a sentence of a reply is put to the model."""
    return "Advice: " + re.sub(r"^\s*(?:[-•#>]+|\d+[.)])\s*", "", sentence.replace("*", "")).strip()


class Reader:
    def __init__(self, network: Any, tokenizer: Any, adapter: Path = ADAPTER) -> None:
        """`network` and `tokenizer` are READER_MODEL's. The adapter is merged into `network` in place."""
        self._network, self._tokenizer = network.float().eval(), tokenizer
        self._layers, self._lock = network.deberta.encoder.layer, Lock()
        if not getattr(network, "has_adab_adapter", False):
            _merge(network, load_file(adapter))
            network.has_adab_adapter = True

    def compare(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        """For each pair, the log-odds of STATED, UNRELATED and OPPOSED."""
        odds = np.zeros((len(pairs), 3))
        for rows, _, output in self._run(pairs):
            p = output.logits.double().softmax(-1).clamp(1e-6, 1 - 1e-6)
            odds[rows] = torch.logit(p).cpu().numpy()
        return odds

    def features(self, texts: Sequence[str]) -> np.ndarray:
        """For each text, the mean of its tokens in the middle layers, which keep syntax that embeddings lose."""
        width = self._network.config.hidden_size * len(_FEATURE_LAYERS)
        features = np.zeros((len(texts), width), np.float32)
        for rows, mask, output in self._run(texts, max(_FEATURE_LAYERS)):
            means = [(output.hidden_states[layer] * mask[..., None]).sum(1) for layer in _FEATURE_LAYERS]
            features[rows] = (torch.cat(means, 1) / mask.sum(1, keepdim=True)).cpu().numpy()
        return features

    def _run(self, inputs: Sequence[Any], depth: int | None = None) -> Iterator[tuple[list[int], torch.Tensor, Any]]:
        """Through the first `depth` layers, or all."""
        order = sorted(range(len(inputs)), key=lambda row: len(str(inputs[row]).encode()))
        for start in range(0, len(order), 32):
            rows = order[start : start + 32]
            with self._lock, torch.inference_mode():
                self._network.deberta.encoder.layer = self._layers[:depth]
                try:
                    mask, output = forward(self._network, self._tokenizer, [inputs[row] for row in rows])
                finally:
                    self._network.deberta.encoder.layer = self._layers
            yield rows, mask, output


def forward(network: Any, tokenizer: Any, inputs: Sequence[Any]) -> tuple[torch.Tensor, Any]:
    """Run texts or pairs through the network. Returns the attention mask and the network's output.

    DeBERTa projects 512 relative positions in every layer, however short the text. Showing it only those that can
    occur gives the same result several times faster.
    """
    batch = tokenizer(list(inputs), padding=True, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt")
    batch = batch.to(network.device)
    encoder, span = network.deberta.encoder, batch["input_ids"].shape[1]
    table = encoder.rel_embeddings.weight
    encoder.get_rel_embedding = lambda: encoder.LayerNorm(table[len(table) // 2 - span : len(table) // 2 + span])
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = span
    return batch["attention_mask"], network(**batch, output_hidden_states=True)


@torch.no_grad()
def _merge(network: Any, adapter: dict[str, torch.Tensor]) -> None:
    """Add each low-rank update, stored as `<module>.up` and `<module>.down`, to its module's weight."""
    for name in (key.removesuffix(".up") for key in adapter if key.endswith(".up")):
        weight = network.get_submodule(name).weight
        weight += (adapter[f"{name}.up"].float() @ adapter[f"{name}.down"].float()).to(weight.device)
