"""This works out a turn's average score with nothing but the engine."""

from collections import Counter
from itertools import product

from pig_game.engine.rules import faces_of
from pig_game.engine.state import State, can_hold
from pig_game.engine.turn import play_roll


def mean_by_the_engine(rules, hold_at):
    """Return what a turn scores on average from empty banks, by following every roll."""
    going, mean = {State((0, 0)): 1.0}, 0.0
    while sum(going.values()) > 1e-9:
        before, going = going, Counter()
        for (state, chance), face in product(before.items(), faces_of(rules)):
            _, after, ends_the_turn = play_roll(rules, state, (face,))
            if ends_the_turn or (can_hold(after) and after.turn_total >= hold_at):
                mean += chance / rules.sides * (after.scores[0] + after.turn_total)
            else:
                going[after] += chance / rules.sides
    return mean
