"""Win chances and game lengths for any rules, from how long a steady player takes to finish."""

import math
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import Floats
from pig_game.strategy.payoff import best_paying_dice, break_even, usual_rolls
from pig_game.strategy.throws import by_points

# A logistic curve this steep is within 0.01 of the normal distribution.
_LOGISTIC = 1.702
# Turns come in whole numbers, so even a sure finish has this much spread.
_LEAST_SPREAD = 0.02
_FOR_EVER = 1e70  # turns: any more would overflow


@dataclass(frozen=True)
class Length:
    """How many turns and rolls a game takes, all players together."""

    turns: float
    rolls: float


@dataclass(frozen=True)
class _Turn:
    held: Floats  # the chance of banking each number of points
    wipe: float
    rolls: float


def estimated_wins(rules: Rules) -> Floats:
    """Like the solver's table, by treating each player's turns to the finish as log-normal."""
    mean, spread, _ = _to_finish(rules)
    # Whoever moves first wins a tie, which is worth half a turn.
    mine, theirs = np.log(mean - 0.25) - spread / 2, np.log(mean + 0.25) - spread / 2
    lead = (theirs - mine[:, None]) / np.sqrt(spread + spread[:, None])
    wins: Floats = 1 / (1 + np.exp(-_LOGISTIC * lead))
    return wins


def game_length(rules: Rules, players: int) -> Length:
    if rules.finish == "rounds":
        return Length(rules.rounds * players, rules.rounds * players * usual_rolls(rules)[0])
    mean, spread, rolls = _to_finish(rules)
    soonest = NormalDist().inv_cdf(0.625 / (players + 0.25))  # Blom's guess at the least of n
    rounds = mean[0] * math.exp(soonest * math.sqrt(spread[0]) - spread[0] / 2)
    turns = max(1.0, float(rounds * players - (players - 1) / 2))
    if rules.finish == "first":
        return Length(turns, turns * rolls / float(mean[0]))
    turns = max(players, turns + (players - 1) / 2)
    return Length(turns, turns * max(rolls / float(mean[0]), usual_rolls(rules)[0]))


@lru_cache(maxsize=8)
def _to_finish(rules: Rules) -> tuple[Floats, Floats, float]:
    """By score, the mean turns to the finish and the variance of their log; and rolls from 0."""
    dice = best_paying_dice(rules, 0, 0, rules.target)
    turns = []
    for banked in range(rules.target):
        limit = max(1, math.ceil(min(break_even(rules, dice, banked), rules.target - banked)))
        # High limits differ little from their neighbours, and each one costs time.
        turns.append(
            _steady_turn(
                rules,
                dice,
                limit if limit < 32 else limit - limit % 32 + 32 * (limit == rules.target - banked),
            )
        )
    mean, rolls = _summed(turns, np.array([(1, turn.rolls) for turn in turns])).T
    mean = mean.clip(max=_FOR_EVER)
    square = _summed(turns, 2 * mean[:, None] - 1)[:, 0]
    return mean, np.log(np.maximum(square / mean**2, 1)).clip(_LEAST_SPREAD), float(rolls[0])


def _summed(turns: list[_Turn], costs: Floats) -> Floats:
    """By score, the mean total of each column of per-turn `costs` from there to the finish."""
    # Up to the first wipe, with an extra column for the chance of finishing before one.
    ahead = np.zeros((2 * len(turns) + 1, costs.shape[1] + 1))
    ahead[len(turns) :, -1] = 1
    for score, turn in reversed(list(enumerate(turns))):
        total = turn.held @ ahead[score : score + len(turn.held)]
        total[:-1] += costs[score]
        ahead[score] = total / max(turn.held.sum() + turn.wipe, 1 / _FOR_EVER)
    spent, finishes = ahead[: len(turns), :-1], ahead[: len(turns), -1:]
    summed: Floats = spent + (1 - finishes) * spent[0] / max(finishes[0, 0], 1 / _FOR_EVER)
    return summed.clip(max=_FOR_EVER**2)


@lru_cache(maxsize=256)
def _steady_turn(rules: Rules, dice: int, limit: int) -> _Turn:
    """A turn that holds at `limit`."""
    roll, target = by_points(rules, dice), rules.target
    points = [_capped(row.copy(), target) for row in (roll.free, roll.forced)]
    held, rolling = np.zeros(target + 1), np.ones(1)
    rolls, ends = 0.0, roll.free.sum() + roll.bust + roll.wipe or 1
    for made in range(1, target + 1):
        rolls += rolling.sum()
        free, forced = (_capped(np.convolve(rolling, row), target) for row in points)
        stop = 0 if 0 < roll_limit(rules) <= made else min(limit, target)
        held[stop : len(free)] += free[stop:]
        forced[:stop] += free[:stop]
        # Past the target, all that is left is to get free.
        past = forced[target:].sum() / ends
        held[target] += past * roll.free.sum()
        rolls += past
        rolling = forced[: np.flatnonzero(forced[:target]).max(initial=0) + 1]
        if rolling.sum() <= 1e-5 * held.sum():
            break
    return _Turn(held[: np.flatnonzero(held).max(initial=0) + 1], rolls * roll.wipe, float(rolls))


def _capped(chances: Floats, most: int) -> Floats:
    if len(chances) > most:
        chances[most] = chances[most:].sum()
    return chances[: most + 1]
