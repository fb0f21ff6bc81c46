"""The model that marks people's names in text of the Latin script."""

import logging
from functools import cache
from threading import Lock
from typing import Any

from assistant.models import downloads

NAMES_MODEL = "dslim/bert-base-NER"
_OVERLAP_TOKENS = 64
_TAGGING = Lock()
"""Its tokenizer cannot be shared between threads."""

log = logging.getLogger(__name__)


def tag_people(text: str) -> list[tuple[int, int]]:
    """Where each name starts and ends. A text of any length is read whole."""
    with _TAGGING:
        entities = _pipeline()(text)
    return [(entity["start"], entity["end"]) for entity in entities if entity["entity_group"] == "PER"]


@cache
def _pipeline() -> Any:
    import transformers

    folder = downloads.fetch(NAMES_MODEL, log.info)
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.disable_progress_bar()
    transformers.logging.set_verbosity_error()  # it would warn of the checkpoint's unused pooling layer
    try:
        return transformers.pipeline(
            "token-classification", str(folder), aggregation_strategy="first", stride=_OVERLAP_TOKENS, device="cpu"
        )
    finally:
        transformers.logging.set_verbosity(verbosity)
