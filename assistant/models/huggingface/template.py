"""A hub model's tokenizer and chat template."""

from typing import Any

from jinja2 import TemplateError
from transformers import AutoTokenizer

from assistant.errors import AdabError
from assistant.models.engine import Messages, Sampling
from assistant.models.huggingface.grammar import Grammar


class Template:
    def __init__(self, model: str, folder: str) -> None:
        self.tokenizer: Any = AutoTokenizer.from_pretrained(folder)
        if not self.tokenizer.chat_template:
            raise AdabError(f"{model} has no chat template. Set ADAB_MODEL to an instruction-tuned chat model.")

    def prompt(self, messages: Messages) -> list[int]:
        begun = ""
        if messages[-1]["role"] == "assistant":
            begun = messages[-1]["content"]
            messages = messages[:-1]
        try:
            prompt = self._render(messages)
        except TemplateError:  # some templates have no system role
            system, first, *rest = messages
            prompt = self._render([{**first, "content": f"{system['content']}\n\n{first['content']}"}, *rest])
        return self.encode(prompt + begun)

    def grammar(self, sampling: Sampling, prompt_tokens: int) -> Grammar | None:
        """None unless the reply is held to a schema."""
        return Grammar(self.tokenizer, sampling.schema, prompt_tokens) if sampling.schema else None

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def decode(self, tokens: list[int]) -> str:
        return str(self.tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False))

    def _render(self, messages: Messages) -> str:
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        return str(self.tokenizer.apply_chat_template(messages, **options))
