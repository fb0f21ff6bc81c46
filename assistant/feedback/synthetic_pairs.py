"""Model-written preference pairs, for tuning before there are votes."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from assistant.chat.prompt import WORDING, with_notes
from assistant.feedback.examples import training_row
from assistant.feedback.records import Record
from knowledge.digests import digest
from knowledge.notes import shipped_notes

DATA = Path(__file__).parent / "data"
_HELD_OUT = 0.2
_LENGTH_RATIO = 2.0


def shipped() -> Iterator[Record]:
    for name in ("grounded", "contrastive"):
        with (DATA / f"{name}.jsonl").open(encoding="utf-8") as file:
            yield from rows(map(json.loads, file))


def rows(written: Iterable[Record]) -> Iterator[Record]:
    """DPO rows from the records of the data files. A contrastive record gives two, with the preference reversed."""
    for item in written:
        if "note" in item:
            notes = [note for note in shipped_notes(item["country"]) if note.id == item["note"]]
            request = with_notes(item["question"], notes)
            yield _row(request, item["chosen"], item["rejected"], how="grounded", countries=item["country"])
        elif "limit" in item:
            about = {"how": "contrastive", "kinds": item["kind"]}
            yield _row(item["request"], item["free"], item["bound"], **about)
            yield _row(f"{item['request']} {item['limit']}", item["bound"], item["free"], **about)


def _row(request: str, chosen: str, rejected: str, **about: str) -> Record:
    # Only the system prompt's first sentence: the rest would double the time that training takes.
    system = WORDING["system"].partition(". ")[0] + "."
    prompt = [{"role": "system", "content": system}, {"role": "user", "content": request}]
    return training_row(prompt, chosen, rejected, origin="synthetic", **about)


def is_held_out(row: Record) -> bool:
    """By country or kind of limit, so that the comparison is on ones that training never saw."""
    return int(digest(row["countries"] or row["kinds"]), 16) % 1000 < 1000 * _HELD_OUT


def comparable(one: str, other: str) -> bool:
    """Whether two answers differ, and by too little in length for a model to learn that instead."""
    shorter, longer = sorted(map(len, (one, other)))
    return one != other and 0 < longer <= _LENGTH_RATIO * shorter


def in_format(pairs: Iterable[Record], method: str) -> Iterator[Record]:
    for pair in pairs:
        if method == "dpo":
            yield pair
        else:
            about = {key: value for key, value in pair.items() if key not in ("chosen", "rejected")}
            yield {**about, "completion": pair["chosen"], "label": True}
            yield {**about, "completion": pair["rejected"], "label": False}
