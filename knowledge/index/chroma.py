"""Chroma's clients. Only this module reaches into their private parts, and test_chroma.py fails if those change."""

from pathlib import Path
from typing import Any

import chromadb
import httpx
from chromadb.api.shared_system_client import SharedSystemClient
from chromadb.config import Settings


def embedded_client(folder: Path) -> Any:
    path = str(folder)
    try:
        return chromadb.PersistentClient(path, Settings(anonymized_telemetry=False))
    except Exception:
        # Chroma keeps a system that failed to start, as on a full disk, and would hand it to the next caller.
        if path not in SharedSystemClient._identifier_to_refcount:
            SharedSystemClient._identifier_to_system.pop(path, None)
        raise


def server_client(url: str, timeout: float) -> Any:
    """Its calls raise `httpx.HTTPError` when the server is silent for `timeout` seconds, or answers 5xx."""
    # Chroma's client has no time-out of its own, and calls the server as it is made.
    httpx.get(f"{url}/api/v2/heartbeat", timeout=timeout).raise_for_status()
    # Given a whole URL as its host, it keeps the scheme, the port and the path.
    client: Any = chromadb.HttpClient(url, settings=Settings(anonymized_telemetry=False))
    session = client._server._session
    session.timeout = httpx.Timeout(timeout)
    session.event_hooks["response"].append(_raise_server_error)
    return client


def _raise_server_error(response: httpx.Response) -> None:
    if response.is_server_error:
        response.raise_for_status()
