"""This module estimates how long a game takes under any rules, if everyone plays steadily."""

import math
import random
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from pig_game.engine.events import TurnBegan, Won
from pig_game.engine.moves import Hold, Roll
from pig_game.engine.rules import Rules, faces_of
from pig_game.engine.state import opening
from pig_game.engine.step import step
from pig_game.strategy.effort import IsCancelled, never, stop_if
from pig_game.strategy.habits import STEADY, move_by_nerve
from pig_game.strategy.limits import EFFECTS_SOLVED
from pig_game.strategy.odds import Floats, cards_in_play, has_a_chosen_repeat
from pig_game.strategy.payoff import best_paying_dice, usual_rolls
from pig_game.strategy.steady_turns import SteadyTurn, steady_turns

# Turns come in whole numbers, so even a sure finish has this much spread.
_LEAST_LOG_VARIANCE = 0.02
_MOST_TURNS = 1e70  # any more would overflow
_TRIAL_GAMES = 20
_MOST_TRIAL_ROLLS = 3000  # a family would take well over an hour and a half


@dataclass(frozen=True)
class Length:
    """This is how many turns and rolls a game takes, all players together."""

    turns: float
    rolls: float


def game_length(rules: Rules, players: int, cancelled: IsCancelled = never) -> Length:
    """Estimate the length of a game between this many steady players."""
    if not _has_simple_turns(rules):
        return _length_of_trial_games(rules, players, cancelled)
    if rules.finish == "rounds":
        all_turns = rules.rounds * players
        return Length(all_turns, all_turns * usual_rolls(rules))
    alone = _playing_alone(rules, cancelled)
    # On average, the winner gets there with half of the others yet to play in that round.
    turns_not_played = (players - 1) / 2
    turns = max(1.0, _rounds_until_one_finishes(alone, players) * players - turns_not_played)
    if rules.finish == "first":
        return Length(turns, turns * alone.rolls / alone.turns)
    turns = max(players, turns + turns_not_played)
    return Length(turns, turns * max(alone.rolls / alone.turns, usual_rolls(rules)))


def _has_simple_turns(rules: Rules) -> bool:
    """Say whether `steady_turns` can follow a turn, whose rolls must be alike and add or lose."""
    only_adds_or_loses = all(card.then in EFFECTS_SOLVED for card in cards_in_play(rules))
    return only_adds_or_loses and not rules.second_chance and not has_a_chosen_repeat(rules)


def _length_of_trial_games(rules: Rules, players: int, cancelled: IsCancelled) -> Length:
    """Play a few seeded games and return their mean length, or what was played if none ended."""
    # Picking the dice afresh for every roll would take too long.
    rules = replace(rules, pick_dice=False, dice=best_paying_dice(rules, need=rules.target))
    rng = random.Random(0)
    start = opening(rules, (0,) * players, first=0)
    state = start
    games = turns = rolls = 0
    mean = None
    while games < _TRIAL_GAMES and rolls < _MOST_TRIAL_ROLLS:
        stop_if(cancelled)
        if dice := move_by_nerve(rules, state, STEADY):
            played = step(rules, state, Roll(tuple(rng.choices(faces_of(rules), k=dice))))
            rolls += 1
        else:
            played = step(rules, state, Hold())
        state = played.after
        if isinstance(played.events[-1], TurnBegan | Won):
            turns += 1
        if state.winner is not None:
            games += 1
            mean = Length(turns / games, rolls / games)
            state = start
    return mean or Length(turns, rolls)


class _SoloGame(NamedTuple):
    """This is what one player needs, on average, to get from 0 to the target."""

    turns: float
    rolls: float
    log_variance: float  # of the number of turns, which is taken to be log-normal


def _rounds_until_one_finishes(alone: _SoloGame, players: int) -> float:
    """Estimate the turns that the quickest of the players needs."""
    # This is Blom's estimate of the least of several draws from a standard normal distribution.
    quickest = NormalDist().inv_cdf(0.625 / (players + 0.25))
    return alone.turns * math.exp(quickest * math.sqrt(alone.log_variance) - alone.log_variance / 2)


def _playing_alone(rules: Rules, cancelled: IsCancelled) -> _SoloGame:
    """Work out how long one steady player takes to reach the target."""
    turns = steady_turns(rules, cancelled)
    turns_and_rolls = np.array([(1, turn.rolls) for turn in turns])
    mean_turns, mean_rolls = _costs_to_finish(turns, turns_and_rolls).T
    mean_turns = mean_turns.clip(max=_MOST_TURNS)
    # n squared is the sum of 2k - 1 for k up to n, where k is the turns that are left.
    mean_square = _costs_to_finish(turns, 2 * mean_turns[:, None] - 1)[0, 0]
    log_variance = math.log(max(mean_square / mean_turns[0] ** 2, 1))
    return _SoloGame(
        turns=float(mean_turns[0]),
        rolls=float(mean_rolls[0]),
        log_variance=max(log_variance, _LEAST_LOG_VARIANCE),
    )


def _costs_to_finish(turns: list[SteadyTurn], costs: Floats) -> Floats:
    """Return the mean total cost of all the turns from each score to the target.

    `costs` has a row for the turn from each score, and a column for each kind of cost.
    """
    target = len(turns)
    least_chance = 1 / _MOST_TURNS
    # These costs run up to the first wipe. An extra column has the chance of finishing before one.
    until_wipe = np.zeros((2 * target + 1, costs.shape[1] + 1))
    until_wipe[target:, -1] = 1
    for score in reversed(range(target)):
        turn = turns[score]
        total = turn.held @ until_wipe[score : score + len(turn.held)]
        total[:-1] += costs[score]
        # A turn that banks nothing is played again from the same score.
        moves_on = turn.held[1:].sum() + turn.wipe
        until_wipe[score] = total / max(moves_on, least_chance)
    spent = until_wipe[:target, :-1]
    finishes = until_wipe[:target, -1:]
    # After a wipe the player starts from 0, as many times as it takes.
    totals: Floats = spent + (1 - finishes) * spent[0] / max(finishes[0, 0], least_chance)
    return totals.clip(max=_MOST_TURNS**2)
