from unittest.mock import Mock

import pytest
from transformers import Qwen3Config

from assistant.errors import AdabError
from assistant.models import default, downloads
from assistant.models.default import GPU_MODEL, chosen_model
from assistant.models.huggingface.network import serving_bytes
from assistant.settings import DEFAULT_MODEL, Settings
from tests.assistant.models.gpus import GTX_1080, RTX_4090, pretend_gpu
from tests.conftest import quiet


@pytest.fixture
def installed(monkeypatch):
    names = set()
    monkeypatch.setattr(downloads, "cached", lambda name, *_: name in names)
    monkeypatch.setattr(downloads, "fetch", Mock(side_effect=lambda name, _: names.add(name)))
    return names


@pytest.mark.parametrize(
    ("capability", "total", "options", "chosen"),
    [
        (RTX_4090, 16e9, {}, GPU_MODEL),
        (RTX_4090, 12e9, {}, DEFAULT_MODEL),
        (GTX_1080, 24e9, {}, DEFAULT_MODEL),
        (RTX_4090, 24e9, {"model": DEFAULT_MODEL}, DEFAULT_MODEL),
        (RTX_4090, 24e9, {"engine": "llama.cpp"}, DEFAULT_MODEL),
    ],
)
def test_the_default_goes_by_the_hardware(installed, capability, total, options, chosen):
    said = []
    with pretend_gpu(capability, total, total):
        assert chosen_model(Settings(**options), said.append) == chosen
    assert (GPU_MODEL in installed) == any(GPU_MODEL in line for line in said) == (chosen == GPU_MODEL)


@pytest.mark.parametrize("as_file", [False, True])
def test_an_installation_keeps_its_model_and_is_told(installed, as_file, caplog):
    if as_file:
        (Settings().home / "models").mkdir(parents=True)
        (Settings().home / "models" / "SmolLM3-3B-0123-q4_0-v1.gguf").touch()
    else:
        installed.add(DEFAULT_MODEL)
    with pretend_gpu(RTX_4090, 24e9, 24e9):
        assert chosen_model(Settings(), quiet) == DEFAULT_MODEL and GPU_MODEL in caplog.text
        installed.add(GPU_MODEL)
        assert chosen_model(Settings(), quiet) == GPU_MODEL


def test_a_failed_download_falls_back_with_its_cause(installed, caplog):
    downloads.fetch.side_effect = AdabError("The hub refused it.")
    with pretend_gpu(RTX_4090, 24e9, 24e9):
        assert chosen_model(Settings(), quiet) == DEFAULT_MODEL and "The hub refused it." in caplog.text


def test_its_size_is_that_of_the_published_shape(tmp_path):
    shape = {"hidden_size": 2560, "intermediate_size": 9728, "num_hidden_layers": 36, "num_key_value_heads": 8}
    Qwen3Config(tie_word_embeddings=True, **shape).save_pretrained(tmp_path)
    stated = default._WEIGHT_BYTES + 8192 * default._CACHE_BYTES_PER_TOKEN
    assert serving_bytes(tmp_path, 8192) == pytest.approx(stated, rel=0.01)
