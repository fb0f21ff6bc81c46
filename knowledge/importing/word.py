"""Word documents, through anydoc. It also reads .doc and .odt, but mixes hidden text or comments into the rest."""

import io
import zipfile
from collections.abc import Iterable, Iterator

import anydoc

from knowledge.errors import NotesError
from knowledge.importing.job import Job, Record, quote
from knowledge.importing.outline import Block, Heading, Items, Outline, Paragraph, Table
from knowledge.importing.tables import TableRow
from knowledge.importing.workbook import DAMAGE, check_unpacked_size


def word_records(job: Job) -> Iterator[Record]:
    try:
        document = anydoc.to_document(_without_hidden_text(job), "docx")
    except anydoc.ResourceLimitError as error:
        raise NotesError(f"The document is too large ({error.limit}). Split it.") from error
    except (anydoc.ConvertError, *DAMAGE) as error:
        raise NotesError(
            "The file is damaged, has a password or is no Word document. Save it as .docx, without a password."
        ) from error
    if document.assets:
        job.notices.add("Pictures, and any text in them, are not imported.")
    if document.notes:
        job.warnings.add("Footnotes are not imported. Move what visitors need into the text.")
    return Outline(list(_blocks(document.blocks)), job, {}, split=True).records()


def _without_hidden_text(job: Job) -> bytes:
    """anydoc reports hidden text as any other, so it is marked as struck out, which is never imported."""
    content = io.BytesIO()
    with zipfile.ZipFile(job.path) as archive, zipfile.ZipFile(content, "w") as copy:
        check_unpacked_size(archive)
        for name in archive.namelist():
            copy.writestr(name, archive.read(name).replace(b"<w:vanish", b"<w:strike"))
    return content.getvalue()


def _blocks(blocks: Iterable[anydoc.Block]) -> Iterator[Block]:
    for block in blocks:
        if block.table:
            yield from _table(block.table)
        elif block.blocks:
            yield from _blocks(block.blocks)
        elif block.list:
            yield from _list(block.list)
        elif (text := _text([block])) and not _is_contents_entry(block):
            yield Heading(_place(text), text, block.level) if block.level else _paragraph(block, text)


def _paragraph(block: anydoc.Block, text: str) -> Paragraph:
    inlines = [inline for inline in block.content or () if inline.text and inline.text.strip()]
    is_bold = bool(inlines) and all(inline.style and inline.style.bold for inline in inlines)
    return Paragraph(_place(text), text, is_bold)


def _list(listed: anydoc.List) -> Iterator[Block]:
    items = [Paragraph(_place(text), text) for item in listed.items if (text := _text(item.blocks))]
    if items:
        yield Items(items[0].place, items)


def _table(table: anydoc.Table) -> Iterator[Block]:
    """A table that only frames or positions text is read as that text."""
    if table.kind == "layout" or all(len(row) == 1 for row in table.grid):
        yield from _blocks(block for cell in _cells(table) for block in cell.blocks)
        return
    grid = [[_cell(slot.cell) if slot.cell else "" for slot in row] for row in table.grid]
    first_text = next((text for row in grid for text in row if text), "")
    place = f"The table that starts {quote(first_text)}"
    rows = []
    for number, slots in enumerate(table.grid):
        cells = list(grid[number])
        for column, slot in enumerate(slots):
            if slot.origin_col == column and slot.origin_row is not None:  # merged down
                cells[column] = grid[slot.origin_row][column]
        spans = {column: column + slot.cell.col_span - 1 for column, slot in enumerate(slots) if slot.cell}
        rows.append(TableRow(f"{place}, row {number + 1}", cells, spans))
    yield Table(place, rows)


def _cells(table: anydoc.Table) -> list[anydoc.Cell]:
    return [slot.cell for row in table.grid for slot in row if slot.cell]


def _cell(cell: anydoc.Cell) -> str:
    lines = []
    for block in cell.blocks:
        if block.list:
            lines += [f"• {_text(item.blocks)}" for item in block.list.items]
        else:
            lines.append(_text([block]))
    return "\n".join(lines).strip()


def _text(blocks: Iterable[anydoc.Block]) -> str:
    parts = []
    for block in blocks:
        if block.list:
            parts.append("; ".join(_text(item.blocks) for item in block.list.items))
        elif block.table:
            parts += [_text(cell.blocks) for cell in _cells(block.table)]
        elif block.blocks:
            parts.append(_text(block.blocks))
        else:
            parts.append(block.text or _inline_text(block.content or ()))
    return " ".join(" ".join(parts).split())


def _inline_text(inlines: Iterable[anydoc.Inline]) -> str:
    """Without what is struck through."""
    parts = []
    for inline in inlines:
        if inline.style and inline.style.strike:
            continue
        if inline.kind == "line_break":
            parts.append(" ")
        else:
            parts.append(inline.text or _inline_text(inline.content or ()))
    return "".join(parts)


def _is_contents_entry(block: anydoc.Block) -> bool:
    shown = [inline for inline in block.content or () if _inline_text([inline]).strip()]
    return bool(shown) and all(inline.target and inline.target.kind == "anchor" for inline in shown)


def _place(text: str) -> str:
    """A document has no line numbers, but can be searched."""
    return f"At {quote(' '.join(text.split()[:5]))}"
