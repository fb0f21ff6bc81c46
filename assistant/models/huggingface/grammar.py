"""Hold a reply to a JSON schema, by ruling out the tokens that would break it."""

from functools import cache
from typing import Any

import torch


@cache
def _vocabulary(tokenizer: Any) -> Any:
    from llguidance.hf import from_tokenizer

    return from_tokenizer(tokenizer)


class Grammar:
    def __init__(self, tokenizer: Any, schema: dict[str, Any], prompt_tokens: int) -> None:
        from llguidance import LLMatcher

        rules = LLMatcher.grammar_from_json_schema(schema, {"whitespace_pattern": " ?"})
        self._matcher = LLMatcher(_vocabulary(tokenizer), rules)
        self._read = prompt_tokens

    def ruled_out(self, tokens: list[int], vocabulary: int) -> torch.Tensor:
        """For each token of the vocabulary, whether it may not follow `tokens`: the prompt and the reply so far."""
        self._matcher.consume_tokens(tokens[self._read :])
        self._read = len(tokens)
        allowed = torch.frombuffer(bytearray(self._matcher.compute_logit_bias()), dtype=torch.uint8)
        return torch.nn.functional.pad(allowed, (0, vocabulary - len(allowed))) == 0

    def narrow(self, tokens: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
        """A logits processor for transformers' `generate`, with one sequence."""
        ruled_out = self.ruled_out(tokens[0].tolist(), logits.shape[-1])
        return logits.masked_fill(ruled_out.to(logits.device), -torch.inf)
