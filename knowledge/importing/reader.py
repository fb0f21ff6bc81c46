"""From a file's records to checked notes."""

import hashlib
import re
from collections.abc import Callable, Iterator

from knowledge.errors import NotesError
from knowledge.importing import sizes
from knowledge.importing.columns import WhichColumnError
from knowledge.importing.cultures import resolve_cultures, resolve_section, suggestion
from knowledge.importing.delimited import delimited_records
from knowledge.importing.fields import BROKEN, CONTROL, clean
from knowledge.importing.job import Job, Record, heading_key, quote
from knowledge.importing.json_lines import json_records
from knowledge.importing.labels import forbids, labelled
from knowledge.importing.markdown import markdown_records
from knowledge.importing.pdf import pdf_records
from knowledge.importing.playbooks import playbook_notes
from knowledge.importing.tables import NoHeaderError
from knowledge.importing.word import word_records
from knowledge.importing.workbook import SIGNATURES, workbook_records
from knowledge.importing.yaml_lists import yaml_records
from knowledge.notes import SHIPPED_SOURCE, TOPICS, Note
from knowledge.own.store import WRITTEN_SOURCE
from knowledge.playbooks import playbook

_Format = Callable[[Job], Iterator[Record]]
_FORMATS: dict[str, _Format] = {
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), workbook_records),
    **dict.fromkeys((".csv", ".tsv", ".tab", ".txt"), delimited_records),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), json_records),
    **dict.fromkeys((".yaml", ".yml"), yaml_records),
    **dict.fromkeys((".md", ".markdown"), markdown_records),
}
_DOCUMENTS: dict[str, _Format] = {".docx": word_records, ".pdf": pdf_records}
SUFFIXES = (*_FORMATS, *_DOCUMENTS)
# How UTF-8 punctuation and accents look once they have been read as a Windows code page and saved again.
_GARBLED = re.compile(r"â€|Ã[\xa1-\xbf]")


class _NoCountryError(NotesError):
    pass


def read_notes(job: Job) -> Iterator[Note]:
    """Stream the file's notes. Faults are gathered and raised at the end, so keep nothing until then.

    Raises WhichColumnError, which a mapping answers, or another NotesError.
    """
    _check_options(job)
    seen: set[int] = set()
    try:
        for place, note in playbook_notes(job) if job.playbooks else _placed_notes(job):
            if (digest := int(note.id[-16:], 16)) in seen:
                job.notices.add(f"{place} repeats an earlier note, which is imported once.")
                continue
            seen.add(digest)
            if len(seen) > sizes.NOTES:
                raise NotesError(f"A source may hold {sizes.NOTES:,} notes. Split the file.")
            job.counts[note.culture] += 1
            yield note
    except WhichColumnError:
        raise
    except NotesError as error:
        if isinstance(error, NoHeaderError) and error.question:
            raise error.question from None
        job.faults.add(str(error))
    except OSError as error:
        job.faults.add(f"It cannot be read: {error.strerror or error}.")
    if not job.faults.lines():
        _check_choices(job)
    if not job.faults.lines() and not seen:
        empty = f"It holds no notes. To delete a source, use {job.controls.removal}."
        for line in (empty, *job.warnings.lines(), *job.notices.lines()):
            job.faults.add(line)
    if faults := job.faults.lines():
        raise NotesError("\n  ".join([f"Nothing was imported from {job.file_name or job.path}.", *faults]))
    for name in filter(job.skips, job.outline):
        job.notices.add(f"{quote(name)} is left out, as you chose.")
    job.progress(1)


def _placed_notes(job: Job) -> Iterator[tuple[str, Note]]:
    for record in _format(job)(job):
        for note in _notes(record, job):
            job.section(record.section).notes += 1
            yield record.place, note


def _check_choices(job: Job) -> None:
    """A misspelt choice would let through what was to be left out."""
    controls = job.controls
    for heading in () if "mapping" in job.remembered else job.mapping:
        if heading_key(heading) not in job.mapped:
            job.faults.add(f"{controls.mapping} names {quote(heading)}, but the file has no such heading.")
    present = set(map(heading_key, job.outline))
    for choice, control in (("skipped", controls.skipped), ("sections", controls.sections)):
        for name in () if choice in job.remembered else getattr(job, choice):
            if heading_key(name) not in present:
                known = ", ".join(map(quote, filter(None, job.outline))) or "none"
                job.faults.add(f"{control} names {quote(name)}, but the file's sheets or sections are: {known}.")


