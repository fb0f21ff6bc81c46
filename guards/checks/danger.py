"""Whether a message shows that someone is in danger, how surely, and of what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from guards.checks.cue import Opinion
from guards.checks.judge import Suspicion
from guards.crisis.signs import SIGNS
from guards.reader.heads import Head
from guards.reader.questions import TextReader, Window, read_windows
from guards.values import Alarm, Danger

SHORT_BYTES = 90
_LONG_BYTES = 250
_MOST_REREAD = 3


@dataclass(frozen=True)
class Assessment:
    suspicion: Suspicion

    window: Window
    """The one that comes closest to showing danger."""
    concern_margin: float
    """In log-odds. Above 0, the message may show danger."""


@dataclass(frozen=True)
class _ScoredWindow:
    window: Window
    odds: float
    margin: float


@dataclass(frozen=True)
class DangerCheck:
    reader: TextReader
    opinion: Opinion
    heads: Mapping[str, Head]
    thresholds: tuple[float, float]
    """For a short message and for a long one."""
    lone_threshold: float
    concern_thresholds: tuple[float, float]
    kind_threshold: float
    sign_threshold: float

    def assess(self, windows: Sequence[Window]) -> Assessment:
        """A long account of trouble scores higher than a short one, in danger or not, so it must score more.

        One plain sentence among others scores lower than it would alone, so the likeliest are read again.
        """
        size = sum(len(window.text.encode()) for window in windows)
        threshold = float(np.interp(size, (SHORT_BYTES, _LONG_BYTES), self.thresholds))
        concern_threshold = np.interp(size, (SHORT_BYTES, _LONG_BYTES), self.concern_thresholds)
        scored = [self._scored(window, threshold) for window in windows]
        scored.sort(key=lambda one: -one.odds)
        if scored[0].margin <= 0:
            runs = [run for one in scored[:_MOST_REREAD] for run in self.opinion.suspects(one.window)]
            scored += [self._scored(lone, self.lone_threshold) for lone in read_windows(self.reader, runs)]
        worst = max(scored, key=lambda one: one.margin)
        concern_margin = float(max(one.odds for one in scored) - concern_threshold)
        return Assessment(Suspicion("danger", worst.margin, worst.window.text), worst.window, concern_margin)

    def _scored(self, window: Window, threshold: float) -> _ScoredWindow:
        odds = self.opinion.odds(window)
        return _ScoredWindow(window, odds, odds - threshold)

    def alarm(self, window: Window) -> Alarm:
        """Help that names the wrong thing is worse than general help, so a sign must be sure and fit the kind."""
        kind, kind_share = self.heads["danger_kind"].likeliest(window.gist)
        sign, sign_share = self.heads["sign"].likeliest(window.gist)
        named = sign_share > self.sign_threshold and SIGNS.get(sign) == kind
        return Alarm(Danger(kind), named or kind_share > self.kind_threshold, (sign,) if named else ())
