"""This module finds the best way to play one turn, given what each way of ending it is worth.

Points only go up within a turn. So the planner starts from the highest number of points, where the
player stops, and works down: each state is worth the better of holding and rolling, and every roll
leads to a state whose worth is known already.

It plans many turns at once. Each is a "case", and the cases are the last axes of every array.
"""

from typing import NamedTuple

import numpy as np

from pig_game.strategy.effort import Effort
from pig_game.strategy.odds import Floats
from pig_game.strategy.roll_table import RollTable

# These index the axis that says whether the player is free to hold or is forced to roll.
FREE = 0
FORCED = 1

# Cases are planned in batches, which bounds the memory and suits the processor's cache.
_CASES_AT_ONCE = 2500
_NUMBERS_AT_ONCE = 2_000_000


class Endings(NamedTuple):
    """These are the win chances after each way to end a turn, by its points and then by case.

    The last row stands for that many points or more.
    """

    hold: Floats
    bust: Floats
    wipe: Floats


def plan_turns(roll: RollTable, endings: Endings, effort: Effort) -> Floats:
    """Return what each state that a roll can lead to is worth, with the best play from there.

    The axes are the points reached, `FREE` or `FORCED`, the last sum, the rolls so far less one
    (only under a roll limit), and the case.
    """
    hold, bust, wipe = np.broadcast_arrays(*endings)
    top, limit = len(hold) - 1, roll.roll_limit
    shape = (len(hold), *_states_of_a_row(roll), *hold.shape[1:])
    if limit == 1 and not roll.can_force:
        return np.broadcast_to(hold[:, None, None, None], shape)

    worth = np.empty(shape)
    worth[top] = hold[top]
    if roll.can_force:
        ends = np.stack([hold[top], bust[top], wipe[top]])
        worth[top, FORCED] = _weighted_sum(roll.until_free, ends).max(axis=0)[:, None]
    one_more_roll = np.minimum(np.arange(limit) + 1, limit - 1)
    for points in reversed(range(top)):
        by_dice = worth_of_a_roll(roll, worth, points, bust[points], wipe[points])
        rolling = by_dice.max(axis=0) if len(by_dice) > 1 else by_dice[0]
        if limit:
            rolling = rolling[:, one_more_roll]
        if roll.can_force:
            worth[points, FORCED] = rolling
        np.maximum(rolling, hold[points], out=worth[points, FREE])
        if limit:
            worth[points, FREE, :, -1] = hold[points]
        effort.spend(len(roll.points) * rolling[0].size + 4 * by_dice.size)
    return worth


def worth_of_a_roll(
    roll: RollTable, worth: Floats, points: int, bust: Floats, wipe: Floats
) -> Floats:
    """Return what a roll is worth by number of dice, last sum, rolls before it, and case."""
    reached = np.minimum(points + roll.points, len(worth) - 1)
    by_dice = _weighted_sum(roll.scoring, worth[reached, roll.forces_a_roll, roll.last_sum])
    by_dice += _weighted_sum(roll.losing, np.array([bust, wipe])[:, None])
    return by_dice


def best_turns(roll: RollTable, after: Floats, banks: int, effort: Effort) -> Floats:
    """Return my win chance at the start of a turn, for each banked score below `banks`.

    `after` is my chance once the turn is over. Both are by my life savers, my rival's life savers,
    my score and my rival's score.
    """
    savers, _, _, rival_scores = after.shape
    starts = np.empty((savers, savers, banks, rival_scores))
    for theirs in range(savers):
        starts[0, theirs] = _without_a_life_saver(roll, after[0, theirs], banks, effort)
        for mine in range(1, savers):
            kept, spent = after[mine, theirs], after[mine - 1, theirs]
            starts[mine, theirs] = _with_a_life_saver(roll, kept, spent, banks, effort)
    return starts


def _without_a_life_saver(roll: RollTable, after: Floats, banks: int, effort: Effort) -> Floats:
    """Return `best_turns` for a player with no life saver left.

    A bust goes back to the banked score, so each banked score is a case of its own.
    """
    numbers_in_a_bank = after.size * int(np.prod(_states_of_a_row(roll)))
    at_once = max(1, min(_CASES_AT_ONCE // after.shape[1], _NUMBERS_AT_ONCE // numbers_in_a_bank))
    starts = []
    for lowest in range(0, banks, at_once):
        busts = after[lowest : min(banks, lowest + at_once)]
        # Points are counted from the lowest bank of the batch.
        worth = plan_turns(roll, Endings(after[lowest:, None], busts, after[0]), effort)
        for case, bust in enumerate(busts):
            starts.append(_first_roll(roll, worth[..., case, :], case, bust, after[0], effort))
    return np.array(starts)


def _with_a_life_saver(
    roll: RollTable, kept: Floats, spent: Floats, banks: int, effort: Effort
) -> Floats:
    """Return `best_turns` for a player with a life saver, given the chances if it is kept or spent.

    The points are banked however the turn ends, so all banked scores can share one plan.
    """
    worth = plan_turns(roll, Endings(kept, spent, spent), effort)
    starts = []
    for bank in range(banks):
        # No life saver is spent on a first roll that would lose nothing.
        wipe = spent[bank] if bank else kept[bank]
        starts.append(_first_roll(roll, worth, bank, kept[bank], wipe, effort))
    return np.array(starts)


def _first_roll(
    roll: RollTable, worth: Floats, points: int, bust: Floats, wipe: Floats, effort: Effort
) -> Floats:
    """Return what the best first roll of a turn is worth in each case."""

    def best_roll(after_a_bust: Floats, after_a_wipe: Floats) -> Floats:
        effort.spend(len(roll.points) * bust.size)
        by_dice = worth_of_a_roll(roll, worth[:, :, :, :1], points, after_a_bust, after_a_wipe)
        best: Floats = by_dice[:, 0, 0].max(axis=0)
        return best

    with_no_second_chance = best_roll(bust, wipe)
    if roll.second_chance:
        # A splat only starts the turn again, with the second chance spent.
        return best_roll(with_no_second_chance, with_no_second_chance)
    return with_no_second_chance


def _states_of_a_row(roll: RollTable) -> tuple[int, int, int]:
    """Return the sizes of a plan's middle axes: free or forced, last sum, and rolls so far."""
    return 2 if roll.can_force else 1, roll.last_sums, max(1, roll.roll_limit)


def _weighted_sum(chances: Floats, worths: Floats) -> Floats:
    """Weigh the rows of `worths` by the last axis of `chances`, as `np.tensordot` slowly would."""
    flat = chances.reshape(-1, len(worths)) @ worths.reshape(len(worths), -1)
    return flat.reshape(chances.shape[:-1] + worths.shape[1:])
