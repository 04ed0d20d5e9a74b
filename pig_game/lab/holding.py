"""When should I hold? Each trial is a turn, with nothing in the bank and no life saver.

The same rolls are scored for every number that one might hold at.
"""

import math
from collections.abc import Sequence

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.lab.dice import Seen, batch_for, roll
from pig_game.strategy.effort import IsCancelled, never, stop_if
from pig_game.strategy.odds import Floats, Ints, chances, deciders, on_repeat, repeats_matter
from pig_game.strategy.payoff import good_roll, usual_turn
from pig_game.text import lab as say

_MOST_NUMBERS, _MOST_PILES = 40, 64
# The highest number is about this many good rolls, so only forced rolls can make a longest turn.
_MOST_GOOD_ROLLS, _LONGEST_TURN = 150, 1000
_FEW_CUT_SHORT = 0.001  # of the turns
_MOST_WORK = 3e6  # for each roll of the exact answer
_TIE, _NEVER = 1e-9, 1e-13


class Holding:
    """`piles` has a row for each of `numbers`: how many turns scored 0, 1 to `pile_width`, …"""

    def __init__(self, rules: Rules, rng: "np.random.Generator") -> None:
        self.rules, self._rng = rules, rng
        highest = min(2 * usual_turn(rules), _MOST_GOOD_ROLLS * good_roll(rules))
        top = max(10, 10 * round(highest / 10))
        step = math.ceil(top / _MOST_NUMBERS)
        self.numbers = range(step, top + 1, step)
        self.pile_width = math.ceil((top + 2 * rules.dice * rules.sides) / (_MOST_PILES - 1))
        self.trials = self._cut_short = 0
        self.piles = np.zeros((len(self.numbers), _MOST_PILES), int)
        self._points = np.zeros(len(self.numbers))
        self.exact: Floats | None = None  # until `exact_means` has been worked out

    @property
    def means(self) -> Floats:
        return self._points / max(1, self.trials)

    @property
    def best(self) -> list[int]:
        means = self.means if self.exact is None else self.exact
        return [
            n for n, mean in zip(self.numbers, means, strict=True) if mean >= means.max() - _TIE
        ]

    @property
    def finding(self) -> str:
        if self._cut_short > _FEW_CUT_SHORT * self.trials:
            return say.turns_too_long()
        most = float((self.means if self.exact is None else self.exact).max())
        return say.best_hold(self.rules, self.best, self.numbers, most, self.exact is not None)

    def run(self, most: int) -> list[Seen]:
        """Up to that many more trials. Returns the rolls of the first."""
        count, limit = min(most, batch_for(self.rules) // 2), roll_limit(self.rules) or math.inf
        # For each turn, what it scores is written at the first number that holds there.
        scores: Ints = np.full((count, len(self.numbers) + 1), -1)
        turns, seen = np.arange(count), list[Seen]()
        totals, last_sums, settled = (np.zeros(count, np.int64) for _ in range(3))
        for number in range(1, _LONGEST_TURN):
            rolls = roll(self.rules, last_sums, self._rng)
            seen += [rolls.first()] * int(turns[0] == 0)
            totals = (totals + rolls.points) * ~rolls.loses
            free = ~rolls.again
            stops = rolls.loses | (free & (number >= limit))
            passed = np.where(
                stops, len(self.numbers), np.minimum(totals // self.numbers.step, len(self.numbers))
            )
            holds = free & (passed > settled)
            scores[turns[holds], settled[holds]] = totals[holds]
            settled = np.where(holds, passed, settled)
            going = settled < len(self.numbers)
            turns, totals, last_sums, settled = (
                part[going] for part in (turns, totals, rolls.sums, settled)
            )
            if not len(turns):
                break
        scores[turns, settled] = 0
        self._cut_short += len(turns)
        self._count(scores[:, :-1])
        return seen

    def _count(self, scores: Ints) -> None:
        columns = np.arange(scores.shape[1])
        written = np.maximum.accumulate(np.where(scores >= 0, columns, 0), axis=1)
        scores = np.take_along_axis(scores, written, axis=1)
        piles = np.minimum(-(-scores // self.pile_width), _MOST_PILES - 1) + _MOST_PILES * columns
        self.piles += np.bincount(piles.ravel(), minlength=self.piles.size).reshape(
            self.piles.shape
        )
        self._points += scores.sum(axis=0)
        self.trials += len(scores)


def held_at(rules: Rules, rolls: Sequence[Seen], number: int) -> tuple[int, int]:
    """How many of a turn's rolls are made by someone who holds at that number, and their score."""
    total = 0
    for made, seen in enumerate(rolls, 1):
        total += seen.points
        if seen.loses or (not seen.again and (total >= number or 0 < roll_limit(rules) <= made)):
            return made, total * (not seen.loses)
    return len(rolls), 0


def exact_means(rules: Rules, numbers: range, cancelled: IsCancelled = never) -> Floats | None:
    """Return each number's average score, or None if that would take too long to work out."""
    top, repeats = numbers[-1], repeats_matter(rules)
    table, change = chances(rules, rules.dice), on_repeat(rules, rules.dice)
    outcomes = [
        (card, int(total), table[row, total], change[row, total])
        for row, card in enumerate(deciders(rules))
        for total in np.flatnonzero((table[row] > _NEVER) | (change[row] > _NEVER))
        if not card.loses
    ]
    if 2 * len(outcomes) * len(numbers) * top > _MOST_WORK:
        return None
    # By the last sum: the chance of each total so far, and that times the total. The last column
    # stands for all from `top` up.
    start = np.zeros((2, len(numbers), top + 1))
    start[0, :, 0] = 1
    going, means = {0: start}, np.zeros(len(numbers))
    holds = np.arange(top + 1) >= np.array(numbers)[:, None]
    for made in range(1, _LONGEST_TURN):
        stop_if(cancelled)
        before, going = going, {}
        every = sum(before.values(), np.zeros_like(start))
        if every[0].sum() < _NEVER:
            return means
        for card, total, chance, if_repeated in outcomes:
            after = _moved(
                chance * every + if_repeated * before.get(total, 0.0), card.points(total)
            )
            if not card.again:
                banks = holds | (0 < roll_limit(rules) <= made)
                means += (after[1] * banks).sum(axis=1)
                after *= ~banks
            going[total * repeats] = going.get(total * repeats, 0.0) + after
    return None


def _moved(turns: Floats, points: int) -> Floats:
    """After a roll that scores that much."""
    staying = max(0, turns.shape[-1] - 1 - points)
    after = np.zeros_like(turns)
    after[..., points : points + staying] = turns[..., :staying]
    after[..., -1] = turns[..., staying:].sum(axis=-1)
    after[1] += points * after[0]
    return after
