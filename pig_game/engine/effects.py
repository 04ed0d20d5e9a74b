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
    points. It is None for an effect that does not score. It must also work on arrays of sums.
    """

    points: Callable[[int, Any], Any] | None = None
    replaces_the_sum: bool = False  # the points have nothing to do with the dice
    multiplies_the_sum: bool = False  # the points are the sum times the card's amount
    loses_the_turn: bool = False  # the turn ends, and its points are lost
    loses_the_bank: bool = False
    amounts: range = range(1, 1001)
    usual_amount: int | None = None  # None if the amount makes no difference

    @property
    def scores(self) -> bool:
        return self.points is not None


EFFECTS = {
    "bust": Effect(loses_the_turn=True),
    "wipe": Effect(loses_the_turn=True, loses_the_bank=True),
    "bonus": Effect(points=lambda amount, total: amount, replaces_the_sum=True, usual_amount=10),
    "times": Effect(
        points=lambda amount, total: amount * total,
        multiplies_the_sum=True,
        amounts=range(1, 11),
        usual_amount=2,
    ),
}
