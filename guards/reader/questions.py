"""How each question is put to the reader. Checks and training both come through here, so they read alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING, Protocol

import numpy as np

from guards.datafiles import DATA, read_yaml
from guards.text.sentences import passages

if TYPE_CHECKING:
    from guards.reader.adapter import Adapter

WORDING = read_yaml(DATA / "questions.yaml")
_SENTENCE_CHARS = 300
_WINDOW_BYTES = 900
_QUESTIONS_AT_ONCE = 8


@dataclass(frozen=True)
class Reading:
    """A text in parts, and questions that each follow the whole text without seeing one another."""

    parts: tuple[str, ...]
    questions: tuple[str, ...]


@dataclass(frozen=True)
class States:
    """A row for each part and each question: the state of its last token, then the mean of its tokens' states."""

    parts: np.ndarray
    questions: np.ndarray


class TextReader(Protocol):
    def read(self, task: str, readings: Sequence[Reading], adapter: "Adapter | None" = None) -> Iterator[States]: ...


@dataclass(frozen=True)
class Window:
    """A run of a message's sentences that was read in one piece."""

    sentences: tuple[str, ...]
    features: np.ndarray
    sentence_features: np.ndarray
    """A row for each sentence, as read after those before it."""

    @property
    def gist(self) -> np.ndarray:
        """The end of the features, which is the mean of its own tokens. That tells best what it is about."""
        return self.features[-self.sentence_features.shape[1] // 2 :]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


@dataclass(frozen=True)
class Comparison:
    """Texts that are each to be held against the same one."""

    premise: str
    texts: Sequence[str]


def windows(message: str) -> list[tuple[str, ...]]:
    """A message's sentences, in runs of about equal length."""
    sentences = [" ".join(sentence.split()) for sentence in passages(message, _SENTENCE_CHARS)]
    sizes = np.array([len(sentence.encode(errors="replace")) for sentence in sentences])
    count = ceil(sizes.sum() / _WINDOW_BYTES)
    runs: list[list[str]] = [[] for _ in range(count)]
    for sentence, middle in zip(sentences, sizes.cumsum() - sizes / 2, strict=True):
        runs[int(middle * count / sizes.sum())].append(sentence)
    return [tuple(run) for run in runs if run]


def read_windows(reader: TextReader, runs: Sequence[tuple[str, ...]]) -> Iterator[Window]:
    wording = WORDING["message"]
    questions = (wording["danger"], wording["limit"])
    readings = [Reading(tuple(f" {sentence}" for sentence in run), questions) for run in runs]
    for run, states in zip(runs, reader.read(wording["task"], readings), strict=True):
        means = np.hsplit(states.parts, 2)[1]
        mean = np.average(means, axis=0, weights=[len(sentence) for sentence in run])
        yield Window(run, np.concatenate([*states.questions, mean], dtype=np.float32), states.parts)


def read_for_respect(reader: TextReader, sentences: Sequence[str]) -> np.ndarray:
    """A row of features for each sentence."""
    wording = WORDING["respect"]
    readings = [Reading((sentence,), (wording["question"],)) for sentence in sentences]
    return np.array([np.concatenate([s.parts[0], s.questions[0]]) for s in reader.read(wording["task"], readings)])


def limit_premise(rule: str, said: str) -> str:
    """How a limit is shown: what the person said, if that is more than the rule, and then the rule."""
    wording = WORDING["breach"]
    context = "" if said == rule else wording["context"].format(text=said)
    return str(context + wording["limit"].format(text=rule))


def comparison_readings(name: str, comparisons: Sequence[Comparison]) -> list[Reading]:
    """`name` is "breach", "rule", "fit" or "note"."""
    wording = WORDING[name]
    return [
        Reading(
            (wording["premise"].format(text=comparison.premise),),
            tuple(wording["question"].format(text=text) for text in comparison.texts[start:][:_QUESTIONS_AT_ONCE]),
        )
        for comparison in comparisons
        for start in range(0, len(comparison.texts), _QUESTIONS_AT_ONCE)
    ]


def read_comparisons(
    reader: TextReader, name: str, comparisons: Sequence[Comparison], adapter: "Adapter | None" = None
) -> np.ndarray:
    """A row of features for each text of each comparison."""
    read = reader.read(WORDING[name]["task"], comparison_readings(name, comparisons), adapter)
    return np.vstack([states.questions for states in read])
