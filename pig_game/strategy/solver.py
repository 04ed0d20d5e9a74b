"""This module solves two-player games exactly, with a class for each way to finish.

A table holds the chance of the player whose turn is about to begin. It is by that player's life
savers, the rival's life savers, that player's score and the rival's score.
"""

from abc import ABC, abstractmethod

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.engine.state import State, ends_the_round, life_savers_of, next_seat
from pig_game.strategy.counts import counts_worth_trying
from pig_game.strategy.effort import Effort
from pig_game.strategy.limits import check_solvable, highest_score, longest_turn
from pig_game.strategy.odds import Floats, Ints, can_wipe
from pig_game.strategy.payoff import usual_turn
from pig_game.strategy.planner import best_turns
from pig_game.strategy.roll_table import BUST, RollTable, roll_table
from pig_game.strategy.settle import settle

# A table's last change is smaller than its error, so these are well below what is promised.
_TOLERANCE = 2e-9
_TOLERANCE_BY_ROUNDS = 2e-7
_ROUNDING_ERROR = 1e-15


class Solved(ABC):
    """These are the exact win chances between turns, under one set of rules.

    `horizon` is the most points that it is worth planning to add to a turn.
    """

    horizon: int

    def after_turn(self, state: State, scores: Ints) -> Floats:
        """Return the chance of the player to move, if their turn ends with each of these scores."""
        me, rival = state.current, next_seat(state)
        turn = 2 * (state.round - 1)
        if ends_the_round(state):
            turn += 1
        by_savers = self._after_turn(turn, scores, np.array([state.scores[rival]]))
        chances: Floats = by_savers[life_savers_of(state, me), life_savers_of(state, rival)]
        return chances

    def covers(self, state: State) -> bool:
        """Say whether the tables are large enough for this position."""
        return True

    @abstractmethod
    def _after_turn(self, turn: int, mine: Ints, theirs: Ints) -> Floats:
        """Return my chance once this turn has ended on these scores, by both players' life savers.

        Turns are numbered from 0.
        """


class FirstThere(Solved):
    """This solves a race to the target. Every turn is the same game, so it has one table."""

    def __init__(self, rules: Rules, effort: Effort) -> None:
        target = rules.target
        self._target = target
        self.horizon = target
        roll = roll_table(rules, counts_worth_trying(rules), target)
        mine, theirs = _every_pair(target + 1, target)
        i_pass = _chance_of_passing(rules, roll)
        both_pass = i_pass * _swap_sides(i_pass)

        def improve(table: Floats) -> Floats:
            self._table = table
            gain = best_turns(roll, self._after_turn(0, mine, theirs), target, effort) - table
            # Two players who bust in turn are back where they began. Going round that circle is
            # a geometric series, which is summed here to save a pass for each time round.
            return table + (gain - i_pass * _swap_sides(gain)) / (1 - both_pass)

        tolerance = max(_TOLERANCE, _ROUNDING_ERROR / (1 - both_pass.max()))
        self._table = settle(improve, _first_guess(rules, mine[:-1], theirs), tolerance)

    def _after_turn(self, turn: int, mine: Ints, theirs: Ints) -> Floats:
        playing_on = _rival_loses(self._table[:, :, theirs, np.minimum(mine, self._target - 1)])
        return np.where(mine >= self._target, 1, playing_on)


class EqualTurns(Solved):
    """This solves a race with equal turns. The opener begins each round, and the closer ends it.

    In their tables, a score of `target` stands for any from there up. Once the opener is there,
    only the gap matters to the closer, whose chances are then in a third table: the chase.
    """

    def __init__(self, rules: Rules, effort: Effort) -> None:
        self._target = rules.target
        self.horizon = longest_turn(rules)
        gap = self._target + self.horizon
        self._widest_gap = gap
        roll = roll_table(rules, counts_worth_trying(rules), gap + 1)
        banks = self._target + 1

        def improve(opener: Floats) -> Floats:
            self._opener = opener
            racing = self._after_closer(*_every_pair(banks, self._target))
            self._closer = best_turns(roll, racing, banks, effort)
            chasing = self._after_closer(np.arange(gap + 2)[:, None], np.array([gap]))
            self._chase = best_turns(roll, chasing, gap + 2, effort)
            return best_turns(roll, self._after_opener(*_every_pair(gap + 1, banks)), banks, effort)

        guess = _first_guess(rules, *_every_pair(banks, banks))
        self._opener = settle(improve, guess, _tolerance_by_rounds(rules, roll))

    def _after_turn(self, turn: int, mine: Ints, theirs: Ints) -> Floats:
        if turn % 2 == 0:
            return self._after_opener(mine, theirs)
        return self._after_closer(mine, theirs)

    def _after_opener(self, mine: Ints, theirs: Ints) -> Floats:
        """Return the opener's chance once their turn has ended on these scores."""
        target, widest = self._target, self._widest_gap
        racing = self._closer[:, :, np.minimum(theirs, target), np.minimum(mine, target - 1)]
        chasing = self._chase[:, :, widest - np.clip(mine - theirs, -1, widest), 0]
        return _rival_loses(np.where(mine < target, racing, chasing))

    def _after_closer(self, mine: Ints, theirs: Ints) -> Floats:
        """Return the closer's chance once their turn has ended on these scores."""
        target = self._target
        next_round = self._opener[:, :, np.minimum(theirs, target), np.minimum(mine, target)]
        is_over = (np.maximum(mine, theirs) >= target) & (mine != theirs)
        return np.where(is_over, mine > theirs, _rival_loses(next_round))


