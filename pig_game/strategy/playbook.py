"""The turns that were planned last.

A plan for one pair of scores can be played against any other score of theirs, and it ends in the
same ways. So among all those for my score, one is usually close to the best. Weighing them can be
done in the middle of a sweep, which planning cannot.
"""

import numpy as np
from numpy.typing import NDArray

from pig_game.strategy.odds import Floats
from pig_game.strategy.throws import Throws
from pig_game.strategy.turns import Turn

_MOST_PLANS, _MOST_NUMBERS = 200, 1_000_000  # for each score of mine, and in all
# Their chances come from up to 200 rolls in single precision. So one has to be better by this share
# of what is at stake, and by more than `settle` tilts the table.
_CLEARLY, _TILTED = 2e-5, 1e-9
# A roll limit takes chances from one another, which leaves this much rounding whatever is at stake.
_LIMITED = 2e-6
_PATIENCE = 4  # rounds, of which the first three often creep


class Playbook:
    """Using it costs as much as a few rounds of planning. So `settle` first counts `patience` down,
    by one for each round that only creeps."""

    def __init__(self, throws: Throws, size: int) -> None:
        # Repeats make planning so slow that the playbook pays from the first round.
        self.patience = 0 if throws.lasts > 1 else _PATIENCE
        self._noise = _LIMITED if throws.limit else _TILTED
        self._room = min(_MOST_PLANS, _MOST_NUMBERS // size**2)
        # By my score, and then by plan: the chances of each hold, a win and a wipe.
        self._book = np.empty((size, 0, size + 2), np.float32)

    @property
    def is_empty(self) -> bool:
        return not self._book.size

    def add(self, turn: Turn) -> None:
        """The oldest plans make room, except for the very first. A guess repeats its plans from
        one score of theirs to the next, and only one of each is kept."""
        differ = np.flatnonzero(np.diff(turn.won, prepend=np.nan).any(axis=0))
        some = differ[:: -(-len(differ) // self._room)]
        _, held, wiped, leaves = (part[:, some] for part in turn)
        won = leaves - wiped - held.sum(axis=2)  # its own fits only the table it was planned for
        new = np.concatenate([held, np.dstack([won, wiped])], axis=2, dtype=np.float32)
        self._book = np.hstack(
            [self._book[:, :1], new, self._book[:, 1 : self._room - new.shape[1]]]
        )

    def improve(self, plans: Turn, low: int, theirs: NDArray[np.int_], passed: Floats) -> float:
        """Change each of the `plans` that one from the book beats, and return the most that any
        gains. Row i is my score `low + i` against `theirs[i]`, and `passed[i]` is my chance there
        by my new score."""
        mine, bust = low + np.arange(len(theirs)), passed.diagonal(low)
        won, held, wiped, leaves = (part[mine, theirs] for part in plans)
        own = won + np.einsum("ij,ij->i", held, passed) + wiped * passed[:, 0] - leaves * bust
        worths = np.column_stack([passed[:, low:], np.ones_like(bust), passed[:, 0]]).T - bust
        book = self._book[low : low + len(mine), :, low:]
        others = (book @ worths.T[..., None].astype(np.float32))[..., 0]
        gains, at_stake = others.max(axis=1) - own, np.abs(own) + np.abs(wiped * worths[-1])
        if not (beaten := gains > _CLEARLY * at_stake + self._noise * leaves).any():
            return 0
        best = self._book[mine[beaten], others[beaten].argmax(axis=1)].astype(float)
        better = Turn(best[:, -2], best[:, :-2], best[:, -1], best.sum(axis=1))
        for plan, part in zip(plans, better, strict=True):
            plan[mine[beaten], theirs[beaten]] = part
        return float(gains[beaten].max())
