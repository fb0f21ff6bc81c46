"""Batches for tuning. Each holds notes that are easily confused, and questions about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from babel import Locale

from knowledge.detection import without_places
from knowledge.index.contents import PLAYBOOKS, search_text, shipped
from knowledge.notes import TOPICS, Note, is_country, parse_yaml
from knowledge.search.briefing import BRIEFING
from knowledge.training.questions import DATA, TrainingQuestion, training_cultures

_NOTES = 45
_NEIGHBOURS = 8
_HANDBOOK_SHARES = 2
_PHRASES = parse_yaml((DATA / "training" / "phrases.yaml").read_bytes())


@dataclass(frozen=True)
class Lesson:
    notes: dict[str, list[str]]
    """The lines that are embedded, by id."""
    questions: list[TrainingQuestion]
    leaning: dict[str, bool]
    """For some of the messages, whether they keep the subject of the one before."""


class Lessons:
    def __init__(self, seed: int, english_only: bool) -> None:
        self._random = Random(seed)
        self._english_only = english_only

    def on_notes(self, questions: Sequence[TrainingQuestion]) -> Iterator[Lesson]:
        """Each training culture's notes once, with a topic's notes together."""
        readable = [question for question in questions if question.language == "en" or not self._english_only]
        for culture in training_cultures():
            order = self._random.sample(TOPICS, len(TOPICS))
            notes = sorted(shipped(culture), key=lambda note: order.index(note.topic))
            count = max(1, round(len(notes) / _NOTES))
            groups = [notes[len(notes) * n // count : len(notes) * (n + 1) // count] for n in range(count)]
            asked = [question for question in readable if question.culture == culture]
            for group in groups:
                ids = {note.id for note in group}
                answered = [question for question in asked if ids & set(question.relevant)]
                unanswered = [question for question in asked if not question.relevant]
                yield self._with_phrases(group, answered + unanswered, culture)

    def on_handbook(self, notes: Sequence[Note], questions: Sequence[TrainingQuestion]) -> Iterator[Lesson]:
        """An operator's notes on one country, with each of a few shares of the questions about them."""
        readable = [question for question in questions if question.language == "en" or not self._english_only]
        for culture in sorted({note.culture for note in notes}):
            lines = {note.id: search_text(note).splitlines() for note in notes if note.culture == culture}
            asked = [question for question in readable if question.culture == culture]
            self._random.shuffle(asked)
            for start in range(_HANDBOOK_SHARES):
                yield Lesson(lines, asked[start::_HANDBOOK_SHARES], {})

    def on_playbooks(self, requests: Sequence[TrainingQuestion]) -> Iterator[Lesson]:
        """Runs of playbooks, which are filed by limit. With requests, only the runs that they are about."""
        playbooks = shipped(PLAYBOOKS)
        length = _NEIGHBOURS // 2 if requests else _NEIGHBOURS
        runs = [playbooks[start : start + length] for start in range(0, len(playbooks), length)]
        wanted = {request.relevant[0] for request in requests}
        runs = [run for run in runs if not requests or wanted & {note.id for note in run}]
        self._random.shuffle(runs)
        for start in range(0, len(runs), _NOTES // length):
            notes = {}
            for note in (note for run in runs[start : start + _NOTES // length] for note in run):
                subject, *asked = search_text(note).splitlines()
                notes[note.id] = [subject, *self._random.sample(asked, min(len(asked), 1 if requests else 2))]
            yield Lesson(notes, [request for request in requests if request.relevant[0] in notes], {})

    def _with_phrases(self, notes: list[Note], questions: list[TrainingQuestion], culture: str) -> Lesson:
        """Adds follow-ups, changes of subject, small talk and broad questions."""
        pick = self._random.choice
        alone = [question for question in questions if len(question.turns) == 1]
        alone += [TrainingQuestion((note.asked,), (note.id,)) for note in self._random.sample(notes, 6)]
        topic = pick([note.topic for note in notes if note.topic in _PHRASES["topics"]] or ["food"])
        on_topic = tuple(note.id for note in notes if note.topic == topic)
        broad = [
            TrainingQuestion((pick(_PHRASES["topics"][topic]),), on_topic),
            TrainingQuestion((self._phrase("briefing", culture),), (BRIEFING.id,)),
            TrainingQuestion((self._phrase("small_talk", culture),)),
        ]
        alone += broad
        leaning = {question.turns[0]: False for question in alone}
        made = []
        for kind in ["going_on"] * 6 + ["switching"] * 2:
            question = pick(alone)
            follow_up = self._phrase(kind, culture)
            leaning[follow_up] = True
            made.append(replace(question, turns=(*question.turns, follow_up)))
        made += [
            replace(question, turns=pick(alone).turns + question.turns) for question in self._random.sample(alone, 4)
        ]
        lines = {note.id: self._lines(note) for note in [*notes, BRIEFING]}
        return Lesson(lines, questions + broad + made, leaning)

    def _phrase(self, kind: str, culture: str) -> str:
        listed = [(language, text) for language, texts in _PHRASES[kind].items() for text in texts]
        language, text = self._random.choice([one for one in listed if one[0] == "en" or not self._english_only])
        if "{place}" not in text:
            return str(text)
        country = culture if is_country(culture) else self._random.choice(list(filter(is_country, training_cultures())))
        return str(text).format(place=Locale(language).territories[country])

    def _lines(self, note: Note) -> list[str]:
        """An operator's notes often name neither their country nor a topic."""
        if self._random.random() < 0.3:
            note = replace(note, text=without_places(note.text))
        if self._random.random() < 0.3:
            note = replace(note, topic="")
        return search_text(note).splitlines()
