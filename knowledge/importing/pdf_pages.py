"""The lines and ruled tables on a PDF's page, in the order in which they were written."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pdfplumber.page import Page
from pdfplumber.table import Table as RuledTable

Shape = dict[str, Any]
"""A character, word, line or rectangle, as pdfplumber describes it."""

_BOLD = re.compile(r"bold|black|heavy|demi", re.IGNORECASE)
_THIN = 3
_COLUMN_GAP = 2.5
"""In multiples of the type's size."""


@dataclass(frozen=True)
class PdfLine:
    page: int
    pieces: tuple[str, ...]
    """Its text, split where there is a gap as wide as that between a table's columns."""
    size: float
    bold: bool
    left: float
    right: float
    top: float
    first_word_width: float
    page_width: float
    page_height: float

    @property
    def text(self) -> str:
        return " ".join(self.pieces)


@dataclass(frozen=True)
class Grid:
    page: int
    rows: list[list[str]]


def read_page(page: Page) -> list[PdfLine | Grid]:
    strokes = [shape for shape in page.lines + page.rects if shape["height"] < _THIN < shape["width"]]
    shown = page.filter(lambda shape: not _is_shading(shape) and not _is_struck(shape, strokes))
    tables = [table for table in shown.find_tables() if len(table.columns) > 1]
    dots = [shape for shape in page.curves + page.rects if 2 < shape["height"] < 7 and 2 < shape["width"] < 7]
    runs: list[list[Shape] | RuledTable] = []
    for word in shown.extract_words(use_text_flow=True, return_chars=True, x_tolerance_ratio=0.15):
        table = next((table for table in tables if _is_inside(word, table.bbox)), None)
        if table:
            if table not in runs:
                runs.append(table)
        elif runs and isinstance(runs[-1], list) and _continues(runs[-1][-1], word):
            runs[-1].append(word)
        else:
            runs.append([word])
    return [_line(run, page, dots) if isinstance(run, list) else _grid(run, page) for run in runs]


def _is_shading(shape: Shape) -> bool:
    """Its edges would be taken for a table's rules."""
    return shape["object_type"] == "rect" and not shape["stroke"] and min(shape["width"], shape["height"]) > _THIN


def _is_struck(shape: Shape, strokes: list[Shape]) -> bool:
    if shape["object_type"] != "char":
        return False
    baseline = shape["matrix"][5]
    centre = (shape["x0"] + shape["x1"]) / 2
    size = shape["size"] or 1
    crossing = (stroke for stroke in strokes if stroke["x0"] < centre < stroke["x1"])
    return any(0.1 < (stroke["y0"] - baseline) / size < 0.5 for stroke in crossing)


def _is_inside(word: Shape, box: tuple[float, float, float, float]) -> bool:
    left, top, right, bottom = box
    return bool(left < (word["x0"] + word["x1"]) / 2 < right and top < (word["top"] + word["bottom"]) / 2 < bottom)


def _continues(last: Shape, word: Shape) -> bool:
    return bool(abs(word["bottom"] - last["bottom"]) < 0.6 * max(word["height"], last["height"]))


def _line(words: list[Shape], page: Page, dots: list[Shape]) -> PdfLine:
    chars = [char for word in words for char in word["chars"]]
    letters = [char for char in chars if char["text"].isalpha()] or chars
    sizes = Counter(round(char["size"] * 2) / 2 for char in letters)
    [(size, _)] = sizes.most_common(1)
    first = words[0]
    # Browsers draw a list's bullets as shapes.
    has_dot = any(
        0 < first["x0"] - dot["x1"] < 2 * size and first["top"] < dot["top"] < first["bottom"] for dot in dots
    )
    pieces = [("• " if has_dot else "") + first["text"]]
    for last, word in pairwise(words):
        if word["x0"] - last["x1"] > _COLUMN_GAP * size:
            pieces.append(word["text"])
        else:
            pieces[-1] += " " + word["text"]
    return PdfLine(
        page.page_number,
        tuple(pieces),
        size,
        bold=all(_BOLD.search(char["fontname"]) for char in letters),
        left=first["x0"],
        right=words[-1]["x1"],
        top=words[-1]["top"],
        first_word_width=first["width"],
        page_width=page.width,
        page_height=page.height,
    )


def _grid(table: RuledTable, page: Page) -> Grid:
    """A cell that is merged down is repeated in each row that it covers."""
    rows = []
    above: dict[int, tuple[float, str]] = {}
    for row, texts in zip(table.rows, table.extract(), strict=True):
        cells = []
        for column, (box, text) in enumerate(zip(row.cells, texts, strict=True)):
            if box:
                above[column] = (box[3], text or "")
            bottom, covering = above.get(column, (0, ""))
            cells.append(covering if bottom > row.bbox[1] + 1 else "")
        rows.append(cells)
    return Grid(page.page_number, rows)
