import torch

from assistant.models.huggingface import onednn


def test_onednn_layers_give_the_same_outputs():
    torch.manual_seed(0)
    network = torch.nn.Sequential(torch.nn.Linear(48, 96), torch.nn.Linear(96, 3, False))
    inputs = torch.randn(2, 7, 48)
    with torch.inference_mode():
        before = network(inputs)
        onednn.lay_out_for_onednn(network)
        assert torch.allclose(network(inputs), before, atol=1e-5)
    assert isinstance(network[0], torch.nn.Linear) != onednn.available()
