"""The win chances when only the other player has a life saver.

Their score then never falls. So the tables are worked out for one score of theirs at a time, as a
small set of linear equations, and my wipes need no guessing.
"""

import numpy as np

from pig_game.strategy.lines import columns
from pig_game.strategy.odds import Floats
from pig_game.strategy.playbook import Playbook
from pig_game.strategy.safe_turns import SafeTurn
from pig_game.strategy.turns import Turn

_TRIES = 2  # of the playbook, for each score of theirs


def one_sided_wins(plans: Turn, rival: SafeTurn, playbook: Playbook | None) -> Floats:
    """My table and then the rival's."""
    size = len(plans.won)
    my_losses, their_losses = np.empty((2, size, size))
    # The rival sees the table from their side, and reads each column only once it is filled in.
    lines = columns(size)
    for (theirs, *_), kept in zip(lines, rival.kept(my_losses, lines), strict=True):
        column = Turn(*(part[:, theirs] for part in plans))
        stays = 1 - rival.leaves[theirs, 0]
        wins, passed = _solved(column, kept, stays)
        for _ in range(_TRIES):
            against = np.full(size, theirs), np.broadcast_to(passed, (size, size))
            if not (playbook and playbook.improve(plans, 0, *against)):
                break
            wins, passed = _solved(column, kept, stays)
        my_losses[:, theirs], their_losses[theirs] = 1 - wins, passed
    return 1 - np.array([my_losses, their_losses])


def _solved(plans: Turn, kept: Floats, stays: float) -> tuple[Floats, Floats]:
    """By my score, my chance in my turn and in theirs. `stays` is the chance that their turn
    changes nothing, and `kept` that it changes something and they go on to win."""
    onward = plans.held + np.diag(1 - plans.leaves)
    onward[:, 0] += plans.wiped
    terms = np.eye(len(kept)) - stays * onward
    passed = np.linalg.solve(terms, 1 - kept - stays * (1 - plans.won)).astype(float)
    return plans.won + onward @ passed, passed
