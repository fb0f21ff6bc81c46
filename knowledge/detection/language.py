"""The language of a message: by script, then by word frequencies, then by character n-grams."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import regex
from babel import Locale
from numpy.typing import NDArray

from knowledge.detection.data import cue, load
from knowledge.detection.frequency import zipfs
from knowledge.detection.lexicon import curated
from knowledge.detection.text import Token, fold, joined, tokenise

_SAMPLE = 300  # tokens
_RAREST = 3.3  # Zipf; rarer words add loading time and little evidence
_UNKNOWN = 2.2  # the Zipf value given to a word that a language's list lacks
_LISTED = 6.0  # and to a word in one of the lists in languages.yaml
_MARGIN = 3.0  # by which another language must beat English, in powers of ten
_TELLING = 1.2  # by which a word must be commoner in one language to speak for it
_SURE = 4  # words; a message of this length may change the language of any conversation
_LESS_LIKELY = 1.5  # by which a language that few visitors write must beat the others, in powers of ten
_BORROWED = 0.7  # by which an English word counts for less in a romanised language, in powers of ten
_ROMANISED = ("hindustani", "arabizi")
_QUOTED = re.compile(
    r"""["“„«「][^"“”„«»「」]*["”“»」]|(?<!\w)['‘](?:[^'‘’]|(?<=\w)['’](?=\w)){1,500}['’](?!\w)|^>.*""", re.M
)
_ARABIZI = re.compile(r"[a-z]+[2357][a-z]+|[37](?!rd|th|pm|am|hr|min|day|kg|km|yr|mo)[aeiou][a-z]{2,}")


class Language(NamedTuple):
    code: str
    romanised: bool = False
    weight: int = _SURE  # about how many words say so

    def overrules(self, earlier: "Language") -> bool:
        """A short follow-up changes the language only where the earlier turns were shorter still."""
        return self.weight >= _SURE or self.weight > earlier.weight


def detect_language(text: str) -> str | None:
    """The ISO 639-1 code of a text, or None if it is too short or unclear to tell."""
    language = identify(text)
    return language.code if language else None


def language_name(code: str) -> str:
    """The English name of a language. An unknown code comes back unchanged."""
    return str(Locale("en").languages.get(code.lower(), code))


def identify(text: str) -> Language | None:
    """The language that the person writes in, which need not be that of what they quote."""
    own_words = _QUOTED.sub(" ", text)
    language = _identify(tokenise(own_words))
    if language or own_words == text:
        return language
    return _identify(tokenise(text))


def assume_english(tokens: Sequence[Token]) -> Language:
    """For an opening message that is unclear. One no longer than it cannot overrule the guess."""
    words = sum(token.text.isalpha() for token in tokens)
    return Language("en", weight=min(_SURE - 1, words))


