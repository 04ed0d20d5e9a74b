"""This module describes a typical roll of a turn, by the points that it scores."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import (
    Floats,
    chances,
    deciders,
    losing_chances,
    on_repeat,
    repeats_matter,
    surviving_sums,
)


class TypicalRoll(NamedTuple):
    """These are the chances of all that one roll can do. Together they add up to 1."""

    free: Floats  # of each number of points, with the player then free to hold
    forced: Floats  # of each number of points, with another roll then forced
    bust: float
    wipe: float

    @property
    def is_safe(self) -> bool:
        """This is true if the roll can lose nothing."""
        return not (self.bust or self.wipe)

    @property
    def unforced_chance(self) -> float:
        """This is the chance that the roll forces no other, whether it scores or loses."""
        return float(self.free.sum() + self.bust + self.wipe)

    @property
    def least_points(self) -> int:
        """This is the least that the roll scores if it does not lose, or 0 if it always loses."""
        possible = np.flatnonzero(self.free + self.forced)
        return int(possible[0]) if len(possible) else 0

    @property
    def most_points(self) -> int:
        """This is the most that the roll can score."""
        return int(np.flatnonzero(self.free + self.forced).max(initial=0))


@lru_cache(maxsize=256)
def typical_roll(rules: Rules, dice: int) -> TypicalRoll:
    """Return the roll's chances, with repeats averaged over the sums that may come before."""
    table = _chances_with_repeats(rules, dice) if repeats_matter(rules) else chances(rules, dice)
    sums = np.arange(table.shape[1])
    scoring = [
        (card, by_sum)
        for card, by_sum in zip(deciders(rules), table, strict=True)
        if by_sum.any() and not card.loses
    ]
    most_points = max((card.points(sums[-1]) for card, _ in scoring), default=0)
    free, forced = np.zeros((2, most_points + 1))
    for card, by_sum in scoring:
        np.add.at(forced if card.again else free, card.points(sums), by_sum)
    bust, wipe = losing_chances(rules, table)
    return TypicalRoll(free=free, forced=forced, bust=bust, wipe=wipe)


def _chances_with_repeats(rules: Rules, dice: int) -> Floats:
    """Return `chances` for a roll from anywhere in a turn, which may repeat the one before."""
    first_roll = chances(rules, dice)
    last_sums = surviving_sums(rules, dice)
    share_of_later_rolls = 1.0
    if limit := roll_limit(rules):
        forced = first_roll[[card.again for card in deciders(rules)]].sum()
        share_of_later_rolls = max(forced, 1 - 1 / limit)
    change = share_of_later_rolls * on_repeat(rules, dice) * last_sums
    table: Floats = first_roll + change / (last_sums.sum() or 1)
    return table
