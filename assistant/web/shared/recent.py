"""Recent API answers, so that a vote can find its answer. They expire, and never reach a disk."""

import json
from contextlib import suppress
from threading import Lock

from cachetools import TTLCache

from assistant.errors import UnavailableError
from assistant.feedback.records import Record
from assistant.settings import Settings
from assistant.web.shared.rate_limiter import REDIS_TIMEOUTS

FORMAT = 1
_MOST_CHARS = 50_000_000


class RecentAnswers:
    def __init__(self, settings: Settings) -> None:
        self._seconds = settings.idle_minutes * 60
        self._lock = Lock()
        self._local: TTLCache[str, str] = TTLCache(_MOST_CHARS, self._seconds, getsizeof=len)
        self._redis = None
        if settings.redis_url:
            import redis

            self._redis = redis.Redis.from_url(settings.redis_url.get_secret_value(), retry=None, **REDIS_TIMEOUTS)
            self._fault = redis.RedisError

    def keep(self, key: str, record: Record) -> None:
        text = json.dumps(record)
        with self._lock:
            self._local[key] = text
        if self._redis:
            with suppress(self._fault):
                self._redis.set(f"adab:{FORMAT}:turn:{key}", text, px=max(1, int(1000 * self._seconds)))

    def find(self, key: str) -> Record | None:
        """What was kept under this id on any replica, or None once it has expired."""
        with self._lock:
            text = self._local.get(key)
        if text is None and self._redis:
            try:
                text = self._redis.get(f"adab:{FORMAT}:turn:{key}")  # type: ignore[assignment]
            except self._fault as error:
                raise UnavailableError(
                    "Redis is not answering, so this replica cannot find the answer. Try again."
                ) from error
        return dict(json.loads(text)) if text else None

    def check(self) -> None:
        """Raises if there is a Redis and it does not answer."""
        if self._redis:
            self._redis.ping()

    def expire(self) -> None:
        with self._lock:
            self._local.expire()
