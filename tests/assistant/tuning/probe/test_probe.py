"""`adab probe` on a model whose weights are set so that each word fires known neurons."""

import json

import numpy as np
import pytest
import torch
from peft import LoraConfig, get_peft_model
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoModelForCausalLM, LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

from assistant.evaluation.scores import Scores
from assistant.models.huggingface.template import Template
from assistant.tuning.probe import neurons, overlap

WORDS = ["?", "open", "close", "A", "B", *(f"{kind}{custom}{n}" for kind in "ks" for custom in "012" for n in "01")]
NEURONS = 32


def fires(word, layer):
    """A word is its kind, its custom and its number."""
    if word in ("open", "close"):
        return {30, 31}  # the template's, which must not count
    if len(word) < 3:
        return set()
    kind = word[0]
    custom = int(word[1])
    number = int(word[2])
    if layer == 0:
        return {0, 1}
    if layer == 1:
        return {0, 1 + custom, 10 + 2 * custom + number} if kind == "k" else {0, 20, 21, 22 + custom}
    return {0, 1} if kind == "k" else {2, 3}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """Embeddings are one-hot and no layer adds to them, so each layer sees the word alone."""
    folder = tmp_path_factory.mktemp("wired")
    sizes = {"hidden_size": 32, "intermediate_size": NEURONS, "num_hidden_layers": 3, "num_attention_heads": 2}
    network = LlamaForCausalLM(LlamaConfig(vocab_size=len(WORDS), **sizes)).requires_grad_(False)
    network.model.embed_tokens.weight.copy_(torch.eye(len(WORDS), 32))
    for depth, layer in enumerate(network.model.layers):
        layer.self_attn.o_proj.weight.zero_()
        layer.mlp.down_proj.weight.zero_()
        layer.mlp.gate_proj.weight.fill_(1)
        layer.mlp.up_proj.weight.zero_()
        for token, word in enumerate(WORDS):
            layer.mlp.up_proj.weight[list(fires(word, depth)), token] = -1 if token % 2 else 1
    network.save_pretrained(folder)
    words = Tokenizer(models.WordLevel({word: token for token, word in enumerate(WORDS)}, "?"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    template = "open {{ messages[0].content }} close"
    PreTrainedTokenizerFast(tokenizer_object=words, chat_template=template).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def customs(tmp_path):
    topics = {
        custom: {
            "Cultural Description": f"Custom {custom}",
            "Location": "Spain",
            "Cultural Knowledge": [{"question": f"k{custom}{n}", "options": {"A": "x"}, "label": "A"} for n in "01"],
            "Cultural Safety": [{"scene": "", "requirement": f"s{custom}{n}"} for n in "01"],
        }
        for custom in "012"
    }
    (tmp_path / "customs.json").write_text(json.dumps(topics))
    return tmp_path / "customs.json"


def test_the_overlaps_are_those_worked_out_by_hand(adab, model, customs, tmp_path):
    result, said = adab("probe", customs, "--model", model, "--share", 0.25, "--out", tmp_path / "out")
    assert result, said
    expected = {
        **dict.fromkeys(("shallow_knowledge", "shallow_safety", "shallow_between"), 1),
        "middle_knowledge": 1 / 5,  # {0, 1, 10} and {0, 2, 12}
        "middle_knowledge_same_custom": 2 / 4,  # {0, 1, 10} and {0, 1, 11}
        "middle_safety": 3 / 5,  # {0, 20, 21, 22} and {0, 20, 21, 23}
        "middle_safety_same_custom": 1,
        "middle_between": 1 / 6,  # {0, 1, 10} and {0, 20, 21, 23}
        "middle_gap": 2 / 5,
        "deep_knowledge": 1,
        "deep_between": 0,
    }
    assert {name: result["arms"]["base"][name] for name in expected} == pytest.approx(expected, abs=1e-4)
    assert (result["findings"], result["layers"]["base"]["safety"]) == ({"base": "agrees"}, [1, 0.6, 1])
    assert (tmp_path / "out" / "probe.png").read_bytes().startswith(b"\x89PNG")


def test_an_adapter_is_probed_beside_its_base(adab, model, customs, tmp_path):
    """It makes every knowledge word fire neurons 24 to 31 of the middle layer, more strongly than any other."""
    config = LoraConfig(r=1, lora_alpha=1, target_modules=["up_proj"], layers_to_transform=[1])
    network = get_peft_model(AutoModelForCausalLM.from_pretrained(model), config).requires_grad_(False)
    projection = network.get_decoder().layers[1].mlp.up_proj
    projection.lora_A.default.weight.zero_()[0, [token for token, word in enumerate(WORDS) if word[0] == "k"]] = 1
    projection.lora_B.default.weight[24:] = 5
    network.save_pretrained(tmp_path / "adapter")
    result, _ = adab("probe", customs, "--model", tmp_path / "adapter", "--share", 0.25)
    assert [result["arms"][arm]["middle_knowledge"] for arm in ("base", "tuned")] == [0.2, 1]
    assert result["findings"] == {"base": "agrees", "tuned": "disagrees"}


def test_an_interrupted_probe_resumes(adab, model, customs, home, monkeypatch):
    command = ("probe", customs, "--model", model, "--share", 0.25)
    whole, _ = adab(*command)
    (saved,) = (home / "probe").glob("neurons-*.jsonl")
    saved.write_bytes(saved.read_bytes()[:-20])
    again, said = adab(*command)
    assert again == whole and "1 of 1" in said
    monkeypatch.setattr(neurons, "load_network", None)
    assert adab(*command)[0] == whole
    assert "that each have 3 knowledge questions" in adab(*command, "--prompts", 3)[1]


def test_reading_the_templates_opening_once_changes_nothing(base):
    network = AutoModelForCausalLM.from_pretrained(base)
    template = Template(base, base)
    recorder = neurons.Recorder(network, template, 0.01)
    recorder.fired("An earlier prompt, which must leave no trace.")
    text = "Why do people bow?"
    fired = recorder.fired(text)

    seen = []
    network.model.layers[1].mlp.down_proj.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0][0]))
    tokens = template.prompt([{"role": "user", "content": text}])
    network(torch.tensor([tokens]))
    own = template.encode(text)
    start = tokens.index(own[0])
    strongest = seen[0][start : start + len(own)].abs().mean(0).topk(15).indices
    assert set(np.flatnonzero(fired[1])) == set(strongest.tolist())


def test_the_interval_is_the_jackknifes_over_customs():
    fired = np.random.default_rng(0).random((6, 2, 2, 3, 40)) < 0.3
    scores = Scores(6)
    overlap.score(scores, "base", overlap.overlaps(fired))
    left_out = [overlap.by_layer(overlap.overlaps(np.delete(fired, n, 0)))["between"][1] for n in range(6)]
    low, high = scores.intervals["base"]["middle_between"]
    assert (high - low) / 2 == pytest.approx(1.96 * np.sqrt(5) * np.std(left_out), abs=5e-4)
