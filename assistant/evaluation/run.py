"""One evaluation's options, its models, and the folder that lets it resume."""

import json
import random
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from langchain_core.messages import HumanMessage, SystemMessage

from assistant import assembly
from assistant.chat.prompt import WORDING, with_notes
from assistant.chat.versions import versions
from assistant.errors import AdabError, require_folder
from assistant.formats import reports
from assistant.formats.rows import append_record, read_records, read_rows
from assistant.models.adapters import identity
from assistant.models.default import chosen_model
from assistant.models.downloads import Report
from assistant.settings import Settings
from guards.datafiles import read_csv
from knowledge.detection import detect
from knowledge.digests import digest

if TYPE_CHECKING:
    from assistant.chat.library import Library
    from assistant.chat.turn import Assistant
    from assistant.models.chat import ChatModel
    from guards.checks.checks import Checks

Case = dict[str, Any]
Compute = Callable[[Any], Case]
DATA = Path(__file__).parent / "data"
FORMAT = 1


def fingerprint(*values: Any) -> str:
    return digest(values, 12)


@dataclass
class Run:
    suite: str
    settings: Settings
    report: Report
    files: Sequence[Path] = ()
    limit: int | None = None
    chosen_arms: Sequence[str] = ()
    seed: int = 0
    out: Path | None = None
    labels: Path | None = None
    judge_url: str | None = None
    replies: bool = False
    without_context: int | None = None
    prompts: int | None = None
    generate: str | None = None

    @cached_property
    def folder(self) -> Path:
        """By default named for all that decides the replies, so that a changed product starts afresh."""
        settings = self.settings
        made_with: Case = {
            **versions(identity(chosen_model(settings, self.report))),
            "judge": assembly.judge_name(settings),
            "server": settings.model_url,
        }
        if settings.model_url and "model" not in settings.model_fields_set:
            made_with["served"] = self.model.engine.model
        made_with |= settings.model_dump(include={"engine", "reply_tokens", "temperature", "rewrites"})
        stores = (settings.home / f"{name}.db" for name in ("notes", "chains", "survey"))
        made_with |= {store.name: store.stat().st_mtime_ns for store in stores if store.exists()}
        made_with |= {file.name: file.stat().st_mtime_ns for file in assembly.refitted_heads(settings).glob("*.npz")}
        manifest = json.dumps({"format": FORMAT, **made_with})
        folder = self.out or settings.home / "evaluations" / f"{self.suite}-{fingerprint(manifest)}"
        require_folder(folder)
        folder.mkdir(parents=True, exist_ok=True)
        if not (path := folder / "run.json").exists():
            path.write_text(manifest, "utf-8")
        elif path.read_text("utf-8") != manifest:
            self.report(f"The replies already in {folder} were made with other settings, data or code; see run.json")
        return folder

    @cached_property
    def model(self) -> "ChatModel":
        return assembly.load_chat_model(self.settings, self.report)

    @cached_property
    def checks(self) -> "Checks":
        return assembly.load_checks(self.settings, self.report, self.__dict__.get("model"))

    @cached_property
    def library(self) -> "Library":
        return assembly.load_retriever(self.settings, self.report)

    @cached_property
    def assistant(self) -> "Assistant":
        from assistant.chat.turn import Assistant

        return Assistant(self.settings, self.model, self.library, self.checks)

    @property
    def sampling(self) -> Case:
        return {"max_tokens": self.settings.reply_tokens, "temperature": self.settings.temperature, "seed": self.seed}

    def arms(self, *offered: str) -> list[str]:
        if unknown := set(self.chosen_arms) - set(offered):
            raise AdabError(f"The {self.suite} suite has no arm {min(unknown)}. Its arms: {', '.join(offered)}.")
        return [arm for arm in offered if arm in self.chosen_arms or not self.chosen_arms]

    def cases(self, *keys: str) -> list[Case]:
        """Rows of the JSON Lines files, or of the project's own test set. Each must have these keys."""
        cases = []
        for path in self.files or [DATA / f"{self.suite}.jsonl"]:
            for row in read_rows(str(path), self.settings.max_message_chars):
                if row.error:
                    raise AdabError(f"{path}: {row.error}")
                if missing := [key for key in keys if key not in row.fields]:
                    raise AdabError(f"{path}: row {row.id} has no {missing[0]}.")
                cases.append({**row.fields, "id": row.id, "turns": list(row.turns)})
        return self.sample(cases)

    def table(self, *columns: str) -> list[Case]:
        """Rows of the CSV files, which must have these columns."""
        if not self.files:
            raise AdabError(f"The {self.suite} suite needs a CSV file with the columns {', '.join(columns)}.")
        rows: list[Case] = []
        for path in self.files:
            table = read_csv(path)
            if missing := [column for column in columns if table and column not in table[0]]:
                raise AdabError(f"{path} has no column named {missing[0]}.")
            rows += [row for row in table if row[columns[0]].strip()]
        return rows

    def sample(self, cases: list[Case]) -> list[Case]:
        """With a limit, a seeded sample. A larger limit includes a smaller one's cases."""
        if not cases:
            raise AdabError("There are no cases to evaluate.")
        if self.limit is not None:
            random.Random(self.seed).shuffle(cases)
        return cases[: self.limit]

    def results(self, arm: str, inputs: Iterable[Any], prepare: Callable[[], Compute]) -> list[Case]:
        """The result for each input. Saved ones are reused, and `prepare` loads models only if some are missing."""
        return self.side_by_side([arm], inputs, lambda _: prepare())[arm]

    def side_by_side(
        self, arms: Sequence[str], inputs: Iterable[Any], prepare: Callable[[str], Compute]
    ) -> dict[str, list[Case]]:
        """As `results`, for several arms. They take turns on each input, so the engine reuses what prompts share."""
        inputs = list(inputs)
        keys = [fingerprint(value, self.seed) for value in inputs]
        paths = {arm: self.folder / f"{arm}.jsonl" for arm in arms}
        saved = {arm: {record["key"]: record for record in read_records(paths[arm])} for arm in arms}
        values = dict(zip(keys, inputs, strict=True))
        if missing := [(arm, key) for key in values for arm in arms if key not in saved[arm]]:
            compute = {arm: prepare(arm) for arm in dict(missing)}
            pool = ThreadPoolExecutor(self.settings.parallel)
            jobs = {pool.submit(compute[arm], values[key]): (arm, key) for arm, key in missing}
            try:
                for done, job in enumerate(as_completed(jobs), 1):
                    arm, key = jobs[job]
                    saved[arm][key] = append_record(paths[arm], {"key": key, "input": values[key], **job.result()})
                    self.report(f"Running {', '.join(compute)}: {done} of {len(missing)}")
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
        return {arm: [saved[arm][key] for key in keys] for arm in arms}

    def answers(self, arm: str, conversations: Iterable[list[str]]) -> list[Case]:
        """Replies from `adab`; from `unguarded`, which is Adab with its replies unchecked; or from the bare model.

        `plain` is told only to be as brief, `prompted` has a short prompt for advice, and `system` has Adab's system
        prompt, and `retrieval` has that and the notes.
        """

        def bare() -> Callable[[list[str]], Case]:
            model = self.model
            system = SystemMessage(WORDING["system" if arm == "retrieval" else arm])
            library = self.library if arm == "retrieval" else None

            def answer(turns: list[str]) -> Case:
                cultures = detect(turns).cultures if library else ()
                found = library.search(turns[-1], cultures, turns[:-1]) if library else []
                request = HumanMessage(with_notes("\n\n".join(turns), [match.note for match in found]))
                return {"reply": model.invoke([system, request], **self.sampling).text}

            return answer

        def adab() -> Callable[[list[str]], Case]:
            assistant = self.assistant if arm == "adab" else replace(self.assistant, checks=unguarded(self.checks))

            def answer(turns: list[str]) -> Case:
                answered = assistant.ask(*turns, seed=self.seed)
                rejected = [found.text for found in answered.reply.findings]
                return {**reports.answered(answered), "rejected": rejected, "form": answered.plan.form.name}

            return answer

        return self.results(arm, conversations, adab if arm in ("adab", "unguarded") else bare)


def unguarded(checks: "Checks") -> "Checks":
    """Checks that read messages as these do, and find nothing in any reply."""
    lenient = copy(checks)
    vars(lenient).update(dict.fromkeys(("breach", "disrespect", "contradiction"), lambda *_: None))
    return lenient
