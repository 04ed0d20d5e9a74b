"""A typical roll of a turn, by the points that it scores."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import Floats, chances, deciders, on_repeat, repeats_matter


class TypicalRoll(NamedTuple):
    """`free` and `forced` are the chances of each number of points, by whether it forces a roll."""

    free: Floats
    forced: Floats
    bust: float
    wipe: float


@lru_cache(maxsize=256)
def typical_roll(rules: Rules, dice: int) -> TypicalRoll:
    """Return the roll's chances, with repeats averaged over the sums that may come before."""
    cards, table = deciders(rules), chances(rules, dice)
    if repeats_matter(rules):
        limit = roll_limit(rules)
        lasts = table[[not card.loses for card in cards]].sum(axis=0)
        forced = table[[card.again for card in cards]].sum()
        follows = max(forced, 1 - 1 / limit) if limit else 1
        table = table + follows * on_repeat(rules, dice) * lasts / (lasts.sum() or 1)
    sums = np.arange(table.shape[1])
    scoring = [(c, row) for c, row in zip(cards, table, strict=True) if row.any() and not c.loses]
    points = np.zeros((2, 1 + max((card.points(sums[-1]) for card, _ in scoring), default=0)))
    for card, row in scoring:
        np.add.at(points[int(card.again)], card.points(sums), row)
    bust, wipe = (table[[card.then == then for card in cards]].sum() for then in ("bust", "wipe"))
    return TypicalRoll(points[0], points[1], float(bust), float(wipe))
