"""The countries and limits that a visitor sees, adds and removes."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from babel import Locale

from assistant.chat.conversation import Conversation
from assistant.chat.understanding import with_countries, with_limits, without_danger
from assistant.web.chat.actions import Action
from assistant.web.chat.turns import accepted
from assistant.web.chat.visitors import Result, Visitor
from assistant.web.shared.faults import TurnRefusedError
from assistant.web.shared.startup import Startup
from assistant.web.words import Words, faith_words
from guards.catalogue import load_catalogue
from guards.text.phrases import Phrases, fold
from guards.values import MOST_LIMITS, Limit
from knowledge.countries import all_countries

if TYPE_CHECKING:
    from guards.checks.checks import Checks

MOST_COUNTRIES = 4
LIMIT_CHARS = 300


@cache
def country_names(language: str) -> dict[str, str]:
    """By code, in alphabetical order."""
    translated = {} if language == "en" else Locale(language).territories
    names = {code: translated.get(code, name) for code, name in all_countries().items()}
    return dict(sorted(names.items(), key=lambda item: fold(item[1])))


def limit_name(limit: Limit, words: Words) -> str:
    """Its kind's name in the visitor's language, or their own words if that would claim a faith for them."""
    if not limit.kind:
        return limit.words
    if names := faith_words().get(limit.kind):
        was_picked = limit.words == load_catalogue()[limit.kind].rule
        if not (was_picked or Phrases(names).found_in(limit.words)):
            return limit.words
    return words.limit(limit.kind, limit.label)


class Chips:
    def __init__(self, startup: Startup) -> None:
        self._startup = startup

    def choices(self, words: Words) -> Result:
        """Each is a pair: what to send, and what to show."""
        kinds = self._startup.checks.catalogue if self._startup.checks else load_catalogue()
        limits = [(kind.label, words.limit(kind.id, kind.label)) for kind in kinds.values()]
        return {
            "limits": sorted(limits, key=lambda pair: fold(pair[1])),
            "countries": list(country_names(words.language).items()),
        }

    async def add_country(self, visitor: Visitor, action: Action, address: str) -> None:
        """While danger stands it is where the person is, even if it was there before, and there is always room."""
        known = visitor.conversation.understanding
        if action.country not in all_countries():
            raise TurnRefusedError("gone")
        if len({*known.countries, action.country}) > MOST_COUNTRIES and not known.situation.danger:
            raise TurnRefusedError("full")

        def add(conversation: Conversation) -> Conversation:
            others = _without_country(conversation, action.country)
            return with_countries(others, (*others.understanding.countries, action.country)[-MOST_COUNTRIES:])

        await visitor.correct(add)

    async def remove_country(self, visitor: Visitor, action: Action, address: str) -> None:
        await visitor.correct(lambda conversation: _without_country(conversation, action.country))

    async def add_limit(self, visitor: Visitor, action: Action, address: str) -> None:
        written = accepted(action.text, LIMIT_CHARS)
        checks = self._checks
        if len(_labels(visitor.conversation)) >= MOST_LIMITS:
            raise TurnRefusedError("full")
        await visitor.correct(lambda held: with_limits(checks, held, [*_labels(held)[1 - MOST_LIMITS :], written]))

    async def remove_limit(self, visitor: Visitor, action: Action, address: str) -> None:
        def remove(conversation: Conversation) -> Conversation:
            known = conversation.understanding
            kept = tuple(limit for limit in known.situation.limits if limit_key(limit) != action.text)
            return replace(conversation, understanding=replace(known, situation=replace(known.situation, limits=kept)))

        await visitor.correct(remove)

    async def dismiss_danger(self, visitor: Visitor, action: Action, address: str) -> None:
        await visitor.correct(without_danger)

    @property
    def _checks(self) -> "Checks":
        if not self._startup.checks:
            raise TurnRefusedError("unavailable" if self._startup.failed else "starting")
        return self._startup.checks


def limit_key(limit: Limit) -> str:
    """What tells it from the others, and what adds it again."""
    return limit.label if limit.kind else limit.words


def _labels(conversation: Conversation) -> list[str]:
    return [limit.label for limit in conversation.understanding.situation.limits]


def _without_country(conversation: Conversation, country: str) -> Conversation:
    return with_countries(conversation, tuple(code for code in conversation.understanding.countries if code != country))
