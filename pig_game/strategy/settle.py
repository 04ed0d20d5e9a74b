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

from pig_game.strategy.odds import Floats
from pig_game.strategy.one_sided import one_sided_wins
from pig_game.strategy.playbook import Playbook
from pig_game.strategy.safe_turns import SafeTurn
from pig_game.strategy.sweeps import Sweeps
from pig_game.strategy.turns import Turn
from pig_game.strategy.wipes import AfterWipes

# A table has settled once it changes by less than the first of these. The second will do if it is
# closing in fast, or twice running, since single precision may keep it moving that much for ever.
SETTLED, _ROUNDING, _FAST = 2e-7, 6e-7, 10
# From here on few plans change, so the last round's equations will do, while they gain this much.
_NEARLY, _WORTH_REUSING = 2e-3, 8
# A round that cuts the change by less than this is only creeping.
_BRISK = 4
# The playbook's chances are rough. So it needs a table only as precise as the first of these, is
# shut once a change is as small as the second, and never has the last word.
_SLIGHT, _TOO_FINE = 1e-4, 1e-5

_TILT = 1e-9  # of win chance, from no points to the target
_BUFFER = 256  # numbers


def passed_from(wins: Floats) -> Floats:
    """For each table, the chance of its player once the turn has passed."""
    return np.ascontiguousarray(1 - wins[::-1].transpose(0, 2, 1))


def _rising(passed: Floats) -> Floats:
    """The table to plan by, in which each score of mine is worth a little more than the last.

    Where a game is as good as over, rounding would otherwise choose the plans. A player might then
    hold with nothing at risk, or wait for a run of luck whose chance rounds to 0.
    """
    tilt = np.linspace(0, _TILT, len(passed), endpoint=False)[:, None]
    return np.maximum.accumulate(passed.clip(0, 1)) * (1 - _TILT) + tilt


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
    best: Callable[[int, Floats, Turn | None, bool], Turn | SafeTurn],
    wins: Floats,
    rounds: float = math.inf,
    playbook: Playbook | None = None,
) -> Floats:
    """`best` plans the turns of one of the tables, given its part of `passed_from`, and the `like`
    and `roughly` of `Turns.best`.

    In a race that is nearly certain, each plan hangs on the plans one point further on, and a round
    mends only one score. A `playbook` lets the plans change from one score to the next.
    """
    last, step = 1.0, 1.0
    wipes = AfterWipes(wins[:, 0].size)
    likes: list[Turn | None] = [None] * len(wins)
    while True:
        passed, roughly = passed_from(wins), last > _NEARLY
        turns = [
            best(seat, _rising(passed[seat]), like, roughly) for seat, like in enumerate(likes)
        ]
        opened = playbook is not None and playbook.patience <= 0 and not any(likes)
        better = _played_out(turns, passed, wipes, playbook if opened else None)
        change = float(np.abs(better - wins).max())
        rounds -= 1
        lenient = change * _FAST < last or last < _ROUNDING
        settled = not (roughly or opened) and change < (_ROUNDING if lenient else SETTLED)
        # Turns with life savers are planned within the sweep, so two of them need only one.
        if settled or not rounds or all(isinstance(turn, SafeTurn) for turn in turns):
            return better
        nearly = change <= min(_NEARLY, last / (_WORTH_REUSING if any(likes) else _BRISK))
        nearly |= change**2 < SETTLED * last  # cut as much again, it will have settled
        # Against a life saver the playbook mends the first plans so well that their ends will do.
        nearly |= opened and last == 1 and len(turns) > 1
        likes = [turn if nearly and isinstance(turn, Turn) else None for turn in turns]
        if playbook and change > last / _BRISK and not nearly:
            playbook.patience -= 1
        playbook = playbook if change > _TOO_FINE else None
        del turns  # or two sets of them would be in memory at once
        # Two players who both change their plans at once can go round in circles, and half a step
        # breaks one. A full step always follows, since shorter and shorter ones may never arrive.
        step = 0.5 if step == 1 and change > 0.9 * last else 1
        wins, last = wins + step * (better - wins), change


def _played_out(
    turns: list[Turn | SafeTurn], passed: Floats, wipes: AfterWipes, playbook: Playbook | None
) -> Floats:
    if playbook and isinstance(turns[0], Turn):
        playbook.add(turns[0])
    match turns:
        case [Turn() as plans, SafeTurn() as rival]:
            return one_sided_wins(plans, rival, playbook)
    sweeps = Sweeps(turns, passed, wipes)
    match turns:
        case [Turn() as plans] if playbook:
            sweeps.wins(_SLIGHT)
            sweeps.improve(playbook, plans)
    return sweeps.wins(SETTLED / 100)
