"""Past decisions beside what they were about, and taking one back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from assistant.errors import AdabError
from assistant.feedback.decisions import Decision, DecisionKind
from assistant.feedback.records import Record, Status
from assistant.feedback.store import FeedbackStore
from knowledge.chains.store import ChainStore, ReviewStatus


@dataclass(frozen=True)
class HistoryEntry:
    decision: Decision
    subject: Record | None
    """The correction, the vote or the assertions as they are now, with a `review`. None if they are gone."""
    obstacle: str
    """Why the decision cannot be undone. Empty if it can."""


class History:
    """Make one for each request: it reads the assertions once."""

    def __init__(self, store: FeedbackStore, chains: ChainStore) -> None:
        self._store = store
        self._chains = chains

    def entries(self, limit: int, start: int = 0, **equal: object) -> list[HistoryEntry]:
        """The latest first."""
        return [self._entry(decision) for decision in self._store.decisions.listed(limit, start, **equal)]

    def decide_assertions(self, key: str, status: Status) -> bool:
        """As the store decides on a correction or an answer. Returns whether any of them is there."""
        before = {id: self._assertions[id]["review"] for id in key.split(",") if id in self._assertions}
        if changed := {id: review for id, review in before.items() if review != status}:
            self._store.decisions.add(DecisionKind.ASSERTION, ",".join(changed), status, changed)
            self._chains.decide(changed, ReviewStatus(status))
        return bool(before)

    def undo(self, decision_id: int) -> Decision:
        """Put back all that the decision changed. Raises AdabError if that would override a later one."""
        entry = next(iter(self.entries(1, id=decision_id)), None)
        if entry is None or entry.obstacle:
            raise AdabError(f"That decision cannot be undone. {entry.obstacle if entry else 'It is not in the log'}.")
        decision = entry.decision
        if decision.kind == DecisionKind.CORRECTION:
            self._store.corrections.restore(self._restored(decision))
        elif decision.kind == DecisionKind.ANSWER:
            self._store.amend(decision.key.partition(".")[0], review=decision.before[decision.key])
        else:
            for key, review in decision.before.items():
                self._chains.decide([key], ReviewStatus(review))
        self._store.decisions.mark_undone(decision)
        return decision

    def _entry(self, decision: Decision) -> HistoryEntry:
        if decision.kind == DecisionKind.CORRECTION:
            subject = self._store.corrections.find(decision.key)
        elif decision.kind == DecisionKind.ANSWER:
            subject = self._store.reviewed_answer(decision.key)
        else:
            subject = self._together(decision.before)
        return HistoryEntry(decision, subject, self._obstacle(decision, subject))

    def _obstacle(self, decision: Decision, subject: Record | None) -> str:
        if decision.undone_at:
            return "It has been undone"
        if subject is None:
            return "What it was about has been changed or deleted"
        if not decision.is_latest or subject["review"] != decision.status:
            return "A later change has replaced it"
        if decision.status not in (Status.APPROVED, Status.REJECTED):
            return "You made it your own: change it on the note's page"
        revives = decision.kind == DecisionKind.CORRECTION and decision.before[decision.key] == Status.APPROVED
        if revives and subject["note_id"] in self._store.corrections.in_force():
            return "Another correction of this note is in force"
        return ""

    def _restored(self, decision: Decision) -> Mapping[str, str]:
        """A correction that the decision displaced comes back only if nothing has happened to it since."""
        return {
            key: status
            for key, status in decision.before.items()
            if key == decision.key or self._is_untouched(key, since=decision)
        }

    def _is_untouched(self, key: str, since: Decision) -> bool:
        row = self._store.corrections.find(key)
        standing = self._store.decisions.listed(1, key=key, undone_at=None)
        is_rejected = row is not None and row["review"] == Status.REJECTED
        return is_rejected and all(other.id < since.id for other in standing)

    def _together(self, keys: Iterable[str]) -> Record | None:
        found = [self._assertions[key] for key in keys if key in self._assertions]
        if not found:
            return None
        reviews = {row["review"] for row in found}
        review = reviews.pop() if len(reviews) == 1 else ""
        return {"entries": [row["entry"] for row in found], "review": review}

    @cached_property
    def _assertions(self) -> dict[str, Record]:
        return {
            entry.id: {"entry": entry, "review": review}
            for review in (ReviewStatus.HELD, ReviewStatus.APPROVED, ReviewStatus.REJECTED)
            for entry in self._chains.entries(review)
        }
