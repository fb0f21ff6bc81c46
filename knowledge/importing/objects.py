"""A note written as keys and values, as JSON and YAML do."""

from collections.abc import Iterator, Mapping
from typing import Any

from knowledge.importing.columns import choose_columns, is_sentence
from knowledge.importing.headings import note_unused
from knowledge.importing.job import Column, Job, Record, quote
from knowledge.importing.labels import marked_label


class Pairs(tuple[tuple[str, Any], ...]):
    """An object that keeps a repeated key, which a dict would lose."""


def object_records(value: Any, place: str, job: Job, inherited: Mapping[str, str]) -> Iterator[Record]:
    """The note in a string or an object, or the notes that an object lists in place of a text."""
    if isinstance(value, str):
        yield Record(place, {**inherited, "text": value})
        return
    if not isinstance(value, Pairs):
        job.faults.add(f"{place}: a note should be a text, or an object with a country and a text.")
        return
    chosen = choose_columns([_column(key, item) for key, item in value], place, job)
    if not chosen.texts:
        keys = ", ".join(quote(key) for key, _ in value[:12]) or "no keys"
        job.faults.add(f'{place}: there is no "text" among {keys}. Add it, or {job.controls.name_text}.')
        return
    fields = dict(inherited)
    names = {position: name for name, position in chosen.others.items()}
    for position, (key, item) in enumerate(value):
        text = _text(item)
        if text is None and (position in names or (position in chosen.texts and not isinstance(item, list))):
            job.faults.add(f"{place}: {quote(key)} should be a text.")
            return
        if position in names and text and text.strip():
            fields[names[position]] = text
        elif position in names or position in chosen.texts or key == "format":
            continue
        elif (label := marked_label(key, str(item))) is not None:
            fields["label"] = label
        else:
            note_unused(key, job, is_sentence(text or ""))
    for position in [at for at in chosen.texts if value[at][1]] or list(chosen.texts)[:1]:
        own = fields | {"label": chosen.texts[position] or fields.get("label", "")}
        held = value[position][1]
        if isinstance(held, list):
            for number, item in enumerate(held, 1):
                yield from object_records(item, f"{place}, note {number}", job, own)
        else:
            yield Record(place, own | {"text": _text(held) or ""})


def _column(key: str, value: Any) -> Column:
    text = str(value) if isinstance(value, bool) else _text(value)
    return Column(key, [text] if text else [])


def _text(value: Any) -> str | None:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "; ".join(value)
    if value is None:
        return ""
    return value if isinstance(value, str) else None
