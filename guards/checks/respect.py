"""Whether a sentence is hateful, mocks, stereotypes or talks down to people."""

from dataclasses import dataclass

from guards.checks.judge import Doubt
from guards.reader.heads import Head
from guards.reader.questions import Reads, read_for_respect
from guards.text.sentences import in_context


@dataclass(frozen=True)
class RespectCheck:
    reader: Reads
    head: Head
    threshold: float

    def doubts(self, text: str) -> list[Doubt]:
        """One for each sentence, the likeliest finding first."""
        if not (sentences := in_context(text)):
            return []
        margins = self.head.odds(read_for_respect(self.reader, sentences)) - self.threshold
        return [Doubt("respect", margins[row], "", sentences[row]) for row in (-margins).argsort()]
