"""The results of `ask`, `detect`, `check` and `knowledge search`, as JSON values."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from assistant.chat.conversation import Answer
from assistant.chat.understanding import recall
from assistant.errors import AdabError
from guards.values import Finding, Situation, Verdict
from knowledge.chains.chain import Chain
from knowledge.detection import detect
from knowledge.notes import Note
from knowledge.survey.citation import SurveyNote

if TYPE_CHECKING:
    from assistant.chat.library import Library
    from guards.checks.checks import Checks

Result = dict[str, Any]
_LONGEST_REPLY = 20_000


def answered(answer: Answer) -> Result:
    known = answer.understanding
    return {
        "reply": answer.text,
        "countries": known.countries,
        **_situation(known.situation),
        "sources": [_note(note) for note in answer.sources],
        # The rejected words are left out: nothing unchecked is shown.
        "guard": {"outcome": answer.reply.outcome, "reasons": [finding.reason for finding in answer.reply.findings]},
        "timings": {stage: round(seconds, 3) for stage, seconds in answer.timings.items()},
    }


def detected(turns: Sequence[str]) -> Result:
    detection = detect(turns)
    return {"countries": detection.countries, "language": detection.language}


def searched(retriever: "Library", turns: Sequence[str]) -> Result:
    detection = detect(turns)
    matches = retriever.search(turns[-1], detection.cultures, earlier=turns[:-1])
    return {"countries": detection.countries, "notes": [{**_note(m.note), "score": round(m.score, 3)} for m in matches]}


def checked(checks: "Checks", turns: Sequence[str], reply: Any, notes: Sequence[str] = ()) -> Result:
    from assistant.chat.review import Review

    if reply is not None and not (isinstance(reply, str) and len(reply) <= _LONGEST_REPLY):
        raise AdabError(f'"reply" must be a string of at most {_LONGEST_REPLY:,} characters.')
    known = recall(checks, list(turns)).understanding
    if reply is None:
        return {**_situation(known.situation), "findings": []}
    findings = Review(checks, known, notes, turns[-1]).findings(reply.encode(errors="replace").decode())
    verdict = findings[0].verdict if findings else Verdict.PASS
    return {**_situation(known.situation), "findings": list(map(_finding, findings)), "verdict": verdict}


def _situation(situation: Situation) -> Result:
    constraints = [{"kind": limit.kind, "label": limit.label, "text": limit.words} for limit in situation.limits]
    return {"constraints": constraints, "danger": situation.danger is not None, "concern": situation.concern}


def _note(note: Note) -> Result:
    cited: Result = {"id": note.id, "country": note.culture, "text": note.full_text, "source": note.source}
    if isinstance(note, Chain):
        cited["steps"] = [step.action for step in note.steps]
    if isinstance(note, SurveyNote) and note.shares:
        cited |= {"respondents": note.size, "shares": {label: round(share, 3) for label, share in note.shares}}
    return cited


def _finding(finding: Finding) -> Result:
    kind = finding.limit.kind if finding.limit else None
    return {"verdict": finding.verdict, "text": finding.text.strip(), "reason": finding.reason, "kind": kind}
