"""All that an answer can cite: notes, chains and the survey, within one small budget of prompt text."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, replace

from knowledge.chains.search import ChainSearch
from knowledge.detection.questions import asks_for
from knowledge.notes import Rank
from knowledge.own.corrections import corrected
from knowledge.retrieval import Match, NoteRetriever, matches
from knowledge.survey.search import SurveySearch

_BUDGET_CHARS = 900
_NEARLY = 0.8
"""A chain must score this share of the best note's score."""
_CLEARLY_BETTER = 1.5
"""The lead, in log-odds, at which a note goes before a chain."""


@dataclass(frozen=True)
class Library:
    notes: NoteRetriever
    chains: ChainSearch
    survey: SurveySearch
    corrections: Callable[[], Mapping[str, str]] = dict
    """Approved texts, by note id."""
    hidden: Callable[[], Set[str]] = frozenset
    """The ids of notes and playbooks that the operator has hidden."""

    def search(self, message: str, cultures: Sequence[str], earlier: Sequence[str] = ()) -> list[Match]:
        """A chain or the survey comes first where it suits the question, and notes fill what room is left."""
        found = matches(self.notes.invoke(message, cultures=cultures, earlier=earlier, hidden=self.hidden()))
        if surveyed := self._surveyed(message, cultures, earlier):
            found = _within_budget(surveyed, found[:1])
        elif chain := self._chain(message, cultures, earlier, found):
            note_leads = found and found[0].log_odds > chain[0].log_odds + _CLEARLY_BETTER
            found = _within_budget(found[:1], chain) if note_leads else _within_budget(chain, found[:1])
        texts = self.corrections() if found else {}
        return [replace(m, note=corrected(m.note, texts[m.note.id])) if m.note.id in texts else m for m in found]

    def playbooks(self, query: str, k: int) -> list[Match]:
        """The k best playbooks, shipped or own, however poorly they fit."""
        return matches(self.notes.playbooks.invoke(query, k=k, hidden=self.hidden()))

    def update_index(self, culture: str) -> None:
        """Index the culture's new notes now, rather than during a visitor's turn."""
        self.notes.index.prepare(culture)

    def check(self) -> None:
        """Raises NotesError if the notes cannot be searched."""
        self.notes.index.check()

    def _surveyed(self, message: str, cultures: Sequence[str], earlier: Sequence[str]) -> list[Match]:
        if not asks_for("attitudes", message):
            return []
        return [Match(*scored) for scored in self.survey.search([*earlier, message], cultures)]

    def _chain(self, message: str, cultures: Sequence[str], earlier: Sequence[str], notes: list[Match]) -> list[Match]:
        """None where the operator's own note answers."""
        if notes and notes[0].note.rank is Rank.OWN:
            return []
        if asks_for("steps", message):
            found = self.chains.path(message, cultures, earlier)
        elif asks_for("links", message):
            found = self.chains.assertions(message, cultures, earlier)
        else:
            return []
        if found is None or found.note.id in self.hidden():
            return []
        return [found] if all(found.score >= _NEARLY * match.score for match in notes) else []


def _within_budget(first: list[Match], then: list[Match]) -> list[Match]:
    room = _BUDGET_CHARS - sum(len(match.note.briefing) for match in first)
    return first + [match for match in then if len(match.note.briefing) <= room]
