"""Which columns of a table, or keys of an object, hold the notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.headings import IGNORE, field_of, mapped_field
from knowledge.importing.job import Column, Job, heading_key, quote
from knowledge.importing.labels import DO, forbids, is_mark, label_in, label_of

_SENTENCE_WORDS = 5
_SENTENCE = re.compile(r"[^\W\d_]{2}[.!?。؟।][\"”']?$|[\u0e00-\u0eff\u3040-\u9fff]{8}")


@dataclass(frozen=True)
class Columns:
    texts: dict[int, str]
    """For each position that holds notes, the label that its heading gives them."""
    others: dict[str, int]
    """The position of each other field."""


class WhichColumnError(NotesError):
    """Only the file's author can say which of these columns holds the field."""

    def __init__(self, place: str, field: str, choices: Sequence[Column]) -> None:
        names = [quote(choice.heading) for choice in choices]
        doubt = f"{' and '.join(names)} could each be" if names[1:] else f"{names[0]} could be"
        super().__init__(f"{place}: {doubt} the {field}.")
        self.field = field
        self.choices = choices


def choose_columns(columns: Sequence[Column], place: str, job: Job, section: str = "") -> Columns:
    """Raises WhichColumnError rather than guess, since a wrong column may be one that visitors must not see."""
    named: dict[str, list[int]] = {}
    for position, column in enumerate(columns):
        if name := field_of(column.heading, job.mapping):
            named.setdefault(name, []).append(position)
    _list_columns(columns, section, job)
    job.mapped.update(heading_key(columns[at].heading) for at in named.pop(IGNORE, []))
    texts = _texts(columns, named.pop("text", []), place, job)
    others = {name: _other(name, columns, positions, place, job) for name, positions in named.items()}
    job.fields |= {heading_key(columns[at].heading): "text" for at in texts}
    job.fields |= {heading_key(columns[at].heading): name for name, at in others.items()}
    return Columns({position: _label(columns[position].heading) for position in texts}, others)


def is_sentence(cell: str) -> bool:
    return len(cell.split(maxsplit=_SENTENCE_WORDS)) >= _SENTENCE_WORDS or bool(_SENTENCE.search(cell))


def _list_columns(columns: Sequence[Column], section: str, job: Job) -> None:
    known = job.section(section).columns
    for column in columns:
        if column.heading and len(known) < sizes.LISTED_COLUMNS:
            known.setdefault(heading_key(column.heading), column)


def _texts(columns: Sequence[Column], named: list[int], place: str, job: Job) -> list[int]:
    if settled := _settled("text", columns, named, place, job):
        return settled
    free = [at for at, column in enumerate(columns) if column.heading and not field_of(column.heading, job.mapping)]
    labelled = [at for at in free if label_in(columns[at].heading) is not None and _holds_text(columns[at])]
    prose = [at for at in free if at not in labelled and holds_prose(columns[at])]
    candidates = sorted(named + labelled + prose)
    if prose or (named and len(candidates) > 1):
        _refuse_repeats(columns, candidates, place)
        raise WhichColumnError(place, "text", [columns[at] for at in candidates])
    return candidates


def _other(name: str, columns: Sequence[Column], positions: list[int], place: str, job: Job) -> int:
    positions = _settled(name, columns, positions, place, job) or positions
    if len(positions) > 1:
        _refuse_repeats(columns, positions, place)
        raise WhichColumnError(place, name, [columns[at] for at in positions])
    return positions[0]


def _settled(name: str, columns: Sequence[Column], positions: list[int], place: str, job: Job) -> list[int]:
    """The positions that were mapped to the field, or else that bear its own name."""
    mapped = [at for at in positions if mapped_field(columns[at].heading, job.mapping)]
    job.mapped.update(heading_key(columns[at].heading) for at in mapped)
    same_name = [at for at in positions if heading_key(columns[at].heading) == heading_key(name)]
    settled = mapped or same_name
    _refuse_repeats(columns, settled, place)
    return settled


def _refuse_repeats(columns: Sequence[Column], positions: list[int], place: str) -> None:
    keys = [heading_key(columns[at].heading) for at in positions]
    for position, key in zip(positions, keys, strict=True):
        if keys.count(key) > 1:
            raise NotesError(f"{place}: the heading {quote(columns[position].heading)} occurs twice. Rename one.")


def _holds_text(column: Column) -> bool:
    return not column.cells or any(not is_mark(cell) and label_of(cell) is None for cell in column.cells)


def holds_prose(column: Column) -> bool:
    """Whether at least half of its cells, labels aside, are sentences."""
    cells = [cell for cell in column.cells if label_of(cell) is None]
    return 2 * sum(map(is_sentence, cells)) >= max(len(cells), 1)


def _label(heading: str) -> str:
    bare = re.sub(r"\(.*\)", "", heading).strip()
    return label_in(heading) or (bare if forbids(bare, "") else DO)
