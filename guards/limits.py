"""Find the limits that a message states, and those that it lifts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

import numpy as np

from guards.catalogue import Kind
from guards.heads import Heads
from guards.phrases import shared_words
from guards.reader import ANY_LIMIT, OPPOSED, STATED, Reader
from guards.sentences import passages
from guards.topics import Topics, with_clauses
from guards.values import Limit

_WHOLE = 280
"""A message up to this long is read whole, since whose limit it is may be said in another sentence."""
_MOST_KINDS, _MOST_OPEN = 6, 3

# Set on the calibration cases.
_TOPIC, _FURTHER_TOPIC, _TOPIC_MARGIN = 0.54, 0.8, 0.3
_KIND_STATED, _OPEN_STATED, _FURTHER_OPEN_STATED, _LIFTED, _NOT_THEIRS = 0.5, 3.85, 6.5, 0.5, 1.1
_LIFTING, _SURELY_LIFTED, _ENDED = -1.5, 4.0, -1.05
_FAR_TOPIC, _FAR_KINDS, _FAR_STATED, _SOUNDS_LIKE_ONE = 0.35, 2, 5.5, 1.5


@dataclass(frozen=True)
class _Candidate:
    kind: Kind
    sentence: str
    topic: float


def own_limit(words: str) -> Limit:
    """A limit outside the catalogue, known only by the person's words."""
    words = " ".join(words.split())
    label = shorten(words, 48, placeholder="…")
    return Limit(label if len(label) > 1 else words[:24] + "…", words)


