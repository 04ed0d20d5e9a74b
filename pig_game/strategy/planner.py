"""One player's turns, planned round after round while a table settles.

A turn against one score of the rival's depends on that column of the table alone. Most columns stop
moving before the last one does, and their turns need not be planned again.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pig_game.strategy.odds import Floats
from pig_game.strategy.settle import SETTLED
from pig_game.strategy.throws import Throws
from pig_game.strategy.turns import Turn, Turns

_FEW = 0.5  # of the columns: more are as quickly planned with all the rest


class Planner:
    def __init__(self, throws: Throws, size: int, cancelled: Callable[[], bool]) -> None:
        self._throws, self._size, self._cancelled = throws, size, cancelled
        self._turns = Turns(throws, size, size)
        self.latest: Turn | None = None
        # What each column was last planned for, and the `won` that came of it. A rough plan, or
        # one that the playbook has changed since, no longer matches.
        self._passed, self._won = np.full((2, size, size), np.nan)

    def best(self, passed: Floats, like: Turn | None, roughly: bool) -> Turn:
        """As `Turns.best`, where `like` can only be the `latest`."""
        self.latest = None  # or two would be in memory at once
        if like and not roughly and (stale := self._stale(passed, like)).mean() <= _FEW:
            turn = like._replace(won=like.won.copy())
            if stale.any():
                few = Turns(self._throws, self._size, int(stale.sum()))
                part = Turn(*(ends[:, stale] for ends in like))
                turn.won[:, stale] = few.best(passed[:, stale], self._cancelled, part).won
            self._passed[:, stale] = passed[:, stale]
        else:
            turn = self._turns.best(passed, self._cancelled, like, roughly)
            self._passed[:] = passed
        self._won[:] = np.nan if roughly else turn.won
        self.latest = turn
        return turn

    def _stale(self, passed: Floats, like: Turn) -> NDArray[np.bool_]:
        moved = np.abs(passed - self._passed) > SETTLED
        return np.asarray((moved | (like.won != self._won)).any(axis=0))
