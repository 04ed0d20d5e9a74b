"""This module finds the table of win chances that planning every turn again leaves as it is."""

from collections import deque
from collections.abc import Callable

import numpy as np

from pig_game.strategy.effort import DOES_NOT_SETTLE, TooBigToSolve
from pig_game.strategy.odds import Floats

_GUESSES_KEPT = 9
_MOST_PASSES = 2000


def settle(improve: Callable[[Floats], Floats], table: Floats, tolerance: float) -> Floats:
    """Improve the table until no chance in it moves by as much as `tolerance`.

    Taking each improved table as the next guess would work, but slowly. So the next guess is the
    blend of the last few whose changes most nearly cancel out. This is Anderson's method.
    """
    guesses: deque[Floats] = deque(maxlen=_GUESSES_KEPT)
    changes: deque[Floats] = deque(maxlen=_GUESSES_KEPT)
    for _ in range(_MOST_PASSES):
        improved = improve(table)
        change = (improved - table).ravel()
        if np.abs(change).max() < tolerance:
            return improved
        guesses.append(improved.ravel())
        changes.append(change)
        trends = np.diff(np.array(changes), axis=0)
        blend = np.linalg.lstsq(trends @ trends.T, trends @ change, rcond=None)[0]
        next_guess = guesses[-1] - blend @ np.diff(np.array(guesses), axis=0)
        table = next_guess.reshape(table.shape).clip(0, 1)
    raise TooBigToSolve(DOES_NOT_SETTLE)
