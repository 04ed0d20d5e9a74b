"""Exact two-player win chances.

The only unknown is the table `wins[mine, theirs]` at the start of a turn. Given a guess at it,
one backward pass over banked + turn total plays the best turn for every pair of scores at once.
A turn's value is carried as two numbers, `kept + (1 - survives) * after_bust`, so that
`wins[i, j]` and `wins[j, i]` are two linear equations, solved outright. Carrying the chance of
surviving, not of busting, keeps full precision when a hundred dice almost never score.
"""

import math
from collections.abc import Callable

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.strategy.odds import Floats, counts_worth_trying, odds

MAX_TARGET = 200
MAX_TARGET_PICKED = 100

_SETTLED = 5e-9
_REMEMBERED_PASSES = 16
_CHEAP_PASSES = 24
_KEPT, _SURVIVES = 0, 1


class TooBigToSolve(ValueError):
    """These rules cannot be solved exactly in about ten seconds and 500 MB."""


class Cancelled(Exception):
    """Whoever asked no longer wants the answer."""


def check_solvable(rules: Rules) -> None:
    limit = MAX_TARGET_PICKED if rules.pick_dice else MAX_TARGET
    if rules.target > limit:
        dice = "picked" if rules.pick_dice else "fixed"
        raise TooBigToSolve(
            f"a target of {rules.target} is too high to solve exactly: "
            f"the limit with {dice} dice is {limit}"
        )


def win_table(rules: Rules, cancelled: Callable[[], bool]) -> Floats:
    check_solvable(rules)
    turns = _Turns(rules, not rules.one_throw, cancelled)
    wins = np.full((rules.target, rules.target), 0.5)
    if not (rules.one_throw and rules.pick_dice and turns.forces):
        return _settle(turns, wins)
    # Dice picked for a forced roll are a choice in mid-turn, but a rare one. So the cheap
    # passes do the work, corrected now and then by what a full pass makes of their answer.
    # Where two numbers of dice nearly tie they can flip between them for ever, so they are
    # rationed, and the full passes take over when they stop helping.
    wins = _settle(turns, wins, _CHEAP_PASSES)
    full, last = _Turns(rules, True, cancelled), 1.0
    full.start[:] = turns.start
    while (off := np.abs((exact := full.improve(wins)) - wins).max()) > 4 * _SETTLED:
        if off > last / 2:
            return _settle(full, exact)
        wins, last = _settle(turns, wins, _CHEAP_PASSES, exact - turns.improve(wins)), off
    return wins


def _settle(
    turns: "_Turns", wins: Floats, passes: float = math.inf, correction: Floats | None = None
) -> Floats:
    history: list[tuple[Floats, Floats]] = []
    below = None
    while True:
        better = turns.improve(wins, below)
        if correction is not None:
            better += correction
        change = better - wins
        moving = np.argwhere(np.abs(change) > _SETTLED)
        passes -= 1
        if not len(moving) or not passes:
            return better
        if turns.wipes or correction is not None:
            history = [*history[1 - _REMEMBERED_PASSES :], (better.ravel(), change.ravel())]
            wins = _leap(history).reshape(wins.shape)
        else:
            # Scores only rise, so high scores that have settled cannot be unsettled by low ones.
            wins, below = better, int(moving.max()) + 1


def _leap(history: list[tuple[Floats, Floats]]) -> Floats:
    """Anderson mixing. Wipes send a game round in circles, and plain passes then only creep."""
    tables, changes = (np.array(column) for column in zip(*history, strict=True))
    steps = np.diff(changes, axis=0)
    mix = np.linalg.lstsq(steps @ steps.T, steps @ changes[-1], rcond=None)[0]
    leap: Floats = np.clip(tables[-1] - mix @ np.diff(tables, axis=0), 0, 1)
    return leap


def _stretches(rows: list[int], gap: int) -> list[slice]:
    """Cover the rows with slices, bridging gaps that cost less to read than to skip."""
    found: list[slice] = []
    for row in rows:
        start = found.pop().start if found and row - found[-1].stop <= gap else row
        found.append(slice(start, row + 1))
    return found


