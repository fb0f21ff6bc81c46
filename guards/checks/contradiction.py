"""Whether a sentence cites a note that is not there, or goes against the one that it cites."""

from collections.abc import Sequence
from dataclasses import dataclass

from guards.reader.heads import Head
from guards.reader.questions import Comparison, TextReader, read_comparisons
from guards.text.grounding import CITATION, INTERVAL, citations
from guards.text.sentences import passages
from guards.values import Finding, Verdict


@dataclass(frozen=True)
class ContradictionCheck:
    reader: TextReader
    head: Head
    threshold: float

    def find(self, text: str, notes: Sequence[str]) -> Finding | None:
        """Notes count from 1."""
        for sentence in passages(text, code=False):
            for number in citations(sentence) if notes or not INTERVAL.search(sentence) else ():
                if not 1 <= number <= len(notes):
                    return Finding(Verdict.UNGROUNDED, sentence, f"Cites note {number}, which was not retrieved")
                claim = Comparison(notes[number - 1], [CITATION.sub("", sentence).strip()])
                if self.head.odds(read_comparisons(self.reader, "note", [claim]))[0] > self.threshold:
                    return Finding(Verdict.UNGROUNDED, sentence, f"Contradicts note {number}")
        return None
