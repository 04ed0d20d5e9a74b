"""Is a 1 due? Each trial rolls on until a splat, with no holding and no limit."""

from dataclasses import replace

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.lab.dice import Seen, batch_for, roll
from pig_game.strategy.odds import Floats, chances, deciders, on_repeat, repeats_matter, ways
from pig_game.text import lab as say

ROLLS = 8  # at most, in a trial


class Due:
    """Its arrays go by how many good rolls have come before."""

    def __init__(self, rules: Rules, rng: "np.random.Generator") -> None:
        rules = replace(rules, one_throw=False, max_rolls=0)
        self.rules, self._rng = rules, rng
        self.trials = 0
        self.reached, self.splats = np.zeros(ROLLS, int), np.zeros(ROLLS, int)
        self.exact_splats, self.exact_reached = _exact(rules)

    @property
    def finding(self) -> str:
        return say.never_due(
            self.rules, ways(self.rules, self.rules.dice), repeats_matter(self.rules)
        )

    def run(self, most: int) -> list[Seen]:
        """Up to that many more trials. Returns the rolls of the first."""
        count = min(most, batch_for(self.rules))
        last_sums, seen = np.zeros(count, np.int64), list[Seen]()
        for number in range(ROLLS):
            if len(last_sums):
                rolls = roll(self.rules, last_sums, self._rng)
                self.reached[number] += len(last_sums)
                self.splats[number] += rolls.loses.sum()
                seen += [rolls.first()] * (not seen or not seen[-1].loses)
                last_sums = rolls.sums[~rolls.loses]
        self.trials += count
        return seen


def _exact(rules: Rules) -> tuple[Floats, Floats]:
    """The chance of a splat after so many good rolls, and that of getting so far."""
    good = [not card.loses for card in deciders(rules)]
    scoring, change = (table(rules, rules.dice)[good].sum(axis=0) for table in (chances, on_repeat))
    by_last, reached = 1.0 * (np.arange(len(scoring)) == 0), [1.0]
    for _ in range(ROLLS):
        by_last = by_last.sum() * scoring + by_last * change
        reached.append(max(0.0, by_last.sum()))
    before, after = np.array(reached[:-1]), np.array(reached[1:])
    return 1 - np.divide(after, before, out=np.full(ROLLS, np.nan), where=before > 0), before
