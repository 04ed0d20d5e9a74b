"""Turns that simply roll until they have passed some score.

Where every roll scores much the same, the best turn is nearly one of these. How they end does not
depend on the win chances, so they are cheap enough to be weighed in the middle of a sweep.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pig_game.strategy.diagonals import Diagonal
from pig_game.strategy.odds import Floats
from pig_game.strategy.turns import Turns

# The chances of a turn's ends are in single precision, so a goal has to be better by this much.
_CLEARLY = 1e-6


class Ends(NamedTuple):
    """The chances of a `Turn`, with that of winning outright in place of its worth."""

    won: Floats
    held: Floats
    wiped: Floats
    leaves: Floats


class Goals:
    def __init__(self, turns: Turns, size: int, cancelled: Callable[[], bool]) -> None:
        # Their score stands for the goal, and banking any more than that is all that counts.
        _, held, wiped, leaves = turns.best(np.tri(size, k=-1), cancelled, exact_ends=True)
        self._ends = Ends(leaves - wiped - held.sum(axis=2), held, wiped, leaves)

    def adopt(
        self, plans: Ends, diagonal: Diagonal, ahead: Floats, kept: Floats, wipe: Floats
    ) -> Floats:
        """Put a goal in place of each of the `plans` on the diagonal that it beats.

        `kept` is what they keep in the sweep, which is returned up to date, and `wipe` is my chance
        after a wipe. `ahead` is my chance once the turn has passed, by their score and then mine.
        """
        both, low, high, cells = diagonal
        mine = np.arange(low, high + 1)
        won, held, wiped, leaves = (part[low : high + 1, low:] for part in self._ends)
        bust, onward = ahead[both - mine, mine], ahead[low : high + 1, low:, None][::-1]
        keeps = won + (held[:, :, low:] @ onward)[..., 0]
        worths = keeps + wiped * wipe[:, None] - leaves * bust[:, None]
        planned = kept + plans.wiped.flat[cells] * wipe - plans.leaves.flat[cells] * bust
        best = worths.argmax(axis=1)
        beaten = worths.max(axis=1) > planned + _CLEARLY
        for plan, goal in zip(plans, self._ends, strict=True):
            plan[mine[beaten], both - mine[beaten]] = goal[mine[beaten], low + best[beaten]]
        return np.where(beaten, keeps[mine - low, best], kept)
