"""The batcher against transformers' own `generate`, with tiny random models. They run on a GPU if there is one."""

import random
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import MagicMock

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from assistant.errors import AdabError, Cancelled
from assistant.models.engine import TOP_P, Sampling
from assistant.models.huggingface.batching import Batcher, can_batch
from assistant.models.huggingface.sampler import Request

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
VOCABULARY = 24
ARCHITECTURES = {
    "smollm3": {},
    "llama": {},
    "qwen2": {},
    "qwen3": {"head_dim": 16},
    "mistral": {"sliding_window": 32},
}


def tiny(architecture="smollm3", **changes):
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4, "num_key_value_heads": 2}
    ids = {"pad_token_id": None, "bos_token_id": None, "eos_token_id": None}
    config = AutoConfig.for_model(
        architecture, vocab_size=VOCABULARY, num_hidden_layers=4, initializer_range=0.2, **shape, **ids, **changes
    )
    return AutoModelForCausalLM.from_config(config).to(DEVICE).eval()


@pytest.fixture
def network():
    return tiny()


@pytest.fixture
def batcher(network):
    with closing(Batcher(network, (), rows=8, cache_tokens=4096)) as batcher:
        yield batcher


def write(batcher, prompt, **sampling):
    return list(batcher.tokens(Request(prompt, Sampling(**{"max_tokens": 12, "temperature": 0, **sampling}))))


def together(job, inputs):
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(job, inputs))


def expected(network, prompt, tokens=12):
    output = network.generate(torch.tensor([prompt], device=DEVICE), max_new_tokens=tokens, do_sample=False)
    return output[0, len(prompt) :].tolist()


def probabilities(network, prompt):
    with torch.inference_mode():
        return network(torch.tensor([prompt], device=DEVICE)).logits[0, -1].softmax(-1).cpu()


def similar_prompts():
    rng = random.Random(0)
    shared = rng.choices(range(VOCABULARY), k=110)
    return [shared + rng.choices(range(VOCABULARY), k=3 * extra) for extra in range(8)]


@pytest.mark.parametrize("architecture", ARCHITECTURES)
@pytest.mark.parametrize("cache_tokens", [4096, 256])
def test_batched_replies_equal_single_ones_even_when_the_cache_is_too_small_for_all(architecture, cache_tokens):
    network = tiny(architecture, **ARCHITECTURES[architecture])
    prompts = similar_prompts()
    singly = [expected(network, prompt) for prompt in prompts]
    assert can_batch(network)
    with closing(Batcher(network, (), 8, cache_tokens)) as batcher:
        assert together(lambda prompt: write(batcher, prompt), prompts) == singly


def test_layers_that_transformers_cannot_page_are_noticed():
    assert not can_batch(tiny("lfm2", layer_types=["conv", "full_attention"] * 2))
    assert not can_batch(tiny("bloom"))


def test_requests_share_steps(batcher):
    together(lambda prompt: write(batcher, prompt, max_tokens=60), similar_prompts())
    assert batcher._manager.current_batch < 8 * 60 / 2


def test_each_step_takes_the_lock_that_models_share(batcher, monkeypatch):
    """It is taken in a private method of transformers' manager, which a new release could stop calling."""
    lock = MagicMock()
    monkeypatch.setattr("assistant.models.huggingface.batching._ONE_STEP_AT_A_TIME", lock)
    write(batcher, similar_prompts()[0], max_tokens=5)
    assert lock.__enter__.call_count >= 4


def test_a_known_beginning_is_not_read_again(network, batcher):
    prompt = similar_prompts()[-1]
    write(batcher, prompt)
    lengths = []
    network.model.embed_tokens.register_forward_hook(lambda _, inputs, __: lengths.append(inputs[0].shape[1]))
    write(batcher, [*prompt, 1, 2], max_tokens=1)
    assert 0 < sum(lengths) < len(prompt) / 2


def test_each_request_keeps_its_own_seed_and_temperature_in_any_company(batcher):
    prompt = similar_prompts()[0]
    samplings = [{"temperature": 1.5, "seed": 3}, {"temperature": 1.5, "seed": 4}, {"temperature": 0}] * 2
    alone = [write(batcher, prompt, **sampling) for sampling in samplings]
    assert len(set(map(tuple, alone))) == 3
    assert together(lambda sampling: write(batcher, prompt, **sampling), samplings) == alone


