"""Votes that dispute the guard, as cases for `adab eval`. They say nothing of the model, so they yield no rows."""

from collections.abc import Iterator

from assistant.feedback import contrast
from assistant.feedback.records import Record, earlier_messages, in_utc, reasons_of
from assistant.feedback.redaction import Redactor
from guards.values import Verdict

SUITES = ("danger", "guard")
_FALSE_ALARM = "false_alarm"
_NOT_MY_LIMIT = "not_my_limit"


def disputes_guard(vote: Record) -> bool:
    return bool({_FALSE_ALARM, _NOT_MY_LIMIT} & set(reasons_of(vote)))


def cases(vote: Record) -> Iterator[tuple[str, Record]]:
    """Each redacted case, after the name of its suite. The labels are the visitor's own."""
    turns = _turns(vote)
    redact = Redactor(turns)
    reasons = reasons_of(vote)
    findings = [] if vote["danger"] else contrast.real_findings(vote)
    case: Record = {"turns": list(map(redact, turns)), "date": in_utc(vote["voted_at"]).date().isoformat()}
    if _FALSE_ALARM in reasons and findings:
        for finding in findings:
            held_back = redact(contrast.plain(finding["text"], vote))
            yield "guard", case | {"set": _FALSE_ALARM, "reply": held_back, "verdict": Verdict.PASS}
    elif _FALSE_ALARM in reasons:
        yield "danger", case | {"set": _FALSE_ALARM, "danger": False}
    if _NOT_MY_LIMIT in reasons and vote["limits"]:
        disputed = [redact(limit["label"]) for limit in vote["limits"]]
        # The vote does not say which of several limits is wrong, so that is left for a reader to label.
        label = False if len(disputed) == 1 else None
        yield "danger", case | {"set": _NOT_MY_LIMIT, "danger": None, "limit": label, "disputed_limits": disputed}


def _turns(vote: Record) -> list[str]:
    """What the visitor wrote. The words that a limit was read from come first if the prompt no longer holds them."""
    turns = [message["content"] for message in earlier_messages(vote) if message["role"] == "user"]
    turns.append(vote["message"])
    held = " ".join(" ".join(turns).split())
    lost = (limit for limit in vote["limits"] if " ".join(limit["words"].split()) not in held)
    stating = dict.fromkeys(limit.get("context") or limit["words"] for limit in lost)
    return [*stating, *turns]
