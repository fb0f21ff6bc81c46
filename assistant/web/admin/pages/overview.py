"""The Overview page: how the assistant is doing over a chosen period."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate, pairwise
from typing import Any

from assistant import assembly
from assistant.errors import InputError
from assistant.feedback.summary import waiting
from assistant.feedback.trends import Period, Trends
from assistant.web.admin.page import AdminPage, Form, Link, Shown
from assistant.web.admin.pages import fields
from assistant.web.admin.wording import OUTCOMES, counted, day
from assistant.web.shared.metrics import SECONDS
from assistant.web.shared.service import Service
from knowledge.chains.store import ReviewStatus

_PERIODS = {7: "7 days", 30: "30 days", 90: "90 days", 365: "12 months"}
_DEFAULT_DAYS = 30
_MOST_DAYS = 3660
_EARLIEST = date(2000, 1, 1)
_COUNTRIES = 8
_RATINGS = {"up": "Thumbs up", "down": "Thumbs down"}
_TIMES = {str(high): f"{low} to {high} seconds" for low, high in pairwise((0, *SECONDS))} | {"more": "Longer"}


@dataclass(frozen=True)
class Total:
    label: str
    count: int
    change: str


class OverviewPage(AdminPage):
    link = Link("overview", "Overview")

    def __init__(self, service: Service) -> None:
        self._store = service.feedback
        self._chains = assembly.chain_store(service.settings)
        self.actions = {"GET overview": self.overview}

    def overview(self, form: Form) -> Shown:
        today = datetime.now(UTC).date()
        try:
            period = _period(form, today)
        except InputError as error:
            return "pages/overview", {"periods": _PERIODS, "given": form, "fault": str(error)}
        self._store.tallies.save()
        trends = Trends(self._store, period)
        return "pages/overview", {
            "periods": _PERIODS,
            "given": {"since": period.first, "until": period.last},
            "period": period,
            "chosen": period.days if period.last == today else None,
            "waiting": waiting(self._store) + len(self._chains.entries(ReviewStatus.HELD)),
            "totals": _totals(trends, Trends(self._store, period.previous)),
            "summary": " ".join(_sentences(trends)),
            "questions": _chart(trends, "outcome", OUTCOMES),
            "votes": _chart(trends, "rating", _RATINGS),
            "reasons": trends.totals("reason").most_common(),
            "countries": trends.totals("country").most_common(_COUNTRIES),
            "lacking": trends.totals("without_notes").most_common(_COUNTRIES),
            "times": [(name, count) for key, name in _TIMES.items() if (count := trends.totals("seconds")[key])],
        }


def _period(form: Form, today: date) -> Period:
    since, until = fields.days(form)
    last = until or max(today, since or today)
    if min(last, since or last) < _EARLIEST:
        raise InputError(f"Choose days from {_EARLIEST.year} on.")
    days = (last - since).days + 1 if since else fields.number(form, "days") or _DEFAULT_DAYS
    if days > _MOST_DAYS:
        raise InputError("Choose a period of at most ten years.")
    return Period(last - timedelta(days - 1), last)


def _totals(now: Trends, before: Trends) -> list[Total]:
    counts: dict[str, Callable[[Trends], int]] = {
        "Questions": lambda trends: trends.totals("outcome").total(),
        "Thumbs up": lambda trends: trends.totals("rating")["up"],
        "Thumbs down": lambda trends: trends.totals("rating")["down"],
        "Guard changes": _changed,
        "Helplines shown": lambda trends: trends.totals("help").total(),
    }
    earlier = "the day before" if now.period.days == 1 else f"the {now.period.days:,} days before"
    totals = []
    for label, count in counts.items():
        change = _change(count(now) - count(before), earlier)
        totals.append(Total(label, count(now), change))
    return totals


def _changed(trends: Trends) -> int:
    outcomes = trends.totals("outcome")
    return outcomes["rewritten"] + outcomes["fallback"]


def _change(difference: int, earlier: str) -> str:
    if not difference:
        return f"The same as {earlier}"
    return f"{abs(difference):,} {'more' if difference > 0 else 'fewer'} than {earlier}"


def _sentences(trends: Trends) -> Iterable[str]:
    outcomes = trends.totals("outcome")
    ratings = trends.totals("rating")
    yield f"Visitors asked {counted(outcomes.total(), 'question')}."
    if ratings:
        share = _share(ratings["up"], ratings.total())
        yield f"{ratings['up']:,} of {counted(ratings.total(), 'vote')} ({share}) liked the answer."
    if changed := _changed(trends):
        yield f"The guard changed {_share(changed, outcomes.total())} of the answers before they were shown."
    if failed := outcomes["error"]:
        yield f"{counted(failed, 'answer')} failed: the server's log has the cause."
    if seconds := trends.totals("seconds"):
        so_far = accumulate(seconds[key] for key in _TIMES)
        usual = next(key for key, count in zip(_TIMES, so_far, strict=True) if 2 * count > seconds.total())
        if usual == "more":
            yield f"At least half of the answers took over {SECONDS[-1]} seconds."
        else:
            yield f"Most answers were complete within {counted(int(usual), 'second')}."


def _share(part: int, whole: int) -> str:
    share = part / whole
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def _chart(trends: Trends, name: str, labels: Mapping[str, str]) -> dict[str, Any]:
    totals = trends.totals(name)
    bars = [(_named(part), trends.totals(name, part)) for part in trends.period.parts()]
    return {
        "series": {key: (label, totals[key]) for key, label in labels.items() if totals[key]},
        "bars": bars,
        "highest": max(counts.total() for _, counts in bars),
    }


def _named(part: Period) -> str:
    return day(part.first) if part.days == 1 else f"{day(part.first)} to {day(part.last)}"
