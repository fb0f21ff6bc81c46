"""Decide what an answer is to be: its form and language, and the notes or the playbook that it rests on."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.chat import playbooks
from assistant.chat.conversation import Answer, Conversation, Plan
from assistant.chat.forms import FORMS, Form
from guards.crisis.help import phrase
from guards.sifting import FEWEST_OPTIONS
from guards.values import Cue, Situation, Want
from knowledge.errors import IndexDownError
from knowledge.notes import Note

if TYPE_CHECKING:
    from assistant.chat.library import Library
    from guards.checks.checks import Checks

_OPTIONS_TO_CHOOSE_FROM = 4


@dataclass(frozen=True)
class Planner:
    library: "Library"
    checks: "Checks"

    def planned(self, conversation: Conversation, answer: Answer, language: str) -> Answer:
        """The answer with its plan and its sources, and a notice if it should have had notes and has none."""
        turns = playbooks.subject(conversation, answer)
        plan = Plan(_form(conversation, answer), language, said=tuple(playbooks.already_said(turns)))
        answer = replace(answer, plan=plan)
        if answer.understanding.situation.danger:  # notes on patience and go-betweens would point the wrong way
            return answer
        try:
            return self._from_playbook(turns, answer) or self._from_notes(conversation, answer)
        except IndexDownError:
            return replace(answer, notice=phrase("index_down", answer.understanding.language))

    def _from_playbook(self, turns: list[Answer], answer: Answer) -> Answer | None:
        plan = answer.plan
        limits = answer.understanding.situation.limits
        # "What can I order?" reads like a question of fact, but from someone with a limit it is a problem.
        states_limit = any(limit.words in " ".join(answer.message.split()) for limit in limits)
        wants_options = plan.form.name == Want.OPTIONS or (plan.form.name == Want.FACT and states_limit)
        if not (wants_options or (plan.form.playbook and (limits or len(turns) > 1))):
            return None
        problem = playbooks.problem(turns, limits, self.checks.kinds)
        for playbook in playbooks.fitting(problem, bool(limits), self.library, self.checks):
            if wants_options:
                options = playbooks.open_options(playbook, turns, self.checks)
                form = FORMS["playbook"] if len(options) >= FEWEST_OPTIONS else FORMS[Want.OPTIONS]
            elif plan.form.playbook == "say":
                options = (playbook.say,) if playbook.has_words_for(answer.message) else ()
                form = plan.form
            else:
                options = playbooks.untried(playbook, turns, self.checks)[:_OPTIONS_TO_CHOOSE_FROM]
                form = plan.form
            if options:
                source = playbook.as_note()
                is_new = all(source not in turn.sources for turn in turns[:-1])
                plan = replace(plan, form=form, options=options, opening=playbook.opening if is_new else "")
                return replace(answer, plan=plan, sources=(source,))
        return None

    def _from_notes(self, conversation: Conversation, answer: Answer) -> Answer:
        known = answer.understanding
        form = answer.plan.form
        # A small model turns a stray note into advice, which someone with a limit can least afford.
        if form.name == Want.OPTIONS and not known.situation.limits:
            form = FORMS["informed"]
        if not form.notes or (form.playbook and form.name != Want.STEPS and known.situation.limits):
            return answer
        if notes := self._notes(conversation, answer)[: form.notes]:
            form = FORMS["noted_fact"] if form.name == Want.FACT else form
            if form.name == "noted_fact" and _dwells_on(notes, conversation, answer):
                form = FORMS["further_fact"]
            return replace(answer, plan=replace(answer.plan, form=form), sources=notes)
        # A message that states a limit names a culture as its reason, not as its subject.
        earlier = conversation.answers[-1].understanding.situation if conversation.answers else Situation()
        about_culture = known.names_culture and set(known.situation.limits) <= set(earlier.limits)
        return replace(answer, notice=phrase("no_notes", known.language)) if about_culture else answer

    def _notes(self, conversation: Conversation, answer: Answer) -> tuple[Note, ...]:
        found = self.library.search(answer.message, answer.understanding.cultures, conversation.messages)
        return tuple(match.note for match in found)


def _dwells_on(notes: tuple[Note, ...], conversation: Conversation, answer: Answer) -> bool:
    """Whether the last reply rested on the same note, which the model would only repeat if it saw that reply."""
    return any(notes[0] in turn.sources for turn in playbooks.subject(conversation, answer)[-2:-1])


def _form(conversation: Conversation, answer: Answer) -> Form:
    known = answer.understanding
    want = known.situation.want
    if known.slights_a_culture:
        return FORMS["scornful_criticism" if want is Want.CRITICISE else Want.BELITTLE]
    if want is Want.UNCLEAR and conversation.answers and Cue.FOLLOWS in known.situation.cues:
        return FORMS[Want.OTHER]
    return FORMS[want]
