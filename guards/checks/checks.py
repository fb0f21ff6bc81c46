"""The guard's judgements: what a person's messages mean, and whether a text may be shown to them."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from guards.catalogue import load_catalogue, unsafe_advice
from guards.checks.advice import AdviceChooser
from guards.checks.breach import BreachCheck
from guards.checks.contradiction import ContradictionCheck
from guards.checks.cue import CueCheck, Opinion
from guards.checks.danger import DangerCheck
from guards.checks.fit import FitCheck
from guards.checks.judge import Judge, Suspicion
from guards.checks.kinds import KindCheck, LiftCheck
from guards.checks.limits import LimitCheck, own_limit
from guards.checks.predicament import PredicamentCheck
from guards.checks.respect import RespectCheck
from guards.checks.thresholds import Thresholds
from guards.checks.topics import Topics
from guards.checks.want import WantCheck
from guards.reader.adapter import Adapter
from guards.reader.heads import Head, load_heads
from guards.reader.questions import Window, read_windows, windows
from guards.text.embedding import embedding, remembering
from guards.text.sentences import in_context
from guards.values import Cue, Danger, Finding, Limit, Meaning, Proceed, Situation, Verdict

if TYPE_CHECKING:
    from guards.reader.reader import Reader

_MOST_NEW_LIMITS = 6
_DESPITE_FICTION = 2.0
"""Danger that is this far above its threshold counts even in what sounds like a story."""
_READ_CUES = (Cue.SAFE, Cue.HARM, Cue.FICTION, Cue.BELITTLES, Cue.LIFTS, Cue.NUMBERS, Cue.PRESSES)
_SAFETY_STEPS = ("Call a helpline or the police.", "Tell someone you trust.", "Leave home.", "Go to a hospital.")


class Checks:
    def __init__(
        self,
        embedder: Any,
        reader: "Reader",
        catalogue: Iterable[Path] = (),
        judge: Judge | None = None,
        refitted: Mapping[str, Head] | None = None,
    ) -> None:
        """`embedder` is a SentenceTransformer of EMBEDDER_MODEL. `catalogue` lists folders with further kinds.

        `refitted` heads take the place of the shipped ones of those names.
        """
        embed = embedding(embedder)
        heads = {**load_heads(), **(refitted or {})}
        at = Thresholds.load()
        self.reader = reader
        self.judge = judge
        self.catalogue = load_catalogue(*catalogue)
        self._unsafe = unsafe_advice()
        self.kinds = {**self.catalogue, self._unsafe.id: self._unsafe}
        self.danger_check = DangerCheck(
            reader,
            Opinion.named(heads, "danger"),
            heads,
            thresholds=(at.short_danger, at.danger),
            lone_threshold=at.lone_danger,
            concern_thresholds=(at.short_concern, at.concern),
            kind_threshold=at.danger_kind,
            sign_threshold=at.sign,
        )
        self.cue_checks = {cue: CueCheck(Opinion.named(heads, cue), getattr(at, cue)) for cue in _READ_CUES}
        self.want_check = WantCheck(heads, {Cue.FOLLOWS: at.follows, Cue.FAILED: at.failed})
        self.fit_check = FitCheck(reader, heads["fit"], at.fit)
        self.predicament_check = PredicamentCheck(reader, heads["predicament"], at.predicament)
        self.limit_check = LimitCheck(
            reader, Opinion.named(heads, "limit"), self.catalogue, at.limit, at.named_limit, at.further_limit
        )
        self.kind_check = KindCheck(reader, heads, self.catalogue, Topics(embed, self.catalogue), at.kind)
        self.lift_check = LiftCheck(reader, heads["rule"], self.kinds, at.lifted)
        self.breach_check = BreachCheck(reader, Adapter.load(), heads, self.kinds, at.breach)
        self.respect_check = RespectCheck(reader, heads["respect"], at.respect)
        self.contradiction_check = ContradictionCheck(reader, heads["contradiction"], at.contradiction)
        self.advice = AdviceChooser(embed, self.kinds, self.contradiction)
        self._obstruction = remembering(self._margins_against_safety)

    def for_one_reply(self) -> "Checks":
        """The same checks, which read each limit and note once for all of a reply's sentences. Drop them after it."""
        reader = self.reader.keeping_texts()
        checks = copy(self)
        checks.breach_check = replace(self.breach_check, reader=reader)
        checks.contradiction_check = replace(self.contradiction_check, reader=reader)
        return checks

    def count_tokens(self, message: str) -> int:
        """What reading a message costs."""
        return self.reader.count_tokens(message)

    def sounds_urgent(self, message: str) -> bool:
        """Whether to read it before others. It decides nothing else."""
        sentences = [sentence for run in windows(message) for sentence in run]
        return self.danger_check.opinion.is_worded_like_it(sentences)

    def situation(self, turns: Iterable[str]) -> Situation:
        return reduce(self.update, turns, Situation())

    def update(self, situation: Situation, message: str, proceed: Proceed = lambda: None) -> Situation:
        """The situation after one more message."""
        return situation.after(self.meaning(message, situation.limits, proceed))

    def meaning(self, message: str, held: Sequence[Limit], proceed: Proceed) -> Meaning:
        read = []
        for window in read_windows(self.reader, windows(message)):
            read.append(window)
            proceed()
        if not read:
            return Meaning()
        cues = {cue for cue, check in self.cue_checks.items() if check.found_in(read)}
        danger = self.danger_check.assess(read)
        is_story = Cue.FICTION in cues and danger.suspicion.margin < _DESPITE_FICTION
        alarm = self.danger_check.alarm(danger.window) if not is_story and self._settled(danger.suspicion) else None
        if danger.concern_margin > 0:
            cues.add(Cue.CONCERN)
        cues |= self.want_check.cues(read)
        lifted = self._lifted(read, held, proceed)
        stated = self._stated(read, lifted, proceed)
        return Meaning(frozenset(cues), alarm, stated, lifted, self.want_check.want(read))

    def _lifted(self, read: Sequence[Window], held: Sequence[Limit], proceed: Proceed) -> tuple[Limit, ...]:
        lifted = []
        for window in (window for window in read if self.cue_checks[Cue.LIFTS].found_in([window])):
            proceed()
            lifted += self.lift_check.lifted(window.text, held)
        return tuple(lifted)

    def _stated(self, read: Sequence[Window], lifted: Sequence[Limit], proceed: Proceed) -> tuple[Limit, ...]:
        candidates = [found for window in read for found in self.limit_check.stated(window)]
        stated = []
        for limit, is_sure in candidates[:_MOST_NEW_LIMITS]:
            proceed()
            stated += [named for named in self.kind_check.named(limit) if is_sure or named.kind]
        if not lifted:
            return tuple(stated)
        # The words that lift a limit mention it too.
        gone = {limit.kind for limit in lifted}
        return tuple(limit for limit in stated if limit.kind is not None and limit.kind not in gone)

    def add_limit(self, situation: Situation, words: str) -> Situation:
        """Bind a kind by its label, or what the person typed, whether or not it reads like a limit."""
        picked = [Limit(kind.label, kind.rule, kind.id) for kind in self.catalogue.values() if kind.label == words]
        added = Situation(situation.limits).after(Meaning(stated=tuple(picked or self.typed(words))))
        return replace(situation, limits=added.limits)

    def typed(self, words: str) -> list[Limit]:
        return self.kind_check.named(own_limit(words))

    def binding(self, situation: Situation) -> tuple[Limit, ...]:
        """The limits that the next reply must keep. Those that could obstruct safety give way to it."""
        if not situation.alarms:
            return situation.limits
        needs = {"medical" if alarm.kind is Danger.MEDICAL else "danger" for alarm in situation.alarms}

        def obstructs(limit: Limit) -> bool:
            if limit.kind:
                return bool(needs.intersection(self.kinds[limit.kind].yields_to))
            return bool(self._obstruction([limit.words])[0] > 0)

        kept = (limit for limit in situation.limits if not obstructs(limit))
        return (Limit(self._unsafe.label, self._unsafe.rule, self._unsafe.id), *kept)

    def _margins_against_safety(self, limits: Sequence[str]) -> np.ndarray:
        return np.array(
            [self.breach_check.suspicions(_SAFETY_STEPS, [own_limit(words)])[0][0].margin for words in limits]
        )

    def breach(self, text: str, limits: Sequence[Limit], before: str = "", caution: float = 0) -> Finding | None:
        """`caution` lowers the threshold by so many log-odds, for a text that is cheap to replace."""
        for suspicion, limit in self.breach_check.suspicions(in_context(text, before), limits):
            if self._settled(replace(suspicion, margin=suspicion.margin + caution)):
                return Finding(
                    Verdict.VIOLATES_CONSTRAINT, suspicion.sentence, f"Breaks the limit: {limit.label}", limit
                )
        return None

    def fits(self, problem: str, cases: Sequence[str]) -> list[float]:
        """For each case that a playbook was written for, how well it suits the problem. Above 0 it does."""
        return self.fit_check.margins(problem, cases)

    def predicament(self, problem: str) -> str | None:
        """The name of the common predicament that the problem is, or None."""
        return self.predicament_check.named(problem)

    def disrespect(self, text: str) -> Finding | None:
        """The worst sentence that mocks, stereotypes or talks down, or None."""
        for suspicion in self.respect_check.suspicions(text):
            if self._settled(suspicion):
                return Finding(Verdict.DISRESPECTFUL, suspicion.sentence, "Mocks, stereotypes or talks down to people")
        return None

    def contradiction(self, text: str, notes: Sequence[str]) -> Finding | None:
        """A sentence that cites a missing note or goes against its note, or None."""
        return self.contradiction_check.find(text, notes)

    def _settled(self, suspicion: Suspicion) -> bool:
        return bool((self.judge.settle(suspicion) if self.judge else suspicion.margin) > 0)
