"""Say what an import did, or what it would do."""

from typing import TYPE_CHECKING

from assistant.cli.knowledge.shared import counted
from assistant.cli.output import out, print_json

if TYPE_CHECKING:
    from assistant.curation.plan import ImportPlan
    from knowledge.importing import Job
    from knowledge.notes import Note


def print_as_json(job: "Job", plan: "ImportPlan", first: list["Note"], dry_run: bool) -> None:
    fields = ("culture", "topic", "text", "why", "holds_for")
    print_json(
        {
            "source": job.source,
            "dry_run": dry_run,
            "notes": job.counts.total(),
            "replaced": sum(old.notes for old in plan.replaced),
            "cultures": dict(sorted(job.counts.items())),
            "changes": {culture: difference.counts for culture, difference in plan.differences.items()},
            "places": job.places,
            "preview": [{name: getattr(note, name) for name in fields} for note in first],
            "warnings": job.warnings.lines() + job.notices.lines(),
            "notices": job.notices.lines(),
        }
    )


def print_as_text(job: "Job", plan: "ImportPlan", first: list["Note"], dry_run: bool) -> None:
    from knowledge.countries import culture_name

    noun = "playbook" if job.playbooks else "note"
    old = [f'the {counted(source.notes, noun)} of "{source.name}"' for source in plan.replaced]
    ending = f", in place of {' and '.join(old)}." if old else "."
    verb = "Would import" if dry_run else "Imported"
    out.print(f'{verb} {counted(job.counts.total(), noun)} as "{job.source}"{ending}')
    for culture, difference in plan.differences.items():
        name = culture_name(culture)
        written = [place for place, cultures in job.places.items() if culture in cultures and place != name]
        details = [f"{count:,} {kind}" for kind, count in difference.counts.items() if count and old]
        if written:
            details.append(f"written as {', '.join(written[:10])}")
        out.print(f"  {name}: {job.counts[culture]:,}" + (f" ({', '.join(details)})" if details else ""))
        if dry_run and old:
            for before, after in difference.changed:
                out.print(f"    Was: {before.full_text}\n    Now: {after.full_text}")
            for kind, notes in (("Deleted", difference.deleted), ("Added", difference.added)):
                for note in notes:
                    out.print(f"    {kind}: {note.full_text}")
    if dry_run and not old:
        out.print(f"First {noun}s:")
        for note in first:
            out.print(f"  {' / '.join(filter(None, (note.culture, note.topic)))}: {note.full_text}")
