"""What the operator's pages show and do. The only conversation text in them is what its author sent as feedback."""

import zipfile
from collections.abc import Mapping
from datetime import date
from html import escape
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

from fastapi import Response
from fastapi.responses import FileResponse, RedirectResponse
from starlette.background import BackgroundTask

from assistant import assembly, reports
from assistant.errors import AdabError
from assistant.feedback.examples import ORIGINS
from assistant.feedback.export import Selection, export
from assistant.feedback.records import REASONS, Status
from assistant.feedback.summary import summary
from assistant.understanding import accept
from assistant.web.metrics import SECONDS
from assistant.web.service import Service
from assistant.web.words import LANGUAGES, Words
from knowledge.chains.store import Review
from knowledge.countries import country_name, require_country
from knowledge.notes import shipped_notes
from knowledge.own import note_counts

Form = Mapping[str, Any]
Shown = tuple[str, dict[str, Any]]
"""A template and its values."""
_DAYS, _LISTED = 30, 100
_OPTIONS = ("title", "greeting", "colour", "theme", "language", "country")


class Pages:
    def __init__(self, service: Service) -> None:
        self._service, self._store = service, service.feedback
        self._own, self._chains = (
            assembly.own_notes(service.settings, lambda _: None),
            assembly.chain_store(service.settings),
        )

    def overview(self, _: Form) -> Shown:
        tallies = self._store.tallies
        tallies.save()
        counts, seconds = summary(self._store), tallies.totals("seconds", _DAYS)
        lacking = sorted(tallies.totals("without_notes", _DAYS).items(), key=lambda item: -item[1])[:12]
        charts = {
            "Votes": counts["ratings"],
            "Reasons for a thumbs-down": {Words()(reason): counts["reasons"].get(reason, 0) for reason in REASONS},
            f"Guard outcomes, {_DAYS} days": tallies.totals("outcome", _DAYS),
            f"Time for a turn, {_DAYS} days": {f"up to {bound} s": seconds.get(str(bound), 0) for bound in SECONDS}
            | {"longer": seconds.get("more", 0)},
            f"Asked about, with no note found, {_DAYS} days": {country_name(code): count for code, count in lacking},
        }
        return "overview", {"charts": charts, "waiting": counts["held_answers"] + counts["held_corrections"]}

    def knowledge(self, form: Form) -> Shown:
        counts, query, culture = note_counts(self._own), form.get("q", "").strip(), form.get("culture", "")
        notes: list[dict[str, Any]] = []
        start = int(form["start"]) if form.get("start", "").isdecimal() else 0
        if query:
            asked = accept(f"{query} ({country_name(culture)})" if culture else query, 1000)
            notes = reports.searched(self._service.assistant.retriever, [asked])["notes"]
        elif culture in counts:
            stored = (
                n
                for part in (self._own.notes(culture), shipped_notes(culture), self._chains.chains(culture))
                for n in part
            )
            notes = [
                {"id": n.id, "text": n.full_text, "source": n.source} for n in islice(stored, start, start + _LISTED)
            ]
        cultures = sorted(
            (country_name(code).title() if code.islower() else country_name(code), code, n)
            for code, n in counts.items()
        )
        more = urlencode({"culture": culture, "start": start + _LISTED}) if len(notes) == _LISTED else ""
        return "knowledge", {**form, "cultures": cultures, "notes": notes, "more": more, "sources": self._own.sources()}

    def review(self, _: Form) -> Shown:
        return "review", {
            "corrections": self._store.corrections.listed(Status.HELD, _LISTED),
            "in_force": self._store.corrections.listed(Status.APPROVED),
            "answers": self._store.held_answers(_LISTED),
            "assertions": self._chains.entries(Review.HELD)[:_LISTED],
        }

    def decide(self, form: Form) -> Response:
        for field, decision in form.items():
            kind, _, key = field.partition(":")
            if decision not in (Status.APPROVED, Status.REJECTED):
                continue
            if kind == "correction":
                self._store.corrections.decide(key, Status(decision))
            elif kind == "answer":
                self._store.decide(key, Status(decision))
            elif kind == "assertion":
                self._chains.decide([key], Review(decision))
        return RedirectResponse("review", 303)

    def export_form(self, _: Form) -> Shown:
        return "export", {"origins": ORIGINS}

    def export(self, form: Form) -> Response:
        method = "kto" if form.get("format") == "kto" else "dpo"
        countries = [require_country(name) for name in form.get("country", "").split(",") if name.strip()]
        try:
            days = [date.fromisoformat(form[name]) if form.get(name) else None for name in ("since", "until")]
        except ValueError as error:
            raise AdabError("Give dates as 2026-12-31.") from error
        scratch = TemporaryDirectory()
        files, archive = Path(scratch.name, "files"), Path(scratch.name, f"adab-{method}.zip")
        origins = [origin for origin in ORIGINS if origin in form] or Selection.origins
        export(self._store, files, Selection(method, origins, countries, days[0], days[1]))
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
            for file in files.iterdir():
                packed.write(file, file.name)
        return FileResponse(archive, filename=archive.name, background=BackgroundTask(scratch.cleanup))

    def embed(self, form: Form) -> Shown:
        url, given = (
            (form.get("url") or form["origin_url"]).rstrip("/"),
            {name: form[name] for name in _OPTIONS if form.get(name)},
        )
        data = "".join(f' data-{name}="{escape(value)}"' for name, value in given.items())
        source = escape(f"{url}/widget?{urlencode(given)}".rstrip("?"))
        title = escape(given.get("title", "Adab"))
        return "embed", {
            **given,
            "url": url,
            "languages": LANGUAGES,
            "allowed": self._service.settings.allowed_origins,
            "script": f'<script src="{escape(url)}/embed.js"{data} async></script>',
            "frame": f'<iframe src="{source}" title="{title}" style="width:100%;height:640px;border:0"></iframe>',
        }
