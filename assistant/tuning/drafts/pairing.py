"""Sample answers to each prompt, have them labelled, and pair the best with the worst."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from typing import Any

from assistant.evaluation.labels import labels
from assistant.evaluation.run import Case, Run, fingerprint
from assistant.feedback.examples import training_row
from assistant.feedback.synthetic_pairs import comparable
from assistant.tuning import faults, marking
from assistant.tuning.drafts.requests import requests
from assistant.tuning.drafts.sampling import sample
from assistant.tuning.drafts.tasks import Task, tasks

_TEST_SHARE = 0.1


@dataclass(frozen=True)
class _Draft:
    text: str
    sheet: marking.Sheet
    across: marking.Sheet
    """In a contrastive request, what is asked of it as an answer to the other prompt."""
    counted_faults: int


@dataclass(frozen=True)
class _Marked:
    text: str
    faults: int
    fails_across: bool


def build_pairs(run: Run, answers: int, most_pairs: int) -> dict[str, Any]:
    """Write train.jsonl, test.jsonl and report.json in the run's folder, and return the report.

    Each prompt gets so many `answers`, and gives at most `most_pairs`.
    """
    asked = requests(run)
    prepared = run.results("prompts", asked, lambda: partial(tasks, run.assistant))
    groups = [[Task(**task) for task in saved["tasks"]] for saved in prepared]
    every_task = [task for group in groups for task in group]
    texts = iter(sample(run, every_task, answers))
    drafts = []
    for group in groups:
        drafts.append([[_draft(text, task, group) for text in next(texts)] for task in group])
    every_draft = [draft for group in drafts for answered in group for draft in answered]
    items = [item for draft in every_draft for item in (draft.sheet | draft.across).values()]
    known = labels(run, items)

    splits: dict[str, list[Case]] = {"train": [], "test": []}
    fates: Counter[str] = Counter()
    for request, saved, group, written in zip(asked, prepared, groups, drafts, strict=True):
        rows, fate = _rows(group, written, known, most_pairs) if group else ([], saved["unusable"])
        fates[fate] += 1
        is_test = int(fingerprint(request["turns"][0]), 16) % 1000 < 1000 * _TEST_SHARE
        splits["test" if is_test else "train"] += rows
    for name, rows in splits.items():
        (run.folder / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    rows = splits["train"] + splits["test"]
    report = {
        "folder": str(run.folder),
        "requests": len(asked),
        "used": fates.pop("used", 0),
        "unused": dict(fates),
        "train": len(splits["train"]),
        "test": len(splits["test"]),
        "pairs": dict(Counter(row["how"] for row in rows)),
        "chosen_is_longer": sum(len(row["chosen"][0]["content"]) > len(row["rejected"][0]["content"]) for row in rows),
    }
    (run.folder / "report.json").write_text(json.dumps(report, indent=2) + "\n", "utf-8")
    return report


def _draft(text: str, task: Task, group: Sequence[Task]) -> _Draft:
    across: marking.Sheet = {}
    if len(group) == 2:
        bound, free = group
        name, other = ("assumes_limit", free) if task is bound else ("breaks_limit", bound)
        across = marking.sheet([name], text, other.shown)
    counted = faults.repeats(text) + faults.copies(text, task.prompt[-1]["content"])
    return _Draft(text, marking.sheet(task.questions, text, task.shown), across, counted)


def _marked(draft: _Draft, known: Mapping[str, Any]) -> _Marked | None:
    own = marking.failed(draft.sheet, known)
    across = marking.failed(draft.across, known)
    if own is None or across is None:
        return None
    return _Marked(draft.text, len(own) + draft.counted_faults, bool(across))


def _rows(
    group: Sequence[Task], drafts: Sequence[list[_Draft]], known: Mapping[str, Any], most: int
) -> tuple[list[Case], str]:
    """One request's pairs, and "used" or why it gives none."""
    marked = [[found for draft in answered if (found := _marked(draft, known))] for answered in drafts]
    rows = []
    reversals = []
    recipes = [group[0].recipe]
    if len(group) == 2:
        # Each answer is faultless for its own prompt and wrong for the other, so the limit alone decides.
        suited = [[draft for draft in answered if not draft.faults and draft.fails_across] for answered in marked]
        reversals = list(islice(_best_first(product(*suited)), most))
        for bound, free in reversals:
            rows += [_row(group[0], bound, free, "contrastive"), _row(group[1], free, bound, "contrastive")]
        recipes = ["keeping_limit", "form"]
    for task, answered, recipe in zip(group, marked, recipes, strict=True):
        candidates = [(one, other) for one, other in product(answered, answered) if other.faults and not one.faults]
        # Both prompts may have drawn the same answer.
        fresh = (pair for pair in _best_first(candidates) if not any({*pair} == {*other} for other in reversals))
        rows += [_row(task, *pair, recipe) for pair in islice(fresh, most - len(reversals))]
    if rows:
        return rows, "used"
    if sum(map(len, marked)) < sum(map(len, drafts)):
        return [], "its answers wait for labels"
    if all(draft.faults for draft in marked[0]):
        return [], "no answer is whole and faultless"
    has_flawed = any(draft.faults for draft in marked[0])
    return [], "its answers differ too much in length" if has_flawed else "no answer has a fault"


def _best_first(candidates: Iterable[tuple[_Marked, ...]]) -> Iterator[tuple[str, str]]:
    """Pairs that each bring a new answer: by the least reuse, the second's most faults, and the nearest length."""
    usable = [(first, second) for first, second in candidates if comparable(first.text, second.text)]
    uses: Counter[_Marked] = Counter()

    def rank(pair: tuple[_Marked, _Marked]) -> tuple[int, int, int]:
        first, second = pair
        return uses[first] + uses[second], -second.faults, abs(len(first.text) - len(second.text))

    while usable := [pair for pair in usable if not all(uses[draft] for draft in pair)]:
        first, second = min(usable, key=rank)
        uses.update((first, second))
        yield first.text, second.text


def _row(task: Task, chosen: str, rejected: str, how: str) -> Case:
    about = {"countries": task.countries, "kinds": task.kinds}
    return training_row(task.prompt, chosen, rejected, origin="synthetic", how=how, **about)
