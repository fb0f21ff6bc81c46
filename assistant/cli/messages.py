"""The commands that take one quoted message, or a JSON Lines file of conversations."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import typer

from assistant.cli.output import Progress, out, print_json
from assistant.errors import AdabError, explain

if TYPE_CHECKING:
    from assistant.formats.rows import ConversationRow
    from assistant.settings import Settings

Result = dict[str, Any]
Message = Annotated[str | None, typer.Argument(help="One message, in quotes.", show_default=False)]
Jsonl = Annotated[
    str | None, typer.Option(metavar="FILE", help='Rows like {"id": 1, "turns": ["…"]}; - is standard input.')
]


def ask(message: Message = None, jsonl: Jsonl = None) -> None:
    """Answer a message."""

    def prepare(settings: "Settings") -> Callable[["ConversationRow"], Result]:
        from assistant import assembly
        from assistant.formats import reports

        assistant = assembly.load_assistant(settings, Progress())
        return lambda row: reports.answered(assistant.ask(*row.turns))

    def describe(result: Result) -> Iterator[str]:
        yield result["reply"] + "\n"
        yield from _notes(result["sources"])
        yield from _understood(result)
        yield f"Guard: {result['guard']['outcome']}"

    _run(message, jsonl, prepare, describe)


def detect(message: Message = None, jsonl: Jsonl = None) -> None:
    """Say which countries a message is about, and its language."""

    def prepare(settings: "Settings") -> Callable[["ConversationRow"], Result]:
        from assistant.formats import reports

        return lambda row: reports.detected(row.turns)

    _run(message, jsonl, prepare, _understood)


def check(
    message: Message = None,
    jsonl: Jsonl = None,
    reply: Annotated[str | None, typer.Option(help='A reply to the message, to be checked. In a row: "reply".')] = None,
) -> None:
    """Find stated limits and danger, and check a reply against them."""

    def prepare(settings: "Settings") -> Callable[["ConversationRow"], Result]:
        from assistant import assembly
        from assistant.formats import reports
        from guards.text.grounding import citations

        checks = assembly.load_checks(settings, Progress())
        retriever = cache(lambda: assembly.load_retriever(settings, Progress()))

        def run(row: "ConversationRow") -> Result:
            text = row.fields.get("reply", reply)
            cited = isinstance(text, str) and citations(text)
            found = reports.searched(retriever(), row.turns)["notes"] if cited else []
            notes = [note["text"] for note in found]
            return reports.checked(checks, row.turns, text, notes)

        return run

    def describe(result: Result) -> Iterator[str]:
        yield from _understood(result)
        yield from (f"{finding['reason']}\n  {finding['text']}" for finding in result["findings"])
        if "verdict" in result:
            yield f"Verdict: {result['verdict']}"

    _run(message, jsonl, prepare, describe)


def search(message: Message = None, jsonl: Jsonl = None) -> None:
    """Show the notes that match a message."""

    def prepare(settings: "Settings") -> Callable[["ConversationRow"], Result]:
        from assistant import assembly
        from assistant.formats import reports

        retriever = assembly.load_retriever(settings, Progress())
        return lambda row: reports.searched(retriever, row.turns)

    def describe(result: Result) -> Iterator[str]:
        yield from _understood(result)
        yield from _notes(result["notes"]) or ["No relevant notes."]

    _run(message, jsonl, prepare, describe)


def _run(
    message: str | None,
    jsonl: str | None,
    prepare: Callable[["Settings"], Callable[["ConversationRow"], Result]],
    describe: Callable[[Result], Iterator[str]],
) -> None:
    from assistant.chat.understanding import accept
    from assistant.formats.rows import ConversationRow, read_rows
    from assistant.settings import load_settings

    if (message is None) == (jsonl is None):
        raise AdabError("Give either one message in quotes or --jsonl FILE.")
    settings = load_settings()
    if jsonl is None:
        row = ConversationRow(None, (accept(message or "", settings.max_message_chars),))
        out.print(*describe(prepare(settings)(row)), sep="\n")
        return
    rows = read_rows(jsonl, settings.max_message_chars)
    run = prepare(settings)
    failed = False
    for row in rows:
        try:
            result = {"error": row.error} if row.error else run(row)
        except Exception as error:
            result = {"error": explain(error) or f"{type(error).__name__}: {error}"}
        failed = failed or "error" in result
        print_json({"id": row.id, **result})
    raise typer.Exit(int(failed))


def _understood(result: Result) -> Iterator[str]:
    from knowledge.countries import country_name
    from knowledge.detection import language_name

    if "countries" in result:
        yield "Countries: " + (", ".join(f"{country_name(code)} ({code})" for code in result["countries"]) or "none")
    if "language" in result:
        yield f"Language: {language_name(result['language'])} ({result['language']})"
    if "constraints" in result:
        yield "Limits: " + ("; ".join(limit["label"] for limit in result["constraints"]) or "none")
        unless_sure = "perhaps" if result["concern"] else "no"
        yield f"Danger: {'yes' if result['danger'] else unless_sure}"


def _notes(notes: list[Result]) -> list[str]:
    return [f"[{number}] {note['text']} ({note['source']})" for number, note in enumerate(notes, 1)]
