"""The API's routes. All of them need the key, and all answer a fault in OpenAI's form."""

import hmac
import math
from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from assistant.errors import AdabError
from assistant.web.api.chat import ChatEndpoint, no_such_model, words_for
from assistant.web.api.completions import MODEL
from assistant.web.api.votes import VoteEndpoints
from assistant.web.middleware import api_error
from assistant.web.shared.faults import TurnRefusedError, for_visitor
from assistant.web.shared.service import Service
from assistant.web.words import Words

_LISTED = {"id": MODEL, "object": "model", "created": 0, "owned_by": "adab"}
_STATUS = {"busy": 429, "too_many": 429, "too_long": 400}
Handler = Callable[[Request], Awaitable[Response]]


def router(service: Service) -> APIRouter:
    assert service.settings.api_key
    key = service.settings.api_key.get_secret_value().encode()
    votes = VoteEndpoints(service)
    table: list[tuple[str, str, Handler]] = [
        ("GET", "/v1/models", _models),
        ("GET", "/v1/models/{name}", _model),
        ("POST", "/v1/chat/completions", ChatEndpoint(service, key).complete),
        ("POST", "/v1/feedback", votes.vote),
        ("POST", "/v1/feedback/delete", votes.delete),
        ("GET", "/metrics", partial(_metrics, service)),
    ]
    routes = APIRouter()
    for method, path, handler in table:
        routes.add_api_route(path, _guarded(handler, key), methods=[method])
    return routes


def _guarded(handler: Handler, key: bytes) -> Handler:
    async def handle(request: Request) -> Response:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not hmac.compare_digest(given.strip().encode("latin-1"), key):
            message = "Send ADAB_API_KEY as 'Authorization: Bearer …'."
            return api_error(401, message, "invalid_api_key", {"www-authenticate": "Bearer"})
        try:
            return await handler(request)
        except ValidationError as error:
            return _invalid(error)
        except AdabError as error:
            return _refusal(error, words_for(request))

    return handle


async def _models(request: Request) -> Response:
    return JSONResponse({"object": "list", "data": [_LISTED]})


async def _model(request: Request) -> Response:
    return JSONResponse(_LISTED) if request.path_params["name"] == MODEL else no_such_model()


async def _metrics(service: Service, request: Request) -> Response:
    return Response(service.metrics.text(), media_type="text/plain; version=0.0.4")


def _invalid(error: ValidationError) -> Response:
    """Names the first fault. Where a field may be a string or a list, the fault as a list says more."""
    faults = error.errors()
    is_not_a_string = faults[0]["loc"][-1:] == ("str",)
    fault = faults[-1] if is_not_a_string else faults[0]
    field = ".".join(map(str, fault["loc"]))
    return api_error(400, f"{field or 'The body'}: {fault['msg']}")


def _refusal(error: AdabError, words: Words) -> Response:
    shown = for_visitor(error)
    if not isinstance(shown, TurnRefusedError):
        return api_error(400, str(shown))
    status = _STATUS.get(shown.reason, 503)
    wait = {} if status == 400 else {"retry-after": str(max(1, math.ceil(shown.retry_after)))}
    return api_error(status, words(shown.reason), shown.reason, wait)
