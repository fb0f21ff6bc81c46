"""What an engine's loader is asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import psutil

from assistant.errors import AdabError
from assistant.models import adapters
from assistant.models.default import chosen_model
from assistant.models.downloads import Report, gigabytes
from assistant.settings import Settings

CPU_SLOTS = 4
"""The replies that a batching engine writes at once on a CPU."""
WhileLoading = Callable[[], object] | None


@dataclass(frozen=True)
class EngineRequest:
    settings: Settings
    report: Report
    while_loading: WhileLoading = None
    """May be called while another process loads the weights."""
    reserve: float = 0
    """The memory, in bytes, that the caller will need besides a model on the CPU."""

    @cached_property
    def model(self) -> str:
        """The hub name, folder or file to load. For an adapter, it is a copy of its base with the adapter merged in."""
        if not adapters.base_of(self._chosen):
            return self._chosen
        return str(adapters.merged(self._chosen, self.settings.home / "models", self.report))

    @cached_property
    def name(self) -> str:
        """What answers and votes record as their model."""
        return adapters.identity(self._chosen)

    @cached_property
    def _chosen(self) -> str:
        return chosen_model(self.settings, self.report)

    def require_memory(self, model_bytes: float) -> None:
        """Raises AdabError unless the model and the reserve both fit in the memory that is free."""
        needed = model_bytes + self.reserve
        free = psutil.virtual_memory().available
        if free < needed:
            raise AdabError(
                f"There is not enough memory: with {self.name}, Adab needs {gigabytes(needed)} and {gigabytes(free)} "
                "is free. Close other programs, set ADAB_MODEL to a smaller model, or use a server with ADAB_MODEL_URL."
            )
