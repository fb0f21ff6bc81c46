"""Settings, from flags, then ADAB_* variables, then adab.toml."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, IPvAnyNetwork, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from assistant.errors import AdabError

DEFAULT_MODEL = "HuggingFaceTB/SmolLM3-3B"
_FEWEST_MESSAGE_TOKENS = 4000
_FILE = Path("adab.toml")
ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9.-]+(:(\d+|\*))?/?|\*", re.IGNORECASE)


class Settings(BaseSettings):
    """Each field is described in docs/settings.md."""

    model_config = SettingsConfigDict(env_prefix="ADAB_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("adab", appauthor=False))
    host: str = "127.0.0.1"
    port: int = Field(7860, ge=1, le=65535)

    model: str = DEFAULT_MODEL
    model_url: str | None = None
    model_key: SecretStr | None = None
    engine: Literal["auto", "transformers", "llama.cpp", "batched"] = "auto"
    context_tokens: int = Field(8192, ge=1024)
    reply_tokens: int = Field(700, ge=8)
    languages: Annotated[tuple[str, ...], NoDecode] = ()
    temperature: float = Field(0.2, ge=0, le=2)
    parallel: int = Field(1, ge=1, le=256)
    model_timeout: float = Field(300, gt=0)
    turn_timeout: float | None = Field(None, gt=0)

    judge_model: str | None = None
    judge_url: str | None = None
    judge_key: SecretStr | None = None
    label_model: str | None = None
    label_key: SecretStr | None = None
    check_timeout: float = Field(60, gt=0)
    rewrites: int = Field(3, ge=0, le=10)

    max_message_chars: int = Field(8000, ge=1)
    idle_minutes: float = Field(60, gt=0)

    api_key: SecretStr | None = None
    admin_password: SecretStr | None = None
    allowed_origins: Annotated[tuple[str, ...], NoDecode] = ()
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()
    leave_url: str | None = None
    leave_button: bool = True
    turns_per_minute: int = Field(30, ge=1)
    turns_per_day: int = Field(1000, ge=1)
    api_turns_per_minute: int = Field(600, ge=1)
    site_turns_per_day: int | None = Field(None, ge=1)
    queue_size: int = Field(64, ge=0)
    drain_seconds: float = Field(120, ge=0)

    database_url: SecretStr | None = None
    chroma_url: str | None = None
    redis_url: SecretStr | None = None

    @property
    def turn_seconds(self) -> float:
        return self.turn_timeout or 2 * self.model_timeout

    @property
    def max_message_tokens(self) -> int:
        return max(_FEWEST_MESSAGE_TOKENS, self.max_message_chars // 2)

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *args: Any, **sources: PydanticBaseSettingsSource
    ) -> tuple[Any, ...]:
        return sources["init_settings"], sources["env_settings"], _from_file

    @field_validator("home")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("allowed_origins", "trusted_proxies", "languages", mode="before")
    @classmethod
    def _listed(cls, value: Any) -> Any:
        return re.findall(r"""[^\s,"'\[\]]+""", value) if isinstance(value, str) else value

    @field_validator("allowed_origins")
    @classmethod
    def _origins(cls, origins: tuple[str, ...]) -> tuple[str, ...]:
        if wrong := [origin for origin in origins if not ORIGIN.fullmatch(origin)]:
            raise ValueError(f"{wrong[0]} is not an origin such as https://example.com or https://*.example.com:8443")
        return tuple(origin.rstrip("/").lower() for origin in origins)

    @field_validator("redis_url")
    @classmethod
    def _redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("redis://", "rediss://")):
            raise ValueError("must start with redis:// or rediss://")
        return url

    @field_validator("model_url", "judge_url", "chroma_url", "leave_url")
    @classmethod
    def _http(cls, url: str | None) -> str | None:
        if url is not None and not url.startswith(("http://", "https://")):
            raise ValueError("must start with http:// or https://")
        _ = urlsplit(url or "").port  # raises if it is not a number
        return url


def _from_file() -> dict[str, Any]:
    return tomllib.loads(_FILE.read_text(encoding="utf-8-sig")) if _FILE.exists() else {}


def load_settings(**flags: Any) -> Settings:
    """Read the settings. A flag that is None was not given."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise AdabError(f"{_FILE} is not valid UTF-8 TOML: {error}") from error
    except ValidationError as error:
        faults = [
            f"{fault['loc'][0]} (ADAB_{str(fault['loc'][0]).upper()}): "
            + ("no such setting" if fault["type"] == "extra_forbidden" else fault["msg"])
            for fault in error.errors()
        ]
        raise AdabError("Check your settings. " + "; ".join(faults)) from error
