"""Which training examples the votes on one prompt yield, and why the others yield none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from assistant.feedback import contrast
from assistant.feedback.records import Record, Status, in_utc, model_text
from assistant.feedback.redaction import Redactor
from assistant.models.engine import NO_REASONING

Messages = list[dict[str, str]]
_NOTE_LINE = re.compile(r"^\[\d\] .*", re.MULTILINE)
ORIGINS = ("person", "guard", "synthetic")


@dataclass(frozen=True)
class TrainingExample:
    """A DPO pair, or with only one of its answers a KTO row."""

    how: str
    chosen: str | None
    rejected: str | None
    votes: tuple[Record, ...]

    @property
    def origin(self) -> str:
        return "guard" if self.how == "rewrite" else "person"

    @property
    def unusable(self) -> str | None:
        """Why it cannot be trained on, or None if it can."""
        if self.chosen and self.rejected and self.chosen.split() == self.rejected.split():
            return "the two answers are identical"
        if self.how == "better_answer" and (review := self.votes[0]["review"]) in (Status.HELD, Status.REJECTED):
            return "its better answer failed the guard and " + (
                "waits for review" if review == Status.HELD else "was rejected"
            )
        if self.how == "rewrite" and not contrast.real_findings(self.votes[0]):
            return "the guard only struck a citation"
        if self.how == "rewrite" and not self.rejected:
            return "nothing took the place of the words that the guard rejected"
        if "" in (self.chosen, self.rejected):
            return "an answer has no words of its own"
        return None


def pairs(votes: Sequence[Record]) -> Iterator[TrainingExample]:
    for vote in votes:
        reply = contrast.reply(vote)
        if vote["better_answer"]:
            yield TrainingExample("better_answer", *contrast.typed_and_shown(vote), (vote,))
        if vote["choice"]:
            second = contrast.plain(vote["second_answer"], vote)
            chosen, rejected = (reply, second) if vote["choice"] == "first" else (second, reply)
            yield TrainingExample("choice", chosen, rejected, (vote,))
        # The visitor never saw the draft. Their vote vouches for the reply, and the finding condemns one piece.
        if vote["rating"] == "up" and vote["outcome"] == "rewritten":
            findings = contrast.real_findings(vote)
            yield TrainingExample("rewrite", reply, contrast.with_fault(vote, findings[0]) if findings else "", (vote,))
    ups, downs = ([vote for vote in votes if vote["rating"] == rating] for rating in ("up", "down"))
    # Each vote is paired once, not with every other, so that a popular prompt does not swamp the rest.
    for up, down in islice(zip(cycle(ups), cycle(downs), strict=False), max(len(ups), len(downs))):
        yield TrainingExample("up_against_down", contrast.reply(up), contrast.reply(down), (up, down))


def labelled(votes: Sequence[Record]) -> Iterator[TrainingExample]:
    """A reply and a better answer to it are read as a pair here too."""
    for vote in votes:
        typed, reply = contrast.typed_and_shown(vote) if vote["better_answer"] else ("", model_text(vote))
        up = vote["rating"] == "up"
        yield TrainingExample("vote", reply if up else None, None if up else reply, (vote,))
        if typed and typed.split() != reply.split():
            yield TrainingExample("better_answer", typed, None, (vote,))


def row(example: TrainingExample) -> Record:
    """In TRL's conversational format, redacted."""
    vote = example.votes[0]
    written = [_NOTE_LINE.sub("", message["content"]) for message in vote["prompt"] if message["role"] != "system"]
    written += [vote["message"], *(limit["words"] for limit in vote["limits"])]
    written += [vote["better_answer"]] if example.how == "better_answer" else []
    redact = Redactor(written, " ".join(note["text"] for note in vote["notes"]))
    prompt = [m if m["role"] == "system" else {**m, "content": redact(m["content"])} for m in vote["prompt"]]
    return training_row(
        prompt,
        example.chosen and redact(example.chosen),
        example.rejected and redact(example.rejected),
        origin=example.origin,
        how=example.how,
        countries=",".join(vote["countries"]),
        kinds=",".join(limit["kind"] for limit in vote["limits"] if limit["kind"]),
        date=max(in_utc(each["voted_at"]) for each in example.votes).date().isoformat(),
        from_culture=any(each["from_culture"] for each in example.votes),
        reasons=example.votes[-1]["reasons"],
        model=vote["versions"].get("model", ""),
    )


def training_row(prompt: Messages, chosen: str | None, rejected: str | None, **about: Any) -> Record:
    """Every row has the same columns, none of them a list that may be empty, or Arrow could not load the files."""

    def said(text: str | None) -> Messages:
        return [{"role": "assistant", "content": text or ""}]

    answers: Record = {"completion": said(chosen or rejected), "label": bool(chosen)}
    if chosen and rejected:
        answers = {"chosen": said(chosen), "rejected": said(rejected)}
    blank = {"countries": "", "kinds": "", "date": "1970-01-01", "from_culture": False, "reasons": "", "model": ""}
    return {"prompt": prompt, **answers, **NO_REASONING, **blank, **about}
