"""This module works out what one more roll is worth in points, on average."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import (
    State,
    leader_among_rivals,
    would_be_rescued,
)
from pig_game.strategy.odds import (
    Floats,
    Ints,
    allowed_dice_counts,
    can_touch_a_rival,
    chances_after,
    deciders,
    has_a_chosen_repeat,
    is_invented,
)
from pig_game.strategy.typical_roll import fixed_points, typical_roll

# With only a bad number, nothing is gained on average by throwing more than six dice at once.
_CLASSIC_COUNTS = range(1, 7)
_MOST_ROLL_POINTS = 20_000  # no roll can score more
# Forced rolls that hardly ever end have no useful mean, so theirs is cut to this.
_MOST_MEAN_POINTS = 1e6
_MOST_ROLLS_IN_A_TURN = 40
_HIGHEST_TURN_TOTAL = 10**300  # a whole number that stands in for infinity
# A roll that breaks even (at 20 in Pig) does not pay, whichever way the rounding falls.
_BREAK_EVEN_MARGIN = 1e-9


class Situation(NamedTuple):
    """This is all that the worth of a roll depends on, apart from the turn's points."""

    banked: int = 0
    leader: int = 0  # the bank that a steal or a swap would go for
    last_sum: int | None = None  # None stands for the average over all that it may be


FIRST_TURN = Situation()


class Prospects(NamedTuple):
    """This is what comes of a roll, together with any rolls that it forces."""

    points: float  # the mean that they add, counting 0 when the turn is lost
    survives: float  # the chance that the player ends up free to hold
    busts: float
    wipes: float
    varying: dict[Card, float]  # how often each minus, steal and swap comes up in a surviving turn

    @property
    def loses(self) -> float:
        """This is the chance of losing the turn's points, by a bust or a wipe."""
        return self.busts + self.wipes

    def gain(self, turn_total: int, situation: Situation) -> float:
        """Return the points that the rolls gain on average, less those that they lose."""
        gain = self.points - self.loses * turn_total - self.wipes * situation.banked
        for card, how_often in self.varying.items():
            gain += how_often * _varying_points(card, turn_total, situation)
        return gain


def situation_of(rules: Rules, state: State) -> Situation:
    """Return the situation of the player to move, without what matters little under the rules."""
    return Situation(
        banked=state.scores[state.current],
        leader=state.scores[leader_among_rivals(state)] if can_touch_a_rival(rules) else 0,
        last_sum=state.last_sum if has_a_chosen_repeat(rules) else None,
    )


def average_gain(rules: Rules, state: State, dice: int) -> float:
    """Return what one more roll adds to the player's bank and turn together, on average."""
    gain = sum(chances @ gains for _, chances, gains in _outcomes(rules, state, dice))
    return round(float(gain), 9)


def can_set_back(rules: Rules, state: State, dice: int) -> bool:
    """Say whether one more roll can be a splat, or leave the player with fewer points."""
    return any(card.loses or gains.min() < 0 for card, _, gains in _outcomes(rules, state, dice))


@lru_cache(maxsize=16)
def most_to_gain(rules: Rules, state: State, dice: int) -> int:
    """Return the most that one more roll can gain and leave the player free to hold."""
    outcomes = _outcomes(rules, state, dice)
    return max((int(gains.max()) for card, _, gains in outcomes if not card.again), default=0)


def _outcomes(rules: Rules, state: State, dice: int) -> Iterator[tuple[Card, Floats, Ints]]:
    """Yield each card that can decide the next roll, with the chance and gain of each sum."""
    situation = situation_of(rules, state)
    is_protected = would_be_rescued(rules, state)
    table = chances_after(rules, dice, state.last_sum)
    for card, by_sum in zip(deciders(rules), table, strict=True):
        sums = np.flatnonzero(by_sum)
        gains = fixed_points(card, sums) + _varying_points(card, state.turn_total, situation)
        if card.loses and not is_protected:
            gains -= state.turn_total + (situation.banked if card.effect.loses_the_bank else 0)
        if len(sums):
            yield card, by_sum[sums], gains


def _varying_points(card: Card, turn_total: int, situation: Situation) -> int:
    """Return what a minus, a steal or a swap gives on top of the card's `fixed_points`."""
    if card.effect.takes_away:
        return -min(card.amount, turn_total)
    if card.effect.steals:
        return min(card.amount, situation.leader)
    if card.effect.swaps_banks:
        return situation.leader - situation.banked
    return 0


