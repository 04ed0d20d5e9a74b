"""The best turns of a player who has a life saver.

However such a turn ends, its points are banked. So all that matters is the score that it has
reached, and the turns from every banked score share their states. That makes them cheap enough to
be planned afresh whenever a table is worked out.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from pig_game.strategy.lines import Line
from pig_game.strategy.machine import FORCED, FREE, Machine
from pig_game.strategy.odds import Floats
from pig_game.strategy.throws import Throws, sudden_ends
from pig_game.strategy.turns import Cancelled


class SafeTurn(NamedTuple):
    """What a sweep needs of a player. For each line, by their score, `kept` yields the chance of
    changing something and then winning. It is given my chances once the turn has passed, and counts
    on each line of those to be filled in before it is asked for the next."""

    leaves: Floats
    wiped: Floats
    kept: Callable[[Floats, list[Line]], Iterator[Floats]]


class SafeTurns:
    """For a single number of dice. Reaching `size` wins."""

    def __init__(self, throws: Throws, size: int) -> None:
        machine = self._machine = Machine(throws, size)
        # By line, last sum and kind. Along a row come their scores, and within
        # each of those the rolls so far, so that one roll more is one place further on.
        row = (size + 1) * machine.layers
        self._values = np.zeros((2 * size - 1, throws.lasts, machine.kinds, row))
        rows = 1 + throws.lasts * (throws.lasts > 1)
        self._wins, self._saves = sudden_ends(throws, size, saves=True).T[:, :rows, None]
        # Neither a first bust nor the wipe of an empty bank loses anything.
        bust, wipe = throws.losing[:, 0]
        self._stays = np.append(bust + wipe, np.full(size - 1, bust))[:, None]

    def best(self, saved: Floats, cancelled: Callable[[], bool]) -> SafeTurn:
        """`saved` is my chance, by my score and theirs, once the life saver has been spent."""
        wiped = np.zeros_like(saved)
        return SafeTurn(1 - self._stays + wiped, wiped, partial(self._kept, saved, cancelled))

    def _kept(
        self, saved: Floats, cancelled: Callable[[], bool], ahead: Floats, lines: list[Line]
    ) -> Iterator[Floats]:
        if cancelled():
            raise Cancelled
        machine = self._machine
        layers, limit = machine.layers, machine.throws.limit
        sudden = self._wins + self._saves * saved.T
        sudden, unspent = sudden.reshape(len(sudden), -1), (self._stays * saved).T.ravel()
        for line, end, low, high, cells in lines:
            start, stop = low * layers, (high + 1) * layers
            rolls = sudden[:, cells].repeat(layers, axis=1)
            onward = slice(start + bool(limit), stop + bool(limit))
            machine.pull(self._values[line:end], onward, rolls[:1], rolls[1:])
            yield rolls[0, ::layers] - unspent[cells]
            # By now the sweep has found what holding is worth on this line.
            holding, here = ahead.ravel()[cells], self._values[line, :, :, start:stop]
            rolls[1:] += rolls[0]
            rolling = rolls[-len(here) :]
            np.maximum(rolling, holding.repeat(layers), out=here[:, FREE])
            if machine.kinds > 1:
                here[:, FORCED] = rolling
            if limit:
                here[:, FREE, limit::layers] = holding
                here[:, :, limit + 1 :: layers] = here[:, :, limit::layers]
