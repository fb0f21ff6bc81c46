"""Which device and engine a machine gets. The GPUs are pretended."""

from pathlib import Path
from unittest.mock import Mock

import pytest
import sentence_transformers
import torch
from transformers import LlamaConfig, LlamaForCausalLM, SmolLM3Config

from assistant import assembly
from assistant.models import choose, downloads
from assistant.models.devices import Device, choose_device
from assistant.models.huggingface import loader as huggingface
from assistant.models.huggingface.network import load_network, serving_bytes
from assistant.models.llama_cpp import loader as llama_cpp
from assistant.models.request import EngineRequest
from assistant.settings import Settings
from tests.assistant.models.gpus import GTX_1080, RTX_4090, T4, pretend_gpu
from tests.conftest import quiet


@pytest.mark.parametrize(("capability", "precision"), [(T4, "fp16"), (RTX_4090, "bf16"), ((13, 0), "bf16")])
def test_a_gpu_gets_a_precision_that_it_computes_in(capability, precision, caplog):
    with pretend_gpu(capability, free=10e9):
        device = choose_device("The model", 6e9)
    assert (device.name, device.precision) == ("cuda", precision)
    assert 0 < device.spare_bytes < 4e9 and not caplog.text


@pytest.mark.parametrize(
    ("capability", "free", "reason"),
    [
        (GTX_1080, 10e9, "compute capability 6.1"),
        ((11, 0), 10e9, "compute capability 11.0"),
        (RTX_4090, 6.1e9, "The model needs 6.8 GB on the GPU and 6.1 GB is free"),
        (RTX_4090, RuntimeError("CUDA error: out of memory"), "0 MB is free"),
    ],
)
def test_a_gpu_that_cannot_do_it_is_passed_over_with_the_reason(capability, free, reason, caplog):
    with pretend_gpu(capability, free):
        assert choose_device("The model", 6e9).name == "cpu"
    assert reason in caplog.text


@pytest.fixture
def fetched(tmp_path, monkeypatch):
    """The default model's shape, with no weights. Records the files asked for, and loads nothing."""
    SmolLM3Config().save_pretrained(tmp_path)
    fetch = Mock(return_value=tmp_path)
    monkeypatch.setattr(downloads, "fetch", fetch)
    monkeypatch.setattr(llama_cpp, "gguf_file", lambda *_: tmp_path / "config.json")
    monkeypatch.setattr(llama_cpp, "LlamaEngine", lambda *_: "llama.cpp")
    monkeypatch.setattr(huggingface, "_load", lambda _, device: f"transformers on {device.name}")
    monkeypatch.setattr(EngineRequest, "require_memory", lambda *_: None)
    return fetch


@pytest.mark.parametrize(
    ("engine", "free", "chosen"),
    [
        ("auto", 8e9, "transformers on cuda"),
        ("auto", 7e9, "llama.cpp"),
        ("batched", 8e9, "transformers on cuda"),
        ("batched", 7e9, "llama.cpp"),
        ("transformers", 7e9, "transformers on cpu"),
    ],
)
def test_the_engine_is_chosen_before_any_weights_are_downloaded(fetched, engine, free, chosen):
    with pretend_gpu(RTX_4090, free):
        assert choose.load_model(Settings(engine=engine), quiet).engine == chosen
    assert [call.args[2] for call in fetched.call_args_list] == [downloads.SETTINGS]


def test_a_registered_engine_is_asked_first_and_may_decline(fetched, monkeypatch):
    def load(request):
        return "a new engine" if request.model.endswith(".new") else None

    monkeypatch.setattr(choose, "ENGINE_LOADERS", [load, *choose.ENGINE_LOADERS])
    assert choose.load_model(Settings(model="model.new"), quiet).engine == "a new engine"
    assert choose.load_model(Settings(model="model.gguf"), quiet).engine == "llama.cpp"


def test_the_default_model_is_sized_from_its_configuration(fetched):
    assert serving_bytes(fetched.return_value, 8192) == pytest.approx(6.15e9 + 0.6e9, rel=0.01)


def test_apple_silicon_gets_llama_cpp_and_encoders_on_the_cpu(fetched, monkeypatch):
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    assert choose.load_model(Settings(), quiet).engine == "llama.cpp"
    assert encoder_device(fetched.return_value, monkeypatch) == "cpu"


@pytest.mark.parametrize(
    ("capability", "free", "device"), [(T4, 2e9, "cuda"), (T4, 5e8, "cpu"), (GTX_1080, 2e9, "cpu")]
)
def test_an_encoder_is_placed_by_the_same_rules(capability, free, device, tmp_path, monkeypatch):
    with pretend_gpu(capability, free):
        assert encoder_device(tmp_path, monkeypatch) == device


def encoder_device(folder: Path, monkeypatch):
    monkeypatch.setattr(
        sentence_transformers, "CrossEncoder", lambda *_, device, **__: Mock(device=device, modules=list)
    )
    monkeypatch.setattr(assembly, "unmap", Mock())
    return assembly._encoder("CrossEncoder", str(folder)).device


def test_the_rotary_frequencies_are_not_rounded_with_the_weights(tmp_path):
    shape = {"hidden_size": 64, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    exact = LlamaForCausalLM(LlamaConfig(vocab_size=8, **shape))
    exact.save_pretrained(tmp_path)
    loaded = load_network(tmp_path, Device("cuda" if torch.cuda.is_available() else "cpu", "bf16"))
    assert loaded.dtype.itemsize == 2
    assert torch.equal(loaded.model.rotary_emb.inv_freq.cpu(), exact.model.rotary_emb.inv_freq)
