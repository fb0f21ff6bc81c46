"""Find people's names: by a model, and by cues such as "my name is", which also work in scripts that it cannot read."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from itertools import dropwhile
from pkgutil import iter_modules

import regex

from assistant.feedback.redaction.tagger import tag_people
from assistant.feedback.redaction.words import PROPER_NOUN, WORDS, frequency, is_foreign_word
from knowledge.detection import names_a_culture

_WORD = regex.compile(r"[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+|(?<=\b\p{Lu})['’]\p{Lu}\p{L}+)*")
_INTRODUCED = regex.compile(
    rf"(?:\b(?i:{WORDS['introductions']})[:,]? |(?:{WORDS['introductions_unspaced']}))"
    rf"(?P<name>{PROPER_NOUN}|\p{{Han}}{{2,4}}|\p{{Katakana}}[\p{{Katakana}}ー・]+|{_WORD.pattern})"
)
_TITLED = regex.compile(rf"\b(?i:{WORDS['titles']})\.? (?P<name>{PROPER_NOUN})")
_AFTER_PERSON = regex.compile(
    rf"\b(?i:{WORDS['people']}|{WORDS['titles']}|(?P<oneself>{WORDS['oneself']}))[.,]? "
    rf"\(?(?i:is |named |called )?(?P<name>{PROPER_NOUN}|{_WORD.pattern})"
)
_HOLY = regex.compile(rf"\b(?i:{WORDS['holy_titles']})\.? {PROPER_NOUN}")
_NOT_A_NAME = regex.compile(rf"(?i:{WORDS['not_names']}|{WORDS['people']}|{WORDS['titles']})")
_PARTICLE = regex.compile(WORDS["particles"])
_LATIN = regex.compile(r"\p{Latin}")
_CAPITALISED = regex.compile(rf"(?P<opening>(?:^|[.!?:\n])\W{{0,4}})?\b(?P<name>{PROPER_NOUN})")
_FUNCTION_WORD = 5.9
"""Zipf. A word this common is no name, even after a cue."""
_COMMON_WORD = 4.6
"""Zipf. A word this common needs more evidence than a capital."""
_RARE_WORD = 3.0
"""Zipf. After a cue, a word rarer than this is a name even if no list has it."""


def find_introduced_names(text: str, english: bool) -> Iterator[str]:
    """Those that the writer says are names."""
    for match in _INTRODUCED.finditer(text):
        name = match["name"]
        commonest = _COMMON_WORD if name.islower() else _FUNCTION_WORD
        if _is_given_name(name) or frequency(name) < commonest:
            yield name
    for match in _TITLED.finditer(text, overlapped=True):
        if _may_be_name(match["name"].split()[0]):
            yield match["name"]
    for match in _AFTER_PERSON.finditer(text, overlapped=True):
        first = match["name"].split()[0]
        if not (_starts_name(first, english) and first[0].isupper()) or first.isupper():
            continue
        if _is_given_name(first) or not (match["oneself"] or _is_cultural(first)):  # "I'm Hmong" names a people
            yield match["name"]


def find_other_names(text: str, english: bool) -> Iterator[str]:
    """Those that only look like names, and may be a deity's or a festival's."""
    text = _HOLY.sub("…", text)
    yield from _tagged(text, english)
    if not english:
        yield from _listed(text)


def _tagged(text: str, english: bool) -> Iterator[str]:
    """Each is widened to whole words, since the model may mark half of a hyphenated name."""
    if not _LATIN.search(text):
        return
    words = [word for word in _WORD.finditer(text) if _LATIN.match(word[0]) and not _PARTICLE.fullmatch(word[0])]
    for start, end in tag_people(_with_capitals(text)):
        marked = [word for word in words if word.start() < end and word.end() > start]
        first = next((word for word in marked if _starts_name(word[0], english)), None)
        if not first:
            continue
        name = text[first.start() : marked[-1].end()]
        if _is_given_name(first[0]) or not _is_cultural(name):
            yield name


def _listed(text: str) -> Iterator[str]:
    """The model learnt from English, so in other languages the lists of given names add to it."""
    for match in _CAPITALISED.finditer(text):
        words = match["name"].split()
        if match["opening"] is not None and frequency(words[0]) > _COMMON_WORD:
            del words[0]
        name = " ".join(dropwhile(lambda word: not (_is_given_name(word) and _may_be_name(word)), words))
        if name and not _is_cultural(name):
            yield name
    for match in _AFTER_PERSON.finditer(text, overlapped=True):
        if _is_given_name(match["name"]) and not _LATIN.match(match["name"]):
            yield match["name"]


def _with_capitals(text: str) -> str:
    """The model relies on capitals, which many leave out in a chat. A word that could be a name is given one."""
    shouted = text.isupper()
    cued = {match.start("name") for match in _AFTER_PERSON.finditer(text, overlapped=True)}

    def capitalised(match: regex.Match[str]) -> str:
        word = match[0]
        has_one_case = word.islower() or word.isupper()
        keeps_its_length = len(word.title()) == len(word.lower()) == len(word)
        if not (has_one_case and keeps_its_length):
            return word
        if _is_given_name(word):
            likely = frequency(word) < (_FUNCTION_WORD if match.start() in cued else _COMMON_WORD)
        else:
            likely = match.start() in cued and frequency(word) < _RARE_WORD
        if likely:
            return word.title()
        return word.lower() if shouted else word

    return _WORD.sub(capitalised, text)


def _starts_name(word: str, english: bool) -> bool:
    """German gives every noun a capital, and the model takes many a foreign word for a name."""
    return _may_be_name(word) and (english or _is_given_name(word) or not is_foreign_word(word))


def _may_be_name(word: str) -> bool:
    return len(word) > 1 and not _NOT_A_NAME.fullmatch(word) and frequency(word) < _FUNCTION_WORD


@lru_cache(4096)
def _is_cultural(words: str) -> bool:
    """Places, peoples, faiths and festivals are what the data is about."""
    return names_a_culture(words)


def _is_given_name(word: str) -> bool:
    return word.casefold() in _given_names()


@cache
def _given_names() -> frozenset[str]:
    from faker.providers import person

    names: set[str] = set()
    for locale in iter_modules(person.__path__):
        provider = import_module(f"{person.__name__}.{locale.name}").Provider
        for field in ("first_names", "first_names_female", "first_names_male", "first_romanized_names"):
            if not isinstance(listed := getattr(provider, field, ()), property):
                names.update(name.casefold() for name in listed if len(name) > 2)
    return frozenset(names)
