"""Turn a Llama-family safetensors checkpoint into a 4-bit GGUF file."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from filelock import FileLock
from safetensors import safe_open

FORMAT = 1
"""Part of a converted file's name, so that a change to the conversion never reuses an old file."""

_ARCHITECTURES = {"LlamaForCausalLM": gguf.MODEL_ARCH.LLAMA, "SmolLM3ForCausalLM": gguf.MODEL_ARCH.SMOLLM3}
_LLAMA3_SPLIT = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|"
_ROWS_AT_ONCE = 256


class NotConvertibleError(Exception):
    """The checkpoint uses something that this converter does not write."""


def check_convertible(folder: Path) -> None:
    """Raise NotConvertibleError unless the configuration and tokenizer in `folder` are supported."""
    config = _read(folder / "config.json")
    name = (config.get("architectures") or ["unknown"])[0]
    if name not in _ARCHITECTURES:
        raise NotConvertibleError(f"its architecture is {name}")
    rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
    if rope.get("rope_type", rope.get("type", "default")) != "default":
        raise NotConvertibleError("it scales its position embeddings")
    if config.get("quantization_config") or config.get("attention_bias") or config.get("mlp_bias"):
        raise NotConvertibleError("it is already quantised or has bias terms")
    if not (folder / "tokenizer.json").exists():
        raise NotConvertibleError("it has no tokenizer.json")
    _pre_tokenizer(_read(folder / "tokenizer.json"))


def convert(folder: Path, target: Path, progress: Callable[[float], None] = lambda share: None) -> None:
    """Write `target` unless it exists. The file appears whole or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_suffix(".partial")
    with FileLock(target.with_suffix(".lock")):
        if target.exists():
            return
        try:
            _write(folder, partial, progress)
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _pre_tokenizer(tokenizer: dict[str, Any]) -> str:
    """llama.cpp's name for the way this tokenizer splits text before merging."""
    outer = tokenizer.get("pre_tokenizer") or {}
    steps = outer.get("pretokenizers", [outer])
    kinds = [step.get("type") for step in steps]
    if kinds == ["ByteLevel"] and outer.get("use_regex", True) and not outer.get("add_prefix_space"):
        return "gpt-2"
    if kinds == ["Digits", "ByteLevel"]:
        return "smollm"
    if kinds == ["Split", "ByteLevel"] and steps[0]["pattern"].get("Regex", "").startswith(_LLAMA3_SPLIT):
        return "smaug-bpe"
    raise NotConvertibleError("its tokenizer is of an unknown kind")


def _write(folder: Path, path: Path, progress: Callable[[float], None]) -> None:
    config = _read(folder / "config.json")
    architecture = _ARCHITECTURES[config["architectures"][0]]
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    writer = gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[architecture])
    try:
        _describe_model(writer, config)
        _describe_tokenizer(writer, folder, config["vocab_size"])
        plan = []
        for shard in sorted(folder.glob("model*.safetensors")):
            with safe_open(shard, "pt") as tensors:
                shapes = {key: tensors.get_slice(key).get_shape() for key in tensors.keys()}  # noqa: SIM118
            for key, shape in shapes.items():
                name = names.get_name(key, try_suffixes=(".weight",))
                if name is None:
                    raise NotConvertibleError(f"it has an unknown tensor, {key}")
                kind = _precision(name, shape)
                stored = gguf.quant_shape_to_byte_shape(shape, kind)
                writer.add_tensor_info(name, stored, np.dtype(np.uint8), int(np.prod(stored)), raw_dtype=kind)
                plan.append((shard, key, kind))
        if not plan:
            raise NotConvertibleError("it has no safetensors weights")
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, (shard, key, kind) in enumerate(plan, 1):
            writer.write_tensor_data(_quantised(shard, key, kind, config))
            progress(done / len(plan))
    finally:
        writer.close()


def _precision(name: str, shape: list[int]) -> gguf.GGMLQuantizationType:
    if len(shape) == 1 or shape[-1] % 32:
        return gguf.GGMLQuantizationType.F32
    if name in ("token_embd.weight", "output.weight"):  # these decide every token, and suffer most at 4 bits
        return gguf.GGMLQuantizationType.Q8_0
    return gguf.GGMLQuantizationType.Q4_0


def _quantised(shard: Path, key: str, kind: gguf.GGMLQuantizationType, config: dict[str, Any]) -> np.ndarray:
    # Opened per tensor, so that the pages already read do not stay resident.
    with safe_open(shard, "pt") as tensors:
        weight = tensors.get_tensor(key)
        if key.endswith(("q_proj.weight", "k_proj.weight")):  # llama.cpp interleaves the rotary halves
            heads = config["num_attention_heads"] if "q_proj" in key else _key_value_heads(config)
            weight = weight.reshape(heads, 2, -1, weight.shape[-1]).swapaxes(1, 2).reshape(weight.shape)
        return np.concatenate([gguf.quantize(rows.float().numpy(), kind) for rows in weight.split(_ROWS_AT_ONCE)])


def _key_value_heads(config: dict[str, Any]) -> int:
    return int(config.get("num_key_value_heads") or config["num_attention_heads"])


def _describe_model(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    head_size = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(_key_value_heads(config))
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base((config.get("rope_parameters") or config).get("rope_theta", 10000.0))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    tokenizer = _read(folder / "tokenizer.json")
    tokens = [f"[PAD{index}]" for index in range(size)]
    kinds = [gguf.TokenType.UNUSED] * size
    for text, index in tokenizer["model"]["vocab"].items():
        tokens[index] = text
        kinds[index] = gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_pre_tokenizer(tokenizer))
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)
