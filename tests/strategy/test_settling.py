"""These tests solve rules on which the table of win chances creeps, or rounds a chance to 0."""

from math import comb

import pytest

from pig_game.engine import Card, Rules
from pig_game.engine.state import State
from pig_game.strategy import TooBigToSolve, effort, make_bot, solve
from tests.strategy.obvious import every_state

REPEAT_WIPES, ONE_WIPES = Card("repeat", (), "wipe"), Card("any", (1,), "wipe")


def single_points(*cards, sides=4, **settings):
    """Return rules in which any roll that the cards leave scores 1."""
    rest = Card("any", tuple(range(1, sides + 1)), "bonus", 1)
    return Rules(sides=sides, bad_number=None, cards=[*cards, rest], **settings)


@pytest.mark.parametrize("card", [REPEAT_WIPES, ONE_WIPES])
def test_a_race_of_single_points_agrees_with_plain_value_iteration(card):
    rules = single_points(card, target=10, life_savers=1)
    expected, solution = every_state(rules), solve(rules)
    for state in (state for state in expected if not state.turn_total):
        chance = solution.win_chance(*state.scores, life_savers=state.life_savers)
        assert chance == pytest.approx(expected[state], abs=3e-7)


def test_with_nothing_at_risk_every_roll_is_taken():
    solution = solve(single_points(max_rolls=5, target=30))
    assert [solution.win_chance(mine, 10) for mine in (9, 10)] == pytest.approx([0, 1], abs=1e-7)


def only_doubles_score(dice, sides):
    cards = [Card("double", (), "bonus", 3), Card("any", tuple(range(1, sides + 1)))]
    return Rules(dice, bad_number=None, sides=sides, cards=cards, target=30)


def test_where_few_rolls_score_each_score_is_a_coin_toss():
    solution = solve(only_doubles_score(dice=10, sides=6))
    for mine, theirs in ((0, 0), (12, 3), (6, 27)):
        need = (30 - mine) // 3
        tosses = need + (30 - theirs) // 3 - 1
        ways = sum(comb(tosses, heads) for heads in range(need, tosses + 1))
        assert solution.win_chance(mine, theirs) == pytest.approx(ways / 2**tosses, abs=1e-6)


@pytest.mark.parametrize(
    "rules",
    [
        only_doubles_score(dice=40, sides=20),
        single_points(Card("any", (1, 2)), dice=100, sides=12, target=150),
        Rules(
            dice=30, cards=[Card("total", (105,)), Card("any", (1, 2, 3, 4, 5), "bonus", 1, True)]
        ),
        Rules(dice=60, finish="rounds"),
    ],
)
def test_where_almost_no_roll_scores_there_is_no_answer_in_place_of_a_wrong_one(rules):
    with pytest.raises(TooBigToSolve, match=r"almost no roll scores|can score too much"):
        solve(rules)
    assert make_bot("expert", rules).choose(State((0, 0))) == rules.dice


def test_the_effort_is_bounded(monkeypatch):
    monkeypatch.setattr(effort, "_MOST_NUMBERS", 1e6)
    with pytest.raises(TooBigToSolve, match="do not settle"):
        solve(Rules(target=97))


def test_forced_rolls_that_hardly_ever_end_and_never_lose_win_for_sure():
    rules = Rules(40, bad_number=None, cards=[Card("any", (1, 2, 3, 4, 5), "times", 1, True)])
    assert solve(rules).win_chance(0, 99) == pytest.approx(1)
