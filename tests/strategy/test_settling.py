"""Rules on which plain policy iteration creeps, goes round in circles, or rounds a chance to 0."""

from dataclasses import replace
from itertools import count, product
from math import comb

import numpy as np
import pytest

from pig_game.engine import Card, Rules
from pig_game.engine.state import State
from pig_game.strategy import playbook, solve
from pig_game.strategy.forecast import forecast
from pig_game.strategy.playbook import Playbook
from pig_game.strategy.settle import settle
from pig_game.strategy.solver import win_tables
from pig_game.strategy.throws import exact_throws
from pig_game.strategy.turns import Turns
from pig_game.strategy.wipes import AfterWipes
from tests.strategy.obvious import every_state, value_iteration

REPEAT_WIPES, ONE_WIPES = Card("repeat", (), "wipe"), Card("any", (1,), "wipe")


def single_points(*cards, sides=4, **settings):
    """Any roll that the cards leave scores 1."""
    rest = Card("any", tuple(range(1, sides + 1)), "bonus", 1)
    return Rules(sides=sides, bad_number=None, cards=[*cards, rest], **settings)


def giving_up_after(rounds):
    """A round of planning asks at least three times."""
    asked = count()
    return lambda: next(asked) > 3 * rounds


def assert_settled(rules, wins):
    """A solution plans each turn afresh from the table, so they agree only if it has settled."""
    solution, savers = solve(rules), range(rules.life_savers + 1)
    scores = np.linspace(0, rules.target - 1, 6, dtype=int)
    for *left, mine, theirs in product(savers, savers, scores, scores):
        planned = solution.win_chance(mine, theirs, life_savers=left if len(savers) > 1 else None)
        assert planned == pytest.approx(wins[(*left, mine, theirs)], abs=1e-6)


@pytest.mark.parametrize("card", [REPEAT_WIPES, ONE_WIPES])
def test_a_race_of_single_points_agrees_with_plain_value_iteration(card):
    rules = single_points(card, target=10, life_savers=1)
    expected, solution = every_state(rules), solve(rules)
    for state in (state for state in expected if not state.turn_total):
        chance = solution.win_chance(*state.scores, life_savers=state.life_savers)
        assert chance == pytest.approx(expected[state], abs=3e-7)


def test_borrowed_plans_lead_to_the_same_table_as_plain_value_iteration(monkeypatch):
    gains, improve = [], Playbook.improve
    monkeypatch.setattr(Playbook, "improve", lambda *a: gains.append(improve(*a)) or gains[-1])
    rules, scores = single_points(Card("any", (1,)), Card("any", (2,), "wipe"), sides=20), range(40)
    rules = replace(rules, target=len(scores))
    expected = value_iteration(rules, settled=1e-10)[1, scores, :, scores]
    assert win_tables(rules, lambda: False)[0, 0] == pytest.approx(expected, abs=3e-7)
    assert max(gains) > 1e-4


@pytest.mark.parametrize(
    ("rules", "rounds"),
    [
        (single_points(REPEAT_WIPES, target=40), 7),
        (single_points(REPEAT_WIPES, sides=8, target=40, life_savers=1), 12),
        (single_points(Card("any", (1, 2, 3, 4), "wipe"), sides=20, target=150), 15),
    ],
)
def test_a_race_of_single_points_settles_in_a_few_rounds(rules, rounds):
    assert_settled(rules, win_tables(rules, giving_up_after(rounds)))


def test_a_poor_guess_settles_too_without_its_steps_dwindling():
    rules, cancelled = single_points(REPEAT_WIPES, sides=8, target=30), giving_up_after(60)
    turns = Turns(exact_throws(rules, (1,)), 30, 30)
    wins = settle(
        lambda _, passed, *how: turns.best(passed, cancelled, *how), np.full((1, 30, 30), 0.5)
    )
    assert wins == pytest.approx(win_tables(rules, lambda: False)[0], abs=1e-6)


