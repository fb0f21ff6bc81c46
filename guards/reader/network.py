"""Some layers of a language model, loaded without the rest."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, DynamicCache

from guards.reader import int8
from guards.reader.layout import ForwardPass
from guards.reader.rows import StoredRows

WEIGHTS = "model-00001-of-00002.safetensors"
"""The one file of the checkpoint that holds the embeddings and these layers."""
LAYERS = range(18)

Memory = list[tuple[Tensor, Tensor]]
"""Each layer's attention keys and values for the tokens read so far."""


class Network:
    """8-bit integers on a CPU, 16-bit floats on a GPU. Use it from one thread at a time."""

    def __init__(
        self,
        folder: Path,
        device: str = "cpu",
        layers: range = LAYERS,
        quantise: Callable[[nn.Module, int8.Kernel], None] = int8.quantise,
    ) -> None:
        config = AutoConfig.from_pretrained(folder)
        config.num_hidden_layers = len(layers)
        config.layer_types = [config.layer_types[index] for index in layers]
        config.no_rope_layers = [config.no_rope_layers[index] for index in layers]
        with torch.device("meta"):
            self._model: Any = AutoModel.from_config(config)
        self._model.embed_tokens = None
        self._model.norm = nn.Identity()
        self._model.rotary_emb = type(self._model.rotary_emb)(config).to(device)
        self._device = device
        self._dtype = torch.float32 if device == "cpu" else torch.bfloat16
        self.layers = nn.ModuleDict(dict(zip(map(str, layers), self._model.layers, strict=True)))
        for index, layer in self.layers.items():
            layer.load_state_dict(_tensors(folder, f"model.layers.{index}."), assign=True)
            if device == "cpu":
                quantise(layer, int8.fastest())
            layer.to(device, self._dtype)
        self._model.eval().requires_grad_(False)
        self._embeddings = StoredRows(folder / WEIGHTS, "embed_tokens.weight")

    def run(self, laid_out: ForwardPass, memory: Memory, states: Tensor | None = None) -> tuple[Tensor, Memory]:
        """Each token's state, and the memory with these tokens added. `states` are from the layers below these."""
        cache = DynamicCache()
        for index, (keys, values) in enumerate(memory):
            cache.update(keys, values, index)
        rows, columns = laid_out.visible.shape
        seen_by_all = cache.get_seq_length() + rows - columns
        mask = torch.cat([torch.ones(rows, seen_by_all, dtype=torch.bool), laid_out.visible], 1)
        inputs = self._embeddings(laid_out.tokens) if states is None else states
        output = self._model(
            inputs_embeds=inputs[None].to(self._device, self._dtype),
            position_ids=(seen_by_all + laid_out.positions)[None].to(self._device),
            attention_mask=mask[None, None].to(self._device),
            cache=cache,
        )
        return output.last_hidden_state[0].float().cpu(), [(layer.keys, layer.values) for layer in cache.layers]


def _tensors(folder: Path, prefix: str) -> dict[str, Tensor]:
    with safe_open(folder / WEIGHTS, "pt") as file:
        names = [name for name in file.keys() if name.startswith(prefix)]  # noqa: SIM118 - it is not a dict
        return {name.removeprefix(prefix): file.get_tensor(name) for name in names}
