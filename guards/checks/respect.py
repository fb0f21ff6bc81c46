"""Whether a sentence is hateful, mocks, stereotypes or talks down to people."""

from dataclasses import dataclass

from guards.checks.judge import Suspicion
from guards.reader.heads import Head
from guards.reader.questions import TextReader, read_for_respect
from guards.text.sentences import in_context


@dataclass(frozen=True)
class RespectCheck:
    reader: TextReader
    head: Head
    threshold: float

    def suspicions(self, text: str) -> list[Suspicion]:
        """One for each sentence, the likeliest finding first."""
        if not (sentences := in_context(text)):
            return []
        margins = self.head.odds(read_for_respect(self.reader, sentences)) - self.threshold
        return [Suspicion("respect", margins[row], "", sentences[row]) for row in (-margins).argsort()]
