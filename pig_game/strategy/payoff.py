"""What one more roll is worth in points, on average."""

from functools import lru_cache

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.strategy.odds import odds

# Nothing is gained on average by throwing more than six dice at once.
_COUNTS = tuple(range(1, 7))
_UNCAPPED = 10_000
# A roll that breaks even (at 20 in Pig) does not pay, whichever way the rounding falls.
_EVEN = 1e-9


def break_even(rules: Rules, dice: int, banked: int) -> float:
    """The turn total at which a roll, with any that it forces, stops paying."""
    points, busts, wipes = _prospects(rules, dice, _UNCAPPED)
    return (points - wipes * banked) / (busts + wipes) - _EVEN


def best_paying_dice(rules: Rules, banked: int, turn_total: int) -> int:
    """How many dice gain most on average. Points past the target count for nothing."""
    if not rules.pick_dice:
        return rules.dice
    need = max(0, rules.target - banked - turn_total)

    def gain(dice: int) -> float:
        points, busts, wipes = _prospects(rules, dice, need)
        return round(points - (busts + wipes) * turn_total - wipes * banked, 9)

    return max(_COUNTS, key=gain)


def stops_paying_at(rules: Rules, banked: int) -> float:
    """The turn total from which no roll that the rules allow pays."""
    counts = _COUNTS if rules.pick_dice else (rules.dice,)
    return max(break_even(rules, dice, banked) for dice in counts)


@lru_cache(maxsize=4096)
def _prospects(rules: Rules, dice: int, most: int) -> tuple[float, float, float]:
    """Mean points kept, and the chances of a bust and a wipe, by the time the player is free."""
    roll = odds(rules, (dice,), _UNCAPPED)
    free, forced = roll.free[0], roll.forced[0]
    points = np.minimum(np.arange(len(free)), most)
    ends = 1 - forced.sum()
    survives, wipes = free.sum() / ends, roll.wipe[0] / ends
    kept = (free @ points + survives * (forced @ points)) / ends
    return float(kept), float(1 - survives - wipes), float(wipes)


@lru_cache(maxsize=16)
def usual_turn(rules: Rules) -> float:
    """What a good turn is worth: 20 in Pig. It is the measure of whether a stake is large."""
    points, busts, wipes = _prospects(rules, rules.dice, _UNCAPPED)
    one_good_roll = points / (1 - busts - wipes)
    return round(max(one_good_roll, 0 if rules.one_throw else stops_paying_at(rules, 0)), 3)
