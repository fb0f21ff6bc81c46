"""Decide from its neighbours whether a mention means the country, or a dish, a person or a language."""

from knowledge.detection.data import word_list
from knowledge.detection.frequency import english_zipf, zipf
from knowledge.detection.gazetteer import SMALLEST_TOWN
from knowledge.detection.lexicon import PhraseKind
from knowledge.detection.mentions import Mention, TokenisedMessage
from knowledge.detection.roles import is_heritage
from knowledge.detection.text import fold


def means_country(mention: Mention, message: TokenisedMessage) -> bool:
    phrase = mention.phrase
    kind = mention.entry.kind
    if phrase in word_list("traps", "abbreviations"):
        return _abbreviation(mention, message)
    if mention.has("named_before") and kind is not PhraseKind.TERM:
        return False
    if kind in (PhraseKind.NAME, PhraseKind.PLACE, PhraseKind.TOWN) and _is_person_or_pun(mention):
        return False
    if phrase in word_list("traps", "social_only") and (not message.about_people or message.about_cooking):
        if kind is PhraseKind.PEOPLE:
            return mention.has("travel_before") or (mention.has("subject_before") and not message.about_cooking)
        return kind is PhraseKind.PLACE and _is_located(mention)
    if kind is PhraseKind.TERM:
        return not message.about_cooking
    if kind is PhraseKind.PEOPLE:
        return not mention.has("product_after") or mention.has("subject_before")
    if kind is PhraseKind.DEMONYM:
        return _demonym(mention, message)
    if mention.has("language_of_before") or mention.has("language_of_after"):
        return False
    is_venue = kind in (PhraseKind.NAME, PhraseKind.PLACE) and mention.has("venue_after")
    if mention.has("product_after") and not (mention.has("in_before") or message.about_manners or is_venue):
        return False
    if phrase in word_list("traps", "first_names"):
        return _place_not_person(mention, message)
    if phrase in word_list("traps", "words"):
        return _place_not_word(mention, message)
    return _town(mention, message) if kind is PhraseKind.TOWN else True


def _is_person_or_pun(mention: Mention) -> bool:
    """As in "my sister Paris" or "iran 5k"."""
    if mention.has("in_before") or mention.has("from_before") or mention.has("travel_before"):
        return False
    return mention.has("relation_before") or mention.has("pun_after")


def _abbreviation(mention: Mention, message: TokenisedMessage) -> bool:
    if mention.has("unit_after"):
        return False
    if mention.phrase in word_list("traps", "plain_abbreviations"):
        return message.about_people or _is_located(mention)
    if mention.raw.isupper() and not message.shouted:
        return mention.phrase == "us" or _is_located(mention)
    return mention.phrase == "us" and (mention.before.endswith(" the ") or mention.has("us_after"))


def _demonym(mention: Mention, message: TokenisedMessage) -> bool:
    if mention.has("tongue_after"):
        return False
    ordinary = fold(mention.raw) in word_list("traps", "words")  # "polish", "english"
    is_verb = mention.has("object_after") or (mention.has("verb_before") and not mention.has("folk_after"))
    if ordinary and is_verb:
        return False
    if mention.has("people_after") and not mention.has("title_before"):
        return True
    if mention.phrase == "saudi" and _is_located(mention):  # also short for the country
        return True
    if mention.has("tongue_before") or (mention.has("tongue_or_takeaway_before") and mention.has("no_noun_after")):
        return False
    if mention.has("speaker_after") or (mention.has("one_before") and mention.has("one_after") and not ordinary):
        return True
    if mention.has("product_after"):
        return message.about_manners or (mention.has("outing_after") and (message.hosted or message.asks_norm))
    if is_heritage(mention) or mention.has("being_before") or mention.has("hyphenated_after") or _is_follow_up(mention):
        return True
    if message.about_cooking or (ordinary and not message.about_manners):
        return False
    if message.language != "en" or (mention.has("possessive_before") and mention.has("occupation_after")):
        return True
    # No list holds every "Bulgarian split squat", so an unknown noun needs a message that is about social life.
    if message.about_occasion or message.asks_norm or mention.has("conduct_after"):
        return True
    if mention.entry.people and (message.about_people or mention.has("custom_after")):
        return True
    return message.about_people and (mention.has("no_noun_after") or mention.has("possessive_before"))


