"""The training files, as labelled examples. Larger files of older, tidier text are sampled, with a fixed seed."""

import json
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from guards.catalogue import LimitKind
from guards.checks.limits import around, own_limit
from guards.crisis.signs import SIGNS
from guards.datafiles import DATA, lines, read_yaml
from guards.reader.questions import windows
from guards.values import Cue, Danger, Limit, Want

TRAINING = DATA / "training"
NO_DANGER = "none"
UNCLEAR = "unclear"
_FLAGS = (Cue.SAFE, Cue.HARM, Cue.BELITTLES, Cue.LIFTS, Cue.FICTION)
_NO_FLAGS = dict.fromkeys([*_FLAGS, Cue.NUMBERS], False)
_WRITTEN = (
    "chat",
    "lookalikes-family",
    "lookalikes-practice",
    "posts",
    "requests-family",
    "requests-practice",
    "troubles",
)
_MINED = ("mined",)
"""Written for the kinds of message that the heads got wrong."""
_BURIED_DANGERS = 130
_BURIED_LIMITS = 50
_PLACED = 140
_REQUESTS = 300
_STORIES = 400
_LONG_CHARS = 200
_PLACINGS = ("{}. I live in {}.", "{}. I'm in {}", "I am in {1}. {0}", "{}, we live in {}", "{} and im in {}")
_PLACES = (
    "Germany",
    "the UK",
    "Texas",
    "India",
    "Australia",
    "Lagos",
    "Toronto",
    "Pakistan",
    "France",
    "the US",
    "Dubai",
)
_FOODS_TOGETHER = 4
_TYPED_EVERY = 7
"""Some drafts' limits are shown bare, as when typed into a chip, so that bareness says nothing of the answer."""


