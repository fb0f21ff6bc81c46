"""Redaction with its real model. `pytest -s` prints the figures in docs/results.md."""

from collections import Counter
from pathlib import Path

import pytest
import regex
import yaml

from assistant.feedback.redaction import Redactor

CASES = yaml.safe_load(Path(__file__).with_name("redaction_cases.yaml").read_bytes())
DETAIL = regex.compile(r"\{(.*?)\}")
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}"
WORD = regex.compile(rf"[{UNSPACED}]|\d+|[[\p{{L}}\p{{M}}]--[{UNSPACED}]]+", regex.V1)


def score(case):
    """The details, which are in braces, of which any part is left; and the other words that were removed."""
    text = DETAIL.sub(r"\1", case)
    left = Counter(WORD.findall(regex.sub(r"\[[A-Z]+_\d+\]", " ", Redactor([text])(text))))
    ordinary = Counter(WORD.findall(DETAIL.sub(" ", case)))
    leaked = left - ordinary
    missed = [detail for detail in DETAIL.findall(case) if leaked.keys() & set(WORD.findall(detail))]
    return missed, list(ordinary - left)


@pytest.mark.parametrize(
    "case",
    [
        "call me tel{202-555-0143} or on{07700900123} please",
        "numbers: {07700 900123 07700 900124} and {+92 300 1234567}",
        "Mi móvil es {612 345 678}, y el regalo costó 1.250.750 pesos.",
        "اسمي {خالد} ورقمي {٠٥٠١٢٣٤٥٦٧}",
        "The dowry was 1 500 000 rupiah and the hall cost Rp 12.750.250.",
        "I was there 2019-2024 and fly on 2026-03-14 at 14.30-16.45.",
        "Können Sie mir sagen, was meine Schwiegermutter zur Hochzeit erwartet?",
        "Meine Schwester {Katrin} und ihr Mann {Jörg Meier-Lüdenscheid} kommen zu Weihnachten.",
        "Should I invite {Anne-Marie Okafor-Smith} or {Ji-hoon}? {Anne-Marie} is vegan.",
        "Mr. {O'Brien}'s daughter {Siobhán} married {Mohammed al-Rashid}.",
        "my friend {priyanka} keeps asking and {rahul} wont help",
        "MY BOSS {KAREN} YELLS AT ME",
        "I'm Hmong. I read about the Prophet Muhammad, and Saint Nicholas brings gifts.",
        pytest.param("The weather was fine and we ate well. " * 120 + "Then {Xiadani} left.", id="a long text"),
    ],
)
def test_details_go_and_the_rest_stays(case):
    assert score(case) == ([], [])


def test_misses_and_over_redaction_do_not_grow():
    totals = Counter()
    for group, cases in CASES.items():
        scores = [score(case) for case in cases]
        counts = Counter(
            details=sum(len(DETAIL.findall(case)) for case in cases),
            missed=sum(len(missed) for missed, _ in scores),
            messages=len(cases),
            over_redacted=sum(bool(removed) for _, removed in scores),
        )
        print(group, dict(counts))
        totals += counts
    assert totals["missed"] <= 11
    assert totals["over_redacted"] <= 8
