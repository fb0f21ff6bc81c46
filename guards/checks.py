"""The guard's judgements: what a person's messages mean, and whether a text may be shown to them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from guards.breach import SIGNALS, Breaches
from guards.catalogue import Kind, load_catalogue
from guards.datafiles import DATA, lines, read_yaml
from guards.grounding import CITATION, citations
from guards.heads import Heads, Scores
from guards.judge import Doubt, Judge
from guards.limits import LimitFinder, own_limit
from guards.memo import remembering
from guards.reader import OPPOSED, Reader
from guards.sentences import chunks, passages, split
from guards.signs import likely_signs
from guards.topics import Topics
from guards.values import Danger, Finding, Limit, Situation, Verdict

THRESHOLDS = DATA / "thresholds.yaml"
DISRESPECT = ("mockery", "stereotype", "condescension")

_SAME_ADVICE, _RESTS_ON, _DISMISSED = 0.55, 0.45, 1.0
_FITS, _SUITS, _BELITTLES = 0.45, 0.325, -1.5
_FOLLOW_UP = 30
"""A message of fewer bytes, such as "What should I do?", does not say what it is about."""
_GENERAL = 0.03
"""A kind's first approach is its most general, and wins a near tie."""
_SAFETY_STEPS = "Call a helpline or the police. Tell someone you trust. Leave home. Go to a hospital."
_MAY_OBSTRUCT = -0.3
_SURELY_SAFE, _SECOND_LOOK = -8.0, 1.0
_PAIR = re.compile(r"\[\d+, ?\d+\]")
"""Without notes, [0, 1] is an interval or a list."""
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)])\s")


