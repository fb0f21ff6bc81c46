"""Training from cached activations, against TRL's own passes through the whole network, on tiny random models."""

from dataclasses import replace
from itertools import cycle

import pytest
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

from assistant.models import adapters
from assistant.tuning import activations, training
from assistant.tuning.branches import ARCHITECTURES
from assistant.tuning.dataset import TrainingData
from assistant.tuning.plan import plan
from tests.assistant.tuning.helpers import jsonl
from tests.conftest import quiet

WORDS = ["end", "pad", "user", "assistant", *"abcdefgh"]
TEMPLATE = (
    "{% for m in messages %}{{ m.role }} {{ m.content }} end {% endfor %}"
    "{% if add_generation_prompt %}assistant {% endif %}"
)


def pair(*texts):
    parts = zip(("prompt", "chosen", "rejected"), ("user", "assistant", "assistant"), texts, strict=True)
    return {name: [{"role": role, "content": " ".join(text)}] for name, role, text in parts}


ROWS = [pair("abc", "de", "fghab"), pair("abc", "ccag", "de"), pair("hgfed", "aab", "b"), pair("b", "h", "gg")]


def tiny(folder, architecture="smollm3", **options):
    """Four layers, so that SmolLM3's has one without rotary positions."""
    words = Tokenizer(models.WordLevel({word: number for number, word in enumerate(WORDS)}, "pad"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=words, eos_token="end", pad_token="pad")
    tokenizer.chat_template = TEMPLATE
    tokenizer.save_pretrained(folder)
    sizes = {"hidden_size": 16, "intermediate_size": 24, "num_attention_heads": 2, "num_key_value_heads": 1}
    ids = {"vocab_size": len(WORDS), "bos_token_id": 0, "eos_token_id": 0, "pad_token_id": 1}
    config = AutoConfig.for_model(architecture, num_hidden_layers=4, initializer_range=0.3, **sizes, **ids, **options)
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    return folder


@pytest.mark.parametrize(("architecture", "recompute"), list(zip(ARCHITECTURES, cycle([True, False]))))
def test_the_loss_and_the_gradients_are_those_of_the_plain_path(tmp_path, monkeypatch, architecture, recompute):
    folder = tiny(tmp_path / "base", architecture)
    data = TrainingData("dpo", ROWS, ROWS[1:3])
    needs = replace(plan("tiny", folder, data, layers=2), precision="fp32", recompute=recompute)
    recipe = training.Recipe(str(folder), epochs=3, learning_rate=0.01, layers=2)
    gradients = []

    def note_gradients(self, *_, model, **__):
        gradients.append(torch.cat([weight.grad.flatten() for weight in model.parameters() if weight.requires_grad]))

    monkeypatch.setattr("gc.collect", int)  # as in the `adab` fixture
    monkeypatch.setattr(training._Progress, "on_pre_optimizer_step", note_gradients)
    cached = training.train(recipe, folder, data, needs, tmp_path / "cached", quiet)
    plain = training.train(recipe, folder, data, replace(needs, cached=False), tmp_path / "plain", quiet)

    assert needs.cached and len(gradients) == 6 and plain.steps[-1]["loss"] < 0.9 * plain.steps[0]["loss"]
    for figure in ("loss", "grad_norm", "logps/chosen", "logps/rejected"):
        expected = [step[figure] for step in plain.steps]
        assert [step[figure] for step in cached.steps] == pytest.approx(expected, rel=1e-3)
    torch.testing.assert_close(gradients[:3], gradients[3:], atol=1e-4, rtol=1e-3)
    torch.testing.assert_close(list(cached.held_out), list(plain.held_out), atol=1e-3, rtol=1e-3)


def test_a_run_resumes_and_the_lower_layers_read_each_prompt_once(adab, tmp_path, monkeypatch):
    """In this processor's own precision."""
    folder = tiny(tmp_path / "base")
    jsonl(tmp_path / "train.jsonl", ROWS * 2)
    jsonl(tmp_path / "test.jsonl", [pair("gg", "a", "bc")])
    command = ("tune", "--base", folder, "--data", tmp_path, "--layers", 1, "--samples", 0, "--epochs", 3)
    whole, _ = adab(*command, "--out", tmp_path / "whole")
    assert (whole["layers"], whole["cached"], whole["n"]) == (1, True, 1)
    assert not (tmp_path / "whole" / training.ACTIVATIONS).exists()

    passes = []
    save = activations.Activations._save
    checkpoint = training._Progress.on_save

    def save_until_interrupted(self, rows, layer):
        save(self, rows, layer)
        passes.append(tuple(rows[0]["prompt_ids"]))
        if len(passes) == 2:
            raise KeyboardInterrupt

    def interrupt(self, args, state, control, **_):
        checkpoint(self, args, state, control)
        if state.global_step == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(activations.Activations, "_save", save_until_interrupted)
    monkeypatch.setattr(training, "_SAVE_EVERY", 2)
    monkeypatch.setattr(training._Progress, "on_save", interrupt)
    resumed = (*command, "--out", tmp_path / "resumed", "--activations", tmp_path / "kept")
    assert adab(*resumed)[0] is None and adab(*resumed)[0] is None
    (folder / "chat_template.jinja").write_text(f"h {TEMPLATE}")  # as when it holds the date, on the next day
    result, said = adab(*resumed)
    assert "Resuming from step 2" in said and len(passes) == len(set(passes)) == 4
    weights = [load_file(tmp_path / name / "adapter_model.safetensors") for name in ("whole", "resumed")]
    torch.testing.assert_close(*weights)
    assert all(".layers.3." in name for name in weights[0]) and len(weights[0]) == 14

    again, _ = adab(*command, "--out", tmp_path / "resumed")
    assert (again["digest"], again["steps"], len(passes)) == (result["digest"], result["steps"], 5)
    assert "another layers" in adab(*resumed, "--layers", 2)[1]
    merged = AutoModelForCausalLM.from_pretrained(adapters.merged(str(tmp_path / "resumed"), tmp_path, quiet))
    base = AutoModelForCausalLM.from_pretrained(folder).state_dict()
    changed = [name for name, weight in merged.state_dict().items() if not weight.equal(base[name])]
    assert len(changed) == 7 and all(".layers.3." in name for name in changed)


def test_only_what_can_be_branched_is_cached(tmp_path, monkeypatch):
    data = TrainingData("dpo", ROWS, [])
    folder = tiny(tmp_path / "base")
    windowed = tiny(tmp_path / "windowed", "qwen2", use_sliding_window=True, sliding_window=2, max_window_layers=0)
    lone = TrainingData("kto", [{"prompt": ROWS[0]["prompt"], "completion": ROWS[0]["chosen"], "label": True}], [])
    plans = [
        plan("tiny", *given) for given in ((folder, data), (folder, data, 9), (windowed, data, 2), (folder, lone, 2))
    ]
    assert [(needs.layers, needs.cached) for needs in plans] == [(None, False), (None, False), (2, False), (2, False)]

    AutoConfig.for_model("smollm3").save_pretrained(folder)  # the default model's shape
    monkeypatch.setattr("psutil.virtual_memory", lambda: type("Memory", (), {"available": 20e9}))
    needs = plan("large", folder, data)
    assert (needs.layers, needs.cached) == (6, True)
