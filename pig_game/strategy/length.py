"""How long a game takes under any rules, if everyone plays steadily."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.strategy.effort import IsCancelled, never
from pig_game.strategy.odds import Floats
from pig_game.strategy.payoff import usual_rolls
from pig_game.strategy.steady_turns import SteadyTurn, steady_turns

# Turns come in whole numbers, so even a sure finish has this much spread.
_LEAST_SPREAD = 0.02
_FOR_EVER = 1e70  # turns: any more would overflow


@dataclass(frozen=True)
class Length:
    """How many turns and rolls a game takes, all players together."""

    turns: float
    rolls: float


def game_length(rules: Rules, players: int, cancelled: IsCancelled = never) -> Length:
    if rules.finish == "rounds":
        return Length(rules.rounds * players, rules.rounds * players * usual_rolls(rules)[0])
    mean, spread, rolls = _to_finish(rules, cancelled)
    soonest = NormalDist().inv_cdf(0.625 / (players + 0.25))  # Blom's guess at the least of n
    rounds = mean[0] * math.exp(soonest * math.sqrt(spread[0]) - spread[0] / 2)
    turns = max(1.0, float(rounds * players - (players - 1) / 2))
    if rules.finish == "first":
        return Length(turns, turns * rolls / float(mean[0]))
    turns = max(players, turns + (players - 1) / 2)
    return Length(turns, turns * max(rolls / float(mean[0]), usual_rolls(rules)[0]))


def _to_finish(rules: Rules, cancelled: IsCancelled) -> tuple[Floats, Floats, float]:
    """Return the mean turns to go and their log's variance, by score, and the rolls from 0."""
    turns = steady_turns(rules, cancelled)
    mean, rolls = _summed(turns, np.array([(1, turn.rolls) for turn in turns])).T
    mean = mean.clip(max=_FOR_EVER)
    square = _summed(turns, 2 * mean[:, None] - 1)[:, 0]
    return mean, np.log(np.maximum(square / mean**2, 1)).clip(_LEAST_SPREAD), float(rolls[0])


def _summed(turns: list[SteadyTurn], costs: Floats) -> Floats:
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
