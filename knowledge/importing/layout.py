"""What calamine does not report of a zipped workbook, read from its XML before calamine loads a sheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import IO
from xml.etree import ElementTree
from zipfile import ZipFile

Cell = tuple[int, int]
"""A row and a column, counted from 0."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ADDRESS = re.compile(r"([A-Z]+)(\d+)")


@dataclass
class SheetLayout:
    rows: int = 0
    columns: int = 0
    """With `rows`, the area up to the furthest filled cell. Calamine holds all of it in memory."""
    uncalculated: list[Cell] = field(default_factory=list)
    """Formulas with no saved result, which calamine reads as blank."""
    merged: list[tuple[Cell, Cell]] | None = None
    """Only for ODS, where calamine has none."""

    def reach(self, row: int, column: int) -> None:
        self.rows = max(self.rows, row + 1)
        self.columns = max(self.columns, column + 1)


def xlsx_layouts(archive: ZipFile) -> dict[str, SheetLayout]:
    """By sheet name."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): PurePosixPath("/xl", link.get("Target", "")) for link in links}
    layouts = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        with archive.open(str(targets[link]).lstrip("/")) as part:
            layouts[sheet.attrib["name"]] = _xlsx_layout(part)
    return layouts


def ods_layouts(archive: ZipFile) -> dict[str, SheetLayout]:
    """By sheet name."""
    layouts = {}
    layout = SheetLayout(merged=[])
    row = 0
    with archive.open("content.xml") as part:
        for element in _elements(part, "table", "table-row"):
            if element.tag == f"{_TABLE}table-row":
                _add_ods_row(element, row, layout)
                row += _number(element, "rows-repeated")
            elif element.tag == f"{_TABLE}table":
                layouts[element.attrib[f"{_TABLE}name"]] = layout
                layout = SheetLayout(merged=[])
                row = 0
    return layouts


def _xlsx_layout(part: IO[bytes]) -> SheetLayout:
    layout = SheetLayout()
    row = 0
    for element in _elements(part, "row"):
        row = int(element.get("r", row + 1))
        column = -1
        for cell in element:
            column = _column(cell.get("r", ""), column + 1)
            if len(cell):
                layout.reach(row - 1, column)
            if cell.get("t") != "str" and cell.find("{*}f") is not None and not cell.findtext("{*}v"):
                layout.uncalculated.append((row - 1, column))
    return layout


def _add_ods_row(element: ElementTree.Element, row: int, layout: SheetLayout) -> None:
    column = 0
    for cell in element:
        last = (row + _number(cell, "rows-spanned") - 1, column + _number(cell, "columns-spanned") - 1)
        if last != (row, column) and layout.merged is not None:
            layout.merged.append(((row, column), last))
        column += _number(cell, "columns-repeated")
        if len(cell):
            layout.reach(row + _number(element, "rows-repeated") - 1, column - 1)


def _elements(part: IO[bytes], *names: str) -> Iterator[ElementTree.Element]:
    for _, element in ElementTree.iterparse(part):
        if element.tag.rpartition("}")[2] in names:
            yield element
            element.clear()


def _number(element: ElementTree.Element, name: str) -> int:
    return int(element.get(f"{_TABLE}number-{name}", 1))


def _column(address: str, default: int) -> int:
    if not (found := _ADDRESS.fullmatch(address)):
        return default
    number = 0
    for letter in found[1]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1
