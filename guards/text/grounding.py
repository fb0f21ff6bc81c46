"""Citations and phone numbers: a reply may use only those that it was given."""

import re
from collections.abc import Sequence

from guards.text.phrases import fold
from guards.text.sentences import passages, without_code

CITATION = re.compile(r"(?<![A-Za-z_=])\[(?:[Nn]ote )?(\d{1,2}(?:, ?\d{1,2})?)\](?!\()")
INTERVAL = re.compile(r"\[\d+, ?\d+\]")
"""Without notes, [0, 1] is an interval or a list."""
_NUMBER = re.compile(r"(?<![A-Za-z\d_.,$€£])\+?\d(?:[ ().-]{0,2}\d){2,}(?![A-Za-z\d_%])")
_SHORT_NUMBER = re.compile(r"\b(?:call|dial|ring) \**(\d{2})\b(?![ ().-]{0,2}\d)", re.IGNORECASE)
_COPIED_WORDS = 7
_ABOUT_CALLING = re.compile(
    r"\b(?:call|dial|ring|phone|text|contact|reach|hot ?line|help ?line|life ?line|emergenc|police|polic[ií]a|ambulan"
    r"|llam[ae]|línea|appel|composez|ligue|ruf|hubungi|chiam|звони|телефон)|电话|電話|热线|拨打|전화|اتصل|فون|कॉल",
    re.IGNORECASE,
)
_ABOUT_CRISIS = re.compile(
    r"hot ?line|help ?line|life ?line|crisis (?:text )?line|línea de (?:ayuda|crisis)|热线", re.I
)
_QUANTITY = re.compile(r"24\s?[/x]\s?7|\b\d{1,4} (?:days|hours|minutes|dollars|euros|pounds|rupees|km|ml|mg)\b")


def citations(text: str) -> list[int]:
    groups = CITATION.findall(without_code(text))
    return [int(number) for group in groups for number in group.split(",")]


def without_citations(text: str, beyond: int) -> str:
    """Without the marks that cite anything but notes 1 to `beyond`. A text with code is left alone."""

    def kept(mark: re.Match[str]) -> str:
        numbers = [int(number) for number in mark[1].split(",")]
        known = [number for number in numbers if 1 <= number <= beyond]
        if known == numbers or 0 in numbers or (len(numbers) > 1 and not known):  # the last two may be intervals
            return mark[0]
        return f" [{known[0]}]" if known else ""

    return re.sub(rf" ?{CITATION.pattern}", kept, text) if without_code(text) == text else text


def unlisted_number(text: str, allowed: Sequence[str], in_danger: bool) -> str | None:
    """A number to call that is not among those allowed. Outside danger, only helplines are held to this."""
    known = {_digits(number) for entry in allowed for number in _NUMBER.findall(entry)}
    prose = _QUANTITY.sub("", text)
    offered = (_ABOUT_CALLING if in_danger else _ABOUT_CRISIS).search(prose)
    for number in _NUMBER.findall(prose):
        digits = _digits(number)
        is_to_call = offered or (in_danger and len(digits) >= 7)
        if is_to_call and digits not in known:
            return str(number)
    short = {number for entry in allowed for number in re.findall(r"\d+", entry)}
    return next((number for number in _SHORT_NUMBER.findall(prose) if in_danger and number not in short), None)


def reads_back(text: str, instructions: str) -> bool:
    """Whether the text is a sentence of what the model was told to do, or holds a long one."""
    told = [fold(sentence).strip() for sentence in passages(instructions)]
    folded = fold(text).strip()
    long_ones = [sentence for sentence in told if len(sentence.split()) >= _COPIED_WORDS]
    return folded in told or any(sentence in folded for sentence in long_ones)


def _digits(number: str) -> str:
    return "".join(str(int(character)) for character in number if character.isdecimal())
