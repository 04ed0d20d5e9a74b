"""The turns that were planned last.

A plan for one pair of scores can be played against any other score of theirs, and it ends in the
same ways. So among all those for my score, one is usually close to the best. Weighing them is far
cheaper than planning, and can be done in the middle of a sweep.
"""

import numpy as np
from numpy.typing import NDArray

from pig_game.strategy.odds import Floats
from pig_game.strategy.turns import Ends, Turn

_MOST_PLANS = 200  # for each score of mine
# They are kept in single precision, so one has to be better by this much.
_CLEARLY = 2e-6


class Playbook:
    """By my score, and then the newest first."""

    def __init__(self, size: int) -> None:
        shapes = (size, 0), (size, 0, size), (size, 0), (size, 0)
        self._book = Ends(*(np.empty(shape) for shape in shapes))

    def add(self, turn: Turn) -> None:
        new = Ends(turn.leaves - turn.wiped - turn.held.sum(axis=2), *turn[1:])
        room = _MOST_PLANS - len(new.won)
        parts = zip(new, self._book, strict=True)
        self._book = Ends._make(np.hstack([a, b[:, :room]], dtype=np.float32) for a, b in parts)

    def improve(self, plans: Ends, low: int, theirs: NDArray[np.int_], passed: Floats) -> float:
        """Change each of the `plans` that one from the book beats, and return the most that any
        gains. My scores go from `low` up, each against one of `theirs`, and for each `passed` has
        my chance by my new score."""
        mine, span = low + np.arange(len(theirs)), slice(low, low + len(theirs))
        own = _worths(Ends(*(part[mine, theirs, None] for part in plans)), low, passed)
        others = _worths(Ends(*(part[span] for part in self._book)), low, passed.astype(np.float32))
        gains = others.max(axis=1) - own[:, 0]
        beaten = gains > _CLEARLY
        mine, theirs, best = mine[beaten], theirs[beaten], others[beaten].argmax(axis=1)
        for plan, book in zip(plans, self._book, strict=True):
            plan[mine, theirs] = book[mine, best]
        return float(gains[beaten].max(initial=0))


def _worths(ends: Ends, low: int, passed: Floats) -> Floats:
    holds = (ends.held[:, :, low:] @ passed[:, low:, None])[..., 0]
    wiped, bust = passed[:, :1], passed.diagonal(low)[:, None]
    return ends.won + holds + ends.wiped * wiped - ends.leaves * bust
