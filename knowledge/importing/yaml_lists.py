"""YAML, read as events: a large list needs little memory, and Norway's NO never becomes false."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.cultures import resolve_cultures
from knowledge.importing.headings import IGNORE, field_of, note_unused
from knowledge.importing.job import Job, Record, heading_key, quote
from knowledge.importing.labels import label_in, label_of
from knowledge.importing.objects import Pairs, object_records
from knowledge.importing.text import TextFile
from knowledge.notes import FORMAT


def yaml_records(job: Job) -> Iterator[Record]:
    file = TextFile(job)
    labels: dict[int, dict[str, str]] = {}
    with _syntax():
        # A first pass finds the labels, because `culture:` may stand below the notes that it applies to.
        for _ in _Walk(file.lines(report=False), job, labels).items():
            pass
        for place, value, inherited in _Walk(file.lines(), job, labels).items():
            yield from object_records(value, place, job, inherited)


def yaml_values(job: Job) -> Iterator[tuple[str, Any]]:
    """The items of the file's list, or its documents, each with its place."""
    with _syntax():
        yield from _Walk(TextFile(job).lines(), job, {}).values()


@contextmanager
def _syntax() -> Iterator[None]:
    try:
        yield
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise NotesError(
            f"{f'Line {mark.line + 1}' if mark else 'The file'}: not valid YAML ({getattr(error, 'problem', error)}). "
            "Indent with spaces, and put quotes around a text that holds a colon."
        ) from error


_Item = tuple[str, Any, dict[str, str]]


class _Walk:
    """Finds the lists of notes in a file, and the country and topic that the keys around each list give it."""

    def __init__(self, lines: Iterator[str], job: Job, labels: dict[int, dict[str, str]]) -> None:
        self._lines = lines
        self._job = job
        self._labels = labels
        self._anchors: dict[str, Any] = {}
        self._events: Iterator[Any] = yaml.parse(self, getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    def read(self, size: int = 0) -> str:
        return next(self._lines, "")

    def items(self) -> Iterator[_Item]:
        for event in self._events:
            if isinstance(event, yaml.CollectionStartEvent):
                yield from self._group(event, {}, 0)
            elif isinstance(event, yaml.ScalarEvent) and event.value:
                raise NotesError(f"{_place(event)}: expected a list of notes, found {quote(event.value)}.")

    def values(self) -> Iterator[tuple[str, Any]]:
        for start in self._events:
            if isinstance(start, yaml.NodeEvent):
                for event in self._children() if isinstance(start, yaml.SequenceStartEvent) else [start]:
                    yield _place(event), self._value(event, 0)

    def _group(self, start: Any, inherited: dict[str, str], depth: int) -> Iterator[_Item]:
        _check_depth(start, depth)
        if isinstance(start, yaml.SequenceStartEvent):
            for event in self._children():
                yield _place(event), self._value(event, depth + 1), inherited
            return
        labels = self._labels.setdefault(start.start_mark.index, {})
        by_country = False
        others = []
        for event in self._children():
            key = str(self._value(event, depth + 1))
            following = next(self._events)
            name = field_of(key, self._job.mapping)
            if isinstance(following, yaml.CollectionStartEvent) and name != IGNORE:
                known = inherited | labels
                has_country = "country" in known or self._job.country
                implied = {}
                if not name:
                    implied["topic" if has_country and not _is_place(key, known) else "country"] = key
                if label_of(key) is not None and "topic" in known:
                    implied = {}
                if (said := label_in(key)) is not None:
                    implied["label"] = said
                self._job.mapped.add(heading_key(key))
                yield from self._group(following, known | implied, depth + 1)
                continue
            value = self._value(following, depth + 1)
            if key == "format":
                if value != str(FORMAT):
                    raise NotesError(f"{_place(event)}: this Adab reads format {FORMAT}, not {value}. Upgrade Adab.")
            elif name == "text":
                self._job.mapped.add(heading_key(key))
                yield _place(event), value, inherited | labels
            elif name:
                labels[name] = value
                self._job.mapped.add(heading_key(key))
            elif key == "id":
                continue  # not Indonesia
            elif _is_place(key, inherited) or "country" in inherited:
                named = {"country" if _is_place(key, inherited) else "topic": key}
                by_country = by_country or "country" in named
                yield _place(event), value, inherited | labels | named
            else:
                others.append((_place(event), key, value))
        for place, key, value in others:
            # Among countries, an unknown key is a misspelt one; elsewhere it is a title or the like.
            if by_country:
                yield place, value, {"country": key}
            else:
                note_unused(key, self._job)

    def _value(self, event: Any, depth: int) -> Any:
        _check_depth(event, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise NotesError(f"{_place(event)}: *{event.anchor} must refer to an earlier text. Write it out.")
            return self._anchors[event.anchor]
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(child, depth + 1) for child in self._children()]
        if isinstance(event, yaml.MappingStartEvent):
            pairs = Pairs(
                (str(self._value(key, depth + 1)), self._value(next(self._events), depth + 1))
                for key in self._children()
            )
            has_stray_key = event.flow_style and any(
                not item and not field_of(key, self._job.mapping) for key, item in pairs
            )
            if has_stray_key:
                raise NotesError(f"{_place(event)}: a comma splits a text inside braces. Put quotes around the text.")
            return pairs
        value = "" if not event.style and event.value in ("~", "null", "Null", "NULL") else event.value
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event


def _is_place(key: str, known: dict[str, str]) -> bool:
    """Under a country, "Hinduism" is a topic."""
    return "country" not in known and bool(resolve_cultures(key))


def _place(event: Any) -> str:
    return f"Line {event.start_mark.line + 1}"


def _check_depth(event: Any, depth: int) -> None:
    if depth > sizes.NESTING:
        raise NotesError(f"{_place(event)}: nested more than {sizes.NESTING} levels deep.")
