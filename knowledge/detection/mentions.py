"""Find the phrases in one message that may point to a country."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from knowledge.detection.addresses import read_address
from knowledge.detection.data import cue, load, phrases
from knowledge.detection.gazetteer import SMALLEST_TOWN
from knowledge.detection.lexicon import LexiconEntry, PhraseKind, curated, local, towns
from knowledge.detection.text import Token, joined
from knowledge.detection.variants import inflected, misspelt, misspelt_pair

_WINDOW = 12
_MOST_CORRECTIONS = 1500  # distinct words tried per message; bounds the time that pasted noise can take


@dataclass(frozen=True)
class TokenisedMessage:
    tokens: list[Token]
    language: str

    @cached_property
    def text(self) -> str:
        return joined(self.tokens)

    def has(self, name: str) -> bool:
        """Whether the cue of this name stands anywhere in the message."""
        return bool(cue(name).search(self.text))

    @cached_property
    def about_manners(self) -> bool:
        return self.has("manners")

    @cached_property
    def about_occasion(self) -> bool:
        return self.about_manners or self.has("occasion")

    @cached_property
    def about_people(self) -> bool:
        return self.about_occasion or self.has("people")

    @cached_property
    def asks_norm(self) -> bool:
        return self.has("asks_norm")

    @cached_property
    def hosted(self) -> bool:
        return self.has("hosted")

    @cached_property
    def about_cooking(self) -> bool:
        return self.has("cooking") and not (self.about_manners or self.hosted)

    @cached_property
    def shouted(self) -> bool:
        in_capitals = sum(token.raw.isupper() for token in self.tokens)
        return in_capitals > max(2, len(self.tokens) / 2)


@dataclass(frozen=True)
class Mention:
    phrase: str
    entry: LexiconEntry
    raw: str
    before: str
    after: str

    def has(self, name: str) -> bool:
        """Whether the cue of this name stands directly before or after the mention."""
        return bool(cue(name).search(self.before if name.endswith("_before") else self.after))


def find_mentions(message: TokenisedMessage) -> Iterator[Mention]:
    """Mentions from left to right. The longest phrase wins, so "guinea pig" hides "guinea"."""
    tokens = message.tokens
    language = message.language
    lexicons = (curated(), local(language), towns())
    ordinary = set(phrases(load("traps")["by_language"].get(language, "")))
    variants: dict[str, tuple[str, LexiconEntry] | None] = {}
    start = 0
    while start < len(tokens):
        word = tokens[start].text
        end = start
        found = None
        for lexicon in lexicons:
            if (match := lexicon.longest(tokens, start)) and match[0] > end:
                end = match[0]
                found = (match[1], lexicon.entries[match[1]])
        could_be_a_pair = end < start + 2 <= len(tokens)
        if could_be_a_pair and (pair := misspelt_pair(word, tokens[start + 1].text)):
            end = start + 2
            found = pair
        if not found or (found[1].kind is PhraseKind.TOWN and end == start + 1 and found[1].population < SMALLEST_TOWN):
            if word not in variants and len(variants) < _MOST_CORRECTIONS:
                variants[word] = inflected(word, language) or misspelt(word, language)
            end = start + 1
            found = variants.get(word) or found
        name, entry = found or (word, None)
        if address := read_address(name, entry, tokens[end : end + _WINDOW], message.shouted):
            end += address[0]
            found = " ".join(token.text for token in tokens[start:end] if token.text != ","), address[1]
        is_ordinary = end == start + 1 and word in ordinary and not _is_proper_noun(message, start)
        if found and found[1].kind is not PhraseKind.TRAP and not is_ordinary:
            before = joined(tokens[max(0, start - _WINDOW) : start])
            after = joined(tokens[end : end + _WINDOW])
            yield Mention(*found, tokens[start].raw, " ." + before, after + ". ")
        start = end


def _is_proper_noun(message: TokenisedMessage, position: int) -> bool:
    """As in "en Lima". German capitalises every noun, and English many a brand."""
    if message.language in ("de", "en") or not message.tokens[position].raw.istitle():
        return False
    return bool(cue("in_before").search(joined(message.tokens[max(0, position - 1) : position])))
