"""This module is the experiment "When should I hold?"."""

import math
from collections.abc import Sequence

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.lab.dice import WatchedRoll, batch_size, roll, with_second_chance
from pig_game.strategy.odds import Floats, Ints
from pig_game.strategy.payoff import good_roll, usual_turn
from pig_game.text import lab as say

_MOST_NUMBERS = 40
_PILE_COUNT = 64
# The highest number takes about this many good rolls, so only forced rolls or minuses can reach
# the cut-off.
_MOST_GOOD_ROLLS = 150
_CUT_OFF_ROLLS = 1000
_MOST_SHARE_CUT_SHORT = 0.001
_TIE_POINTS = 1e-9
_UNWRITTEN = -1


class Holding:
    """Each trial is one turn, with nothing in any bank and no life saver.

    The same rolls are scored for each of `numbers`, the points that one might hold at. `piles` has
    a row for each of them, which counts the turns that scored 0, then 1 to `pile_width`, and so on.
    """

    def __init__(self, rules: Rules, rng: "np.random.Generator") -> None:
        self.rules = rules
        highest = _highest_number(rules)
        step = math.ceil(highest / _MOST_NUMBERS)
        self.numbers = range(step, highest + 1, step)
        self.pile_width = math.ceil((highest + 2 * rules.dice * rules.sides) / (_PILE_COUNT - 1))
        self.piles = np.zeros((len(self.numbers), _PILE_COUNT), int)
        self.trials = 0
        self.exact: Floats | None = None  # until `exact_means` has been worked out
        self._rng = rng
        self._turns_cut_short = 0
        self._total_points = np.zeros(len(self.numbers))

    @property
    def means(self) -> Floats:
        """These are the average scores so far, one for each number."""
        return self._total_points / max(1, self.trials)

    @property
    def best(self) -> list[int]:
        """These are the numbers that share the highest average score."""
        means = self._best_known_means
        return [self.numbers[index] for index in np.flatnonzero(means >= means.max() - _TIE_POINTS)]

    @property
    def finding(self) -> str:
        """This is the experiment's result so far, in words for the player."""
        if self._turns_cut_short > _MOST_SHARE_CUT_SHORT * self.trials:
            return say.turns_too_long()
        best_mean = float(self._best_known_means.max())
        is_exact = self.exact is not None
        return say.best_hold(self.rules, self.best, self.numbers, best_mean, is_exact)

    def run(self, most: int) -> list[WatchedRoll]:
        """Run up to `most` more trials, and return the rolls of the first trial.

        A turn goes on until every number has held. Each score is written only at the lowest number
        that holds for it, and is copied to the others at the end.
        """
        count = min(most, batch_size(self.rules) // 2)
        limit = roll_limit(self.rules) or math.inf
        number_count = len(self.numbers)
        scores: Ints = np.full((count, number_count), _UNWRITTEN)
        watched: list[WatchedRoll] = []
        # These four arrays have an entry for each turn that is still going.
        turns = np.arange(count)
        totals = np.zeros(count, np.int64)
        last_sums = np.zeros(count, np.int64)
        numbers_held = np.zeros(count, np.int64)
        for rolls_made in range(1, _CUT_OFF_ROLLS):
            rolls = roll(self.rules, last_sums, self._rng)
            if rolls_made == 1 and self.rules.second_chance:
                if rolls.loses[0]:
                    watched.append(rolls.first()._replace(loses=False, undone=True))
                rolls = with_second_chance(self.rules, rolls, self._rng)
            if turns[0] == 0:
                watched.append(rolls.first())
            totals = np.where(rolls.loses, 0, np.maximum(0, totals + rolls.points))
            may_hold = ~rolls.again
            must_stop = rolls.loses | (may_hold & (rolls_made >= limit))
            numbers_reached = np.minimum(totals // self.numbers.step, number_count)
            numbers_reached[must_stop] = number_count
            holds = may_hold & (numbers_reached > numbers_held)
            scores[turns[holds], numbers_held[holds]] = totals[holds]
            numbers_held = np.where(holds, numbers_reached, numbers_held)

            going = numbers_held < number_count
            turns, totals = turns[going], totals[going]
            last_sums, numbers_held = rolls.sums[going], numbers_held[going]
            if len(turns) == 0:
                break
        scores[turns, numbers_held] = 0
        self._turns_cut_short += len(turns)
        self._record(_fill_rightwards(scores))
        return watched

    @property
    def _best_known_means(self) -> Floats:
        """These are the exact averages once they are known, and until then those of the trials."""
        return self.means if self.exact is None else self.exact

    def _record(self, scores: Ints) -> None:
        """Count a batch of scores, which has a row for each turn and a column for each number."""
        piles = np.minimum(np.ceil(scores / self.pile_width).astype(int), _PILE_COUNT - 1)
        flat_indexes = piles + _PILE_COUNT * np.arange(len(self.numbers))
        counts = np.bincount(flat_indexes.ravel(), minlength=self.piles.size)
        self.piles += counts.reshape(self.piles.shape)
        self._total_points += scores.sum(axis=0)
        self.trials += len(scores)


def _highest_number(rules: Rules) -> int:
    """Return the highest number that is worth trying, as a multiple of ten."""
    points = min(2 * usual_turn(rules), _MOST_GOOD_ROLLS * good_roll(rules))
    return max(10, 10 * round(points / 10))


def _fill_rightwards(scores: Ints) -> Ints:
    """Return the scores with each unwritten one copied from the nearest on its left."""
    written_columns = np.where(scores == _UNWRITTEN, 0, np.arange(scores.shape[1]))
    return np.take_along_axis(scores, np.maximum.accumulate(written_columns, axis=1), axis=1)


def held_at(rules: Rules, rolls: Sequence[WatchedRoll], number: int) -> tuple[int, int]:
    """Return how many of these rolls are made by someone who holds at a number, and their score."""
    # A roll that is undone does not count towards the limit.
    limit = (roll_limit(rules) or math.inf) + sum(watched.undone for watched in rolls)
    total = 0
    for rolls_made, watched in enumerate(rolls, 1):
        if watched.loses:
            return rolls_made, 0
        total = max(0, total + watched.points)
        if not watched.again and (total >= number or rolls_made >= limit):
            return rolls_made, total
    return len(rolls), 0
