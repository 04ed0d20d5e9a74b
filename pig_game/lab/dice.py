"""This module rolls the dice for thousands of turns at once."""

from copy import deepcopy
from typing import NamedTuple

import numpy as np

from pig_game.engine.cards import Card
from pig_game.engine.rules import SIDES, Rules
from pig_game.strategy.odds import Bools, Ints, deciders

# This is few enough to be rolled between two frames.
_DICE_IN_A_BATCH = 4000
_FEWEST_TURNS_IN_A_BATCH = 20


class WatchedRoll(NamedTuple):
    """A watched roll is one roll of a trial that is slow enough to follow."""

    faces: tuple[int, ...]
    points: int  # negative for a minus
    loses: bool
    again: bool
    undone: bool = False  # it would have been a splat, but for a second chance


class Rolls(NamedTuple):
    """Each of these arrays has one entry for each turn in a batch."""

    faces: Ints
    sums: Ints
    points: Ints
    loses: Bools
    again: Bools

    def first(self) -> WatchedRoll:
        """Return the roll of the batch's first turn."""
        return WatchedRoll(
            faces=tuple(map(int, self.faces[0])),
            points=int(self.points[0]),
            loses=bool(self.loses[0]),
            again=bool(self.again[0]),
        )


def batch_size(rules: Rules) -> int:
    """Return how many turns to roll for at once."""
    return max(_FEWEST_TURNS_IN_A_BATCH, _DICE_IN_A_BATCH // rules.dice)


def roll(rules: Rules, last_sums: Ints, rng: "np.random.Generator") -> Rolls:
    """Roll once for each turn, given the sum of its last roll.

    Where dice are picked, it takes the number that is first offered. Every bank is empty, so a
    steal or a swap just scores the sum.
    """
    turns = len(last_sums)
    faces = rng.integers(1, rules.sides + 1, (turns, rules.dice))
    sums = faces.sum(axis=1)
    cards = deciders(rules)
    # The last card decides whatever no other does. Going backwards lets the earliest match win.
    deciding = np.full(turns, len(cards) - 1)
    for index in reversed(range(len(cards) - 1)):
        deciding[_matches(cards[index], faces, sums, last_sums)] = index
    points_by_card = np.array([card.points(sums) for card in cards])
    return Rolls(
        faces=faces,
        sums=sums,
        points=points_by_card[deciding, np.arange(turns)],
        loses=np.array([card.loses for card in cards])[deciding],
        again=np.array([card.again for card in cards])[deciding],
    )


def with_second_chance(rules: Rules, first_rolls: Rolls, rng: "np.random.Generator") -> Rolls:
    """Return the first rolls of some turns, with each splat among them rolled again."""
    splats = first_rolls.loses
    second_tries = roll(rules, np.zeros(splats.sum(), np.int64), rng)
    rolls = deepcopy(first_rolls)
    for field, second_try in zip(rolls, second_tries, strict=True):
        field[splats] = second_try
    return rolls


def _matches(card: Card, faces: Ints, sums: Ints, last_sums: Ints) -> Bools:
    """Return `Card.matches` for every roll in a batch."""
    if card.when == "repeat":
        is_wanted_sum = np.isin(sums, card.numbers) if card.numbers else True
        return np.asarray((sums == last_sums) & is_wanted_sum)
    if card.when == "total":
        return np.isin(sums, card.numbers)
    is_wanted_face = np.zeros(max(SIDES) + 1, bool)
    if card.numbers:
        is_wanted_face[list(card.numbers)] = True
    else:
        is_wanted_face[:] = True
    if card.when == "any":
        return np.asarray(is_wanted_face[faces].any(axis=1))
    is_double = (faces == faces[:, :1]).all(axis=1) & (faces.shape[1] > 1)
    return np.asarray(is_double & is_wanted_face[faces[:, 0]])
