"""One cheap test for each part that can fail while Adab runs. Each raises if its part is degraded."""

import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic

import httpx

from assistant.errors import AdabError
from assistant.models.server.connection import http_client
from assistant.settings import Settings
from assistant.web.shared.service import Service

_LEAST_FREE_BYTES = 10_000_000
_MODEL_TIMEOUT = 5
_FAULT_SECONDS = 60


def probes(service: Service) -> dict[str, Callable[[], object]]:
    """Each part's test, by the name that /healthz gives the part."""
    return {
        "model": partial(_model, service),
        "disk": partial(_disk, service.settings.home),
        "database": service.feedback.check,
        "index": partial(_index, service),
        "redis": service.recent.check,
    }


def _model(service: Service) -> None:
    """Nothing is generated, so a model that answers but cannot write is known only from the turns."""
    if service.settings.model_url:
        _model_server(service.settings.model_url, service.settings)
    elif assistant := service.startup.assistant:
        assistant.model.get_num_tokens("health")  # reaches llama.cpp's process
    if monotonic() - service.metrics.writing_failed_at < _FAULT_SECONDS:
        raise AdabError("The latest reply could not be written.")


def _model_server(url: str, settings: Settings) -> None:
    address = httpx.URL(url)
    address = address.copy_with(path=f"{address.path.rstrip('/') or '/v1'}/models")
    headers = {"authorization": f"Bearer {settings.model_key.get_secret_value()}"} if settings.model_key else {}
    with http_client(url) as client:
        response = client.get(address, headers=headers, timeout=_MODEL_TIMEOUT)
    if response.is_server_error or response.status_code in (401, 403):  # some servers do not list their models
        raise AdabError(f"The model server answered {response.status_code}.")


def _disk(home: Path) -> None:
    folder = next(folder for folder in (home, *home.parents) if folder.exists())
    if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
        raise AdabError(f"The disk of {folder} is full.")
    if not os.access(folder, os.W_OK):
        raise AdabError(f"{folder} cannot be written to.")


def _index(service: Service) -> None:
    if assistant := service.startup.assistant:
        assistant.retriever.check()
