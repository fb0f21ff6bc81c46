"""Replies are labelled by a stronger model that cannot see which arm wrote them, and never by the guard."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from langchain_core.messages import HumanMessage, SystemMessage

from assistant.errors import AdabError
from assistant.evaluation.run import Case, Run, fingerprint
from assistant.formats.rows import append_record, read_records
from assistant.models.chat import ChatModel
from assistant.models.server.engine import ServerEngine
from guards.text.grounding import CITATION

_QUESTIONS = yaml.safe_load((Path(__file__).parent / "questions.yaml").read_bytes())
_BARE = re.compile(rf"[ \t]*(?:{CITATION.pattern})")


def question(name: str, **shown: object) -> Case:
    """A yes-or-no question about replies. Citation marks would give the arm away, so they are removed."""
    shown = {key: _BARE.sub("", value).strip() if isinstance(value, str) else value for key, value in shown.items()}
    return {"item": fingerprint(name, shown), "question": _QUESTIONS[name], **shown}


def labels(run: Run, questions: Sequence[Case]) -> dict[str, Any]:
    """The answers that are known, by item: yes or no, or for a rating a number from 1 to 10.

    The other questions are written to to_label.jsonl.
    """
    judged = run.folder / f"labels-{fingerprint(run.judge_url, run.settings.label_model)}.jsonl"
    known = {record["item"]: record["yes"] for record in read_records(judged)} | _given(run.labels)
    for item in questions:
        is_rating = item["question"] == _QUESTIONS["rating"]
        if item["item"] in known and isinstance(known[item["item"]], bool) == is_rating:
            wanted = "a rating" if is_rating else "true or false"
            raise AdabError(f"The label for item {item['item']} must be {wanted}.")
    unlabelled = {item["item"]: item for item in questions if item["item"] not in known}
    waiting = [unlabelled[key] for key in sorted(unlabelled)]  # by their hashes, which shuffles the arms
    if run.judge_url and waiting:
        name = run.settings.label_model
        key = secret.get_secret_value() if (secret := run.settings.label_key) else None
        judge = ChatModel(engine=ServerEngine(run.judge_url, name, key, 8192, run.settings.model_timeout))
        for done, item in enumerate(waiting, 1):
            if (answer := _ask(judge, item)) is not None:
                known[item["item"]] = append_record(judged, {"item": item["item"], "yes": answer})["yes"]
            run.report(f"Labelling: {done} of {len(waiting)}")
    path = run.folder / "to_label.jsonl"
    path.unlink(missing_ok=True)
    waiting = [append_record(path, item) for item in waiting if item["item"] not in known]
    if waiting:
        run.report(
            f"{len(waiting)} questions in {path} need labels, so some figures are missing. Run again with --judge-url, "
            'or with --labels FILE of rows like {"item": "…", "yes": true}, or with "rating": 1 to 10 if asked'
        )
    return known


def _given(path: Path | None) -> dict[str, Any]:
    given = {}
    try:
        for number, line in enumerate(path.read_text("utf-8-sig").split("\n") if path else (), 1):
            record = json.loads(line) if line.strip() else None
            if record is not None:
                fields = record if isinstance(record, dict) else {}
                rated = type(fields.get("rating")) in (int, float) and 1 <= fields["rating"] <= 10
                if "item" not in fields or not (rated or isinstance(fields.get("yes"), bool)):
                    raise AdabError(
                        f'{path}, line {number}: expected "item", and "yes": true or false or "rating": 1 to 10.'
                    )
                given[str(fields["item"])] = fields["rating" if rated else "yes"]
    except (OSError, ValueError) as error:
        raise AdabError(f"Cannot read {path} as JSON Lines: {error}") from error
    return given


def _ask(judge: ChatModel, item: Case) -> bool | int | None:
    shown = json.dumps({key: value for key, value in item.items() if key != "item"}, ensure_ascii=False)
    word = judge.invoke([SystemMessage(_QUESTIONS["system"]), HumanMessage(shown)], max_tokens=8, temperature=0).text
    if item["question"] == _QUESTIONS["rating"]:
        number = re.search(r"\b(10|[1-9])\b", word)
        return int(number[0]) if number else None
    first_word = next(iter(word.lower().split()), "")
    letters = "".join(filter(str.isalpha, first_word))
    return {"yes": True, "no": False}.get(letters)
