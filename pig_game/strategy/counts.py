"""Which numbers of dice are worth thinking about, where the player picks them."""

from functools import lru_cache

import numpy as np

from pig_game.engine.deck import cards_of
from pig_game.engine.rules import Rules
from pig_game.strategy.odds import is_invented
from pig_game.strategy.payoff import paying_counts, prospects
from pig_game.strategy.throws import by_points

# Doubles are the only reason to roll dice together that could be rolled one by one, and
# twelve dice make one less than once in 300 million rolls.
_MOST_FOR_DOUBLES = 12
# Enough for any target that is solved exactly. Forty dice score once in 1,470 throws.
_MOST_FOR_ONE_THROW = 40
# The needs and stakes for which the best number is looked for.
# Not by `np.unique`, whose own imports would slow the launch.
_POINTS = np.array(sorted({round(points) for points in np.geomspace(1, 20_000, 56)}))


@lru_cache(maxsize=8)
def counts_worth_trying(rules: Rules) -> tuple[int, ...]:
    if not rules.pick_dice:
        return (rules.dice,)
    if is_invented(rules):
        return _best_for_something(rules)
    if not rules.one_throw:
        doubles_pay = any(card.then == "bonus" or card.amount > 1 for card in cards_of(rules))
        return tuple(range(1, _MOST_FOR_DOUBLES + 1)) if doubles_pay else (1,)
    # Once a clean throw is nearly sure to reach the target, another die only adds risk.
    most = _MOST_FOR_DOUBLES
    while most < _MOST_FOR_ONE_THROW:
        free = by_points(rules, most).free
        if free[rules.target :].sum() >= 0.95 * free.sum():
            break
        most += 1
    return tuple(range(1, most + 1))


def _best_for_something(rules: Rules) -> tuple[int, ...]:
    """Of all hundred: those likeliest to score some number of points, or paying best at some
    stake."""
    counts = paying_counts(rules)
    needs = _POINTS if rules.finish != "first" else np.minimum(_POINTS, rules.target)
    merits = []
    for dice in counts:
        roll, (points, survives, _, _) = by_points(rules, dice), prospects(rules, dice)
        at_least = np.append((roll.free + survives * roll.forced)[::-1].cumsum()[::-1], 0)
        reaches = at_least[np.minimum(needs, len(at_least) - 1)]
        merits.append([*reaches, points, *(points - (1 - survives) * needs)])
    # Among those that are as good but for rounding, the fewest dice.
    table = np.array(merits)
    best = table >= table.max(axis=0) - 1e-9 * np.abs(table.max(axis=0))
    return tuple(counts[row] for row in np.unique(best.argmax(axis=0)))
