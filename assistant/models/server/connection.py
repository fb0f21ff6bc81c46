"""Calls to a model server, through the `openai` client. They can be cancelled, and fail with a clear message."""

import json
import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Event, Thread
from typing import Any, TypeVar

import httpx
import openai

from assistant.errors import AdabError, Cancelled, UnavailableError

_Result = TypeVar("_Result")

_BUSY = (429, 502, 503, 504)
_RETRY_SECONDS = (0.5, 1.0, 2.0)
_LONGEST_RETRY_SECONDS = 20
_CONNECT_SECONDS = 10
_LOOK_UP_SECONDS = 5
_SENT_HEADERS = {"host", "accept", "accept-encoding", "authorization", "content-length", "content-type", "user-agent"}

_sockets: ContextVar[list[socket.socket] | None] = ContextVar("sockets", default=None)
"""While Adab is sending a request: the sockets that it has opened."""

# At DEBUG the client logs each request whole, and so the conversation. The host program's own calls are still logged.
logging.getLogger("openai._base_client").addFilter(lambda _: _sockets.get() is None)


class RequestRefusedError(AdabError):
    """The server did not accept the request's fields."""

    def __init__(self, message: str, complaint: str) -> None:
        super().__init__(message)
        self.complaint = complaint
        """The field that the server blamed, or else all that it said. It can quote the conversation: never log it."""


def http_client(url: str, uds: str | None = None) -> httpx.Client:
    """An https server is reached through HTTPS_PROXY, if it is set. No proxy is used where it could read the text."""
    limits = httpx.Limits(max_keepalive_connections=0)  # a connection for each request, so that cancelling can close it
    if url.startswith("https://"):
        return httpx.Client(limits=limits)
    return httpx.Client(transport=httpx.HTTPTransport(uds=uds, limits=limits))


class Connection:
    def __init__(self, url: str, key: str | None, timeout: float, *, if_down: str, uds: str | None = None) -> None:
        """`url` is the API's, and usually ends in /v1. A path that starts with a slash is beside that, not under it."""
        self._root = url.rstrip("/").removesuffix("/v1")
        self._key = key
        self._if_down = if_down
        client = http_client(url, uds)
        client.event_hooks = {"request": [self._prepare]}
        self._client = openai.OpenAI(
            base_url=url,
            api_key="replaced in _prepare",
            timeout=httpx.Timeout(timeout, connect=_CONNECT_SECONDS),
            max_retries=0,  # its retries cannot be cancelled, and would repeat a request that timed out
            http_client=client,
        )

    def get(self, path: str) -> Any:
        return self._send(lambda: self._client.get(self._address(path), cast_to=httpx.Response).json(), Event())

    def look_up(self, path: str) -> dict[str, Any]:
        """A JSON object that only some servers offer, or an empty one. Raises UnavailableError while it is down."""
        options: openai.RequestOptions = {"timeout": _LOOK_UP_SECONDS}
        try:
            found = self._client.get(self._address(path), cast_to=httpx.Response, options=options).json()
        except openai.APIStatusError as error:
            if error.status_code in _BUSY:
                raise UnavailableError(self._if_down) from None
            return {}
        except openai.APIConnectionError as error:
            raise UnavailableError(self._if_down) from error
        except ValueError:
            return {}
        return found if isinstance(found, dict) else {}

    def post(self, path: str, body: dict[str, Any]) -> Any:
        address = self._address(path)
        return self._send(lambda: self._client.post(address, body=body, cast_to=httpx.Response).json(), Event())

    @contextmanager
    def stream(self, path: str, body: dict[str, Any], cancel: Event) -> Iterator[Iterator[Any]]:
        """The server-sent events of a request, as JSON values. A refusal is raised on entering."""

        def start() -> openai.Stream[object]:
            return self._client.post(path, body=body, cast_to=object, stream=True, stream_cls=openai.Stream[object])

        with _hang_up_on(cancel) as sockets, self._send(start, cancel, sockets) as events:
            yield self._read(events, cancel)

    def close(self) -> None:
        self._client.close()

    def _address(self, path: str) -> str:
        return self._root + path if path.startswith("/") else path

    def _prepare(self, request: httpx.Request) -> None:
        """The client adds OPENAI_* variables and a description of this machine, which are not for this server."""
        for name in set(request.headers) - _SENT_HEADERS:
            del request.headers[name]
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"
        elif not request.url.userinfo:
            request.headers.pop("authorization", None)
        request.extensions["trace"] = _note_socket

    def _send(
        self, request: Callable[[], _Result], cancel: Event, sockets: list[socket.socket] | None = None
    ) -> _Result:
        """Asks again, a few times, while the server is busy."""
        with self._faults(cancel), _noting([] if sockets is None else sockets):
            for usual_pause in _RETRY_SECONDS:
                try:
                    return request()
                except openai.APIStatusError as error:
                    pause = _pause_before_retry(error, usual_pause)
                    if pause is None:
                        raise
                if cancel.wait(pause):
                    raise Cancelled
            return request()

    def _read(self, events: openai.Stream[object], cancel: Event) -> Iterator[Any]:
        with self._faults(cancel):
            yield from events
        if cancel.is_set():
            raise Cancelled

    @contextmanager
    def _faults(self, cancel: Event) -> Iterator[None]:
        """The client's errors are not kept as causes: they quote the server, which can quote the conversation."""
        try:
            yield
        except (openai.APIError, httpx.TransportError, json.JSONDecodeError) as error:
            raise (Cancelled() if cancel.is_set() else self._explained(error)) from None

    def _explained(self, error: Exception) -> AdabError:
        if isinstance(error, httpx.ReadTimeout) or isinstance(error.__cause__, httpx.ReadTimeout):
            return AdabError("The model took too long to answer. Try again, or raise ADAB_MODEL_TIMEOUT.")
        if isinstance(error, openai.APIStatusError):
            return _rejection(error)
        if isinstance(error, openai.APIError) and not isinstance(error, openai.APIConnectionError):
            return AdabError(f"The model server reported an error{_code(error)}. Check its log.")
        return AdabError(self._if_down)


