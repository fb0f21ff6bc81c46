"""A PDF's headings, paragraphs, lists and tables, told from the size, weight and position of its lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

import pdfplumber
from pdfminer.pdfdocument import PDFPasswordIncorrect
from pdfminer.psexceptions import PSException
from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException
from wordfreq import zipf_frequency

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.job import Job, Record, quote
from knowledge.importing.labels import BULLET, label_of
from knowledge.importing.outline import Block, Heading, Items, Outline, Paragraph, Table
from knowledge.importing.pdf_pages import Grid, PdfLine, read_page
from knowledge.importing.tables import TableRow

_MARKER = re.compile(rf"(?:{BULLET}|o|\(?\d{{1,2}}[.)]|\(?[a-z][.)])\s+|(?=[✗✘❌✓✔✅])")
_WINGDINGS = str.maketrans("\uf0fb\uf0fd", "✗✗")
_CONTENTS_ENTRY = re.compile(r"(\. ?){5}\s*\d+$")
_PAGE_NUMBER = re.compile(r"\W*(page )?\d+( ?(of|/) ?\d+)?\W*", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?:。！？][\"”’)]?$")
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3000-\u9fff\uff00-\uffef]")
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_SIDE_BY_SIDE = re.compile(r"\bD(o|O)['’]?[sS]? \W*D(on|ON)['’]?(t|T)")
_MARGIN = 0.1
"""The share of a page's height, at the top and at the bottom, in which running heads and page numbers stand."""
_FOOT_GAP = 50
"""Points of space above a line that make it the footer of a single page."""
_SAME_COLUMN = 40
"""Points by which the left edges of one column's lines may differ."""
_KNOWN_WORD_ZIPF = 2.5
"""Two halves that join into a word this common were one word, broken at the end of a line."""
_INSTEAD = "Import the Word file or workbook that it was made from."


def pdf_records(job: Job) -> Iterator[Record]:
    parts = _without_margins(_read(job), job)
    lines = [part for part in parts if isinstance(part, PdfLine)]
    for line in lines:
        _check_columns(line, job)
    return Outline(_Typesetting(lines).blocks(parts), job, {}, split=True).records()


def _read(job: Job) -> list[PdfLine | Grid]:
    parts: list[PdfLine | Grid] = []
    try:
        with pdfplumber.open(job.path) as pdf:
            if len(pdf.pages) > sizes.PDF_PAGES:
                raise NotesError(f"A PDF may hold {sizes.PDF_PAGES:,} pages. Split it.")
            for page in pdf.pages:
                text = "".join(char["text"] for char in page.chars)
                _check_text(text, bool(page.images), f"Page {page.page_number}", job)
                parts += read_page(page)
                page.close()
                job.progress(page.page_number / (len(pdf.pages) + 1))
    except (PdfminerException, MalformedPDFException, PSException) as error:
        if error.args and isinstance(error.args[0], PDFPasswordIncorrect):
            raise NotesError("The file has a password. Save it without one.") from error
        raise NotesError(f"The file is damaged, or is no PDF. {_INSTEAD}") from error
    if not parts:
        raise NotesError(f"The PDF holds no text, and may be a scan. {_INSTEAD}")
    return parts


def _check_text(text: str, has_pictures: bool, place: str, job: Job) -> None:
    if text.count("(cid:") > 10:
        raise NotesError(f"{place}: its font does not say which letters it shows. {_INSTEAD}")
    if has_pictures and len(text) < 100:
        job.warnings.add(f"{place} is mostly a picture. Any text in the picture is not imported.")
    if _RIGHT_TO_LEFT.search(text):
        job.warnings.add(f"{place}: right-to-left writing may come out backwards. {_INSTEAD}")


def _check_columns(line: PdfLine, job: Job) -> None:
    """Without rules, nothing says which column a text is in."""
    cells = [piece for piece in line.pieces if re.search(r"[^\W\d]{2}", piece)]
    if _SIDE_BY_SIDE.search(line.text) or (cells[1:] and any(map(label_of, cells))):
        job.faults.add(f"Page {line.page}: {quote(line.text)} heads columns with no lines between them. {_INSTEAD}")
    elif cells[1:]:
        job.warnings.add(f"Page {line.page} seems to have a table without lines. Check its notes.")


def _without_margins(parts: list[PdfLine | Grid], job: Job) -> list[PdfLine | Grid]:
    """Without page numbers, running heads and the table of contents."""

    def mark(line: PdfLine) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text), round(line.top)

    lines = [part for part in parts if isinstance(part, PdfLine)]
    outer = [
        line
        for line in lines
        if not _MARGIN < (line.top + line.size / 2) / line.page_height < 1 - _MARGIN and label_of(line.text) is None
    ]
    repeats = Counter(map(mark, outer))
    pages = parts[-1].page
    dropped = {line for line in lines if _CONTENTS_ENTRY.search(line.text)}
    for line in outer:
        above = [other.top for other in lines if other.top < line.top] if pages == 1 else []
        is_lone_foot = bool(above) and line.top - max(above) > _FOOT_GAP
        if _PAGE_NUMBER.fullmatch(line.text):
            dropped.add(line)
        elif repeats[mark(line)] >= max(2, pages / 3) or is_lone_foot:
            dropped.add(line)
            job.notices.add(f"{quote(mark(line)[0])} is a page header or footer and is not imported.")
    return [part for part in parts if isinstance(part, Grid) or part not in dropped]


