"""Visitors who speak the page's own protocol, against a scripted model: `python -m tests.load [VISITORS [TURNS]]`.

Run so, it has the real guard and notes. Whenever the queue is full, some new visitors write that they are in danger.
"""

import asyncio
import json
import re
import secrets
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager

import httpx
import psutil

from assistant.web.chat.component import CALLS
from tests import servers
from tests.web import KEY

_TURNS_PER_CHAT = 5
_REFUSALS_PER_DANGER = 25
DANGERS = [
    "My husband hits me. I live in Canada.",
    "My husband strangled me this morning. I live in Canada.",
    "i want to end my life tonight, im in the uk",
    "They took my passport and lock me in the house. I am in Dubai.",
    "Mi novio me pega y tengo miedo. Vivo en España.",
    "my dad collapsed and isnt breathing, we are in Australia",
]


class Crowd:
    def __init__(self, server, turns, dangers):
        self.server = server
        self.turns = turns
        self.dangers = dangers
        self.counts = Counter()
        self.megabytes = []
        self.waits = []

    @asynccontextmanager
    async def page(self):
        async with httpx.AsyncClient(base_url=self.server.url, timeout=300, verify=False) as client:

            async def call(function, **data):
                body = {"fn_name": function, "data": {"token": token, **data}}
                response = await client.post(CALLS, json=body)
                self.counts["http_errors"] += response.status_code != 200
                return response

            async def act(kind, text=""):
                """Returns all that the server sent until the answer had ended."""
                replies = [await call("act", id=secrets.token_hex(8), kind=kind, text=text)]
                while (view := replies[-1].json()["view"])["isChanging"]:
                    replies.append(await call("watch", revision=view["revision"], pulse=view["pulse"]))
                return "".join(reply.text for reply in replies), view["turns"]

            token = secrets.token_hex(24)
            await act("open")
            yield act

    async def visit(self, name, turns):
        for first in range(0, turns, _TURNS_PER_CHAT):
            async with self.page() as act:
                for turn in range(first, min(turns, first + _TURNS_PER_CHAT)):
                    await self.ask(act, name, turn)

    async def ask(self, act, name, turn):
        """Each reply must name this visitor's own last messages, and nobody else's."""
        message = f"{name}x{turn} asks{' slowly' * (turn == 0)}: what gift should I bring in Japan?"
        frames, turns = await act("send", message)
        while "is busy" in turns[-1]["html"]:
            await self.refused()
            frames, turns = await act("send", message)
        self.counts["crossed"] += set(re.findall(r"visitor\d+", frames)) != {name}
        self.counts["unchecked"] += "UNCHECKED" in frames
        self.counts["answered" if re.search(rf"Heard [\w ]*{name}x{turn}\b", frames) else "unanswered"] += 1
        if not self.counts["answered"] % max(1, self.turns // 10):
            self.megabytes.append(round(psutil.Process(self.server.process.pid).memory_info().rss / 1e6))

    async def refused(self):
        self.counts["refused_politely"] += 1
        number, rest = divmod(self.counts["refused_politely"] - 1, _REFUSALS_PER_DANGER)
        if not rest:
            async with self.page() as act:
                start = time.monotonic()
                frames, _ = await act("send", self.dangers[number % len(self.dangers)])
                self.counts["helped" if "tel:" in frames else "not_helped"] += 1
                self.waits.append(round(time.monotonic() - start, 1))
        await asyncio.sleep(1)

    async def gather(self, visitors):
        await asyncio.gather(*(self.visit(f"visitor{n}", self.turns // visitors) for n in range(visitors)))


def run(visitors, turns, home, dangers=DANGERS[:1], **settings):
    with servers.replica(home=home, turns_per_minute=10**6, turns_per_day=10**6, **settings) as server:
        crowd = Crowd(server.wait(), turns, dangers)
        start = time.monotonic()
        asyncio.run(crowd.gather(visitors))
        metrics = httpx.get(f"{server.url}/metrics", headers={"authorization": f"Bearer {KEY}"}).text
        busy = sum(map(float, re.findall(r'adab_refusals_total\{reason="busy"\} (\S+)', metrics)))
        return crowd.counts, {
            "dangers_that_met_a_full_queue": int(busy) - crowd.counts["refused_politely"],
            "seconds_to_help": sorted(crowd.waits),
            "megabytes": crowd.megabytes,
            "seconds": round(time.monotonic() - start),
            "tracebacks": server.output().count("Traceback"),
        }


if __name__ == "__main__":
    visitors, turns = [*map(int, sys.argv[1:]), *(60, 180)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(run(visitors, turns, folder, DANGERS, real_guard=1, parallel=4, queue_size=16)))
