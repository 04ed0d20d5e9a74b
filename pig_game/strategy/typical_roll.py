"""This module describes a typical roll of a turn, by the points that it scores."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import (
    Floats,
    Ints,
    chances,
    chances_after,
    deciders,
    losing_chances,
    on_repeat,
    repeats_matter,
    surviving_sums,
)


class TypicalRoll(NamedTuple):
    """These are the chances of all that one roll can do. The first four add up to 1.

    The points leave out all that depends on the game, so a `minus` counts as 0 of them.
    """

    free: Floats  # of each number of points, with the player then free to hold
    forced: Floats  # of each number of points, with another roll then forced
    bust: float
    wipe: float
    varying: dict[Card, float]  # the chance of each card whose worth depends on the game

    @property
    def can_score_freely(self) -> bool:
        """This is true if the roll can score without forcing another."""
        return bool(self.free[1:].any())

    @property
    def is_safe(self) -> bool:
        """This is true if the roll cannot be a splat."""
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
def typical_roll(rules: Rules, dice: int, last_sum: int | None = None) -> TypicalRoll:
    """Return the roll's chances. With no `last_sum`, they are averaged over all that it may be."""
    if last_sum is not None:
        table = chances_after(rules, dice, last_sum)
    elif repeats_matter(rules):
        table = _chances_with_repeats(rules, dice)
    else:
        table = chances(rules, dice)
    sums = np.arange(table.shape[1])
    surviving = [
        (card, by_sum)
        for card, by_sum in zip(deciders(rules), table, strict=True)
        if by_sum.any() and not card.loses
    ]
    most_points = max((fixed_points(card, sums)[-1] for card, _ in surviving), default=0)
    free, forced = np.zeros((2, most_points + 1))
    for card, by_sum in surviving:
        np.add.at(forced if card.again else free, fixed_points(card, sums), by_sum)
    bust, wipe = losing_chances(rules, table)
    varying = {card: float(by_sum.sum()) for card, by_sum in surviving if _varies(card)}
    return TypicalRoll(free=free, forced=forced, bust=bust, wipe=wipe, varying=varying)


def fixed_points(card: Card, sums: Ints) -> Ints:
    """Return the points that a card gives for each sum, however the game stands."""
    return np.maximum(card.points(sums), 0)


def _varies(card: Card) -> bool:
    """Say whether what a card gives or takes depends on the turn's points or on the banks."""
    return card.effect.takes_away or card.effect.steals or card.effect.swaps_banks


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