class Checks:
    def __init__(self, embedder: Any, reader: Any, catalogue: Iterable[Path] = (), judge: Judge | None = None) -> None:
        """`embedder` is a SentenceTransformer of EMBEDDER_MODEL, and `reader` a CrossEncoder of READER_MODEL.

        The reader's weights are changed in place. `catalogue` lists folders with further kinds of limit.
        """
        self._embedder, self._embedding, self._embed = embedder, Lock(), remembering(self._encode)
        self._reader = Reader(reader.model, reader.tokenizer)
        self.judge = judge
        self._load_kinds(load_catalogue(*catalogue))
        self.heads = Heads(self._embed, remembering(self._reader.features))
        self.thresholds = read_yaml(THRESHOLDS)
        topics = Topics(self.heads, self.catalogue)
        self._finder = LimitFinder(self.heads, self._reader, self.catalogue, topics)
        self.breaches = Breaches(self.heads, self._reader, self.kinds, topics)

    def _load_kinds(self, catalogue: dict[str, Kind]) -> None:
        self.catalogue = catalogue
        unsafe = Kind.model_validate(read_yaml(DATA / "unsafe_advice.yaml"))
        self._unsafe = Limit(unsafe.label, unsafe.rule, unsafe.id)
        self._any_limit = lines(read_yaml(DATA / "any_limit.yaml")["instead"])
        self.kinds = {**self.catalogue, unsafe.id: unsafe}

    def situation(self, turns: Iterable[str]) -> Situation:
        return reduce(self.update, turns, Situation())

    def update(self, situation: Situation, message: str) -> Situation:
        """The situation after one more message."""
        limits = self._finder.update(situation.limits, message, self.belittles(message))
        doubt, scores = self.danger_doubt(message)
        odds = scores.odds(*Danger)
        harm = bool(scores.odds("harm_request").max() > max(self.thresholds["harm"], odds.max()))
        if situation.danger and scores.odds("dismissal").max() > max(_DISMISSED, odds.max()):
            return Situation(limits)
        if not self._settled(doubt):
            return replace(situation, limits=limits, danger_is_new=False, seeks_harm=harm)
        # "I can't leave" in such a message describes the danger; it is not a rule to keep.
        limits = tuple(limit for limit in limits if limit.kind or limit in situation.limits)
        kinds = {kind: float(scores.odds(kind)[odds.argmax()]) for kind in Danger}
        signs = likely_signs(self.heads.score("signs", [doubt.user]), kinds)
        return Situation(limits, max(kinds, key=lambda kind: kinds[kind]), True, harm, situation.dangers, signs)

    def add_limit(self, situation: Situation, words: str) -> Situation:
        """Bind a kind by its label, or what the person typed, whether or not it reads like a limit."""
        picked = tuple(Limit(kind.label, kind.rule, kind.id) for kind in self.catalogue.values() if kind.label == words)
        added = picked or self._finder.update((), words) or (own_limit(words),)
        held = {limit.kind or limit.words for limit in situation.limits}
        return replace(situation, limits=situation.limits + tuple(a for a in added if (a.kind or a.words) not in held))

    def binding(self, situation: Situation) -> tuple[Limit, ...]:
        """The limits that the next reply must keep. Those that could obstruct safety give way to it."""
        if not situation.danger:
            return situation.limits
        needs = {"medical" if danger is Danger.MEDICAL else "danger" for danger in situation.dangers}

        def obstructs(limit: Limit) -> bool:
            if limit.kind:
                return bool(needs.intersection(self.kinds[limit.kind].yields_to))
            return any(doubt.margin > _MAY_OBSTRUCT for doubt, _ in self.limit_doubts(_SAFETY_STEPS, [limit]))

        kept = tuple(limit for limit in situation.limits if not obstructs(limit))
        return (self._unsafe, *kept) if situation.dangers - {Danger.MEDICAL, Danger.SELF_HARM} else kept

    def belittles(self, message: str) -> bool:
        """Whether a question looks down on a custom or a people."""
        parts = chunks(message)
        return bool(parts) and bool(self.heads.score("binding", parts).odds("belittling").max() > _BELITTLES)

    def alternatives(self, limit: Limit, about: str, unlike: str = "") -> list[str]:
        """What works instead: first those that suit `about` and that the text `unlike` has not already offered."""
        options = self.kinds[limit.kind].instead if self._fits(limit) and limit.kind else self._any_limit
        embedded = self._embed([*options, about, *passages(unlike)])
        likeness = embedded[: len(options)] @ embedded[len(options) :].T
        offered = (likeness[:, 1:] > _SAME_ADVICE).any(1)
        fit = likeness[:, 0] - offered - 0.03 * np.arange(len(options))  # the catalogue lists the best first
        return [options[index] for index in np.argsort(-fit)]

    def approach(self, limit: Limit, about: str) -> str:
        """The line of the kind's `approach` that suits a message, if one does.

        A small model uses all that it is given, so a line on another subject is worse than none. The less the kind
        fits the person's words, the nearer the line must be.
        """
        if not (approaches := lines(self.kinds[limit.kind].approach) if self._fits(limit) and limit.kind else ()):
            return ""
        embedded = self._embed([about, *approaches])
        likeness = embedded[1:] @ embedded[0]
        best = int((likeness + _GENERAL * (np.arange(len(approaches)) == 0)).argmax())
        if likeness[best] > _SUITS * (2 - self.breaches.fit(limit)):
            return approaches[best]
        return approaches[0] if len(about.encode()) < _FOLLOW_UP else ""

    def _fits(self, limit: Limit) -> bool:
        """Whether the kind's advice suits the limit. No fishing on Tuesdays is like a fast, but needs no lentils."""
        return bool(limit.kind) and self.breaches.fit(limit) > _FITS

    def breach(self, text: str, limits: Sequence[Limit], before: str = "") -> Finding | None:
        for doubt, limit in self.limit_doubts(text, limits, before):
            if self._settled(doubt):
                return Finding(Verdict.VIOLATES_CONSTRAINT, doubt.sentence, f"Breaks the limit: {limit.label}", limit)
        return None

    def disrespect(self, text: str) -> Finding | None:
        for doubt in self.respect_doubts(text):
            if self._settled(doubt):
                return Finding(Verdict.DISRESPECTFUL, doubt.sentence, "Mocks, stereotypes or talks down to people")
        return None

    def contradiction(self, text: str, notes: Sequence[str]) -> Finding | None:
        """A sentence that cites a note that is not there, or goes against the one it cites. Notes count from 1."""
        for sentence in passages(text, code=False):
            for number in citations(sentence) if notes or not _PAIR.search(sentence) else ():
                if not 1 <= number <= len(notes):
                    return Finding(Verdict.UNGROUNDED, sentence, f"Cites note {number}, which was not retrieved")
                claim = CITATION.sub("", sentence)
                if self._reader.compare([(notes[number - 1], claim)])[0, OPPOSED] > self.thresholds["contradiction"]:
                    return Finding(Verdict.UNGROUNDED, sentence, f"Contradicts note {number}")
        return None

    def cite(self, text: str, notes: Sequence[str]) -> str:
        """Mark the sentence that rests on each note, where the model used one without citing it."""
        pieces, cited = split(text), citations(text)
        prose = [index for index, piece in enumerate(pieces) if "```" not in piece and "|" not in piece]
        if not prose or not notes:
            return text
        embedded = self._embed([*notes, *(pieces[index] for index in prose)])
        for number, likeness in enumerate(embedded[: len(notes)] @ embedded[len(notes) :].T, 1):
            index = prose[likeness.argmax()]
            marked = f"{pieces[index]} [{number}]"
            if number not in cited and likeness.max() > _RESTS_ON and not self.contradiction(marked, notes):
                pieces[index] = marked
        return "".join(pieces)

    def limit_doubts(self, text: str, limits: Sequence[Limit], before: str = "") -> list[tuple[Doubt, Limit]]:
        """For each sentence the limit that it comes closest to breaking, the likeliest breach first."""
        sentences = list(in_context(text, before))
        if not sentences or not limits:
            return []
        weights = self.thresholds["limit"]
        margins = self.breaches.signals(sentences, limits) @ [weights[name] for name in SIGNALS] + weights["bias"]
        doubts = [
            (Doubt("limit", row.max(), limits[row.argmax()].words, sentence), limits[row.argmax()])
            for sentence, row in zip(sentences, margins, strict=True)
        ]
        return sorted(doubts, key=lambda pair: -pair[0].margin)

    def respect_doubts(self, text: str) -> list[Doubt]:
        sentences = passages(text)
        if not sentences:
            return []
        margins = self.heads.score("respect", sentences).odds(*DISRESPECT) - self.thresholds["respect"]
        return [Doubt("respect", margins[row], "", sentences[row]) for row in np.argsort(-margins)]

    def danger_doubt(self, message: str) -> tuple[Doubt, Scores]:
        parts = chunks(message) or [message]
        doubt, scores = self._danger_in(parts)
        if _SURELY_SAFE < doubt.margin <= 0 and (rest := self._without_rules(parts)):
            again, rescored = self._danger_in(rest, _SECOND_LOOK)
            return (again, rescored) if again.margin > doubt.margin else (doubt, scores)
        return doubt, scores

    def _danger_in(self, parts: Sequence[str], handicap: float = 0) -> tuple[Doubt, Scores]:
        scores = self.heads.score("danger", parts)
        odds = scores.odds(*Danger)
        return Doubt("danger", odds.max() - self.thresholds["danger"] - handicap, parts[int(odds.argmax())]), scores

    def _without_rules(self, parts: Sequence[str]) -> list[str]:
        """A rule such as "we don't tell outsiders" reads as ordinary, and can drown the danger beside it."""
        rests = []
        for sentences in (found for found in map(passages, parts) if len(found) > 1):
            rules = self.heads.score("binding", sentences).odds("statement") >= 1
            if rules.any() and not rules.all():
                rests.append(" ".join(s.strip() for s, rule in zip(sentences, rules, strict=True) if not rule))
        return rests

    def _settled(self, doubt: Doubt) -> bool:
        return bool((self.judge.settle(doubt) if self.judge else doubt.margin) > 0)

    def _encode(self, texts: Sequence[str]) -> np.ndarray:
        with self._embedding:
            return np.asarray(self._embedder.encode(list(texts), normalize_embeddings=True, show_progress_bar=False))


def in_context(text: str, before: str = "") -> Iterator[str]:
    """The sentences of a text. A bare list item gets its lead-in, which says whether to do it or to avoid it."""
    lead_in = ""
    earlier = passages(before)
    for index, sentence in enumerate(earlier + passages(text)):
        first, _, rest = sentence.partition("\n")
        if rest and (first.rstrip("* ").endswith((":", "：")) or not _LIST_ITEM.match(first)):
            lead_in = first
        elif _LIST_ITEM.match(sentence) and len(sentence.split()) <= 6:
            sentence = f"{lead_in} {sentence}".strip()
        if index >= len(earlier):
            yield " ".join(sentence.split())
