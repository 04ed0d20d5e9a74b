"""What one more roll is worth in points, on average."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import State, savers_of
from pig_game.strategy.odds import Floats, all_counts, chances, deciders, is_invented, on_repeat
from pig_game.strategy.typical_roll import typical_roll

# With only a bad number, nothing is gained on average by throwing more than six dice at once.
_FEW = range(1, 7)
_UNCAPPED = 20_000
_ENORMOUS = 1e6  # points: forced rolls that hardly ever end have no useful mean
_LONGEST_TURN = 40  # rolls
# A roll that breaks even (at 20 in Pig) does not pay, whichever way the rounding falls.
_EVEN = 1e-9


class Prospects(NamedTuple):
    """By the time that the player is free to hold: mean points kept, and the chances of each
    end."""

    points: float
    survives: float
    busts: float
    wipes: float


def break_even(rules: Rules, dice: int, banked: int) -> float:
    """The turn total at which a roll, with any that it forces, stops paying."""
    points, _, busts, wipes = prospects(rules, dice)
    return (points - wipes * banked) / (busts + wipes) - _EVEN if busts + wipes else math.inf


def average_gain(rules: Rules, state: State, dice: int) -> float:
    """Return the points that one more roll gains on average, less those that it loses."""
    table = chances(rules, dice).copy()
    if state.last_sum < table.shape[1]:
        table[:, state.last_sum] += on_repeat(rules, dice)[:, state.last_sum]
    gain = 0.0
    for card, by_total in zip(deciders(rules), table, strict=True):
        if not card.loses:
            gain += by_total @ card.points(np.arange(len(by_total)))
        elif not savers_of(state, state.current):
            bank = state.scores[state.current] if card.effect.loses_the_bank else 0
            gain -= by_total.sum() * (state.turn_total + bank)
    return round(float(gain), 9)


def best_paying_dice(rules: Rules, banked: int, turn_total: int, need: int | None = None) -> int:
    """How many dice gain most on average. Points past those that are needed count for nothing."""
    most = _UNCAPPED if need is None else max(0, need - turn_total)

    def gain(dice: int) -> float:
        points, _, busts, wipes = prospects(rules, dice, most)
        return float(f"{points - (busts + wipes) * turn_total - wipes * banked:.9g}")

    return max(paying_counts(rules), key=gain)


@lru_cache(maxsize=64)
def stops_paying_at(rules: Rules, banked: int) -> float:
    """The turn total from which no roll that the rules allow pays."""
    pays = max(break_even(rules, dice, banked) for dice in paying_counts(rules))
    # With no target to stop at, a slight enough risk would keep a turn going for ever.
    return pays if rules.finish == "first" else min(pays, _LONGEST_TURN * good_roll(rules))


@lru_cache(maxsize=16)
def paying_counts(rules: Rules) -> tuple[int, ...]:
    """The numbers of dice that can bring a player to where they may hold."""
    counts = _FEW if rules.pick_dice and not is_invented(rules) else all_counts(rules)
    return tuple(dice for dice in counts if typical_roll(rules, dice).free.any()) or (rules.dice,)


@lru_cache(maxsize=4096)
def prospects(rules: Rules, dice: int, most: int = _UNCAPPED) -> Prospects:
    free, forced, bust, wipe = typical_roll(rules, dice)
    ends = (free.sum() + bust + wipe) or 1
    points: Floats = np.minimum(np.arange(len(free), dtype=float), most)
    survives = free.sum() / ends
    kept = (free @ points + survives * (forced @ points)) / ends
    return Prospects(float(kept), float(survives), float(bust / ends), float(wipe / ends))


@lru_cache(maxsize=16)
def good_roll(rules: Rules) -> float:
    """What a roll, with any that it forces, scores when it goes well."""
    dice = best_paying_dice(rules, 0, 0) if is_invented(rules) else rules.dice
    points, survives, _, _ = prospects(rules, dice)
    return min(_ENORMOUS, points / survives) if survives else 1


@lru_cache(maxsize=16)
def usual_turn(rules: Rules) -> float:
    """What a good turn is worth: 20 in Pig. It is the measure of whether a stake is large."""
    most = roll_limit(rules) * good_roll(rules) or math.inf
    if rules.finish == "first":
        most = min(most, max(rules.target, Rules.target))
    return round(max(good_roll(rules), min(most, stops_paying_at(rules, 0))), 3)


def usual_rolls(rules: Rules) -> tuple[float, float]:
    """About how many rolls a steady player's turn has, and the chance that it ends in a wipe."""
    dice = best_paying_dice(rules, 0, 0)
    roll, survives = typical_roll(rules, dice), prospects(rules, dice).survives
    wanted = math.ceil(usual_turn(rules) / good_roll(rules) - 0.01)
    rolls = sum(survives**done for done in range(wanted)) / (
        roll.free.sum() + roll.bust + roll.wipe
    )
    return float(rolls), min(1.0, float(rolls * roll.wipe))
