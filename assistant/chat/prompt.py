"""What the model is asked. The wording is in prompts/turn.yaml."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import yaml
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_core.prompts import PromptTemplate

from assistant.chat.conversation import Answer, Conversation
from assistant.chat.playbooks import subject
from assistant.errors import TooLongError
from guards.catalogue import rule_of
from guards.loop import Reply
from guards.text.grounding import CITATION
from guards.values import Cue, Limit, Want
from knowledge.chains.chain import Chain
from knowledge.countries import country_name
from knowledge.detection import language_name
from knowledge.notes import Note
from knowledge.survey.citation import SurveyNote

if TYPE_CHECKING:
    from guards.checks.checks import Checks

WORDING = yaml.safe_load((Path(__file__).parent / "prompts" / "turn.yaml").read_bytes())
_PER_MESSAGE, _RESERVE = 12, 160
"""Tokens for a chat template's markers around a message, and for its header and a rewrite's hint."""
_NOTE_CHARS = 1100
_RULES = 2
_REPEATED_CHARS = 400
"""An operator's instructions of up to this length are repeated at the end, where a small model heeds them."""
_WITHOUT_ADVICE = ("playbook", "scornful_criticism", Want.VENT, Want.CHAT, Want.UNCLEAR, Want.BELITTLE, Want.OFFICIAL)
_NATIVE_SPELLING = re.compile(r"(?<=\w) \((?=[^)]*[^\x00-\u036f])[^A-Za-z0-9()]+\)")


def fill(template: str, **values: str) -> str:
    return PromptTemplate.from_template(template).format(**values)


def system(instructions: str = "") -> str:
    """`instructions` are the operator's."""
    added = fill(WORDING["operator"], instructions=instructions) if instructions else ""
    return f"{WORDING['system']} {added}".strip()


def request(answer: Answer, limits: Sequence[Limit], checks: "Checks", instructions: str = "") -> str:
    """The last message of the prompt. Limits are restated in it, so they outlive the history that stated them.

    It begins with the person's message, as it will in the next turn's history, so the engine can keep that cached.
    """
    form = answer.plan.form
    message = fill(WORDING["quoted"], message=answer.message) if form.quoted else answer.message
    told = "\n".join([*_about_limits(answer, limits, checks), *guidance(answer, instructions)])
    return "\n\n".join(filter(None, [with_notes(message, answer.notes), _from_playbook(answer), told]))


def with_notes(message: str, notes: Sequence[Note]) -> str:
    return f"{message}\n\n{numbered(notes)}" if notes else message


def numbered(notes: Sequence[Note]) -> str:
    lines = [f"[{number}] {_brief(note)}" for number, note in enumerate(notes, 1)]
    return fill(WORDING["notes"], notes="\n".join(lines)) if notes else ""


def _brief(note: Note) -> str:
    """Without the native spelling of terms that are also romanised: it costs several tokens a letter."""
    return " ".join(_NATIVE_SPELLING.sub("", note.briefing).split())[:_NOTE_CHARS]


def _from_playbook(answer: Answer) -> str:
    plan = answer.plan
    if not plan.options or plan.form.name == Want.OPTIONS:
        return ""
    listed = "\n".join(f"- {option}" for option in plan.options)
    return fill(WORDING["playbook"][plan.form.playbook or "all"], options=listed)


def _about_limits(answer: Answer, limits: Sequence[Limit], checks: "Checks") -> list[str]:
    if answer.plan.form.name in _WITHOUT_ADVICE:
        return []
    if answer.plan.form.own_voice:
        return [fill(WORDING["speakers_limit"], rule=rule_of(limit, checks.kinds)) for limit in limits[:_RULES]]
    lines = []
    for limit in limits[:_RULES]:
        if limit.kind:
            rule = fill(WORDING["limit"], rule=checks.kinds[limit.kind].rule)
            lines.append(f"{rule} {checks.advice.approach(limit, answer.message)}".strip())
    # Their own words come last, since they often rule out more than the kind does.
    return [*lines, *dict.fromkeys(fill(WORDING["own_limit"], words=limit.words) for limit in limits)]


def guidance(answer: Answer, instructions: str = "") -> list[str]:
    """What the model is to do, which a reply must not read back."""
    known = answer.understanding
    plan = answer.plan
    lines = []
    if danger := known.situation.danger:
        lines.append(fill(WORDING["danger"], risk=WORDING["risks"][danger]))
    if known.candidates:
        lines.append(fill(WORDING["unsure"], countries=" or ".join(map(country_name, known.candidates[:3]))))
    elif known.countries and not (known.names_culture or answer.sources):
        lines.append(fill(WORDING["country"], countries=" and ".join(map(country_name, known.countries[:3]))))
    if plan.form.name == Want.OPTIONS and (plan.said or Cue.FAILED in known.situation.cues):
        lines.append(WORDING["move_on"])
    lines += [fill(plan.form.ask, message=answer.message), _use_of(answer.notes[0]) if answer.notes else ""]
    if 0 < len(instructions) <= _REPEATED_CHARS:
        lines.append(fill(WORDING["operator"], instructions=instructions))
    if plan.language != "en" or known.language != "en":
        code, _, script = plan.language.partition("-")
        lines.append(fill(WORDING["language"], language=("romanised " if script else "") + language_name(code)))
    return [line for line in lines if line]


def _use_of(note: Note) -> str:
    if isinstance(note, SurveyNote):
        return str(WORDING["survey" if note.shares else "no_figure"])
    return str(WORDING["chain"]) if isinstance(note, Chain) else ""


def shown_history(conversation: Conversation, answer: Answer) -> Conversation:
    """The turns that the model may see. It never sees fixed help, which it would imitate.

    While danger stands it does not see the messages that got such help either, so it cannot take up their requests.
    """
    plan = answer.plan
    afresh = plan.form.afresh or bool(plan.form.playbook and plan.options and plan.form.name != Want.OPTIONS)
    turns = subject(conversation, answer)[:-1] if afresh else conversation.answers
    if answer.understanding.situation.danger:
        turns = [turn for turn in turns if not turn.help]
    return Conversation(tuple(replace(t, reply=Reply(), preferred="") if t.help or afresh else t for t in turns))


def messages(
    conversation: Conversation, last: str, count: Callable[[str], int], room: int, instructions: str = ""
) -> list[BaseMessage]:
    """The system prompt, as much recent history as fits in `room` tokens, and the last message."""
    room -= _RESERVE + count(system(instructions)) + count(last) + 2 * _PER_MESSAGE
    if room < 0:
        raise TooLongError("The message is too long for the model. Please shorten it, or raise ADAB_CONTEXT_TOKENS.")
    kept: list[tuple[str, str]] = []
    for answer in reversed(conversation.answers):
        # Its citations meant that turn's notes.
        reply = CITATION.sub("", answer.preferred or answer.reply.text)
        room -= count(answer.message + reply) + 2 * _PER_MESSAGE
        if room < 0:
            # Several turns go at once, since each new beginning makes the engine read the whole prompt again.
            step = 2 ** (len(kept) // 8).bit_length()
            del kept[len(kept) - (len(kept) - len(conversation.answers)) % step :]
            break
        kept.append((answer.message, reply))
    history: list[BaseMessage] = [HumanMessage(last)]
    for message, reply in kept:
        if reply:
            history[:0] = [HumanMessage(message), AIMessage(reply)]
        else:  # chat templates want the roles to alternate
            history[0] = HumanMessage(f"{message}\n\n{history[0].text}")
    return [SystemMessage(system(instructions)), *history]
