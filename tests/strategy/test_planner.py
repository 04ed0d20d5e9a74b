"""Only the turns against scores whose chances have moved are planned again."""

import numpy as np
import pytest

from pig_game.engine import Card, Rules
from pig_game.strategy.planner import Planner
from pig_game.strategy.settle import SETTLED
from pig_game.strategy.throws import exact_throws
from pig_game.strategy.turns import Turns

SIZE = 20
THROWS = exact_throws(Rules(target=SIZE, cards=[Card("repeat", (), "wipe")], max_rolls=6), (1,))
SCORES = np.arange(SIZE)
BY_LEAD = 0.5 + (SCORES[:, None] - SCORES) / (2 * SIZE)


def never():
    return False


@pytest.fixture
def planner():
    planner = Planner(THROWS, SIZE, never)
    planner.best(BY_LEAD, None, roughly=False)
    return planner


def again(planner, passed):
    """How many of the rival's scores are planned for, once the turn is seen to be right."""
    expected = Turns(THROWS, SIZE, SIZE).best(passed, never, planner.latest)
    asked, best = [], Turns.best
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Turns, "best", lambda *a: asked.append(a[1].shape[1]) or best(*a))
        turn = planner.best(passed, planner.latest, roughly=False)
    assert turn.won == pytest.approx(expected.won, abs=SETTLED)
    return sum(asked)


@pytest.mark.parametrize(("moved", "planned"), [(0, 0), (3, 3), (15, SIZE)])
def test_the_scores_that_moved_are_planned_again(planner, moved, planned):
    assert again(planner, BY_LEAD ** np.where(moved > SCORES, 3, 1)) == planned


def test_small_moves_add_up(planner):
    nudge = 0.6 * SETTLED * (SCORES == 4)
    assert [again(planner, BY_LEAD + times * nudge) for times in (1, 2, 3)] == [0, 1, 0]


def test_a_plan_that_was_changed_since_is_planned_again(planner):
    planner.latest.won[2, 7] -= 0.01
    assert again(planner, BY_LEAD) == 1


def test_rough_plans_are_never_kept(planner):
    planner.best(BY_LEAD, planner.latest, roughly=True)
    assert again(planner, BY_LEAD) == SIZE
