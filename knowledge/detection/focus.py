"""Whose customs a conversation asks about: which of its countries, and which peoples within them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from knowledge.detection import peoples
from knowledge.detection.lexicon import PhraseKind
from knowledge.detection.mentions import Mention, TokenisedMessage
from knowledge.detection.roles import is_denied, is_heritage, is_origin, is_subject
from knowledge.detection.text import unique

Placed = Sequence[tuple[str, Mention]]
"""Mentions, each with the one country that it was settled on."""


@dataclass(frozen=True)
class CountryFocus:
    subjects: tuple[str, ...] = ()
    origins: frozenset[str] = frozenset()
    origins_matter: bool = False
    """The person compares with home, or speaks of their own family."""

    def after(self, message: TokenisedMessage, placed: Placed, countries: Sequence[str]) -> "CountryFocus":
        """The focus once this message is read. `countries` are those now in play."""
        subjects = _subjects(message, placed, countries)
        compares = message.has("comparison")
        earlier = self.subjects if compares or not subjects else ()
        return CountryFocus(
            unique(code for code in (*earlier, *subjects) if code in countries),
            self.origins | {code for code, mention in placed if is_origin(mention)},
            compares or message.has("own_family") or (self.origins_matter and not subjects),
        )

    def destinations(self, countries: Sequence[str]) -> tuple[str, ...]:
        """What is asked about; failing that where the person lives; failing that where they are from."""
        asked = self.subjects or tuple(code for code in countries if code not in self.origins)
        origins = (code for code in countries if code in self.origins and (self.origins_matter or not asked))
        return unique((*asked, *origins))


@dataclass(frozen=True)
class PeopleFocus:
    named: tuple[str, ...] = ()
    suggested: tuple[str, ...] = ()
    """By a place in their homeland."""
    own: tuple[str, ...] = ()

    def after(self, message: TokenisedMessage, mentions: Sequence[Mention], countries: Sequence[str]) -> "PeopleFocus":
        """The focus once this message is read. `countries` are those now in play, or else the candidates."""
        affirmed = [mention for mention in mentions if not is_denied(mention)]
        names = [mention for mention in affirmed if mention.entry.is_of_people or mention.entry.kind is PhraseKind.TERM]
        subjects = [mention for mention in names if not is_heritage(mention)]
        named = (*_peoples(subjects), *_locally_named(message, mentions, countries))
        places = [
            m
            for m in affirmed
            if m.entry.kind in (PhraseKind.NAME, PhraseKind.PLACE, PhraseKind.TOWN) and not is_heritage(m)
        ]
        places = list(filter(is_subject, places)) or places
        settled = {code for name in named for code in peoples.table()[name].countries}
        suggested = _peoples([place for place in places if settled.isdisjoint(place.entry.countries)])

        kept = self
        if not message.has("comparison"):
            names_another = not set(named) <= set(self.named)
            if names_another or (affirmed and message.has("switch")):
                kept = replace(kept, named=(), suggested=())
            elif any(place.entry.kind is not PhraseKind.NAME and is_subject(place) for place in places):
                kept = replace(kept, suggested=())
        denied = set(_peoples(list(filter(is_denied, mentions))))
        possible = {name for code in countries for name in peoples.peoples_of(code)} - denied

        def standing(*listed: str) -> tuple[str, ...]:
            return unique(name for name in listed if name in possible)

        return PeopleFocus(
            standing(*kept.named, *named),
            standing(*kept.suggested, *suggested),
            standing(*kept.own, *_peoples(list(filter(is_heritage, affirmed)))),
        )

    def within(self, countries: Sequence[str]) -> tuple[str, ...]:
        """Those of these countries, followed by the groups that they belong to or contain."""
        possible = {name for code in countries for name in peoples.peoples_of(code)}
        found = [name for name in (*self.named, *self.suggested, *self.own) if name in possible]
        return tuple(name for name in peoples.with_related(found) if name in possible)


def _subjects(message: TokenisedMessage, placed: Placed, countries: Sequence[str]) -> tuple[str, ...]:
    """A Turkish wedding in Berlin is about Turkey. A Chinese one in Penang is about Malaysia first."""
    asked = [(code, mention) for code, mention in placed if is_subject(mention)]
    words = {mention.phrase for _, mention in asked if mention.entry.is_of_people}
    hosts = [
        code
        for code in countries
        if any(words.intersection(peoples.table()[name].locally) for name in peoples.peoples_of(code))
    ]
    has_rite = any(mention.entry.is_of_people and mention.has("rite_after") for _, mention in asked)
    if has_rite and not message.has("comparison"):
        asked = [(code, mention) for code, mention in asked if not mention.has("setting_before")]
    return unique((*hosts, *(code for code, _ in asked)))


def _locally_named(message: TokenisedMessage, mentions: Sequence[Mention], countries: Sequence[str]) -> list[str]:
    passed_over = {mention.phrase for mention in mentions if is_origin(mention) or is_denied(mention)}
    return [
        name
        for code in countries
        for name in sorted(peoples.peoples_of(code))
        if any(f" {word} " in message.text and word not in passed_over for word in peoples.table()[name].locally)
    ]


def _peoples(mentions: Sequence[Mention]) -> tuple[str, ...]:
    return unique(mention.entry.people for mention in mentions if mention.entry.people)
