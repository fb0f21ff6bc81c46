"""A transformers network that serves all requests in one batch."""

from collections.abc import Generator
from contextlib import closing
from typing import Any

from assistant.errors import TooLongError
from assistant.models.engine import Messages, Piece, Sampling
from assistant.models.huggingface.batching import Batcher
from assistant.models.huggingface.network import BYTES_PER_NUMBER, cache_bytes_per_token, context_limit, describe
from assistant.models.huggingface.sampler import Request
from assistant.models.huggingface.template import Template

_TOKENS_PER_VISITOR = 2048
_SHARE_OF_SPARE_MEMORY = 0.25
"""The rest is left for the encoders and the guard, which load later."""


class BatchedEngine:
    def __init__(
        self, model: str, template: Template, network: Any, context_tokens: int, slots: int, spare_bytes: float
    ) -> None:
        """The cache holds one whole context, and more for the other visitors if `spare_bytes` allows."""
        self.model = model
        self.slots = slots
        self.description = f"transformers, batched, {describe(network)}"
        self.weight_bytes = BYTES_PER_NUMBER * network.num_parameters()
        self.context_tokens = context_limit(network, context_tokens)
        self._template = template
        affordable = int(spare_bytes * _SHARE_OF_SPARE_MEMORY / cache_bytes_per_token(network.config))
        cache_tokens = self.context_tokens + min(affordable, slots * _TOKENS_PER_VISITOR)
        rows = 2 * slots  # each visitor's reply, and a judge's question about it
        self._batcher = Batcher(network, _stop_tokens(network, template), rows, cache_tokens)

    def generate(self, messages: Messages, sampling: Sampling) -> Generator[Piece, None, None]:
        prompt = self._prompt(messages, sampling)
        request = Request(prompt, sampling, self._template.grammar(sampling, len(prompt)))
        # A token's text can depend on the one before it, and a character can take several tokens.
        window = prompt[-1:]
        shown = len(self._template.decode(window))
        written = 0
        with closing(self._batcher.tokens(request)) as tokens:
            for token in tokens:
                written += 1
                window.append(token)
                text = self._template.decode(window)
                if not text.endswith("\ufffd"):
                    yield Piece(text[shown:])
                    window = [token]
                    shown = len(self._template.decode(window))
        yield Piece("", cut_off=written == sampling.max_tokens)

    def next_tokens(self, messages: Messages) -> list[tuple[str, float]]:
        sampling = Sampling(max_tokens=1, temperature=0)
        request = Request(self._prompt(messages, sampling), sampling, wants_probabilities=True)
        list(self._batcher.tokens(request))
        return [(self._template.decode([token]), p) for token, p in request.likeliest]

    def count_tokens(self, text: str) -> int:
        return len(self._template.encode(text))

    def close(self) -> None:
        self._batcher.close()

    def _prompt(self, messages: Messages, sampling: Sampling) -> list[int]:
        prompt = self._template.prompt(messages)
        if len(prompt) + sampling.max_tokens > self.context_tokens:
            raise TooLongError("The prompt is too long for the model. Shorten it, or raise ADAB_CONTEXT_TOKENS.")
        return prompt


def _stop_tokens(network: Any, template: Template) -> set[int]:
    configured = network.generation_config.eos_token_id
    listed = configured if isinstance(configured, list) else [configured]
    return {token for token in [*listed, template.tokenizer.eos_token_id] if token is not None}
