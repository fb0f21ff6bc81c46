"""The batcher against transformers' own generation, with a tiny random model."""

import copy
import random
from contextlib import closing

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import SmolLM3Config, SmolLM3ForCausalLM

from assistant.errors import AdabError, Cancelled
from assistant.models import int8
from assistant.models.batcher import Batcher, Request
from assistant.models.engine import Sampling
from assistant.models.packed import Packed
from assistant.models.prefixes import Prefixes
from assistant.models.prepacked import prepack


@pytest.fixture(scope="module")
def network():
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4, "num_key_value_heads": 2}
    ids = {"pad_token_id": None, "bos_token_id": None, "eos_token_id": None}
    return SmolLM3ForCausalLM(
        SmolLM3Config(vocab_size=12, num_hidden_layers=4, initializer_range=0.2, **shape, **ids)
    ).eval()


class Counted(Packed):
    def __init__(self, network, capacity):
        super().__init__(copy.deepcopy(network), capacity)
        self._cache, self.steps, self.fault = self._cache.float(), [], None

    def logits(self, stretches):
        self.steps.append([len(stretch.tokens) for stretch in stretches])
        if fault := self.fault:
            self.fault = None
            raise fault
        return super().logits(stretches)


def written(batcher, prompts, **sampling):
    requests = [
        Request(list(prompt), Sampling(**{"max_tokens": 12, "temperature": 0, **sampling})) for prompt in prompts
    ]
    with batcher._arrival:
        for request in requests:
            batcher.submit(request)
    for request in requests:
        while isinstance(token := request.written.get(timeout=60), int):
            pass
        if token:
            raise token
    return [request.tokens for request in requests]


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("capacity", [2000, 70])
def test_batched_replies_equal_single_ones_even_when_the_cache_is_too_small_for_all(network, capacity, together):
    rng = random.Random(0)
    shared = rng.choices(range(12), k=15)
    prompts = [shared + rng.choices(range(12), k=rng.randrange(20)) for _ in range(7)] + [shared]
    expected = [network.generate(torch.tensor([p]), max_new_tokens=12, do_sample=False)[0].tolist() for p in prompts]
    packed = Counted(network, capacity)
    packed.together = together
    with closing(Batcher(packed, (), 16)) as batcher:
        assert written(batcher, prompts) == expected
        assert [written(batcher, [prompt])[0] for prompt in prompts] == expected
    assert (max(map(len, packed.steps)) == 8) == (capacity == 2000)


def test_a_known_prefix_is_not_read_again_and_a_seed_holds_in_any_company(network):
    packed, prompt = Counted(network, 500), list(range(12))
    with closing(Batcher(packed, (), 64)) as batcher:
        [alone] = written(batcher, [prompt], temperature=1.5, seed=3)
        packed.steps.clear()
        written(batcher, [[*prompt, 11, 11]], max_tokens=1)
        assert packed.steps in ([[2]], [[1]])
        assert written(batcher, [prompt, [1], [2], [3]], temperature=1.5, seed=3)[0] == alone
        assert written(batcher, [prompt], temperature=1.5, seed=4)[0] != alone


def test_a_fault_or_a_cancellation_leaves_it_working(network):
    packed = Counted(network, 100)
    with closing(Batcher(packed, (), 64)) as batcher:
        packed.fault = MemoryError()
        with pytest.raises(MemoryError):
            written(batcher, [[1, 2, 3]])
        stopped = Sampling()
        stopped.cancel.set()
        with pytest.raises(Cancelled):
            written(batcher, [[4]], cancel=stopped.cancel)
        with pytest.raises(AdabError, match="too long"):
            written(batcher, [[1] * 99])
        assert written(batcher, [[1, 2, 3]]) == network.generate(torch.tensor([[1, 2, 3]]), max_new_tokens=12).tolist()


@given(st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=6), max_size=20))
def test_a_cached_cell_always_holds_the_prefix_that_leads_to_it(prompts):
    prefixes, held = Prefixes(8), {}
    for prompt in prompts:
        path = []
        prefixes.follow(path, prompt)
        assert [held[cell.index] for cell in path] == [prompt[: n + 1] for n in range(len(path))]
        prefixes.make_room(len(prompt) - len(path), [path])
        for token in prompt[len(path) :]:
            prefixes.extend(path, token)
            held[path[-1].index] = prompt[: len(path)]
        assert len({cell.index for cell in path}) == len(prompt)


@pytest.mark.parametrize("kernel", [int8.onednn, int8.fbgemm])
def test_integers_stay_close_despite_an_outlying_channel(kernel, monkeypatch):
    monkeypatch.setattr(int8, "_fastest", lambda: kernel)
    torch.manual_seed(0)
    layer, inputs = torch.nn.Linear(256, 64), torch.randn(5, 256)
    inputs[:, 7] = 300
    with torch.inference_mode():
        exact = layer(inputs)
        assert (int8.Int8Linear([layer])(inputs) - exact).norm() < 0.02 * exact.norm()


def test_prepacked_layers_give_the_same_outputs():
    torch.manual_seed(0)
    network, inputs = torch.nn.Sequential(torch.nn.Linear(48, 96), torch.nn.Linear(96, 3, False)), torch.randn(2, 7, 48)
    with torch.inference_mode():
        before = network(inputs)
        prepack(network)
        assert torch.allclose(network(inputs), before, atol=1e-5)
    assert isinstance(network[0], torch.nn.Linear) != int8.available()