class Rounds(Solved):
    """This solves a game of rounds. Each turn has a table, which is planned from the next one's.

    A tie repeats the last round. Unless a bank can be wiped only the lead matters, so one score for
    the rival is enough.
    """

    def __init__(self, rules: Rules, effort: Effort) -> None:
        self._rules = rules
        self.horizon = longest_turn(rules)
        self._highest = highest_score(rules)
        self._by_lead = not can_wipe(rules)
        if self._by_lead:
            mine, theirs = np.arange(2 * self._highest + 1)[:, None], np.array([self._highest])
        else:
            mine, theirs = _every_pair(self._highest + 1, self._highest + 1)
        roll = roll_table(rules, counts_worth_trying(rules), len(mine))
        last = 2 * rules.rounds - 1
        self._last_turn = last
        self._tables: dict[int, Floats] = {}

        def plan(turn: int) -> Floats:
            return best_turns(roll, self._after_turn(turn, mine, theirs), len(mine), effort)

        def improve(last_opener: Floats) -> Floats:
            self._tables[last - 1] = last_opener
            self._tables[last] = plan(last)
            return plan(last - 1)

        guess, tolerance = _first_guess(rules, mine, theirs), _tolerance_by_rounds(rules, roll)
        self._tables[last - 1] = settle(improve, guess, tolerance)
        for turn in reversed(range(1, last - 1)):
            self._tables[turn] = plan(turn)

    def covers(self, state: State) -> bool:
        """Say whether the scores have room to grow in the tables. It matters only with wipes."""
        rounds_left = max(1, self._rules.rounds - state.round + 1)
        room = self.horizon / 4 + rounds_left * usual_turn(self._rules) * 0.75
        highest = max(*state.scores, state.scores[state.current] + state.turn_total)
        return self._by_lead or highest + room <= self._highest

    def _after_turn(self, turn: int, mine: Ints, theirs: Ints) -> Floats:
        last = self._last_turn
        if turn < last:
            return _rival_loses(self._look_up(turn + 1, theirs, mine))
        if turn % 2 == 0:
            return _rival_loses(self._look_up(last, theirs, mine))
        one_more_round = _rival_loses(self._look_up(last - 1, theirs, mine))
        return np.where(mine == theirs, one_more_round, mine > theirs)

    def _look_up(self, turn: int, mover: Ints, other: Ints) -> Floats:
        """Return the chance of the player who is about to begin this turn."""
        table, highest = self._tables[turn], self._highest
        if self._by_lead:
            return table[:, :, highest + np.clip(mover - other, -highest, highest), 0]
        return table[:, :, np.minimum(mover, highest), np.minimum(other, highest)]


def solve_exactly(rules: Rules, effort: Effort) -> Solved:
    """Solve the rules for two players, or raise `TooBigToSolve`."""
    check_solvable(rules)
    if rules.finish == "first":
        return FirstThere(rules, effort)
    if rules.finish == "equal-turns":
        return EqualTurns(rules, effort)
    return Rounds(rules, effort)


def _every_pair(my_scores: int, their_scores: int) -> tuple[Ints, Ints]:
    """Return a column of my scores and a row of theirs, which broadcast to every pair."""
    return np.arange(my_scores)[:, None], np.arange(their_scores)


def _rival_loses(rivals_chances: Floats) -> Floats:
    """Turn the rival's chances into mine, with my life savers first."""
    return 1 - rivals_chances.swapaxes(0, 1)


def _swap_sides(table: Floats) -> Floats:
    """Return the table with the two players' life savers and scores exchanged."""
    return table.transpose(1, 0, 3, 2)


def _first_guess(rules: Rules, mine: Ints, theirs: Ints) -> Floats:
    """Return a rough table to start from, in which the chance grows with the lead."""
    savers = rules.life_savers + 1
    return np.tile(0.5 + (mine - theirs) / (2 * len(mine)), (savers, savers, 1, 1))


def _chance_of_passing(rules: Rules, roll: RollTable) -> Floats:
    """Return how often even the most careful turn changes nothing, shaped like a table."""
    with_a_life_saver = roll.losing[:, 0, 0].min()
    passing = np.full((rules.life_savers + 1, 1, 1, 1), with_a_life_saver)
    passing[0] = roll.until_free[:, 0, BUST].min()
    if roll.second_chance:
        # A turn passes only at its second try, unless it is a forced roll that busts.
        passing *= roll.losing[:, 0].sum(axis=1).min()
        passing[0] += (roll.until_free[:, 0, BUST] - roll.losing[:, 0, 0]).min()
    return passing


def _tolerance_by_rounds(rules: Rules, roll: RollTable) -> float:
    """Return how little a table must change to count as settled, with equal turns or rounds.

    A table creeps if most turns change nothing, so the tolerance is then smaller.
    """
    return _TOLERANCE_BY_ROUNDS * float(1 - _chance_of_passing(rules, roll).max() ** 2)
