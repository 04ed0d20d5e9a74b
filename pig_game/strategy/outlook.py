"""This module works out what the owl makes of a set of rules, before anyone plays them."""

import math
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import on_repeat, surviving_sums
from pig_game.strategy.payoff import best_paying_dice, good_roll, stops_paying_at


class Style(Enum):
    """A style is the broad way to play a turn under some rules."""

    NO_RISK = auto()  # no roll can lose
    ONE_THROW = auto()  # the only choice is the number of dice
    NO_CHOICE = auto()  # a turn is one throw of fixed dice
    EVERY_ROLL = auto()  # rolling pays right up to the roll limit
    ALL_THE_WAY = auto()  # rolling pays right up to the target
    HOLD = auto()  # there is a turn total to hold at


class Outlook(NamedTuple):
    """An outlook is the owl's plan for a first turn. `hold_at` is 0 unless the style is `HOLD`."""

    style: Style
    hold_at: int
    dice: int


def outlook_of(rules: Rules) -> Outlook:
    """Return how to play the first turn, going by where a roll stops paying."""
    pays_until = stops_paying_at(rules)
    limit = roll_limit(rules)
    if limit == 1:
        style = Style.ONE_THROW if rules.pick_dice else Style.NO_CHOICE
    elif limit and pays_until > limit * good_roll(rules):
        style = Style.EVERY_ROLL
    elif pays_until == math.inf:
        style = Style.NO_RISK
    elif pays_until >= rules.target and rules.finish == "first":
        style = Style.ALL_THE_WAY
    else:
        style = Style.HOLD
    need = rules.target if rules.finish == "first" else None
    hold_at = max(1, math.ceil(pays_until)) if style is Style.HOLD else 0
    return Outlook(style, hold_at, best_paying_dice(rules, need=need))


def typical_last_sum(rules: Rules) -> int:
    """Return the commonest sum after which a repeat card can apply, or 0 if there is none."""
    by_sum = surviving_sums(rules, rules.dice) * on_repeat(rules, rules.dice).any(axis=0)
    # Rounding makes equal chances tie, so that the lowest of their sums is chosen.
    return int(by_sum.round(12).argmax())
