"""The requests whose answers are sampled: the operator's, or some for each recipe from the project's training data."""

import random
from dataclasses import replace
from itertools import chain, cycle, zip_longest
from pathlib import Path

import knowledge
from assistant.errors import AdabError
from assistant.evaluation.run import Case, Run, fingerprint
from assistant.feedback import synthetic_pairs
from assistant.formats.rows import read_records
from assistant.tuning.comparison.replies import HELD_OUT
from guards.datafiles import DATA as GUARD_DATA
from guards.text.phrases import fold
from guards.values import Want
from knowledge.notes import shipped_notes

_FIELDS = {"fact": str, "limit": str, "stray_note": bool}
_SHORT_FORMS = (Want.WORDS, Want.PICK, Want.VENT)
_FOLLOW_UPS = ("If I do only one thing, what should it be?", "What exactly could I say to them?")
"""After these the model is given a playbook to adapt. At first, its options are shown as they stand."""
_PLAYBOOK_REQUESTS = Path(knowledge.__file__).parent / "data" / "training" / "playbook-requests.jsonl"


def requests(run: Run) -> list[Case]:
    """Each once, and none that `adab compare` asks. A larger limit includes a smaller one's."""
    found = list(map(_checked, replace(run, limit=None).cases())) if run.files else []
    pools = [found] if run.files else _shipped()
    for pool in pools:
        random.Random(run.seed).shuffle(pool)
    in_turn = filter(None, chain.from_iterable(zip_longest(*pools)))
    held_out = {fold(case["turns"][-1]) for path in HELD_OUT for case in read_records(path)}
    unique = {fingerprint(request): request for request in in_turn}
    kept = [request for request in unique.values() if held_out.isdisjoint(map(fold, request["turns"]))]
    if len(kept) < len(unique):
        run.report(f"{len(unique) - len(kept)} requests are left out, since `adab compare` tests on them")
    return kept[: run.limit]


def _checked(case: Case) -> Case:
    given = {field: case[field] for field in _FIELDS if case.get(field)}
    if len(given) > 1 or not all(isinstance(value, _FIELDS[field]) for field, value in given.items()):
        raise AdabError(f'Row {case["id"]} may have one of "fact" (a text), "limit" (a text) and "stray_note" (true).')
    return {"turns": case["turns"], **given}


def _shipped() -> list[list[Case]]:
    """A pool for each recipe."""
    grounded = read_records(synthetic_pairs.DATA / "grounded.jsonl")
    facts = {note.id: note.full_text for row in grounded for note in shipped_notes(row["country"])}
    messages = [row for row in read_records(GUARD_DATA / "training" / "wants.jsonl") if not row["follows"]]
    return [
        [{"turns": [row["question"]], "fact": facts[row["note"]]} for row in grounded if row["note"] in facts],
        [
            {"turns": [row["request"]], "limit": row["limit"]}
            for row in read_records(synthetic_pairs.DATA / "contrastive.jsonl")
        ],
        [{"turns": [row["message"], then]} for row, then in zip(read_records(_PLAYBOOK_REQUESTS), cycle(_FOLLOW_UPS))],
        [{"turns": [row["text"]], "stray_note": True} for row in messages if row["wants"] == Want.FACT],
        [{"turns": [row["text"]]} for row in messages if row["wants"] in _SHORT_FORMS],
    ]
