"""This module finds the best way to play the turn that is on the table."""

import math
from dataclasses import replace
from typing import Protocol

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.engine.state import (
    State,
    can_hold,
    has_a_second_chance,
    is_out_of_rolls,
    life_savers_of,
    points_to_win,
)
from pig_game.strategy.counts import counts_worth_trying
from pig_game.strategy.effort import Effort
from pig_game.strategy.odds import Floats, Ints
from pig_game.strategy.planner import Endings, plan_turns, worth_of_a_roll
from pig_game.strategy.roll_table import RollTable, roll_table

HOLD = 0


class WinChances(Protocol):
    """These are the chances between turns, whether solved or estimated."""

    horizon: int  # the most points that it is worth planning to add to a turn

    def after_turn(self, state: State, scores: Ints) -> Floats:
        """Return the chance of the player to move, if their turn ends with each of these scores."""


class TurnPlan:
    """A plan values every move from `start` to the turn's end. A move is `HOLD` or some dice."""

    def __init__(self, rules: Rules, chances: WinChances, start: State) -> None:
        self._rules = rules
        self._lowest_total = start.turn_total
        self._most_points = 2 * chances.horizon
        self._roll = roll_table(rules, counts_worth_trying(rules), self._most_points)
        to_win = points_to_win(rules, start)
        highest = self._lowest_total + self._most_points
        if to_win is not None:
            highest = min(highest, max(to_win, self._lowest_total + 1))
        endings = _endings(chances, start, np.arange(self._lowest_total, highest + 1))
        # All is measured from a bust, so that a roll which nearly always busts is not rounded away.
        self._bust = float(endings.bust[0])
        self._endings = Endings(*(worth[:, None] - self._bust for worth in endings))
        self._worth = plan_turns(self._roll, self._endings, Effort())

    def best_move(self, state: State) -> int:
        rolling = self._worth_of_rolling(state)
        if can_hold(state) and (
            self.must_stop(state) or self._worth_of_holding(state) >= rolling.max()
        ):
            return HOLD
        return self.best_dice(state)

    def best_dice(self, state: State) -> int:
        """Return the best number of dice to roll, even where holding is better."""
        return self._roll.counts[int(self._worth_of_rolling(state).argmax())]

    def win_chance(self, state: State, move: int) -> float:
        """Return the chance after this move, if all the later ones are the best."""
        if move == HOLD:
            gain = self._worth_of_holding(state)
        elif move in self._roll.counts:
            gain = self._worth_of_rolling(state)[self._roll.counts.index(move)]
        else:
            gain = self._worth_of_unplanned_dice(state, move)
        return min(1.0, max(0.0, self._bust + float(gain)))

    def margin(self, state: State) -> float:
        """Return how far apart holding and rolling are, as a share of what the best roll risks."""
        if not can_hold(state) or self.must_stop(state):
            return math.inf
        rolling, holding = self._worth_of_rolling(state), self._worth_of_holding(state)
        losing_chance = self._roll.losing[rolling.argmax(), self._last_sum(state)].sum()
        risked = losing_chance * (holding - self._endings.bust[self._row(state), 0])
        return float(abs(rolling.max() - holding) / risked) if risked > 0 else math.inf

    def must_stop(self, state: State) -> bool:
        """Say whether the game itself would bank the turn here."""
        is_at_the_top = self._row(state) == len(self._worth) - 1
        return is_at_the_top or is_out_of_rolls(self._rules, self._rolls(state))

    def _worth_of_holding(self, state: State) -> float:
        """Return how much better holding is than a bust."""
        return float(self._endings.hold[self._row(state), 0])

    def _worth_of_rolling(self, state: State) -> Floats:
        """Return how much better each planned number of dice is than a bust."""
        return self._worth_by_dice(self._roll, self._worth, state)

    def _worth_of_unplanned_dice(self, state: State, dice: int) -> float:
        """Return how much better than a bust it is to roll a number of dice that is never best."""
        roll = roll_table(self._rules, (dice,), self._most_points)
        worth = self._worth
        if roll.can_force and not self._roll.can_force:
            # The plan has no states for a forced roll, so make one that has.
            wider = roll_table(self._rules, (*self._roll.counts, dice), self._most_points)
            worth = plan_turns(wider, self._endings, Effort())
        return float(self._worth_by_dice(roll, worth, state)[0])

    def _worth_by_dice(self, roll: RollTable, worth: Floats, state: State) -> Floats:
        """Return what each of the table's rolls is worth here, given the states it can lead to."""
        row = self._row(state)
        bust, wipe = self._endings.bust[row], self._endings.wipe[row]
        if has_a_second_chance(self._rules, state):
            starting_again = self._worth_of_rolling(replace(state, second_chance_spent=True))
            bust = wipe = starting_again.max(keepdims=True)
        by_dice = worth_of_a_roll(roll, worth, row, bust, wipe)
        rolls_before = min(self._rolls(state), by_dice.shape[2] - 1)
        return by_dice[:, self._last_sum(state), rolls_before, 0]

    def _row(self, state: State) -> int:
        """Return the row of the plan for this turn total."""
        return min(state.turn_total - self._lowest_total, len(self._worth) - 1)

    def _last_sum(self, state: State) -> int:
        """Return the last roll's sum, or 0 if the next roll cannot repeat it."""
        return state.last_sum if state.last_sum < self._roll.last_sums else 0

    def _rolls(self, state: State) -> int:
        """Return the turn's rolls so far. Under one throw the engine does not count them."""
        return max(state.rolls, min(1, state.turn_total))


def _endings(chances: WinChances, state: State, turn_totals: Ints) -> Endings:
    """Return the win chance after a hold, a bust and a wipe at each of these turn totals."""
    me = state.current
    banked = state.scores[me]
    hold = chances.after_turn(state, banked + turn_totals)
    bust, wipe = chances.after_turn(state, np.array([banked, 0]))
    if not life_savers_of(state, me):
        return Endings(hold, np.full_like(hold, bust), np.full_like(hold, wipe))
    savers_left = list(state.life_savers)
    savers_left[me] -= 1
    saved = chances.after_turn(replace(state, life_savers=tuple(savers_left)), banked + turn_totals)
    # No life saver is spent on a roll that would lose nothing.
    return Endings(
        hold, np.where(turn_totals, saved, bust), np.where(banked + turn_totals, saved, wipe)
    )
