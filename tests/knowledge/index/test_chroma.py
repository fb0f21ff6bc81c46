"""What Adab does to Chroma's private parts still has its effect."""

from contextlib import closing

import httpx
import pytest
from chromadb.api.rust import RustBindingsAPI

from knowledge.index.chroma import embedded_client, server_client

IDENTITY = {"user_id": "", "tenant": "default_tenant", "databases": ["default_database"]}
NAMED = {"id": "00000000-0000-0000-0000-000000000000", "name": "default_tenant", "tenant": "default_tenant"}


def test_a_store_that_failed_to_start_opens_at_the_next_try(tmp_path, monkeypatch):
    def fail(_):
        raise OSError("no room")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="no room"):
        patch.setattr(RustBindingsAPI, "start", fail)
        embedded_client(tmp_path)
    with closing(embedded_client(tmp_path)) as client:
        assert client.list_collections() == []


def test_calls_to_a_server_have_a_time_out_and_raise_its_faults(monkeypatch):
    timeouts = []

    def answer(_, request):
        if request.url.path.endswith("collections"):
            timeouts.append(request.extensions["timeout"]["read"])
            return httpx.Response(502, text="Bad gateway")
        return httpx.Response(200, json=IDENTITY if request.url.path.endswith("identity") else NAMED)

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", answer)
    with closing(server_client("http://127.0.0.1:9", timeout=7)) as client, pytest.raises(httpx.HTTPStatusError):
        client.list_collections()
    assert timeouts == [7]
