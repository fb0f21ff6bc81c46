"""Open WebUI's own requests for a chat's title, tags, follow-ups and search queries.

They quote the chat and expect JSON. They are answered without the model: read as a message, a quoted danger would put
helplines in the title, and on a CPU each would keep a visitor waiting for a turn.
"""

import json
import re
from textwrap import shorten

from knowledge.countries import country_name
from knowledge.detection import detect

_TASK = re.compile(r'\s*### Task:.*?\{\s*"(title|tags|follow_ups|queries)"\s*:', re.DOTALL)
_FIRST_MESSAGE = re.compile(r"^USER: *(.*)", re.MULTILINE)
_TITLE_CHARS = 48
_READ_CHARS = 2000


def housekeeping(message: str) -> str | None:
    """The JSON that such a request expects, or None if the message is not one."""
    request, is_quoted, chat = message.partition("<chat_history>")
    if not (is_quoted and (task := _TASK.match(request))):
        return None
    first = _FIRST_MESSAGE.search(chat)
    said = first[1][:_READ_CHARS] if first else ""
    values = {
        "title": shorten(said, _TITLE_CHARS, placeholder="…").lstrip("…") or said[:_TITLE_CHARS] or "Chat",
        "tags": [country_name(code) for code in detect([said]).countries] or ["General"],
    }
    return json.dumps({task[1]: values.get(task[1], [])}, ensure_ascii=False)
