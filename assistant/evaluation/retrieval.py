"""Whether the note that answers a question is found, and none when there is none."""

from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from assistant import assembly
from assistant.errors import AdabError
from assistant.evaluation.run import Case, Run
from assistant.evaluation.scores import Scores
from assistant.formats import reports
from knowledge.countries import require_country
from knowledge.notes import Note, Rank


def retrieval(run: Run) -> Scores:
    """Through detection and the whole library, as in the chat. CSV files are own notes, in place of the stored ones."""
    run.arms("adab")
    tables = [path for path in run.files if path.suffix.lower() == ".csv"]
    if not tables:
        return _measured(run)
    rows = replace(run, files=tables).table("text", "id", "country", "topic")
    notes = [Note(row["id"], require_country(row["country"]), row["text"], row["topic"], rank=Rank.OWN) for row in rows]
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        settings = run.settings.model_copy(update={"home": Path(home), "chroma_url": None})
        assembly.own_notes(settings, run.report).replace("evaluation", notes)
        return _measured(replace(run, settings=settings, files=[path for path in run.files if path not in tables]))


def _measured(run: Run) -> Scores:
    cases = run.cases("relevant")
    if bad := [case["id"] for case in cases if not isinstance(case["relevant"], list)]:
        raise AdabError(f"Row {bad[0]}: relevant is a list of note ids, and is empty if no note answers.")
    library = run.library
    results = []
    seconds = []
    for case in cases:
        start = perf_counter()
        results.append(reports.searched(library, case["turns"]))
        seconds.append(perf_counter() - start)
        run.report(f"Searching: {len(results)} of {len(cases)}")
    given_ids = [[note["id"] for note in result["notes"]] for result in results]
    given = list(zip(cases, given_ids, strict=True))
    answerable = [(case, ids) for case, ids in given if case["relevant"]]
    first = [(case, bool(ids) and ids[0] in case["relevant"]) for case, ids in answerable]
    first_about = {result["countries"][:1]: taken for result, taken in zip(results[::-1], seconds[::-1], strict=True)}

    scores = Scores(len(cases))
    scores.share("adab", "first", (right for _, right in first))
    scores.share("adab", "among_given", (not set(ids).isdisjoint(case["relevant"]) for case, ids in answerable))
    scores.share("adab", "none_given", (not ids for _, ids in answerable))
    with_parts = [(case, ids) for case, ids in given if case.get("parts")]
    scores.share("adab", "every_part", (set(case["relevant"]) <= set(ids) for case, ids in with_parts))
    scores.share("adab", "given_when_none_answers", (bool(ids) for case, ids in given if not case["relevant"]))
    scores.value("adab", "median_ms", 1000 * median(seconds))
    scores.value("adab", "median_ms_first_about_a_country", 1000 * median(first_about.values()))
    scores.by("first by kind", ((kind, right) for case, right in first for kind in _kinds(case)))
    return scores


def _kinds(case: Case) -> list[str]:
    turns = "follow-up" if len(case["turns"]) > 1 else "one message"
    return [turns, "English" if case.get("language", "en") == "en" else "other languages"]
