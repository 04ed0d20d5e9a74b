"""This module is the experiment "Is a 1 due?"."""

from dataclasses import replace

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.lab.dice import WatchedRoll, batch_size, roll
from pig_game.strategy.odds import Floats, chances, deciders, on_repeat, repeats_matter, ways
from pig_game.text import lab as say

MOST_ROLLS = 8  # in one trial


class Due:
    """Each trial rolls on until a splat, with no holding, no roll limit and no second chance.

    Its arrays are indexed by how many good rolls have come before.
    """

    def __init__(self, rules: Rules, rng: "np.random.Generator") -> None:
        self.rules = replace(rules, one_throw=False, max_rolls=0, second_chance=False)
        self._leaves_out_a_second_chance = rules.second_chance
        self.trials = 0
        self.reached = np.zeros(MOST_ROLLS, int)
        self.splats = np.zeros(MOST_ROLLS, int)
        self.exact_splats, self.exact_reached = _exact_chances(self.rules)
        self._rng = rng

    @property
    def finding(self) -> str:
        first_roll = ways(self.rules, self.rules.dice)
        finding = say.never_due(self.rules, first_roll, repeats_matter(self.rules))
        return say.without_second_chance(finding) if self._leaves_out_a_second_chance else finding

    def run(self, most: int) -> list[WatchedRoll]:
        """Run up to that many more trials, and return the rolls of the first."""
        count = min(most, batch_size(self.rules))
        last_sums = np.zeros(count, np.int64)
        watched: list[WatchedRoll] = []
        for good_rolls in range(MOST_ROLLS):
            if len(last_sums) == 0:
                break
            rolls = roll(self.rules, last_sums, self._rng)
            self.reached[good_rolls] += len(last_sums)
            self.splats[good_rolls] += rolls.loses.sum()
            if not watched or not watched[-1].loses:
                watched.append(rolls.first())
            last_sums = rolls.sums[~rolls.loses]
        self.trials += count
        return watched


def _exact_chances(rules: Rules) -> tuple[Floats, Floats]:
    """Return the chance of a splat after each number of good rolls, and that of getting so far."""
    is_good = [not card.loses for card in deciders(rules)]
    # These three arrays are indexed by the sum of a roll.
    good_chance = chances(rules, rules.dice)[is_good].sum(axis=0)
    change_on_repeat = on_repeat(rules, rules.dice)[is_good].sum(axis=0)
    still_going = np.zeros(len(good_chance))
    still_going[0] = 1
    reached = [1.0]
    for _ in range(MOST_ROLLS):
        still_going = still_going.sum() * good_chance + still_going * change_on_repeat
        reached.append(max(0.0, still_going.sum()))
    before, after = np.array(reached[:-1]), np.array(reached[1:])
    survives = np.divide(after, before, out=np.full(MOST_ROLLS, np.nan), where=before > 0)
    return 1 - survives, before
