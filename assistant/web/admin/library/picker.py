"""The form in which the operator says what a file's columns and sheets are."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.curation.records import ImportChoices
from assistant.web.admin.library.draft import PendingImport
from assistant.web.admin.page import Form
from knowledge.countries import culture_name
from knowledge.importing import Job, WhichColumnError
from knowledge.importing.columns import holds_prose
from knowledge.importing.cultures import resolve_section
from knowledge.importing.headings import IGNORE, field_of, mapped_field
from knowledge.importing.job import Column, Section, heading_key

ROLES = {
    "text": "Text that visitors may read",
    "country": "Country",
    "topic": "Topic",
    "why": "The reason why",
    "holds_for": "Whom it applies to",
    IGNORE: "Leave out",
}
_LIKELY = dict.fromkeys(("Area", "Aspect", "Heading", "Situation"), "topic")
"""Too vague to go by unasked."""
_MOST_SECTIONS = 500


@dataclass(frozen=True)
class SectionRow:
    name: str
    found: str
    """The country that its name gives."""
    country: str
    included: bool
    lacks_country: bool


def picker_values(job: Job, question: WhichColumnError | None, has_failed: bool) -> dict[str, Any]:
    """From a job that has been read, with or without success."""
    sections = [section for section in job.outline.values() if not section.passed_over]
    if not any(section.columns or section.notes or job.skips(section.name) for section in sections):
        sections = [section for section in job.outline.values() if section.columns] or sections
    columns = {key: column for section in sections for key, column in section.columns.items() if column.cells}
    return {
        "roles": ROLES,
        "columns": [(column, _role(column, job, question, has_failed)) for column in columns.values()],
        "parts": [_section_row(section, job) for section in sections if section.name][:_MOST_SECTIONS],
        "passed_over": [section.name for section in job.outline.values() if section not in sections],
    }


def picked(draft: PendingImport, form: Form) -> PendingImport:
    """Earlier choices stay for what the form did not show."""
    roles = dict(zip(form.getlist("heading"), form.getlist("role"), strict=False))
    shown = set(map(heading_key, roles))
    mapping = {heading: role for heading, role in draft.choices.mapping.items() if heading_key(heading) not in shown}
    mapping |= {heading: role for heading, role in roles.items() if role in ROLES}
    countries = dict(zip(form.getlist("section"), form.getlist("section-country"), strict=False))
    listed = set(map(heading_key, countries))
    skipped = [name for name in draft.choices.skipped if heading_key(name) not in listed]
    skipped += [name for name in countries if name not in form.getlist("include")]
    sections = {name: country.strip() for name, country in countries.items() if country.strip()}
    return replace(
        draft,
        source=form.get("source", "").strip() or draft.file_name,
        choices=ImportChoices(mapping, form.get("country", "").strip(), skipped, sections),
        encoding=form.get("encoding", "").strip(),
    )


def _role(column: Column, job: Job, question: WhichColumnError | None, has_failed: bool) -> str:
    """Nothing where she must choose: no column is offered to visitors on a guess, unless it has no rival."""
    key = heading_key(column.heading)
    doubted = [heading_key(choice.heading) for choice in question.choices] if question else []
    if question and key in doubted:
        return question.field if len(doubted) == 1 else ""
    if known := mapped_field(column.heading, job.mapping) or job.fields.get(key):
        return known
    if not has_failed:
        return IGNORE
    guess = field_of(column.heading, _LIKELY)
    if guess:
        return "" if guess == "text" else guess
    return "" if holds_prose(column) else IGNORE


def _section_row(section: Section, job: Job) -> SectionRow:
    found = ", ".join(map(culture_name, resolve_section(section.name)))
    return SectionRow(
        section.name, found, job.country_of(section.name), not job.skips(section.name), section.lacks_country
    )
