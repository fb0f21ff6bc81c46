"""Encoding each text once."""

import numpy as np

from guards.text.embedding import remembering


def test_a_text_is_encoded_once():
    asked = []
    encode = remembering(lambda texts: asked.extend(texts) or np.array([[len(text)] for text in texts]))
    assert encode(["a", "bb", "a"]).tolist() == [[1], [2], [1]]
    assert encode(["ccc", "bb"]).tolist() == [[3], [2]]
    assert asked == ["a", "bb", "ccc"]
