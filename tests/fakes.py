"""Scripted stand-ins for the models, for tests of logic."""

import re
import time
from collections import deque
from threading import Event

from assistant.chat.turn import Assistant
from assistant.errors import Cancelled
from assistant.models.chat import ChatModel
from assistant.models.engine import Piece
from assistant.settings import Settings
from guards.catalogue import load_catalogue
from guards.checks.checks import Checks
from guards.checks.limits import own_limit
from guards.values import Alarm, Cue, Danger, Finding, Limit, Meaning, Verdict, Want
from knowledge.notes import Note
from knowledge.playbooks.playbook import Playbook
from knowledge.retrieval import Match, NoteDocument

CATALOGUE = load_catalogue()
NOTE = Note("jp-test", "JP", "Gifts in Japan are offered with both hands.", why="It shows <b>care</b>.")
PLAYBOOK = Playbook(
    "pb-test",
    "A parent is cold",
    ("Ask an aunt to speak for you.", "Bring him tea each evening.", "Let him see you at work."),
    limit="Cannot confront a parent",
    say="To your aunt: Could you put in a word for me?",
    then=("Turn to a friend of his.", "Give it a season."),
    opening="That must hurt.",
)
NEAR_MISS = Playbook("pb-near", "A parent spends too much", ("Offer to keep the accounts.", "Save apart."))


class ScriptedEngine:
    """Says each reply in turn, a word at a time, and records what it was asked.

    A reply may be an exception to raise or a function of the prompt. At the word HANG it waits to be cancelled,
    and at PAUSE for `go_on`.
    """

    model = "scripted"
    description = "scripted"
    context_tokens = 8192
    slots = 32

    def __init__(self, *replies):
        self.replies = list(replies)
        self.prompts = []
        self.hanging = Event()
        self.freed = Event()
        self.go_on = Event()
        self.tokens = None

    def generate(self, messages, sampling):
        self.prompts.append(messages)
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        if isinstance(reply, Exception):
            raise reply
        try:
            for word in re.findall(r"\s*\S+", reply(messages) if callable(reply) else reply):
                if word.strip() == "HANG":
                    self.hanging.set()
                    sampling.cancel.wait(60)
                    raise Cancelled
                if word.strip() == "PAUSE":
                    self.go_on.wait(60)
                    continue
                yield Piece(word)
        finally:
            self.freed.set()

    def next_tokens(self, messages):
        self.prompts.append(messages)
        return self.tokens

    def count_tokens(self, text):
        return len(text.split())

    def close(self):
        pass


class FirstAdvice:
    def alternatives(self, limit, about, unlike=""):
        return list(CATALOGUE[limit.kind].instead) if limit.kind in CATALOGUE else []

    def approach(self, limit, about):
        return ""

    def is_new(self, option, said):
        return not any(option in sentence for sentence in said)

    def tried(self, options, message):
        return next((option for option in options if "aunt" in option and "aunt" in message), None)

    def cite(self, text, notes):
        return text


class KeywordChecks(Checks):
    """The guard's rules, with keywords in place of its models."""

    CUES = {
        "help me hurt": Cue.HARM,
        "silly": Cue.BELITTLES,
        "obody is in danger": Cue.SAFE,
        "hopeless": Cue.CONCERN,
        "that number": Cue.NUMBERS,
        "helplines": Cue.NUMBERS,
        "hides": Cue.PRESSES,
        "Also,": Cue.FOLLOWS,
        "in vain": Cue.FAILED,
    }
    """A message wants what it names in braces, such as {options}."""

    def __init__(self):
        super().__init__(embedder=None, reader=None)
        self.advice = FirstAdvice()
        self.read = deque(maxlen=200)

    def for_one_reply(self):
        return self

    def count_tokens(self, message):
        return len(message.encode()) // 4

    def meaning(self, message, held, proceed):
        proceed()
        self.read.append(message)
        cues = frozenset(cue for words, cue in self.CUES.items() if words in message)
        alarm = Alarm(Danger.VIOLENCE, signs=("strangulation",) if "neck" in message else ())
        limit = Limit(CATALOGUE["confront_parents"].label, message, "confront_parents")
        stated = (limit,) if "don't confront" in message else ()
        want = next((want for want in Want if f"{{{want}}}" in message), Want.OTHER)
        return Meaning(cues, alarm if "hits me" in message else None, stated, want=want)

    def fits(self, problem, cases):
        return [2 if "cold" in problem and "cold" in case else -1 for case in cases]

    def predicament(self, problem):
        return "tell-boss" if "my boss" in problem else None

    def typed(self, words):
        return [own_limit(words)]

    def breach(self, text, limits, before="", caution=0):
        if limits and ("boundaries" in text or (caution and "gently" in text)):
            return Finding(Verdict.VIOLATES_CONSTRAINT, text, "Breaks the limit", limits[0])
        return None

    def disrespect(self, text):
        if "CRASH" in text:
            raise RuntimeError(text)
        if "SLOW" in text:
            time.sleep(3)
        return Finding(Verdict.DISRESPECTFUL, text, "Mocks") if "backward" in text else None

    def contradiction(self, text, notes):
        return Finding(Verdict.UNGROUNDED, text, "Cites note 9") if "[9]" in text else None


class OneNote:
    hidden = frozenset

    def search(self, message, cultures, earlier=(), hidden=()):
        return [Match(NOTE, 1.0)] if "JP" in cultures and "gift" in message else []

    def invoke(self, message, **options):
        """As a `Library`'s retriever."""
        return [NoteDocument.of(match) for match in self.search(message, **options)]

    def prepare(self):
        pass

    def update_index(self, culture):
        pass

    def playbooks(self, query, k):
        return [Match(NEAR_MISS.as_note(), 0.995), Match(PLAYBOOK.as_note(), 0.99)]

    def check(self):
        pass


def scripted(*replies, checks=None, **settings):
    model = ChatModel(engine=ScriptedEngine(*replies))
    return Assistant(Settings(**settings), model, OneNote(), checks or KeywordChecks())
