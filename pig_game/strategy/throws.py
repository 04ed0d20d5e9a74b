"""All that can come of a roll, in the form in which turns are planned."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.odds import Floats, chances, deciders, on_repeat, repeats_matter

WON, BUST, WIPE = range(3)


class Scoring(NamedTuple):
    """The rolls that score `flat + times * sum`."""

    flat: int
    times: int
    forced: bool
    chances: Floats  # by number of dice, and by sum
    on_repeat: Floats  # by sum: what is added to its chance if the last roll had that sum too

    @property
    def sums(self) -> NDArray[np.int_]:
        return np.flatnonzero(self.chances.any(axis=0) | (self.on_repeat != 0))


@dataclass(frozen=True, eq=False)
class Throws:
    """`lasts` is how many last sums have to be told apart: 1 unless repeats matter."""

    counts: tuple[int, ...]
    scorings: tuple[Scoring, ...]
    losing: Floats  # a row for a bust and one for a wipe, by number of dice
    losing_on_repeat: Floats  # the same by last sum
    limit: int
    grain: int = 1  # how many points each of its own stands for

    @property
    def lasts(self) -> int:
        return int(self.losing_on_repeat.shape[1])

    @cached_property
    def past_the_target(self) -> Floats:
        """How a forced roll ends if any free one wins: WON, BUST or WIPE, by dice and last sum."""
        ends = np.zeros((3, len(self.counts), self.lasts))
        ends[BUST:] = self.losing[:, :, None] + self.losing_on_repeat[:, None]
        again, stays = np.zeros(ends.shape[1:]), np.ones(self.lasts)
        for scoring in self.scorings:
            change = scoring.on_repeat if self.lasts > 1 else 0
            if scoring.forced:
                again += scoring.chances if self.lasts > 1 else 0
                stays -= change
            else:
                ends[WON] += scoring.chances.sum(axis=1, keepdims=True) + change
        # Dividing by the total stands in for "1 less the chance of another", which may round to 0.
        onward = (ends * again / stays).sum(axis=2, keepdims=True)
        ends += (
            again.sum(axis=1, keepdims=True)
            * onward
            / np.maximum(onward.sum(axis=0), np.finfo(float).tiny)
        )
        shares: Floats = ends / np.maximum(ends.sum(axis=0), np.finfo(float).tiny)
        return shares


class ByPoints(NamedTuple):
    """A typical roll of a turn."""

    free: Floats
    forced: Floats
    bust: float
    wipe: float


@lru_cache(maxsize=16)
def exact_throws(rules: Rules, counts: tuple[int, ...]) -> Throws:
    """Repeats need a single number of dice."""
    width, repeats = max(counts) * rules.sides + 1, repeats_matter(rules)
    table = np.zeros((len(deciders(rules)), len(counts) + 1, width))
    for number, dice in enumerate(counts):
        table[:, number, : dice * rules.sides + 1] = chances(rules, dice)
    if repeats:
        table[:, -1] = on_repeat(rules, *counts)
    losing = np.zeros((2, *table.shape[1:]))
    scoring: dict[tuple[int, int, bool], Floats] = {}
    for card, rows in zip(deciders(rules), table, strict=True):
        if card.loses:
            losing[int(card.then == "wipe")] += rows
        elif rows.any():
            kind = card.flat, card.times, card.again
            merged = rows if card.times or repeats else rows.sum(axis=1, keepdims=True)
            scoring[kind] = scoring.get(kind, 0) + merged
    return Throws(
        counts,
        tuple(Scoring(*kind, rows[:-1], rows[-1]) for kind, rows in scoring.items()),
        losing[:, :-1].sum(axis=2),
        losing[:, -1, : width if repeats else 1],
        roll_limit(rules),
    )


@lru_cache(maxsize=16)
def rough_throws(rules: Rules, counts: tuple[int, ...], grain: int, most: int) -> Throws:
    """With repeats averaged out, and points counted in `grain`s up to `most` of them."""
    rolls = [by_points(rules, dice) for dice in counts]
    table = np.zeros((2, len(counts), most + 2))
    for number, roll in enumerate(rolls):
        for row, points in zip(table[:, number], (roll.free, roll.forced), strict=True):
            # Shared between the two nearest, which keeps the mean.
            below, part = np.divmod(np.minimum(np.arange(len(points)) / grain, most), 1)
            np.add.at(row, below.astype(int), points * (1 - part))
            np.add.at(row, below.astype(int) + 1, points * part)
    losing = np.array([(roll.bust, roll.wipe) for roll in rolls]).T
    if roll_limit(rules):
        table[:, :, 1] += table[:, :, 0]
    else:
        # A roll that gets nowhere is simply made again.
        moves = table[:, :, 1:].sum(axis=(0, 2)) + losing.sum(axis=0)
        table, losing = table / moves[:, None], losing / moves
    table[:, :, 0] = 0
    scorings = tuple(
        Scoring(0, 1, forced, rows, np.zeros(most + 2))
        for forced, rows in zip((False, True), table, strict=True)
        if rows.any()
    )
    return Throws(counts, scorings, losing, np.zeros((2, 1)), roll_limit(rules), grain)


@lru_cache(maxsize=256)
def by_points(rules: Rules, dice: int) -> ByPoints:
    cards, table = deciders(rules), chances(rules, dice)
    if repeats_matter(rules):
        limit = roll_limit(rules)
        lasts = table[[not card.loses for card in cards]].sum(axis=0)
        forced = table[[card.again for card in cards]].sum()
        follows = max(forced, 1 - 1 / limit) if limit else 1
        table = table + follows * on_repeat(rules, dice) * lasts / (lasts.sum() or 1)
    sums = np.arange(table.shape[1])
    scoring = [(c, row) for c, row in zip(cards, table, strict=True) if row.any() and not c.loses]
    points = np.zeros((2, 1 + max((card.points(sums[-1]) for card, _ in scoring), default=0)))
    for card, row in scoring:
        np.add.at(points[int(card.again)], card.flat + card.times * sums, row)
    bust, wipe = (table[[card.then == then for card in cards]].sum() for then in ("bust", "wipe"))
    return ByPoints(points[0], points[1], float(bust), float(wipe))


def sudden_ends(throws: Throws, size: int, saves: bool) -> Floats:
    """The chance that one roll wins, and that it wipes or spends a life saver.

    They are by the score that has been reached, and by dice and then by last sum, as a change.
    """
    counts, lasts = len(throws.counts), throws.lasts
    ends = np.zeros((size, counts + lasts, 2))
    losing = np.concatenate([throws.losing, throws.losing_on_repeat], axis=1)
    ends[:, :, 1] = losing.sum(axis=0) if saves else losing[1]
    # Past the target the dice that most often win are the best.
    past = throws.past_the_target[:, throws.past_the_target[WON, :, 0].argmax()]
    for scoring in throws.scorings:
        sums = np.arange(scoring.chances.shape[1])
        reaches = np.arange(size)[:, None] + scoring.flat + scoring.times * sums >= size
        outcomes = past[[WON, WIPE]] if scoring.forced and not saves else np.eye(2, 1)
        for end, outcome in enumerate(outcomes):
            ends[:, :counts, end] += (reaches * outcome) @ scoring.chances.T
            if lasts > 1:
                ends[:, counts:, end] += reaches * outcome * scoring.on_repeat
    return ends
