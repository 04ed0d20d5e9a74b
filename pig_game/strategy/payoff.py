"""This module works out what one more roll is worth in points, on average."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import State, life_savers_of
from pig_game.strategy.odds import Floats, allowed_dice_counts, chances_after, deciders, is_invented
from pig_game.strategy.typical_roll import typical_roll

# With only a bad number, nothing is gained on average by throwing more than six dice at once.
_CLASSIC_COUNTS = range(1, 7)
_MOST_ROLL_POINTS = 20_000  # no roll can score more
# Forced rolls that hardly ever end have no useful mean, so theirs is cut to this.
_MOST_MEAN_POINTS = 1e6
_MOST_ROLLS_IN_A_TURN = 40
# A roll that breaks even (at 20 in Pig) does not pay, whichever way the rounding falls.
_BREAK_EVEN_MARGIN = 1e-9


class Prospects(NamedTuple):
    """This is what comes of a roll, together with any rolls that it forces."""

    points: float  # the mean that they add, counting 0 when the turn is lost
    survives: float  # the chance that the player ends up free to hold
    busts: float
    wipes: float

    @property
    def loses(self) -> float:
        """This is the chance of losing the turn's points, by a bust or a wipe."""
        return self.busts + self.wipes


def break_even(rules: Rules, dice: int, banked: int) -> float:
    """Return the turn total at which a roll, with any that it forces, stops paying."""
    roll = prospects(rules, dice)
    if not roll.loses:
        return math.inf
    return (roll.points - roll.wipes * banked) / roll.loses - _BREAK_EVEN_MARGIN


def average_gain(rules: Rules, state: State, dice: int) -> float:
    """Return the points that one more roll gains on average, less those that it loses."""
    table = chances_after(rules, dice, state.last_sum)
    gain = 0.0
    for card, by_sum in zip(deciders(rules), table, strict=True):
        if not card.loses:
            gain += by_sum @ card.points(np.arange(len(by_sum)))
        elif not life_savers_of(state, state.current):
            bank = state.scores[state.current] if card.effect.loses_the_bank else 0
            gain -= by_sum.sum() * (state.turn_total + bank)
    return round(float(gain), 9)


def best_paying_dice(rules: Rules, banked: int, turn_total: int, need: int | None = None) -> int:
    """Return how many dice gain most on average.

    `need` is the turn total that wins. Points past it count for nothing.
    """
    most = _MOST_ROLL_POINTS if need is None else max(0, need - turn_total)

    def gain(dice: int) -> float:
        roll = prospects(rules, dice, most)
        exact = roll.points - roll.loses * turn_total - roll.wipes * banked
        # Keeping nine digits makes equal gains tie, so that the fewest dice are chosen.
        return float(f"{exact:.9g}")

    return max(paying_counts(rules), key=gain)


@lru_cache(maxsize=64)
def stops_paying_at(rules: Rules, banked: int) -> float:
    """Return the turn total from which no roll that the rules allow pays."""
    turn_total = max(break_even(rules, dice, banked) for dice in paying_counts(rules))
    if rules.finish == "first":
        return turn_total
    # With no target to stop at, a slight enough risk would keep a turn going for ever.
    return min(turn_total, _MOST_ROLLS_IN_A_TURN * good_roll(rules))


@lru_cache(maxsize=16)
def paying_counts(rules: Rules) -> tuple[int, ...]:
    """Return the numbers of dice that can bring a player to where they may hold."""
    counts = (
        _CLASSIC_COUNTS
        if rules.pick_dice and not is_invented(rules)
        else allowed_dice_counts(rules)
    )
    paying = tuple(dice for dice in counts if typical_roll(rules, dice).free.any())
    return paying or (rules.dice,)


@lru_cache(maxsize=4096)
def prospects(rules: Rules, dice: int, most: int = _MOST_ROLL_POINTS) -> Prospects:
    """Return what comes of a roll and any that it forces, counting up to `most` points a roll."""
    roll = typical_roll(rules, dice)
    # Forced rolls go on until one is not, so each ending takes its share of that chance.
    unforced = roll.unforced_chance or 1
    points: Floats = np.minimum(np.arange(len(roll.free), dtype=float), most)
    survives = roll.free.sum() / unforced
    kept = (roll.free @ points + survives * (roll.forced @ points)) / unforced
    return Prospects(
        points=float(kept),
        survives=float(survives),
        busts=roll.bust / unforced,
        wipes=roll.wipe / unforced,
    )


@lru_cache(maxsize=16)
def good_roll(rules: Rules) -> float:
    """Return what a roll, with any that it forces, scores when it goes well. It is never 0."""
    dice = best_paying_dice(rules, banked=0, turn_total=0) if is_invented(rules) else rules.dice
    roll = prospects(rules, dice)
    if not roll.points or not roll.survives:
        return 1
    return min(_MOST_MEAN_POINTS, roll.points / roll.survives)


@lru_cache(maxsize=16)
def usual_turn(rules: Rules) -> float:
    """Return what a good turn is worth, which is 20 in Pig. Stakes are measured against it."""
    points = stops_paying_at(rules, banked=0)
    if limit := roll_limit(rules):
        points = min(points, limit * good_roll(rules))
    if rules.finish == "first":
        # A low target does not make a small stake feel large, so the classic one is the least.
        points = min(points, max(rules.target, Rules.target))
    return round(max(good_roll(rules), points), 3)


def usual_rolls(rules: Rules) -> float:
    """Return about how many rolls a steady player's turn has."""
    dice = best_paying_dice(rules, banked=0, turn_total=0)
    survives = prospects(rules, dice).survives
    # `usual_turn` is rounded, and that must not add a whole roll.
    good_rolls_wanted = math.ceil(usual_turn(rules) / good_roll(rules) - 0.01)
    chosen_rolls = sum(survives**made for made in range(good_rolls_wanted))
    unforced = typical_roll(rules, dice).unforced_chance
    return chosen_rolls / unforced if unforced else math.inf
