import psutil
import torch
from transformers import BertConfig, BertModel

from assistant.models.memory import unmap


def test_an_unmapped_encoder_gives_the_same_states_and_holds_none_of_its_file(tmp_path):
    config = BertConfig(vocab_size=99, hidden_size=16, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32)
    BertModel(config).save_pretrained(tmp_path)
    weights = tmp_path / "model.safetensors"
    encoder = BertModel.from_pretrained(tmp_path)
    tokens = torch.tensor([[98, 5, 5], [1, 2, 0]])
    before = encoder(tokens).last_hidden_state.detach()

    def is_mapped():
        return any(region.path == str(weights) for region in psutil.Process().memory_maps())

    assert is_mapped()
    unmap(encoder, weights)
    assert not is_mapped() and torch.equal(encoder(tokens).last_hidden_state, before)
