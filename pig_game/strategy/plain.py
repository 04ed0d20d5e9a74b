"""A shorter way to the win chances of Pig, and of any game in which a roll either scores or busts.

Such a turn depends on nothing but the score reached. So one backward pass plays the best turn from
every pair of scores, and uses each new row of the table at once. A turn's worth is carried as
`kept + (1 - survives) * after_bust`, which makes `wins[i, j]` and `wins[j, i]` two linear
equations.
"""

from collections.abc import Callable

import numpy as np

from pig_game.strategy.odds import Floats
from pig_game.strategy.turns import Cancelled

_SETTLED = 5e-9


def plain_wins(points: Floats, size: int, cancelled: Callable[[], bool]) -> Floats:
    """`points` has the chance of each score of one roll."""
    # My chance, by my score and theirs, once the turn has passed.
    passed = np.full((size, size), 0.5)
    # Kept and survives, for a ring of as many totals as one roll can reach, by bank and rival.
    memory, starts = np.empty((2, len(points), size * size)), np.ones((2, size, size))
    starts[0], below = 0.5, size
    round_the_ring = [np.roll(points, total) for total in range(len(points))]
    while below:
        before, values = passed.copy(), memory[:, :, : below * below]
        values[:] = 1
        for total in reversed(range(size)):
            if cancelled():
                raise Cancelled
            after_bust, place = passed[: min(below, total + 1), :below], total % len(points)
            turn = round_the_ring[place] @ values[:, :, : after_bust.size]
            kept, survives = turn.reshape(2, -1, below)
            if total < below:
                starts[:, total, :below] = kept[-1], survives[-1]
                _solve_pairs(starts[:, :below, :below], total, passed[:below, :below])
            holding = passed[total, :below]
            holds = kept < (survives - 1) * after_bust + holding
            np.copyto(kept, holding, where=holds)
            np.copyto(survives, 1.0, where=holds)
            values[:, place, : after_bust.size] = turn
        # Scores only rise, so high ones that have settled cannot be unsettled by low ones.
        below = 1 + np.argwhere(np.abs(passed - before) > _SETTLED).max(initial=-1)
    wins: Floats = 1 - passed.T
    return wins


def _solve_pairs(starts: Floats, score: int, passed: Floats) -> None:
    """Each pair of turns that bust into one another, where one player has `score`."""
    (kept, survives), (their_kept, their_survives) = starts[:, score], starts[:, :, score]
    they_lose, busts = their_survives - their_kept, 1 - survives
    mine = (kept + busts * they_lose) / (survives + busts * their_survives)
    passed[:, score] = 1 - mine
    passed[score] = they_lose + (1 - their_survives) * mine
