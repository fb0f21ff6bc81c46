"""Turns, chips and numbers as HTML. The templates escape all text from a person, a model or a note."""

from dataclasses import replace
from typing import Any

from babel import Locale
from jinja2 import Environment, PackageLoader, StrictUndefined

from assistant.chat import crisis
from assistant.chat.conversation import Answer, Stage, Understanding
from assistant.web.chat.chips import country_names, limit_key, limit_name
from assistant.web.chat.markup import CITATION, dialable, direction, markdown
from assistant.web.words import Words
from guards.crisis.help import WELL_CHECKED, phrase
from guards.values import Outcome
from knowledge.chains.chain import Chain
from knowledge.notes import Note, is_country
from knowledge.own.corrections import CORRECTED
from knowledge.playbooks.playbook import CULTURE as PLAYBOOKS
from knowledge.playbooks.playbook import Playbook
from knowledge.survey.citation import SurveyNote

TEMPLATES = Environment(
    loader=PackageLoader("assistant.web.chat"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def turn(answer: Answer, words: Words) -> str:
    sources = answer.sources if answer.reply.text else ()
    kept = dict.fromkeys(limit_name(found.limit, words) for found in answer.reply.findings if found.limit)
    return _render("turn.html", words, answer=answer, sources=sources, kept=list(kept), marks=_marks(answer, words))


def live_turn(answer: Answer, words: Words, place: int) -> str:
    return _render("live.html", words, answer=answer, progress=_progress(answer, words, place))


def second_answer(answer: Answer, words: Words, place: int) -> str:
    return _render("second.html", words, answer=answer, progress=_progress(answer, words, place))


def unanswered(message: str, reason: str, words: Words) -> str:
    return _render("unanswered.html", words, message=message, reason=reason)


def chips(known: Understanding, words: Words) -> str:
    names = country_names(words.language)
    countries = {code: names.get(code, code) for code in known.countries}
    limits = {limit_key(limit): limit_name(limit, words) for limit in known.situation.limits}
    has_helplines = known.aid.offered and not known.situation.danger
    return _render("chips.html", words, countries=countries, limits=limits, has_helplines=has_helplines).strip()


def standing_numbers(known: Understanding, words: Words) -> str:
    """What stays in view while danger stands."""
    if not known.situation.danger:
        return ""
    has_numbers = known.location or known.setting
    return dialable(crisis.numbers(known, words.language) if has_numbers else words("safety_first"))


def quiet_numbers(known: Understanding, words: Words) -> str:
    """The way back to the numbers, once help has been offered."""
    if not known.aid.offered:
        return ""
    has_numbers = known.location or known.setting
    return dialable(crisis.numbers(known, words.language) if has_numbers else phrase("offer", words.language))


def _render(name: str, words: Words, **values: Any) -> str:
    return TEMPLATES.get_template(name).render(words=words, **values)


def _progress(answer: Answer, words: Words, place: int) -> str:
    if place:
        return words("place", place=place)
    return "" if answer.stage is Stage.DONE else words(f"step_{answer.stage}")


def _marks(answer: Answer, words: Words) -> list[str]:
    """What the person should know about how the answer came to be. The template names the limits that were kept."""
    outcome = "check_failed" if answer.reply.check_failed else answer.reply.outcome or "stopped"
    is_said = outcome is Outcome.REWRITTEN and all(found.limit for found in answer.reply.findings)
    marks = [answer.notice]
    needs_no_mark = outcome is Outcome.PASSED or (is_said and answer.reply.findings)
    if not needs_no_mark:
        marks.append(words(outcome))
    if answer.understanding.language not in WELL_CHECKED:
        code = answer.understanding.language.partition("-")[0]
        marks.append(words("limited", language=Locale(words.language).languages.get(code, code)))
    return [mark for mark in marks if mark]


def _copied(answer: Answer, reply: str) -> str:
    """For pasting elsewhere, where a citation would point at nothing."""
    text = CITATION.sub("", reply) if answer.sources else reply
    return replace(answer, reply=replace(answer.reply, text=text), notice="").text


def _culture(note: Note, words: Words) -> str:
    if is_country(note.culture):
        return country_names(words.language).get(note.culture, note.culture)
    return note.culture.title()


def _credit(note: Note, words: Words) -> str:
    """What Adab itself says of a source is translated. Names are not."""
    if note.source == CORRECTED:
        return words("corrected")
    return note.source.replace("model-written", words("model_written"))


TEMPLATES.globals.update(
    markdown=markdown,
    dialable=dialable,
    direction=direction,
    copied=_copied,
    culture=_culture,
    credit=_credit,
    playbook=lambda note: Playbook.from_note(note) if note.culture == PLAYBOOKS else None,
)
TEMPLATES.tests["chain"] = lambda note: isinstance(note, Chain)
TEMPLATES.tests["survey"] = lambda note: isinstance(note, SurveyNote)
