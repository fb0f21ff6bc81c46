"""Find the playbook for a person's problem, or none, and what in it they have not heard yet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from assistant.chat.conversation import Answer, Conversation
from guards.catalogue import LimitKind, rule_of
from guards.text.sentences import passages
from guards.values import Cue, Limit, Want
from knowledge.notes import Note, Rank
from knowledge.playbooks.playbook import BROAD, Playbook, broad_playbook

if TYPE_CHECKING:
    from assistant.chat.library import Library
    from guards.checks.checks import Checks

CANDIDATES = 6
_SURE = 3.0
"""The margin, in log-odds, from which a playbook that is not the best may stand in for it."""
_SEARCH_WEIGHT = 0.4
"""Of the search's log-odds beside the reader's, from a logistic regression on the reader's training cases."""
_USUAL_ODDS = 5.0
"""The search's, for a playbook at the reader's threshold."""
_PROBLEM_CHARS = 700
_LIMITS_NAMED = 2
_EARLIER_REPLIES = 4


def subject(conversation: Conversation, answer: Answer) -> list[Answer]:
    """The turns on the present subject, oldest first. The last is this one."""
    turns = [*conversation.answers, answer]
    starts = (row for row, turn in enumerate(turns) if Cue.FOLLOWS not in turn.understanding.situation.cues)
    return turns[max(starts, default=0) :]


def problem(turns: Sequence[Answer], limits: Sequence[Limit], kinds: Mapping[str, LimitKind]) -> str:
    """The person's own account of the problem and of their limits.

    "That did not work" and "give me the words" are left out, so that they lead to the same playbook as before.
    """
    first, *later = turns
    text = " ".join(" ".join(turn.message.split()) for turn in [first, *filter(_adds_detail, later)])
    if len(text) > _PROBLEM_CHARS:  # the subject is mostly at the start, and the question at the end
        text = f"{text[: _PROBLEM_CHARS // 2]} … {text[-_PROBLEM_CHARS // 2 :]}"
    # By its rule where it has one, since their own sentence may also tell of an earlier problem.
    unsaid = dict.fromkeys(rule_of(limit, kinds) for limit in limits[-_LIMITS_NAMED:] if limit.words not in text)
    return " ".join([*unsaid, text])


def _adds_detail(turn: Answer) -> bool:
    situation = turn.understanding.situation
    return situation.want is Want.OPTIONS and Cue.FAILED not in situation.cues


def fitting(problem: str, has_limit: bool, library: "Library", checks: "Checks") -> Iterator[Playbook]:
    """The best playbook that the reader accepts, then any others that it is sure of, then a broad one."""
    found = [match for match in library.playbooks(problem, CANDIDATES) if _is_searched(match.note)]
    margins = checks.fits(problem, [Playbook.from_note(match.note).case for match in found])
    margins = [own + _SEARCH_WEIGHT * (match.log_odds - _USUAL_ODDS) for match, own in zip(found, margins, strict=True)]
    accepted = [(match, margin) for match, margin in zip(found, margins, strict=True) if margin > 0]
    accepted.sort(key=lambda pair: (pair[0].note.rank, pair[1]), reverse=True)
    others = [(match, margin) for match, margin in accepted[1:] if margin > _SURE]
    yield from (Playbook.from_note(match.note) for match, _ in [*accepted[:1], *others])
    if has_limit and (predicament := checks.predicament(problem)):
        broad = broad_playbook(predicament)
        if broad.id not in library.hidden():
            yield broad


def _is_searched(playbook: Note) -> bool:
    """A shipped broad one is chosen by its name alone. The operator's version of it is found like any of theirs."""
    return playbook.rank is Rank.OWN or not playbook.id.startswith(BROAD)


def already_said(turns: Sequence[Answer]) -> list[str]:
    """The sentences of the latest replies on this subject."""
    replies = [turn.preferred or turn.reply.text for turn in turns[:-1]][-_EARLIER_REPLIES:]
    return [sentence for reply in replies for sentence in passages(reply)]


def untried(playbook: Playbook, turns: Sequence[Answer], checks: "Checks") -> tuple[str, ...]:
    """Its options, without those that the person says have failed."""
    failures = [turn.message for turn in turns if Cue.FAILED in turn.understanding.situation.cues]
    tried = {checks.advice.tried(playbook.options, message) for message in failures}
    return tuple(option for option in playbook.options if option not in tried)


def open_options(playbook: Playbook, turns: Sequence[Answer], checks: "Checks") -> tuple[str, ...]:
    """Its options that have been neither tried nor offered. Those for later come in once any of the first has."""
    said = already_said(turns)
    fresh = [option for option in untried(playbook, turns, checks) if checks.advice.is_new(option, said)]
    if len(fresh) < len(playbook.options):
        fresh += [option for option in playbook.then if checks.advice.is_new(option, said)]
    return tuple(fresh)