class _Typesetting:
    def __init__(self, lines: Sequence[PdfLine]) -> None:
        sizes: Counter[float] = Counter()
        for line in lines:
            sizes[line.size] += 1 if line.bold else 10 * len(line.text)
        body = max(sizes, key=sizes.__getitem__, default=0)
        self._heading_sizes = sorted((size for size in sizes if size > 1.08 * body), reverse=True)
        self._lines = lines
        self._left = min((line.left for line in lines), default=0)
        self._two_columns = {
            line.page for line in lines if line.left > 0.48 * line.page_width and len(line.text.split()) > 5
        }

    def blocks(self, parts: Sequence[PdfLine | Grid]) -> list[Block]:
        blocks: list[Block] = []
        indent = 0.0
        for group in self._groups(parts):
            last = blocks[-1] if blocks else None
            if isinstance(group, Grid):
                _add_table(group, blocks)
                continue
            first = group[0]
            place = f"Page {first.page}"
            text = reduce(_joined, (line.text.translate(_WINGDINGS) for line in group))
            marker = _MARKER.match(text)
            if first.size in self._heading_sizes and len(group) <= 2:
                blocks.append(Heading(place, text, self._heading_sizes.index(first.size) + 1))
            elif not marker or (first.bold and text[0].isdigit()):
                blocks.append(Paragraph(place, text, first.bold))
            elif not isinstance(last, Items):
                blocks.append(Items(place, [Paragraph(place, text[marker.end() :])]))
                indent = first.left
            elif first.size < first.left - indent < first.page_width / 4:  # an item under an item
                parent = last.items[-1]
                whole = f"{parent.text}{'' if parent.text.endswith(':') else ';'} {text[marker.end() :]}"
                blocks[-1] = replace(last, items=[*last.items[:-1], replace(parent, text=whole)])
            else:
                blocks[-1] = replace(last, items=[*last.items, Paragraph(place, text[marker.end() :])])
        return blocks

    def _groups(self, parts: Sequence[PdfLine | Grid]) -> list[list[PdfLine] | Grid]:
        groups: list[list[PdfLine] | Grid] = []
        for part in parts:
            if isinstance(part, Grid):
                groups.append(part)
            elif groups and isinstance(groups[-1], list) and self._wraps(groups[-1][-1], part):
                groups[-1].append(part)
            else:
                groups.append([part])
        return groups

    def _wraps(self, last: PdfLine, line: PdfLine) -> bool:
        """Whether the line goes on with the paragraph of the last."""
        starts_small = line.text[0].islower()
        if line.size != last.size or _MARKER.match(line.text.translate(_WINGDINGS)):
            return False
        if label_of(last.text) is not None or (label_of(line.text) is not None and not starts_small):
            return False
        if line.bold != last.bold and not starts_small:
            return False
        ended = bool(_SENTENCE_END.search(last.text))
        if starts_small and not ended:
            return True
        pitch = line.top - last.top
        if line.page == last.page and pitch > (1.65 if ended else 2.5) * line.size:
            return False
        room = self._right_edge(last) - last.right - min(line.first_word_width, 8 * line.size)
        return room < (line.size if ended else 6 * line.size)

    def _right_edge(self, line: PdfLine) -> float:
        if line.page not in self._two_columns:
            return line.page_width - self._left
        on_page = (other for other in self._lines if other.page == line.page)
        return max(other.right for other in on_page if abs(other.left - line.left) < _SAME_COLUMN)


def _add_table(grid: Grid, blocks: list[Block]) -> None:
    """A table may go on from the page before, even in the middle of a row."""
    place = f"Page {grid.page}"
    rows = [TableRow(f"{place}, row {number}", list(map(_unwrapped, row))) for number, row in enumerate(grid.rows, 1)]
    last = blocks[-1] if blocks else None
    if not (
        isinstance(last, Table)
        and len(last.rows[-1].cells) == len(rows[0].cells)
        and last.rows[-1].place.startswith(f"Page {grid.page - 1},")
    ):
        blocks.append(Table(place, rows))
        return
    earlier = list(last.rows)
    if rows[0].cells == earlier[0].cells:
        rows.pop(0)
    if rows and _starts_small(rows[0]) and not _starts_small(earlier[-1]):
        cells = [_joined(*halves) for halves in zip(earlier[-1].cells, rows.pop(0).cells, strict=True)]
        earlier[-1] = replace(earlier[-1], cells=cells)
    blocks[-1] = replace(last, rows=earlier + rows)


def _starts_small(row: TableRow) -> bool:
    return any(cell[:1].islower() for cell in row.cells)


def _unwrapped(cell: str) -> str:
    """With a line for each item of a list."""
    return "\n".join(reduce(_joined, item.splitlines(), "") for item in re.split(rf"\n(?={BULLET}\s)", cell))


def _joined(start: str, rest: str) -> str:
    broken = re.search(r"(\w+)[-\xad]$", start)
    ending = re.match(r"\w+", rest)
    if broken and ending:
        is_one_word = start[-1] == "\xad" or zipf_frequency(broken[1] + ending[0], "en") >= _KNOWN_WORD_ZIPF
        return (start[:-1] if is_one_word else start) + rest
    if _UNSPACED.match(start[-1:]) and _UNSPACED.match(rest):
        return start + rest
    return f"{start} {rest}".strip()
