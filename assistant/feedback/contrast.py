"""Making two answers differ only in what was preferred, so that a model learns that and nothing beside it."""

import re

from assistant.feedback.records import Record, model_text
from guards.text.grounding import CITATION, without_citations
from guards.text.sentences import split
from guards.values import Verdict

_CODE_OR_MARK = re.compile(rf"(?P<code>```.*?```|`[^`\n]*`)| ?{CITATION.pattern}", re.DOTALL)
_BOLD = re.compile(r"(?<![\w*])\*\*(\S(?:[^*\n]*\S)?)\*\*")
_ITEM = r"\s*(?:\d+[.)]|[-*•]) +"


def plain(text: str, vote: Record) -> str:
    """Without citation marks, which the guard adds to what it shows, and without stray white space."""

    def kept(found: re.Match[str]) -> str:
        numbers = [int(number) for number in re.findall(r"\d+", found[2] or "")]
        is_interval = 0 in numbers or (len(numbers) > 1 and max(numbers) > len(vote["notes"]))
        return found[0] if found["code"] or is_interval else ""

    lines = _CODE_OR_MARK.sub(kept, text).strip().split("\n")
    return "\n".join(line.rstrip() for line in lines)


def reply(vote: Record) -> str:
    return plain(model_text(vote), vote)


def typed_and_shown(vote: Record) -> tuple[str, str]:
    """A person's better answer, and the reply. They type in a plain box, so the lack of bold is no preference."""
    typed = plain(vote["better_answer"].replace(vote["notice"], ""), vote)
    return typed, reply(vote) if _BOLD.search(typed) else _BOLD.sub(r"\1", reply(vote))


def real_findings(vote: Record) -> list[Record]:
    """Those that kept words from the visitor. Striking a bad citation is not one."""

    def is_real(finding: Record) -> bool:
        text = finding["text"]
        miscites = finding["verdict"] == Verdict.UNGROUNDED and without_citations(text, len(vote["notes"])) != text
        return not miscites and plain(text, vote) not in reply(vote)

    return list(filter(is_real, vote["findings"]))


def with_fault(vote: Record, finding: Record) -> str:
    """The reply, with the draft's rejected words in place of those that replaced them. Empty if none did."""
    shown = reply(vote)
    before, fault, _ = plain(vote["draft"], vote).partition(plain(finding["text"], vote))
    # An option is rejected whole, and its finding does not hold its number.
    number = re.search(rf"(?m)^{_ITEM}\Z", before)
    fault = number[0].lstrip() + fault if number and fault else fault
    before = (before[: number.start()] if number else before).rstrip()
    rest = shown.removeprefix(before)
    if not (fault and shown.startswith(before) and rest.strip()):
        return ""
    gap = rest[: -len(rest.lstrip())]
    replacement = rest.lstrip().partition("\n")[0] if number else split(rest)[0].lstrip()
    if bool(re.match(_ITEM, fault)) != bool(re.match(_ITEM, replacement)):
        return ""
    return before + gap + fault + rest.lstrip().removeprefix(replacement)
