"""ISO 3166 countries: their everyday names, and the code that a written name stands for."""

import re
from functools import cache

from wordfreq import zipf_frequency

from knowledge.detection import gazetteer
from knowledge.detection.data import word_list
from knowledge.detection.lexicon import PhraseKind, curated
from knowledge.detection.text import key
from knowledge.errors import NotesError

_NAME_LANGUAGES = (
    "en", "es", "fr", "de", "pt", "it", "nl", "sv", "da", "no", "fi", "pl", "cs", "ro", "hu", "tr", "id", "ms", "vi",
    "sw", "el", "ru", "uk", "ar", "fa", "ur", "he", "hi", "bn", "ta", "th", "zh", "zh_Hant", "ja", "ko",
)  # fmt: skip
_OTHER_CODES = {"UK": "GB", "NIR": "GB", "ENG": "GB", "SCO": "GB", "WAL": "GB", "EL": "GR", "GER": "DE", "SUI": "CH"}
_WELL_KNOWN_POPULATION = 300_000
"""From this size, a city's name stands for its country."""
_GREAT_POPULATION = 600_000
"""From this size, it does so even if it is also an ordinary word."""
_EVERYDAY_ZIPF = 2.7
"""A city's lesser name that is this common in English is taken for the word."""
_EVERYDAY_WORDS = frozenset(
    {"sale", "oral", "pest", "queens", "mesa", "perm", "natal", "riverside", "aurora", "essen", "thane"}
    | {"island", "indie", "chili", "grenade", "suede"}
)
"""Those among the 40,000 commonest in English that are also a city's main name, or a country's in another language."""
_OTHER_NAMES_IN_USE = frozenset({"madras", "philly", "bronx", "lyons", "marseilles", "cochin", "allahabad", "juarez"})


def all_countries() -> dict[str, str]:
    """Every alpha-2 code, and XK for Kosovo, with its everyday English name."""
    return dict(gazetteer.english_names())


def country_name(code: str) -> str:
    """The everyday English name for an alpha-2 code. An unknown code comes back unchanged."""
    return gazetteer.english_names().get(code.upper(), code)


def culture_name(culture: str) -> str:
    """Of a country's code, or of a tradition."""
    return country_name(culture) if culture.isupper() else culture.replace("_", " ").title()


def resolve_country(name: str) -> str | None:
    """The alpha-2 code for a code, name, alias, demonym, region or well-known city; None if unknown or ambiguous.

    The whole string must name the place, as a spreadsheet cell does. Spelling is never guessed.
    """
    if code := _codes().get(name.strip().replace(".", "").upper()):
        return code
    if _is_ordinary_word(key(name)):
        return None
    if code := _look_up(key(name)):
        return code
    parts = {_look_up(key(part)) for part in re.split(r"[,()]", name) if part.strip()}  # "Lyon, France"
    return parts.pop() if len(parts) == 1 else None


def require_country(name: str) -> str:
    """As `resolve_country`, for a name that a person typed and can correct."""
    if not (code := resolve_country(name)):
        raise NotesError(f"'{name.strip()}' is not a country. Give a name or an ISO code.")
    return code


@cache
def _codes() -> dict[str, str]:
    alpha_3 = {country.alpha_3: code for code, country in gazetteer.countries().items()}
    return {code: code for code in gazetteer.countries()} | alpha_3 | _OTHER_CODES


def _is_ordinary_word(name: str) -> bool:
    """A heading such as "Reading" is not about the town, nor is "Dining", which is one spelling of a city in China."""
    if name in _EVERYDAY_WORDS:
        return True
    city = gazetteer.cities().get(name)
    if not city or name in gazetteer.local_names("en"):
        return False
    if name in word_list("traps", "words") and city.population < _GREAT_POPULATION:
        return not _is_elsewhere(name, city.country)
    if city.main_name or name in curated().entries or name in _OTHER_NAMES_IN_USE or not name.isascii():
        return False
    is_country = any(name in gazetteer.local_names(language) for language in _NAME_LANGUAGES)
    return not is_country and " " not in name and zipf_frequency(name, "en") >= _EVERYDAY_ZIPF


def _is_elsewhere(name: str, country: str) -> bool:
    """Goa is the Indian state, whatever small town has the name too."""
    entry = curated().entries.get(name)
    return bool(entry and entry.kind is PhraseKind.PLACE and country not in entry.countries)


def _look_up(name: str) -> str | None:
    name = name.removeprefix("the ")
    if code := gazetteer.local_names("en").get(name):
        return code
    entry = curated().entries.get(name)
    if entry and entry.kind is not PhraseKind.TERM:
        return None if entry.ambiguous or not entry.countries else entry.countries[0]
    for language in _NAME_LANGUAGES:
        if code := gazetteer.local_names(language).get(name):
            return code
    city = gazetteer.cities().get(name)
    return city.country if city and city.population >= _WELL_KNOWN_POPULATION else None
