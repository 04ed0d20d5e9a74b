"""Tables of win chances for `settle` to start from."""

import math
from collections.abc import Callable

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.strategy.odds import Floats, repeats_matter
from pig_game.strategy.payoff import usual_turn
from pig_game.strategy.settle import rising, settle
from pig_game.strategy.throws import by_points, rough_throws
from pig_game.strategy.turns import Turns

_MOST_GRAINS, _ROUNDS = 70, 3
_SLOPE = 0.3  # the share of a guess that simply rises with the lead


def first_guess(size: int, usual_turn: float) -> Floats:
    """A lead counts for more, the less there is still to go."""
    turns = (size - np.arange(size)) / min(size, usual_turn)
    lead = (turns - turns[:, None] + 0.2) / np.sqrt(turns + turns[:, None] + 1)
    guess: Floats = 1 / (1 + np.exp(-2.2 * lead))
    return guess


def rough_guess(rules: Rules, counts: tuple[int, ...], cancelled: Callable[[], bool]) -> Floats:
    """With no life savers. The first rounds are far cheaper with rough dice, and do as well."""
    if repeats_matter(rules):
        # Rough dice hide that the first roll is safer, which misleads in a race of single points.
        return first_guess(rules.target, usual_turn(rules))
    grain = math.ceil(rules.target / _MOST_GRAINS)
    size = math.ceil(rules.target / grain)
    turns = Turns(rough_throws(rules, counts, grain, size), size, size)
    start = first_guess(size, usual_turn(rules) / grain)[None]
    (wins,) = settle(lambda _, p, like: turns.best(rising(p), cancelled, like), start, _ROUNDS)
    # The two races are lined up at their finish, and each score lies between two rough ones.
    to_go = rules.target - 0.5 - np.arange(rules.target)
    shares = np.array(
        [np.interp(size - 0.5 - to_go / grain, range(size), one) for one in np.eye(size)]
    )
    guess: Floats = shares.T @ wins @ shares
    if by_points(rules, counts[0]).bust > 0.5:
        # Where the guess is flat, players would stake all on a long shot, and take many rounds of
        # planning to learn better.
        guess += _SLOPE * (0.5 + (to_go - to_go[:, None]) / (2 * rules.target) - guess)
    return guess
