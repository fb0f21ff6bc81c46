"""Follow a conversation turn by turn: what carries over, what is replaced and what is corrected."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from hashlib import sha256
from itertools import accumulate
from threading import Lock

from cachetools import LRUCache

from knowledge.detection.data import load
from knowledge.detection.focus import CountryFocus, PeopleFocus
from knowledge.detection.language import Language, assume_english, identify
from knowledge.detection.lexicon import PhraseKind
from knowledge.detection.mentions import Mention, TokenisedMessage, find_mentions
from knowledge.detection.roles import is_denied, is_heritage, is_location
from knowledge.detection.senses import means_country
from knowledge.detection.text import key, tokenise, unique
from knowledge.detection.traditions import find_traditions

_READING = Lock()
"""Tables load on first use. Without this, visitors who arrive together would each load their own copy."""


@dataclass(frozen=True)
class Detection:
    """What the last turn is about. Countries are ISO 3166 alpha-2 codes."""

    countries: tuple[str, ...] = ()
    """The destinations, then the others in order of mention."""
    mentioned: tuple[str, ...] = ()
    """The countries evidenced in the last turn itself."""
    location: str | None = None
    """Where the person says they are now. Heritage and planned trips do not count."""
    traditions: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()
    """What an ambiguous mention could mean, when no country is sure."""
    language: str = "en"
    romanised: bool = False
    setting: str | None = None
    """The last place in which something was said to happen. The person may or may not be there."""
    destinations: tuple[str, ...] = ()
    """The countries whose customs are asked about, as against those that the person only comes from or lives in."""
    peoples: tuple[str, ...] = ()
    """The destinations' peoples or regions that are meant, then the groups that they belong to or contain."""

    @property
    def cultures(self) -> tuple[str, ...]:
        return self.countries + self.traditions


_STATES: "LRUCache[bytes, _Conversation]" = LRUCache(2048)
"""Codes only, by a digest of the messages so far, so that a long conversation is not read again at every turn."""


def detect(turns: Sequence[str]) -> Detection:
    """Read a person's messages, oldest first, and describe the last."""
    turns = [turns] if isinstance(turns, str) else turns
    keys = list(
        accumulate(turns, lambda last, turn: sha256(last + turn.encode(errors="replace")).digest(), initial=b"")
    )
    with _READING:
        read = next((count for count in range(len(turns), 0, -1) if keys[count] in _STATES), 0)
        conversation = _STATES[keys[read]] if read else _Conversation()
    for turn, digest in zip(turns[read:], keys[read + 1 :], strict=True):
        conversation = copy(conversation)
        with _READING:
            conversation.read(turn)
            _STATES[digest] = conversation
    return conversation.detection()


def read_message(text: str) -> TokenisedMessage:
    """One message by itself, in the language that it seems to be in."""
    tokens = tokenise(text)
    with _READING:
        return TokenisedMessage(tokens, (identify(text) or Language("en")).code)


