"""Rows under a header, from a sheet, a delimited file or a Markdown table."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.bands import Bands
from knowledge.importing.columns import WhichColumnError, choose_columns, holds_prose, is_sentence
from knowledge.importing.cultures import resolve_cultures
from knowledge.importing.headings import field_of, note_unused
from knowledge.importing.job import Column, Job, Record, quote
from knowledge.importing.labels import BULLET, DO, forbids, label_in, label_of, marked_label

_HEADING_WORDS = 8
_COVER_ROWS = 10
_ITEM = re.compile(rf"^\s*{BULLET}\s+", re.MULTILINE)


@dataclass(frozen=True)
class TableRow:
    place: str
    cells: Sequence[str]
    spans: Mapping[int, int] = field(default_factory=dict)
    """For a cell that is merged across, the last position that it covers."""

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""

    def filled(self) -> list[int]:
        return [position for position, cell in enumerate(self.cells) if cell]


class NoHeaderError(NotesError):
    """Nothing shows that these rows are a table of notes. They may be a cover sheet."""

    def __init__(self, message: str, question: WhichColumnError | None = None) -> None:
        super().__init__(message)
        self.question = question
        self.is_cover = False
        """Whether they are only a few lines, in one column."""


def header_score(cells: Sequence[str], job: Job) -> int:
    """How much a row looks like a header: 0 unless it names the text, or is a row of labels such as Do and Don't."""
    names = {field_of(cell, job.mapping) for cell in cells} - {None}
    labels = {label_of(cell) for cell in cells} - {None}
    if "text" in names:
        return 2 * len(names)
    if labels and all(map(is_heading, cells)):
        return 2 * len(names) + len(labels)
    return 0


def table_records(rows: Iterable[TableRow], job: Job, section: str = "") -> Iterator[Record]:
    trimmed = (replace(row, cells=[cell.strip() for cell in row.cells]) for row in rows)
    filled = (row for row in trimmed if any(row.cells))
    top = list(islice(filled, sizes.HEADER_ROWS))
    if not top:
        return
    try:
        start = _find_header(top, job, section)
    except NoHeaderError as error:
        error.is_cover = len(top) <= _COVER_ROWS and all(len(row.filled()) == 1 for row in top)
        raise
    table = _Table(top[start], top[start + 1 :], job, section)
    for row in top[:start]:
        table.title(row)
    for row in chain(top[start + 1 :], filled):
        try:
            yield from table.records(row)
        except NotesError as error:
            job.faults.add(f"{row.place}: {error}")


