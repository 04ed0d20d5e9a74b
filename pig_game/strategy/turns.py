"""The best turn with no life saver from every pair of scores, given what each is worth once banked.

Going backwards through a turn's points gives the best choice in each state. Going forwards again
gives the chance of each way in which such a turn can end. Worth is measured from that of a bust on
the first roll, which keeps full precision when a hundred dice almost never score.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig_game.strategy.machine import FORCED, FREE, START, Machine, product
from pig_game.strategy.odds import Floats
from pig_game.strategy.roll_limit import RollLimit
from pig_game.strategy.throws import WON, Throws, sudden_ends

# NumPy is quickest on about this many numbers at a time, so banked scores are taken in batches.
_BATCH, _LEAST_BATCHES = 50_000, 3
_LARGEST_TABLE = 10_000_000  # numbers
# With repeats, a longer roll limit than this is left to `RollLimit`.
_SHORT_LIMIT = 5


class Cancelled(Exception):
    """Whoever asked no longer wants the answer."""


class Turn(NamedTuple):
    """The chance of each way in which it can end, by my score and theirs."""

    won: Floats
    held: Floats  # also by my new score
    wiped: Floats
    leaves: Floats  # the chance that anything at all changes


class _Batch(NamedTuple):
    """Some of my scores, from `low` up."""

    low: int
    passed: Floats  # from `low` up to the target
    sudden: Floats  # what a win and a loss are worth, which come between my score and theirs

    @property
    def below(self) -> int:
        return len(self.passed)

    def holding(self, total: int) -> Floats:
        """By my score and then theirs. Past the target it is nothing, as that is a sudden end."""
        banks, _, rivals = self.sudden.shape
        worth, held = np.zeros((banks, rivals)), self.passed[total : total + banks]
        np.subtract(held, self.passed[: len(held)], out=worth[: len(held)])
        return worth.ravel()


# By turn total: where to roll, and which numbers of dice are the best.
_Choices = dict[int, tuple[NDArray[np.bool_], NDArray[np.bool_] | None]]


class Turns:
    """Reaching `size` wins. `rivals` is how many scores the other player can have."""

    def __init__(self, throws: Throws, size: int, rivals: int) -> None:
        machine = Machine(throws, size)
        if limit_apart := throws.lasts > 1 and machine.throws.limit > _SHORT_LIMIT:
            machine = Machine(replace(throws, limit=0), size)
        self._machine = machine
        self._size, self._rivals, self._counts = size, rivals, len(throws.counts)
        states = max(1, sum(v.lasts * len(v.rolls) for v in machine.live.values()) / size)
        room = size * rivals * machine.table(1).size / _LARGEST_TABLE
        batches = round(max(_LEAST_BATCHES, size * rivals * states / _BATCH, room))
        self._banks = -(-size // batches)
        self._limit = None
        if limit_apart:
            self._limit = RollLimit(machine, throws.limit, self._banks, rivals)
        self._values = machine.table(self._banks * rivals)
        past_the_target = (0, self._banks), (0, 0), (0, 0)
        self._sudden = np.pad(sudden_ends(throws, size, saves=False), past_the_target)

    @cached_property
    def _masses(self) -> Floats:
        """The chances of the ends only steer the next guess, so they can be rough if they are not
        tiny."""
        rough = self._machine.throws.past_the_target[WON].max() > 1e-9
        return self._machine.table(self._banks * self._rivals, np.float32 if rough else float)

    @cached_property
    def _rough_values(self) -> Floats:
        return np.zeros(self._masses.shape, self._masses.dtype)

    def best(
        self,
        passed: Floats,
        cancelled: Callable[[], bool],
        like: Turn | None = None,
        roughly: bool = False,
    ) -> Turn:
        """`passed` is my chance, by my score and theirs, once the turn has passed. If its ends
        will be much `like` those of another turn, it shares them, and only `won` is new.

        `won` is whatever makes the ends add up to the best turn's worth, so that is exact for this
        `passed`, however rough the other chances are. Planned `roughly`, it may be a millionth out.
        """
        size, shape = self._size, (self._size, self._rivals)
        ends = like[1:] if like else (np.zeros((*shape, size)), np.zeros(shape), np.empty(shape))
        turn = Turn(np.empty(shape), *ends)
        values = self._rough_values if roughly else self._values
        for batch in self._batches(passed):
            if cancelled():
                raise Cancelled
            scores = slice(batch.low, batch.low + self._banks)
            banks = len(turn.won[scores])
            worth, choices = self._backwards(batch, values)
            stops = None
            if self._limit:
                holding = np.array([batch.holding(total) for total in range(batch.below)])
                cost, stops = self._limit.cost(values[:, :, FREE], holding, not like, roughly)
                worth = worth - cost
            turn.won[scores] = worth[:banks]
            if not like:
                held, (won, lost) = self._forwards(batch, choices, stops)
                for bank, score in enumerate(range(size)[scores]):
                    turn.held[score, :, score:] = held[: size - score, bank].T
                turn.leaves[scores] = turn.held[scores].sum(axis=2) + (won + lost)[:banks]
                turn.wiped[scores] = lost[:banks]
        holds = (turn.held[:, :, None] @ np.ascontiguousarray(passed.T)[:, :, None])[:, :, 0, 0]
        turn.won[:] += turn.leaves * passed - holds - turn.wiped * passed[0]
        return turn

    def worth(self, passed: Floats) -> Floats:
        """What the best turn gains over a bust on its first roll, where repeats do not matter."""
        rows = [self._backwards(batch, self._values)[0] for batch in self._batches(passed)]
        return np.concatenate(rows)[: self._size]

    def _batches(self, passed: Floats) -> Iterator[_Batch]:
        size, banks = self._size, self._banks
        for low in range(0, size, banks):
            bust = passed.take(range(low, low + banks), axis=0, mode="clip")
            yield _Batch(low, passed[low:], np.stack([1 - bust, passed[0] - bust], axis=1))

    def _after(self, rolls: range) -> slice:
        return self._machine.after(rolls, self._banks * self._rivals)

    def _ends(self, batch: _Batch, total: int, lasts: int) -> Floats:
        """The chances of a win and of a loss, by my score, and by dice and then last sum."""
        low = batch.low + total
        ends = self._sudden[low : low + self._banks, : self._counts + lasts]
        if low == 0:
            ends = ends.copy()
            ends[0, :, 1] = 0  # the wipe of an empty bank loses nothing
        return ends

    def _backwards(self, batch: _Batch, values: Floats) -> tuple[Floats, _Choices]:
        machine, choices, counts = self._machine, _Choices(), self._counts
        kind = values.dtype
        worths = batch.sudden.astype(kind)
        for total, live in reversed([(0, START), *machine.live.items()]):
            if total >= batch.below:
                continue
            holding = batch.holding(total).astype(kind, copy=False)
            here = values[total, : live.lasts, :, live.rolls.start : live.rolls.stop + 1]
            if not live.may_roll:
                here[:, FREE] = holding
                continue
            lasts, layers = live.lasts * (machine.throws.lasts > 1), len(live.rolls)
            sudden = np.empty((counts + lasts, layers, self._banks, self._rivals), kind)
            ends = self._ends(batch, total, lasts).astype(kind, copy=False)
            np.matmul(ends, worths, out=sudden[:, 0].swapaxes(0, 1))
            sudden[:, 1:] = sudden[:, :1]
            rolls = sudden.reshape(counts + lasts, -1)
            machine.pull(
                values[total : batch.below],
                self._after(live.rolls),
                rolls[:counts],
                rolls[counts:],
            )
            if lasts:
                rolls[1:] += rolls[0]
            best = rolls.max(axis=0) if counts > 1 else rolls[-(lasts or 1) :]
            dice = rolls == best if counts > 1 else None
            rolling = best.reshape(-1, layers, len(holding))
            held = holding[None].repeat(layers, axis=0)  # longer rows are quicker
            choices[total] = (goes_on := rolling > held), dice
            if total == 0:
                break
            np.maximum(rolling, held, out=here[:, FREE, :layers])
            if machine.kinds > 1:
                here[:, FORCED, :layers] = rolling
            if machine.at_limit(live):
                goes_on[:, -1] = False
                here[:, FREE, -2] = holding
                here[:, :, -1] = here[:, :, -2]
        return rolling.reshape(self._banks, -1), choices

    def _forwards(
        self, batch: _Batch, choices: _Choices, stops: Floats | None
    ) -> tuple[Floats, Floats]:
        """The chance of holding at each total, and those of a sudden win and loss. `stops`
        are the chances of holding where the `choices`, which know of no limit, would roll."""
        machine, counts, columns = self._machine, self._counts, self._banks * self._rivals
        rolling = np.ones((1, 1, columns), self._masses.dtype)
        held = np.zeros((batch.below, columns), rolling.dtype)
        sudden = np.zeros((self._banks, 2, self._rivals))
        for total, live in [(0, START), *machine.live.items()]:
            if total >= batch.below:
                break
            if total:
                mass = machine.take(self._masses, total, live)
                rolling = mass[:, FREE] * (live.may_roll and choices[total][0])
                if stops is not None:
                    rolling -= stops[total, : live.lasts] * choices[total][0]
                held[total] = (mass[:, FREE] - rolling).sum(axis=(0, 1))
                if machine.kinds > 1:
                    rolling += mass[:, FORCED]
            if not (live.may_roll and rolling.any()):
                continue
            lasts, dice = live.lasts * (machine.throws.lasts > 1), choices[total][1]
            rolls = rolling.reshape(len(rolling), -1)
            if lasts:
                rolls = np.concatenate([rolls.sum(axis=0, keepdims=True), rolls])
            elif dice is not None:
                rolls = dice * (rolls / dice.sum(axis=0, dtype=np.uint8))  # ties are shared
            machine.push(
                self._masses[total : batch.below],
                self._after(live.rolls),
                rolls[:counts],
                rolls[counts:],
            )
            rolls = rolls.reshape(len(rolls), -1, self._banks, self._rivals).sum(axis=1)
            ends = self._ends(batch, total, lasts).transpose(0, 2, 1).astype(rolls.dtype)
            sudden += product(ends, rolls.transpose(1, 0, 2))
        return held.reshape(batch.below, self._banks, -1), sudden.transpose(1, 0, 2)
