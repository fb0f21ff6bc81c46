"""Adab: a chat assistant whose advice a person can follow in their own culture."""

import logging
import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from assistant.chat.conversation import Answer, Conversation
    from assistant.chat.turn import Assistant
    from assistant.errors import AdabError

# The libraries read these on import, and then report nothing to their makers. A value that the host has set stands.
_NO_TELEMETRY = {
    "DISABLE_SAFETENSORS_CONVERSION": "1",  # transformers would ask the hub to convert a checkpoint
    "GRADIO_ANALYTICS_ENABLED": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_UPDATE_DOWNLOAD_COUNTS": "0",  # datasets
    "USE_HUB_KERNELS": "NO",  # on a GPU, transformers would download unpinned code and run it
}
for _name, _value in _NO_TELEMETRY.items():
    os.environ.setdefault(_name, _value)

__all__ = ["AdabError", "Answer", "Assistant", "Conversation", "load"]
_HOMES = {
    "AdabError": "errors",
    "Answer": "chat.conversation",
    "Conversation": "chat.conversation",
    "Assistant": "chat.turn",
}


def load(**settings: Any) -> "Assistant":
    """Load the models. Keywords are settings, and come before ADAB_* variables and adab.toml."""
    from assistant.assembly import load_assistant
    from assistant.settings import load_settings

    return load_assistant(load_settings(**settings), logging.getLogger(__name__).info)


def __getattr__(name: str) -> Any:
    """Imported on first use, so that the command line starts at once."""
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"assistant.{_HOMES[name]}"), name)
