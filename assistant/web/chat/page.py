"""The server's side of the page: it carries out each action once, and says what to show."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from assistant.chat.understanding import with_countries
from assistant.web.chat.actions import Action, Presence, Watch
from assistant.web.chat.chips import Chips
from assistant.web.chat.turns import Turns
from assistant.web.chat.view import pulse, view
from assistant.web.chat.visitors import NEVER, Result, Visitor, Visitors
from assistant.web.chat.voting import Voting
from assistant.web.shared.faults import reason_for
from assistant.web.shared.service import Service
from assistant.web.shared.turn_queue import TICK
from assistant.web.words import Words, choose_language
from knowledge.countries import all_countries

Handler = Callable[[Visitor, Action, str], Awaitable[Result | None]]
"""It is given the visitor's address, and raises RefusedError if the action cannot be done."""

_WATCH_SECONDS = 10
_EXPIRED: Result = {"expired": True}
_LATER: Result = {"later": True}
"""The page keeps the action and sends it again."""


class ChatPage:
    def __init__(self, service: Service) -> None:
        self._service = service
        self.visitors = Visitors(service.settings.idle_minutes * 60)
        service.chores.append(self.visitors.expire)
        turns = Turns(service)
        chips = self._chips = Chips(service.startup)
        voting = Voting(service)
        handlers: list[Handler] = [
            *(turns.send, turns.edit, turns.retry, turns.stop, turns.another),
            *(chips.add_country, chips.remove_country, chips.add_limit, chips.remove_limit),
            chips.dismiss_danger,
            *(voting.vote, voting.describe, voting.choose, voting.save_better, voting.save_correction, voting.delete),
        ]
        self._handlers = {handler.__name__: handler for handler in handlers}

    async def act(self, action: Action, address: str) -> Result:
        """What came of the action, with the view after it. A `notice` or `fault` names a text of the interface."""
        visitor = self.visitors.find(action.token)
        if not self._service.rate_limiter.request(address, new_page=visitor is None):
            return _LATER
        if action.kind == "open":
            return self._open(visitor, action)
        if visitor is None:
            return _EXPIRED
        if action.kind == "choices":
            return self._chips.choices(visitor.words)
        if action.kind not in self._handlers:
            return {"fault": "unavailable"}
        async with visitor.acting:
            if action.id not in visitor.results:
                result = await self._carry_out(visitor, action, address)
                if action.kind == "add_limit" and result.get("fault") == "starting":
                    return _LATER  # or the next message would be answered without it
                visitor.results[action.id] = result
            return {**visitor.results[action.id], "view": view(visitor, self._service.startup)}

    async def watch(self, watch: Watch) -> Result:
        """Returns when there is something new to show, or after a few seconds."""
        startup = self._service.startup
        deadline = monotonic() + _WATCH_SECONDS
        while visitor := self.visitors.find(watch.token):
            await asyncio.sleep(TICK)
            if pulse(visitor, startup) != watch.pulse or monotonic() > deadline or self._service.queue.closed:
                return {"view": view(visitor, startup, watch.revision)}
        return _EXPIRED

    def note_presence(self, presence: Presence) -> None:
        visitor = self.visitors.find(presence.token)
        if visitor and visitor.note_visit(presence.visit, presence.is_gone) and presence.draft is not None:
            lost = [text for action_id, text in presence.unconfirmed.items() if action_id not in visitor.results]
            visitor.draft = "\n".join([*lost, presence.draft]).strip()[: 2 * self._service.settings.max_message_chars]

    def _open(self, visitor: Visitor | None, action: Action) -> Result:
        """Take up the token's conversation, or begin one. Consent and the deletion code outlast New chat."""
        is_new = visitor is None
        if visitor is None:
            visitor = Visitor()
            if action.country in all_countries():
                visitor.conversation = with_countries(visitor.conversation, (action.country,))
            self.visitors.add(action.token, visitor)
        if action.previous and (previous := self.visitors.find(action.previous)):
            visitor.has_agreed = previous.has_agreed
            visitor.code = previous.code
            self.visitors.forget(action.previous)
        visitor.words = Words(choose_language(action.language))
        visitor.gone_at = NEVER
        return {"isNew": is_new, "draft": visitor.draft, "view": view(visitor, self._service.startup)}

    async def _carry_out(self, visitor: Visitor, action: Action, address: str) -> Result:
        visitor.alert = ""
        try:
            return await self._handlers[action.kind](visitor, action, address) or {}
        except Exception as error:
            return {"fault": reason_for(error)}
        finally:
            visitor.revision += 1
