"""Write the votes as TRL data sets, in bounded memory, with a report that accounts for each vote."""

import json
import logging
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass
from datetime import date
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from assistant.errors import InputError
from assistant.feedback import cases, examples, synthetic_pairs
from assistant.feedback.records import Record, in_utc
from assistant.feedback.redaction import NAMES_MODEL
from assistant.feedback.store import FeedbackStore
from assistant.models import downloads
from assistant.models.downloads import Report
from knowledge.digests import digest

log = logging.getLogger(__name__)

FORMAT = 1
FEW_VOTES = 25
"""A visitor may always contribute this many."""
_GROUP = 500
_COUNTED_VOTES = 2000
_LONE = "it has no second answer to pair with (it is in the KTO export)"
_CASE = "it disputes the guard, and is among the cases"
_OTHER_ORIGIN = "its rows are of another origin"
_SPLITS = ("train", "test")


@dataclass(frozen=True)
class Selection:
    format: str = "dpo"
    origins: Sequence[str] = ("person", "guard")
    countries: Sequence[str] = ()
    since: date | None = None
    until: date | None = None
    visitor_share: float = 0.1
    test_share: float = 0.1
    with_danger: bool = False
    with_last_resort: bool = False

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise InputError(f"The first day, {self.since}, is after the last, {self.until}. Swap them.")

    def excludes(self, vote: Record) -> str | None:
        day = in_utc(vote["voted_at"]).date()
        unfit_to_train_on = {
            "its prompt holds survey respondents' summaries": vote["survey"],
            "the conversation showed danger": vote["danger"] and not self.with_danger,
            "the answer was the last resort": vote["outcome"] == "fallback" and not self.with_last_resort,
            "the answer was stopped, or not the model's": vote["outcome"] == "stopped"
            or not (vote["prompt"] and vote["reply"]),
        }
        reasons = {
            **({} if cases.disputes_guard(vote) else unfit_to_train_on),
            "it is outside the dates": not (self.since or day) <= day <= (self.until or day),
            "it is about other countries": self.countries and not set(self.countries) & set(vote["countries"]),
        }
        return next((reason for reason, holds in reasons.items() if holds), None)


def export(store: FeedbackStore, out: Path, selection: Selection, progress: Report = log.info) -> Record:
    """Write train.jsonl, test.jsonl, each suite's cases and report.json, whole or not at all. Returns the report."""
    if store.votes(1):
        downloads.fetch(NAMES_MODEL, progress)
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out, prefix=".partial-") as partial:
        with ExitStack() as stack:
            files = {
                name: stack.enter_context(Path(partial, f"{name}.jsonl").open("w", encoding="utf-8", newline="\n"))
                for name in (*_SPLITS, *(f"{suite}_cases" for suite in cases.SUITES))
            }
            writer = _RowWriter(files, stack.enter_context(closing(sqlite3.connect(""))), selection)
            for votes in _groups(store, selection, writer.fates):
                writer.add(votes)
            if "synthetic" in selection.origins:
                writer.add_synthetic()
        report = writer.report()
        Path(partial, "report.json").write_text(json.dumps(report, indent=2, default=str) + "\n", "utf-8")
        for file in Path(partial).iterdir():
            file.replace(out / file.name)
    return report


def pairs_from_votes(store: FeedbackStore) -> tuple[int, int]:
    """How many DPO rows the default export gives, and from how many votes. Nothing is redacted or written.

    A large store is sampled, by whole prompts.
    """
    left_out: Counter[str] = Counter()
    rows = 0
    eligible = 0
    for votes in _groups(store, Selection(), left_out):
        found = examples.pairs([vote for vote in votes if not cases.disputes_guard(vote)])
        rows += len({(pair.chosen, pair.rejected) for pair in found if not pair.unusable})
        eligible += len(votes)
        if eligible + left_out.total() >= _COUNTED_VOTES:
            break
    return rows, eligible + left_out.total()


def _groups(store: FeedbackStore, selection: Selection, fates: Counter[str]) -> Iterator[list[Record]]:
    """The eligible votes, by prompt."""
    most = max(FEW_VOTES, int(selection.visitor_share * sum(store.counts("rating").values())))
    allowance = dict.fromkeys(store.counts("visitor_id", above=most), most)

    def eligible(vote: Record) -> bool:
        reason = selection.excludes(vote)
        visitor = vote["visitor_id"]
        if not reason and visitor in allowance:
            allowance[visitor] -= 1
            reason = f"its visitor has more than {most} votes" if allowance[visitor] < 0 else None
        if reason:
            fates[reason] += 1
        return not reason

    for _, votes in groupby(filter(eligible, store.by_prompt()), lambda vote: vote["prompt_key"]):
        while group := list(islice(votes, _GROUP)):
            yield group


