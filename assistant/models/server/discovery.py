"""What a model server says of itself: which model to use, and how long a context it gives that model."""

import logging
from typing import Any

from assistant.errors import AdabError
from assistant.models.server.connection import Connection

log = logging.getLogger(__name__)

USUAL_CONTEXT = 4096
"""What Ollama and LM Studio give a model on most machines."""


class NotLoadedError(Exception):
    """The server will settle the model's context when it loads it."""


def default_model(connection: Connection) -> str:
    """The oldest chat model. Ollama lists the newest first, so its first changes with each pull."""
    listed = [model for model in _entries(connection.get("models"), "data") if "embed" not in model["id"].lower()]
    if not listed:
        raise AdabError("The model server lists no chat model. Load one there, or name it in ADAB_MODEL.")
    name = str(min(listed, key=lambda model: model.get("created") or 0)["id"])
    if len(listed) > 1:
        log.warning("The model server lists %d models, and Adab uses %s. Choose one in ADAB_MODEL.", len(listed), name)
    return name


def served_context(connection: Connection, model: str) -> int | None:
    """In tokens, or None for a server that does not say."""
    for ask in (_vllm, _ollama, _lm_studio, _llama_cpp):
        tokens = ask(connection, model)
        if isinstance(tokens, int) and tokens > 0:
            return tokens
    return None


def _vllm(connection: Connection, model: str) -> object:
    listed = {entry.get("id"): entry for entry in _entries(connection.look_up("models"), "data")}
    entry = listed.get(model, {})
    return listed.get(entry.get("parent") or model, entry).get("max_model_len")  # an adapter has its parent's


def _ollama(connection: Connection, model: str) -> object:
    running = connection.look_up("/api/ps")
    if "models" not in running or model.endswith("cloud"):  # a cloud model is never loaded, and has its full context
        return None
    for entry in _entries(running, "models"):
        if entry.get("name") in (model, f"{model}:latest"):
            return entry.get("context_length", USUAL_CONTEXT)
    raise NotLoadedError


def _lm_studio(connection: Connection, model: str) -> object:
    known = _entries(connection.look_up("/api/v1/models"), "models")
    for entry in known:
        for instance in _entries(entry, "loaded_instances"):
            if model in (instance.get("id"), entry.get("key")):
                return instance.get("config", {}).get("context_length")
    if any(entry.get("key") == model for entry in known):
        raise NotLoadedError
    return None


def _llama_cpp(connection: Connection, model: str) -> object:
    return connection.look_up("/props").get("default_generation_settings", {}).get("n_ctx")


def _entries(reply: Any, key: str) -> list[dict[str, Any]]:
    entries = reply.get(key) if isinstance(reply, dict) else None
    if not isinstance(entries, list):
        return []
    return [entry for entry in entries if isinstance(entry, dict)]
