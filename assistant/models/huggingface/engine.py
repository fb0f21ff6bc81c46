"""Any hub chat model through transformers and torch, one request at a time."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import Any

import torch
from transformers import TextIteratorStreamer

from assistant.errors import Cancelled
from assistant.models.engine import TOP_P, TOP_TOKENS, Messages, Piece, Sampling
from assistant.models.huggingface.network import BYTES_PER_NUMBER, context_limit, describe
from assistant.models.huggingface.template import Template


class TransformersEngine:
    slots = 1

    def __init__(self, model: str, template: Template, network: Any, context_tokens: int) -> None:
        self.model = model
        self.description = f"transformers, {describe(network)}"
        self.weight_bytes = BYTES_PER_NUMBER * network.num_parameters()
        self.context_tokens = context_limit(network, context_tokens)
        self._template = template
        self._network = network
        self._worker = ThreadPoolExecutor(1, "transformers")  # one request at a time

    def generate(self, messages: Messages, sampling: Sampling) -> Generator[Piece, None, None]:
        inputs = self._encode(messages)
        streamer = TextIteratorStreamer(
            self._template.tokenizer, skip_prompt=True, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        closed = Event()
        grammar = self._template.grammar(sampling, inputs["input_ids"].shape[1])

        def stopped(*_: Any, **__: Any) -> bool:
            return closed.is_set() or sampling.cancel.is_set()

        def run() -> int:
            try:
                if stopped():
                    return 0
                if sampling.seed is not None:
                    torch.manual_seed(sampling.seed)
                randomness = {"temperature": sampling.temperature, "top_p": TOP_P} if sampling.temperature else {}
                output = self._network.generate(
                    **inputs,
                    **randomness,
                    do_sample=bool(randomness),
                    max_new_tokens=sampling.max_tokens,
                    min_new_tokens=sampling.max_tokens if sampling.to_the_limit else None,
                    use_cache=True,
                    streamer=streamer,
                    logits_processor=[grammar.narrow] if grammar else [],
                    stopping_criteria=[stopped],
                )
                return int(output.shape[1] - inputs["input_ids"].shape[1])
            finally:
                streamer.on_finalized_text("", stream_end=True)

        job = self._worker.submit(run)
        try:
            yield from (Piece(text) for text in streamer if text)
            written = job.result()
            if sampling.cancel.is_set():
                raise Cancelled
            yield Piece("", cut_off=written >= sampling.max_tokens)
        finally:
            closed.set()

    def next_tokens(self, messages: Messages) -> list[tuple[str, float]]:
        inputs = self._encode(messages)
        logits = self._worker.submit(torch.inference_mode()(lambda: self._network(**inputs).logits[0, -1])).result()
        top = logits.float().softmax(-1).topk(TOP_TOKENS)
        return [(self._template.decode([token]), float(p)) for p, token in zip(top.values, top.indices, strict=True)]

    def count_tokens(self, text: str) -> int:
        return len(self._template.encode(text))

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _encode(self, messages: Messages) -> dict[str, Any]:
        tokens = torch.tensor([self._template.prompt(messages)], device=self._network.device)
        return {"input_ids": tokens, "attention_mask": torch.ones_like(tokens)}