def _check_options(job: Job) -> None:
    """After most faults the file is still read, so that its columns and sheets can be shown."""
    controls = job.controls
    if not job.source.strip() or len(job.source) > 200 or CONTROL.search(job.source) or BROKEN.search(job.source):
        raise NotesError(f"The source needs a name of 1 to 200 printable characters. Give one in {controls.source}.")
    if job.source in (SHIPPED_SOURCE, playbook.SHIPPED_SOURCE, WRITTEN_SOURCE):
        job.faults.add(f"Adab keeps the name {quote(job.source)} for itself. Give another in {controls.source}.")
    places = [(controls.country, job.country), *((controls.sections, place) for place in job.sections.values())]
    for control, place in places:
        if place and not resolve_cultures(place):
            remedy = suggestion(place) or " Try its ISO code."
            job.faults.add(f"{quote(place)} in {control} is not a known country or tradition.{remedy}")


def _format(job: Job) -> _Format:
    if job.path.exists() and not job.path.is_file():
        raise NotesError("It is not a plain file. Import one file at a time.")
    with job.path.open("rb") as file:
        start = file.read(4)
    suffix = job.path.suffix.lower()
    if suffix not in SUFFIXES:
        remedy = "Save it as .docx." if suffix in (".doc", ".odt", ".rtf", ".pages") else "Save it in such a format."
        raise NotesError(f"Its name should end in one of {', '.join(SUFFIXES)}. {remedy}")
    return _DOCUMENTS.get(suffix) or (workbook_records if start in SIGNATURES else _FORMATS[suffix])


def _notes(record: Record, job: Job) -> list[Note]:
    try:
        text, topic, why, holds_for = (_field(record, name) for name in ("text", "topic", "why", "holds_for"))
        if not text:
            raise NotesError("the note has no text. Fill it in or delete it.")
        cultures = _cultures(record, job)
    except _NoCountryError as error:
        # Once for a sheet or heading, not for each of its rows.
        section = job.section(record.section)
        if not record.section or not section.lacks_country:
            job.faults.add(f"{record.place}: {error}")
        if "country" not in record.fields:
            section.lacks_country = True
        return []
    except NotesError as error:
        job.faults.add(f"{record.place}: {error}")
        return []
    if garbled := _GARBLED.search(text):
        job.warnings.add(f"{record.place}: {quote(garbled[0])} looks like the result of a wrong encoding.")
    # The model never sees the topic.
    text = labelled(topic if forbids(topic, text) else record.fields.get("label", ""), text)
    if (usual := topic.casefold().replace(" ", "_")) in TOPICS:
        topic = usual
    notes = []
    for culture in cultures:
        digest = hashlib.sha256("\n".join((job.source, culture, text, why, holds_for)).encode()).hexdigest()
        notes.append(Note(f"own-{digest[:16]}", culture, text, topic, why, holds_for, job.source, job.rank))
    return notes


def _field(record: Record, name: str) -> str:
    return clean(name, record.fields.get(name, ""))


def _cultures(record: Record, job: Job) -> tuple[str, ...]:
    if _field(record, "country"):
        name = record.fields["country"].strip()
        cultures = resolve_cultures(name)
        if not cultures:
            raise NotesError(
                f"{quote(name)} is not a known country or tradition, or could be several.{suggestion(name)} "
                "Write its ISO code; put semicolons between countries."
            )
    elif name := job.country_of(record.section):
        cultures = resolve_cultures(name)
    # A sheet called HR is not about Croatia if the operator says otherwise.
    elif resolve_section(record.section) and not (job.country and len(record.section) <= 3):
        name = record.section
        cultures = resolve_section(name)
    elif job.country:
        name = job.country
        cultures = resolve_cultures(name)
    elif record.section:
        raise _NoCountryError(
            f"the note names no country, and {quote(record.section)} is not one.{suggestion(record.section)} "
            f"Give its country in {job.controls.sections} or {job.controls.country}, "
            f"or leave it out with {job.controls.skipped}."
        )
    else:
        raise _NoCountryError(
            f"the note names no country. Add one, give one in {job.controls.country}, or {job.controls.name_country}."
        )
    if cultures != (name,) and len(job.places) < 1000:
        job.places[name] = cultures
    return cultures