class _RowWriter:
    def __init__(self, files: Mapping[str, TextIO], scratch: sqlite3.Connection, selection: Selection) -> None:
        self._files = files
        self._seen = scratch
        self._selection = selection
        scratch.execute("CREATE TABLE seen (digest TEXT PRIMARY KEY) WITHOUT ROWID")
        self.fates: Counter[str] = Counter()
        counted = ("split", "origin", "how", "country", "dropped", "length", "cases")
        self._counts = {name: Counter[str]() for name in counted}

    def add(self, votes: list[Record]) -> None:
        self.fates.update(self._add_cases(vote) for vote in votes if cases.disputes_guard(vote))
        votes = [vote for vote in votes if not cases.disputes_guard(vote)]
        fates = {vote["answer_id"]: _LONE for vote in votes}
        for example in (examples.pairs if self._selection.format == "dpo" else examples.labelled)(votes):
            fault = example.unusable if example.origin in self._selection.origins else _OTHER_ORIGIN
            test = int(digest(example.votes[0]["thread"]), 16) % 1000 < 1000 * self._selection.test_share
            if fault := fault or self._write(examples.row(example), test):
                self._counts["dropped"][fault] += 1
            for key in (vote["answer_id"] for vote in example.votes):
                fates[key] = "used" if not fault or fates[key] == "used" else fault
        self.fates.update(fates.values())

    def _add_cases(self, vote: Record) -> str:
        """Returns the vote's fate."""
        if "person" not in self._selection.origins:
            return _OTHER_ORIGIN
        fate = "it disputes a limit that its answer did not have"
        for suite, case in cases.cases(vote):
            fate = _CASE
            content = {key: value for key, value in case.items() if key != "date"}
            if self._is_new(content):
                self._write_line(f"{suite}_cases", {"id": digest(content, 12), **case})
                self._counts["cases"][suite] += 1
        return fate

    def _is_new(self, content: object) -> bool:
        return bool(self._seen.execute("INSERT OR IGNORE INTO seen VALUES (?)", (digest(content),)).rowcount)

    def _write_line(self, name: str, row: Record) -> None:
        # Python and some other readers end a line at these too.
        line = json.dumps(row, ensure_ascii=False).translate({c: f"\\u{c:04x}" for c in (0x85, 0x2028, 0x2029)})
        self._files[name].write(line + "\n")

    def add_synthetic(self) -> None:
        wanted = set(self._selection.countries)
        for row in synthetic_pairs.in_format(synthetic_pairs.shipped(), self._selection.format):
            if not wanted or row["countries"] in wanted:
                self._write(row, synthetic_pairs.is_held_out(row))

    def _write(self, row: Record, test: bool) -> str | None:
        """Returns why the row was not written, if it was not."""
        if "chosen" in row and row["chosen"] == row["rejected"]:
            return "the two answers are identical"
        if not self._is_new([row.get(key) for key in ("prompt", "chosen", "rejected", "completion", "label")]):
            return "it repeats another row"
        split = "test" if test else "train"
        counts = self._counts
        self._write_line(split, row)
        for name, value in (("split", split), ("origin", row["origin"]), ("how", row["how"])):
            counts[name][value] += 1
        counts["country"].update((row["countries"] or "none").split(","))
        sides = {side: row[side] for side in ("chosen", "rejected") if side in row}
        for side, answer in (sides or {"chosen" if row["label"] else "rejected": row["completion"]}).items():
            counts["length"].update({side: 1, f"{side}_chars": len(answer[0]["content"])})
        if sides:
            counts["length"]["longer"] += len(row["chosen"][0]["content"]) > len(row["rejected"][0]["content"])
        return None

    def report(self) -> Record:
        counts = self._counts
        length = self._counts["length"]
        bias: Record = {
            f"mean_{s}_chars": round(length[f"{s}_chars"] / length[s]) for s in ("chosen", "rejected") if length[s]
        }
        if self._selection.format == "dpo" and length["chosen"]:
            bias["chosen_is_longer"] = round(length["longer"] / length["chosen"], 3)
        from_votes = counts["origin"].total() - counts["origin"]["synthetic"]
        return {
            "format": FORMAT,
            "selection": asdict(self._selection),
            "votes": self.fates.total(),
            "used": self.fates["used"],
            "left_out": {reason: n for reason, n in self.fates.most_common() if reason != "used"},
            "rows": {split: counts["split"][split] for split in _SPLITS},
            "rows_per_vote": round(from_votes / self.fates.total(), 2) if self.fates else 0,
            "cases": {suite: counts["cases"][suite] for suite in cases.SUITES},
            "rows_dropped": dict(counts["dropped"]),
            **{f"by_{name}": dict(counts[name].most_common()) for name in ("origin", "how", "country")},
            "length_bias": bias,
        }
