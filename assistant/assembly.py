"""Build the parts from the settings. Each command loads only what it needs."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import guards
from assistant.errors import AdabError
from assistant.models import downloads
from assistant.models.adapters import identity
from assistant.models.downloads import Report
from assistant.models.memory import release_freed_memory, unmap
from assistant.settings import Settings
from knowledge.errors import IndexDownError
from knowledge.search.models import EMBEDDER_MODEL, ENCODERS, embedder_name

if TYPE_CHECKING:
    from assistant.chat.library import Library
    from assistant.chat.turn import Assistant
    from assistant.curation.curator import Curator
    from assistant.feedback.store import FeedbackStore
    from assistant.models.chat import ChatModel
    from assistant.models.request import WhileLoading
    from guards.checks.checks import Checks
    from guards.reader.heads import Head
    from guards.reader.reader import Reader
    from knowledge.chains.store import ChainStore
    from knowledge.index import Index
    from knowledge.index.server import ServerIndex
    from knowledge.own.store import OwnNotes
    from knowledge.search.embeddings import SearchEmbeddings, SentenceEmbeddings
    from knowledge.survey.search import SurveySimilarity
    from knowledge.survey.store import SurveyStore

_READER_BYTES = 2.9e9
"""On a GPU. With its embedder, the guard takes about as much on a CPU."""
_NOTES_BYTES = 0.7e9
"""The least that the notes' encoders and the index add to the chat model's memory."""


def spare_slots(settings: Settings) -> int:
    """A model that judges its own draft needs a second slot, or the question would wait for the draft to end."""
    return int(judge_settings(settings) is settings and calibration_path(settings).exists())


def load_chat_model(
    settings: Settings, report: Report, while_loading: "WhileLoading" = None, reserve: float = 0
) -> "ChatModel":
    from assistant.models.choose import load_model

    return load_model(
        settings.model_copy(update={"parallel": settings.parallel + spare_slots(settings)}),
        report,
        while_loading,
        reserve,
    )


def load_assistant(settings: Settings, report: Report, checks: "Checks | None" = None) -> "Assistant":
    """`checks` is the guard without a judge, if that is already loaded."""
    from assistant.chat.turn import Assistant
    from assistant.feedback.store import site_instructions

    library = cache(lambda: _prepared(load_retriever(settings, report)))
    reserve = _NOTES_BYTES + (0 if checks else _READER_BYTES)
    model = load_chat_model(settings, report, while_loading=library, reserve=reserve)
    try:
        retriever = library()
        checks = load_checks(settings, report, model, checks)
        release_freed_memory()
        return Assistant(settings, model, retriever, checks, site_instructions(settings))
    except BaseException:
        model.engine.close()
        raise


def _prepared(library: "Library") -> "Library":
    with suppress(IndexDownError):  # Adab starts without it, and /healthz says so
        library.notes.prepare()
    return library


def load_embeddings(report: Report) -> "SentenceEmbeddings":
    from knowledge.search.embeddings import SentenceEmbeddings

    return SentenceEmbeddings(encoder("SentenceTransformer", EMBEDDER_MODEL, report))


def load_search_embeddings(report: Report) -> "SearchEmbeddings":
    return _search_embeddings(*(encoder("SentenceTransformer", name, report) for name in ENCODERS.values()))


@cache
def _search_embeddings(*models: Any) -> "SearchEmbeddings":
    from knowledge.search.embeddings import SearchEmbeddings

    return SearchEmbeddings(dict(zip(ENCODERS, models, strict=True)))


def own_notes(settings: Settings, report: Report) -> "OwnNotes | ServerIndex":
    from knowledge.own.store import OwnNotes

    return _server_index(settings.chroma_url, report) if settings.chroma_url else OwnNotes(settings.home / "notes.db")


def chain_store(settings: Settings) -> "ChainStore":
    from knowledge.chains.store import ChainStore

    return ChainStore(settings.home / "chains.db")


def survey_store(settings: Settings) -> "SurveyStore":
    from knowledge.survey.store import SurveyStore

    return SurveyStore(settings.home / "survey.db")


def load_curator(settings: Settings, store: "FeedbackStore", report: Report) -> "Curator":
    from assistant.curation.curator import Curator

    return Curator(own_notes(settings, report), lambda country: chain_store(settings).chains(country), store)


def load_index(settings: Settings, report: Report) -> "Index | ServerIndex":
    from knowledge.index import Index
    from knowledge.own.store import OwnNotes

    own = own_notes(settings, report)
    return (
        Index(settings.home / "index", own, load_search_embeddings(report), embedder_name())
        if isinstance(own, OwnNotes)
        else own
    )


def _server_index(url: str, report: Report) -> "ServerIndex":
    from knowledge.index.server import ServerIndex

    return ServerIndex(url, cache(lambda: load_search_embeddings(report)), embedder_name())


def load_likeness(report: Report) -> "SurveySimilarity":
    from knowledge.survey.search import RERANKER_MODEL, SurveySimilarity

    return SurveySimilarity(load_embeddings(report), cache(lambda: encoder("CrossEncoder", RERANKER_MODEL, report)))


def load_retriever(settings: Settings, report: Report) -> "Library":
    from assistant.chat.library import Library
    from assistant.curation.changes import hidden_notes
    from assistant.feedback.store import approved_corrections
    from knowledge.chains.search import ChainSearch
    from knowledge.retrieval import NoteRetriever
    from knowledge.search.scoring import Scorer
    from knowledge.survey.search import RERANKER_MODEL, SurveySearch

    scorer = Scorer(load_search_embeddings(report))
    if survey_store(settings).version():  # so that no visitor waits for it
        encoder("CrossEncoder", RERANKER_MODEL, report)
    return Library(
        NoteRetriever(index=load_index(settings, report), scorer=scorer),
        ChainSearch(chain_store(settings), scorer),
        SurveySearch(survey_store(settings), load_likeness(report)),
        approved_corrections(settings),
        hidden_notes(settings),
    )


def refitted_heads(settings: Settings) -> Path:
    return settings.home / "heads"


def load_cheap_checks(
    settings: Settings, report: Report, refitted: "Mapping[str, Head] | None" = None, reader: "Reader | None" = None
) -> "Checks":
    """The guard without a judge. By default it has the operator's refitted heads, if there are any."""
    from guards.checks.checks import Checks
    from guards.reader.reader import FILES
    from guards.reader.refitted import load_refitted
    from knowledge.detection import detect

    embedder = encoder("SentenceTransformer", guards.EMBEDDER_MODEL, report)
    folder = downloads.fetch(guards.READER_MODEL, report, FILES)
    report("Loading the guard")
    detect(["What should I bring when I visit my friend in Lyon?"])  # reads its tables
    heads = load_refitted(refitted_heads(settings)) if refitted is None else refitted
    checks = Checks(embedder, reader or _reader(folder), [settings.home / "limits"], refitted=heads)
    release_freed_memory()
    return checks


