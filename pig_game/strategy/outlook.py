"""What the owl makes of a set of rules, before anyone plays them."""

import math
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import chances, deciders, repeats_matter
from pig_game.strategy.payoff import best_paying_dice, good_roll, stops_paying_at


class Style(Enum):
    NO_RISK = auto()
    ONE_THROW = auto()
    NO_CHOICE = auto()
    EVERY_ROLL = auto()
    ALL_THE_WAY = auto()
    HOLD = auto()


class Outlook(NamedTuple):
    style: Style
    hold_at: int
    dice: int


def outlook_of(rules: Rules) -> Outlook:
    """For the first turn, by where a roll stops paying."""
    pays, limit = stops_paying_at(rules, 0), roll_limit(rules)
    if limit == 1:
        style = Style.ONE_THROW if rules.pick_dice else Style.NO_CHOICE
    elif limit and pays > limit * good_roll(rules):
        style = Style.EVERY_ROLL
    elif pays == math.inf:
        style = Style.NO_RISK
    elif pays >= rules.target and rules.finish == "first":
        style = Style.ALL_THE_WAY
    else:
        style = Style.HOLD
    need = rules.target if rules.finish == "first" else None
    hold_at = max(1, math.ceil(pays)) if style is Style.HOLD else 0
    return Outlook(style, hold_at, best_paying_dice(rules, 0, 0, need))


def typical_last_sum(rules: Rules) -> int:
    """The commonest that a turn goes on from, or 0 if repeats do not matter."""
    if not repeats_matter(rules):
        return 0
    goes_on = [not card.loses for card in deciders(rules)]
    return int(chances(rules, rules.dice)[goes_on].sum(axis=0).round(12).argmax())
