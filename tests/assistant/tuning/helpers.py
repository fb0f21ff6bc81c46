import json

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

from assistant.formats.rows import read_records


def random_adapter(base, folder, size, **config):
    """`size` is the spread of its weights."""
    torch.manual_seed(0)
    network = get_peft_model(
        AutoModelForCausalLM.from_pretrained(base), LoraConfig(target_modules="all-linear", **config)
    )
    for name, weight in network.named_parameters():
        if "lora_B" in name:
            torch.nn.init.normal_(weight, std=size)
    network.save_pretrained(folder, save_embedding_layers=False)
    return str(folder)


def jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def labelled(folder, says_yes):
    """A labels file for the folder's open questions."""
    questions = read_records(folder / "to_label.jsonl")
    return jsonl(folder / "given.jsonl", [{"item": item["item"], "yes": says_yes(item)} for item in questions])
