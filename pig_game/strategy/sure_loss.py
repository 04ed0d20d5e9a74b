"""When holding is certain to lose the game. No computer pig ever does it."""

import math
from functools import lru_cache

import numpy as np

from pig_game.engine.rules import Rules, roll_limit
from pig_game.engine.state import State, closed_up, place_in_round, savers_of
from pig_game.strategy.odds import all_counts, can_wipe, is_invented, is_safe
from pig_game.strategy.typical_roll import typical_roll


def holding_must_lose(rules: Rules, state: State) -> bool:
    if not is_invented(rules):
        return False
    state = closed_up(state)
    me, (least, most) = state.current, _scores_of_a_turn(rules)
    rivals = {seat: score for seat, score in enumerate(state.scores) if seat != me}
    if rules.finish == "first":
        return max(rivals.values()) + least >= rules.target
    wipes = can_wipe(rules)
    later = max(0, rules.rounds - state.round) if rules.finish == "rounds" else 0
    done = [seat for seat in rivals if place_in_round(state, seat) < place_in_round(state, me)]

    def sure_of(seat: int) -> float:
        turns = later + (seat not in done)
        if wipes and not least and turns > savers_of(state, seat):
            return 0
        return rivals[seat] + (least * turns if turns else 0)

    top = max(map(sure_of, rivals))
    ends = rules.finish == "rounds" or top >= rules.target
    # Two rivals who have finished level keep the game going.
    level = not later and sum(rivals[seat] == top for seat in done) > 1
    best = state.scores[me] + state.turn_total + (most * later if later else 0)
    return ends and not level and best < top


@lru_cache(maxsize=16)
def _scores_of_a_turn(rules: Rules) -> tuple[float, float]:
    """The most that a player can make sure of, and the most that luck can bring."""
    least, most, rolls = 0.0, 0.0, roll_limit(rules) or math.inf
    for dice in all_counts(rules):
        roll = typical_roll(rules, dice)
        points, forces = np.flatnonzero(roll.free + roll.forced), roll.forced.any()
        if len(points):
            most = max(most, math.inf if forces else rolls * points[-1])
        if roll.free.any() and not (roll.bust or roll.wipe):
            least = max(least, rolls * points[0])
        elif is_safe(rules, dice) and not forces:
            least = max(least, points[0])
    return least, most
