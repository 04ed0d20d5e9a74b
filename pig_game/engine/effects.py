"""This module holds the one table of what a card can do.

`docs/architecture.md` says how to add to it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Effect:
    """This is what happens to a turn when a card decides its roll.

    `points` is given the card's amount and the sum of the dice, and returns what joins the turn's
    points. It is None for a splat. It must also work on arrays of sums.
    """

    points: Callable[[int, Any], Any] | None = None
    replaces_the_sum: bool = False  # the points have nothing to do with the dice
    multiplies_the_sum: bool = False  # the points are the sum times the card's amount
    adds_the_amount: bool = False  # the points are the sum and the card's amount
    takes_away: bool = False  # the points are negative, though a turn never goes below 0
    steals: bool = False  # the card's amount also comes out of the leader's bank
    swaps_banks: bool = False
    dares: bool = False
    loses_the_turn: bool = False  # a splat: the turn ends, and its points are lost
    loses_the_bank: bool = False
    loses_the_next_turn: bool = False
    amounts: range = range(1, 1001)
    usual_amount: int | None = None  # None if the amount makes no difference

    @property
    def scores(self) -> bool:
        """This is true if the roll adds to the turn's points."""
        return not (self.loses_the_turn or self.takes_away)


def _the_sum(amount: int, total: Any) -> Any:
    return total


EFFECTS = {
    "bust": Effect(loses_the_turn=True),
    "wipe": Effect(loses_the_turn=True, loses_the_bank=True),
    "miss": Effect(loses_the_turn=True, loses_the_next_turn=True),
    "minus": Effect(points=lambda amount, total: -amount, takes_away=True, usual_amount=5),
    "plus": Effect(
        points=lambda amount, total: total + amount, adds_the_amount=True, usual_amount=10
    ),
    "bonus": Effect(points=lambda amount, total: amount, replaces_the_sum=True, usual_amount=25),
    "times": Effect(
        points=lambda amount, total: amount * total,
        multiplies_the_sum=True,
        amounts=range(1, 11),
        usual_amount=2,
    ),
    "steal": Effect(points=_the_sum, steals=True, usual_amount=5),
    "swap": Effect(points=_the_sum, swaps_banks=True),
    "dare": Effect(points=_the_sum, dares=True),
}
