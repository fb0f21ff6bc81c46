"""Rate limits, shared through Redis where there is one. While it is down, each replica counts for itself."""

import time
from collections.abc import Sequence

from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from assistant.settings import Settings
from assistant.web.shared.faults import TurnRefusedError
from knowledge.digests import digest

REDIS_TIMEOUTS = {"socket_timeout": 1, "socket_connect_timeout": 1}
_REQUESTS_PER_TURN = 40
_PAGES_PER_TURN = 4
_LEAST_AID_TOKENS = 100
_FAILED_LOGINS = RateLimitItemPerMinute(5, 5)
_ALL_FAILED_LOGINS = RateLimitItemPerMinute(100, 5)


class RateLimiter:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._local = FixedWindowRateLimiter(MemoryStorage())
        self._shared = None
        if settings.redis_url:
            url = settings.redis_url.get_secret_value()
            self._shared = FixedWindowRateLimiter(RedisStorage(url, wrap_exceptions=True, retry=None, **REDIS_TIMEOUTS))  # type: ignore[arg-type]

    def turn(self, visitor: str | None, api: bool = False) -> None:
        """`visitor` is an address, or on the API the `user` that the client names, if any."""
        settings = self._settings
        quotas: list[tuple[RateLimitItem, str]] = []
        if visitor is not None:
            quotas.append((RateLimitItemPerMinute(settings.turns_per_minute), f"visitor {api} {visitor}"))
            quotas.append((RateLimitItemPerDay(settings.turns_per_day), f"visitor {api} {visitor}"))
        if api:
            quotas.append((RateLimitItemPerMinute(settings.api_turns_per_minute), "api"))
        if settings.site_turns_per_day:
            quotas.append((RateLimitItemPerDay(settings.site_turns_per_day), "site"))
        self._hit(quotas)

    def first_aid(self, visitor: str | None, tokens: int) -> None:
        """Reading for danger when the turn is refused. Each minute has room for one longest message."""
        if visitor is not None:
            budget = max(self._settings.max_message_tokens, _LEAST_AID_TOKENS * self._settings.turns_per_minute)
            self._hit([(RateLimitItemPerMinute(budget), f"first aid {visitor}")], max(tokens, _LEAST_AID_TOKENS))

    def request(self, address: str, new_page: bool) -> bool:
        """Whether a click on the page is allowed. This replica counts alone, so as not to wait for Redis."""
        each = _PAGES_PER_TURN if new_page else _REQUESTS_PER_TURN
        quota = RateLimitItemPerMinute(each * max(30, self._settings.turns_per_minute))
        return self._local.hit(quota, "request", digest(address))

    def login(self, address: str) -> None:
        """Counts before the password is compared, so that guesses sent together cannot slip past."""
        self._hit([(_FAILED_LOGINS, f"login {address}"), (_ALL_FAILED_LOGINS, "login")])

    def logged_in(self, address: str) -> None:
        for limiter in filter(None, (self._local, self._shared)):
            try:
                limiter.clear(_FAILED_LOGINS, digest(f"login {address}"))
            except StorageError:
                continue

    def _hit(self, quotas: Sequence[tuple[RateLimitItem, str]], cost: int = 1) -> None:
        for limiter in filter(None, (self._shared, self._local)):
            try:
                for quota, key in quotas:
                    if not limiter.hit(quota, digest(key), cost=cost):
                        window = limiter.get_window_stats(quota, digest(key))
                        raise TurnRefusedError("too_many", window.reset_time - time.time())
                return
            except StorageError:
                continue
