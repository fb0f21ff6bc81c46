"""`python -m guards.training [FILE…]`: rebuild the heads and the adapter, and refit every threshold, in place.

The files are public sets of people's text (docs/evaluation.md). Half of each sets thresholds.
"""

import sys
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path
from sentence_transformers import SentenceTransformer

from guards import EMBEDDER_MODEL
from guards.catalogue import load_catalogue, unsafe_advice
from guards.checks.thresholds import Thresholds
from guards.checks.topics import Topics, fit_topics
from guards.datafiles import GuardDataError
from guards.reader.heads import save_heads
from guards.reader.questions import WORDING
from guards.reader.reader import Reader, download
from guards.text.embedding import embedding
from guards.training.adapter import Tuner
from guards.training.cache import CachedReader
from guards.training.messages import train_messages
from guards.training.public import public_cases
from guards.training.replies import train_breach, train_contradiction, train_respect
from guards.training.rules import train_rules
from guards.training.wants import train_fit, train_predicaments, train_wants


def main(paths: list[Path]) -> None:
    people = public_cases(paths, "calibration")
    catalogue = load_catalogue()
    unsafe = unsafe_advice()
    embed = embedding(SentenceTransformer(EMBEDDER_MODEL))
    readings = user_cache_path("adab", appauthor=False) / "readings"
    reader = CachedReader(cache(Reader), readings, print)
    tuner = Tuner(download(), WORDING["breach"]["task"], readings, print)
    breach, adapter = train_breach(reader, tuner, {**catalogue, unsafe.id: unsafe})
    fit_topics(embed, list(catalogue.values()))
    trained = [
        train_messages(reader, catalogue, [case for case in people if "danger" in case]),
        train_rules(reader, catalogue, Topics(embed, catalogue)),
        train_wants(reader),
        train_fit(reader),
        train_predicaments(reader),
        breach,
        train_respect(reader, [case for case in people if "verdict" in case]),
        train_contradiction(reader),
    ]
    adapter.save()
    heads = {name: head for part in trained for name, head in part.heads.items()}
    save_heads(heads)
    thresholds = {name: value for part in trained for name, value in part.thresholds.items()}
    Thresholds(**thresholds).save()
    for name, fitted in (item for part in trained for item in part.fitted.items()):
        _, right = fitted.guesses()
        print(f"{name}: {right.mean():.1%} of {len(right)} examples right when left out")


if __name__ == "__main__":
    try:
        main([Path(argument) for argument in sys.argv[1:]])
    except GuardDataError as error:
        sys.exit(str(error))
