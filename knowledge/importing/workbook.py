"""XLSX, read a row at a time."""

import datetime
import warnings
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any
from xml.parsers import expat

import openpyxl
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from knowledge.errors import NotesError
from knowledge.importing import limits
from knowledge.importing.cultures import resolve_section
from knowledge.importing.job import Job, Record, quote
from knowledge.importing.tables import NoHeaderError, Row, table_records

UNCALCULATED = "#UNCALCULATED!"
# openpyxl has no error of its own for a damaged file.
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, SyntaxError, LookupError, ValueError, TypeError, EOFError)


def workbook_records(job: Job) -> Iterator[Record]:
    try:
        _check_size(job)
        with job.path.open("rb") as file:
            with warnings.catch_warnings(action="ignore"):  # about styles and the like, which hold no notes
                book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            with closing(book):
                yield from _sheets(book.worksheets, job)
    except _DAMAGE as error:
        raise NotesError(f"The workbook is damaged or is not XLSX ({error}). Save it again as .xlsx.") from error


def _check_size(job: Job) -> None:
    with zipfile.ZipFile(job.path) as archive:
        sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
    strings = sum(size for name, size in sizes.items() if "sharedstrings" in name.lower())
    if strings > limits.SHARED_STRINGS_BYTES or sum(sizes.values()) > limits.WORKBOOK_BYTES:
        raise NotesError(
            f"Unpacked, a workbook may hold {limits.SHARED_STRINGS_BYTES // limits.MB} MB of text and "
            f"{limits.WORKBOOK_BYTES // limits.MB} MB in all. Split it, or save it as CSV."
        )


def _sheets(sheets: list[Any], job: Job) -> Iterator[Record]:
    headless: list[NoHeaderError] = []
    for done, sheet in enumerate(sheets):
        if sheet.sheet_state != "visible":
            job.warnings.add(f"Sheet {quote(sheet.title)} is hidden and is not imported.")
            continue

        def progress(share: float, done: int = done) -> None:
            job.progress((done + share) / len(sheets))

        try:
            yield from table_records(_rows(sheet, progress), job, sheet.title)
        except NoHeaderError as error:
            # A cover sheet can be passed over, but a country's sheet must not be.
            if resolve_section(sheet.title):
                job.faults.add(str(error))
            else:
                headless.append(error)
    for skipped in headless:
        if job.counts:
            job.warnings.add(f"{skipped} The sheet is not imported.")
        else:
            job.faults.add(str(skipped))


def _rows(sheet: Any, progress: Callable[[float], None]) -> Iterator[Row]:
    layout = _Layout(sheet)
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut the sheet short
    name = f"Sheet {quote(sheet.title)}"
    carried: dict[int, tuple[int, str]] = {}
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = defaultdict(str, {at: _text(value) for at, value in enumerate(values) if value is not None})
        cells.update(dict.fromkeys(layout.uncalculated.get(number, ()), UNCALCULATED))
        if any(map(str.strip, cells.values())):
            cells.update({column: text for column, (last, text) in carried.items() if number <= last})
        carried.update({column: (last, cells[column]) for column, last in layout.merged.get(number, ())})
        if number % 256 == 0:
            progress(number / max(layout.rows, number))
        yield f"{name}, row {number}", [cells[at] for at in range(max(cells, default=-1) + 1)]


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return unescape(str(value))


class _Layout:
    """What openpyxl's streaming mode leaves out: merged cells, and formulas that were saved without a result."""

    def __init__(self, sheet: Any) -> None:
        self.rows = 0
        self.merged: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self.uncalculated: dict[int, list[int]] = defaultdict(list)
        self._cell: dict[str, str] = {}
        self._awaits_result = False
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.StartElementHandler = self._start
        with sheet._get_source() as source:
            self._parser.ParseFile(source)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(" ")[2]:
            case "row":
                self.rows += 1
            case "c":
                self._cell = attributes
            case "f" if self._cell.get("t") != "str" and "r" in self._cell:
                self._awaits_result = True
                self._parser.EndElementHandler = self._end
            case "v" if self._awaits_result:
                self._parser.CharacterDataHandler = self._result
            case "mergeCell":
                left, top, _, bottom = range_boundaries(attributes["ref"])
                if left and top and bottom and bottom > top:
                    self.merged[top].append((left - 1, bottom))

    def _result(self, text: str) -> None:
        self._awaits_result = False

    def _end(self, tag: str) -> None:
        if tag.rpartition(" ")[2] == "c":
            column, row, _, _ = range_boundaries(self._cell["r"])
            if self._awaits_result and column and row:
                self.uncalculated[row].append(column - 1)
            self._cell, self._awaits_result = {}, False
            self._parser.EndElementHandler = self._parser.CharacterDataHandler = None
