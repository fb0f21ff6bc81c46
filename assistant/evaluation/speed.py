"""How fast the CPU engine writes, against plain transformers, and how the index scales."""

from contextlib import closing
from time import perf_counter

from assistant.errors import AdabError
from assistant.evaluation import index_scaling
from assistant.evaluation.run import Run
from assistant.evaluation.scores import Scores
from assistant.models.choose import load_model
from assistant.models.engine import Engine, Sampling

_MESSAGES = [{"role": "user", "content": "Write a long story about a journey."}]


def engines(run: Run) -> Scores:
    """`--limit` is the number of tokens that each engine writes."""
    scores = Scores(run.limit or 40)
    for arm in run.arms("llama.cpp", "transformers"):
        settings = run.settings.model_copy(update={"engine": arm, "model_url": None})
        with closing(load_model(settings, run.report).engine) as engine:
            if not engine.description.startswith(arm):
                raise AdabError(f"{settings.model} cannot run through {arm}. Choose another ADAB_MODEL, or --arms.")
            _seconds(engine, 1)  # warms the weights and, where there is one, the prompt cache
            first = _seconds(engine, 1)
            scores.value(arm, "tokens_per_second", scores.n / (_seconds(engine, scores.n + 1) - first))
    if len(scores.arms) == 2:
        fast, plain = (arm["tokens_per_second"] for arm in scores.arms.values())
        scores.value("llama.cpp", "speedup", fast / plain)
    return scores


def _seconds(engine: Engine, tokens: int) -> float:
    start = perf_counter()
    pieces = list(engine.generate(_MESSAGES, Sampling(max_tokens=tokens, temperature=0)))
    if not pieces[-1].cut_off:
        raise AdabError(f"The model stopped before {tokens} tokens. Use a smaller --limit.")
    return perf_counter() - start


def index(run: Run) -> Scores:
    """`--limit` is the number of notes in the smaller index."""
    scores = Scores(run.limit or 5000)
    for metric, value in index_scaling.measure(scores.n).items():
        scores.value("adab", metric, value)
    return scores
