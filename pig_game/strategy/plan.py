"""The best way to play the turn that is on the table."""

import math
from dataclasses import replace
from typing import Protocol

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import State, can_hold, points_to_win, savers_of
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
    """It values every move from `start` to the end of the turn. A move is `HOLD` or some dice."""

    def __init__(self, rules: Rules, chances: WinChances, start: State) -> None:
        self._rules, self._lowest, self._most_points = rules, start.turn_total, 2 * chances.horizon
        self._roll = roll_table(rules, counts_worth_trying(rules), self._most_points)
        to_win = points_to_win(rules, start)
        highest = self._lowest + self._most_points
        if to_win is not None:
            highest = min(highest, max(to_win, self._lowest + 1))
        endings = _endings(chances, start, np.arange(self._lowest, highest + 1))
        # All is measured from a bust, so that a roll which nearly always busts is not rounded away.
        self._bust = float(endings.bust[0])
        self._endings = Endings(*(worth[:, None] - self._bust for worth in endings))
        self._worth = plan_turns(self._roll, self._endings, Effort())

    def best_move(self, state: State) -> int:
        rolling = self._rolling(self._roll, state)
        if can_hold(state) and (self.must_stop(state) or self._holding(state) >= rolling.max()):
            return HOLD
        return self.best_dice(state)

    def best_dice(self, state: State) -> int:
        return self._roll.counts[int(self._rolling(self._roll, state).argmax())]

    def win_chance(self, state: State, move: int) -> float:
        """Return the chance after this move, if all the later ones are the best."""
        roll = self._roll
        if move == HOLD:
            gain = self._holding(state)
        elif move in roll.counts:
            gain = self._rolling(roll, state)[roll.counts.index(move)]
        else:
            gain = self._rolling(roll_table(self._rules, (move,), self._most_points), state)[0]
        return min(1.0, max(0.0, self._bust + float(gain)))

    def margin(self, state: State) -> float:
        """Return how far apart holding and rolling are, as a share of what the best roll risks."""
        if not can_hold(state) or self.must_stop(state):
            return math.inf
        rolling, holding = self._rolling(self._roll, state), self._holding(state)
        splat = self._roll.losing[rolling.argmax(), self._last_sum(state)].sum()
        risked = splat * (holding - self._endings.bust[self._row(state), 0])
        return float(abs(rolling.max() - holding) / risked) if risked > 0 else math.inf

    def must_stop(self, state: State) -> bool:
        """Say whether the game itself would bank the turn here."""
        is_out_of_rolls = 0 < roll_limit(self._rules) <= self._rolls(state)
        return is_out_of_rolls or self._row(state) == len(self._worth) - 1

    def _holding(self, state: State) -> float:
        return float(self._endings.hold[self._row(state), 0])

    def _rolling(self, roll: RollTable, state: State) -> Floats:
        """Return what each number of dice is worth."""
        row, (_, bust, wipe) = self._row(state), self._endings
        by_dice = worth_of_a_roll(roll, self._worth, row, bust[row], wipe[row])
        rolls_before = min(self._rolls(state), by_dice.shape[2] - 1)
        return by_dice[:, self._last_sum(state), rolls_before, 0]

    def _row(self, state: State) -> int:
        return min(state.turn_total - self._lowest, len(self._worth) - 1)

    def _last_sum(self, state: State) -> int:
        return state.last_sum if state.last_sum < self._roll.last_sums else 0

    def _rolls(self, state: State) -> int:
        """The engine does not count rolls where there is only one throw."""
        return max(state.rolls, min(1, state.turn_total))


def _endings(chances: WinChances, state: State, turn_totals: Ints) -> Endings:
    me = state.current
    banked = state.scores[me]
    hold = chances.after_turn(state, banked + turn_totals)
    bust, wipe = chances.after_turn(state, np.array([banked, 0]))
    if not savers_of(state, me):
        return Endings(hold, np.full_like(hold, bust), np.full_like(hold, wipe))
    left = tuple(savers - (seat == me) for seat, savers in enumerate(state.life_savers))
    saved = chances.after_turn(replace(state, life_savers=left), banked + turn_totals)
    # No life saver is spent on a roll that would lose nothing.
    return Endings(
        hold, np.where(turn_totals, saved, bust), np.where(banked + turn_totals, saved, wipe)
    )