def _rejection(error: openai.APIStatusError) -> AdabError:
    status = error.status_code
    if status in (401, 403):
        return AdabError("The model server refused the key. Check ADAB_MODEL_KEY (or ADAB_JUDGE_KEY, ADAB_LABEL_KEY).")
    if status == 429:
        return AdabError(f"The model server is limiting requests{_code(error)}. Try again later, or check the quota.")
    message = f"The model server answered {status}{_code(error)}. Check its address, model name and log."
    if status in (400, 422):
        return RequestRefusedError(message, str(error.param or error.body))
    return AdabError(message)


def _code(error: openai.APIError) -> str:
    """The name of a server's error. The rest is left out: it can quote the conversation, and errors are logged."""
    names = (error.code, error.type)
    return next((f" ({name})" for name in names if isinstance(name, str) and name.isidentifier()), "")


def _pause_before_retry(error: openai.APIStatusError, usual: float) -> float | None:
    """Seconds, or None if asking again soon cannot help."""
    if error.status_code not in _BUSY or error.code == "insufficient_quota":
        return None
    try:
        asked = float(error.response.headers.get("retry-after", usual))
    except ValueError:  # a date
        return usual
    return asked if asked <= _LONGEST_RETRY_SECONDS else None


@contextmanager
def _noting(sockets: list[socket.socket]) -> Iterator[None]:
    token = _sockets.set(sockets)
    try:
        yield
    finally:
        _sockets.reset(token)


def _note_socket(event: str, info: dict[str, Any]) -> None:
    sockets = _sockets.get()
    opened = event.endswith(("connect_tcp.complete", "connect_unix_socket.complete", "start_tls.complete"))
    if opened and sockets is not None:
        sockets.append(info["return_value"].get_extra_info("socket"))


@contextmanager
def _hang_up_on(cancel: Event) -> Iterator[list[socket.socket]]:
    """A list whose last socket is shut once `cancel` is set, which ends a request even before its first byte."""
    sockets: list[socket.socket] = []
    finished = Event()

    def watch() -> None:
        while not finished.wait(0.05):
            if cancel.is_set() and sockets:
                with suppress(OSError):
                    sockets[-1].shutdown(socket.SHUT_RDWR)

    Thread(target=watch, daemon=True).start()
    try:
        yield sockets
    finally:
        finished.set()