def _identify(tokens: Sequence[Token]) -> Language | None:
    if len(tokens) > _SAMPLE:  # a question comes before or after what was pasted
        tokens = [*tokens[: _SAMPLE // 2], *tokens[-_SAMPLE // 2 :]]
    if cue("english_frame").search(joined(tokens)):
        return Language("en")
    by_script: dict[str, list[Token]] = {}
    for token in tokens:
        if match := _scripts().search(token.text):
            by_script.setdefault(str(match.lastgroup), []).append(token)
    written = by_script.pop("Latin", [])
    latin = _without_terms(written)
    is_dish = len(written) <= _SURE and any(token.text in _words("foods") for token in written)
    if is_dish and not by_script and not any(token.text == "?" for token in tokens):
        return None
    if by_script:
        script = max(by_script, key=lambda name: len(by_script[name]))
        # A quoted foreign word does not change an English sentence, nor a product name a Chinese one.
        weight = sum(map(len, by_script.values())) / (3 if script in ("Han", "Hiragana", "Thai") else 1)
        english_words = sum(token.text in _words("english") for token in latin)
        framed = english_words >= 2 and len(latin) * 2 >= weight
        if weight >= len(latin) / 2 and not framed:
            return _by_script(script, by_script)
    language = _by_words(latin) if latin else None
    return language._replace(weight=len(written)) if language else None


def _by_script(script: str, by_script: dict[str, list[Token]]) -> Language:
    if script == "Han" and by_script.keys() & {"Hiragana", "Katakana"}:
        return Language("ja")
    tokens = by_script[script]
    options = load("languages")["scripts"][script].split()
    if len(options) == 1:
        return Language(options[0], weight=len(tokens) * (1 if script == "Han" else 2))
    ranks = _ranks(tokens)
    odds = {code: ranks.get(code, 0.0) / (1 + place) for place, code in enumerate(options)}
    return Language(max(odds, key=odds.__getitem__), weight=len(tokens) + 1)


def _by_words(tokens: list[Token]) -> Language | None:
    words = [token.text for token in tokens]
    if greeting := _greetings().get(" ".join(words)):
        return Language(greeting)
    english = zipfs(words, "en", 1.5).clip(min=_UNKNOWN)
    plainly_english = len(set(words) & _words("english"))
    if plainly_english >= 2 and np.mean(english > 4) >= 0.8:
        return Language("en")
    codes = load("languages")["latin"].split()
    scores = {code: zipfs(words, code, _RAREST).clip(min=_UNKNOWN) for code in codes}
    scores |= {name: _romanised_scores(words, name, english) for name in _ROMANISED}
    totals = {code: float(scores[code].sum()) - _LESS_LIKELY * (code in _words("less_likely")) for code in scores}
    best = max(totals, key=totals.__getitem__)
    if best not in _ROMANISED and (unlisted := _by_letters(tokens, scores[best], english)):
        return unlisted
    if _beats_english(tokens, scores[best], english, is_romanised=best in _ROMANISED):
        if best == "hindustani":
            return Language(_urdu_or_hindi(words), romanised=True)
        return Language("ar", romanised=True) if best == "arabizi" else Language(best)
    margin = float((scores[best] - english).sum())
    reads_as_english = plainly_english or (margin < 0 and np.mean(english > 3.5) > 0.6)
    if len(words) > 1 and margin < _MARGIN and reads_as_english:
        return Language("en")
    return None


def _beats_english(
    tokens: list[Token], rival: NDArray[np.float64], english: NDArray[np.float64], is_romanised: bool
) -> bool:
    """English that borrows foreign words keeps its own small words, and those outvote them."""
    gains = rival - english
    counts = np.array([token.text not in _words("borrowed") for token in tokens])
    accented = np.array([not token.raw.isascii() for token in tokens]) & (english < 3)
    voters = counts & ((gains >= _TELLING) | accented)
    against = int(((gains <= -_TELLING) & (english >= 5.5)).sum())
    is_known = is_romanised or np.mean((np.maximum(rival, english) >= _RAREST) | accented) >= 0.6
    if not is_known or len(tokens) < 2 or gains.sum() + accented.sum() < _MARGIN:
        return False
    if voters.sum() == 1:  # it must be no English word at all, and none of the others may look English
        return not is_romanised and bool(english[voters][0] < 3 and gains.min() > -0.5)
    return bool(voters.sum() > 1.5 * against)


def _by_letters(tokens: list[Token], listed: NDArray[np.float64], english: NDArray[np.float64]) -> Language | None:
    """A language that has no word list, or whose words are too inflected for its list to hold them."""
    unexplained = np.mean(np.maximum(listed, english) < 3.6) > 0.3 or np.mean(listed > 3.6) < 0.7
    if len(tokens) < _SURE or not unexplained or np.mean(english > 4) >= 0.5:
        return None
    code, chance = max(_ranks(tokens).items(), key=lambda item: item[1])
    return Language(code) if chance > 0.5 and code in _words("by_letters") else None


def _romanised_scores(words: list[str], name: str, english: NDArray[np.float64]) -> NDArray[np.float64]:
    """People who romanise also borrow freely from English, so its words count, at a discount."""
    known = _words(name)
    if name == "hindustani":
        known = known | _words("urdu") | _words("hindi")
    listed = np.array([word in known for word in words])
    if name == "arabizi":
        listed |= [bool(_ARABIZI.fullmatch(word)) for word in words]
    borrowed = np.where(english > 6, _UNKNOWN + 1, english - _BORROWED)  # nobody borrows "the"
    return np.where(listed, _LISTED, borrowed.clip(min=_UNKNOWN))


def _urdu_or_hindi(words: list[str]) -> str:
    urdu = _words("urdu").intersection(words)
    hindi = _words("hindi").intersection(words)
    return "ur" if len(urdu) > len(hindi) else "hi"


def _without_terms(tokens: list[Token]) -> list[Token]:
    """Leave out names, customs and foods, which any language borrows, except those that tell Urdu from Hindi."""
    kept = []
    start = 0
    while start < len(tokens):
        match = curated().longest(tokens, start)
        if not match or match[1] in _words("urdu") or match[1] in _words("hindi"):
            kept.append(tokens[start])
        start = match[0] if match else start + 1
    return [token for token in kept if token.text not in _words("foods")]


def _ranks(tokens: Sequence[Token]) -> Counter[str]:
    ranks: Counter[str] = Counter()
    for code, chance in _ngram_model().rank(" ".join(token.raw for token in tokens).lower()):
        ranks[{"arz": "ar", "ary": "ar"}.get(code, code)] += chance
    return ranks


@cache
def _ngram_model() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # large, and most messages never need it

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


@cache
def _scripts() -> "regex.Pattern[str]":
    return regex.compile("|".join(rf"(?P<{name}>(?=\p{{L}})\p{{{name}}})" for name in load("languages")["scripts"]))


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(fold(load("languages")[name]).split())


@cache
def _greetings() -> dict[str, str]:
    listings = load("languages")["greetings"]
    return {fold(phrase).strip(): code for code, listing in listings.items() for phrase in listing.split(",")}
