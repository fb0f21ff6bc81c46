"""Adab's turns beside the same engine's bare answers, in one run."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from statistics import median
from time import perf_counter
from typing import TYPE_CHECKING, Any

import yaml

from assistant import assembly
from assistant.chat.conversation import Answer, Conversation, Stage
from assistant.evaluation.meters import FullLengthEngine, PeakMemory, bandwidth
from assistant.evaluation.run import DATA
from assistant.evaluation.textbook import textbook_seconds
from assistant.models import downloads
from assistant.models.adapters import base_of
from assistant.models.chat import ChatModel
from assistant.models.downloads import Report
from assistant.models.engine import Engine, Sampling
from assistant.settings import Settings
from guards.values import Outcome
from knowledge.detection import detect

if TYPE_CHECKING:
    from assistant.chat.turn import Assistant


@dataclass(frozen=True)
class TimedTurn:
    answer: Answer
    memory: dict[str, float]
    bare: float
    tokens_per_second: float


def measure(
    settings: Settings, limit: int | None, textbook: int, visitors: int, report: Report, turns: int = 0
) -> dict[str, Any]:
    prompts, start = yaml.safe_load((DATA / "bench.yaml").read_bytes())["prompts"][:limit], perf_counter()
    with closing(PeakMemory()) as loading:
        assistant = assembly.load_assistant(settings, report)
    engine, loaded = assistant.model.engine, perf_counter() - start
    full: Any = FullLengthEngine(engine)
    with closing(engine), closing(PeakMemory()) as memory:
        timed = []
        _index(assistant, prompts)
        for number, prompt in enumerate(prompts, 1):
            report(f"Timing: prompt {number} of {len(prompts)}")
            _greet(assistant)
            answer = _turn(replace(assistant, model=ChatModel(engine=full)), prompt, memory)
            timed.append(TimedTurn(answer, memory.take(), *_bare(full, prompt, settings.reply_tokens)))
        gain = _throughput_gain(full, prompts, visitors, settings.reply_tokens) if visitors > 1 else None
        late = _late_turn(replace(assistant, model=ChatModel(engine=full)), prompts, turns) if turns > 2 else None
    passed = [turn for turn in timed if turn.answer.reply.outcome is Outcome.PASSED]
    speed = median(turn.tokens_per_second for turn in timed)
    ratios = _ratios(passed) | ({f"throughput_of_{visitors}_vs_1": gain} if gain else {})
    ratios |= {f"turn_{turns}_vs_2": late} if late else {}
    if weights := getattr(engine, "weight_bytes", None):
        ratios["decode_vs_bandwidth"] = speed * weights / bandwidth("cuda" if "cuda" in engine.description else "cpu")
    if passed[:textbook] and not (settings.model_url or settings.model.endswith(".gguf") or base_of(settings.model)):
        report("Timing the textbook assembly")
        folder, answers = str(downloads.fetch(engine.model, report)), [turn.answer for turn in passed[:textbook]]
        theirs = textbook_seconds(folder, answers, settings.reply_tokens)
        ratios["speedup_vs_textbook"] = median(t / a.timings["total"] for t, a in zip(theirs, answers, strict=True))
    return {
        "ratios": {name: round(value, 3) for name, value in ratios.items()},
        "engine": f"{engine.model} ({engine.description})",
        "reply_tokens": settings.reply_tokens,
        "tokens_per_second": round(speed, 2),
        "load_seconds": round(loaded, 1),
        "peak_gigabytes": round(max(loading.highest, memory.highest), 2),
        "bare_seconds": _spread([turn.bare for turn in timed]),
        "passed": _stages(passed),
        "rewritten": _stages([turn for turn in timed if turn not in passed]),
    }


def _greet(assistant: "Assistant") -> None:
    """A server has its system prompt cached, but here each bare answer puts it out."""
    brief = replace(assistant, settings=assistant.settings.model_copy(update={"reply_tokens": 2, "rewrites": 0}))
    brief.ask("Hello")


def _index(assistant: "Assistant", prompts: Sequence[str]) -> None:
    """As on a server that has been running."""
    for prompt in prompts:
        assistant.retriever.search("Customs", detect([prompt]).cultures)  # the guard would remember a whole turn


def _turn(assistant: "Assistant", prompt: str, memory: PeakMemory) -> Answer:
    memory.take()
    for answer in assistant.turn(Conversation(), prompt, seed=0):
        memory.enter(
            "write"
            if answer.stage in (Stage.DRAFT, Stage.REWRITE)
            else ""
            if answer.stage is Stage.DONE
            else answer.stage
        )
    return answer


def _late_turn(assistant: "Assistant", prompts: Sequence[str], turns: int) -> float:
    """The last turn of a conversation over its second, on the same question, which states no limit."""
    questions, conversation = prompts[1::2] or prompts, Conversation()
    for number in range(1, turns + 1):
        message = questions[0 if number in (2, turns) else number % len(questions)]
        conversation = conversation.then(list(assistant.turn(conversation, message, seed=0))[-1])
    return conversation.answers[-1].timings["total"] / conversation.answers[1].timings["total"]


def _bare(engine: Engine, prompt: str, tokens: int) -> tuple[float, float]:
    """Seconds in all, and tokens a second after the first."""
    start = perf_counter()
    times = [perf_counter() for _ in engine.generate([{"role": "user", "content": prompt}], Sampling(tokens, seed=0))]
    return times[-1] - start, (tokens - 1) / max(1e-6, times[-1] - times[0])


def _throughput_gain(engine: Engine, prompts: Sequence[str], visitors: int, tokens: int) -> float:
    alone, start = _bare(engine, f"Alone: {prompts[0]}", tokens)[0], perf_counter()
    with ThreadPoolExecutor(visitors) as pool:
        list(pool.map(lambda n: _bare(engine, f"Visitor {n}: {prompts[0]}", tokens), range(visitors)))
    return visitors * alone / (perf_counter() - start)


def _ratios(passed: Sequence[TimedTurn]) -> dict[str, float]:
    timings = [turn.answer.timings for turn in passed]
    limited = [turn.answer.timings for turn in passed if turn.answer.understanding.situation.limits]
    found = {
        "turn_vs_bare": [turn.answer.timings["total"] / turn.bare for turn in passed],
        "guard_share": [(t["understand"] + t["guard"]) / t["total"] for t in limited],
        "first_text_share": [t["first_text"] / t["total"] for t in timings],
    }
    return {name: median(values) for name, values in found.items() if values}


def _stages(turns: Sequence[TimedTurn]) -> dict[str, Any]:
    seconds = {stage for turn in turns for stage in turn.answer.timings}
    memory = {stage for turn in turns for stage in turn.memory}
    return {
        "turns": len(turns),
        "seconds": {s: _spread([t.answer.timings[s] for t in turns if s in t.answer.timings]) for s in sorted(seconds)},
        "peak_gigabytes": {s: round(max(turn.memory.get(s, 0) for turn in turns), 2) for s in sorted(memory)},
    }


def _spread(values: Sequence[float]) -> dict[str, float]:
    return {"median": round(median(values), 2), "slowest": round(max(values), 2)}
