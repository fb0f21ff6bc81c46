"""Choose by likeness: a kind's advice for a message, and the sentence that rests on a note."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from guards.catalogue import LimitKind
from guards.datafiles import DATA, lines, read_yaml
from guards.text.embedding import Encode
from guards.text.grounding import citations
from guards.text.sentences import passages, split
from guards.values import Finding, Limit

# Cosines of the embedder.
_SAME_ADVICE = 0.55
"""An alternative this like a passage has been offered there."""
_SAME_OPTION = 0.78
"""An option this like something said is not new."""
_TRIED = 0.45
"""A message this like an option is about that option."""
_RESTS_ON = 0.45
"""A sentence this like a note is marked as resting on it."""
_SUITS = 0.325
"""A line of a kind's approach this like a message is given to the model."""
_EARLIER = 0.03
"""The catalogue lists the best and most general first, which wins a near tie."""
_FOLLOW_UP = 30
"""A message of fewer bytes, such as "What should I do?", does not say what it is about."""


class AdviceChooser:
    def __init__(
        self,
        embed: Encode,
        kinds: Mapping[str, LimitKind],
        contradiction: Callable[[str, Sequence[str]], Finding | None],
    ) -> None:
        self._embed = embed
        self._kinds = kinds
        self._contradiction = contradiction
        self._any_limit = lines(read_yaml(DATA / "any_limit.yaml")["instead"])

    def alternatives(self, limit: Limit, about: str, unlike: str = "") -> list[str]:
        """What works instead: first those that suit `about` and that the text `unlike` has not already offered."""
        options = self._kinds[limit.kind].instead if limit.kind else self._any_limit
        embedded = self._embed([*options, about, *passages(unlike)])
        likeness = embedded[: len(options)] @ embedded[len(options) :].T
        offered = (likeness[:, 1:] > _SAME_ADVICE).any(1)
        fit = likeness[:, 0] - offered - _EARLIER * np.arange(len(options))
        return [options[index] for index in np.argsort(-fit)]

    def approach(self, limit: Limit, about: str) -> str:
        """The line of the kind's `approach` that suits a message, if one does. Shipped kinds have playbooks instead.

        A small model uses all that it is given, so a line on another subject is worse than none.
        """
        if not (approaches := lines(self._kinds[limit.kind].approach) if limit.kind else ()):
            return ""
        embedded = self._embed([about, *approaches])
        likeness = embedded[1:] @ embedded[0]
        best = int((likeness + _EARLIER * (np.arange(len(approaches)) == 0)).argmax())
        if likeness[best] > _SUITS:
            return approaches[best]
        return approaches[0] if len(about.encode()) < _FOLLOW_UP else ""

    def is_new(self, option: str, said: Sequence[str]) -> bool:
        """Whether the option differs in substance from each of these sentences, in whatever language."""
        embedded = self._embed([option, *said])
        return not (embedded[1:] @ embedded[0] > _SAME_OPTION).any()

    def tried(self, options: Sequence[str], message: str) -> str | None:
        """The option that a message most likely says has failed."""
        embedded = self._embed([*options, *passages(message)])
        likeness = (embedded[: len(options)] @ embedded[len(options) :].T).max(1)
        return options[likeness.argmax()] if likeness.max() > _TRIED else None

    def cite(self, text: str, notes: Sequence[str]) -> str:
        """Mark the sentence that rests on each note, where the model used one without citing it."""
        pieces = split(text)
        cited = citations(text)
        prose = [index for index, piece in enumerate(pieces) if "```" not in piece and "|" not in piece]
        if not prose or not notes:
            return text
        embedded = self._embed([*notes, *(pieces[index] for index in prose)])
        for number, likeness in enumerate(embedded[: len(notes)] @ embedded[len(notes) :].T, 1):
            index = prose[likeness.argmax()]
            marked = f"{pieces[index]} [{number}]"
            if number not in cited and likeness.max() > _RESTS_ON and not self._contradiction(marked, notes):
                pieces[index] = marked
        return "".join(pieces)
