"""Totals over a period, and the same by day, week or month."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from assistant.feedback.records import in_utc, reasons_of
from assistant.feedback.search import VoteFilter
from assistant.feedback.store import FeedbackStore

_MOST_DAYS = 45
_MOST_WEEKS = 30


@dataclass(frozen=True)
class Period:
    """Days in UTC. Both ends are included."""

    first: date
    last: date

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def previous(self) -> "Period":
        return Period(self.first - timedelta(self.days), self.first - timedelta(1))

    @property
    def step(self) -> str:
        if self.days <= _MOST_DAYS:
            return "day"
        return "week" if self.days <= 7 * _MOST_WEEKS else "month"

    def dates(self) -> Iterator[date]:
        return (self.first + timedelta(offset) for offset in range(self.days))

    def parts(self) -> list["Period"]:
        """Its days, calendar weeks or months. The first and the last may be incomplete."""
        pattern = {"day": "%F", "week": "%G-%V", "month": "%Y-%m"}[self.step]
        groups = (list(days) for _, days in groupby(self.dates(), lambda day: day.strftime(pattern)))
        return [Period(days[0], days[-1]) for days in groups]


class Trends:
    """The daily tallies, and the stored votes as two more: `rating` and `reason`."""

    def __init__(self, store: FeedbackStore, period: Period) -> None:
        self.period = period
        self._counts: defaultdict[tuple[date, str], Counter[str]] = defaultdict(Counter)
        for row in store.tallies.between(period.first, period.last):
            self._counts[row["day"], row["name"]][row["label"]] = row["total"]
        for vote in store.search.thumbs(VoteFilter(since=period.first, until=period.last)):
            day = in_utc(vote["voted_at"]).date()
            self._counts[day, "rating"][vote["rating"]] += 1
            if vote["rating"] == "down":
                self._counts[day, "reason"].update(reasons_of(vote))

    def totals(self, name: str, part: Period | None = None) -> Counter[str]:
        """By label, over the whole period or a part of it."""
        totals: Counter[str] = Counter()
        for day in (part or self.period).dates():
            totals.update(self._counts.get((day, name), ()))
        return totals
