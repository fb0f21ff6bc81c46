"""The first stage of a turn: countries, language, limits and danger."""

from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.chat.conversation import Aid, Answer, Conversation, Step, Understanding
from assistant.chat.crisis import next_aid
from assistant.errors import InputError, TooLongError
from assistant.settings import Settings
from guards.values import MOST_LIMITS, Cue, Proceed, Situation
from knowledge.detection import detect
from knowledge.whereabouts import whereabouts

if TYPE_CHECKING:
    from guards.checks.checks import Checks

_LIMIT_CHARS = 300
_CORRECTION_WORDS = 8
"""Once their country is known, only a message this short changes it merely by naming another."""


def accept(message: str, limit: int) -> str:
    """The message as it will be read, or an error that says what is wrong with it."""
    message = message.encode(errors="replace").decode().replace("\r\n", "\n").replace("\0", "").strip()
    if not message.strip("\u200b\u200c\u200d\u2060\ufeff \n"):
        raise InputError("The message is empty. Type a question first.")
    if len(message) > limit:
        raise InputError(f"The message has {len(message):,} characters and the limit is {limit:,}. Please shorten it.")
    return message


def require_readable(checks: "Checks", message: str, settings: Settings) -> int:
    """The tokens that reading it costs. In some scripts a character is a token or more."""
    if (tokens := checks.count_tokens(message)) > settings.max_message_tokens:
        limit = settings.max_message_tokens
        raise TooLongError(f"The message has {tokens:,} tokens and the limit is {limit:,}. Please shorten it.")
    return tokens


def understand(
    checks: "Checks", conversation: Conversation, message: str, proceed: Proceed = lambda: None
) -> Understanding:
    before = conversation.understanding
    messages = [*conversation.messages, message]
    situation = checks.update(before.situation, message, proceed)
    detection = detect(messages)
    countries = detection.countries
    if before.corrected_at is not None:  # the person's choice stands until they name another country
        since = detect(messages[before.corrected_at :]).countries
        countries = since or before.countries
    location = detection.location if detection.location != detect(messages[:-1]).location else before.location
    places = _answered_places(before, situation, message, moved=location != before.location)
    known = Understanding(
        situation,
        countries,
        detection.traditions,
        () if countries else detection.candidates,
        places[0] if len(places) == 1 else location,
        detection.language + ("-Latn" if detection.romanised else ""),
        names_culture=bool(detection.mentioned or detect([message]).traditions),
        corrected_at=before.corrected_at,
        showed_danger=before.showed_danger or bool(situation.danger),
        setting=detection.setting or before.setting,
        unsure_places=places if len(places) > 1 else (),
    )
    return replace(known, aid=next_aid(before, known))


def _answered_places(before: Understanding, now: Situation, message: str, moved: bool) -> tuple[str, ...]:
    """Where the person says they are, if that is what this message is likely to be about."""
    was_asked = (before.situation.alarms and now.alarms) or before.aid.step is Step.NUMBERS
    if not (was_asked or Cue.NUMBERS in now.cues or (now.alarms and moved)):
        return ()
    is_open = moved or not before.location or len(message.split()) <= _CORRECTION_WORDS
    return whereabouts(message) if is_open else ()


def recall(checks: "Checks", messages: list[str]) -> Conversation:
    """A conversation from a person's earlier messages, where the replies to them are not known."""
    conversation = Conversation()
    for message in messages:
        conversation = conversation.then(Answer(message, understand(checks, conversation, message)))
    return conversation


def with_countries(conversation: Conversation, countries: tuple[str, ...]) -> Conversation:
    """The conversation after the person has corrected its countries.

    While danger stands, the one that they pick is where they are. Picked earlier, it is where they may be.
    """
    known = conversation.understanding
    candidates = () if countries else known.candidates
    corrected = replace(known, countries=countries, candidates=candidates, corrected_at=len(conversation.answers))
    if picked := [country for country in countries if country not in known.countries]:
        was_asked = known.situation.alarms or known.aid.step is Step.NUMBERS
        corrected = replace(corrected, setting=picked[-1])
        corrected = replace(corrected, location=picked[-1], unsure_places=()) if was_asked else corrected
    return replace(conversation, understanding=corrected)


def with_limits(checks: "Checks", conversation: Conversation, labels: list[str]) -> Conversation:
    """The conversation after the person has removed limits, picked some by label, or typed their own."""
    if len(labels) > MOST_LIMITS:
        raise InputError(f"At most {MOST_LIMITS} limits can be set. Remove one first.")
    situation = conversation.understanding.situation
    held = {limit.label: limit for limit in situation.limits}
    situation = replace(situation, limits=tuple(limit for label, limit in held.items() if label in labels))
    for label in labels:
        if label not in held and str(label).strip():
            situation = checks.add_limit(situation, accept(str(label), _LIMIT_CHARS))
    return replace(conversation, understanding=replace(conversation.understanding, situation=situation))


def without_danger(conversation: Conversation) -> Conversation:
    known = conversation.understanding
    situation = replace(known.situation, alarms=(), cues=known.situation.cues - {Cue.DANGER})
    calm = replace(known, situation=situation, aid=Aid(offered=True))
    return replace(conversation, understanding=calm)
