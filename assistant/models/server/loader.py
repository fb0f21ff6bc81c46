"""Connect to the model server that the settings name."""

from assistant.models.engine import Engine
from assistant.models.request import EngineRequest
from assistant.models.server.engine import ServerEngine


def load(request: EngineRequest) -> Engine | None:
    """None unless ADAB_MODEL_URL is set."""
    settings = request.settings
    if not settings.model_url:
        return None
    key = settings.model_key.get_secret_value() if settings.model_key else None
    name = settings.model if "model" in settings.model_fields_set else None
    request.report("Connecting to the model server")
    return ServerEngine(settings.model_url, name, key, settings.context_tokens, settings.model_timeout)
