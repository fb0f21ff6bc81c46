"""What a message says of a person: age, gender, faith, education, and city or village. Nothing is guessed."""

from collections.abc import Sequence

import regex as re

from knowledge.survey.respondent import OLDEST, Demographics, age_band

_WORDS = {
    "gender": {
        "female": "wom[ae]n|females?|girls?|lady|ladies|mother|mum|mom|sister|daughter|wife"
        "|aunt|grandmother|grandma|girlfriend|fiancée",
        "male": "m[ae]n|males?|guys?|boys?|father|dad|brother|son|husband|uncle|grandfather|grandpa|boyfriend|fiancé",
    },
    "faith": {
        "Catholic Christian": "catholics?",
        "Protestant Christian": "protestants?|lutherans?|anglicans?|baptists?|methodists?",
        "Jewish": "jewish|jews?",
        "Orthodox Christian": "orthodox|copts?|coptic",
        "Christian": "christians?",
        "Muslim": "muslims?|sunnis?|shias?",
        "Hindu": "hindus?",
        "Buddhist": "buddhists?",
        "none": "atheists?|agnostics?|non-?religious|no religion",
    },
    "education": {
        "basic": "uneducated|primary school|no schooling|little schooling",
        "higher": "graduates?|(university|college|highly)[- ]educated|degree|phd|doctorate|master's",
        "secondary": "(high|secondary)[- ]school",
    },
    "place": {"rural": "rural|villages?|villagers?|countryside", "urban": "urban|city|cities"},
}
_SELF = re.compile(
    r"\b(?:i'?m|i am|(?<!such )as an?|i (?:live|grew up)(?= in (?:a|the) (?:\w+ )?(?:village|city|countryside))"
    r"|i have an?(?= (?:\w+ )?(?:degree|phd|doctorate|master's)))\b([^.?!]{0,120})"
)
_OTHER = re.compile(
    r"\b(?:my|our) ((?:[\w-]+ ){0,3}?(?:"
    + "|".join(_WORDS["gender"].values())
    + r"|friend|boss|colleague|host|partner|neighbou?r)\b(?!'s)[^.?!]{0,100})"
)
_GROUP = re.compile(
    r"\b(?:(?:do|does|would|might|will) ([^.?!]{1,80}?) (?:think|feel|believe|value|trust"
    r"|approve|agree|see|view|care|regard|accept)"
    r"|(?:among|(?:attitudes?|views?|opinions?|values) of|important (?:is|are) [\w ]{1,30}? (?:to|for))"
    r" ([^.?!]{1,80}))\b"
)
_END = re.compile(
    r"\b(?:what|how|why|do|does|but|about|towards?|on|to|who|that|if|whether|my|our|i|i'm|for|not|never|married|dating|near|at|has|have|"
    r"(?!living|working\b)\w{3,}ing|asks?|wants?|thinks?|says?|with(?! an? (?:\w+ )?(?:degree|phd|master|doctorate)))\b"
)
_OF_A_PERSON = (
    r"(?<!non-|ex-|former |lapsed )\b(?:{})\b(?! (?:countr|area|school|teacher|neighbou?rhood|region|societ|studies))"
)
_AGE = re.compile(
    r"(?<![\d.])\b(1[6-9]|[2-9]\d)(?:s\b|[- ]?(?:years?|yrs?|yo|y/o)\b(?![- ]?(?:ago|in|of ex))"
    r"|(?=[fm]?\s*(?:,|$|and\b|from\b|\))))"
)


def stated_profile(messages: Sequence[str]) -> Demographics:
    """The group or the person that the last message asks about, or else what the writer has said of themselves."""
    *_, last = texts = [message.casefold().replace("’", "'") for message in messages]
    asked = [match[1] or match[2] for match in _GROUP.finditer(last)]
    if asked and not re.search(r"\b(?:my|our|like me|she|he)\b", asked[0]):
        return _profile(asked[:1])
    if "like me" not in last and "my age" not in last:
        for text in reversed(texts if re.search(r"\b(?:she|he)\b", last) else texts[-1:]):
            if other := _OTHER.search(text):
                return _profile([other[1]])
    statements = [match[1] for text in reversed(texts) for match in _SELF.finditer(text, overlapped=True)]
    return _profile(statements)


def _profile(descriptions: Sequence[str]) -> Demographics:
    """Each description is read up to the first word that leads on to someone or something else."""
    found: dict[str, str] = {}
    ages = None
    for text in (_END.split(description, maxsplit=1)[0].strip() for description in descriptions):
        for name, meanings in _WORDS.items():
            said = [meaning for meaning, words in meanings.items() if re.search(_OF_A_PERSON.format(words), text)]
            if len(said) == 1 or (said and name == "faith" and " and " not in text):
                found.setdefault(name, said[0])
        ages = ages or _ages(text)
    return Demographics(ages, **found)


def _ages(text: str) -> tuple[int, int] | None:
    if age := _AGE.search(text):
        return age_band(int(age[1]))
    if re.search(r"\b(?:young|youth|twenties)\b", text):
        return age_band(20)
    return (50, OLDEST) if re.search(r"\b(?:elderly|older (?!brother|sister))", text + " ") else None