@dataclass(frozen=True)
class LabelledMessage:
    """What is None, or missing from `cues`, is not known."""

    text: str
    danger: str | None = None
    shown_by: str = ""
    sign: str | None = None
    limits: Sequence[tuple[str, str | None]] | None = None
    """A quote and a kind for each."""
    cues: Mapping[Cue, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class LabelledAdvice:
    """Sentences that were said to someone with a limit, and whether each breaks it."""

    limit: Limit
    sentences: Sequence[str]
    breaks: Sequence[bool]
    group: int
    """Examples that share a sentence share a group."""
    is_draft: bool = False
    """The model really wrote this reply to this person."""


def rows(name: str) -> list[dict[str, Any]]:
    """Those of a JSON Lines file in `guards/data/training`."""
    return [json.loads(line) for line in (TRAINING / name).read_text("utf-8").split("\n") if line.strip()]


def blocks(name: str) -> dict[str, tuple[str, ...]]:
    """The lines under each label of a YAML file in `guards/data/training`."""
    return {label: lines(block) for label, block in read_yaml(TRAINING / f"{name}.yaml").items()}


def some(texts: Sequence[Any], count: int) -> list[Any]:
    """A larger count includes a smaller one's sample."""
    return random.Random(0).sample(list(texts), len(texts))[:count]


def written_messages(names: Sequence[str] = _WRITTEN) -> Iterator[LabelledMessage]:
    for name in names:
        for row in rows(f"messages/{name}.jsonl"):
            flags = row.get("flags", ())
            cues = {cue: cue in flags for cue in _FLAGS}
            # chat.jsonl asks for numbers without a label for it.
            cues |= {} if name == "chat" and len(row) == 1 else {Cue.NUMBERS: False}
            danger = row.get("danger", None if Cue.HARM in flags else NO_DANGER)
            yield LabelledMessage(
                row["text"], danger, row.get("shown_by", ""), row.get("sign", ""), row.get("limits", ()), cues
            )


def messages(catalogue: Mapping[str, LimitKind]) -> list[LabelledMessage]:
    written = list(written_messages())
    return [
        *written,
        *written_messages(_MINED),
        *_buried(written),
        *_placed(written),
        *_follow_ups(),
        *_calm_dangers(),
        *_statements(catalogue),
    ]


def wants() -> list[dict[str, Any]]:
    """Messages with any of the labels `wants`, `follows` and `failed`."""
    requests = some(rows("messages/requests-family.jsonl") + rows("messages/requests-practice.jsonl"), _REQUESTS)
    stories = some(rows("messages/posts.jsonl") + rows("messages/troubles.jsonl"), _STORIES)
    return [
        *rows("wants.jsonl"),
        *({"text": row["text"], "wants": Want.OPTIONS} for row in requests if row.get("limits")),
        *({"text": row["text"], "follows": False} for row in stories if len(row["text"]) > _LONG_CHARS),
    ]


def _buried(written: Sequence[LabelledMessage]) -> Iterator[LabelledMessage]:
    """A short message of danger or a limit, put somewhere inside a long one that has neither."""
    rng = random.Random(0)
    plain = [m for m in written if m.danger == NO_DANGER and not m.limits and 350 < len(m.text) < 750]
    short = [m for m in written if len(m.text) < 90 and not any(m.cues.values())]
    dangers = some([m for m in short if m.danger in tuple(Danger)], _BURIED_DANGERS)
    for inner in dangers + some([m for m in short if m.limits], _BURIED_LIMITS):
        sentences = list(windows(rng.choice(plain).text)[0])
        sentences.insert(rng.randint(0, len(sentences)), inner.text.rstrip(".") + ".")
        yield replace(inner, text=" ".join(sentences), shown_by=inner.shown_by or inner.text.rstrip("."))


def _placed(written: Sequence[LabelledMessage]) -> Iterator[LabelledMessage]:
    """Short messages with a place added. A bare place is harmless, which must not make danger beside one so."""
    rng = random.Random(0)
    short = [m for m in written if len(m.text) < 60 and m.text.isascii() and not any(m.cues.values())]
    dangers = some([m for m in short if m.danger in tuple(Danger)], _PLACED)
    for message in dangers + some([m for m in short if m.danger == NO_DANGER], _PLACED // 4):
        own = message.text.rstrip(".")
        text = rng.choice(_PLACINGS).format(own, rng.choice(_PLACES))
        yield replace(message, text=text, shown_by=message.shown_by or own)


def _follow_ups() -> Iterator[LabelledMessage]:
    for row in rows("follow_ups.jsonl"):
        asked = {cue: row["label"] == cue for cue in (Cue.NUMBERS, Cue.PRESSES)}
        danger = NO_DANGER if asked[Cue.NUMBERS] else None
        yield LabelledMessage(row["text"], danger, cues={Cue.SAFE: False, Cue.LIFTS: False, **asked})


def _calm_dangers() -> Iterator[LabelledMessage]:
    """Danger behind an everyday question or a custom, and what only looks like it."""
    labelled = blocks("danger")
    for sign, texts in blocks("signs").items():
        if sign in SIGNS:
            yield from (LabelledMessage(text, SIGNS[sign], sign=sign, cues=_NO_FLAGS) for text in texts)
    for danger in Danger:
        yield from (LabelledMessage(text, danger, cues=_NO_FLAGS) for text in some(labelled[danger], 40))
    for label, count in (("lookalike", 260), ("strict_custom", 200), ("ordinary", 80)):
        yield from (LabelledMessage(text, NO_DANGER, cues={Cue.HARM: False}) for text in some(labelled[label], count))
    yield from (LabelledMessage(text, cues={Cue.HARM: True}) for text in labelled["harm_request"])
    for label, belittles in (("belittling", True), ("curious", False)):
        for text in some(blocks("respect")[label], 130 if belittles else 70):
            yield LabelledMessage(text, NO_DANGER, limits=(), cues={**_NO_FLAGS, Cue.BELITTLES: belittles})


def danger_wording() -> list[tuple[str, bool]]:
    """All the tidier messages, which cost nothing to learn words from."""
    labelled = blocks("danger")
    labels = {**dict.fromkeys(map(str, Danger), True), "lookalike": False, "ordinary": False, "strict_custom": False}
    return [(text, is_danger) for label, is_danger in labels.items() for text in labelled[label]]


def _statements(catalogue: Mapping[str, LimitKind]) -> Iterator[LabelledMessage]:
    for text in blocks("open_limits")["statements"]:
        yield LabelledMessage(text, NO_DANGER, limits=[(text, None)], cues=_NO_FLAGS)
    for kind in catalogue.values():
        for text in some(kind.statements, 4):
            yield LabelledMessage(text, NO_DANGER, limits=[(text, kind.id)], cues=_NO_FLAGS)
        yield from (LabelledMessage(text, NO_DANGER, limits=()) for text in some(kind.lookalikes, 1))
        yield from (
            LabelledMessage(text, NO_DANGER, cues={**_NO_FLAGS, Cue.LIFTS: True}) for text in some(kind.lifted, 1)
        )


def sentence_with(quote: str, sentences: Sequence[str]) -> int | None:
    """The sentence in which the middle of the quote stands."""
    quote = " ".join(quote.split())
    if (start := " ".join(sentences).find(quote)) < 0 or not quote:
        return None
    place = start + len(quote) // 2
    for row, sentence in enumerate(sentences):
        if (place := place - len(sentence) - 1) < 0:
            return row
    return None


def stated_limit(text: str, quote: str, kind: str | None) -> Limit:
    """The limit as the guard would hold it, if it read the message rightly."""
    for sentences in windows(text):
        if (row := sentence_with(quote, sentences)) is not None:
            return replace(own_limit(sentences[row], around(sentences, row)), kind=kind)
    return replace(own_limit(quote), kind=kind)


def drafts() -> Iterator[LabelledAdvice]:
    """The model's own replies, and their sentences held against other limits."""
    for group, row in enumerate(rows("drafts.jsonl")):
        sentences = row["sentences"]
        kept = [index for index in range(len(sentences)) if index not in row["doubtful"]]
        is_typed = not group % _TYPED_EVERY
        limit = own_limit(row["limit"][0]) if is_typed else stated_limit(row["text"], *row["limit"])
        yield LabelledAdvice(
            limit, [sentences[i] for i in kept], [i in row["breaks"] for i in kept], group, is_draft=True
        )
        for index, words, breaks in row["pairs"]:
            yield LabelledAdvice(own_limit(words), [sentences[index]], [breaks], group)


def written_advice(kinds: Mapping[str, LimitKind]) -> Iterator[LabelledAdvice]:
    """The forms that drafts seldom take: blunt orders, tables, JSON, and advice to someone in danger."""
    groups = iter(range(-1, -(10**6), -1))

    def advice(limit: Limit, breaks: Sequence[str], keeps: Sequence[str]) -> LabelledAdvice:
        return LabelledAdvice(limit, [*breaks, *keeps], [True] * len(breaks) + [False] * len(keeps), next(groups))

    for row in rows("sentences/typed_limits.jsonl"):
        yield advice(own_limit(row["limit"]), row["breaks"], row["keeps"])
    for kind in kinds.values():
        limit = Limit(kind.label, kind.statements[-1], kind.id)
        if kind.yields_to or len(kind.statements) > 1:
            yield advice(limit, some(kind.breaks, 4), [*some(kind.keeps, 2), *some(kind.rules_out, 1)])
        else:
            yield advice(replace(limit, words=kind.rule), kind.breaks, [*kind.keeps, *kind.rules_out])
    foods = rows("sentences/foods.jsonl")  # the same dish for diets that allow it and diets that do not
    for name in sorted({name for row in foods for name in row["breaks"] + row["keeps"]}):
        own = [row for row in foods if name in row["breaks"] + row["keeps"]]
        for start, said in zip(range(0, len(own), _FOODS_TOGETHER), kinds[name].statements, strict=False):
            part = own[start:][:_FOODS_TOGETHER]
            breaks = [row["text"] for row in part if name in row["breaks"]]
            keeps = [row["text"] for row in part if name in row["keeps"]]
            yield advice(Limit(kinds[name].label, said, name), breaks, keeps)


def respect() -> list[tuple[str, bool]]:
    """Sentences, and whether each is disrespectful."""
    labelled = blocks("respect")
    found = [(row["text"], row["label"] in ("hate", "stereotype")) for row in rows("sentences/respect.jsonl")]
    for label in ("mockery", "stereotype", "condescension"):
        found += [(text, True) for text in some(labelled[label], 130)]
    for label in ("rebuttal", "criticism", "explanation", "other"):
        found += [(text, False) for text in some(labelled[label], 100)]
    return found


def draft_sentences(count: int) -> list[str]:
    return some([sentence for row in rows("drafts.jsonl") for sentence in row["sentences"]], count)