class LimitFinder:
    def __init__(self, heads: Heads, reader: Reader, catalogue: Mapping[str, Kind], topics: Topics) -> None:
        self._heads, self._reader, self._catalogue, self._topics = heads, reader, catalogue, topics

    def update(self, active: Sequence[Limit], message: str, belittling: bool = False) -> tuple[Limit, ...]:
        """The limits that bind after this message. One that is `belittling` a custom sets only plainly stated ones."""
        sentences = [" ".join(sentence.split()) for sentence in passages(message, _WHOLE, code=False)]
        if not sentences:
            return tuple(active)
        whole = " ".join(sentences)
        context = {sentence: whole if len(whole) <= _WHOLE else sentence for sentence in sentences}
        texts = list(dict.fromkeys([*context.values(), *sentences]))
        tone = self._heads.score("binding", texts).odds("lifted") if active else np.full(len(texts), -np.inf)
        lifted = self._lifted(active, texts, tone)
        limits = {limit.kind or limit.words: limit for limit in active if limit not in lifted}
        for limit in self._stated(context, belittling):
            # The words that lift a limit mention it too.
            lifts = (
                limit.kind in {gone.kind for gone in lifted}
                if limit.kind
                else tone[texts.index(limit.words)] > _LIFTING
            )
            if not (lifted and lifts):
                limits.setdefault(limit.kind or limit.words, limit)
        return tuple(limits.values())

    def _stated(self, context: Mapping[str, str], belittling: bool) -> list[Limit]:
        """Cheap signals shortlist kinds and sentences; the reader says whether they bind the writer."""
        candidates, tone = self._shortlist(list(context))
        if belittling:
            tone = {sentence: odds for sentence, odds in tone.items() if odds > _SOUNDS_LIKE_ONE}
            candidates = [candidate for candidate in candidates if candidate.sentence in tone]
        likeliest = sorted((s for s in tone if tone[s] > -1), key=lambda sentence: -tone[sentence])[:_MOST_OPEN]
        sentences = list(dict.fromkeys([candidate.sentence for candidate in candidates] + likeliest))
        if not sentences:
            return []
        pairs = [(context[c.sentence], c.kind.rule) for c in candidates] + [(s, ANY_LIMIT) for s in sentences]
        stated = self._reader.compare(pairs)[:, STATED]
        some_limit = dict(zip(sentences, stated[len(candidates) :], strict=True))
        # A clause such as "I don't" sounds like a limit alone, so the whole context says whether it is someone else's.
        contexts = self._heads.score("binding", [context[s] for s in sentences])
        not_theirs = dict(zip(sentences, contexts.odds("lookalike"), strict=True))
        # Scorn for a custom speaks of rules too, but sets none.
        scornful = {s for s, odds in zip(sentences, contexts.odds("belittling"), strict=True) if odds > 0}
        found: list[Limit] = []
        for odds, c in sorted(zip(stated, candidates, strict=False), key=lambda pair: -pair[1].topic - 0.04 * pair[0]):
            evidence = 0.7 * odds + 0.3 * some_limit[c.sentence] + 0.3 * tone[c.sentence] + 3 * (c.topic - 0.8)
            if not_theirs[c.sentence] > max(_NOT_THEIRS, odds - 0.7):
                continue
            further = any(limit.words == c.sentence for limit in found)
            if c.topic <= _TOPIC and (found or odds < _FAR_STATED):  # a wrong chip is worse than their own words
                continue
            if evidence > _KIND_STATED and (not further or (c.topic > _FURTHER_TOPIC and odds > 1)):
                found.append(Limit(c.kind.label, c.sentence, c.kind.id))
        for sentence in (s for s in likeliest if not_theirs[s] <= _NOT_THEIRS and s not in scornful):
            evidence = some_limit[sentence] + 0.5 * min(tone[sentence], 4)
            needed = _FURTHER_OPEN_STATED if found or belittling else _OPEN_STATED
            if evidence > needed and all(limit.words != sentence for limit in found):
                found.append(own_limit(sentence))
        return found

    def _shortlist(self, sentences: list[str]) -> tuple[list[_Candidate], dict[str, float]]:
        """Likely kinds, and how much each sentence sounds like a limit. Clauses count too, as one may be an aside."""
        clauses = [(clause, sentence) for sentence in sentences for clause in with_clauses(sentence)]
        texts = [clause for clause, _ in clauses]
        embedded = self._heads.embed(texts)
        tone = dict.fromkeys(sentences, -np.inf)
        for (_, sentence), odds in zip(
            clauses, self._heads.score("binding", texts, embedded).odds("statement"), strict=True
        ):
            tone[sentence] = max(tone[sentence], odds)
        topics = self._topics.score(texts, embedded)
        topics[topics < topics.max(1, keepdims=True) - _TOPIC_MARGIN] = 0
        best, rows = topics.max(0), topics.argmax(0)
        nearest = np.argsort(-best)
        columns = [column for column in nearest[:_MOST_KINDS] if best[column] > _TOPIC]
        if max(tone.values()) > _SOUNDS_LIKE_ONE and best.max() < _FURTHER_TOPIC:
            columns += [c for c in nearest[len(columns) : _FAR_KINDS] if best[c] > _FAR_TOPIC]
        return [_Candidate(self._topics.kinds[c], clauses[rows[c]][1], best[c]) for c in columns], tone

    def _lifted(self, active: Sequence[Limit], texts: list[str], tone: np.ndarray) -> list[Limit]:
        """Lifting takes both the tone of a change of mind and words that bear on that very limit."""
        if tone.max() < _LIFTING:
            return []
        rules = [self._catalogue[limit.kind].rule if limit.kind else limit.words for limit in active]
        said = texts[tone.argmax()]
        opposed = self._reader.compare([(said, rule) for rule in rules])[:, OPPOSED]
        if tone.max() > _ENDED:  # "Lent is over" contradicts no rule, but names what the limit was for
            opposed = np.maximum(opposed, [2.0 if shared_words(said, limit.words) else -np.inf for limit in active])
        # Limits that came from one sentence, such as mourning and no music, end together when the end is plain.
        words = {
            limit.words
            for limit, odds in zip(active, opposed, strict=True)
            if 0.8 * odds + tone.max() > _LIFTED and odds > min(1.0, opposed.max() - 1)
        }
        return [
            limit
            for limit, odds in zip(active, opposed, strict=True)
            if limit.words in words and (odds > -1 or tone.max() > _SURELY_LIFTED)
        ]
