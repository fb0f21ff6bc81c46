"""What a mention is to the person: where they come from, where they are, or what they ask about."""

from knowledge.detection.lexicon import PhraseKind
from knowledge.detection.mentions import Mention


def is_denied(mention: Mention) -> bool:
    if mention.entry.kind is PhraseKind.TERM:
        return False
    return mention.has("denial_before") or mention.has("denial_after")


def is_heritage(mention: Mention) -> bool:
    if mention.entry.kind is PhraseKind.TERM:
        return False
    introduces = mention.entry.is_of_people and mention.has("opening_before") and mention.has("introduction_after")
    return introduces or mention.has("heritage_before") or mention.has("heritage_after")


def is_origin(mention: Mention) -> bool:
    """The person's heritage, or where a traveller sets out from."""
    if mention.entry.kind is PhraseKind.TERM:
        return False
    return is_heritage(mention) or mention.has("origin_before") or mention.has("origin_after")


def is_location(mention: Mention, before: str = "location_before") -> bool:
    if mention.entry.kind is PhraseKind.TERM or mention.entry.is_of_people:
        return False
    if mention.has("not_now_before") or mention.has("not_now_after"):
        return False
    return mention.has(before) or mention.has("location_after")


def is_subject(mention: Mention) -> bool:
    return not is_origin(mention) and not is_location(mention)
