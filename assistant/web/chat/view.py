"""What the page shows of a visitor's state, as JSON values. Parts that hold text are HTML, escaped by `render`."""

from assistant.chat.conversation import Answer
from assistant.web.chat import render
from assistant.web.chat.chips import limit_key
from assistant.web.chat.turns import UNANSWERED, is_rival
from assistant.web.chat.visitors import Result, Visitor
from assistant.web.chat.voting import correctable, fitting_reasons
from assistant.web.shared.startup import Startup
from knowledge.digests import digest


def pulse(visitor: Visitor, startup: Startup) -> str:
    """Changes whenever the view does, and costs far less."""
    runs = [writing.running for writing in (visitor.writing, visitor.second) if writing]
    progress = [(run.answer.stage, run.answer.help, run.answer.reply.text, run.place) for run in runs]
    return digest([visitor.revision, progress, startup.status, startup.failed, bool(startup.assistant)])


def view(visitor: Visitor, startup: Startup, seen_revision: int | None = None) -> Result:
    """The finished turns are left out for a page that has them."""
    words = visitor.words
    known = visitor.known
    is_loading = not (startup.assistant or startup.failed)
    is_comparing = bool(visitor.second and not visitor.second.running.finished.is_set())
    engine = startup.assistant.model.engine if startup.assistant else None
    return {
        "revision": visitor.revision,
        "pulse": pulse(visitor, startup),
        "isChanging": bool(is_loading or visitor.writing or is_comparing),
        "live": _live(visitor),
        "second": _second(visitor),
        "turns": None if seen_revision == visitor.revision else _turns(visitor),
        "chips": render.chips(known, words),
        "countries": known.countries,
        "limits": [limit_key(limit) for limit in known.situation.limits],
        "danger": render.standing_numbers(known, words),
        "helplines": render.quiet_numbers(known, words),
        "alert": visitor.alert or ("unavailable" if startup.failed and visitor.is_empty else ""),
        "loading": _loading(visitor, startup) if is_loading else "",
        "model": f"{engine.model.rpartition('/')[2]} ({engine.description})" if engine else "",
        "code": visitor.code if visitor.has_agreed else "",
    }


def _loading(visitor: Visitor, startup: Startup) -> str:
    """The details exist only in English."""
    details = f" {startup.status}…" if visitor.words.language == "en" else ""
    return visitor.words("loading") + details


def _live(visitor: Visitor) -> Result | None:
    if not (writing := visitor.writing):
        return None
    html = render.live_turn(writing.running.answer, visitor.words, writing.running.place)
    return {"html": html, "message": writing.running.answer.message, "replaces": writing.about and writing.about.id}


def _second(visitor: Visitor) -> Result | None:
    if not (visitor.second and visitor.second.about):
        return None
    running = visitor.second.running
    return {
        "answer": visitor.second.about.id,
        "html": render.second_answer(running.answer, visitor.words, running.place),
        "isReady": is_rival(running.answer, visitor.second.about),
    }


def _turns(visitor: Visitor) -> list[Result]:
    turns: list[Result] = [
        {
            "id": answer.id,
            "message": answer.message,
            "html": render.turn(answer, visitor.words),
            "vote": _vote(visitor, answer) if answer.id in visitor.votes else None,
        }
        for answer in visitor.conversation.answers
    ]
    if waiting := visitor.unanswered:
        html = render.unanswered(waiting.message, waiting.reason, visitor.words)
        turns.append({"id": UNANSWERED, "message": waiting.message, "html": html, "vote": None})
    return turns


def _vote(visitor: Visitor, answer: Answer) -> Result:
    vote = visitor.votes[answer.id]
    notes = [
        {"number": number, "text": text, "correction": vote.corrections.get(number, "")}
        for number, text in correctable(answer).items()
    ]
    return {
        "rating": vote.rating,
        "reasons": vote.reasons,
        "fittingReasons": fitting_reasons(answer),
        "fromCulture": vote.from_culture,
        "betterAnswer": vote.better_answer,
        "isHeld": vote.is_held,
        "hasDetails": bool(vote.reasons or vote.has_choice or vote.better_answer),
        "hasPrompt": bool(answer.prompt),
        "hasRival": bool(visitor.ready_rival(answer)),
        "notes": notes,
    }
