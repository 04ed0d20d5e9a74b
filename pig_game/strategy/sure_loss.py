"""This module says when holding is certain to lose the game. No computer pig holds then."""

import math
from functools import lru_cache
from typing import NamedTuple

from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import (
    State,
    is_last_round,
    is_last_to_roll,
    life_savers_of,
    place_in_round,
    seats_in_play,
    without_empty_seats,
)
from pig_game.strategy.odds import (
    allowed_dice_counts,
    can_touch_a_rival,
    can_wipe,
    is_invented,
    is_safe,
)
from pig_game.strategy.typical_roll import TypicalRoll, typical_roll


class _TurnRange(NamedTuple):
    """These are the bounds on what one turn can score. Either can be infinite."""

    sure: float  # the most that a player can make sure of
    lucky: float  # the most that luck can gain on a rival


def holding_must_lose(rules: Rules, state: State) -> bool:
    """Say whether a rival can make sure of winning if the player to move holds.

    No hope is put in what the rivals might do to each other. That is `rivals_might_help`.
    """
    if not is_invented(rules):
        return False
    state = without_empty_seats(state)
    turn = _turn_range(rules)
    rivals = [seat for seat in range(len(state.scores)) if seat != state.current]
    if rules.finish == "first":
        next_to_play = [seat for seat in rivals if seat not in state.missing]
        return any(state.scores[seat] + turn.sure >= rules.target for seat in next_to_play)

    later_rounds = max(0, rules.rounds - state.round) if rules.finish == "rounds" else 0
    score_to_beat = max(_sure_score(rules, state, seat, later_rounds) for seat in rivals)
    if rules.finish != "rounds" and score_to_beat < rules.target:
        return False
    my_best = float(state.scores[state.current] + state.turn_total)
    if later_rounds:
        my_best += turn.lucky * later_rounds
    else:
        final_scores = [state.scores[seat] for seat in rivals if not _turns_left(state, seat, 0)]
        # Two rivals who have finished level keep the game going.
        leaders = [score for score in final_scores if score == score_to_beat]
        if len(leaders) > 1:
            return False
    return my_best < score_to_beat


def rivals_might_help(rules: Rules, state: State) -> bool:
    """Say whether a steal, a swap or a tie might still save a player for whom holding must lose."""
    if is_last_round(rules, state) and is_last_to_roll(state):
        return False
    rivals_can_tie = rules.finish != "first" and len(seats_in_play(state)) > 2
    return rivals_can_tie or can_touch_a_rival(rules)


def _turns_left(state: State, seat: int, later_rounds: int) -> int:
    """Return how many more turns a rival has, not counting one that they are to miss."""
    turns = later_rounds
    if place_in_round(state, seat) > place_in_round(state, state.current):
        turns += 1
    return max(0, turns - 1) if seat in state.missing else turns


def _sure_score(rules: Rules, state: State, seat: int, later_rounds: int) -> float:
    """Return the score that a rival can make sure of ending the game with."""
    turns_left = _turns_left(state, seat, later_rounds)
    if not turns_left:
        return state.scores[seat]
    sure = _turn_range(rules).sure
    if can_wipe(rules) and not sure and turns_left > life_savers_of(state, seat):
        return 0
    return state.scores[seat] + sure * turns_left


@lru_cache(maxsize=16)
def _turn_range(rules: Rules) -> _TurnRange:
    """Return the bounds on one turn's score, over every number of dice that may be rolled."""
    most_rolls = roll_limit(rules) or math.inf
    sure = lucky = 0.0
    for dice in allowed_dice_counts(rules):
        roll = typical_roll(rules, dice)
        can_force = roll.forced.any()
        if roll.most_points:
            lucky = max(lucky, math.inf if can_force else most_rolls * _most_gained(roll))
        if not roll.least_points:
            continue
        if roll.free.any() and roll.is_safe:
            sure = max(sure, most_rolls * roll.least_points)
        elif is_safe(rules, dice) and not can_force:
            # Only a repeat can lose, so the first roll is sure.
            sure = max(sure, roll.least_points)
    return _TurnRange(sure, lucky)


def _most_gained(roll: TypicalRoll) -> float:
    """Return the most that a roll can gain on a rival, who also loses whatever is stolen."""
    if any(card.effect.swaps_banks for card in roll.varying):
        return math.inf
    most_stolen = max((card.amount for card in roll.varying if card.effect.steals), default=0)
    return roll.most_points + 2 * most_stolen