def test_with_nothing_at_risk_every_roll_is_taken():
    wins = win_tables(single_points(max_rolls=15), giving_up_after(12))[0, 0]
    turns = np.ceil((100 - np.arange(100)) / 15)
    assert wins == pytest.approx(1.0 * (turns[:, None] <= turns), abs=1e-7)


@pytest.mark.parametrize(("dice", "sides", "points", "target"), [(40, 6, 3, 10), (40, 20, 2, 150)])
def test_where_hardly_a_roll_scores_each_score_is_a_coin_toss(dice, sides, points, target):
    cards = [Card("double", (), "bonus", points), Card("any", tuple(range(1, sides + 1)))]
    rules = Rules(dice, bad_number=None, sides=sides, cards=cards, target=target)
    wins = win_tables(rules, giving_up_after(12))[0, 0]
    needs = [-((score - target) // points) for score in range(target)]
    for mine, theirs in zip(range(target), reversed(range(target)), strict=True):
        tosses = needs[mine] + needs[theirs] - 1
        ways = sum(comb(tosses, heads) for heads in range(needs[mine], tosses + 1))
        assert wins[mine, theirs] == pytest.approx(ways / 2**tosses, abs=1e-7)


@pytest.mark.parametrize(
    "rules",
    [
        single_points(
            Card("double", (1, 3), "times", 3, True), Card("any", (1,)), dice=40, target=150
        ),
        single_points(
            Card("total", (298, 695), "bonus", 100),
            Card("any", (1, 2)),
            dice=40,
            sides=20,
            target=150,
        ),
        single_points(
            Card("total", (737,), "bonus", 200), Card("any", (1,)), dice=60, sides=20, target=150
        ),
    ],
)
def test_a_long_shot_does_not_hold_up_a_race_in_which_few_rolls_score(rules):
    assert_settled(rules, win_tables(rules, giving_up_after(20)))


def test_equal_turns_are_estimated_where_hardly_a_roll_scores():
    cards = Card("total", (446,), "bonus", 1), Card("any", (1, 2))
    rules = single_points(*cards, dice=100, sides=6, finish="equal-turns")
    three_before_ten = sum(comb(12, heads) for heads in range(3, 13)) / 2**12
    assert forecast(rules).win_chance(State((97, 90))) == pytest.approx(three_before_ten, abs=0.02)


def test_a_long_circle_of_wipes_is_not_followed_sweep_by_sweep(monkeypatch):
    sweeps, next_guess = count(), AfterWipes.next_guess
    monkeypatch.setattr(AfterWipes, "next_guess", lambda *a: (next(sweeps), next_guess(*a))[1])
    rules = single_points(REPEAT_WIPES, Card("total", (3, 7), "wipe"), dice=3, sides=10, target=70)
    wins = win_tables(rules, lambda: False)
    assert next(sweeps) < 120
    assert_settled(rules, wins)


def test_rounding_over_a_hundred_rolls_does_not_pass_for_a_better_plan():
    safe = Card("any", tuple(face for face in range(1, 21) if face != 11), "bonus", 1)
    rules = Rules(sides=20, bad_number=None, cards=[Card("repeat", (), "times"), safe])
    assert win_tables(rules, lambda: False) == pytest.approx(1, abs=1e-7)


@pytest.mark.parametrize("noise", [playbook._LIMITED, 0])
def test_rounding_in_borrowed_plans_never_reaches_the_settled_table(monkeypatch, noise):
    most = Card("any", tuple(face for face in range(1, 21) if face not in (2, 10)), "bonus", 1)
    cards = most, REPEAT_WIPES, Card("any", (2, 10), "bonus", 2, True)
    rules = Rules(dice=2, sides=20, target=30, cards=cards, max_rolls=10, life_savers=1)
    monkeypatch.setattr(playbook, "_LIMITED", noise)
    wins = win_tables(rules, giving_up_after(20))
    monkeypatch.setattr(Playbook, "improve", lambda *_: 0)
    assert wins == pytest.approx(win_tables(rules, lambda: False), abs=2e-7)
