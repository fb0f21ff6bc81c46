"""CSV and TSV."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.job import Job, Record
from knowledge.importing.tables import TableRow, fields_named, header_score, table_records
from knowledge.importing.text import TextFile


def delimited_records(job: Job) -> Iterator[Record]:
    file = TextFile(job)
    top = list(islice(file.lines(report=False), sizes.HEADER_ROWS))

    # Prose is full of commas and semicolons, so only the header can tell which of them separates.
    def fit(separator: str) -> tuple[int, int]:
        rows = [[cell.strip(' "\n') for cell in line.split(separator)] for line in top if line.strip()]
        best = max(rows, key=lambda cells: (header_score(cells, job), fields_named(cells, job)), default=[])
        return max(header_score(best, job), fields_named(best, job)), len(best)

    separator = max("\t,;|" if job.path.suffix.lower() == ".tsv" else ",;\t|", key=fit)
    return table_records(_rows(file.lines(), separator, job), job)


def _rows(lines: Iterable[str], separator: str, job: Job) -> Iterator[TableRow]:
    reader = csv.reader(map(_trim, lines), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    line = 1
    width = 0
    settled = False
    try:
        for number, cells in enumerate(reader, 1):
            place = _place(number, line)
            line = reader.line_num + 1
            if number == 1 and re.fullmatch("sep=.?", separator.join(cells).strip()):
                continue  # a hint that Excel reads and hides
            if header_score(cells, job) > 1:
                width = len(cells)
                settled = False
            elif width and any(cells):
                # An unquoted separator shifts a text's end into the next column, which may leave only a blank over.
                if settled and len(cells) > width and not any(cells[width:]):
                    job.warnings.add(f"{place} has more cells than the rows above. Check that its text is whole.")
                width = width if settled else max(width, len(cells))
                settled = True
            yield TableRow(place, cells)
    except csv.Error as error:
        raise NotesError(
            f"{_place(number + 1, line)}: a quote is out of place or never closed ({error}). "
            'A cell that starts with a quote must end with one, and a quote inside it is written "".'
        ) from error


def _trim(line: str) -> str:
    """Spaces after a line's closing quote mean nothing, but the strict reader refuses them."""
    return line.rstrip(" \n") + "\n"


def _place(row: int, line: int) -> str:
    return f"Row {row}" if row == line else f"Row {row} (line {line})"
