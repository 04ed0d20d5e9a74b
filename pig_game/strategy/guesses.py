"""Tables of win chances for `settle` to start from."""

import math
from collections.abc import Callable

import numpy as np

from pig_game.engine.rules import Rules
from pig_game.strategy.odds import Floats, repeats_matter
from pig_game.strategy.payoff import usual_turn
from pig_game.strategy.settle import settle
from pig_game.strategy.throws import rough_throws
from pig_game.strategy.turns import Turns

_MOST_GRAINS, _ROUNDS = 70, 3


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
    wins = settle(lambda _, passed, like: turns.best(passed, cancelled, like), start, _ROUNDS)[0]
    # The two races are lined up at their finish, and each score lies between two rough ones.
    to_go = rules.target - 0.5 - np.arange(rules.target)
    shares = np.array(
        [np.interp(size - 0.5 - to_go / grain, range(size), one) for one in np.eye(size)]
    )
    guess: Floats = shares.T @ wins @ shares
    return guess
