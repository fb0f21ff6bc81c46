"""`python -m knowledge.training STEP…`: refit search, in place."""

import argparse
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

from knowledge.chains.chain import shipped_chains, shipped_countries
from knowledge.index.contents import PLAYBOOKS, search_text, shipped
from knowledge.notes import shipped_cultures
from knowledge.search import asking
from knowledge.search.embeddings import SearchEmbeddings
from knowledge.search.encoder import TunedEncoder
from knowledge.search.models import ENCODERS, REVISIONS, adapter_path
from knowledge.search.vectors import ShippedVectors
from knowledge.training.calibration import calibrate
from knowledge.training.lessons import Lessons
from knowledge.training.questions import handbook, playbook_requests, questions, training_cultures
from knowledge.training.tuning import centre, tune

_EARLIER_LESSONS = 16
_GENTLY = 0.5

report = partial(print, flush=True)


def model(role: str) -> Any:
    """On a CPU, the plain attention code learns twice as fast as the fused one."""
    name = ENCODERS[role]
    options = {"dtype": "bfloat16", "attn_implementation": "eager"}
    loaded = SentenceTransformer(name, revision=REVISIONS[name], device="cpu", model_kwargs=options)
    return loaded.requires_grad_(False).eval()


def tune_encoders() -> None:
    """On the notes and the playbooks. The multilingual one then reads requests for playbooks, and half of the notes."""
    for role in ENCODERS:
        torch.manual_seed(0)
        encoder = TunedEncoder(model(role))
        passes = [[], playbook_requests()[0]] if role == "multilingual" else [[]]
        for number, requests in enumerate(passes, 1):
            report(f"Tuning the {role} encoder, pass {number}")
            source = Lessons(number, english_only=role == "english")
            on_notes = list(source.on_notes(questions("training")))
            lessons = [*on_notes[::number], *source.on_playbooks(requests)]
            if number == 1:
                centre(encoder, lessons)
            Random(number).shuffle(lessons)
            tune(encoder, lessons, report)
        encoder.save(adapter_path(role))


def tune_on_handbooks() -> None:
    """On notes as operators write them, beside a sample of the earlier lessons, so that those are not forgotten."""
    for role in ENCODERS:
        report(f"Tuning the {role} encoder on handbooks")
        torch.manual_seed(0)
        random = Random(0)
        encoder = TunedEncoder(model(role)).load(adapter_path(role))
        source = Lessons(0, english_only=role == "english")
        lessons = list(source.on_handbook(list(handbook("training/own")), questions("training/own")))
        lessons += random.sample(list(source.on_notes(questions("training"))), _EARLIER_LESSONS)
        lessons += random.sample(list(source.on_playbooks([])), _EARLIER_LESSONS)
        random.shuffle(lessons)
        tune(encoder, lessons, report, _GENTLY)
        encoder.save(adapter_path(role))


def embed_shipped() -> None:
    notes = [note for culture in (*shipped_cultures(), PLAYBOOKS) for note in shipped(culture)]
    notes += [chain for country in shipped_countries() for chain in shipped_chains(country)]
    texts = list(dict.fromkeys(map(search_text, notes)))
    report(f"Embedding what is new among {len(texts):,} notes, chains and playbooks")
    ShippedVectors.save(texts, embeddings().embed_documents(texts))


def fit_asking() -> None:
    notes = [note for culture in training_cultures() for note in shipped(culture)]
    report(f"Embedding {len(notes):,} notes apart from their questions")
    embed = embeddings().embed_documents
    subjects = np.array(embed([search_text(replace(note, asked="")) for note in notes]), np.float32)
    asked = np.array(embed([note.asked for note in notes]), np.float32)
    np.save(asking.PATH, asking.fitted_mapping(subjects, asked))


def fit_ranker() -> None:
    ranker = calibrate(embeddings())
    ranker.save()
    report(ranker)


def embeddings() -> SearchEmbeddings:
    return SearchEmbeddings({role: model(role) for role in ENCODERS})


if __name__ == "__main__":
    steps = {
        "encoders": tune_encoders,
        "handbooks": tune_on_handbooks,
        "vectors": embed_shipped,
        "asking": fit_asking,
        "ranker": fit_ranker,
    }
    parser = argparse.ArgumentParser("python -m knowledge.training", description="Refit search, in place.")
    parser.add_argument("steps", nargs="+", choices=steps, help="New encoders need the other steps as well.")
    for step in parser.parse_args().steps:
        steps[step]()
