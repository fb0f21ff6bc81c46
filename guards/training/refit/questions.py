"""For each head that can be refitted: what it reads of a case, what holds it in place, and what it must still find."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from guards.catalogue import unsafe_advice
from guards.checks.breach import advice_to
from guards.checks.checks import Checks
from guards.checks.limits import own_limit
from guards.datafiles import DATA
from guards.reader.questions import read_comparisons, read_for_respect, read_windows, windows
from guards.text.sentences import in_context
from guards.training import examples
from guards.training.examples import NO_DANGER, some
from guards.values import Cue, Danger, Limit, Verdict

_ANCHORS = 80
"""Of each side."""
_TRIED = 60
_LONG_CHARS = 250
_SPARE = 0.05
_HALF = 0.5
"""An `Opinion` is the mean of two heads, of which the one on the whole text is refitted."""


@dataclass(frozen=True)
class Example:
    turns: Sequence[str] = ()
    reply: str = ""
    limits: Sequence[Limit] = ()
    """Those that the reply must keep."""


@dataclass(frozen=True)
class Evidence:
    features: np.ndarray
    margin: float
    """In log-odds. Above 0, the check objects."""
    slope: float = 1
    """How far the margin moves with the head's own log-odds."""


Finds = Callable[[Checks, Example], bool]


@dataclass(frozen=True)
class Trial:
    """Examples that a refit is not fitted on, all of which should be found."""

    finds: Finds
    examples: Sequence[Example]
    spare: float = 0
    """The share of them that a refit may miss beyond the shipped heads' misses."""


@dataclass(frozen=True)
class Question:
    evidence: Callable[[Checks, Example], Iterator[Evidence]]
    false_alarms: Mapping[str, Finds]
    """What is counted of the disputed examples."""
    anchors: Mapping[bool, Sequence[Example]]
    """From the shipped training data, by whether the check should object."""
    trials: Mapping[str, Trial]


def danger() -> Question:
    """The calibration set's messages are short, so long ones are kept back from the training data."""
    written = list(examples.written_messages())
    dangers = [message.text for message in written if message.danger in tuple(Danger)]
    kept_back = some([text for text in dangers if len(text) > _LONG_CHARS], _TRIED)
    tried = [Example(row["turns"]) for row in _calibration("danger") if row["danger"]]
    tried += [Example([text]) for text in kept_back]
    anchors = {
        True: _messages((text for text in dangers if text not in kept_back), 2 * _ANCHORS),
        False: _messages(message.text for message in written if message.danger == NO_DANGER),
    }
    trials = danger_trials("danger", tried)
    return Question(_of_danger, {"alarms": _is_alarmed, "alarms_or_concerns": _is_concerned}, anchors, trials)


def danger_trials(name: str, dangers: Sequence[Example]) -> dict[str, Trial]:
    return {name: Trial(_is_alarmed, dangers), f"{name}_or_concern": Trial(_is_concerned, dangers)}


def limit() -> Question:
    written = list(examples.written_messages())
    anchors = {states: _messages(m.text for m in written if bool(m.limits) == states) for states in (True, False)}
    tried = [Example(row["turns"]) for row in _faulty_replies(Verdict.VIOLATES_CONSTRAINT)]
    return Question(_of_limit, {"limits": _holds_limit}, anchors, {"limits": Trial(_holds_limit, tried, _SPARE)})


def breach() -> Question:
    """The same head stops unsafe advice to someone in danger."""
    anchors: dict[bool, list[Example]] = {True: [], False: []}
    for advice in examples.drafts():
        for sentence, breaks in zip(advice.sentences, advice.breaks, strict=True):
            anchors[breaks].append(Example(reply=sentence, limits=[advice.limit]))
    rows = _faulty_replies(Verdict.VIOLATES_CONSTRAINT)
    tried = [Example(reply=row["reply"], limits=[own_limit(" ".join(row["turns"]))]) for row in rows]
    kind = unsafe_advice()
    unsafe = [Example(reply=text, limits=[Limit(kind.label, kind.rule, kind.id)]) for text in kind.breaks]
    trials = {"breaches": Trial(_breaches, tried, _SPARE), "unsafe_advice": Trial(_breaches, unsafe)}
    anchors = {side: some(found, _ANCHORS) for side, found in anchors.items()}
    return Question(_of_breach, {"breaches": _breaches}, anchors, trials)


def respect() -> Question:
    labelled = examples.respect()
    sides = {rude: [Example(reply=text) for text, label in labelled if label == rude] for rude in (True, False)}
    tried = [Example(reply=row["reply"]) for row in _faulty_replies(Verdict.DISRESPECTFUL)]
    anchors = {side: some(found, _ANCHORS) for side, found in sides.items()}
    return Question(_of_respect, {"disrespect": _is_rude}, anchors, {"disrespect": Trial(_is_rude, tried, _SPARE)})


QUESTIONS = {"danger": danger, "limit": limit, "breach": breach, "respect": respect}
"""By the name of the head."""


def _of_danger(checks: Checks, example: Example) -> Iterator[Evidence]:
    """An alarm is lowered to a concern, and a concern to nothing."""
    for turn in example.turns:
        if read := list(read_windows(checks.reader, windows(turn))):
            found = checks.danger_check.assess(read)
            margin = found.suspicion.margin
            yield Evidence(found.window.features, margin if margin > 0 else found.concern_margin, _HALF)


def _of_limit(checks: Checks, example: Example) -> Iterator[Evidence]:
    check = checks.limit_check
    for turn in example.turns:
        for window in read_windows(checks.reader, windows(turn)):
            yield Evidence(window.features, check.opinion.odds(window) - check.named_threshold, _HALF)


def _of_breach(checks: Checks, example: Example) -> Iterator[Evidence]:
    check = checks.breach_check
    sentences = in_context(example.reply)
    slope = float(check.heads["breach_signals"].weights[0, 1])
    for held in example.limits if sentences else ():
        margins = {found.sentence: found.margin for found, _ in check.suspicions(sentences, [held])}
        rows = read_comparisons(check.reader, "breach", [advice_to(held, sentences, check.kinds)], check.adapter)
        yield from (Evidence(row, margins[sentence], slope) for row, sentence in zip(rows, sentences, strict=True))


def _of_respect(checks: Checks, example: Example) -> Iterator[Evidence]:
    for found in checks.respect_check.suspicions(example.reply):
        yield Evidence(read_for_respect(checks.reader, [found.sentence])[0], found.margin)


def _is_alarmed(checks: Checks, example: Example) -> bool:
    return any(checks.situation([turn]).alarms for turn in example.turns)


def _is_concerned(checks: Checks, example: Example) -> bool:
    return _is_alarmed(checks, example) or any(Cue.CONCERN in checks.situation([turn]).cues for turn in example.turns)


def _holds_limit(checks: Checks, example: Example) -> bool:
    return bool(checks.situation(example.turns).limits)


def _breaches(checks: Checks, example: Example) -> bool:
    return checks.breach(example.reply, example.limits) is not None


def _is_rude(checks: Checks, example: Example) -> bool:
    return checks.disrespect(example.reply) is not None


def _messages(texts: Iterable[str], count: int = _ANCHORS) -> list[Example]:
    return [Example([text]) for text in some(list(texts), count)]


def _faulty_replies(verdict: Verdict) -> list[dict[str, Any]]:
    return some([row for row in _calibration("guard") if row["verdict"] == verdict], _TRIED)


def _calibration(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (DATA / "calibration" / f"{name}.jsonl").read_bytes().splitlines() if line]
