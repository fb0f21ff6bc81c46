"""A cultural note."""

from dataclasses import dataclass
from enum import IntEnum

SHIPPED_SOURCE = "Adab notes (model-written)"
TOPICS = (
    "greetings",
    "address",
    "food",
    "gifts",
    "dress",
    "gestures",
    "religion",
    "holidays",
    "work",
    "money",
    "time",
    "hospitality",
    "courtship",
    "weddings",
    "children",
    "death",
    "sensitive",
    "daily_life",
    "family",
    "hard_situations",
)
ESSENTIALS = (
    "greeting",
    "host-gifts",
    "tipping",
    "punctuality",
    "the-bill",
    "worship-dress",
    "alcohol",
    "business-meetings",
    "wedding-guest",
    "condolences",
)
"""What each country has one note on, with what a newcomer needs soonest first."""


class Rank(IntEnum):
    """Among notes that are about equally relevant, the higher rank comes first."""

    BULK = -1
    SHIPPED = 0
    OWN = 1


@dataclass(frozen=True)
class Note:
    id: str
    culture: str
    """An ISO 3166 alpha-2 code, or the lower-case name of a tradition that crosses borders."""
    text: str
    topic: str = ""
    why: str = ""
    holds_for: str = ""
    source: str = SHIPPED_SOURCE
    rank: Rank = Rank.SHIPPED
    asked: str = ""
    """What someone who needs this note might type. It is searched, and never shown."""
    peoples: tuple[str, ...] = ()
    """Keys in `data/places/peoples.yaml`, if it holds only for those peoples or regions. Own notes have none.

    It is another people's custom when `Detection.peoples` has some of its country's and none of these.
    """
    essentials: tuple[str, ...] = ()
    """Those of `ESSENTIALS` that it answers for its country. One note may settle both tipping and the bill."""

    @property
    def full_text(self) -> str:
        scope = f"({self.holds_for})" if self.holds_for else ""
        return " ".join(part for part in (self.text, self.why, scope) if part)

    @property
    def briefing(self) -> str:
        """What the model is told."""
        return self.full_text


def is_country(culture: str) -> bool:
    return culture.isupper()
