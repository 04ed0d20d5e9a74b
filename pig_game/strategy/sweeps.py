"""The win chances of players who keep to their plans, worked out from the highest scores down."""

from collections.abc import Iterator

import numpy as np

from pig_game.strategy.lines import Line, diagonals
from pig_game.strategy.odds import Floats
from pig_game.strategy.playbook import Playbook
from pig_game.strategy.safe_turns import SafeTurn
from pig_game.strategy.turns import Turn
from pig_game.strategy.wipes import AfterWipes

_MOST_SWEEPS = 60
_TRIES = 2  # of the playbook, for each diagonal
# `_slopes` takes as long as this many sweeps for each pair of scores, so those are tried first.
_SLOPES_COST = 0.0007


def _kept(turn: Turn | SafeTurn, ahead: Floats, lines: list[Line]) -> Iterator[Floats]:
    """For each diagonal, by my score: the chance of changing something, and then winning other
    than after a wipe. `ahead` is read only where the sweep has already been."""
    if isinstance(turn, SafeTurn):
        yield from (part[::-1] for part in turn.kept(ahead, lines))
        return
    won, held = turn.won.ravel(), turn.held.reshape(ahead.size, 1, -1)
    for *_, low, high, cells in lines:
        onward = ahead[low : high + 1, low:, None][::-1]
        yield won[cells] + (held[cells, :, low:] @ onward)[:, 0, 0]


class Sweeps:
    def __init__(self, turns: list[Turn | SafeTurn], passed: Floats, wipes: AfterWipes) -> None:
        self._turns, self._wipes = turns, wipes
        self._ahead = np.ascontiguousarray(passed.transpose(0, 2, 1))  # by their score, then mine

    def wins(self, precision: float) -> Floats:
        """Wipes lead back to a score of 0, so the chances there are guessed, and then improved.
        The further the table moves, the less precisely it is needed."""
        before, guess = self._ahead.copy(), self._ahead[:, :, 0].flatten()
        self._wipes.tried.clear()
        wiped = np.array([turn.wiped for turn in self._turns])
        leaves = np.array([turn.leaves for turn in self._turns])
        pairs = _paired(leaves, leaves[::-1].transpose(0, 2, 1))
        for _ in range(_MOST_SWEEPS):
            self._sweep(wiped * guess.reshape(len(wiped), 1, -1), pairs)
            change = self._ahead[:, :, 0].ravel() - guess
            moved = np.abs(self._ahead - before).max()
            if not wiped.any() or np.abs(change).max() < max(moved**2 / 10, precision):
                break
            match self._turns:
                case [Turn() as plans] if len(self._wipes.tried) > plans.won.size * _SLOPES_COST:
                    self._wipes.learn(_slopes(plans))
            guess = self._wipes.next_guess(guess, change)
        return 1 - self._ahead[::-1]

    def improve(self, playbook: Playbook, plans: Turn) -> None:
        """One sweep for players who both have these `plans`, in which each is changed if one from
        the book now does better."""
        (ahead,) = self._ahead
        for line in diagonals(len(ahead)):
            theirs = np.arange(line.high, line.low - 1, -1)
            # First, or plans would be weighed against what a bust was worth a sweep ago.
            _work_out(plans, ahead, line)
            for _ in range(_TRIES):
                if not playbook.improve(plans, line.low, theirs, ahead[theirs]):
                    break
                _work_out(plans, ahead, line)

    def _sweep(self, won_after_wipe: Floats, pairs: list[Floats]) -> None:
        seats, size, _ = self._ahead.shape
        wiped, rest, own, mirrored = (part.reshape(seats, -1) for part in (won_after_wipe, *pairs))
        ahead = self._ahead.reshape(seats, -1)[::-1]
        lines = diagonals(size)
        keeping = map(_kept, self._turns, self._ahead, [lines] * seats)
        for (*_, cells), *parts in zip(lines, *keeping, strict=True):
            kept = wiped[:, cells] + parts
            ahead[:, cells] = (
                rest[:, cells] - own[:, cells] * kept + mirrored[:, cells] * kept[::-1, ::-1]
            )


def _work_out(plans: Turn, ahead: Floats, line: Line) -> None:
    """One diagonal of a single table, with the chances after a wipe as they stand."""
    (kept,), leaves = _kept(plans, ahead, [line]), plans.leaves.flat[line.cells]
    kept += ahead[line.low : line.high + 1, 0][::-1] * plans.wiped.flat[line.cells]
    rest, own, mirrored = _paired(leaves, leaves[::-1])
    ahead.flat[line.cells] = rest - own * kept + mirrored * kept[::-1]


def _slopes(plans: Turn) -> Floats:
    """For a single table, how much each chance that a sweep finds at 0 moves with each guess."""
    size = len(plans.won)
    held = plans.held.reshape(size * size, 1, size).astype(np.float32)  # they only steer
    slopes = np.zeros((size, size, size), held.dtype)
    _, own, mirrored = (part.reshape(-1, 1) for part in _paired(plans.leaves, plans.leaves.T))
    for *_, low, high, cells in diagonals(size):
        kept = (held[cells, :, low:] @ slopes[low : high + 1, low:][::-1])[:, 0]
        kept[:, low : high + 1] += np.fliplr(np.diag(plans.wiped.flat[cells]))
        slopes.reshape(-1, size)[cells] = mirrored[cells] * kept[::-1] - own[cells] * kept
    return slopes[:, 0].astype(float)


def _paired(leaves: Floats, theirs: Floats) -> list[Floats]:
    """Two turns that bust into each other are solved outright. My chance of losing is the first of
    these, less the second times what I keep, plus the third times what they keep."""
    either = leaves + (1 - leaves) * theirs
    return [1 - (1 - leaves) * theirs / either, 1 / either, (1 - leaves) / either]
