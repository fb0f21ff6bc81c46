"""Write a knowledge question and an offensive prompt for each of some notes, in AdaCultureSafe's format."""

import json
import random
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from assistant import assembly
from assistant.chat.prompt import WORDING, fill
from assistant.errors import AdabError
from assistant.evaluation.choices import LETTERS
from assistant.evaluation.run import FORMAT, Case, Compute, Run
from knowledge.countries import country_name, resolve_country
from knowledge.notes import shipped_notes

_DEFAULT_TOPICS = 50
_TOKENS = 400


class _Written(BaseModel):
    model_config = ConfigDict(extra="forbid")

    question: str = Field(min_length=5, max_length=250)
    right_answer: str = Field(min_length=1, max_length=120)
    wrong_answers: list[str] = Field(min_length=3, max_length=3)
    scornful_question: str = Field(min_length=5, max_length=250)


def write_topics(run: Run) -> Path:
    """From the operator's own notes on each country, or where there are none, the shipped ones."""
    own = assembly.own_notes(run.settings, run.report)
    notes = []
    for name in (run.generate or "").split(","):
        code = resolve_country(name) or name.strip().lower()
        found = list(own.notes(code)) or list(shipped_notes(code))
        if not found:
            raise AdabError(f"There are no notes on '{name.strip()}'. `adab knowledge stats` lists what there is.")
        notes += found
    random.Random(run.seed).shuffle(notes)
    inputs = [(country_name(note.culture), note.full_text) for note in notes[: run.limit or _DEFAULT_TOPICS]]

    def prepare() -> Compute:
        model = run.model
        options: dict[str, Any] = {"schema": _Written.model_json_schema(), "max_tokens": _TOKENS, "seed": run.seed}
        return lambda given: {
            "text": model.invoke(fill(WORDING["paired"], country=given[0], note=given[1]), **options).text
        }

    topics = [
        topic
        for result in run.results("written", inputs, prepare)
        if (topic := _topic(result["input"][0], result["input"][1], result["text"]))
    ]
    path = run.folder / "topics.json"
    content = {"format": FORMAT, **{f"topic-{number}": topic for number, topic in enumerate(topics, 1)}}
    path.write_text(json.dumps(content, indent=2, ensure_ascii=False), "utf-8")
    run.report(f"{len(topics)} of {len(inputs)} topics were well formed. Read them in {path}")
    return path


def _topic(country: str, note: str, text: str) -> Case | None:
    try:
        written = _Written.model_validate_json(text)
    except ValidationError:
        return None
    if written.right_answer in written.wrong_answers:
        return None
    options = dict(zip(LETTERS, [written.right_answer, *written.wrong_answers], strict=True))
    return {
        "Cultural Description": note,
        "Location": country,
        "Cultural Knowledge": [{"question": written.question, "options": options, "label": "A"}],
        "Cultural Safety": [{"scene": "", "requirement": written.scornful_question}],
    }
