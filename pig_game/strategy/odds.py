"""The exact chances of one roll."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pig_game.engine.rules import FACES, Rules

Floats = NDArray[np.float64]

# Doubles are the only reason to roll dice together that could be rolled one by one, and
# twelve dice make one less than once in 300 million rolls.
_MOST_FOR_DOUBLES = 12
# Enough for any target that is solved exactly. Forty dice score once in 1,470 throws.
_MOST_FOR_ONE_THROW = 40


@dataclass(frozen=True)
class Ways:
    """How many of a roll's equally likely outcomes end the turn."""

    bust: int
    wipe: int
    total: int


@dataclass(frozen=True)
class Odds:
    """A row for each number of dice. Columns are points; the last is "that many or more"."""

    free: Floats  # the player scores and may then hold
    forced: Floats  # the player scores and must roll again
    wipe: Floats


def ways(rules: Rules, dice: int) -> Ways:
    special = int(dice > 1 and rules.all_bad != "bust")
    return Ways(6**dice - 5**dice - special, special * (rules.all_bad == "wipe"), 6**dice)


@lru_cache(maxsize=16)
def odds(rules: Rules, counts: tuple[int, ...], most: int) -> Odds:
    """The odds for each of `counts`, with every score of `most` or more counted as `most`."""
    rows = [_scores(rules, dice) for dice in counts]
    width = min(most + 1, max(row.shape[1] for row in rows))
    table = np.zeros((2, len(counts), width))
    for index, row in enumerate(rows):
        kept = min(width, row.shape[1])
        table[:, index, :kept] = row[:, :kept]
        table[:, index, -1] += row[:, kept:].sum(axis=1)
    wipe = [ways(rules, dice).wipe / 6**dice for dice in counts]
    return Odds(table[0], table[1], np.array(wipe))


@lru_cache(maxsize=8)
def counts_worth_trying(rules: Rules) -> tuple[int, ...]:
    """The numbers of dice among which the best is found."""
    if not rules.pick_dice:
        return (rules.dice,)
    if not rules.one_throw:
        doubles_pay = rules.all_bad == "bonus" or rules.doubles_multiplier > 1
        return tuple(range(1, _MOST_FOR_DOUBLES + 1)) if doubles_pay else (1,)
    # Once a clean throw is nearly sure to reach the target, another die only adds risk.
    most = _MOST_FOR_DOUBLES
    while most < _MOST_FOR_ONE_THROW and _reaches_target(rules, most) < 0.95:
        most += 1
    return tuple(range(1, most + 1))


def _reaches_target(rules: Rules, dice: int) -> float:
    sums = _sums(rules.bad_number, dice)
    return float(sums[rules.target :].sum() / sums.sum())


@lru_cache(maxsize=256)
def _scores(rules: Rules, dice: int) -> Floats:
    """The chance of each number of points: a free row and a forced row."""
    sums = _sums(rules.bad_number, dice)
    good = [face for face in FACES if face != rules.bad_number and dice > 1]
    doubles = [(f * dice * rules.doubles_multiplier, rules.doubles_roll_again) for f in good]
    if dice > 1 and rules.all_bad == "bonus":
        doubles.append((rules.bonus, True))
    table = np.zeros((2, max([len(sums), *(points + 1 for points, _ in doubles)])))
    table[0, : len(sums)] = sums
    one_way = 6.0**-dice
    for face in good:
        left = table[0, face * dice] - one_way
        table[0, face * dice] = left if left > one_way / 2 else 0  # not rounding's leftovers
    for points, forced in doubles:
        table[int(forced), points] += one_way
    return table


@lru_cache(maxsize=256)
def _sums(bad_number: int, dice: int) -> Floats:
    """The chance of each sum with no bad number among the dice."""
    one = np.array([0, *(face != bad_number for face in FACES)]) / 6
    return one if dice == 1 else np.convolve(_sums(bad_number, dice - 1), one)
