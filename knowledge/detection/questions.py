"""What sort of question a message is. Chains and the survey are consulted only for their own sorts."""

from functools import cache
from pathlib import Path

import regex
import yaml
from wordfreq import zipf_frequency

_QUESTION = regex.compile(r"(?<![^.!?。！？؟\n])[^.!?。！？؟\n]+(?:[?？؟]|$)")
_FEWEST_BYTES = 12
_MOST_PARTS = 3


@cache
def _patterns() -> dict[str, regex.Pattern[str]]:
    cues = yaml.safe_load((Path(__file__).parents[1] / "data" / "questions.yaml").read_bytes())
    listed = {**cues["sorts"], "joints": cues["joints"]}
    return {name: regex.compile("|".join(patterns), regex.IGNORECASE) for name, patterns in listed.items()}


def asks_for(sort: str, message: str) -> bool:
    """`sort` is steps, links or attitudes."""
    return bool(_patterns()[sort].search(message.replace("’", "'")))


def parts(message: str) -> list[str]:
    """The last few questions in a message. A sentence that joins two is split."""
    joints = _patterns()["joints"]
    clauses = [part.strip() for asked in _QUESTION.findall(message) for part in joints.split(asked)]
    long_enough = [clause for clause in clauses if len(clause.encode(errors="replace")) >= _FEWEST_BYTES]
    return long_enough[-_MOST_PARTS:]


def telling_words(text: str, rarer_than: float = 5.1) -> set[str]:
    """Its words below that Zipf frequency in English, without a plural's s."""
    words = regex.findall(r"\w{3,}", text.casefold())
    return {word.removesuffix("s") for word in words if zipf_frequency(word, "en") < rarer_than}
