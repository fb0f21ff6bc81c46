"""Which request fields a server accepts. Servers do not say, so it is learnt from what they refuse."""

import re
from dataclasses import dataclass
from typing import Any

from assistant.models.engine import NO_REASONING

_EXTENSIONS = ("chat_template_kwargs", "continue_final_message", "add_generation_prompt", "ignore_eos")
_NEGOTIABLE = (*_EXTENSIONS, "reasoning_effort", "max_tokens", "temperature", "top_p", "seed")
_LEAST_EFFORTS = ("minimal", "low")
_REASONING_TOKENS = 2048
"""Added to the limit of a model that cannot stop reasoning, because its reasoning counts against it."""


@dataclass(frozen=True)
class Dialect:
    refused: frozenset[str] = frozenset()
    """Names of fields, and values of `reasoning_effort`."""

    @property
    def must_reason(self) -> bool:
        """The mark of OpenAI's reasoning models is that they refuse `max_tokens`."""
        return {"max_tokens", "none"} <= self.refused

    def phrase(self, request: dict[str, Any]) -> dict[str, Any]:
        """The request with reasoning switched off, in fields that this server has not refused."""
        body: dict[str, Any] = {**request, **NO_REASONING}
        if body["messages"][-1]["role"] == "assistant":
            body |= {"continue_final_message": True, "add_generation_prompt": False}
        if "max_tokens" in self.refused:
            body["max_completion_tokens"] = body["max_tokens"] + (_REASONING_TOKENS if self.must_reason else 0)
        efforts = _LEAST_EFFORTS if self.must_reason else ("none",)
        if effort := next((effort for effort in efforts if effort not in self.refused), None):
            body["reasoning_effort"] = effort
        return {name: value for name, value in body.items() if name not in self.refused}

    def after_refusal(self, body: dict[str, Any], complaint: str) -> "Dialect | None":
        """The dialect to try next, or None if there is nothing left to give up."""
        sent = [name for name in _NEGOTIABLE if name in body]
        words = set(re.findall(r"\w+", complaint))
        blamed = [name for name in sent if name in words]
        suspects = blamed or [name for name in sent if name in (*_EXTENSIONS, "reasoning_effort")]
        if not suspects:
            return None
        if suspects[0] in _EXTENSIONS:  # a server that refuses one unknown field refuses them all
            return Dialect(self.refused.union(_EXTENSIONS))
        return Dialect(self.refused | {body[suspects[0]] if suspects[0] == "reasoning_effort" else suspects[0]})
