"""A document's headings give the country and topic; each paragraph, list item and table row is a note."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sentencex import segment

from knowledge.errors import NotesError
from knowledge.importing.bands import Bands
from knowledge.importing.columns import is_sentence
from knowledge.importing.cultures import misspelt_country, resolve_cultures, resolve_section
from knowledge.importing.job import Job, Record, quote
from knowledge.importing.labels import DO, DONT, forbids, label_in, label_of, labelled
from knowledge.importing.tables import NoHeaderError, TableRow, is_heading, table_records
from knowledge.notes import is_country

_BOLD_COUNTRY = 100
_BOLD_TOPIC = 101
"""The levels of headings that are only bold paragraphs, below every real one."""
_POINTS_AHEAD = re.compile(r"\b(following|these|below)\b|[^.!?]$", re.IGNORECASE)
_CROSSED = re.compile(r"[✗✘❌🚫☒]\ufe0f?\s*")
_LONG_WORDS = 120
_PART_WORDS = 70


@dataclass(frozen=True)
class Heading:
    place: str
    text: str
    level: int


@dataclass(frozen=True)
class Paragraph:
    place: str
    text: str
    bold: bool = False


@dataclass(frozen=True)
class Items:
    place: str
    items: Sequence[Paragraph]


@dataclass(frozen=True)
class Table:
    place: str
    rows: Sequence[TableRow]


Block = Heading | Paragraph | Items | Table


class Outline:
    def __init__(self, blocks: Sequence[Block], job: Job, defaults: dict[str, str], split: bool) -> None:
        """`defaults` are fields that the whole document has. With `split`, a long paragraph gives several notes."""
        self._job = job
        self._defaults = defaults
        self._split = split
        self._blocks = [self._bold_as_heading(block) for block in blocks]
        self._places = [b for b in self._blocks if isinstance(b, Heading) and self._cultures(b.text)]
        self._place_levels = {heading.level for heading in self._places}
        self._headings_read = 0
        self._headings: dict[int, str] = {}
        self._bands = Bands()
        self._lead_in = ""
        self._in_preface = bool(self._places) and not (job.country or "country" in defaults)

    def records(self) -> Iterator[Record]:
        for block, following in zip(self._blocks, [*self._blocks[1:], None], strict=False):
            if isinstance(block, Heading):
                self._enter(block)
                continue
            section, _ = self._context()
            self._job.section(section)
            if not any(map(self._job.skips, self._headings.values())):
                yield from self._content(block, following)

    def _cultures(self, title: str) -> tuple[str, ...]:
        return resolve_cultures(self._job.country_of(title)) or resolve_section(title)

    def _bold_as_heading(self, block: Block) -> Block:
        if not isinstance(block, Paragraph) or not is_heading(block.text) or label_of(block.text) is not None:
            return block
        cultures = self._cultures(block.text)
        is_place = bool(cultures and is_country(cultures[0]) or misspelt_country(block.text))
        is_bare = not block.text.endswith((".", ":", "!", "?"))
        if is_place and (block.bold or (is_bare and ":" not in block.text)):
            return Heading(block.place, block.text, _BOLD_COUNTRY)
        return Heading(block.place, block.text, _BOLD_TOPIC) if block.bold and is_bare else block

    def _enter(self, heading: Heading) -> None:
        level = heading.level
        # "Moving to Japan" is the title of the whole, whatever its level.
        if self._places == [heading] and heading is self._blocks[0] and not resolve_cultures(heading.text):
            level = 0
        self._headings = {outer: title for outer, title in self._headings.items() if outer < level}
        self._headings[level] = heading.text
        self._headings_read += 1
        if self._job.skips(heading.text):
            self._job.section(heading.text)
        self._in_preface = self._in_preface and heading not in self._places
        if level != _BOLD_TOPIC or forbids(heading.text, ""):
            self._bands = Bands()
        elif label_in(heading.text) == DO:
            self._bands.start(DO)
        else:
            self._bands.heading(heading.text)

    def _context(self) -> tuple[str, str]:
        """The heading that names the culture, or stands where one would, and the topic.

        "Hinduism" under "India" is a topic.
        """
        titles = list(self._headings.values())
        named = [title for title in titles if self._cultures(title) or misspelt_country(title)]
        countries = [title for title in named if all(map(is_country, self._cultures(title)))]
        peers = [title for level, title in self._headings.items() if level in self._place_levels]
        section = (countries or named or peers or titles or [""])[-1]
        inner = titles[titles.index(section) + 1 :] if named else titles
        topics = [title for title in inner if label_of(title) is None] or inner or [""]
        return section, topics[-1]

    def _content(self, block: Paragraph | Items | Table, following: Block | None) -> Iterator[Record]:
        if isinstance(block, Paragraph) and (label := label_of(block.text)) is not None:
            self._bands.start(label)
            return
        section, topic = self._context()
        fields = self._defaults | ({"topic": topic} if topic else {})
        if self._cultures(section):
            fields.pop("country", None)
        prefix = self._lead_in or self._label(block, topic)
        self._lead_in = ""
        if isinstance(block, Table):
            for record in self._table(block, section):
                above = {"label": prefix or (topic if forbids(topic, record.fields["text"]) else "")}
                own = {name: cell for name, cell in record.fields.items() if cell}
                yield replace(record, fields=fields | above | own)
        elif self._in_preface and not misspelt_country(section):
            self._pass_over(block)
        elif isinstance(block, Items):
            for item in block.items:
                yield Record(item.place, fields | {"text": _under(prefix, item.text)}, section)
        elif self._leads_in(block, following):
            self._lead_in = _under(prefix, block.text.rstrip(":.")) + ":"
        else:
            for part in _parts(block.text) if self._split else [block.text]:
                yield Record(block.place, fields | {"text": _under(prefix, part)}, section)

    def _label(self, block: Paragraph | Items | Table, topic: str) -> str:
        """From a band, or from a heading further out than the topic."""
        try:
            band = self._bands.label("", {}, set())
        except NotesError as error:
            self._job.faults.add(f"{block.place}: {error}")
            return ""
        text = block.text if isinstance(block, Paragraph) else ""
        outer = [title for title in self._headings.values() if title != topic and forbids(title, text)]
        return band or (outer[-1] if outer else "")

    def _leads_in(self, paragraph: Paragraph, following: Block | None) -> bool:
        text = paragraph.text
        if isinstance(following, Items):
            return text.endswith(":") or (forbids(text, "") and bool(_POINTS_AHEAD.search(text)))
        if not (text.endswith(":") and forbids(text, "")):
            return False
        if isinstance(following, Paragraph):
            self._job.warnings.add(
                f"{paragraph.place}: {quote(text)} is put before the next paragraph only. "
                "If it holds for more, make them a list."
            )
        return isinstance(following, Paragraph | Table)

    def _pass_over(self, block: Paragraph | Items) -> None:
        first = block.items[0] if isinstance(block, Items) else block
        is_opening = self._headings_read <= 1 and isinstance(block, Paragraph)
        messages = self._job.notices if is_opening else self._job.warnings
        messages.add(f"{first.place}: {quote(first.text)} is under no country and is not imported.")

    def _table(self, table: Table, section: str) -> Iterator[Record]:
        rows = [row for row in table.rows if any(row.cells)]
        if _is_glossary(rows):
            for row in rows:
                yield Record(row.place, {"topic": row.cells[0], "text": row.cells[1]}, section)
            return
        try:
            yield from table_records(rows, self._job, section)
        except NoHeaderError as error:
            if any(is_sentence(cell) for row in rows for cell in row.cells):
                raise
            self._job.warnings.add(f"{error} The table is not imported.")


def _is_glossary(rows: Sequence[TableRow]) -> bool:
    """A table with no header, of a topic and a sentence in each row."""
    return all(_is_definition(row.cells) for row in rows)


def _is_definition(cells: Sequence[str]) -> bool:
    if len(cells) != 2:
        return False
    topic, text = cells
    is_topic = not is_sentence(topic) and not resolve_cultures(topic)
    return is_topic and bool(text) and not is_heading(text)


def _under(prefix: str, text: str) -> str:
    if crossed := _CROSSED.match(text):
        return labelled(prefix if forbids(prefix, "") else DONT, text[crossed.end() :])
    label = label_of(prefix)
    if prefix.endswith(":") and label is None:
        return f"{prefix} {text}"
    return labelled(label or prefix, text)


def _parts(text: str) -> list[str]:
    """A long paragraph as runs of whole sentences."""
    if len(text.split()) <= _LONG_WORDS:
        return [text]
    parts = [""]
    for sentence in segment("en", text):
        if len(parts[-1].split()) >= _PART_WORDS:
            parts.append("")
        parts[-1] += f" {sentence}"
    return parts