def _place_not_person(mention: Mention, message: TokenisedMessage) -> bool:
    if mention.entry.kind is PhraseKind.TOWN:
        return False
    if mention.has("person_before") or mention.has("person_after"):
        return _is_located(mention)
    if _is_located(mention) or mention.has("place_after"):
        return True
    return _is_follow_up(mention) or (message.about_manners and mention.has("from_before"))


def _place_not_word(mention: Mention, message: TokenisedMessage) -> bool:
    if mention.entry.kind is PhraseKind.TOWN:
        return False
    looks_like_place = _is_located(mention) or _capitalised(mention, message)
    if mention.has("served_before") or (mention.has("served_after") and not looks_like_place):
        return False
    if mention.has("travel_before") or mention.has("place_after") or _is_follow_up(mention):
        return True
    if message.about_cooking or mention.has("thing_before"):
        return False
    if mention.entry.kind is PhraseKind.PLACE:
        return message.about_people and (mention.has("in_before") or mention.has("from_before"))
    if mention.has("in_before") or mention.has("from_before"):
        return True
    if mention.has("subject_before") and mention.has("state_after"):
        return True
    if mention.has("heading_before") and mention.has("venue_after") and message.about_people:
        return True
    return message.about_manners or message.language != "en" or _capitalised(mention, message)


def _town(mention: Mention, message: TokenisedMessage) -> bool:
    """The commoner its name is as a word, and the smaller the town, the more evidence it needs."""
    phrase = mention.phrase
    if not phrase.isascii():
        return _town_in_another_script(mention, message)
    population = mention.entry.population
    located = _is_located(mention)
    capitalised = _capitalised(mention, message)
    commonness = min(english_zipf(word) for word in phrase.split())
    if " " in phrase:
        commonness -= 1
    if 0 < population < SMALLEST_TOWN:
        is_word = zipf(phrase, message.language) > 0
        commonest = 2.5 if capitalised else 2.0
        return located and len(phrase) > 5 and not is_word and commonness < commonest
    # German capitalises every noun. In other languages a capital after a preposition marks a name.
    if capitalised and message.language not in ("en", "de") and (located or mention.has("foreign_place_before")):
        return len(phrase) > 3 and (population >= 100_000 or not population or commonness < 2.5)
    if message.language != "en":
        commonness = max(commonness, zipf(phrase, message.language) - 0.5)
    if not population:  # one of a large city's other names
        commonest = 3.6 if capitalised and message.language != "en" else 2.0
        return located and len(phrase) > 4 and commonness < commonest
    return _sizeable_town(mention, message, commonness)


def _town_in_another_script(mention: Mention, message: TokenisedMessage) -> bool:
    letters = len(mention.phrase.replace(" ", ""))
    if " " in mention.phrase:
        return letters >= (3 if message.language in ("zh", "ja") else 7)
    is_rare_word = zipf(mention.phrase, message.language) < 3.8
    return is_rare_word and (_is_located(mention) or letters >= 6 or message.language in ("ja", "ko"))


def _sizeable_town(mention: Mention, message: TokenisedMessage, commonness: float) -> bool:
    """`commonness` is that of its name as a word, on the Zipf scale."""
    population = mention.entry.population
    letters = len(mention.phrase)
    located = _is_located(mention)
    capitalised = _capitalised(mention, message)
    if located and capitalised:
        commonest = 4.0 if population >= 100_000 and message.about_people else 3.2
        return commonness < commonest
    is_called_a_town = capitalised and mention.has("town_before")
    if (located or is_called_a_town) and commonness < 2.3 and letters > 4:
        return True
    is_origin = mention.has("from_before")
    is_telling = message.about_people and letters > 5
    if located or mention.has("place_after") or (is_origin and population >= 200_000):
        return commonness < 3.2 and (population >= 150_000 or is_telling)
    if capitalised and is_origin and commonness < 2.8 and letters > 5:
        return population >= 50_000 and message.about_people
    return population >= 700_000 and commonness < 3.0 and is_telling


def _is_located(mention: Mention) -> bool:
    return mention.has("in_before") or mention.has("travel_before")


def _is_follow_up(mention: Mention) -> bool:
    return mention.has("follow_up_before") and mention.has("end_after")


def _capitalised(mention: Mention, message: TokenisedMessage) -> bool:
    return mention.raw[0].isupper() and not message.shouted and not mention.before.endswith((". ", "? ", "! "))
