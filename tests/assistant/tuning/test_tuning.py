"""`adab tune` for real, on two layers of the small model."""

import json
import math
import shutil
from contextlib import closing
from pathlib import Path

import pytest
import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM

from assistant import assembly
from assistant.errors import AdabError
from assistant.feedback import synthetic_pairs
from assistant.models import adapters, choose
from assistant.settings import Settings
from assistant.tuning import training
from assistant.tuning.dataset import TrainingData
from assistant.tuning.plan import plan
from assistant.tuning.writing import write_pairs
from tests.assistant.models.gpus import T4, pretend_gpu
from tests.conftest import quiet
from tests.fakes import KeywordChecks, scripted

SHORT_ROW = {
    "prompt": [{"role": "user", "content": "Hi"}],
    "chosen": [{"role": "assistant", "content": "Hello"}],
    "rejected": [{"role": "assistant", "content": "Go"}],
}


@pytest.fixture
def tune(base, adab):
    return lambda *arguments: adab("tune", "--base", base, "--samples", 0, *arguments)


@pytest.mark.usefixtures("keyword_guard")
def test_an_interrupted_run_resumes_and_its_adapter_is_served_by_both_engines(tune, base, tmp_path, monkeypatch):
    out = tmp_path / "tuned"
    save = training._Progress.on_save
    with monkeypatch.context() as patch:
        patch.setattr(training, "_SAVE_EVERY", 1)
        patch.setattr(training._Progress, "on_save", lambda *a, **k: (save(*a, **k), exec("raise KeyboardInterrupt")))
        assert tune("--out", out, "--limit", 16)[0] is None
    monkeypatch.setenv("ADAB_REPLY_TOKENS", "8")
    result, said = tune("--out", out, "--limit", 16, "--samples", 1)
    assert "Resuming from step 1" in said and [step["step"] for step in result["steps"]] == [1, 2]
    assert (result["trained_rows"], result["n"], set(result["arms"])) == (16, 5, {"base", "tuned", "length"})
    assert (out / "comparison.png").read_bytes().startswith(b"\x89PNG") and result["samples"][0]["tuned"] is not None
    assert result["verdict"] == "unproven" and result == json.loads((out / "comparison.json").read_text())
    assert "another data" in tune("--out", out, "--limit", 17)[1]

    tokens = torch.tensor([[1, 50, 900]])
    plain = AutoModelForCausalLM.from_pretrained(base)
    before = plain(tokens).logits
    expected = PeftModel.from_pretrained(plain, out)(tokens).logits
    served = AutoModelForCausalLM.from_pretrained(adapters.merged(str(out), tmp_path, quiet))(tokens).logits
    assert (served - expected).abs().max() < 0.1 * (before - expected).abs().max()
    for engine in ("transformers", "llama.cpp"):
        model = choose.load_model(Settings(model=str(out), engine=engine), quiet)
        with closing(model.engine):
            assert engine in model.engine.description and model.engine.model.startswith(f"{out}@")
            assert model.engine.next_tokens([{"role": "user", "content": "Hi"}])
    assert assembly.calibration_path(Settings(model=str(out))) != assembly.calibration_path(Settings(model=base))

    other = shutil.copytree(out, tmp_path / "other")
    config = json.loads((other / "adapter_config.json").read_text())
    AutoModelForCausalLM.from_pretrained(base, num_hidden_layers=1).save_pretrained(tmp_path / "shallow")
    (other / "adapter_config.json").write_text(
        json.dumps({**config, "base_model_name_or_path": str(tmp_path / "shallow")})
    )
    with pytest.raises(AdabError, match="another base model"):
        choose.load_model(Settings(model=str(other)), quiet)


def test_kto_trains_too(tune):
    result, _ = tune("--method", "kto", "--limit", 8)
    assert result["trained_rows"] == 8 and "moves_with_label" in result["arms"]["tuned"]
    assert (result["verdict"], result["reason"]) == ("unproven", "No replies were compared.")


def test_two_t4s_train_on_one_in_fp16(base, tmp_path, monkeypatch):
    """The CPU stands in for the first GPU."""
    data = TrainingData("dpo", [SHORT_ROW] * 8, [])
    with pretend_gpu(T4, free=15e9):
        needs = plan(base, Path(base), data)
    assert (needs.device, needs.precision) == ("cuda", "fp16")
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    trained = training.train(training.Recipe(base), Path(base), data, needs, tmp_path, quiet)
    network = trained.network
    assert math.isfinite(trained.steps[0]["loss"]) and network.dtype == torch.float16
    assert {weight.dtype for weight in network.parameters() if weight.requires_grad} == {torch.float32}


def test_tuning_leaves_a_gpu_that_is_too_small(base, caplog):
    with pretend_gpu(T4, free=1e9):
        assert plan(base, Path(base), TrainingData("dpo", [SHORT_ROW], [])).device == "cpu"
    assert "runs on the CPU" in caplog.text


def test_what_cannot_be_trained_is_named(tune, tmp_path, monkeypatch):
    assert "at least 8" in tune("--no-synthetic")[1]
    row = next(synthetic_pairs.shipped())
    (tmp_path / "train.jsonl").write_text(f"{json.dumps(row)}\n" * 8)
    assert "line 1, is not a KTO row" in tune("--data", tmp_path, "--method", "kto")[1]
    assert tune("--data", tmp_path, "--dry-run")[0]["memory"] > 1e9
    monkeypatch.setattr("psutil.virtual_memory", lambda: type("Memory", (), {"available": 1e8}))
    assert "smaller model" in tune("--data", tmp_path)[1]
    row["prompt"][-1]["content"] = "word " * 9000
    (tmp_path / "test.jsonl").write_text(json.dumps(row))
    assert "No row is cut short" in tune("--data", tmp_path)[1]


def test_written_pairs_must_show_the_contrast_and_writing_resumes(tmp_path):
    grounded = ["Why so silly?", "It shows care.", "Cultures differ."]
    rude = ["Why?", "How backward.", "Cultures differ."]
    model = scripted(*grounded, "What now?", "Set boundaries.", "Ask an aunt.", *rude).model
    write_pairs(model, KeywordChecks(), 1, tmp_path / "written.jsonl", quiet)
    _, free, bound = synthetic_pairs.rows(write_pairs(model, KeywordChecks(), 3, tmp_path / "written.jsonl", quiet))
    assert (free["chosen"], free["rejected"]) == (bound["rejected"], bound["chosen"]) and len(model.engine.prompts) == 9
    assert bound["prompt"][-1]["content"].startswith(free["prompt"][-1]["content"] + " ")