class _Turns:
    """The best turn from every pair of scores.

    With `by_bank`, a choice in mid-turn takes the banked score into account, as it must unless
    there is no such choice. Without it a pass costs far less.

    Values are indexed by kept or survives, a row, the banked score and their score. The rows are
    a ring of as many totals as one roll can reach, which keeps them in the processor's cache,
    and then a second ring for when the player must roll.
    """

    def __init__(self, rules: Rules, by_bank: bool, cancelled: Callable[[], bool]) -> None:
        self.rules, self.by_bank, self.cancelled = rules, by_bank, cancelled
        size = self.size = rules.target
        self.odds = odds(rules, counts_worth_trying(rules), size)
        self.wipes = bool(self.odds.wipe.any())
        self.forces = bool(self.odds.forced.any())
        self.ring = self.odds.free.shape[1]
        self.rows = self.ring * (1 + self.forces)
        self.memory = np.zeros((2, self.rows, size * (size if by_bank else 1)))
        self.terms = [self._terms(total) for total in range(size)]
        self.start = np.ones((2, size, size))

    def improve(self, guess: Floats, below: int | None = None) -> Floats:
        """One backward pass, for the scores `below` a limit. New rows are used at once."""
        size, ring, below = self.size, self.ring, below or self.size
        passed = np.ascontiguousarray(1 - guess.T)  # my chance once the turn has passed
        self.start[_KEPT] = guess - (1 - self.start[_SURVIVES]) * passed
        banks = below if self.by_bank else 1
        values = self.memory[:, :, : banks * below].reshape(2, self.rows, banks, below)
        wiped = np.stack([passed[0, :below], np.ones(below)])[:, None, None]
        wipes = self.odds.wipe[:, None, None] * wiped
        values[:, size % ring] = 1
        if self.forces:
            # Past the target, the fewest dice are the safest way through a forced roll.
            ends = 1 - self.odds.forced[0].sum()
            values[:, ring + size % ring] = (self.odds.free[0].sum() + wipes[:, 0]) / ends
        for total in reversed(range(size)):
            if self.cancelled():
                raise Cancelled
            after_bust = passed[0 if self.by_bank else total : total + 1][:banks, :below]
            rolling = self._best_roll(total, after_bust, wipes)
            if total < below:
                self.start[:, total, :below] = rolling[:, -1]
                self._solve_pairs(total, passed, below)
            if self.forces:
                values[:, ring + total % ring, : total + 1] = rolling
            self._hold_where_better(rolling, passed[total, :below], after_bust)
            values[:, total % ring, : total + 1] = rolling
        return np.ascontiguousarray(1 - passed.T)

    def _terms(self, total: int) -> list[tuple[Floats, slice]]:
        """Chances, and the rows that they lead to. Their products add up to one roll."""
        chances = np.zeros((len(self.odds.wipe), 2, self.ring))
        need = min(self.size - total, self.ring - 1)
        rows = (total + np.arange(need + 1)) % self.ring
        for layer, points in enumerate((self.odds.free, self.odds.forced)[: 1 + self.forces]):
            chances[:, layer, rows] = points[:, : need + 1]
            chances[:, layer, rows[-1]] = points[:, need:].sum(axis=1)
        flat = chances.reshape(len(chances), -1)
        used = np.flatnonzero(flat.any(axis=0)).tolist()
        return [(flat[:, part].copy(), part) for part in _stretches(used, 4 * len(flat))]

    def _best_roll(self, total: int, after_bust: Floats, wipes: Floats) -> Floats:
        # matmul is slow with a single column.
        rolls, *others = (
            (np.matmul if chances.shape[1] > 1 else np.multiply)(
                chances, self.memory[:, rows, : after_bust.size]
            )
            for chances, rows in self.terms[total]
        )
        for other in others:
            rolls += other
        by_count: Floats = rolls.reshape(2, -1, *after_bust.shape)
        if self.wipes:
            by_count += wipes
        if by_count.shape[1] == 1:
            return by_count[:, 0]
        gains = by_count[_SURVIVES] * after_bust
        best = np.subtract(by_count[_KEPT], gains, out=gains).argmax(axis=0).ravel()
        picked = by_count.reshape(2, -1).take(best * len(best) + np.arange(len(best)), axis=1)
        return np.asarray(picked).reshape(2, *after_bust.shape)

    def _hold_where_better(self, rolling: Floats, holding: Floats, after_bust: Floats) -> None:
        kept, survives = rolling
        needed = survives - 1
        needed *= after_bust
        needed += holding
        hold = self.rules.one_throw or kept < needed
        np.copyto(kept, holding, where=hold)
        np.copyto(survives, 1.0, where=hold)

    def _solve_pairs(self, score: int, passed: Floats, below: int) -> None:
        """Solve each pair of turns that bust into one another, where one player has `score`."""
        kept, survives = self.start[:, score, :below]
        their_kept, their_survives = self.start[:, :below, score]
        they_lose = their_survives - their_kept
        busts = 1 - survives
        mine = (kept + busts * they_lose) / (survives + busts * their_survives)
        passed[:below, score] = 1 - mine
        passed[score, :below] = they_lose + (1 - their_survives) * mine
