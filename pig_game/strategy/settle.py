"""Two-player win chances, by policy iteration.

The unknown is a table, `wins[mine, theirs]` at the start of a turn. Given a guess at it, both
players plan their best turns. The table is then worked out for players who keep to those plans, and
that is the next guess. A handful of rounds settle it.

Where the two seats differ, by their life savers or their place in a round, there is a table for
each, and the turn passes from one to the other.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from pig_game.strategy.goals import Goals
from pig_game.strategy.odds import Floats
from pig_game.strategy.safe_turns import SafeTurn
from pig_game.strategy.sweeps import Sweeps
from pig_game.strategy.turns import Turn

# A table has settled once it changes by less than this, or ten times this if it is closing in fast.
_SETTLED, _FAST = 2e-7, 100
# From here on few plans change, so the last round's equations will do, while they gain this much.
_NEARLY, _WORTH_REUSING = 2e-3, 15
# A round that cuts the change by less than this is only creeping.
_BRISK = 4

_BUFFER = 256  # numbers


def passed_from(wins: Floats) -> Floats:
    """For each table, the chance of its player once the turn has passed."""
    return np.ascontiguousarray(1 - wins[::-1].transpose(0, 2, 1))


@contextmanager
def _unbuffered() -> Iterator[None]:
    """NumPy copies rows that are shorter than its buffer, which doubles the time of ours."""
    before = np.setbufsize(_BUFFER)
    try:
        yield
    finally:
        np.setbufsize(before)


@_unbuffered()
def settle(
    best: Callable[[int, Floats, Turn | None], Turn | SafeTurn],
    wins: Floats,
    rounds: float = math.inf,
    goals: Callable[[], Goals] | None = None,
) -> Floats:
    """`best` plans the turns of one of the tables, given its part of `passed_from`.

    In a race that is nearly certain, each plan hangs on the plans one point further on, and a round
    mends only one score. So once the rounds creep, the sweeps may change a plan for one of `goals`.
    """
    last, step, crept = 1.0, 1.0, False
    likes: list[Turn | None] = [None] * len(wins)
    while True:
        passed = passed_from(wins)
        turns = [best(seat, passed[seat], like) for seat, like in enumerate(likes)]
        sweeps = Sweeps(turns, passed)
        if goals and crept and not any(likes):
            sweeps.try_goals(goals())
        better = sweeps.wins(_SETTLED / 100)
        change = float(np.abs(better - wins).max())
        rounds -= 1
        settled = change < _SETTLED * (10 if change * _FAST < last < 1 else 1)
        # Turns with life savers are planned within the sweep, so two of them need only one.
        if settled or not rounds or all(isinstance(turn, SafeTurn) for turn in turns):
            return better
        crept |= change > last / _BRISK and last < 1
        nearly = change <= min(_NEARLY, last / (_WORTH_REUSING if any(likes) else _BRISK))
        likes = [turn if nearly and isinstance(turn, Turn) else None for turn in turns]
        del turns, sweeps  # or two sets of them would be in memory at once
        # Two players who both change their plans at once can go round in circles, and half a step
        # breaks one. A full step always follows, since shorter and shorter ones may never arrive.
        step = 0.5 if step == 1 and change > 0.9 * last else 1
        wins, last = wins + step * (better - wins), change
