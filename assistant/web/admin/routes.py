"""The operator's log-in, and the routes behind it."""

import asyncio
import hmac
import secrets
from datetime import timedelta
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from assistant.errors import UnavailableError, explain
from assistant.web.admin import library, pages
from assistant.web.admin.layout import AdminLayout
from assistant.web.admin.page import Form, Redirect
from assistant.web.shared.faults import TurnRefusedError
from assistant.web.shared.service import Service

_COOKIE = "adab_admin"
_SESSION = timedelta(hours=8)
_STATIC = StaticFiles(directory=Path(__file__).parent / "static")


def router(service: Service) -> APIRouter:
    routes = APIRouter()
    admin = _Admin(service)
    for path in ("/admin", "/admin/", "/admin/{page}"):
        routes.add_api_route(path, admin.handle, methods=["GET", "POST"])
    routes.add_api_route("/admin/static/{name}", _static)
    return routes


async def _static(name: str, request: Request) -> Response:
    return await _STATIC.get_response(name, request.scope)


class _Admin:
    def __init__(self, service: Service) -> None:
        assert service.settings.admin_password
        self._service = service
        self._password = service.settings.admin_password.get_secret_value().encode()
        self._logins = service.feedback.logins
        built = [page(service) for page in (*pages.PAGES, *library.PAGES)]
        self._actions = {name: (page.link, action) for page in built for name, action in page.actions.items()}
        self._layout = AdminLayout([page.link for page in built])

    async def handle(self, request: Request) -> Response:
        try:
            return await self._respond(request)
        except Exception as error:
            if not (message := explain(error)):
                raise
            status = 503 if isinstance(error, UnavailableError) else 400
            return self._layout.render(request, ("message", {"fault": message}), status)

    async def _respond(self, request: Request) -> Response:
        page = request.path_params.get("page", "overview")
        if (request.method, page) == ("POST", "login"):
            return await self._log_in(request)
        ticket = request.cookies.get(_COOKIE, "")
        if not await self._is_operator(ticket):
            return self._layout.render(request, ("login", {}), 401 if "page" in request.path_params else 200)
        if (request.method, page) == ("POST", "logout"):
            await asyncio.to_thread(self._logins.end, self._key(ticket))
            return _home(request, "", 0)
        if f"{request.method} {page}" not in self._actions:
            return self._layout.render(request, ("message", {"fault": "There is no such page."}), 404)
        link, action = self._actions[f"{request.method} {page}"]
        async with request.form(max_files=1, max_fields=5000) as form:
            given = form if request.method == "POST" else request.query_params
            result = await asyncio.to_thread(action, Form([*given.multi_items(), ("origin_url", _public_url(request))]))
        if isinstance(result, Response):
            return result
        if isinstance(result, Redirect):
            return self._layout.redirect(result)
        return self._layout.render(request, result, 400 if "fault" in result[1] else 200, link)

    async def _log_in(self, request: Request) -> Response:
        address = request.client.host if request.client else ""
        try:
            await asyncio.to_thread(self._service.rate_limiter.login, address)
        except TurnRefusedError:
            return self._layout.render(
                request, ("login", {"fault": "Too many failed attempts. Wait five minutes."}), 429
            )
        async with request.form(max_files=0) as form:
            given = str(form.get("password", "")).encode()
        if not hmac.compare_digest(given, self._password):
            return self._layout.render(request, ("login", {"fault": "That is not the password."}), 401)
        await asyncio.to_thread(self._service.rate_limiter.logged_in, address)
        ticket = secrets.token_urlsafe(32)
        await asyncio.to_thread(self._logins.start, self._key(ticket), _SESSION)
        return _home(request, ticket, int(_SESSION.total_seconds()))

    async def _is_operator(self, ticket: str) -> bool:
        return bool(ticket) and await asyncio.to_thread(self._logins.is_open, self._key(ticket))

    def _key(self, ticket: str) -> str:
        """What is stored of a cookie. It cannot be used as one, and changing the password ends every log-in."""
        return hmac.new(self._password, ticket.encode(), "sha256").hexdigest()


def _is_secure(request: Request) -> bool:
    return "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))


def _public_url(request: Request) -> str:
    headers = request.headers
    host = headers.get("x-forwarded-host") or headers.get("host")
    prefix = headers.get("x-forwarded-prefix", "")
    return f"{'https' if _is_secure(request) else 'http'}://{host}{prefix.rstrip('/')}"


def _home(request: Request, ticket: str, seconds: int) -> Response:
    """With no path, the cookie goes to the folder of this address, whatever sub-path a proxy adds."""
    response = RedirectResponse("./", 303)
    response.set_cookie(
        _COOKIE, ticket, seconds, path=None, secure=_is_secure(request), httponly=True, samesite="strict"
    )
    return response
