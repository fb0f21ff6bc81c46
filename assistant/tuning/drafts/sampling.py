"""Have the model answer each prompt several times, unguarded, and no further than a visitor would be shown."""

import re
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from assistant.chat.forms import FORMS, Form
from assistant.evaluation.run import Case, Compute, Run
from assistant.feedback.contrast import plain
from assistant.models.chat import ChatModel
from assistant.tuning.drafts.tasks import Task
from guards.text.sentences import split
from guards.values import Want

_TEMPERATURE = 0.9
_SPARE_OPTION = re.compile(r"^ ?4[.)]\s", re.MULTILINE)
"""The turn shows three of the model's own options."""


def sample(run: Run, wanted: Sequence[Task], answers: int) -> list[list[str]]:
    """Each task's distinct answers. They are written in a row, so that an engine reads their prompt once."""

    def prepare() -> Compute:
        model = run.model

        def write(job: Any) -> Case:
            prompt, form, tokens, count = job
            return {"texts": [_answer(model, prompt, FORMS[form], tokens, run.seed + n) for n in range(count)]}

        return write

    most = run.settings.reply_tokens
    jobs = [(task.prompt, task.form, min(most, FORMS[task.form].tokens), answers) for task in wanted]
    saved = run.results("drafts", jobs, prepare)
    return [_distinct(record["texts"], task) for task, record in zip(wanted, saved, strict=True)]


def _distinct(texts: Sequence[str], task: Task) -> list[str]:
    cleaned = (plain(text, {"notes": task.notes}) for text in texts)
    return list(dict.fromkeys(filter(None, cleaned)))


def _answer(model: ChatModel, prompt: Any, form: Form, tokens: int, seed: int) -> str:
    """Empty if it was cut off, since training would end it in mid-sentence."""
    text = ""
    chunks: Any = model.stream(prompt, max_tokens=tokens, temperature=_TEMPERATURE, seed=seed)
    with closing(chunks):
        for chunk in chunks:
            text = chunk.text if chunk.response_metadata.get("restart") else text + chunk.text
            if shown := _before_surplus(text, form):
                return shown
            if chunk.response_metadata.get("cut_off"):
                return ""
    return text


def _before_surplus(text: str, form: Form) -> str:
    """All that the turn would show, once the text has gone beyond that. Until then, nothing."""
    if form.name == Want.OPTIONS and (spare := _SPARE_OPTION.search(text)):
        return text[: spare.start()]
    if form.sentences and len(sentences := split(text)) > form.sentences:
        return "".join(sentences[: form.sentences])
    return ""
