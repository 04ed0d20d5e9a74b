"""A turn as a small machine, for many pairs of scores at once.

Its state is the turn's points, the last sum, whether a roll is forced, and the rolls so far. A
table has a row for each of the first three together. Along a row come the rolls so far, and for
each of those a column for each pair of scores. Laid out so, the states that one kind of roll leads
to are evenly spaced rows, which NumPy reads without copying.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from pig_game.strategy.odds import Floats
from pig_game.strategy.throws import Scoring, Throws

FREE, FORCED = range(2)
# States that are reached more rarely than this, beside the commonest, are left out.
_NEVER = 1e-11
# So is a roll limit that is met more rarely than this.
_NEVER_LIMITED = 1e-8


class Live(NamedTuple):
    """The states that matter at one total: the last sums below `lasts`, after these `rolls`."""

    lasts: int
    rolls: range
    may_roll: bool


START = Live(0, range(1), True)


class Run(NamedTuple):
    """Rolls whose sums are evenly spaced."""

    sums: range
    points: list[int]
    times: int
    forced: bool
    row: int
    stride: int
    chances: Floats | None  # none if only a repeat scores so
    on_repeat: Floats | None


class Machine:
    """For turn totals below `size`."""

    def __init__(self, throws: Throws, size: int) -> None:
        self.throws, self.size = throws, size
        self.kinds = 1 + any(scoring.forced for scoring in throws.scorings)
        self.runs = [self._run(scoring) for scoring in throws.scorings]
        reached = self._reached()
        # How often the limit could end a turn, beside how often a turn scores at all.
        first = sum(mass[..., 0].sum() for mass in reached.values())
        last = sum(mass[:, FREE, -1].sum() for mass in reached.values())
        if throws.limit > 1 and last <= _NEVER_LIMITED * first:
            self.throws = replace(throws, limit=0)
            reached = self._reached()
        self.live = self._live(reached)

    @property
    def layers(self) -> int:
        """A forced roll at the limit leads to one further layer, which is the limit again."""
        return self.throws.limit + 2 if self.throws.limit else 1

    def after(self, rolls: range, columns: int) -> slice:
        """The part of a row that one more roll leads to."""
        first = (rolls.start + bool(self.throws.limit)) * columns
        return slice(first, first + len(rolls) * columns)

    def table(self, columns: int, kind: DTypeLike = float) -> Floats:
        return np.zeros((self.size, self.throws.lasts, self.kinds, self.layers, columns), kind)

    def at_limit(self, live: Live) -> bool:
        return 0 < self.throws.limit == live.rolls[-1]

    def pull(self, values: Floats, part: slice, by_dice: Floats, by_last: Floats) -> None:
        """Add what the states after a roll are worth: by dice, and what a repeat changes by last
        sum. `values` runs from the total before the roll to the last that falls short of a win."""
        for run, after in self._onward(values, part):
            if run.chances is not None:
                by_dice += product(run.chances[:, : len(after)].astype(values.dtype), after)
            if run.on_repeat is not None:
                sums = by_last[run.sums.start :: run.sums.step][: len(after)]
                sums += run.on_repeat[: len(sums)].astype(values.dtype) * after[: len(sums)]

    def push(self, masses: Floats, part: slice, by_dice: Floats, by_last: Floats) -> None:
        """The other way round: pass the chance of making each roll on to the states after it."""
        for run, after in self._onward(masses, part):
            if run.chances is not None:
                after += product(run.chances[:, : len(after)].T.astype(masses.dtype), by_dice)
            if run.on_repeat is not None:
                sums = by_last[run.sums.start :: run.sums.step][: len(after)]
                after[: len(sums)] += run.on_repeat[: len(sums)].astype(masses.dtype) * sums

    def take(self, masses: Floats, total: int, live: Live) -> Floats:
        """The chances that have been pushed to one total, which is left empty."""
        here = masses[total, : live.lasts, :, live.rolls.start : live.rolls.stop + 1]
        taken = here[:, :, : len(live.rolls)].copy()
        if self.at_limit(live):
            taken[:, :, -1] += here[:, :, -1]
        here[:] = 0
        return taken

    def _onward(self, table: Floats, part: slice) -> Iterator[tuple[Run, Floats]]:
        rows = table.reshape(len(table) * self.throws.lasts * self.kinds, -1)
        for run in self.runs:
            if count := bisect_left(run.points, len(table)):
                end = run.row + count * run.stride
                yield run, rows[run.row : end : run.stride, part]

    def _run(self, scoring: Scoring) -> Run:
        used, lasts = scoring.sums, self.throws.lasts
        sums = range(used[0], used[-1] + 1, max(1, np.gcd.reduce(np.diff(used))))
        points = [scoring.flat + scoring.times * total for total in sums]
        repeats = lasts > 1
        return Run(
            sums,
            points,
            scoring.times,
            scoring.forced,
            (points[0] * lasts + sums[0] * repeats) * self.kinds + scoring.forced,
            max(1, (scoring.times * lasts + repeats) * sums.step * self.kinds),
            scoring.chances[:, sums] if scoring.chances.any() else None,
            scoring.on_repeat[sums, None] if scoring.on_repeat.any() else None,
        )

    def _reached(self) -> dict[int, Floats]:
        """By total, for a player who never holds, and who rolls every number of dice at once."""
        limit, counts = self.throws.limit, len(self.throws.counts)
        every = Live(self.throws.lasts, range(1, limit + 1) if limit else range(1), True)
        masses, reached = self.table(1), {}
        self.push(masses, self.after(START.rolls, 1), np.ones((counts, 1)), np.zeros((0, 1)))
        for total in range(1, self.size):
            mass = self.take(masses, total, every)[..., 0]
            if mass.any():
                reached[total] = mass.copy()
                mass[:, FREE, -1] *= not limit
                rolling = mass.sum(axis=1)
                self.push(
                    masses[total:],
                    self.after(every.rolls, 1),
                    rolling.sum(axis=0)[None].repeat(counts, 0),
                    rolling,
                )
        return reached

    def _live(self, reached: dict[int, Floats]) -> dict[int, Live]:
        limit = self.throws.limit
        commonest = max((mass[:, FREE].max() for mass in reached.values()), default=0)
        found = {}
        for total, mass in reached.items():
            lasts, kinds, layers = np.nonzero(mass > _NEVER * min(1, commonest))
            if len(lasts):
                rolls = range(layers.min() + bool(limit), layers.max() + bool(limit) + 1)
                may_roll = not limit or rolls[0] < limit or bool(kinds.any())
                found[total] = Live(int(lasts.max()) + 1, rolls, may_roll)
        return found


def product(left: Floats, right: Floats) -> Floats:
    """Of matrices. `matmul` is slow when there is only one term to add."""
    return left * right if left.shape[-1] == 1 else left @ right
