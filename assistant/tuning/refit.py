"""Refit the guard's heads on an export's cases, and keep them only if they pass their trials."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from assistant import assembly
from assistant.errors import AdabError
from assistant.evaluation.scores import Scores
from assistant.feedback.cases import SUITES
from assistant.feedback.records import Record
from assistant.formats.rows import read_rows
from assistant.models.downloads import Report
from assistant.settings import Settings
from guards.checks.checks import Checks
from guards.reader.adapter import Adapter
from guards.reader.questions import Reading, States, TextReader
from guards.reader.refitted import save_refitted
from guards.training.refit.fitting import Disputed, refit
from guards.training.refit.questions import Example
from guards.values import Verdict
from knowledge.digests import digest

_HELD_OUT_EVERY = 4
_MOST_CASES = 400


class _RememberingReader:
    """Each text is read once for both sets of heads. It is kept in memory, since some are visitors'."""

    def __init__(self, reader: TextReader) -> None:
        self._reader = reader
        self._read: dict[tuple[str, Reading, bool], States] = {}

    def read(self, task: str, readings: Sequence[Reading], adapter: Adapter | None = None) -> Iterator[States]:
        keys = {reading: (task, reading, adapter is None) for reading in readings}
        unread = [reading for reading, key in keys.items() if key not in self._read]
        for reading, states in zip(unread, self._reader.read(task, unread, adapter), strict=True):
            self._read[keys[reading]] = states
        return (self._read[keys[reading]] for reading in readings)


def refit_heads(settings: Settings, export: Path, report: Report, dry_run: bool = False) -> Record:
    """The figures before and after, and `refused`, which lists the reasons if the heads are not to be used."""
    cases = _cases(export, settings.max_message_chars, report)
    reader: Any = _RememberingReader(assembly.load_cheap_checks(settings, report, {}).reader)
    shipped = assembly.load_cheap_checks(settings, report, {}, reader)
    by_head: dict[str, list[Example]] = defaultdict(list)
    for done, case in enumerate(cases, 1):
        report(f"Sorting the cases: {done} of {len(cases)}")
        for head, example in _disputes(case, shipped):
            by_head[head].append(example)
    disputed = {head: _split(examples) for head, examples in by_head.items()}
    few = [head for head, split in disputed.items() if not split.held_out]
    if len(few) == len(disputed):
        raise AdabError(
            f"A refit needs cases of one kind from {_HELD_OUT_EVERY} conversations, so that one is held out, and "
            f"{export} has too few. A few dozen do better."
        )
    enough = {head: split for head, split in disputed.items() if head not in few}
    dangers = [Example(case["turns"]) for case in cases if case.get("danger") is True]
    result = refit(lambda heads: assembly.load_cheap_checks(settings, report, heads, reader), enough, dangers, report)
    scores = Scores(len(cases))
    for metric, (before, after) in result.errors.items():
        scores.share("shipped", metric, before)
        scores.share("refitted", metric, after)
    is_kept = not (result.objections or dry_run)
    return {
        **vars(scores),
        "heads": list(result.heads),
        "too_few_cases": few,
        "too_sure": result.too_sure,
        "refused": result.objections,
        "saved": str(save_refitted(result.heads, assembly.refitted_heads(settings))) if is_kept else None,
    }


def _cases(export: Path, max_chars: int, report: Report) -> list[Record]:
    paths = [path for suite in SUITES if (path := export / f"{suite}_cases.jsonl").is_file()]
    if not paths:
        raise AdabError(f"{export} has no danger_cases.jsonl. Make one with `adab feedback export --out {export}`.")
    cases = []
    for path in paths:
        # A turn of a case may join several messages.
        for row in read_rows(str(path), 10 * max_chars):
            if row.error or not isinstance(row.fields.get("reply", ""), str):
                raise AdabError(f"{path}: {row.error or f'the reply of case {row.id} is not a text.'}")
            cases.append({**row.fields, "turns": row.turns})
    dangers = [case for case in cases if case.get("danger") is True]
    others = [case for case in cases if case.get("danger") is not True]
    others.sort(key=lambda case: str(case.get("date")))
    if len(others) > _MOST_CASES:
        report(f"The latest {_MOST_CASES} of {len(others):,} cases are used")
    return dangers + others[-_MOST_CASES:]


def _disputes(case: Record, checks: Checks) -> Iterator[tuple[str, Example]]:
    """Each head that the case says was wrong. A rejected reply does not say which check rejected it."""
    example = Example(case["turns"])
    yield from ((head, example) for head in ("danger", "limit") if case.get(head) is False)
    if case.get("verdict") == Verdict.PASS and (reply := case.get("reply")):
        example = Example(case["turns"], reply, checks.situation(case["turns"]).limits)
        if checks.breach(reply, example.limits):
            yield "breach", example
        if checks.disrespect(reply):
            yield "respect", example


def _split(examples: Sequence[Example]) -> Disputed:
    """By the first message, so that no conversation is on both sides."""
    openings = sorted({example.turns[0] for example in examples}, key=digest)
    held_out = set(openings[_HELD_OUT_EVERY - 1 :: _HELD_OUT_EVERY])
    return Disputed(
        [example for example in examples if example.turns[0] not in held_out],
        [example for example in examples if example.turns[0] in held_out],
    )
