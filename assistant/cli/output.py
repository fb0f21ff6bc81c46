"""Results go to standard output, progress and faults to standard error."""

import json
import sys
import time
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

if TYPE_CHECKING:
    from assistant.evaluation.scores import Scores

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

# Markup is off so that a user's or a model's text stays text.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(value: Any) -> None:
    sys.stdout.buffer.write(
        json.dumps(value, ensure_ascii=False, default=str).encode(errors="backslashreplace") + b"\n"
    )
    sys.stdout.flush()


def print_result(result: dict[str, Any], as_json: bool) -> None:
    if as_json:
        return print_json(result)
    for key, value in result.items():
        label = key.replace("_", " ").capitalize()
        if isinstance(value, dict):
            lines = "".join(f"\n  {name}: {part}" for name, part in value.items())
            out.print(f"{label}:{lines or ' none'}")
        else:
            out.print(f"{label}: {value}")


def print_scores(title: str, scores: "Scores") -> None:
    out.print(f"{title}: {scores.n} cases")
    for arm, metrics in scores.arms.items():
        for metric, value in metrics.items():
            count = scores.counts.get(arm, {}).get(metric)
            interval = scores.intervals.get(arm, {}).get(metric)
            detail = " ({} of {})".format(*count) if count else ""
            out.print(f"  {arm} {metric}: {value}{detail}" + (", 95%: {} to {}".format(*interval) if interval else ""))


class Progress:
    """Prints what is being waited for. Updates of one step are spaced out."""

    def __init__(self) -> None:
        self._step = ""
        self._printed = 0.0

    def __call__(self, message: str) -> None:
        step = message.partition(":")[0]
        if step != self._step or time.monotonic() - self._printed > 5:
            self._step = step
            self._printed = time.monotonic()
            err.print(message, style="dim")
