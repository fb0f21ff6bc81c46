"""Whether a server's memory stays level: `python -m tests.soak [TURNS]`, with its ADAB_PORT and ADAB_API_KEY.

Start the server first. `ADAB_REAL_GUARD=1 python -m tests.replica` has the real guard and notes, and no chat model.
Turns are counted by the server, so a run that was stopped goes on where it was. Each tenth gives a line of JSON.
"""

import json
import random
import sys

import httpx
from prometheus_client.parser import text_string_to_metric_families

from assistant.evaluation.run import DATA
from assistant.settings import load_settings

_SETS = ("requests", "retrieval", "detection", "conversations")
_LONG_EVERY = 50
_MESSAGES_IN_A_LONG_ONE = 20


def conversations():
    """Of many countries, languages and lengths, since each can leave something in a cache."""
    lines = [line for name in _SETS for line in (DATA / f"{name}.jsonl").read_text("utf-8").splitlines()]
    found = [json.loads(line)["turns"] for line in lines]
    random.Random(0).shuffle(found)
    for number in range(_LONG_EVERY // 2, len(found), _LONG_EVERY):
        found[number] = ["\n".join(turns[0] for turns in found[number - _MESSAGES_IN_A_LONG_ONE : number])]
    return found


def measured(client):
    families = text_string_to_metric_families(client.get("/metrics").raise_for_status().text)
    samples = [sample for family in families for sample in family.samples]

    def total(name):
        return sum(sample.value for sample in samples if sample.name == name)

    return {
        "turns": round(total("adab_turns_total")),
        "megabytes": round(total("process_resident_memory_bytes") / 1e6),
        "open_files": round(total("process_open_fds")),
        "processor_seconds": round(total("process_cpu_seconds_total")),
    }


def soak(client, turns):
    """Yields what was measured, until the server has taken so many turns."""
    asked = conversations()
    for number in range(measured(client)["turns"], turns):
        messages = [{"role": "user", "content": text} for text in asked[number % len(asked)]]
        client.post("/v1/chat/completions", json={"model": "adab", "messages": messages}).raise_for_status()
        if number % 10 == 9:
            yield measured(client)


if __name__ == "__main__":
    settings = load_settings()
    headers = {"authorization": f"Bearer {settings.api_key.get_secret_value()}"}
    with httpx.Client(base_url=f"http://127.0.0.1:{settings.port}", headers=headers, timeout=600) as client:
        for line in soak(client, int(sys.argv[1]) if sys.argv[1:] else 500):
            print(json.dumps(line), flush=True)
