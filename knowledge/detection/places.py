"""The places and peoples in a text, apart from any conversation."""

import re

from knowledge.detection.conversation import read_message
from knowledge.detection.lexicon import PhraseKind
from knowledge.detection.mentions import find_mentions
from knowledge.detection.senses import means_country
from knowledge.detection.traditions import find_traditions

_WELL_KNOWN_POPULATION = 100_000


def names_a_culture(name: str) -> bool:
    """Whether it is a well-known place, people, faith or custom. A lesser town is as likely to be a surname."""
    message = read_message(f"a wedding in {name}, and {name} customs")
    mentions = (mention for mention in find_mentions(message) if means_country(mention, message))
    known = (m.entry.kind is not PhraseKind.TOWN or m.entry.population >= _WELL_KNOWN_POPULATION for m in mentions)
    return any(known) or any(find_traditions(message).values())


def without_places(text: str) -> str:
    """Once the country is known its name says nothing about the subject, yet it dominates an embedding."""
    message = read_message(text)
    for mention in find_mentions(message):
        if mention.entry.kind is not PhraseKind.TERM and mention.raw.isascii() and means_country(mention, message):
            rest = r"[ ,.-]+\w+" * mention.phrase.count(" ")
            text = re.sub(rf"(?:\b(?:[Ii]n|to|from)(?: the)? )?\b{re.escape(mention.raw)}{rest}\b ?", "", text, count=1)
    return text
