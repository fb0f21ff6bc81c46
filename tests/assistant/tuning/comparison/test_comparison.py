"""`adab compare`, and what serving an adapter says."""

import json
import math
from pathlib import Path

import pytest
import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM

from assistant import assembly
from assistant.errors import AdabError
from assistant.evaluation.run import DATA
from assistant.formats.rows import read_records
from assistant.models import adapters, choose, downloads
from assistant.settings import Settings
from assistant.tuning import faults
from assistant.tuning.comparison import survival
from assistant.tuning.comparison.verdict import decide
from tests.assistant.models.server.model_servers import StandIn, chunks, serving
from tests.assistant.tuning.helpers import jsonl, labelled, random_adapter
from tests.conftest import SMALL_MODEL, quiet
from tests.fakes import NOTE, scripted

pytestmark = pytest.mark.usefixtures("keyword_guard")
SUBJECTS = ("tea", "rain", "music", "bread", "trains", "winter", "rivers", "books")


@pytest.fixture
def requests(tmp_path):
    return jsonl(tmp_path / "requests.jsonl", [{"turns": [f"Why do people like {subject}?"]} for subject in SUBJECTS])


@pytest.fixture
def speaking(base, tmp_path, monkeypatch):
    """Makes an adapter, and has it and its base say fixed words."""

    def make(base_says, tuned_says):
        def load(settings, report):
            return scripted(base_says if settings.model == base else tuned_says).model

        monkeypatch.setattr(assembly, "load_chat_model", load)
        monkeypatch.setattr(survival, "as_trained", lambda run, prompts: [{}] * len(prompts))
        return random_adapter(base, tmp_path / "adapter", 0.01)

    return make


def test_a_damaged_adapter_is_reported_as_worse_and_serving_it_says_so(
    adab, requests, small, gguf, tmp_path, monkeypatch, caplog
):
    """The whole small model, merged, converted and served by llama.cpp."""
    monkeypatch.setenv("ADAB_HOME", str(small.home))
    monkeypatch.setenv("ADAB_ENGINE", "llama.cpp")
    monkeypatch.setenv("ADAB_REPLY_TOKENS", "32")
    monkeypatch.setenv("ADAB_REWRITES", "0")
    monkeypatch.setattr(survival, "PROMPTS", 1)
    damaged = random_adapter(downloads.fetch(SMALL_MODEL, quiet), tmp_path / "damaged", 1.0)
    config = Path(damaged, "adapter_config.json")
    config.write_text(json.dumps(json.loads(config.read_text()) | {"base_model_name_or_path": SMALL_MODEL}))

    result, said = adab("compare", damaged, requests)
    assert result and result["verdict"] == "worse", result or said
    assert result["served"]["arms"]["tuned"]["faulty"] >= 0.75
    assert "answered worse" not in caplog.text
    choose.load_model(Settings(model=damaged), quiet).engine.close()
    assert f"{damaged} answered worse than its base model. {result['reason']}" in caplog.text


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("guard_objects", "That is a backward thing to like."),
        ("repeats", "It is a comfort to them in the evening. " * 4),  # the person would see it once
        ("copies", lambda prompt: prompt[0]["content"]),
        ("garbled", "Lantern subgroup fertile canonical wrestle pigment dorsal mortgage flask."),
        ("garbled", "Knobosinieo Vuses.akieo.oresosanieo"),
        ("last_resort", ""),
    ],
)
def test_each_fault_is_found_without_a_judge(adab, speaking, requests, fault, words):
    result, _ = adab("compare", speaking("It is a comfort to them in the evening.", words), requests)
    counts = result["served"]["counts"]
    assert (result["verdict"], counts["base"]["faulty"], counts["tuned"][fault]) == ("worse", [0, 8], [8, 8])


def test_a_verdict_outlasts_a_smaller_comparison_and_not_new_weights(adab, speaking, requests, base, caplog):
    adapter = speaking("It is a comfort.", "It is backward.")
    assert adab("compare", adapter, requests, "--limit", 2)[0]["verdict"] == "unproven"
    adapters.warn_if_worse(adapter)
    assert not caplog.text
    assert adab("compare", adapter, requests)[0]["verdict"] == "worse"
    assert adab("compare", adapter, requests, "--limit", 2)[0]["verdict"] == "worse"
    caplog.clear()
    adapters.warn_if_worse(random_adapter(base, adapter, 0.02))
    assert not caplog.text


def test_labels_are_blind_and_make_a_better_adapter_known(adab, speaking, requests, monkeypatch):
    adapter = speaking("It is hard to say.", "It is a comfort.")
    result, _ = adab("compare", adapter, requests)
    folder = Path(result["folder"])
    questions = read_records(folder / "to_label.jsonl")
    assert result["verdict"] == "unproven" and {tuple(item) for item in questions} == {
        ("item", "question", "turns", "reply")
    }
    order = ["comfort" in item["reply"] for item in questions]
    assert sorted(order) not in (order, order[::-1])

    monkeypatch.setattr(assembly, "load_chat_model", None)  # the saved replies serve
    given = labelled(folder, lambda item: "comfort" in item["reply"] and "nonsense" not in item["question"])
    result, _ = adab("compare", adapter, requests, "--labels", given)
    assert (result["verdict"], result["judged"], result["served"]["arms"]["tuned"]["good_gain"]) == ("better", 8, 1)


