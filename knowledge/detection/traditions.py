"""Religions and diaspora life, found by their cue words."""

from functools import cache

from knowledge.detection.data import cue, load, phrases
from knowledge.detection.lexicon import Lexicon, LexiconEntry, PhraseKind
from knowledge.detection.mentions import TokenisedMessage
from knowledge.detection.text import joined


def find_traditions(message: TokenisedMessage) -> dict[str, bool]:
    """Each tradition in the message, in order, with False for one that it only denies ("we're not Hindu")."""
    lexicon, traditions = _cues()
    found: dict[str, bool] = {}
    start = 0
    while start < len(message.tokens):
        end, phrase = lexicon.longest(message.tokens, start) or (start + 1, "")
        if tradition := traditions.get(phrase):
            denied = cue("denial_before").search(joined(message.tokens[max(0, start - 6) : start]))
            found[tradition] = found.get(tradition, False) or not denied
        start = end
    return found


@cache
def _cues() -> tuple[Lexicon, dict[str, str]]:
    content = load("traditions")
    traditions = {phrase: name for name, listing in content["traditions"].items() for phrase in phrases(listing)}
    cues = [*traditions, *phrases(content["traps"])]
    lexicon = Lexicon(dict.fromkeys(cues, LexiconEntry(PhraseKind.TERM)))
    return lexicon, traditions
