"""This module works out the exact answer to the experiment "When should I hold?"."""

import math
from typing import NamedTuple

import numpy as np

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, roll_limit
from pig_game.strategy.effort import IsCancelled, never, stop_if
from pig_game.strategy.odds import (
    Floats,
    chances,
    deciders,
    on_repeat,
    repeats_matter,
    surviving_sums,
)

_MOST_ROLLS = 1000
_MOST_OPERATIONS_PER_ROLL = 3e6
_NEGLIGIBLE_CHANCE = 1e-13


class _GoodRoll(NamedTuple):
    """A good roll is a sum, with the card that decides it, that does not lose the turn."""

    card: Card
    total: int
    chance: float
    change_on_repeat: float  # this joins the chance when the last roll had the same sum


def exact_means(rules: Rules, numbers: range, cancelled: IsCancelled = never) -> Floats | None:
    """Return each number's average score, or None if that would take too long to work out.

    It follows the turns that are still going, roll by roll, in arrays indexed by [layer, number,
    points so far]. Layer 0 is the chance of having those points, and layer 1 is that chance times
    the points. The last column stands for all points from there up.
    """
    good_rolls = _good_rolls(rules)
    top = _points_sure_to_be_held(good_rolls, numbers[-1])
    if top is None or 2 * len(good_rolls) * len(numbers) * top > _MOST_OPERATIONS_PER_ROLL:
        return None
    limit = roll_limit(rules) or math.inf
    last_sum_matters = repeats_matter(rules)
    has_enough = np.arange(top + 1) >= np.array(numbers)[:, None]
    start = np.zeros((2, len(numbers), top + 1))
    start[0, :, 0] = _tries_at_a_first_roll(rules)
    going_by_last_sum = {0: start}
    means = np.zeros(len(numbers))
    for rolls_made in range(1, _MOST_ROLLS):
        stop_if(cancelled)
        before, going_by_last_sum = going_by_last_sum, {}
        all_going = sum(before.values(), np.zeros_like(start))
        if all_going[0].sum() < _NEGLIGIBLE_CHANCE:
            return means
        holds = has_enough | (rolls_made >= limit)
        for card, total, chance, change_on_repeat in good_rolls:
            rolling_this = chance * all_going + change_on_repeat * before.get(total, 0.0)
            if card.effect.takes_away:
                after = _take_points(rolling_this, card.amount)
            else:
                after = _add_points(rolling_this, card.points(total))
            if not card.again:
                means += np.where(holds, after[1], 0).sum(axis=1)
                after = np.where(holds, 0, after)
            last_sum = total if last_sum_matters else 0
            going_by_last_sum[last_sum] = going_by_last_sum.get(last_sum, 0.0) + after
    return None


def _good_rolls(rules: Rules) -> list[_GoodRoll]:
    chance_table = chances(rules, rules.dice)
    change_table = on_repeat(rules, rules.dice)
    good_rolls = []
    for card, chance, change in zip(deciders(rules), chance_table, change_table, strict=True):
        if card.loses:
            continue
        is_possible = (chance > _NEGLIGIBLE_CHANCE) | (change > _NEGLIGIBLE_CHANCE)
        for total in np.flatnonzero(is_possible):
            good_rolls.append(_GoodRoll(card, int(total), chance[total], change[total]))
    return good_rolls


def _points_sure_to_be_held(good_rolls: list[_GoodRoll], highest: int) -> int | None:
    """Return the points from which no minus can bring a turn below the `highest` number.

    There are none if forced rolls can both raise a turn and lower it.
    """
    cards = {good_roll.card for good_roll in good_rolls}
    minuses = {card for card in cards if card.effect.takes_away}
    if not any(card.again for card in cards - minuses):
        return highest
    if any(card.again for card in minuses):
        return None
    return highest + max((card.amount for card in minuses), default=0)


def _tries_at_a_first_roll(rules: Rules) -> float:
    """Return how often a turn makes its first roll, on average: twice if a splat is undone."""
    if not rules.second_chance:
        return 1
    chance_of_a_splat = 1 - float(surviving_sums(rules, rules.dice).sum())
    return 1 + chance_of_a_splat


def _add_points(turns: Floats, points: int) -> Floats:
    """Return one of the arrays of `exact_means` as it is after a roll that scores these points."""
    columns_below_top = max(0, turns.shape[-1] - 1 - points)
    after = np.zeros_like(turns)
    after[..., points : points + columns_below_top] = turns[..., :columns_below_top]
    after[..., -1] = turns[..., columns_below_top:].sum(axis=-1)
    after[1] += points * after[0]
    return after


def _take_points(turns: Floats, points: int) -> Floats:
    """Return one of the arrays of `exact_means` as it is after a minus of these points."""
    survivors = turns[..., points + 1 :]
    after = np.zeros_like(turns)
    after[..., 1 : 1 + survivors.shape[-1]] = survivors
    after[1] -= points * after[0]
    after[0, :, 0] = turns[0, :, : points + 1].sum(axis=-1)
    return after
