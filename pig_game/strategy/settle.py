"""Two-player win chances, by policy iteration.

The unknown is a table, `wins[mine, theirs]` at the start of a turn. Given a guess at it, both
players plan their best turns. The table is then worked out for players who keep to those plans, and
that is the next guess. A handful of rounds settle it.

Where the two seats differ, by their life savers or their place in a round, there is a table for
each, and the turn passes from one to the other.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from pig_game.strategy.diagonals import diagonals
from pig_game.strategy.odds import Floats
from pig_game.strategy.safe_turns import SafeTurn
from pig_game.strategy.turns import Turn

# A table has settled once it changes by less than this, or ten times this if it is closing in fast.
_SETTLED, _FAST = 2e-7, 100
# From here on few plans change, so the last round's equations will do.
_NEARLY = 2e-3

_REMEMBERED_SWEEPS, _MOST_SWEEPS = 24, 60
_BUFFER = 256  # numbers


def passed_from(wins: Floats) -> Floats:
    """For each table, the chance of its player once the turn has passed."""
    return np.ascontiguousarray(1 - wins[::-1].transpose(0, 2, 1))


@contextmanager
def _unbuffered() -> Iterator[None]:
    """NumPy copies rows that are shorter than its buffer, which doubles the time of ours."""
    before = np.setbufsize(_BUFFER)
    try:
        yield
    finally:
        np.setbufsize(before)


@_unbuffered()
def settle(
    best: Callable[[int, Floats, Turn | None], Turn | SafeTurn],
    wins: Floats,
    rounds: float = math.inf,
) -> Floats:
    """`best` plans the turns of one of the tables, given its part of `passed_from`."""
    last, trust = 1.0, 1.0
    likes: list[Turn | None] = [None] * len(wins)
    while True:
        passed = passed_from(wins)
        turns = [best(seat, passed[seat], like) for seat, like in enumerate(likes)]
        better = _Sweeps(turns, passed).wins()
        change = float(np.abs(better - wins).max())
        rounds -= 1
        settled = change < _SETTLED * (10 if change * _FAST < last < 1 else 1)
        # Turns with life savers are planned within the sweep, so two of them need only one.
        if settled or not rounds or all(isinstance(turn, SafeTurn) for turn in turns):
            return better
        nearly = change <= min(_NEARLY, last / 4)
        likes = [turn if nearly and isinstance(turn, Turn) else None for turn in turns]
        del turns  # or two sets of them would be in memory at once
        # Two players who both change their plans at once can go round in circles. A short step can
        # gain only a little, so it is judged by its length, or the steps would never grow again.
        trust = trust / 2 if change > (1 - trust / 10) * last else min(1, 2 * trust)
        wins, last = wins + trust * (better - wins), change


class _Planned:
    """The linear equations for the win chances of a player who keeps to a plan."""

    def __init__(self, turn: Turn, passed: Floats) -> None:
        self.leaves, self.wiped = turn.leaves, turn.wiped
        self._held = turn.held.reshape(passed.size, 1, -1)
        holds = (turn.held[:, :, None] @ np.ascontiguousarray(passed.T)[:, :, None])[:, :, 0, 0]
        self._sure = turn.worth + turn.leaves * passed - holds - turn.wiped * passed[0]

    def kept(self, ahead: Floats) -> Iterator[Floats]:
        """For each diagonal, by my score: the chance of changing something, and then winning other
        than after a wipe. `ahead` is read only where the sweep has already been."""
        sure = self._sure.ravel()
        for _, low, high, cells in diagonals(len(ahead)):
            onward = ahead[low : high + 1, low:, None][::-1]
            yield sure[cells] + (self._held[cells, :, low:] @ onward)[:, 0, 0]


class _Sweeps:
    def __init__(self, turns: list[Turn | SafeTurn], passed: Floats) -> None:
        self._seats = [
            _Planned(turn, passed[seat]) if isinstance(turn, Turn) else turn
            for seat, turn in enumerate(turns)
        ]
        self._ahead = np.ascontiguousarray(passed.transpose(0, 2, 1))  # by their score, then mine
        self._wiped = np.array([turn.wiped for turn in turns])
        self._leaves = np.array([turn.leaves for turn in turns])

    def wins(self) -> Floats:
        """Wipes lead back to a score of 0, so the chances there are guessed, and then improved.
        The further the table moves, the less precisely it is needed."""
        before, guess, history = self._ahead.copy(), self._ahead[:, :, 0].copy(), []
        for _ in range(_MOST_SWEEPS):
            self._sweep(guess)
            found = self._ahead[:, :, 0].flatten()
            change = found - guess.ravel()
            moved = np.abs(self._ahead - before).max()
            if not self._wiped.any() or np.abs(change).max() < max(moved**2 / 10, _SETTLED / 100):
                break
            history.append((found, change))
            guess = _leap(history[-_REMEMBERED_SWEEPS:]).reshape(guess.shape)
        return 1 - self._ahead[::-1]

    def _sweep(self, after_wipe: Floats) -> None:
        """A pair of turns that bust into each other is solved outright."""
        seats, size, _ = self._ahead.shape
        wiped = (self._wiped * after_wipe[:, None]).reshape(seats, -1)
        leaves, theirs = self._leaves, self._leaves[::-1].transpose(0, 2, 1)
        either = leaves + (1 - leaves) * theirs
        own, mirrored = ((part / either).reshape(seats, -1) for part in (1, 1 - leaves))
        rest = (1 - (1 - leaves) * theirs / either).reshape(seats, -1)
        ahead = self._ahead.reshape(seats, -1)[::-1]
        keeping = [seat.kept(part) for seat, part in zip(self._seats, self._ahead, strict=True)]
        for (*_, cells), *parts in zip(diagonals(size), *keeping, strict=True):
            kept = wiped[:, cells] + parts
            ahead[:, cells] = (
                rest[:, cells] - own[:, cells] * kept + mirrored[:, cells] * kept[::-1, ::-1]
            )


def _leap(history: list[tuple[Floats, Floats]]) -> Floats:
    """Anderson mixing. Wipes send a game round in circles, and plain sweeps then only creep."""
    guesses, changes = (np.array(column) for column in zip(*history, strict=True))
    mix = np.linalg.lstsq(np.diff(changes, axis=0).T, changes[-1], rcond=None)[0]
    leap: Floats = guesses[-1] - mix @ np.diff(guesses, axis=0)
    return leap
