"""This module lists all that can come of one roll, as the arrays that the turn planner reads."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import Floats, Ints, chances, deciders, on_repeat, repeats_matter

# The ways in which a roll, with any rolls that it forces, can end.
FREE_TO_HOLD = 0
BUST = 1
WIPE = 2


@dataclass(frozen=True, eq=False)
class RollTable:
    """A roll table lists the outcomes of a roll, and the chance of each.

    Scoring outcome `n` adds `points[n]`, and leaves `last_sum[n]` for a repeat to match.

    Chances are by the number of dice, which is an index into `counts`, and then by the sum of the
    roll before. That sum is always 0 under rules where repeats do not matter.
    """

    counts: tuple[int, ...]
    points: Ints
    forces_a_roll: Ints  # 0 or 1
    last_sum: Ints
    scoring: Floats  # the chance of each scoring outcome
    losing: Floats  # the chance of a bust, and of a wipe
    roll_limit: int
    second_chance: bool

    @property
    def last_sums(self) -> int:
        """This is how many different sums of the roll before have to be told apart."""
        return int(self.losing.shape[1])

    @cached_property
    def can_force(self) -> bool:
        """This is true if any outcome forces another roll."""
        return bool(self.forces_a_roll.any())

    @cached_property
    def until_free(self) -> Floats:
        """These are the chances of `FREE_TO_HOLD`, `BUST` and `WIPE` after any forced rolls."""
        same_sum = np.eye(self.last_sums)
        ends = np.dstack([self.scoring @ (1 - self.forces_a_roll), self.losing])
        # A forced roll that leaves the same sum behind changes nothing, so it is left out. That
        # also avoids "1 less the chance of another roll", which can round to 0.
        moves_on = (self.scoring * self.forces_a_roll) @ same_sum[self.last_sum] * (1 - same_sum)
        leaves = ends.sum(axis=2) + moves_on.sum(axis=2)
        solved: Floats = np.linalg.solve(same_sum * leaves[:, :, None] - moves_on, ends)
        return solved


@lru_cache(maxsize=16)
def roll_table(rules: Rules, counts: tuple[int, ...], most_points: int) -> RollTable:
    """List the outcomes of rolling each of `counts` dice. Points are capped at `most_points`."""
    repeats = repeats_matter(rules)
    shape = len(counts), (max(counts) * rules.sides + 1 if repeats else 1)
    scoring: dict[tuple[int, bool, int], Floats] = defaultdict(lambda: np.zeros(shape))
    busts, wipes = np.zeros(shape), np.zeros(shape)
    for index, dice in enumerate(counts):
        by_card = zip(deciders(rules), chances(rules, dice), on_repeat(rules, dice), strict=True)
        for card, by_sum, change_if_repeated in by_card:
            for total in np.flatnonzero((by_sum != 0) | (change_if_repeated != 0)).tolist():
                if card.effect.loses_the_bank:
                    by_last_sum = wipes[index]
                elif card.loses:
                    by_last_sum = busts[index]
                else:
                    points = min(most_points, card.points(total))
                    outcome = points, card.again, (total if repeats else 0)
                    by_last_sum = scoring[outcome][index]
                # This is a view, so adding to it fills in the array that it was taken from.
                by_last_sum += by_sum[total]
                if repeats:
                    by_last_sum[total] += change_if_repeated[total]
    points, forces_a_roll, last_sum = np.array(list(scoring)).T
    return RollTable(
        counts=counts,
        points=points,
        forces_a_roll=forces_a_roll,
        last_sum=last_sum,
        scoring=np.stack(list(scoring.values()), axis=-1),
        losing=np.stack([busts, wipes], axis=-1),
        roll_limit=roll_limit(rules),
        second_chance=rules.second_chance,
    )
