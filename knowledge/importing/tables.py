"""Rows under a header, from a sheet, a delimited file or a Markdown table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from knowledge.errors import NotesError
from knowledge.importing import limits
from knowledge.importing.cultures import resolve_cultures
from knowledge.importing.headings import columns, field_of, note_unused
from knowledge.importing.job import Job, Record, quote

Row = tuple[str, Sequence[str]]
"""Where the row is, and its cells."""


class NoHeaderError(NotesError):
    pass


def header_score(cells: Sequence[str], job: Job) -> int:
    """The number of fields that a row names, if the text is among them."""
    names = {field_of(cell, job.mapping) for cell in cells} - {None}
    return len(names) if "text" in names else 0


def table_records(rows: Iterable[Row], job: Job, section: str = "") -> Iterator[Record]:
    filled = ((place, [cell.strip() for cell in cells]) for place, cells in rows if any(map(str.strip, cells)))
    top = list(islice(filled, limits.HEADER_ROWS))
    if not top:
        return
    start = _find_header(top, job)
    for place, cells in top[:start]:
        job.warnings.add(f"{place}: {quote(' '.join(cells))} is above the header and is not imported.")
    header = top[start][1]
    chosen = columns(header, top[start][0], job)
    unused = set(range(len(header))) - set(chosen.values())
    for place, cells in chain(top[start + 1 :], filled):
        fields = {name: cells[position] for name, position in chosen.items() if position < len(cells)}
        held = [position for position, cell in enumerate(cells) if cell]
        if len(fields) == len(chosen) and all(field_of(cell, job.mapping) == name for name, cell in fields.items()):
            continue  # the header again, as where two files were joined
        if len(held) == 1 and held[0] != chosen["text"] and not resolve_cultures(cells[held[0]]):
            job.warnings.add(f"{place}: {quote(cells[held[0]])} stands alone in its row and is not imported.")
        elif stray := [cells[at] for at in held if not any(header[at:])]:
            job.faults.add(
                f"{place}: {quote(stray[0])} is beyond the last heading. "
                "Give its column a heading, or put quotes around a text that holds the separator."
            )
        else:
            for position in sorted(unused.intersection(held)):
                note_unused(header[position] or f"Column {position + 1}", job)
                unused.remove(position)
            yield Record(place, fields, section)


def _find_header(top: Sequence[Row], job: Job) -> int:
    # The best row, not the first: a title may well read "Notes".
    start = max(range(len(top)), key=lambda number: header_score(top[number][1], job))
    if header_score(top[start][1], job):
        return start
    place, cells = max(top[:5], key=lambda row: sum(map(bool, row[1])))
    raise NoHeaderError(
        f"{place}: no heading marks the notes' text among {', '.join(quote(cell) for cell in cells[:12] if cell)}. "
        'Add a header row with "Note" above that column, or give --map text=HEADING.'
    )
