"""A sheet's cells as rows of text."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, repeat

from python_calamine import CalamineSheet, CalamineWorkbook, CellError

from knowledge.importing.job import quote
from knowledge.importing.layout import SheetLayout
from knowledge.importing.tables import TableRow

UNCALCULATED = "#UNCALCULATED!"
FAILED = "#FAILED:"
"""Stands before a formula's error, which may be in any language."""


def sheet_rows(
    book: CalamineWorkbook, title: str, layout: SheetLayout, progress: Callable[[float], None]
) -> Iterator[TableRow]:
    """A cell that is merged down is repeated in each filled row that it covers."""
    sheet = book.get_sheet_by_name(title, load_merged_cells=layout.merged is None)
    merged = defaultdict(list)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges if layout.merged is None else layout.merged:
        merged[top].append((left, bottom, right))
    uncalculated = defaultdict(list)
    for row, column in layout.uncalculated:
        uncalculated[row].append(column)
    name = f"Sheet {quote(title)}"
    height = max(layout.rows, sheet.total_height + 1)
    carried: dict[int, tuple[int, str]] = {}
    for number, cells in zip(range(height), chain(_filled_cells(sheet), repeat({})), strict=False):
        cells = cells | dict.fromkeys(uncalculated.get(number, ()), UNCALCULATED)
        if any(map(str.strip, cells.values())):
            cells |= {column: text for column, (last, text) in carried.items() if number <= last}
        starting = merged.get(number, ())
        carried |= {left: (bottom, cells.get(left, "")) for left, bottom, _ in starting}
        if number % 256 == 255:
            progress(number / height)
        texts = [cells.get(column, "") for column in range(max(cells, default=-1) + 1)]
        yield TableRow(f"{name}, row {number + 1}", texts, {left: right for left, _, right in starting})


def _filled_cells(sheet: CalamineSheet) -> Iterator[dict[int, str]]:
    if sheet.start is None:
        return
    # Calamine starts at the sheet's first row, but at its first filled column.
    left = sheet.start[1]
    for values in sheet.iter_rows(preserve_errors=True):
        yield {column: _text(value) for column, value in enumerate(values, left) if value != ""}


def _text(value: object) -> str:
    if isinstance(value, CellError):
        return f"{FAILED}{value.value}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)
