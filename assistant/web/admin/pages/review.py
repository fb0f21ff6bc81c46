"""The Review page: what waits for the operator's decision, and her past decisions."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from assistant import assembly
from assistant.errors import AdabError
from assistant.feedback.decisions import DecisionKind
from assistant.feedback.history import History
from assistant.feedback.records import Status
from assistant.feedback.summary import waiting
from assistant.web.admin.page import AdminPage, Form, Link, Redirect, Shown
from assistant.web.admin.pages import fields
from assistant.web.shared.service import Service
from knowledge.chains.store import ReviewStatus

_LISTED = 50
_MOST_ASSERTIONS = 300
_DONE: dict[tuple[str, str], str] = {
    (DecisionKind.CORRECTION, Status.APPROVED): "Approved. Visitors now get the corrected note.",
    (DecisionKind.CORRECTION, Status.REJECTED): "Rejected. Visitors do not get this correction.",
    (DecisionKind.ANSWER, Status.APPROVED): "Approved. The answer will be in your exports.",
    (DecisionKind.ANSWER, Status.REJECTED): "Rejected. The answer stays out of your exports.",
    (DecisionKind.ASSERTION, Status.APPROVED): "Approved. Answers may now use it.",
    (DecisionKind.ASSERTION, Status.REJECTED): "Rejected. Answers will not use it.",
}


class ReviewPage(AdminPage):
    link = Link("review", "Review")

    def __init__(self, service: Service) -> None:
        self._store = service.feedback
        self._chains = assembly.chain_store(service.settings)
        self.actions = {
            "GET review": self.waiting,
            "GET review-in-force": self.in_force,
            "GET review-history": self.history,
            "POST review": self.decide,
            "POST review-undo": self.undo,
        }

    def waiting(self, form: Form) -> Shown:
        assertions = self._chains.entries(ReviewStatus.HELD)[:_MOST_ASSERTIONS]
        return "pages/review", self._frame(form) | {
            "corrections": self._store.corrections.listed(Status.HELD, _LISTED),
            "answers": self._store.held_answers(_LISTED),
            "practices": [(key, list(group)) for key, group in groupby(assertions, lambda entry: entry.practice)],
        }

    def in_force(self, form: Form) -> Shown:
        return "pages/review-in-force", self._frame(form)

    def history(self, form: Form) -> Shown:
        start = fields.number(form, "start")
        entries = self._history().entries(_LISTED, start)
        return "pages/review-history", self._frame(form) | {"entries": entries, "start": start, "step": _LISTED}

    def decide(self, form: Form) -> Redirect:
        """The button that was pressed is named for a kind and an id, and its value is the decision."""
        pressed = [(*name.partition(":")[::2], value) for name, value in form.items()]
        chosen = [(kind, key, status) for kind, key, status in pressed if (kind, status) in _DONE]
        if len(chosen) != 1:
            raise AdabError("Nothing was saved. Decide on one thing at a time.")
        kind, key, status = chosen[0]
        deciders: dict[str, Callable[[str, Status], bool]] = {
            DecisionKind.CORRECTION: self._store.corrections.decide,
            DecisionKind.ANSWER: self._store.decide,
            DecisionKind.ASSERTION: self._history().decide_assertions,
        }
        if not deciders[kind](key, Status(status)):
            raise AdabError("Nothing was saved: that has been changed or deleted since you read it. Open Review again.")
        made = self._store.decisions.listed(1, key=key)
        address = "review-in-force" if form.get("from") == "in-force" else "review"
        return Redirect(f"{address}?decided={made[0].id}" if made else address, _DONE[kind, status])

    def undo(self, form: Form) -> Redirect:
        decision = self._history().undo(fields.number(form, "decision"))
        if decision.before.get(decision.key) == Status.APPROVED and decision.kind == DecisionKind.CORRECTION:
            return Redirect("review-in-force", "Undone. The correction is in force again.")
        if Status.HELD in decision.before.values():
            return Redirect("review", "Undone. It waits for your decision again.")
        return Redirect("review-history", "Undone. The earlier decision holds again.")

    def _frame(self, form: Form) -> dict[str, Any]:
        """What the tabs count, and the decision that has just been made."""
        decided = self._history().entries(1, id=fields.number(form, "decided"))
        return {
            "waiting": waiting(self._store) + len(self._chains.entries(ReviewStatus.HELD)),
            "in_force": self._store.corrections.in_force(),
            "decisions": self._store.decisions.count(),
            "undoable": next((entry.decision.id for entry in decided if not entry.obstacle), None),
        }

    def _history(self) -> History:
        return History(self._store, self._chains)
