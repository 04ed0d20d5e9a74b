"""What a roll limit costs a turn in which repeats matter.

Such a turn has too many states to be planned whole, so it is planned without its limit, and this is
taken off. In each state the player then loses either what the limit will cost further on, or by
holding early all that rolling would have gained, whichever is less.

Only a turn that could meet the limit before the target loses anything. So in place of its points,
its states go by how far those are above the least that its rolls so far could have scored.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig_game.strategy.machine import FORCED, FREE, Machine, Run
from pig_game.strategy.odds import Floats

# Single precision is twice as quick, and moves a win chance by a millionth of the largest cost.
_SMALL_COST = 0.2
# States worked out at once. With fewer the calls take the time, and more overflow the cache.
_PART = 100_000
_Choices = list[NDArray[np.bool_]]


class _Roll(NamedTuple):
    """One kind of roll, and by its sum the states that it leads to."""

    chances: Floats | None
    on_repeat: Floats | None
    sums: slice
    after: Floats


class _Layer(NamedTuple):
    """The states after some number of rolls: by last sum, and then by points and column."""

    states: Floats  # free and forced
    rolls: list[_Roll]  # those that lead here
    columns: int


class RollLimit:
    """`machine` is that of the turn with no limit. Its tables have a column for each of `banks`
    scores of mine, and within that for each of `rivals`."""

    def __init__(self, machine: Machine, limit: int, banks: int, rivals: int) -> None:
        self._machine, self._limit, self._banks, self._rivals = machine, limit, banks, rivals
        self._least = min(run.points[0] for run in machine.runs)
        self._first = limit * self._least  # the lowest total at which it can be met
        self._masses = machine.table(banks * rivals, np.float32)
        self._costly = False
        # For the losses and for two layers, in either precision.
        self._losses = np.zeros(self._masses.size)
        self._room = np.empty((2, 4 * (_PART + machine.throws.lasts * machine.size)))

    def cost(
        self, values: Floats, holding: Floats, ends: bool, roughly: bool
    ) -> tuple[Floats, Floats | None]:
        """By my score and theirs, given the `values` of free states, and those of `holding`.

        For a turn's `ends`, also the chance of reaching each state and then having to hold, or
        holding for fear of the limit.
        """
        below, cost = len(holding), np.zeros((self._banks, self._rivals))
        kind, masses = float if self._costly and not roughly else np.float32, self._masses[:below]
        losses = self._losses.view(kind)[: masses.size].reshape(masses.shape)
        if below <= self._first:
            return cost, None
        np.subtract(values[:below], holding.reshape(below, 1, 1, -1), out=losses[:, :, FREE])
        self._pull_forced_rolls(losses)
        if ends:
            masses[:] = 0
        for columns, totals in self._parts(below):
            part = np.s_[: self._first + totals, :, :, 0, columns]
            rows = np.ascontiguousarray(losses[part].transpose(2, 1, 0, 3))
            flat, shape = (*rows.shape[:2], -1), (totals, rows.shape[3])
            layers = [self._layer(room.view(kind), *shape) for room in self._room]
            cost.flat[columns], choices = self._backwards(layers, rows.reshape(flat), ends)
            if ends:
                rows = np.zeros_like(rows, masses.dtype)
                layer = self._layer(self._room[0].view(rows.dtype), *shape)
                self._forwards(layer, rows.reshape(flat), choices)
                masses[part] = rows.transpose(2, 1, 0, 3)
        if cost.max() > _SMALL_COST and not self._costly:
            self._costly = True
            if not roughly:
                return self.cost(values, holding, ends, roughly)
        if not ends:
            return cost, None
        self._push_forced_rolls(masses)
        return cost, masses[:, :, FREE]

    def _parts(self, below: int) -> Iterator[tuple[slice, int]]:
        """Some columns, and at how many totals the first of them can meet the limit."""
        start, end = 0, min(self._banks, below - self._first) * self._rivals
        while start < end:
            totals = below - self._first - start // self._rivals
            parts = math.ceil((end - start) * totals * self._machine.throws.lasts / _PART)
            stop = start + math.ceil((end - start) / parts)
            yield slice(start, stop), totals
            start = stop

    def _layer(self, room: Floats, totals: int, columns: int) -> _Layer:
        """Each row ends in empty totals, for the rolls that leave the limit behind."""
        runs = [
            (run, count)
            for run in self._machine.runs
            if (count := bisect_left(run.points, self._least + totals))
        ]
        spare = max(run.points[count - 1] for run, count in runs) - self._least
        shape = (2, self._machine.throws.lasts, (totals + spare) * columns)
        table, width = room[: math.prod(shape)].reshape(shape), totals * columns
        table[:, :, width:] = 0
        rolls = [
            self._roll(run, table[int(run.forced)], count, totals, columns) for run, count in runs
        ]
        return _Layer(table[:, :, :width], rolls, columns)

    def _roll(self, run: Run, table: Floats, count: int, totals: int, columns: int) -> _Roll:
        """A roll of some sum leads to that sum's row, as far along as it scores above the least.
        The next sum is thus one row down and `times` totals further along."""
        sums, row, kind = run.sums[:count], table.shape[1], table.dtype
        first = sums.start * row + (run.points[0] - self._least) * columns
        strides = sums.step * (row + run.times * columns) * kind.itemsize, kind.itemsize
        return _Roll(
            None if run.chances is None else run.chances[0, :count].astype(kind),
            None if run.on_repeat is None else run.on_repeat[:count].astype(kind),
            slice(sums.start, sums.stop, sums.step),
            np.ndarray((count, totals * columns), kind, table, first * kind.itemsize, strides),
        )

    def _backwards(
        self, layers: list[_Layer], losses: Floats, ends: bool
    ) -> tuple[Floats, _Choices]:
        after, here = layers
        step, width, choices = self._least * after.columns, here.states.shape[2], []
        after.states[: len(losses)] = losses[:, :, -width:]
        for rolls in reversed(range(1, self._limit)):
            loss, gain = here.states[FORCED], losses[FREE, :, rolls * step : rolls * step + width]
            loss[:] = _any_roll(after)
            for roll in after.rolls:
                if roll.on_repeat is not None:
                    loss[roll.sums] += roll.on_repeat * roll.after
            np.minimum(loss, gain, out=here.states[FREE])
            if ends:
                choices.append(loss >= gain)
            after, here = here, after
        return _any_roll(after)[: after.columns], choices[::-1]

    def _forwards(self, after: _Layer, stops: Floats, choices: _Choices) -> None:
        step, width = self._least * after.columns, after.states.shape[2]
        rolling = np.zeros_like(after.states[FREE])
        rolling[0, : after.columns] = 1
        for rolls in range(1, self._limit + 1):
            any_last = rolling.sum(axis=0)
            after.states[: len(stops)] = 0
            for roll in after.rolls:
                if roll.chances is not None:
                    np.add(roll.after, roll.chances[:, None] * any_last, out=roll.after)
                if roll.on_repeat is not None:
                    np.add(roll.after, roll.on_repeat * rolling[roll.sums], out=roll.after)
            if rolls == self._limit:
                break
            held = after.states[FREE] * choices[rolls - 1]
            stops[FREE, :, rolls * step : rolls * step + width] += held
            np.subtract(after.states[FREE], held, out=rolling)
            if len(stops) > 1:
                rolling += after.states[FORCED]
        stops[:, :, -width:] += after.states[: len(stops)]

    def _pull_forced_rolls(self, losses: Floats) -> None:
        """They go on past the limit."""
        machine = self._machine
        for total in reversed(range(self._first, len(losses))) if machine.kinds > 1 else ():
            any_last, rolls = np.zeros_like(losses[0, 0, FORCED]), losses[total, :, FORCED, 0]
            rolls[:] = 0
            machine.pull(losses[total:], slice(None), any_last, rolls)
            rolls += any_last

    def _push_forced_rolls(self, masses: Floats) -> None:
        machine = self._machine
        for total in range(self._first, len(masses)) if machine.kinds > 1 else ():
            rolls = masses[total, :, FORCED, 0]
            machine.push(masses[total:], slice(None), rolls.sum(axis=0, keepdims=True), rolls)


def _any_roll(layer: _Layer) -> Floats:
    """What a roll into the layer loses, but for repeats."""
    parts = (roll.chances @ roll.after for roll in layer.rolls if roll.chances is not None)
    return sum(parts, np.zeros_like(layer.states[FREE, 0]))
