"""The turn's checks run in a guardrails-ai `Guard` of its own."""

import asyncio
import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from guardrails import Guard

from guards import Grounded, KeepsLimits, Respectful
from guards.guard import ReplyGuard
from guards.values import Limit, Outcome, Verdict
from tests.fakes import KeywordChecks, scripted

KNOWN = {"limits": [Limit("No confronting", "We don't confront.")]}
FAULTY = "Such a backward father needs boundaries [9]."


@pytest.fixture
def validated(monkeypatch):
    """Each text that any `Guard` validates, with that `Guard`."""
    calls = []
    validate = Guard.validate

    def noted(guard, text, **options):
        calls.append((guard, text.strip()))
        return validate(guard, text, **options)

    monkeypatch.setattr(Guard, "validate", noted)
    return calls


def test_each_turn_has_a_guard_of_its_own_which_goes_with_it(validated):
    assistant = scripted("Bow. Smile.", "Wave.")
    assistant.ask("First visitor")
    assistant.ask("Second visitor")
    first, again, second = (weakref.ref(guard) for guard, _ in validated)
    assert [text for _, text in validated] == ["Bow.", "Smile.", "Wave."]
    assert first() is again() is not second()
    assert [call.raw_outputs.last for call in second().history] == ["Wave."]
    validated.clear()
    gc.collect()
    assert first() is None and second() is None


def test_it_stops_at_the_first_fault_unless_all_are_wanted():
    checks = KeywordChecks()
    faults = [Verdict.DISRESPECTFUL, Verdict.VIOLATES_CONSTRAINT, Verdict.UNGROUNDED]
    assert [found.verdict for found in ReplyGuard(checks).findings(FAULTY, KNOWN)] == faults[:1]
    assert [found.verdict for found in ReplyGuard(checks, stop_at_first=False).findings(FAULTY, KNOWN)] == faults


@pytest.mark.parametrize("text", ["", " \n", '{"gift": "tea"}', "```json\n[1\n```", "${gr.x} {0}", "请喝茶。"])
def test_text_of_any_form_reaches_the_validators_whole(text):
    guard = ReplyGuard(KeywordChecks())
    assert guard.findings(text, KNOWN) == []
    assert guard.findings(text + " backward", KNOWN)[0].text == text + " backward"


def test_checks_that_run_at_once_each_get_their_own_result():
    guard = ReplyGuard(KeywordChecks())
    texts = [f"Number {number} is {'backward' if number % 2 else 'fine'}." for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda text: [finding.text for finding in guard.findings(text, KNOWN)], texts)
    assert list(found) == [[text] if "backward" in text else [] for text in texts]


@pytest.mark.parametrize("validator", [Respectful, KeepsLimits, Grounded])
def test_a_validator_that_returns_nothing_holds_the_text_back(validator, monkeypatch):
    monkeypatch.setattr(validator, "_validate", lambda *_: None)
    answer = scripted("Unchecked words.").ask("Hello")
    assert "Unchecked" not in answer.text
    assert answer.reply.check_failed and answer.reply.outcome == Outcome.FALLBACK


def test_a_guard_that_runs_no_validator_passes_nothing(monkeypatch):
    monkeypatch.setattr(Guard, "use", lambda guard, *_: guard)
    with pytest.raises(RuntimeError, match="Not every validator"):
        ReplyGuard(KeywordChecks()).findings("Fine.", KNOWN)


def test_a_turn_leaves_the_event_loop_policy_alone():
    policy = asyncio.get_event_loop_policy()
    scripted("Fine.").ask("Hello")
    assert asyncio.get_event_loop_policy() is policy
