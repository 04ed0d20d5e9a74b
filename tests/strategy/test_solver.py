import json
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from pig_game.engine import VARIANTS, Card, Rules, RulesError
from pig_game.engine.deck import cards_of
from pig_game.engine.seats import BOTS
from pig_game.engine.state import State
from pig_game.strategy import TooBigToSolve, make_bot, solve
from pig_game.strategy.effort import Cancelled
from pig_game.strategy.forecast import KEPT_IN_MEMORY, forecast
from pig_game.strategy.limits import check_solvable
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


def test_a_near_tie_between_numbers_of_dice_settles_on_the_right_answer():
    rules = Rules(2, True, True, 4, 30, "wipe", 25, 10, True)
    expected, solution = value_iteration(rules, most_dice=12), solve(rules)
    for score in range(rules.target):
        assert solution.win_chance(score, 9) == pytest.approx(
            expected[1, score, 9, score], abs=1e-7
        )


@pytest.mark.parametrize("seed", range(8))
def test_forced_rolls_with_one_throw_of_picked_dice_always_settle(seed):
    rules = random_rules(random.Random(seed), targets=range(30, 46))
    rules = replace(rules, pick_dice=True, one_throw=True, doubles_roll_again=True)
    assert 0.5 < solve(rules).win_chance(0, 0) < 0.6


@pytest.mark.parametrize("key", VARIANTS)
@pytest.mark.parametrize("target", [100, 101, 200, 201])
def test_a_game_is_solved_or_refused_alike_however_it_is_written(key, target):
    def refusal(rules):
        with suppress(TooBigToSolve):
            return check_solvable(rules)
        return "refused"

    rules = replace(VARIANTS[key], target=target)
    as_cards = Rules(
        rules.dice,
        rules.pick_dice,
        False,
        None,
        target,
        cards=cards_of(rules),
        max_rolls=int(rules.one_throw),
    )
    assert refusal(as_cards) == refusal(rules)
    state = State((10, 50), turn_total=0 if rules.one_throw else 15)
    for name in BOTS[:3]:
        assert make_bot(name, as_cards).choose(state) == make_bot(name, rules).choose(state)


def test_picked_dice_written_as_cards_have_the_same_solution():
    as_cards = Rules(5, True, True, None, 30, cards=[Card("any", (1, 1), amount=7)])
    assert solve(as_cards).win_chance(3, 9) == solve(Rules(5, True, True, target=30)).win_chance(
        3, 9
    )


def test_a_hundred_dice_are_a_race_to_the_first_clean_roll():
    scores = (5 / 6) ** 100
    solution = solve(Rules(dice=100))
    assert solution.win_chance(0, 0) == pytest.approx(1 / (2 - scores), abs=1e-7)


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
