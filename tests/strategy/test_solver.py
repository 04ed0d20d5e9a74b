import json
import random
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
import pytest

from pig_game.engine import VARIANTS, Rules, RulesError
from pig_game.strategy import TooBigToSolve, solve
from pig_game.strategy.forecast import KEPT_IN_MEMORY, forecast
from pig_game.strategy.solver import win_tables
from pig_game.strategy.turns import Cancelled
from tests.generators import random_rules
from tests.strategy.obvious import value_iteration

CASES = json.loads(Path(__file__).with_name("win_chances.json").read_text())["games"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_known_positions(variant):
    assert Rules(**CASES[variant]["rules"]) == VARIANTS[variant]
    solution = solve(VARIANTS[variant])
    for *position, chance, move, _margin in CASES[variant]["positions"]:
        assert solution.win_chance(*position) == pytest.approx(chance, abs=1e-7)
        assert solution.best_move(*position) == move


def test_published_figures():
    # Neller and Presser, Optimal Play of the Dice Game Pig, 2004.
    assert round(solve(Rules()).win_chance(0, 0), 4) == 0.5306
    hog = solve(VARIANTS["one-throw-hog"])
    assert (hog.best_move(0, 0), hog.best_move(0, 99)) == (6, 26)


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_plain_value_iteration(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, targets=range(1, 19), dice=(1, 2, 2, 2, 3, 4))
    expected, solution = value_iteration(rules, most_dice=9), solve(rules)
    for _ in range(40):
        mine, theirs = rng.randrange(rules.target), rng.randrange(rules.target)
        total = rng.randint(0, rules.target - mine)
        must_roll = rng.random() < 0.3
        chance = expected[int(must_roll or total == 0), mine, theirs, mine + total]
        assert solution.win_chance(mine, theirs, total, must_roll) == pytest.approx(
            chance, abs=1e-7
        )


def solved_within(rules, rounds):
    batches = count()
    return win_tables(rules, cancelled=lambda: next(batches) > 3 * rounds)[0, 0]


def test_a_near_tie_between_numbers_of_dice_settles_on_the_right_answer():
    rules = Rules(2, True, True, 4, 30, "wipe", 25, 10, True)
    scores = range(rules.target)
    expected = value_iteration(rules, most_dice=12)[1, scores, :, scores]
    assert solved_within(rules, 20) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("seed", range(25))
def test_forced_rolls_with_one_throw_of_picked_dice_always_settle(seed):
    rules = random_rules(random.Random(seed), targets=range(30, 46))
    wins = solved_within(
        replace(rules, pick_dice=True, one_throw=True, doubles_roll_again=True), 20
    )
    assert 0.5 < wins[0, 0] < 0.6


def test_a_hundred_dice_are_a_race_to_the_first_clean_roll():
    scores = (5 / 6) ** 100
    solution = solve(Rules(dice=100))
    assert solution.win_chance(0, 0) == pytest.approx(1 / (2 - scores), abs=1e-12)


@pytest.mark.parametrize("rules", [Rules(target=201), Rules(target=101, pick_dice=True)])
def test_too_high_a_target_is_refused_and_estimated(rules):
    with pytest.raises(TooBigToSolve, match=f"limit .* is {rules.target - 1}"):
        solve(rules)
    assert not forecast(rules).solved


def test_bad_arguments_are_named():
    with pytest.raises(RulesError, match="must be a Rules"):
        solve("pig")
    solution = solve(Rules(target=10))
    for position, name in [
        ((-1, 0), "mine"),
        ((0, 10), "theirs"),
        ((0, True), "theirs"),
        ((0, 0, True), "turn_total"),
        ((0, 0, 1.5), "turn_total"),
    ]:
        with pytest.raises(ValueError, match=name):
            solution.win_chance(*position)
    assert solution.win_chance(*np.array([1, 2, 250], np.uint8)) == solution.win_chance(1, 2, 250)


def test_solving_can_be_cancelled():
    with pytest.raises(Cancelled):
        forecast(replace(VARIANTS["two-dice-pig"], target=199), cancelled=lambda: True)


def test_only_a_few_solutions_are_kept():
    first = forecast(Rules(target=2))
    assert forecast(Rules(target=2)) is first
    for target in range(3, 3 + KEPT_IN_MEMORY):
        forecast(Rules(target=target))
    assert forecast(Rules(target=2)) is not first
