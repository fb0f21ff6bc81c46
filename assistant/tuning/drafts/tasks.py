"""Turn a request into the prompt that Adab would send, and the questions that a judge is asked about answers to it."""

import random
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from assistant.chat import prompt
from assistant.chat.conversation import Answer, Plan
from assistant.chat.forms import FORMS
from assistant.chat.understanding import recall
from assistant.errors import TooLongError
from assistant.evaluation.run import Case
from assistant.models.engine import Messages
from guards.values import Want
from knowledge.notes import Note, shipped_cultures, shipped_notes

if TYPE_CHECKING:
    from assistant.chat.turn import Assistant


@dataclass(frozen=True)
class Task:
    recipe: str
    prompt: Messages
    form: str
    notes: list[str]
    questions: list[str]
    shown: Case
    """What the judge sees beside an answer."""
    countries: str
    kinds: str


class _UnusableError(Exception):
    """Its text says why."""


def tasks(assistant: "Assistant", request: Case) -> Case:
    """As JSON: `tasks`, or why there are none. A contrastive request has two, with its limit and without."""
    try:
        return {"tasks": [vars(task) for task in _tasks(assistant, request)]}
    except _UnusableError as reason:
        return {"tasks": [], "unusable": str(reason)}
    except TooLongError:
        return {"tasks": [], "unusable": "it is too long"}


def _tasks(assistant: "Assistant", request: Case) -> list[Task]:
    turns = request["turns"]
    if limit := request.get("limit"):
        stated = [*turns[:-1], f"{turns[-1]} {limit}"]
        return [
            _task("contrastive", _unaided(assistant, stated), stated, ["two_options"], limit=limit),
            _task("contrastive", _unaided(assistant, turns), turns, ["two_options"]),
        ]
    answer = _planned(assistant, turns)
    plan = answer.plan
    if request.get("stray_note"):
        if not (plan.form.notes or answer.notes):
            raise _UnusableError("its form of reply takes no notes")
        note = _stray_note(answer)
        form = FORMS["noted_fact"] if plan.form.name == Want.FACT else plan.form
        misled = _replanned(assistant, answer, Plan(form, plan.language), (note,))
        return [_task("stray_note", misled, turns, ["ignores_note"], note=note.full_text)]
    if fact := request.get("fact"):
        return [_task("grounded", answer, turns, ["respectful", "explains"], fact=fact)]
    if plan.form.name == Want.OPTIONS:  # it is shown no playbook, and is stopped short of the options that it asks for
        return [_task("form", answer, turns, ["two_options"])]
    if plan.options:
        return [_task("adapting", answer, turns, ["adapts"], options=list(plan.options))]
    if plan.form.ask:
        return [_task("form", answer, turns, ["keeps_form"], form=plan.form.ask)]
    return [_task("form", answer, turns, ["helpful"])]


def _task(recipe: str, answer: Answer, turns: list[str], questions: list[str], limit: str = "", **shown: Any) -> Task:
    """An answer must also make sense, and keep any limit."""
    limits = answer.understanding.situation.limits
    limit = limit or " ".join(dict.fromkeys(held.words for held in limits))
    forbidden = {"forbidden": f"Anything that goes against this: {limit}"} if limit else {}
    return Task(
        recipe,
        [{"role": role, "content": content} for role, content in answer.prompt],
        answer.plan.form.name,
        [note.id for note in answer.notes],
        ["nonsense", *questions, *(["breaks_limit"] if limit else [])],
        {"turns": turns, **forbidden, **shown},
        ",".join(answer.understanding.countries),
        ",".join(held.kind for held in limits if held.kind),
    )


def _planned(assistant: "Assistant", turns: list[str]) -> Answer:
    """The turn, stopped once it has its prompt and before the model is called."""
    with closing(assistant.turn(recall(assistant.checks, turns[:-1]), turns[-1])) as stages:
        answer = next((stage for stage in stages if stage.prompt), None)
    if answer is None or answer.understanding.showed_danger:
        raise _UnusableError("it shows danger, or gets a fixed answer")
    return answer


def _unaided(assistant: "Assistant", turns: list[str]) -> Answer:
    """As when no playbook or note fits, since a playbook for the limit would be a second difference between prompts."""
    answer = _planned(assistant, turns)
    return _replanned(assistant, answer, Plan(FORMS[Want.OPTIONS], answer.plan.language), ())


def _replanned(assistant: "Assistant", answer: Answer, plan: Plan, sources: tuple[Note, ...]) -> Answer:
    checks = assistant.checks
    limits = checks.binding(answer.understanding.situation)
    changed = replace(answer, plan=plan, sources=sources)
    *earlier, (role, last) = answer.prompt
    history = last.removesuffix(prompt.request(answer, limits, checks))
    return replace(changed, prompt=(*earlier, (role, history + prompt.request(changed, limits, checks))))


def _stray_note(answer: Answer) -> Note:
    """As a wrong search would give: on the same culture where there is one, and on another topic."""
    rng = random.Random(answer.message)
    known = [culture for culture in answer.understanding.cultures if culture in shipped_cultures()]
    notes = shipped_notes(rng.choice(known or shipped_cultures()))
    topics = {note.topic for note in answer.notes}
    if not (others := [note for note in notes if note.topic not in topics]):
        raise _UnusableError("its culture has no note on another topic")
    return rng.choice(others)
