"""This module works out the exact chances of one roll."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pig_game.engine.cards import Card
from pig_game.engine.deck import PLAIN_ROLL, cards_of, deciding_card, with_cards
from pig_game.engine.rules import RANGES, Rules, faces_of, has_doubles, roll_limit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

_MOST_CLASSIC_CARDS = 3


@dataclass(frozen=True)
class Ways:
    """These count a roll's equally likely outcomes: those that lose, and all of them."""

    bust: int
    wipe: int
    total: int

    @property
    def losing(self) -> int:
        return self.bust + self.wipe


def allowed_dice_counts(rules: Rules) -> range:
    """Return the numbers of dice that may be rolled."""
    return RANGES["dice"] if rules.pick_dice else range(rules.dice, rules.dice + 1)


@lru_cache(maxsize=64)
def has_classic_cards(rules: Rules) -> bool:
    """Say whether the cards do no more than a bad number and doubles, however they are given."""
    cards = [_standard_form(rules, card) for card in cards_in_play(rules)]
    return len(cards) <= _MOST_CLASSIC_CARDS and not with_cards(rules, cards).cards


def _standard_form(rules: Rules, card: Card) -> Card:
    """Return a card that does the same, written as `cards_of` would write it."""
    card = replace(card, numbers=tuple(sorted(set(card.numbers))))
    if card.when == "total" and not has_doubles(rules):
        # The sum of one die is its face.
        faces = tuple(number for number in card.numbers if number <= rules.sides)
        card = replace(card, when="any", numbers=faces)
    if card.loses:
        card = replace(card, amount=1)
    return card


@lru_cache(maxsize=64)
def has_classic_turns(rules: Rules) -> bool:
    """Say whether a turn has only six-sided dice, a bad number and doubles.

    It may also have one throw, or a second chance. Only for such turns is it known in advance which
    numbers of dice are worth picking.
    """
    has_a_bad_number = any(card.loses for card in cards_in_play(rules))
    has_extras = rules.sides != 6 or roll_limit(rules) > 1 or rules.life_savers > 0
    return has_classic_cards(rules) and has_a_bad_number and not has_extras


def is_invented(rules: Rules) -> bool:
    """Say whether the rules go beyond the built-in variants and their near kin."""
    return rules.finish != "first" or rules.second_chance or not has_classic_turns(rules)


def can_wipe(rules: Rules) -> bool:
    """Say whether any roll can lose a player's bank."""
    return any(card.effect.loses_the_bank for card in cards_in_play(rules))


def can_touch_a_rival(rules: Rules) -> bool:
    """Say whether any roll can change another player's bank."""
    return any(card.effect.steals or card.effect.swaps_banks for card in cards_in_play(rules))


def deciders(rules: Rules) -> tuple[Card, ...]:
    """Return the card for each row of `chances`. The last stands for a roll that matches none."""
    return *cards_of(rules), PLAIN_ROLL


@lru_cache(maxsize=256)
def chances(rules: Rules, dice: int) -> Floats:
    """Return the chances of a turn's first roll, by the card that decides it and by its sum.

    The rows follow `deciders`. The table is cached, so it must not be changed.
    """
    cards = cards_of(rules)
    # Where the faces differ, an "any" card takes a roll unless an earlier "total" card does.
    row_by_face = tuple(_row_of_face(cards, face) for face in faces_of(rules))
    table = _mixed_rolls(row_by_face, len(cards) + 1, dice).copy()
    for row, card in enumerate(cards):
        if card.when == "total":
            sums = sorted({total for total in card.numbers if total < table.shape[1]})
            table[row, sums] = table[row:, sums].sum(axis=0)
            table[row + 1 :, sums] = 0
    # The rolls whose faces are all the same are few enough to try one by one.
    for face in faces_of(rules):
        decider = deciding_card(rules, (face,) * dice)
        row = cards.index(decider) if decider else len(cards)
        table[row, face * dice] += rules.sides**-dice
    return table


def chances_after(rules: Rules, dice: int, last_sum: int) -> Floats:
    """Return `chances` for a roll that follows one with this sum."""
    table = chances(rules, dice).copy()
    if last_sum < table.shape[1]:
        table[:, last_sum] += on_repeat(rules, dice)[:, last_sum]
    return table


def losing_chances(rules: Rules, table: Floats) -> tuple[float, float]:
    """Return the chance of a bust and of a wipe, from a table whose rows follow `deciders`."""
    cards = deciders(rules)
    busts = [card.loses and not card.effect.loses_the_bank for card in cards]
    wipes = [card.effect.loses_the_bank for card in cards]
    return float(table[busts].sum()), float(table[wipes].sum())


def surviving_sums(rules: Rules, dice: int) -> Floats:
    """Return the chance that a first roll has each sum and does not lose the turn."""
    survives = [not card.loses for card in deciders(rules)]
    by_sum: Floats = chances(rules, dice)[survives].sum(axis=0)
    return by_sum


