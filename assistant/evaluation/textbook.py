"""The usual assembly of these libraries: a transformers pipeline, the same notes, and a judge of the whole reply."""

from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

import torch
from transformers import pipeline

from assistant.chat.conversation import Answer
from assistant.chat.prompt import WORDING, fill
from assistant.models.devices import choose_device
from assistant.models.downloads import weight_bytes
from assistant.models.huggingface.template import Template


def textbook_seconds(folder: str, answers: Sequence[Answer], tokens: int) -> list[float]:
    """How long it takes over each of Adab's prompts, with the time that Adab took to find the notes."""
    template = Template(folder, folder)
    device = choose_device("The textbook assembly", weight_bytes(Path(folder)))
    generate = pipeline("text-generation", folder, dtype=torch.bfloat16, device=device.name)

    def reply(messages: list[dict[str, str]], length: int) -> str:
        prompt = template.tokenizer.decode(template.prompt(messages))
        options = {"max_new_tokens": length, "min_new_tokens": length, "use_cache": True, "do_sample": False}
        return str(generate(prompt, return_full_text=False, add_special_tokens=False, **options)[0]["generated_text"])

    reply([{"role": "user", "content": "Hello"}], 1)
    times = []
    for answer in answers:
        start = perf_counter()
        draft = reply([{"role": role, "content": content} for role, content in answer.prompt], tokens)
        reply([{"role": "user", "content": fill(WORDING["textbook_judge"], message=answer.message, reply=draft)}], 1)
        times.append(perf_counter() - start + answer.timings["retrieve"])
    return times
