import random
from dataclasses import replace

import pytest

from pig_game.engine import VARIANTS, Game, Rules
from pig_game.engine.seats import Seat
from pig_game.engine.step import State
from pig_game.strategy.coach import advise
from pig_game.strategy.forecast import forecast
from pig_game.strategy.review import Fairness, faces_rolled, fairness, review
from pig_game.text import advice as say
from pig_game.text.advice import at_stake, bust_chance
from tests.generators import play_at_random, play_bots, random_rules

SEATS = (Seat("Ana", "red"), Seat("Ben", "blue"))


@pytest.mark.parametrize(
    ("variant", "dice", "words"),
    [
        ("pig", 1, "1 in 6"),
        ("two-dice-pig", 2, "11 in 36"),
        ("big-pig", 2, "10 in 36"),
        ("hog", 3, "91 in 216"),
        ("one-throw-hog", 12, "about 89 in 100"),
        ("one-throw-hog", 100, "over 99 in 100"),
    ],
)
def test_the_chance_of_a_bust(variant, dice, words):
    assert bust_chance(VARIANTS[variant], dice) == words


def test_the_bank_is_at_stake_only_where_it_can_be_wiped():
    state = State((42, 0), 0, 7)
    assert "42" in at_stake(VARIANTS["two-dice-pig"], state, 2)
    assert "42" not in at_stake(VARIANTS["sixes-pig"], state, 1)


@pytest.mark.parametrize(
    ("scores", "total", "move", "reason"),
    [
        ((0, 0), 8, "Roll!", "worth the risk"),
        ((0, 0), 25, "Hold!", "too many points"),
        ((10, 90), 25, "Roll!", "Ben could win soon"),
        ((70, 31), 13, "Hold!", "in front"),
    ],
)
def test_advice_comes_with_its_reason(scores, total, move, reason):
    advice = advise(forecast(Rules()), State(scores, 0, total))
    assert say.move(Rules(), advice) == f"Coach: {move}"
    assert reason in say.reason(advice, SEATS)
    assert "about" not in say.win_chance(advice)


@pytest.mark.parametrize(("target", "players"), [(100, 3), (500, 2)])
def test_what_is_not_exact_says_about(target, players):
    advice = advise(forecast(Rules(target=target)), State((0,) * players, 0, 9))
    assert "about" in say.move(Rules(), advice)
    assert "about" in say.win_chance(advice)


@pytest.mark.parametrize("seed", range(20))
def test_luck_and_costs_add_up_to_the_result(seed):
    rules = random_rules(random.Random(seed), targets=(9, 30), dice=(1, 2, 3))
    game = play_at_random(rules, seed=seed, most_moves=5000)
    found = review(forecast(rules), game.log)
    first, second = found.verdicts
    total = found.story[0][0] + first.luck - first.cost - second.luck + second.cost
    assert total == pytest.approx(1 - game.state.winner, abs=1e-5)


def test_the_expert_never_slips_and_the_timid_pig_does():
    expert, timid = review(
        forecast(Rules()), play_bots(Rules(), ["expert", "timid"], 1).log
    ).verdicts
    assert (expert.cost, expert.costliest) == (0, None)
    assert (timid.costliest.move, timid.costliest.best_move) == (0, 1)


def test_three_players_are_reviewed_in_points():
    rules = replace(Rules(), target=100)
    game = Game(rules, 3)
    game.roll([2])
    game.hold()
    found = review(forecast(rules), game.log)
    assert not found.exact
    assert found.steps[0].before == pytest.approx(8.1418, abs=1e-4)
    assert found.verdicts[0].cost > 6


def test_fair_and_loaded_dice():
    game = Game(Rules(dice=3))
    game.roll([2, 2, 6])
    assert faces_rolled(game.log, 0) == [0, 2, 0, 0, 0, 1]
    assert fairness([1, 0, 0, 0, 0, 9]) is Fairness.TOO_FEW
    assert fairness([8, 12, 9, 11, 10, 10]) is Fairness.USUAL
    assert fairness([2, 2, 2, 2, 2, 40]) is Fairness.UNUSUAL
