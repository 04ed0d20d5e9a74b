"""Rolls for thousands of turns at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pig_game.engine.cards import Card
from pig_game.engine.rules import SIDES, Rules
from pig_game.strategy.odds import Ints, deciders

Bools = NDArray[np.bool_]

# Few enough to be rolled between two frames.
_DICE_IN_A_BATCH = 4000


class Rolls(NamedTuple):
    """One for each turn."""

    faces: Ints
    sums: Ints
    points: Ints
    loses: Bools
    again: Bools

    def first(self) -> "Seen":
        faces = tuple(map(int, self.faces[0]))
        return Seen(faces, int(self.points[0]), bool(self.loses[0]), bool(self.again[0]))


class Seen(NamedTuple):
    """A roll in a trial that is slow enough to watch."""

    faces: tuple[int, ...]
    points: int
    loses: bool
    again: bool


def batch_for(rules: Rules) -> int:
    return max(20, _DICE_IN_A_BATCH // rules.dice)


def roll(rules: Rules, last_sums: Ints, rng: "np.random.Generator") -> Rolls:
    """Where dice are picked, it takes the number that is first offered."""
    faces = rng.integers(1, rules.sides + 1, (len(last_sums), rules.dice))
    sums, cards = faces.sum(axis=1), deciders(rules)
    decided = np.full(len(sums), len(cards) - 1)
    for number in reversed(range(len(cards) - 1)):
        decided[_matches(cards[number], faces, sums, last_sums)] = number
    loses, again = np.array([(card.loses, card.again) for card in cards]).T
    points = np.array([card.points(sums) for card in cards])[decided, np.arange(len(sums))]
    return Rolls(faces, sums, points, loses[decided], again[decided])


def _matches(card: Card, faces: Ints, sums: Ints, last_sums: Ints) -> Bools:
    if card.when == "repeat":
        return np.asarray(sums == last_sums)
    if card.when == "total":
        return np.isin(sums, card.numbers)
    named = np.zeros(SIDES[-1] + 1, bool)
    named[list(card.numbers) or slice(None)] = True
    if card.when == "any":
        return np.asarray(named[faces].any(axis=1))
    alike = (faces == faces[:, :1]).all(axis=1) & (faces.shape[1] > 1)
    return np.asarray(alike & named[faces[:, 0]])
