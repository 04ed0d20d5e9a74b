"""These tests play equal turns and rounds against a perfect rival."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from pig_game.engine import VARIANTS, Card, Game, Rules
from pig_game.engine.moves import Hold, Roll
from pig_game.engine.state import State, can_hold
from pig_game.engine.step import step
from pig_game.fair.stalls import BY_KEY, MAIN_ROAD
from pig_game.strategy import TooBigToSolve, solve
from pig_game.strategy.forecast import forecast
from pig_game.strategy.limits import check_solvable

CASES = json.loads(Path(__file__).with_name("finishes.json").read_text())["games"]


@pytest.mark.parametrize("name", CASES)
def test_known_positions(name):
    solution = solve(Rules(**CASES[name]["rules"]))
    for *position, number, second, chance in CASES[name]["positions"]:
        found = solution.win_chance(*position, round=number, second=second)
        assert found == pytest.approx(chance, abs=2e-5)


def test_the_last_round_of_the_lucky_dip():
    solution = solve(BY_KEY["lucky-dip"].rules)
    assert round(solution.win_chance(75, 74, round=7), 3) == 0.405
    assert solution.best_move(75, 74, round=7) == 3


def test_the_opener_of_the_last_round_does_not_count_on_a_weak_rival():
    solution = solve(Rules(finish="rounds"))
    moves = [solution.best_move(40, 40, total, round=5) for total in (6, 14, 18, 22)]
    assert moves == [1, 0, 0, 0]


@pytest.mark.parametrize(
    "extras",
    [
        {},
        {"life_savers": 1},
        {"max_rolls": 2},
        {"second_chance": True, "cards": [Card("repeat", (3,), "wipe"), Card("any", (2,), "plus")]},
        {"cards": [Card("any", (2,), "wipe")]},
        {"cards": [Card("any", (2,), "wipe")], "life_savers": 1},
        {"cards": [Card("repeat"), Card("any", (4,), "times", 2, True)]},
    ],
)
@pytest.mark.parametrize("finish", ["equal-turns", "rounds"])
def test_every_chance_is_that_of_the_best_move_as_the_engine_plays_it(finish, extras):
    """Only the true chances can agree with themselves like this, ties and all."""
    rules = Rules(sides=4, target=8, rounds=2, finish=finish, **extras)
    known, rng = forecast(rules), random.Random(1)

    def after(state, move):
        return known.standings(step(rules, state, move).after)[state.current]

    for seed in range(12):
        game = Game(rules, first=seed % 2, seed=seed)
        while (state := game.state).winner is None:
            rolling = sum(after(state, Roll((face,))) for face in range(1, 5)) / 4
            best = max(rolling, after(state, Hold())) if can_hold(state) else rolling
            assert known.win_chance(state) == pytest.approx(best, abs=2e-5)
            if can_hold(state) and rng.random() < 0.4:
                game.hold()
            else:
                game.roll()


@pytest.mark.parametrize("finish", ["equal-turns", "rounds"])
def test_only_the_gap_matters_however_high_the_scores_go(finish):
    solution = solve(Rules(finish=finish, target=20))
    for mine, theirs, total, second in ((0, 0, 9, False), (0, 30, 20, True), (0, 700, 695, True)):
        low, high = (
            solution.win_chance(mine + more, theirs + more, total, round=9, second=second)
            for more in (20, 10**9)
        )
        assert 0.3 < low == pytest.approx(high)


def test_scores_too_high_for_the_tables_get_no_answer_in_place_of_a_wrong_one():
    rules = Rules(sides=4, finish="rounds", rounds=2, cards=[Card("any", (2,), "wipe")])
    with pytest.raises(TooBigToSolve, match="too high"):
        solve(rules).win_chance(500, 490)
    assert forecast(rules).best_move(State((500, 490), turn_total=30)) == 0


def test_every_built_in_variant_and_stall_of_the_main_road_is_within_the_limit():
    for rules in VARIANTS.values():
        check_solvable(replace(rules, finish="equal-turns"))
        check_solvable(replace(rules, finish="rounds", rounds=7, target=1000))
    assert all(forecast(stall.rules).solved for stall in MAIN_ROAD)


@pytest.mark.parametrize(("name", "value"), [("round", 0), ("round", "2"), ("second", 1)])
def test_the_round_is_checked(name, value):
    with pytest.raises(ValueError, match=name):
        solve(Rules(finish="rounds")).win_chance(0, 0, **{name: value})