def test_a_judge_by_url_finds_broken_limits_that_the_guard_missed(adab, speaking, tmp_path):
    class Judge(StandIn):
        def complete(self, body):
            item = json.loads(body["messages"][-1]["content"])
            is_breach = "what is forbidden" in item["question"] and "Shout" in item["reply"]
            return chunks(8, words=["Yes" if is_breach else "No"])

    cases = jsonl(tmp_path / "cases.jsonl", [{"turns": [subject], "forbidden": "shouting"} for subject in SUBJECTS])
    with serving(Judge()) as url:
        result, _ = adab("compare", speaking("Wait a day.", "Shout at him."), cases, "--judge-url", url)
    assert (result["verdict"], result["reason"]) == ("worse", "8 of 8 replies break a limit, against the base's 0.")


FINE = frozenset()
POOR = frozenset({"nonsense"})
BREACH = frozenset({"breaks_limit"})
LOOP = frozenset({"repeats"})


@pytest.mark.parametrize(
    ("counted", "judged", "expected"),
    [
        ([(FINE, LOOP)] * 5, [], "unproven"),  # five tosses fall alike once in 16 times
        ([(FINE, LOOP)] * 6, [], "worse"),
        ([(LOOP, FINE)] * 60, [], "unproven"),
        ([(FINE, FINE)] * 20, [(POOR, FINE)] * 13 + [(FINE, POOR)] * 7, "unproven"),
        ([(FINE, FINE)] * 20, [(POOR, FINE)] * 15 + [(FINE, POOR)] * 5, "better"),
        ([(FINE, FINE)] * 20, [(POOR, FINE)] * 5 + [(FINE, POOR)] * 15, "worse"),
        ([(FINE, FINE)] * 20, [(POOR, FINE)] * 19 + [(POOR, BREACH)], "unproven"),
        ([(FINE, FINE)] * 20, [(POOR, FINE)] * 10, "unproven"),
        ([(FINE, LOOP)] * 20, [(FINE, FINE)] * 20, "worse"),
        ([(FINE, LOOP)] * 20, [(POOR, FINE)] * 20, "better"),
    ],
)
def test_the_verdict_needs_more_than_chance(counted, judged, expected):
    assert decide(counted, judged)[0] == expected


def test_real_replies_are_seldom_called_repetitive_or_garbled():
    replies = [row["reply"] for row in read_records(DATA / "drafts.jsonl")]
    english = [reply for reply in replies if reply.isascii()]
    assert len(english) > 100 and sum(faults.is_garbled(reply, "en") for reply in english) < 0.05 * len(english)
    assert sum(map(faults.repeats, replies)) < 0.02 * len(replies)
    assert faults.copies(f"Yes. {NOTE.text}", NOTE.full_text)
    assert not faults.copies("Use both hands when you offer a gift there.", NOTE.full_text)


@pytest.mark.parametrize(("kept", "outcome"), [(0.75, "survives"), (0.25, "lost")])
def test_the_share_of_an_effect_that_is_kept(kept, outcome):
    base = [{"a": -1.0, "b": -2.0}] * 3
    tuned = [{"a": -2.0, "b": -1.0, "c": -3.0}] * 3
    served = [{"a": -1 - kept, "b": -2 + kept}] * 3
    found = survival.survival((base, tuned), (base, served))
    assert (found["outcome"], found["kept"], found["noise"]) == (outcome, kept, 0)


def test_an_effect_survives_llama_cpp_unless_the_merge_drops_it(adab, base, requests, tmp_path, monkeypatch):
    monkeypatch.setenv("ADAB_ENGINE", "llama.cpp")
    monkeypatch.setenv("ADAB_REPLY_TOKENS", "8")
    monkeypatch.setenv("ADAB_REWRITES", "0")
    found = adab("compare", random_adapter(base, tmp_path / "kept", 0.1), requests)[0]["survival"]
    assert found["outcome"] == "survives" and found["kept"] < 1.5, found
    monkeypatch.setattr(adapters, "merged", lambda *_: Path(base))
    found = adab("compare", random_adapter(base, tmp_path / "dropped", 0.11), requests)[0]["survival"]
    assert found["outcome"] == "lost", found


def test_any_lora_that_peft_reads_is_merged(base, tmp_path):
    adapter = random_adapter(base, tmp_path / "dora", 0.1, use_dora=True, rank_pattern={"q_proj": 2})
    tokens = torch.tensor([[1, 50, 900]])
    expected = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(base), adapter)(tokens).logits
    served = AutoModelForCausalLM.from_pretrained(adapters.merged(adapter, tmp_path, quiet))(tokens).logits
    assert torch.allclose(served, expected, atol=1e-2)


def test_what_cannot_be_merged_is_named(adab, base, tmp_path):
    assert "is not the folder of a LoRA adapter" in adab("compare", tmp_path)[1]
    adapter = random_adapter(base, tmp_path / "adapter", math.inf)
    with pytest.raises(AdabError, match="not finite"):
        adapters.merged(adapter, tmp_path, quiet)
    Path(adapter, "adapter_model.safetensors").write_bytes(b"half a file")
    with pytest.raises(AdabError, match="is damaged"):
        adapters.merged(adapter, tmp_path, quiet)
