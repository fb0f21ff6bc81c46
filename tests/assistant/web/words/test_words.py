"""The interface's translations."""

import re
import string

from assistant.web.words import LANGUAGES, Words, faith_words
from tests.fakes import CATALOGUE


def test_every_language_has_every_text_with_its_blanks_and_names_every_limit():
    def blanks(words):
        return {key: {part[1] for part in string.Formatter().parse(text)} - {None} for key, text in words.texts.items()}

    assert set(LANGUAGES) >= {"en", "es", "fr", "pt", "ar", "ur", "hi", "zh", "ja", "id"}
    for words in map(Words, set(LANGUAGES) - {"en"}):
        assert blanks(words) == blanks(Words())
        assert not re.search('[<>&"]', " ".join(words.texts.values()))
        assert len({words.limit(kind, "") for kind in CATALOGUE} - {""}) == len(CATALOGUE)


def test_every_label_that_names_a_faith_is_known_to():
    faiths = re.compile(r"halal|kosher|jain|lent|passover|vrat|riba|sabbath|ramadan|hijab|muslim|hindu|sikh", re.I)
    named = {kind.id for kind in CATALOGUE.values() if faiths.search(Words().limit(kind.id, kind.label))}
    assert named == faith_words().keys()