class _Table:
    def __init__(self, header: TableRow, sample: Sequence[TableRow], job: Job, section: str) -> None:
        columns = _columns(header, sample)
        chosen = choose_columns(columns, header.place, job, section)
        if not chosen.texts:
            raise _no_header(header, job)
        self._header = header
        self._job = job
        self._section = section
        self._texts = dict(chosen.texts)
        self._others = chosen.others
        self._beside = [at for at in range(len(header.cells)) if at not in self._texts]
        self._unused = set(self._beside) - set(self._others.values())
        self._prose = {at for at in self._unused if holds_prose(columns[at])}
        self._bands = Bands()
        self._label = label_in(section) or DO

    def title(self, row: TableRow) -> None:
        """Take in a row above the header."""
        title = " ".join(filter(None, row.cells))
        if label_of(title) is not None:
            self._bands.start(label_of(title) or DO)
            return
        self._label = label_in(title) or self._label
        self._job.notices.add(f"{row.place}: {quote(title)} is above the header and is not imported.")

    def records(self, row: TableRow) -> Iterator[Record]:
        if self._take_labels(row) or self._repeats_header(row) or self._take_heading(row):
            return
        stray = [row.cells[at] for at in row.filled() if not any(self._header.cells[at:])]
        if stray:
            raise NotesError(
                f"{quote(stray[0])} is beyond the last heading. "
                "Give its column a heading, or put quotes around a text that holds the separator."
            )
        fields = {name: row.cell(position) for name, position in self._others.items()}
        marks = self._marks(row)
        for position in sorted(self._unused.intersection(row.filled()) - set(marks)):
            note_unused(self._header.cells[position] or f"Column {position + 1}", self._job, position in self._prose)
            self._unused.remove(position)
        blanks = {at for at in self._beside if not row.cell(at)}
        label = self._bands.label(fields.get("country", ""), marks, blanks) or (DO if marks else self._label)
        texts = [at for at in self._texts if row.cell(at)] or list(self._texts)[:1]
        for position in texts:
            own = self._texts[position] or label
            cell = row.cell(position)
            # In a list under "Don't", each item needs the label.
            is_list = (own or len(self._texts) > 1) and _ITEM.match(cell)
            for text in _ITEM.split(cell)[1:] if is_list else [cell]:
                yield Record(row.place, fields | {"text": text, "label": own}, self._section)

    def _take_labels(self, row: TableRow) -> bool:
        """Whether the row has labels in place of texts. They hold from here on."""
        labels = {at: label_of(row.cell(at)) for at in self._texts if row.cell(at)}
        if not labels and len(self._texts) == 1:
            beside = {at: label_of(row.cell(at)) for at in row.filled()}
            labels = {at: label for at, label in beside.items() if label is not None}
        if not labels or None in labels.values():
            return False
        if len(self._texts) > 1:
            self._texts |= {at: label or DO for at, label in labels.items()}
        else:
            country = row.cell(self._others["country"]) if "country" in self._others else ""
            [first, *_] = labels.values()
            self._start_band(first or DO, country if resolve_cultures(country) else "")
        return True

    def _start_band(self, label: str, country: str = "") -> None:
        self._bands.start(label, country)
        self._label = DO
        if len(self._texts) == 1:
            self._texts = dict.fromkeys(self._texts, DO)

    def _repeats_header(self, row: TableRow) -> bool:
        """As where two files were joined."""
        names = dict.fromkeys(self._texts, "text") | {at: name for name, at in self._others.items()}
        return all(field_of(row.cell(at), self._job.mapping) == name for at, name in names.items())

    def _take_heading(self, row: TableRow) -> bool:
        """Whether the row is one cell that is no note."""
        position, *more = row.filled()
        title = row.cells[position]
        if more:
            return False
        if position in self._texts:
            covered = self._header.cells[position + 1 : row.spans.get(position, position) + 1]
            stands_out = any(covered) or title.endswith(":") or (title.isupper() and forbids(title, ""))
            if not (stands_out and is_heading(title)):
                return False
        elif resolve_cultures(title) and label_of(title) is None:
            return False
        if (label := label_in(title)) is not None:
            self._start_band(label)
        elif title.endswith(":") and label_of(title.split()[0]):  # a lead-in, such as "Never give:"
            self._start_band(title)
        else:
            self._bands.heading(title)
            messages = self._job.warnings if is_sentence(title) else self._job.notices
            messages.add(f"{row.place}: {quote(title)} stands alone in its row and is not imported.")
        return True

    def _marks(self, row: TableRow) -> dict[int, str]:
        marks = {at: marked_label(self._header.cell(at), row.cell(at)) for at in self._beside if row.cell(at)}
        return {at: label for at, label in marks.items() if label is not None and at != self._others.get("country")}


def is_heading(cell: str) -> bool:
    words = cell.split()
    return len(words) <= _HEADING_WORDS and not (words[1:] and cell.endswith((".", "。")))


def _columns(header: TableRow, sample: Sequence[TableRow]) -> list[Column]:
    return [
        Column(heading, [row.cell(at) for row in sample if row.cell(at)]) for at, heading in enumerate(header.cells)
    ]


def _find_header(top: Sequence[TableRow], job: Job, section: str) -> int:
    # The best row, not the first: a title may well read "Notes", and a band "Don't".
    best = max(top, key=lambda row: header_score(row.cells, job))
    headings = [row for row in top[:-1] if all(map(is_heading, row.cells))]
    widest = max(headings, key=lambda row: (fields_named(row.cells, job), len(row.filled())), default=best)
    names_text = any(field_of(cell, job.mapping) == "text" for cell in best.cells)
    if names_text or (
        header_score(best.cells, job) and fields_named(best.cells, job) >= fields_named(widest.cells, job)
    ):
        return top.index(best)
    start = top.index(widest)
    if not headings or (not fields_named(widest.cells, job) and any(map(is_sentence, widest.cells))):
        raise _no_header(max(top[:5], key=lambda row: len(row.filled())), job)
    try:
        if choose_columns(_columns(widest, top[start + 1 :]), widest.place, job, section).texts:
            return start
    except WhichColumnError as question:
        if fields_named(widest.cells, job):
            raise
        raise _no_header(widest, job, question) from question
    raise _no_header(widest, job)


def fields_named(cells: Sequence[str], job: Job) -> int:
    """How many different fields the row names."""
    return len({field_of(cell, job.mapping) for cell in cells} - {None})


def _no_header(row: TableRow, job: Job, question: WhichColumnError | None = None) -> NoHeaderError:
    headings = ", ".join(quote(cell) for cell in row.cells[:12] if cell)
    return NoHeaderError(
        f"{row.place}: no heading marks the notes' text among {headings}. "
        f'Add a header row with "Note" above that column, or {job.controls.name_text}.',
        question,
    )
