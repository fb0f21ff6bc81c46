"""The Feedback page: the answers that visitors voted on and agreed to send, to read, filter and download."""

from collections.abc import Callable
from dataclasses import asdict, replace
from urllib.parse import urlencode

from fastapi import Response

from assistant.curation.spreadsheet import spreadsheet
from assistant.errors import InputError
from assistant.feedback.records import Record, earlier_messages, in_utc, reasons_of
from assistant.feedback.search import VoteFilter
from assistant.web.admin.page import AdminPage, Form, Link, Shown
from assistant.web.admin.pages import fields
from assistant.web.admin.wording import OUTCOMES, REASON_LABELS
from assistant.web.chat.markup import markdown
from assistant.web.shared.service import Service
from knowledge.countries import country_name

_LISTED = 25
_SEARCH_CHARS = 200
_CELL_CHARS = 32_767
"""The most that a spreadsheet's cell holds."""
_TABS = {"down": "Thumbs down", "up": "Thumbs up", "any": "All"}
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SPEAKERS = {"user": "Visitor", "assistant": "Adab"}


def _conversation(vote: Record) -> str:
    """Its end, if it is too long for a cell."""
    said = (f"{_SPEAKERS[message['role']]}: {message['content']}" for message in earlier_messages(vote))
    return "\n\n".join(said)[-_CELL_CHARS:]


_COLUMNS: dict[str, tuple[int, Callable[[Record], str]]] = {
    "Time (UTC)": (17, lambda vote: f"{in_utc(vote['voted_at']):%Y-%m-%d %H:%M}"),
    "Vote": (13, lambda vote: _TABS[vote["rating"]]),
    "Reasons": (24, lambda vote: ", ".join(REASON_LABELS.get(reason, reason) for reason in reasons_of(vote))),
    "Question": (50, lambda vote: vote["message"]),
    "Answer": (70, lambda vote: vote["reply"]),
    "Their better answer": (50, lambda vote: vote["better_answer"]),
    "Second answer, if they preferred it": (50, lambda vote: vote["second_answer"] * (vote["choice"] == "second")),
    "Countries": (18, lambda vote: ", ".join(map(country_name, vote["countries"]))),
    "Limits": (30, lambda vote: "\n".join(limit["label"] for limit in vote["limits"])),
    "From the culture": (10, lambda vote: "Yes" if vote["from_culture"] else ""),
    "Showed danger": (10, lambda vote: "Yes" if vote["danger"] else ""),
    "Guard": (24, lambda vote: OUTCOMES[vote["outcome"]]),
    "Sources": (30, lambda vote: "\n".join(note["id"] for note in vote["notes"])),
    "Earlier in the conversation": (70, _conversation),
}


class FeedbackPage(AdminPage):
    link = Link("feedback", "Feedback")

    def __init__(self, service: Service) -> None:
        self._votes = service.feedback.search
        self.actions = {"GET feedback": self.listed, "GET feedback-download": self.download}

    def listed(self, form: Form) -> Shown:
        values = {"given": form, "rating": _rating(form), "reasons": REASON_LABELS, "outcomes": OUTCOMES}
        try:
            query = _query(form)
        except InputError as error:
            return "pages/feedback", values | {"fault": str(error)}
        counts = {rating: self._votes.count(replace(query, rating=rating)) for rating in ("down", "up")}
        counts["any"] = sum(counts.values())
        total = counts[_rating(form)]
        start = min(fields.number(form, "start"), max(0, total - 1) // _LISTED * _LISTED)
        return "pages/feedback", values | {
            "tabs": [(rating, label, counts[rating]) for rating, label in _TABS.items()],
            "filters": urlencode({name: value for name, value in asdict(query).items() if value and name != "rating"}),
            "votes": [_readable(vote) for vote in self._votes.page(query, _LISTED, start)],
            "total": total,
            "start": start,
            "step": _LISTED,
        }

    def download(self, form: Form) -> Response:
        widths = {heading: width for heading, (width, _) in _COLUMNS.items()}
        rows = ([cell(vote) for _, cell in _COLUMNS.values()] for vote in self._votes.all(_query(form)))
        headers = {"content-disposition": 'attachment; filename="adab-feedback.xlsx"'}
        return Response(spreadsheet("Feedback", widths, rows), headers=headers, media_type=_XLSX)


def _rating(form: Form) -> str:
    return str(form["rating"]) if form.get("rating") in _TABS else "down"


def _query(form: Form) -> VoteFilter:
    since, until = fields.days(form)
    return VoteFilter(
        rating="" if _rating(form) == "any" else _rating(form),
        reason=fields.text(form, "reason"),
        country=fields.country(form),
        outcome=fields.text(form, "outcome"),
        words=fields.line(form, "words", _SEARCH_CHARS, "search"),
        since=since,
        until=until,
    )


def _readable(vote: Record) -> Record:
    earlier = earlier_messages(vote)
    asked = [" ".join(message["content"].split()) for message in earlier if message["role"] == "user"]
    return vote | {"reasons": reasons_of(vote), "shown": markdown(vote["reply"]), "earlier": earlier, "asked": asked}
