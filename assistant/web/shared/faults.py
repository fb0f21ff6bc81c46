"""What a visitor is told when something fails: a plain sentence in their language. The cause goes to the log."""

import logging
import traceback

from assistant.errors import AdabError, InputError, TooLongError, explain
from assistant.web.words import Words

log = logging.getLogger(__name__)


class TurnRefusedError(AdabError):
    """A turn was not taken on, or could not be ended. `reason` names its text in the interface's words."""

    def __init__(self, reason: str, retry_after: float = 30) -> None:
        super().__init__(Words()(reason))
        self.reason = reason
        self.retry_after = retry_after


def for_visitor(error: AdabError) -> TurnRefusedError | InputError:
    """An error's own message can name paths, hosts and settings, so it is logged and replaced."""
    if isinstance(error, TurnRefusedError | InputError):
        return error
    if isinstance(error, TooLongError):
        return TurnRefusedError("too_long")
    log.error("%s", error)
    return TurnRefusedError("unavailable")


def fault_of(error: Exception) -> TurnRefusedError | InputError:
    """As `for_visitor`, for any error. A bug's message may quote the conversation, so only its frames are logged."""
    if isinstance(error, AdabError):
        return for_visitor(error)
    frames = "".join(traceback.format_tb(error.__traceback__))
    return for_visitor(AdabError(explain(error) or f"{type(error).__name__} in a turn\n{frames}"))


def reason_for(error: Exception) -> str:
    """Names the text of the interface that tells a visitor of the error."""
    fault = fault_of(error)
    return fault.reason if isinstance(fault, TurnRefusedError) else "unavailable"


def worded(error: AdabError, words: Words) -> str:
    shown = for_visitor(error)
    return words(shown.reason) if isinstance(shown, TurnRefusedError) else str(shown)
