"""The register of engines, and the choice of the one that suits the settings and this machine."""

from collections.abc import Callable

from assistant.models import adapters
from assistant.models.chat import ChatModel
from assistant.models.downloads import Report
from assistant.models.engine import Engine
from assistant.models.huggingface import loader as huggingface
from assistant.models.llama_cpp import loader as llama_cpp
from assistant.models.request import EngineRequest, WhileLoading
from assistant.models.server import loader as server
from assistant.settings import Settings

ENGINE_LOADERS: list[Callable[[EngineRequest], Engine | None]] = [
    server.load,
    huggingface.load_if_preferred,
    llama_cpp.load,
    huggingface.load_on_cpu,
]
"""In order of preference. Each returns its engine, or None to leave the request to the next. The last takes any."""


def load_model(settings: Settings, report: Report, while_loading: WhileLoading = None, reserve: float = 0) -> ChatModel:
    """The chat model, over the first engine that takes the request. `EngineRequest` describes the arguments."""
    adapters.warn_if_worse(settings.model)
    request = EngineRequest(settings, report, while_loading, reserve)
    engines = (load(request) for load in ENGINE_LOADERS)
    return ChatModel(engine=next(filter(None, engines)))
