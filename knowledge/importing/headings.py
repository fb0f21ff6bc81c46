"""Which field of a note a column or key holds."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from knowledge.errors import NotesError
from knowledge.importing.job import Job, quote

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


@lru_cache(maxsize=1024)
def _key(heading: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", heading).casefold() if char.isalnum()) or heading


_FIELD_OF = {_key(word): name for name, words in _SYNONYMS.items() for word in (name, *words.split(", "))}
_NEGATIVE = re.compile(r"\b(don['’]?ts?|not|never|avoid)\b", re.IGNORECASE)
_FRAGMENT_WORDS = 8
_MIXED = re.compile(r"\bdo['’]?s\b|\bdo ?(?:and|or|&|/)", re.IGNORECASE)


def field_of(heading: str, mapping: Mapping[str, str]) -> str | None:
    if len(heading) > 200:
        return None
    for name, given in mapping.items():
        if _key(given) == _key(heading):
            return name
    return _FIELD_OF.get(_key(heading)) or _FIELD_OF.get(_key(re.sub(r"\(.*\)\s*$", "", heading)))


def columns(headings: Sequence[str], place: str, job: Job) -> dict[str, int]:
    """The position of each field among the headings."""
    candidates: dict[str, list[int]] = {}
    for position, heading in enumerate(headings):
        if name := field_of(heading, job.mapping):
            candidates.setdefault(name, []).append(position)
    chosen = {}
    for name, positions in candidates.items():
        exact = [position for position in positions if _key(headings[position]) == _key(job.mapping.get(name, name))]
        if exact:
            job.mapped.add(name)
        if len(exact) > 1:
            raise NotesError(f"{place}: the heading {quote(headings[exact[0]])} occurs twice. Rename one.")
        if not exact and len(positions) > 1:
            rivals = [quote(headings[position]) for position in positions]
            raise NotesError(
                f"{place}: {' and '.join(rivals)} could each be the {name}. Choose one, as in --map {name}={rivals[0]}."
            )
        chosen[name] = (exact or positions)[0]
    return chosen


def note_unused(heading: str, job: Job) -> None:
    if _key(heading) != "id":
        job.warnings.add(f"{quote(heading)} is not imported. If it holds one of a note's fields, name it with --map.")


def parse_mapping(options: Iterable[str]) -> dict[str, str]:
    """Read FIELD=HEADING pairs, written either way round, singly or joined by commas."""
    mapping: dict[str, str] = {}
    for option in options:
        pieces = option.split(",")
        for pair in pieces if all("=" in piece for piece in pieces) else [option]:
            left, _, right = (side.strip() for side in pair.partition("="))
            if _key(left) not in map(_key, FIELDS) and (_key(right) in map(_key, FIELDS) or not field_of(left, {})):
                left, right = right, left
            name = field_of(left, {})
            if not name or not right:
                raise NotesError(f"--map {quote(pair)} should be FIELD=HEADING. The fields are {', '.join(FIELDS)}.")
            if name in mapping or _key(right) in map(_key, mapping.values()):
                raise NotesError(f"--map {quote(pair)} repeats a field or a heading. Each can be mapped once.")
            mapping[name] = right
    return mapping


def forbids(title: str, text: str) -> bool:
    """Under "Don't", "Tip the waiter" means the opposite of what it says. Under "Dos and don'ts" it does not."""
    listed = "taboo" in title.casefold() and len(text.split()) <= _FRAGMENT_WORDS
    return bool(listed or _NEGATIVE.search(title)) and not _MIXED.search(title)