class _Conversation:
    def __init__(self) -> None:
        self.countries: tuple[str, ...] = ()
        self.mentioned: tuple[str, ...] = ()
        self.candidates: tuple[str, ...] = ()
        self.traditions: tuple[str, ...] = ()
        self.heritage: set[str] = set()
        self.location: str | None = None
        self.setting: str | None = None
        self.language: Language | None = None
        self.country_focus = CountryFocus()
        self.people_focus = PeopleFocus()

    def detection(self) -> Detection:
        language = self.language or Language("en")
        candidates = () if self.countries else self.candidates
        destinations = self.country_focus.destinations(self.countries)
        return Detection(
            unique((*destinations, *self.countries)),
            self.mentioned,
            self.location,
            self.traditions,
            candidates,
            language.code,
            language.romanised,
            self.setting,
            destinations,
            self.people_focus.within(destinations or candidates),
        )

    def read(self, text: str) -> None:
        tokens = tokenise(text)
        language = identify(text)
        if not self.language or (language and language.overrules(self.language)):
            self.language = language or assume_english(tokens)
        message = TokenisedMessage(tokens, (language or self.language).code)
        self._read_countries(message)
        self._read_traditions(message)

    def _read_countries(self, message: TokenisedMessage) -> None:
        found = [mention for mention in find_mentions(message) if means_country(mention, message)]
        denied = {code for mention in found for code in self._denied(mention)}
        mentions = [mention for mention in found if not is_denied(mention)]
        placed = self._place(mentions, message)
        self.mentioned = unique(code for code, _ in placed)
        kept = tuple(code for code in self.countries if code not in denied or code in self.mentioned)
        corrected = kept != self.countries
        if not corrected and placed:
            kept = self._still_relevant(placed, message)
        unplaced = [m for m in mentions if m.entry.ambiguous and m.entry.kind is not PhraseKind.TERM and not placed]
        if unplaced and any(mention.has("follow_up_before") for mention in unplaced):
            kept = ()
        self.countries = unique((*kept, *self.mentioned))
        if not self.countries and not found and (home := _home_of_language(message)):
            self.countries = self.mentioned = (home,)
        if mentions or denied:
            possible = (code for mention in mentions for code in mention.entry.countries)
            undenied = unique(code for code in possible if code not in denied)
            self.candidates = () if placed else undenied
        self._read_person(placed, denied, message)
        self.country_focus = self.country_focus.after(message, placed, self.countries)
        self.people_focus = self.people_focus.after(message, found, self.countries or self.candidates)

    def _denied(self, mention: Mention) -> tuple[str, ...]:
        """A visitor's "I'm not Japanese" takes back only a heritage, never the country that they ask about."""
        if not is_denied(mention):
            return ()
        if mention.entry.is_of_people and mention.entry.people:
            return ()  # "they aren't Yoruba" leaves Nigeria in play
        of_themselves = mention.entry.kind is PhraseKind.DEMONYM and mention.has("outsider_before")
        return tuple(code for code in mention.entry.countries if code in self.heritage or not of_themselves)

    def _place(self, mentions: list[Mention], message: TokenisedMessage) -> list[tuple[str, Mention]]:
        """Settle each mention on one country, leaving out those that stay ambiguous."""
        named = unique(m.entry.countries[0] for m in mentions if len(m.entry.countries) == 1)
        hinted = [code for code, words in load("regions")["hints"].items() if _contains(message, words)]
        spoken = load("languages")["leanings"].get(message.language, "").split()
        placed = []
        for mention in mentions:
            options = mention.entry.countries
            code = next((code for code in (*named, *self.countries) if code in options), None)
            if not code and mention.entry.kind is PhraseKind.TERM and len(options) > 1 and (named or self.countries):
                continue  # a custom that several countries share adds none to those already in play
            if not code and mention.entry.kind is not PhraseKind.TERM:
                code = next((code for code in hinted if code in options), None)
            code = code or next((code for code in spoken if code in options), None)
            if code or not mention.entry.ambiguous:
                placed.append((code or options[0], mention))
        return placed

    def _still_relevant(self, placed: list[tuple[str, Mention]], message: TokenisedMessage) -> tuple[str, ...]:
        """The earlier countries that stay beside the ones just mentioned."""
        if message.has("correction"):
            return tuple(code for code in self.countries[:-1] if code in self.heritage)
        if message.has("comparison") and len(self.mentioned) == 1:
            return self.countries
        if message.has("switch"):
            return ()
        if all(is_heritage(mention) or is_location(mention) for _, mention in placed):
            return self.countries
        if set(self.mentioned) <= set(self.countries):
            return self.countries
        return tuple(code for code in self.countries if code in self.heritage)

    def _read_person(self, placed: list[tuple[str, Mention]], denied: set[str], message: TokenisedMessage) -> None:
        self.heritage = (self.heritage - denied) | {code for code, mention in placed if is_heritage(mention)}
        for code, mention in placed:
            if code == self.location and mention.has("left_before"):
                self.location = None
        if self.location in denied and message.has("not_there"):
            self.location = None
        for code, mention in placed:
            if is_location(mention):
                self.location = code
            elif is_location(mention, "setting_before"):
                self.setting = code

    def _read_traditions(self, message: TokenisedMessage) -> None:
        found = find_traditions(message)
        affirmed = tuple(name for name, holds in found.items() if holds)
        kept = tuple(name for name in self.traditions if found.get(name, True))
        if self.mentioned and message.has("switch"):
            kept = ()
        elif set(affirmed) - {"diaspora"} and not message.has("comparison"):
            kept = tuple(name for name in kept if name == "diaspora")
        self.traditions = unique((*kept, *affirmed))


def _home_of_language(message: TokenisedMessage) -> str | None:
    """The one country of a language such as Japanese, if the message is about social life at all."""
    home = load("languages")["homes"].get(message.language)
    if home and any(f" {key(stem)}" in message.text for stem in home["topics"].split(",")):
        return str(home["country"])
    return None


def _contains(message: TokenisedMessage, listing: str) -> bool:
    return any(f" {key(phrase)} " in message.text for phrase in listing.split(","))
