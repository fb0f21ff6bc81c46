"""From a file's records to checked notes."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator

from knowledge.errors import NotesError
from knowledge.importing import limits
from knowledge.importing.cultures import resolve_cultures, resolve_section
from knowledge.importing.delimited import delimited_records
from knowledge.importing.headings import forbids
from knowledge.importing.job import Job, Record, quote
from knowledge.importing.json_lines import json_records
from knowledge.importing.markdown import markdown_records
from knowledge.importing.text import COLOUR
from knowledge.importing.workbook import UNCALCULATED, workbook_records
from knowledge.importing.yaml_lists import yaml_records
from knowledge.notes import SHIPPED_SOURCE, TOPICS, Note

_Format = Callable[[Job], Iterator[Record]]
_FORMATS: dict[str, _Format] = {
    **dict.fromkeys((".xlsx", ".xlsm"), workbook_records),
    **dict.fromkeys((".csv", ".tsv", ".tab", ".txt"), delimited_records),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), json_records),
    **dict.fromkeys((".yaml", ".yml"), yaml_records),
    **dict.fromkeys((".md", ".markdown"), markdown_records),
}
_CELL_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NULL!|NUM!|SPILL!|CALC!)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\ufeff]")
_BROKEN = re.compile(r"[\ud800-\udfff\ufffd]")
# How UTF-8 punctuation and accents look once they have been read as a Windows code page and saved again.
_GARBLED = re.compile(r"â€|Ã[\xa1-\xbf]")


def read_notes(job: Job) -> Iterator[Note]:
    """Stream the file's notes. Faults are gathered and raised at the end, so keep nothing until then."""
    _check_options(job)
    seen: set[int] = set()
    try:
        for record in _format(job)(job):
            for note in _notes(record, job):
                if (digest := int(note.id[-16:], 16)) in seen:
                    job.warnings.add(f"{record.place} repeats an earlier note, which is imported once.")
                    continue
                seen.add(digest)
                if len(seen) > limits.NOTES:
                    raise NotesError(f"A source may hold {limits.NOTES:,} notes. Split the file.")
                job.counts[note.culture] += 1
                yield note
    except NotesError as error:
        job.faults.add(str(error))
    except OSError as error:
        job.faults.add(f"It cannot be read: {error.strerror or error}.")
    if not job.faults.lines():
        for name in job.mapping.keys() - job.mapped:
            job.faults.add(f"--map names {quote(job.mapping[name])}, but the file has no such heading.")
        if not seen:
            for line in ("It holds no notes. To delete a source, use `adab knowledge remove`.", *job.warnings.lines()):
                job.faults.add(line)
    if faults := job.faults.lines():
        raise NotesError("\n  ".join([f"Nothing was imported from {job.path}.", *faults]))
    job.progress(1)


def _check_options(job: Job) -> None:
    if not job.source.strip() or len(job.source) > 200 or _CONTROL.search(job.source) or _BROKEN.search(job.source):
        raise NotesError("The source needs a name of 1 to 200 printable characters. Give one with --source.")
    if job.source == SHIPPED_SOURCE:
        raise NotesError("That is the name of the shipped notes. Give another with --source.")
    if job.country and not resolve_cultures(job.country):
        raise NotesError(f"--country {quote(job.country)} is not a known country or tradition. Try its ISO code.")


def _format(job: Job) -> _Format:
    if job.path.exists() and not job.path.is_file():
        raise NotesError("It is not a plain file. Import one file at a time.")
    with job.path.open("rb") as file:
        start = file.read(4)
    if start == b"\xd0\xcf\x11\xe0":
        raise NotesError("It is an old .xls file or has a password. Save it as .xlsx without one.")
    if job.path.suffix.lower() not in _FORMATS:
        raise NotesError(f"Its name should end in one of {', '.join(_FORMATS)}. Save it in such a format.")
    return workbook_records if start == b"PK\x03\x04" else _FORMATS[job.path.suffix.lower()]


def _notes(record: Record, job: Job) -> list[Note]:
    try:
        text, topic, why, holds_for = (_field(record, name) for name in ("text", "topic", "why", "holds_for"))
        if not text:
            raise NotesError("the note has no text. Fill it in or delete it.")
        cultures = _cultures(record, job)
    except NotesError as error:
        job.faults.add(f"{record.place}: {error}")
        return []
    if garbled := _GARBLED.search(text):
        job.warnings.add(f"{record.place}: {quote(garbled[0])} looks like the result of a wrong encoding.")
    if forbids(topic, text) and not text.casefold().startswith(topic.casefold()):  # the model never sees the topic
        text = f"{topic.rstrip(':')}: {text}"
    if (usual := topic.casefold().replace(" ", "_")) in TOPICS:
        topic = usual
    notes = []
    for culture in cultures:
        digest = hashlib.sha256("\n".join((job.source, culture, text, why, holds_for)).encode()).hexdigest()
        notes.append(Note(f"own-{digest[:16]}", culture, text, topic, why, holds_for, job.source, job.rank))
    return notes


def _field(record: Record, name: str) -> str:
    value = " ".join(_CONTROL.sub(" ", COLOUR.sub("", record.fields.get(name, ""))).split())
    if len(value) > limits.FIELD_CHARS:
        raise NotesError(f"the {name} is longer than {limits.FIELD_CHARS:,} characters. Split it into several notes.")
    if value == UNCALCULATED:
        raise NotesError(f"the {name} is a formula with no saved result. Open the workbook in Excel and save it.")
    if _CELL_ERROR.fullmatch(value):
        raise NotesError(f"the {name} is the spreadsheet error {value}. Mend its formula.")
    if _BROKEN.search(value):
        raise NotesError(f"the {name} holds a damaged character. Type it again, or export the file again as UTF-8.")
    return unicodedata.normalize("NFC", value)


def _cultures(record: Record, job: Job) -> tuple[str, ...]:
    if _field(record, "country"):
        name = record.fields["country"].strip()
        cultures = resolve_cultures(name)
        if not cultures:
            raise NotesError(
                f"{quote(name)} is not a known country or tradition, or could be several. "
                "Write its ISO code; put semicolons between countries."
            )
    # A sheet called HR is not about Croatia if the operator says otherwise.
    elif resolve_section(record.section) and not (job.country and len(record.section) <= 3):
        name, cultures = record.section, resolve_section(record.section)
    elif job.country:
        name, cultures = job.country, resolve_cultures(job.country)
    else:
        above = f", and {quote(record.section)} is not one" if record.section else ""
        raise NotesError(f"the note names no country{above}. Add one, or give --country or --map country=HEADING.")
    if cultures != (name,) and len(job.places) < 1000:
        job.places[name] = cultures
    return cultures
