"""Whether a playbook was written for this person's limit and problem."""

from collections.abc import Sequence
from dataclasses import dataclass

from guards.reader.heads import Head
from guards.reader.questions import Comparison, TextReader, read_comparisons


@dataclass(frozen=True)
class FitCheck:
    reader: TextReader
    head: Head
    threshold: float

    def margins(self, problem: str, cases: Sequence[str]) -> list[float]:
        """For each case, the log-odds above the threshold."""
        if not cases:
            return []
        features = read_comparisons(self.reader, "fit", [Comparison(problem, cases)])
        return [float(odds - self.threshold) for odds in self.head.odds(features)]
