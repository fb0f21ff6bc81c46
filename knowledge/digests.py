"""Short names for values. They are stored as keys, so the recipe must not change."""

import hashlib
import json


def digest(value: object, length: int = 32) -> str:
    """Hexadecimal, of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]