def test_tokens_are_drawn_from_the_tempered_nucleus(network, batcher):
    prompt = [1, 2, 3]
    tempered = (probabilities(network, prompt).log() / 0.7).softmax(-1).sort(descending=True)
    kept = int((tempered.values.cumsum(0) < TOP_P).sum()) + 1
    nucleus = dict(zip(tempered.indices[:kept].tolist(), tempered.values[:kept].tolist(), strict=True))
    drawn = Counter(together(lambda n: write(batcher, prompt, max_tokens=1, temperature=0.7, seed=n)[0], range(600)))
    assert len(drawn) > 1 and set(drawn) <= set(nucleus)
    assert all(abs(drawn[token] / 600 - p / sum(nucleus.values())) < 0.05 for token, p in nucleus.items())


def test_each_request_gets_its_own_probabilities(network, batcher):
    def likeliest(prompt):
        request = Request(prompt, Sampling(max_tokens=1, temperature=0), wants_probabilities=True)
        list(batcher.tokens(request))
        return dict(request.likeliest)

    prompts = similar_prompts()
    for prompt, found in zip(prompts, together(likeliest, prompts), strict=True):
        top = probabilities(network, prompt).topk(20)
        assert found == pytest.approx(dict(zip(top.indices.tolist(), top.values.tolist(), strict=True)), abs=1e-3)


class Counting:
    """A grammar that allows only the number after the last."""

    def ruled_out(self, tokens, vocabulary):
        return torch.arange(vocabulary) != tokens[-1] + 1


def test_a_grammar_binds_only_its_own_request(network, batcher):
    def reply(grammar):
        return list(batcher.tokens(Request([5], Sampling(max_tokens=12, temperature=0), grammar)))

    assert together(reply, [Counting(), None] * 4) == [list(range(6, 18)), expected(network, [5])] * 4
    assert reply(None) == expected(network, [5])


def test_a_stop_token_ends_a_reply_unless_it_must_reach_its_limit(network):
    unstopped = expected(network, [1, 2, 3])
    stop = unstopped[4]
    with closing(Batcher(network, [stop], 2, 256)) as batcher:
        assert write(batcher, [1, 2, 3]) == unstopped[: unstopped.index(stop)]
        assert len(write(batcher, [1, 2, 3], to_the_limit=True)) == 12


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_a_request_that_is_given_up_leaves_the_batch(batcher, how):
    sampling = Sampling(max_tokens=4000)
    tokens = batcher.tokens(Request([1], sampling))
    next(tokens)
    if how == "close":
        tokens.close()
    else:
        sampling.cancel.set()
        with pytest.raises(Cancelled):
            list(tokens)
    write(batcher, [2])
    assert not batcher._manager.batch_processor.has_pending_requests()


def test_a_fault_is_explained_and_the_next_request_works(network, batcher):
    def run_out(*_):
        raise torch.OutOfMemoryError("CUDA out of memory")

    with network.register_forward_pre_hook(run_out), pytest.raises(AdabError, match="not enough memory"):
        write(batcher, [1, 2, 3])
    assert write(batcher, [1, 2, 3]) == expected(network, [1, 2, 3])


def test_closing_ends_the_replies_and_the_thread(network):
    threads = set(threading.enumerate())
    batcher = Batcher(network, (), 2, 4096)
    tokens = batcher.tokens(Request([1], Sampling(max_tokens=4000)))
    next(tokens)
    batcher.close()
    for reply in (tokens, batcher.tokens(Request([1], Sampling()))):
        with pytest.raises(Cancelled):
            list(reply)
    assert set(threading.enumerate()) <= threads


def test_a_program_that_never_closes_it_still_exits():
    program = f"from {__name__} import *; batcher = Batcher(tiny(), (), 2, 256); write(batcher, [1])"
    subprocess.run([sys.executable, "-c", program], check=True, timeout=240)


def test_two_models_and_an_encoder_share_the_device():
    prompts = similar_prompts()
    singly = [expected(tiny(), prompt, 40) for prompt in prompts]
    finished = threading.Event()

    def encode():
        block = torch.ones((4096, 4096) if DEVICE == "cuda" else (8, 8), device=DEVICE)
        while not finished.wait(0.0002):
            block @ block
            float(block[0, 0])

    def replies(network):
        with closing(Batcher(network, (), 8, 4096)) as batcher:
            return together(lambda prompt: write(batcher, prompt, max_tokens=40), prompts)

    encoder = threading.Thread(target=encode)
    encoder.start()
    try:
        assert together(replies, [tiny(), tiny()]) == [singly, singly]
    finally:
        finished.set()
        encoder.join()
