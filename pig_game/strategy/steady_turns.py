"""This module works out what comes of a turn that holds where one more roll stops paying."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.engine.state import is_out_of_rolls
from pig_game.strategy.effort import IsCancelled, stop_if
from pig_game.strategy.odds import Floats
from pig_game.strategy.payoff import Situation, best_paying_dice, break_even
from pig_game.strategy.typical_roll import typical_roll

# High places to hold differ little from their neighbours, and each one costs time.
_HOLD_STEP_POINTS = 32
# A turn is followed until the chance that it is still going is this share of the chance banked.
_NEGLIGIBLE_SHARE = 1e-5


class SteadyTurn(NamedTuple):
    """This is what comes of a steady player's turn from one banked score."""

    held: Floats  # the chance of banking each number of points
    wipe: float
    rolls: float  # on average


def steady_turns(rules: Rules, cancelled: IsCancelled) -> list[SteadyTurn]:
    """Return the turn from each banked score below the target."""
    dice = best_paying_dice(rules, need=rules.target)
    turns = []
    for banked in range(rules.target):
        stop_if(cancelled)
        turns.append(_steady_turn(rules, dice, _hold_at(rules, dice, banked)))
    return turns


def _hold_at(rules: Rules, dice: int, banked: int) -> int:
    """Return the turn total at which a steady player holds, rounded if it is high."""
    to_go = rules.target - banked
    hold_at = max(1, math.ceil(min(break_even(rules, dice, Situation(banked)), to_go)))
    if hold_at < _HOLD_STEP_POINTS:
        return hold_at
    if hold_at == to_go:
        # A turn that goes for the win must not stop short of it.
        return _HOLD_STEP_POINTS * math.ceil(hold_at / _HOLD_STEP_POINTS)
    return _HOLD_STEP_POINTS * math.floor(hold_at / _HOLD_STEP_POINTS)


@lru_cache(maxsize=256)
def _steady_turn(rules: Rules, dice: int, hold_at: int) -> SteadyTurn:
    """Follow a turn one roll at a time. Every array is a chance by turn total."""
    roll = typical_roll(rules, dice)
    target = rules.target
    free_roll = _capped(roll.free, target)
    forced_roll = _capped(roll.forced, target)
    unforced_chance = roll.unforced_chance or 1
    held = np.zeros(target + 1)
    still_rolling = np.ones(1)
    mean_rolls = 0.0
    for rolls_made in range(1, target + 1):
        mean_rolls += still_rolling.sum()
        free = _capped(np.convolve(still_rolling, free_roll), target)
        rolls_again = _capped(np.convolve(still_rolling, forced_roll), target)
        holds_from = 0 if is_out_of_rolls(rules, rolls_made) else min(hold_at, target)
        held[holds_from : len(free)] += free[holds_from:]
        rolls_again[:holds_from] += free[:holds_from]
        # Past the target, all that is left is to roll until no more rolls are forced.
        rolls_past_the_target = rolls_again[target:].sum() / unforced_chance
        held[target] += rolls_past_the_target * roll.free.sum()
        mean_rolls += rolls_past_the_target
        still_rolling = _without_trailing_zeros(rolls_again[:target])
        if still_rolling.sum() <= _NEGLIGIBLE_SHARE * held.sum():
            break
    return SteadyTurn(
        held=_without_trailing_zeros(held), wipe=mean_rolls * roll.wipe, rolls=float(mean_rolls)
    )


def _capped(chances: Floats, most: int) -> Floats:
    """Return chances by points, with all those above `most` points counted as `most`."""
    capped = chances[: most + 1].copy()
    if len(chances) > most:
        capped[most] = chances[most:].sum()
    return capped


def _without_trailing_zeros(chances: Floats) -> Floats:
    """Return the chances up to the last that is not 0, and at least the first."""
    return chances[: np.flatnonzero(chances).max(initial=0) + 1]
