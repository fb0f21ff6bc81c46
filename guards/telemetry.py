"""Keep guardrails-ai from reporting to its maker or tracing a conversation. The host's OpenTelemetry is not touched."""

from guardrails import settings
from guardrails.utils.hub_telemetry_utils import HubTelemetry


def silence_reports() -> None:
    """They have a tracer of their own. Its public switch will not do, since each new `Guard` turns that on again."""
    HubTelemetry()._tracer = None


def silence_spans() -> None:
    """A `Guard`'s spans hold the text that it checks. The library has one switch for all the Guards in a process."""
    settings.disable_tracing = True
