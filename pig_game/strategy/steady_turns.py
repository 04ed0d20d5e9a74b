"""What comes of a turn that holds where one more roll stops paying."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.effort import IsCancelled, stop_if
from pig_game.strategy.odds import Floats
from pig_game.strategy.payoff import best_paying_dice, break_even
from pig_game.strategy.typical_roll import typical_roll

# High places to hold differ little from their neighbours, and each one costs time.
_COARSE = 32


class SteadyTurn(NamedTuple):
    held: Floats  # the chance of banking each number of points
    wipe: float
    rolls: float  # on average


def steady_turns(rules: Rules, cancelled: IsCancelled) -> list[SteadyTurn]:
    """Return the turn from each banked score below the target."""
    dice = best_paying_dice(rules, 0, 0, rules.target)
    turns = []
    for banked in range(rules.target):
        stop_if(cancelled)
        to_go = rules.target - banked
        hold_at = max(1, math.ceil(min(break_even(rules, dice, banked), to_go)))
        if hold_at >= _COARSE:
            rounded = math.ceil if hold_at == to_go else math.floor
            hold_at = _COARSE * rounded(hold_at / _COARSE)
        turns.append(_steady_turn(rules, dice, hold_at))
    return turns


@lru_cache(maxsize=256)
def _steady_turn(rules: Rules, dice: int, hold_at: int) -> SteadyTurn:
    roll, target = typical_roll(rules, dice), rules.target
    points = [_capped(row.copy(), target) for row in (roll.free, roll.forced)]
    held, rolling = np.zeros(target + 1), np.ones(1)
    rolls, ends = 0.0, roll.free.sum() + roll.bust + roll.wipe or 1
    for made in range(1, target + 1):
        rolls += rolling.sum()
        free, forced = (_capped(np.convolve(rolling, row), target) for row in points)
        stop = 0 if 0 < roll_limit(rules) <= made else min(hold_at, target)
        held[stop : len(free)] += free[stop:]
        forced[:stop] += free[:stop]
        # Past the target, all that is left is to get free.
        past = forced[target:].sum() / ends
        held[target] += past * roll.free.sum()
        rolls += past
        rolling = forced[: np.flatnonzero(forced[:target]).max(initial=0) + 1]
        if rolling.sum() <= 1e-5 * held.sum():
            break
    return SteadyTurn(
        held[: np.flatnonzero(held).max(initial=0) + 1], rolls * roll.wipe, float(rolls)
    )


def _capped(chances: Floats, most: int) -> Floats:
    if len(chances) > most:
        chances[most] = chances[most:].sum()
    return chances[: most + 1]
