"""The countries or traditions that a cell, a sheet name or a heading stands for."""

import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from wordfreq import zipf_frequency

from knowledge.countries import all_countries, culture_name, resolve_country
from knowledge.errors import NotesError
from knowledge.importing.editions import EDITION
from knowledge.notes import is_country, shipped_cultures

_TRADITIONS = {
    "islam": ("muslim", "islamic"),
    "christianity": ("christian",),
    "judaism": ("jewish",),
    "hinduism": ("hindu",),
    "buddhism": ("buddhist",),
    "sikhism": ("sikh",),
    "jainism": ("jain",),
    "diaspora": (),
}
_KNOWN_WORD_ZIPF = 2.0
"""A word this common is not a misspelt country."""
_FILLER = re.compile(
    rf"{EDITION}|offices?|branch|team|desk|hq|site|staff|clients?|expats?|assignees?|briefings?|notes?|tips?|guides?"
    r"|handbook|info|pack|advice|culture|cultural|etiquette|customs|relocation|business|country|sheet|tab"
    r"|moving|living|working|do['’]?s|don['’]?ts?|and|for|in|to",
    re.IGNORECASE,
)
# Beside other words, most codes are something else: "HR team", "IT office", "FIN 2027".
_EVERYDAY_CODES = ("UK", "US", "USA", "UAE", "KSA", "NZ")


@lru_cache(maxsize=4096)
def resolve_cultures(name: str) -> tuple[str, ...]:
    """Empty unless every part is known. A comma separates nothing: "London, Ontario" is one place."""
    if culture := _resolve(name):
        return (culture,)
    parts = [_resolve(part) for part in re.split(r"[;/|&+\n]| and ", name) if part.strip()]
    return tuple(dict.fromkeys(filter(None, parts))) if all(parts) else ()


@lru_cache(maxsize=4096)
def resolve_section(title: str) -> tuple[str, ...]:
    """As above, but a title may also be numbered or go on, as "2. Japan: gifts" and "UAE 2027" do."""
    bare = re.sub(r"^[\W\d_]+", "", title)
    start = re.split(r":| [-–—] | (?:notes|etiquette|customs)$", bare, flags=re.IGNORECASE)[0]
    # "Can", "Do" and "No" are words; as codes they would be written in capitals.
    is_word = len(start) <= 3 and start.isascii() and not start.isupper()
    cultures = () if is_word else resolve_cultures(start)
    return cultures or _among_filler(start) or _among_filler(bare)


@lru_cache(maxsize=4096)
def misspelt_country(name: str) -> str | None:
    """The country that a name is one slip away from, unless the name is itself a place or a word."""
    if not 4 < len(name) < 40 or resolve_section(name):
        return None
    near = process.extractOne(
        name, all_countries().values(), scorer=OSA.distance, processor=str.casefold, score_cutoff=1
    )
    is_word = " " not in name and zipf_frequency(name, "en") >= _KNOWN_WORD_ZIPF
    return near[0] if near and not is_word else None


def require_culture(name: str) -> str:
    """For one country or tradition that a person typed and can correct."""
    cultures = resolve_cultures(name.strip())
    if len(cultures) != 1:
        raise NotesError(f'"{name.strip()[:60]}" is not one country or tradition.{suggestion(name.strip())}')
    return cultures[0]


def country_cell(culture: str) -> str:
    """Its name, unless that would be read as another place."""
    name = culture_name(culture)
    return name if resolve_cultures(name) == (culture,) else culture


def suggestion(name: str) -> str:
    """A question to end a message with, or nothing."""
    return f" Is it {country}?" if (country := misspelt_country(name)) else ""


def _among_filler(title: str) -> tuple[str, ...]:
    """The longest run of words that names a place and leaves only filler, so "New Zealand office" keeps its "New"."""
    words = list(re.finditer(r"\d+|[^\W\d_]+(?:['’][^\W\d_]+)?", title[:200]))
    telling = [at for at, word in enumerate(words) if not _FILLER.fullmatch(word[0])]
    if not telling:
        return ()
    for first in range(telling[0] + 1):
        if first and words[first - 1][0].casefold() == "new":
            continue  # New Guinea is not Guinea
        for last in reversed(range(telling[-1], len(words))):
            name = title[words[first].start() : words[last].end()].replace("_", " ")
            could_be_a_name = len(name) > 3 or name in _EVERYDAY_CODES
            if could_be_a_name and (cultures := resolve_cultures(name)):
                return cultures
    return ()


def _resolve(name: str) -> str | None:
    word = "_".join(name.casefold().split())
    if word in shipped_cultures() and not is_country(word):
        return word
    for tradition, adjectives in _TRADITIONS.items():
        if word == tradition or word.removesuffix("s") in adjectives:
            return tradition
    return resolve_country(name) if 0 < len(name.strip()) <= 200 else None
