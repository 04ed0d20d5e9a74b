"""This module says which numbers of dice the solver needs to try."""

from functools import lru_cache

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import cards_in_play
from pig_game.strategy.typical_roll import typical_roll

# Doubles are the only reason to roll dice together that could be rolled one by one, and
# twelve dice make one less than once in 300 million rolls.
_MOST_FOR_DOUBLES = 12
# Forty dice are enough for any target that is solved exactly.
_MOST_FOR_A_TARGET = 40
# Someone far behind in the last round may need any number, but 70 score once in 350,000 throws.
_MOST_FOR_A_CHASE = 70
_NEARLY_SURE_CHANCE = 0.95


@lru_cache(maxsize=8)
def counts_worth_trying(rules: Rules) -> tuple[int, ...]:
    """Return the numbers of dice among which the best one is sure to be.

    With picked dice, this holds only for rules that have classic turns.
    """
    if not rules.pick_dice:
        return (rules.dice,)
    return tuple(range(1, _most_dice(rules) + 1))


def _most_dice(rules: Rules) -> int:
    """Return the largest number of picked dice that can be the best."""
    # Dice can be rolled one by one at no cost, unless a turn has one throw or a free first roll.
    if roll_limit(rules) != 1 and not rules.second_chance:
        # A card beats a plain roll if it adds points of its own, or makes more of the sum.
        doubles_pay = any(card.points(0) > 0 or card.points(2) > 2 for card in cards_in_play(rules))
        return _MOST_FOR_DOUBLES if doubles_pay else 1
    if rules.finish != "first":
        return _MOST_FOR_A_CHASE
    # Once a clean throw is nearly sure to reach the target, another die only adds risk.
    for dice in range(_MOST_FOR_DOUBLES, _MOST_FOR_A_TARGET):
        free = typical_roll(rules, dice).free
        if free[rules.target :].sum() >= _NEARLY_SURE_CHANCE * free.sum():
            return dice
    return _MOST_FOR_A_TARGET
