"""Which field of a note a column or key holds."""

import re
from collections.abc import Iterable, Mapping

from knowledge.errors import NotesError
from knowledge.importing.job import Job, OptionNames, heading_key, quote

_SYNONYMS = {
    "country": "countries, country name, country code, country/region, country or region, culture, nation, iso, "
    "iso code, iso2, iso3, destination, host country, location, market, place, tradition, land, pays, país, paese",
    "text": "note, notes, note text, cultural note, cultural notes, culture note, description, advice, guidance, tip, "
    "tips, cultural tip, custom, etiquette, fact, content, body, detail, details, norm, rule, "
    "texte, texto, testo, tekst, nota, notiz, hinweis, conseil, consejo, beschreibung, descripción",
    "topic": "topics, category, subject, theme, section, thema, thème, tema, kategorie, catégorie, categoría, sujet",
    "why": "reason, rationale, explanation, background, why it matters, grund, raison, motivo",
    "holds_for": "applies to, scope, audience, for whom, who",
}
FIELDS = tuple(_SYNONYMS)
IGNORE = "ignore"
"""In a mapping, for a column that is left out."""
_FIELD_OF = {heading_key(word): name for name, words in _SYNONYMS.items() for word in (name, *words.split(", "))}
_PRIVATE = re.compile(r"intern|private|confidential|staff|not for", re.IGNORECASE)


def field_of(heading: str, mapping: Mapping[str, str]) -> str | None:
    """The field that the person mapped this heading to, or else the one that it names, or None."""
    if len(heading) > 200:
        return None
    if heading.endswith("."):  # "Tip." is a note
        return mapped_field(heading, mapping)
    bare = heading if _PRIVATE.search(heading) else re.sub(r"\(.*\)\s*$", "", heading)
    return mapped_field(heading, mapping) or _FIELD_OF.get(heading_key(heading)) or _FIELD_OF.get(heading_key(bare))


def mapped_field(heading: str, mapping: Mapping[str, str]) -> str | None:
    """The field that the person mapped this heading to, or None."""
    key = heading_key(heading)
    return next((name for given, name in mapping.items() if heading_key(given) == key), None)


def note_unused(heading: str, job: Job, holds_prose: bool = False) -> None:
    """Sentences are missed more than dates and names are, unless the person chose to leave them out."""
    if mapped_field(heading, job.mapping) == IGNORE:
        job.notices.add(f"{quote(heading)} is left out, as you chose.")
    elif heading_key(heading) != "id":
        (job.warnings if holds_prose else job.notices).add(
            f"{quote(heading)} is not imported. If it holds one of a note's fields, say so in {job.controls.mapping}."
        )


def parse_mapping(options: Iterable[str]) -> dict[str, str]:
    """The field of each heading, from FIELD=HEADING pairs written either way round, singly or joined by commas."""
    mapping: dict[str, str] = {}
    for pair in (pair for option in options for pair in _pairs(option)):
        name, heading = _field_and_heading(pair)
        repeats_field = name not in ("text", IGNORE) and name in mapping.values()
        if repeats_field or mapped_field(heading, mapping):
            raise NotesError(
                f"{quote(pair)} in {OptionNames.mapping} repeats a heading, or a field other than the text."
            )
        mapping[heading] = name
    return mapping


def _pairs(option: str) -> list[str]:
    """Commas separate pairs only if that makes every piece one, since a heading may hold a comma."""
    pieces = [piece for piece in option.split(",") if piece.strip()]
    return pieces if all("=" in piece for piece in pieces) else [option]


def _field_and_heading(pair: str) -> tuple[str, str]:
    left, _, right = map(str.strip, pair.partition("="))
    fields = set(map(heading_key, (*FIELDS, IGNORE)))
    is_field_last = heading_key(right) in fields or not field_of(left, {})
    is_reversed = is_field_last and heading_key(left) not in fields
    name = field_of(right if is_reversed else left, {IGNORE: IGNORE})
    heading = left if is_reversed else right
    if not name or not heading:
        raise NotesError(
            f"{quote(pair)} in {OptionNames.mapping} should be FIELD=HEADING. "
            f"The fields are {', '.join(FIELDS)} and {IGNORE}."
        )
    return name, heading
