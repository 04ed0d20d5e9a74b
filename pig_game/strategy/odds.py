"""The exact chances of one roll."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pig_game.engine.cards import Card, cards_of, deciding_card
from pig_game.engine.rules import FACES, Rules

Floats = NDArray[np.float64]

# Doubles are the only reason to roll dice together that could be rolled one by one, and
# twelve dice make one less than once in 300 million rolls.
_MOST_FOR_DOUBLES = 12
# Enough for any target that is solved exactly. Forty dice score once in 1,470 throws.
_MOST_FOR_ONE_THROW = 40


@dataclass(frozen=True)
class Ways:
    """How many of a roll's equally likely outcomes end the turn."""

    bust: int
    wipe: int
    total: int


@dataclass(frozen=True)
class Odds:
    """A row for each number of dice. Columns are points; the last is "that many or more"."""

    free: Floats  # the player scores and may then hold
    forced: Floats  # the player scores and must roll again
    wipe: Floats


@lru_cache(maxsize=256)
def ways(rules: Rules, dice: int) -> Ways:
    safe = _safe_faces(rules)
    busts, wipes = 6**dice - len(safe) ** dice, 0
    for face, card in _doubles(rules, dice):
        busts += (card.then == "bust") - (face not in safe)
        wipes += card.then == "wipe"
    return Ways(busts, wipes, 6**dice)


def most_to_hold(rules: Rules, dice: int) -> int:
    """The most that one roll can score and leave the player free to hold."""
    return int(np.flatnonzero(_scores(rules, dice)[0]).max())


@lru_cache(maxsize=16)
def odds(rules: Rules, counts: tuple[int, ...], most: int) -> Odds:
    """The odds for each of `counts`, with every score of `most` or more counted as `most`."""
    rows = [_scores(rules, dice) for dice in counts]
    width = min(most + 1, max(row.shape[1] for row in rows))
    table = np.zeros((2, len(counts), width))
    for index, row in enumerate(rows):
        kept = min(width, row.shape[1])
        table[:, index, :kept] = row[:, :kept]
        table[:, index, -1] += row[:, kept:].sum(axis=1)
    wipe = [ways(rules, dice).wipe / 6**dice for dice in counts]
    return Odds(table[0], table[1], np.array(wipe))


@lru_cache(maxsize=8)
def counts_worth_trying(rules: Rules) -> tuple[int, ...]:
    """The numbers of dice among which the best is found."""
    if not rules.pick_dice:
        return (rules.dice,)
    if not rules.one_throw:
        doubles_pay = any(card.then == "bonus" or card.amount > 1 for card in cards_of(rules))
        return tuple(range(1, _MOST_FOR_DOUBLES + 1)) if doubles_pay else (1,)
    # Once a clean throw is nearly sure to reach the target, another die only adds risk.
    most = _MOST_FOR_DOUBLES
    while most < _MOST_FOR_ONE_THROW and _reaches_target(rules, most) < 0.95:
        most += 1
    return tuple(range(1, most + 1))


def _reaches_target(rules: Rules, dice: int) -> float:
    sums = _sums(_safe_faces(rules), dice)
    return float(sums[rules.target :].sum() / sums.sum())


@lru_cache(maxsize=256)
def _scores(rules: Rules, dice: int) -> Floats:
    """The chance of each number of points: a free row and a forced row."""
    safe = _safe_faces(rules)
    sums, doubles = _sums(safe, dice), _doubles(rules, dice)
    scoring = [
        (card.points((face,) * dice), card.again) for face, card in doubles if not card.loses
    ]
    table = np.zeros((2, max([len(sums), *(points + 1 for points, _ in scoring)])))
    table[0, : len(sums)] = sums
    one_way = 6.0**-dice
    for face, _ in doubles:
        if face in safe:
            left = table[0, face * dice] - one_way
            table[0, face * dice] = left if left > one_way / 2 else 0  # not rounding's leftovers
    for points, forced in scoring:
        table[int(forced), points] += one_way
    return table


def _safe_faces(rules: Rules) -> tuple[int, ...]:
    """Those that no "any" card takes. Every such card is a bust."""
    taken = {face for card in cards_of(rules) if card.when == "any" for face in card.numbers}
    return tuple(face for face in FACES if face not in taken)


def _doubles(rules: Rules, dice: int) -> list[tuple[int, Card]]:
    """The few rolls that a "double" card decides, by face."""
    decided = ((face, deciding_card(rules, (face,) * dice)) for face in FACES)
    return [(face, card) for face, card in decided if card and card.when == "double"]


@lru_cache(maxsize=256)
def _sums(faces: tuple[int, ...], dice: int) -> Floats:
    """The chance of each sum with only these faces among the dice."""
    one = np.array([0, *(face in faces for face in FACES)]) / 6
    return one if dice == 1 else np.convolve(_sums(faces, dice - 1), one)
