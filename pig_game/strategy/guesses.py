"""A table of win chances for the exact solver to start from."""

from collections.abc import Callable

import numpy as np

from pig_game.strategy.odds import Floats
from pig_game.strategy.playbook import Playbook
from pig_game.strategy.settle import settle
from pig_game.strategy.throws import Throws
from pig_game.strategy.turns import Turn, Turns

_ROUNDS, _EVERY = 3, 8  # rounds, and one in how many scores


def close_guess(
    throws: Throws, size: int, playbook: Playbook, cancelled: Callable[[], bool]
) -> Floats:
    """With no life savers. The first rounds do nearly as well if they plan against only a few of
    the rival's scores, and keep to each plan for the scores nearby."""
    scores = np.arange(size)
    few = np.linspace(0, size - 1, -(-size // _EVERY) + 1).round().astype(int)
    nearest, turns = np.abs(scores[:, None] - few).argmin(axis=1), Turns(throws, size, len(few))

    def best(_seat: int, passed: Floats, _like: Turn | None, _roughly: bool) -> Turn:
        turn = turns.best(passed[:, few], cancelled, roughly=True)
        turn = Turn(*(part.take(nearest, axis=1) for part in turn))
        if playbook.is_empty:
            playbook.add(turn)  # these play for points, and are the way back from any long shot
        return turn

    # A realistic table is flat where the lead is large. Plans there wait for a long shot, and take
    # a round for each score to recover.
    by_lead = 0.5 + (scores[:, None] - scores) / (2 * size)
    guess: Floats = settle(best, by_lead[None], _ROUNDS, playbook)[0]
    return guess
