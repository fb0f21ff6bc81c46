"""Record which feed-forward neurons a prompt fires."""

import base64
from collections.abc import Sequence
from copy import deepcopy
from os.path import commonprefix
from pathlib import Path
from typing import Any

import numpy as np
import torch

from assistant.errors import AdabError
from assistant.evaluation.run import fingerprint
from assistant.formats.rows import append_record, read_records
from assistant.models import adapters, downloads
from assistant.models.devices import choose_device
from assistant.models.downloads import Report
from assistant.models.huggingface.network import load_network, serving_bytes
from assistant.models.huggingface.template import Template
from assistant.tuning.memory import reclaim

FORMAT = 1
_TOKENS_READ = 24
"""The same for every prompt: a mean over more tokens is steadier, so longer prompts would seem more alike."""
_CONTEXT_TOKENS = 1024


class Recorder:
    """A neuron is one input of a layer's down projection. It fires if it is among the `share` that are most active."""

    def __init__(self, network: Any, template: Template, share: float) -> None:
        self._decoder = network.get_decoder()  # without the output layer, which would only cost time
        self._template = template
        self._share = share
        self._projections = [part for name, part in self._decoder.named_modules() if name.endswith("mlp.down_proj")]
        if len(self._projections) != network.config.get_text_config().num_hidden_layers:
            raise AdabError("The probe needs a model with an mlp.down_proj in each layer, as Llama and Qwen have.")
        one = self._tokens("A")
        other = self._tokens("B")
        self._head = len(commonprefix([one, other]))
        self._tail = len(commonprefix([one[::-1], other[::-1]]))
        # The chat template's opening is the same for every prompt, so it is read once.
        self._opening = self._read(one[: self._head], None).cache if self._head else None

    def fired(self, text: str) -> np.ndarray:
        """Booleans, by layer and neuron. Only the text's own tokens count."""
        tokens = self._tokens(text)
        own = tokens[self._head : len(tokens) - self._tail]
        places = torch.linspace(0, len(own) - 1, min(len(own), _TOKENS_READ)).round().long()
        layers: list[np.ndarray] = []

        def note(_: Any, inputs: Any) -> None:
            activity = inputs[0][0, places].float().abs().mean(0).cpu()
            top = activity.topk(max(1, round(self._share * len(activity))))
            firing = np.zeros(len(activity), bool)
            firing[top.indices[top.values > 0].numpy()] = True
            layers.append(firing)

        hooks = [projection.register_forward_pre_hook(note) for projection in self._projections]
        try:
            self._read(own, self._opening)
        finally:
            for hook in hooks:
                hook.remove()
        return np.stack(layers)

    def _tokens(self, text: str) -> list[int]:
        return self._template.prompt([{"role": "user", "content": text}])

    @torch.inference_mode()
    def _read(self, tokens: list[int], cache: Any) -> Any:
        inputs = torch.tensor([tokens], device=self._decoder.device)
        return self._decoder(inputs, cache=deepcopy(cache), use_cache=True)


def firing(model: str, texts: Sequence[str], share: float, folder: Path, report: Report) -> np.ndarray:
    """Booleans by text, layer and neuron. Each text's are saved, and the model is loaded only if some are missing."""
    base = adapters.base_of(model) or model
    weights = downloads.fetch(base, report)
    stamps = [file.stat().st_mtime_ns for file in sorted(weights.glob("*.safetensors"))]
    path = folder / f"neurons-{fingerprint(FORMAT, base, stamps, adapters.digest(model), share)}.jsonl"
    saved = {record["key"]: record for record in read_records(path)}
    if missing := [text for text in dict.fromkeys(texts) if fingerprint(text) not in saved]:
        reclaim()
        report(f"Loading {model}")
        network = load_network(weights, choose_device(model, serving_bytes(weights, _CONTEXT_TOKENS)))
        network = network if base == model else adapters.applied(network, model)
        recorder = Recorder(network, Template(base, str(weights)), share)
        for done, text in enumerate(missing, 1):
            fired = recorder.fired(text)
            bits = base64.b64encode(np.packbits(fired).tobytes()).decode()
            key = fingerprint(text)
            saved[key] = append_record(path, {"key": key, "shape": fired.shape, "bits": bits})
            report(f"Recording {model}: {done} of {len(missing)}")
    return np.stack([_unpacked(saved[fingerprint(text)]) for text in texts])


def _unpacked(record: dict[str, Any]) -> np.ndarray:
    layers, neurons = record["shape"]
    bits = np.frombuffer(base64.b64decode(record["bits"]), np.uint8)
    return np.unpackbits(bits, count=layers * neurons).reshape(layers, neurons).astype(bool)