def break_even(rules: Rules, dice: int, situation: Situation) -> float:
    """Return the turn total at which a roll, with any that it forces, stops paying."""
    roll = prospects(rules, dice, last_sum=situation.last_sum)
    minuses = {card: often for card, often in roll.varying.items() if card.effect.takes_away}
    # A minus threatens no point beyond its amount, so the gain falls in a straight line from each
    # amount to the next.
    amounts = sorted(card.amount for card in minuses)
    for low, high in pairwise([0, *amounts, _HIGHEST_TURN_TOTAL]):
        gain = roll.gain(low, situation)
        if gain <= _BREAK_EVEN_MARGIN:
            return low
        risk = roll.loses + sum(often for card, often in minuses.items() if card.amount > low)
        if gain <= risk * (high - low):
            return low + gain / risk - _BREAK_EVEN_MARGIN
    return math.inf


def best_paying_dice(
    rules: Rules, situation: Situation = FIRST_TURN, turn_total: int = 0, need: int | None = None
) -> int:
    """Return how many dice gain most on average.

    `need` is the turn total that wins. Points past it count for nothing.
    """
    most = _MOST_ROLL_POINTS if need is None else max(0, need - turn_total)

    def gain(dice: int) -> float:
        exact = prospects(rules, dice, most, situation.last_sum).gain(turn_total, situation)
        # Keeping nine digits makes equal gains tie, so that the fewest dice are chosen.
        return float(f"{exact:.9g}")

    return max(paying_counts(rules), key=gain)


@lru_cache(maxsize=64)
def stops_paying_at(rules: Rules, situation: Situation = FIRST_TURN) -> float:
    """Return the turn total from which no roll that the rules allow pays."""
    turn_total = max(break_even(rules, dice, situation) for dice in paying_counts(rules))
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
    paying = tuple(dice for dice in counts if typical_roll(rules, dice).can_score_freely)
    # Dice that nearly always force another roll pay well, but the turn would never be over.
    least_unforced = 1 / _MOST_ROLLS_IN_A_TURN
    brisk = tuple(
        dice for dice in paying if typical_roll(rules, dice).unforced_chance >= least_unforced
    )
    return brisk or paying or (rules.dice,)


@lru_cache(maxsize=4096)
def prospects(
    rules: Rules, dice: int, most: int = _MOST_ROLL_POINTS, last_sum: int | None = None
) -> Prospects:
    """Return what comes of a roll and any that it forces, counting up to `most` points a roll."""
    roll = typical_roll(rules, dice, last_sum)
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
        varying={
            card: float(chance / unforced * (survives if card.again else 1))
            for card, chance in roll.varying.items()
        },
    )


@lru_cache(maxsize=16)
def good_roll(rules: Rules) -> float:
    """Return what a roll, with any that it forces, scores when it goes well. It is never 0."""
    dice = best_paying_dice(rules) if is_invented(rules) else rules.dice
    roll = prospects(rules, dice)
    if not roll.points or not roll.survives:
        return 1
    return min(_MOST_MEAN_POINTS, roll.points / roll.survives)


@lru_cache(maxsize=16)
def usual_turn(rules: Rules) -> float:
    """Return what a good turn is worth, which is 20 in Pig. Stakes are measured against it."""
    points = stops_paying_at(rules)
    if limit := roll_limit(rules):
        points = min(points, limit * good_roll(rules))
    if rules.finish == "first":
        # A low target does not make a small stake feel large, so the classic one is the least.
        points = min(points, max(rules.target, Rules.target))
    return round(max(good_roll(rules), points), 3)


def usual_rolls(rules: Rules) -> float:
    """Return about how many rolls a steady player's turn has."""
    dice = best_paying_dice(rules)
    survives = prospects(rules, dice).survives
    # `usual_turn` is rounded, and that must not add a whole roll.
    good_rolls_wanted = math.ceil(usual_turn(rules) / good_roll(rules) - 0.01)
    chosen_rolls = sum(survives**made for made in range(good_rolls_wanted))
    unforced = typical_roll(rules, dice).unforced_chance
    return chosen_rolls / unforced if unforced else math.inf
