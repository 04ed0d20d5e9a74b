"""The exact chances of one roll."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pig_game.engine.cards import Card
from pig_game.engine.deck import cards_of, deciding_card, with_cards
from pig_game.engine.rules import RANGES, Rules, faces_of, has_doubles, roll_limit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

# What a roll does when no card matches. Its `when` is never read.
PLAIN = Card("double", (), "times")
_MOST_CLASSIC_CARDS = 3


@dataclass(frozen=True)
class Ways:
    """How many of a roll's equally likely outcomes end the turn."""

    bust: int
    wipe: int
    total: int

    @property
    def losing(self) -> int:
        return self.bust + self.wipe


def all_counts(rules: Rules) -> range:
    """The numbers of dice that may be rolled."""
    return RANGES["dice"] if rules.pick_dice else range(rules.dice, rules.dice + 1)


@lru_cache(maxsize=64)
def has_classic_cards(rules: Rules) -> bool:
    """Say whether the cards do no more than a bad number and doubles, however they are given."""
    cards = []
    for card in cards_in_play(rules):
        numbers = tuple(sorted(set(card.numbers)))
        if card.when == "total" and not has_doubles(rules):
            card = replace(card, when="any", numbers=tuple(n for n in numbers if n <= rules.sides))
        else:
            card = replace(card, numbers=numbers)
        cards.append(replace(card, amount=1) if card.loses else card)
    return len(cards) <= _MOST_CLASSIC_CARDS and not with_cards(rules, cards).cards


@lru_cache(maxsize=64)
def has_classic_turns(rules: Rules) -> bool:
    """Say whether a turn has only six-sided dice, a bad number and doubles, and maybe one throw.

    Only then is it known in advance which numbers of dice are worth picking.
    """
    has_a_bad_number = any(card.loses for card in cards_in_play(rules))
    has_extras = rules.sides != 6 or roll_limit(rules) > 1 or rules.life_savers > 0
    return has_classic_cards(rules) and has_a_bad_number and not has_extras


def is_invented(rules: Rules) -> bool:
    return rules.finish != "first" or not has_classic_turns(rules)


def can_wipe(rules: Rules) -> bool:
    return any(card.effect.loses_the_bank for card in cards_in_play(rules))


def deciders(rules: Rules) -> tuple[Card, ...]:
    """One for each row of `chances`."""
    return *cards_of(rules), PLAIN


@lru_cache(maxsize=256)
def chances(rules: Rules, dice: int) -> Floats:
    """For a turn's first roll: a row for each card that might decide it, and a column for each
    sum."""
    cards = cards_of(rules)

    def row_of(card: Card | None) -> int:
        return cards.index(card) if card else len(cards)

    taking = [card for card in cards if card.when == "any"]
    rows = (next((c for c in taking if face in c.numbers), None) for face in faces_of(rules))
    table = _not_alike(tuple(map(row_of, rows)), len(cards) + 1, dice).copy()
    for row, card in enumerate(cards):
        if card.when == "total":
            sums = sorted({total for total in card.numbers if total < table.shape[1]})
            table[row, sums] = table[row:, sums].sum(axis=0)
            table[row + 1 :, sums] = 0
    for face in faces_of(rules):
        table[row_of(deciding_card(rules, (face,) * dice)), face * dice] += rules.sides**-dice
    return table


def on_repeat(rules: Rules, dice: int) -> Floats:
    """What to add to a column of `chances` if the last roll had that sum."""
    first = chances(rules, dice)
    change = np.zeros_like(first)
    if (row := _repeat_row(rules)) is not None:
        change[row + 1 :] = -first[row + 1 :]
        change[row] = first[row + 1 :].sum(axis=0)
    return change


@lru_cache(maxsize=256)
def ways(rules: Rules, dice: int, last_sum: int = 0) -> Ways:
    by_card, total = chances(rules, dice).sum(axis=1), rules.sides**dice
    if last_sum <= dice * rules.sides:
        by_card += on_repeat(rules, dice)[:, last_sum]
    bust, wipe = (
        round(total * float(by_card[[card.then == then for card in deciders(rules)]].sum()))
        for then in ("bust", "wipe")
    )
    return Ways(bust, wipe, total)


def is_safe(rules: Rules, dice: int) -> bool:
    """Whether a first roll of that many dice can lose nothing."""
    return not chances(rules, dice)[[card.loses for card in deciders(rules)]].any()


@lru_cache(maxsize=16)
def can_apply(rules: Rules) -> tuple[bool, ...]:
    """For each of the rules' cards, whether any roll is ever decided by it."""
    if not rules.cards:
        return (True,) * len(cards_of(rules))
    happens = np.zeros((len(deciders(rules)), all_counts(rules)[-1] * rules.sides + 1), bool)
    for dice in all_counts(rules):
        happens[:, : dice * rules.sides + 1] |= chances(rules, dice) > 0
    applies = [bool(row.any()) for row in happens]
    if (row := _repeat_row(rules)) is not None:
        goes_on = [c.again or not (c.loses or roll_limit(rules) == 1) for c in deciders(rules)]
        applies[row] = bool((happens[goes_on].any(axis=0) & happens[row + 1 :].any(axis=0)).any())
    return tuple(applies[:-1])


def cards_in_play(rules: Rules) -> tuple[Card, ...]:
    return tuple(card for card, live in zip(cards_of(rules), can_apply(rules), strict=True) if live)


def repeats_matter(rules: Rules) -> bool:
    return any(card.when == "repeat" for card in cards_in_play(rules))


@lru_cache(maxsize=16)
def most_to_hold(rules: Rules, dice: int) -> int:
    """The most that a first roll can score and leave the player free to hold."""
    rows = zip(deciders(rules), chances(rules, dice), strict=True)
    free = ((card, row) for card, row in rows if row.any() and not (card.loses or card.again))
    return max((card.points(int(np.flatnonzero(row)[-1])) for card, row in free), default=0)


def _repeat_row(rules: Rules) -> int | None:
    return next((row for row, card in enumerate(cards_of(rules)) if card.when == "repeat"), None)


@lru_cache(maxsize=128)
def _not_alike(row_by_face: tuple[int, ...], rows: int, dice: int) -> Floats:
    """The rolls whose faces are not all the same, by the first row that any of their faces is in.

    Nothing is subtracted, so a roll that cannot happen has a chance of exactly 0.
    """
    sides, row_of = len(row_by_face), np.array(row_by_face)
    table = np.zeros((rows, sides * dice + 1))
    if dice == 1:
        return table
    fewer = _not_alike(row_by_face, rows, dice - 1)
    for row in set(row_by_face):
        table[row, 1:] = np.convolve(fewer[row], (row_of >= row) / sides)
        table[row, 1:] += np.convolve(fewer[row + 1 :].sum(axis=0), (row_of == row) / sides)
    # The others were all alike until the last die.
    alike, last = np.nonzero(~np.eye(sides, dtype=bool))
    where = np.minimum(row_of[alike], row_of[last]), (alike + 1) * (dice - 1) + last + 1
    np.add.at(table, where, sides**-dice)
    return table
