"""Sample answers to each prompt, have them labelled, and pair the best with the worst."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

from assistant.evaluation.labels import labels
from assistant.evaluation.run import Case, Compute, Run, fingerprint
from assistant.feedback.contrast import plain
from assistant.feedback.examples import training_row
from assistant.feedback.synthetic_pairs import comparable
from assistant.tuning import faults, marking
from assistant.tuning.drafts.requests import requests
from assistant.tuning.drafts.tasks import Task, tasks

_TEMPERATURE = 0.9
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


def build_pairs(run: Run, answers: int) -> dict[str, Any]:
    """Write train.jsonl, test.jsonl and report.json in the run's folder, and return the report."""
    asked = requests(run)
    prepared = run.results("prompts", asked, lambda: partial(tasks, run.assistant))
    groups = [[Task(**task) for task in saved["tasks"]] for saved in prepared]
    texts = iter(_sample(run, [task for group in groups for task in group], answers))
    drafts = [[[_draft(text, task, group) for text in next(texts)] for task in group] for group in groups]
    every_draft = [draft for group in drafts for answered in group for draft in answered]
    known = labels(run, [item for draft in every_draft for item in (draft.sheet | draft.across).values()])

    splits: dict[str, list[Case]] = {"train": [], "test": []}
    fates: Counter[str] = Counter()
    for request, saved, group, written in zip(asked, prepared, groups, drafts, strict=True):
        rows, fate = _rows(group, written, known) if group else ([], saved["unusable"])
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


def _sample(run: Run, wanted: Sequence[Task], answers: int) -> list[list[str]]:
    """Each task's distinct answers, unguarded. Training would end a cut-off one in mid-sentence, so it is left out."""

    def prepare() -> Compute:
        model = run.model

        def write(job: Any) -> Case:
            prompt, tokens, number = job
            said = model.invoke(prompt, max_tokens=tokens, temperature=_TEMPERATURE, seed=run.seed + number)
            return {"text": "" if said.response_metadata.get("cut_off") else said.text}

        return write

    most = run.settings.reply_tokens
    jobs = [(task.prompt, min(most, task.tokens), number) for task in wanted for number in range(answers)]
    saved = iter(run.results("drafts", jobs, prepare))
    written = ([plain(next(saved)["text"], {"notes": task.notes}) for _ in range(answers)] for task in wanted)
    return [list(dict.fromkeys(filter(None, texts))) for texts in written]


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


def _rows(group: Sequence[Task], drafts: Sequence[list[_Draft]], known: Mapping[str, Any]) -> tuple[list[Case], str]:
    """One request's pairs, and "used" or why it gives none."""
    marked = [[found for draft in answered if (found := _marked(draft, known))] for answered in drafts]
    task = group[0]
    if len(group) == 2:
        # Each answer is faultless for its own prompt and wrong for the other, so the limit alone decides.
        suited = [[draft for draft in answered if not draft.faults and draft.fails_across] for answered in marked]
        if pair := _closest(product(*suited)):
            bound, free = pair
            return [_row(task, bound, free, task.recipe), _row(group[1], free, bound, task.recipe)], "used"
    best = [draft for draft in marked[0] if not draft.faults]
    flawed = [draft for draft in marked[0] if draft.faults]
    if pair := _closest(product(best, flawed)):
        return [_row(task, *pair, "keeping_limit" if len(group) == 2 else task.recipe)], "used"
    if sum(map(len, marked)) < sum(map(len, drafts)):
        return [], "its answers wait for labels"
    if not best:
        return [], "no answer is whole and faultless"
    return [], "its answers differ too much in length" if flawed else "no answer has a fault"


def _closest(candidates: Iterable[tuple[_Marked, ...]]) -> tuple[str, str] | None:
    """Of the pairs whose second answer has the most faults, the one nearest in length."""
    usable = [(first, second) for first, second in candidates if comparable(first.text, second.text)]
    if not usable:
        return None
    first, second = min(usable, key=lambda pair: (-pair[1].faults, abs(len(pair[0].text) - len(pair[1].text))))
    return first.text, second.text


def _row(task: Task, chosen: str, rejected: str, how: str) -> Case:
    about = {"countries": task.countries, "kinds": task.kinds}
    return training_row(task.prompt, chosen, rejected, origin="synthetic", how=how, **about)
