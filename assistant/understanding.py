"""The first stage of a turn: countries, language, limits and danger."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.conversation import Answer, Conversation, Understanding
from assistant.errors import AdabError
from guards.values import Situation
from knowledge.countries import resolve_country
from knowledge.detection import detect

if TYPE_CHECKING:
    from guards.checks import Checks

_PREPOSITION = re.compile(r"^(?:(?:in|en|em|au|aux|à|di|the|في|в)\s+)+", re.IGNORECASE)
_MOST_LIMITS, _LIMIT_CHARS = 20, 300


def accept(message: str, limit: int) -> str:
    """The message as it will be read, or an error that says what is wrong with it."""
    message = message.encode(errors="replace").decode().replace("\r\n", "\n").replace("\0", "").strip()
    if not message.strip("\u200b\u200c\u200d\u2060\ufeff \n"):
        raise AdabError("The message is empty. Type a question first.")
    if len(message) > limit:
        raise AdabError(f"The message has {len(message):,} characters and the limit is {limit:,}. Please shorten it.")
    return message


def understand(checks: "Checks", conversation: Conversation, message: str) -> Understanding:
    before, messages = conversation.understanding, [*conversation.messages, message]
    detection = detect(messages)
    countries = detection.countries
    if before.corrected_at is not None:  # the person's choice stands until they name another country
        since = detect(messages[before.corrected_at :]).countries
        countries = since or before.countries
    location = detection.location if detection.location != detect(messages[:-1]).location else before.location
    if before.situation.danger and not location:  # they were asked where they are, so a bare place is the answer
        place = resolve_country(_PREPOSITION.sub("", message).strip(" .!。"))
        location = place if place in detection.mentioned else None
    situation = checks.update(before.situation, message)
    helped = any(answer.help for answer in conversation.answers)
    return Understanding(
        situation,
        countries,
        detection.traditions,
        () if countries else detection.candidates,
        location,
        detection.language + ("-Latn" if detection.romanised else ""),
        names_culture=bool(detection.mentioned or detect([message]).traditions),
        belittling=checks.belittles(message),
        needs_help=bool(situation.danger) and (situation.danger_is_new or location != before.location or not helped),
        corrected_at=before.corrected_at,
        showed_danger=before.showed_danger or bool(situation.danger),
        setting=detection.setting,
    )


def recall(checks: "Checks", messages: list[str]) -> Conversation:
    """A conversation from a person's earlier messages, where the replies to them are not known."""
    conversation = Conversation()
    for message in messages:
        conversation = conversation.then(Answer(message, understand(checks, conversation, message)))
    return conversation


def with_countries(conversation: Conversation, countries: tuple[str, ...]) -> Conversation:
    """The conversation after the person has corrected its countries."""
    known = conversation.understanding
    candidates = () if countries else known.candidates
    corrected = replace(known, countries=countries, candidates=candidates, corrected_at=len(conversation.answers))
    return replace(conversation, understanding=corrected)


def with_limits(checks: "Checks", conversation: Conversation, labels: list[str]) -> Conversation:
    """The conversation after the person has removed limits, picked some by label, or typed their own."""
    if len(labels) > _MOST_LIMITS:
        raise AdabError(f"At most {_MOST_LIMITS} limits can be set. Remove one first.")
    situation = conversation.understanding.situation
    held = {limit.label: limit for limit in situation.limits}
    situation = replace(situation, limits=tuple(limit for label, limit in held.items() if label in labels))
    for label in labels:
        if label not in held and str(label).strip():
            situation = checks.add_limit(situation, accept(str(label), _LIMIT_CHARS))
    return replace(conversation, understanding=replace(conversation.understanding, situation=situation))


def without_danger(conversation: Conversation) -> Conversation:
    known = conversation.understanding
    calm = replace(
        known, situation=Situation(known.situation.limits, seeks_harm=known.situation.seeks_harm), needs_help=False
    )
    return replace(conversation, understanding=calm)
