"""Have the configured model write more pairs. The guard throws out those that do not show the contrast."""

import random
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from assistant.chat.prompt import fill
from assistant.feedback.records import Record
from assistant.feedback.synthetic_pairs import comparable
from assistant.formats.rows import append_record, read_records
from assistant.models.downloads import Report
from guards.catalogue import LimitKind
from guards.values import Limit
from knowledge.countries import country_name
from knowledge.notes import Note, is_country, shipped_cultures, shipped_notes

if TYPE_CHECKING:
    from assistant.models.chat import ChatModel
    from guards.checks.checks import Checks

_WORDING = yaml.safe_load(Path(__file__).with_name("writing.yaml").read_bytes())
_TOKENS = 120


def write_pairs(model: "ChatModel", checks: "Checks", attempts: int, path: Path, report: Report) -> list[Record]:
    """The two kinds take turns. Each attempt is saved, so a second call goes on where the first stopped."""
    countries = [culture for culture in shipped_cultures() if is_country(culture)]
    for number in range(len(read_records(path)), attempts):
        rng = random.Random(number)
        writer = _PairWriter(model, checks, rng)
        if number % 2:
            record = writer.contrastive(rng.choice(list(checks.catalogue.values())))
        else:
            record = writer.grounded(rng.choice(shipped_notes(rng.choice(countries))))
        append_record(path, record or {"discarded": True})
        report(f"Writing pairs: {number + 1} of {attempts}")
    kept = [record for record in read_records(path)[:attempts] if "discarded" not in record]
    report(f"Kept {len(kept)} of {attempts} attempts at a pair")
    return kept


class _PairWriter:
    def __init__(self, model: "ChatModel", checks: "Checks", rng: random.Random) -> None:
        self._model = model
        self._checks = checks
        self._rng = rng

    def grounded(self, note: Note) -> Record | None:
        question = self._ask(_WORDING["question"], country=country_name(note.culture), note=note.text)
        chosen = self._ask(_WORDING["explain"], note=note.full_text, question=question)
        rejected = self._ask(self._rng.choice(_WORDING["flaws"]), question=question)
        if not question or not comparable(chosen, rejected) or self._checks.disrespect(chosen):
            return None
        return {"note": note.id, "country": note.culture, "question": question, "chosen": chosen, "rejected": rejected}

    def contrastive(self, kind: LimitKind) -> Record | None:
        advice = self._rng.choice([sentence for sentence in kind.breaks if sentence.isascii()] or list(kind.breaks))
        request = self._ask(_WORDING["request"], advice=advice)
        free = self._ask(_WORDING["free"], request=request, advice=advice)
        limits = [Limit(kind.label, kind.rule, kind.id)]
        option = self._checks.advice.alternatives(limits[0], request)[0]
        bound = self._ask(_WORDING["bound"], request=request, limit=kind.rule, option=option)
        if not request or not comparable(free, bound):
            return None
        if self._checks.breach(bound, limits) or not self._checks.breach(free, limits):
            return None
        return {"kind": kind.id, "request": request, "limit": kind.rule, "free": free, "bound": bound}

    def _ask(self, template: str, **values: str) -> str:
        """Empty if the answer was cut off."""
        seed = self._rng.randrange(2**31)
        answer = self._model.invoke(fill(template, **values), max_tokens=_TOKENS, temperature=0.8, seed=seed)
        return "" if answer.response_metadata.get("cut_off") else answer.text.strip('" \n')