def on_repeat(rules: Rules, dice: int) -> Floats:
    """Return what to add to a column of `chances` if the last roll had that column's sum.

    A repeat card that matches the sum takes its rolls from every card after it. Nothing changes for
    a sum that no turn goes on from.
    """
    first = chances(rules, dice)
    repeated = first.copy()
    for row, card in enumerate(cards_of(rules)):
        if card.when == "repeat":
            sums = np.flatnonzero(_sums_rolled_on_from(rules)[: first.shape[1]])
            if card.numbers:
                sums = np.intersect1d(sums, card.numbers)
            repeated[row, sums] = repeated[row:, sums].sum(axis=0)
            repeated[row + 1 :, sums] = 0
    return repeated - first


@lru_cache(maxsize=256)
def ways(rules: Rules, dice: int, last_sum: int = 0) -> Ways:
    """Count the ways in which the dice can land, and how many of them bust or wipe.

    A `miss` counts as a bust. A second chance or a life saver may still undo any of them.
    """
    by_card = chances(rules, dice).sum(axis=1)
    if last_sum <= dice * rules.sides:
        by_card += on_repeat(rules, dice)[:, last_sum]
    bust, wipe = losing_chances(rules, by_card)
    total = rules.sides**dice
    return Ways(bust=round(total * bust), wipe=round(total * wipe), total=total)


def is_safe(rules: Rules, dice: int) -> bool:
    """Say whether a first roll of that many dice can lose nothing."""
    return not chances(rules, dice)[[card.loses for card in deciders(rules)]].any()


@lru_cache(maxsize=16)
def can_apply(rules: Rules) -> tuple[bool, ...]:
    """Say, for each of the rules' cards, whether any roll is ever decided by it."""
    if not rules.cards:
        return (True,) * len(cards_of(rules))
    applies = np.zeros(len(deciders(rules)), bool)
    for dice in allowed_dice_counts(rules):
        applies |= ((chances(rules, dice) > 0) | (on_repeat(rules, dice) > 0)).any(axis=1)
    return tuple(applies[:-1].tolist())


def cards_in_play(rules: Rules) -> tuple[Card, ...]:
    """Return the cards that can decide a roll, without those that never get the chance."""
    return tuple(
        card for card, applies in zip(cards_of(rules), can_apply(rules), strict=True) if applies
    )


def repeats_matter(rules: Rules) -> bool:
    """Say whether a roll can depend on the sum of the one before it."""
    return any(card.when == "repeat" for card in cards_in_play(rules))


def has_a_chosen_repeat(rules: Rules) -> bool:
    """Say whether a repeat card names its sums, so that it threatens only after one of them."""
    return any(card.when == "repeat" and card.numbers for card in cards_in_play(rules))


@lru_cache(maxsize=16)
def _sums_rolled_on_from(rules: Rules) -> Bools:
    """Say, for each sum, whether a turn can have another roll after a roll with that sum."""
    goes_on = [_allows_another_roll(rules, card) for card in deciders(rules)]
    rolled_on_from = np.zeros(allowed_dice_counts(rules)[-1] * rules.sides + 1, bool)
    for dice in allowed_dice_counts(rules):
        rolled_on_from[: dice * rules.sides + 1] |= chances(rules, dice)[goes_on].any(axis=0)
    return rolled_on_from


def _allows_another_roll(rules: Rules, card: Card) -> bool:
    """Say whether a turn can go on after a first roll that this card decides."""
    return card.again or (not card.loses and roll_limit(rules) != 1)


def _row_of_face(cards: tuple[Card, ...], face: int) -> int:
    """Return the row of the first "any" card that names this face, or else the last row."""
    for row, card in enumerate(cards):
        if card.when == "any" and face in card.numbers:
            return row
    return len(cards)


@lru_cache(maxsize=128)
def _mixed_rolls(row_by_face: tuple[int, ...], rows: int, dice: int) -> Floats:
    """Return the chances of the rolls whose faces are not all the same, by row and by sum.

    A roll goes in the first row that any of its faces is in. The table is built up one die at a
    time. Nothing is subtracted, so a roll that cannot happen has a chance of exactly 0.
    """
    sides = len(row_by_face)
    row_of = np.array(row_by_face)
    table = np.zeros((rows, sides * dice + 1))
    if dice == 1:
        return table
    # The other dice may be mixed already. The last one leaves them in their row or moves them up.
    others = _mixed_rolls(row_by_face, rows, dice - 1)
    for row in set(row_by_face):
        table[row, 1:] = np.convolve(others[row], (row_of >= row) / sides)
        table[row, 1:] += np.convolve(others[row + 1 :].sum(axis=0), (row_of == row) / sides)
    # Or the others all show one face, and the last die shows another. These count from 0.
    shared_face, last_face = np.nonzero(~np.eye(sides, dtype=bool))
    first_rows = np.minimum(row_of[shared_face], row_of[last_face])
    sums = (shared_face + 1) * (dice - 1) + last_face + 1
    np.add.at(table, (first_rows, sums), sides**-dice)
    return table