@cache
def _reader(folder: Path) -> "Reader":
    from assistant.models.devices import choose_device
    from guards.reader.reader import Reader

    return Reader(folder, choose_device("The guard's reader", _READER_BYTES).name)


def load_checks(
    settings: Settings, report: Report, chat_model: "ChatModel | None" = None, checks: "Checks | None" = None
) -> "Checks":
    """The guard, with a judge if one has been calibrated."""
    from guards.checks.judge import Judge, JudgeCalibration

    path = calibration_path(settings)
    if not path.exists() and (settings.judge_model or settings.judge_url):
        raise AdabError(f"The judge {judge_name(settings)} is not calibrated. Run `adab calibrate` once.")
    checks = checks or load_cheap_checks(settings, report)
    if path.exists() and (calibration := JudgeCalibration.load(path, judge_name(settings))).weights:
        checks.judge = Judge(load_judge(settings, report, chat_model), calibration)
    return checks


def judge_settings(settings: Settings) -> Settings:
    """The settings of the judge: a separate model if one is named, otherwise the chat model."""
    if not (settings.judge_model or settings.judge_url):
        return settings
    model = settings.judge_model or Settings.model_fields["model"].default
    judge = settings.model_copy(
        update={"model": model, "model_url": settings.judge_url, "model_key": settings.judge_key}
    )
    if not settings.judge_model:  # so that the server's own model is used
        judge.model_fields_set.discard("model")
    return judge


def load_judge(settings: Settings, report: Report, chat_model: "ChatModel | None" = None) -> "ChatModel":
    from assistant.models.choose import load_model

    judge = judge_settings(settings)
    return chat_model if chat_model and judge is settings else load_model(judge, report)


def judge_name(settings: Settings) -> str:
    judge = judge_settings(settings)
    return f"{judge.model} at {judge.model_url}" if judge.model_url else identity(judge.model)


def calibration_path(settings: Settings) -> Path:
    return settings.home / "calibrations" / f"{hashlib.sha256(judge_name(settings).encode()).hexdigest()[:16]}.json"


def encoder(kind: str, name: str, report: Report) -> Any:
    """A sentence-transformers model, shared by all who ask for it."""
    folder = downloads.fetch(name, report)
    report("Loading the notes and the guard")
    return _encoder(kind, str(folder))


@cache
def _encoder(kind: str, folder: str) -> Any:
    import sentence_transformers
    from transformers.utils import logging

    from assistant.models.devices import choose_device
    from assistant.models.huggingface.onednn import lay_out_for_onednn

    logging.disable_progress_bar()
    device = choose_device("An encoder", 2 * downloads.weight_bytes(Path(folder))).name  # some are stored in 16 bits
    model = getattr(sentence_transformers, kind)(
        folder, device=device, local_files_only=True, model_kwargs={"dtype": "float32"}
    )
    lay_out_for_onednn(model)
    if device == "cpu":
        unmap(model.transformers_model, Path(folder) / "model.safetensors")
    return model
