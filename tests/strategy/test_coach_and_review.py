import random
from itertools import product

import pytest

from pig_game.engine import VARIANTS, Card, Game, Rules
from pig_game.engine.seats import Seat
from pig_game.engine.state import State
from pig_game.strategy.coach import advise
from pig_game.strategy.forecast import forecast
from pig_game.strategy.review import Fairness, faces_rolled, fairness, review
from pig_game.text import advice as say
from pig_game.text.advice import bank_at_stake, risk
from pig_game.text.review import costliest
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
    assert words in risk(VARIANTS[variant], dice).lower()


def test_the_bank_is_at_stake_only_where_it_can_be_wiped():
    state = State((42, 0), 0, 7)
    assert "42" in bank_at_stake(VARIANTS["two-dice-pig"], state, 2)
    assert "42" not in bank_at_stake(VARIANTS["sixes-pig"], state, 1)


@pytest.mark.parametrize(
    ("scores", "total", "move", "reason"),
    [
        ((0, 0), 8, "Roll!", "worth the risk"),
        ((0, 0), 25, "Hold!", "too many points"),
        ((10, 90), 25, "Roll!", "Ben could win soon"),
        ((70, 31), 15, "Hold!", "in front"),
        ((0, 0), 21, "Close call", "about as good"),
    ],
)
def test_advice_comes_with_its_reason(scores, total, move, reason):
    advice = advise(forecast(Rules()), State(scores, 0, total))
    assert say.move(Rules(), advice) == move
    assert reason in say.reason(advice, SEATS)
    assert say.chance_to_win(advice) == f"{advice.win_chance:.0%}"


@pytest.mark.parametrize(("target", "players"), [(100, 3), (201, 2)])
def test_an_estimate_says_about_but_a_clear_choice_is_still_clear(target, players):
    advice = advise(forecast(Rules(target=target), [players]), State((0,) * players, 0, 6))
    assert say.move(Rules(), advice) == "Roll!"
    assert "about" in say.chance_to_win(advice)


@pytest.mark.parametrize("seed", range(20))
def test_luck_and_costs_add_up_to_the_result(seed):
    rules = random_rules(random.Random(seed), targets=(9, 30), dice=(1, 2, 3))
    game = play_at_random(rules, seed=seed, most_moves=5000)
    found = review(forecast(rules), game.log)
    first, second = found.verdicts
    total = found.chances_by_step[0][0] + first.luck - first.cost - second.luck + second.cost
    assert total == pytest.approx(1 - game.state.winner, abs=1e-5)


def test_the_expert_never_slips_and_the_timid_pig_does():
    expert, timid = review(
        forecast(Rules()), play_bots(Rules(), ["expert", "timid"], 1).log
    ).verdicts
    assert (expert.cost, expert.costliest) == (0, None)
    assert (timid.costliest.move, timid.costliest.best_move) == (0, 1)


@pytest.mark.parametrize(("target", "players"), [(60, 3), (60, 5), (201, 2)])
def test_the_review_never_disagrees_with_the_coach(target, players):
    known = forecast(Rules(target=target), [players])
    log = play_bots(known.rules, ["expert", "timid", "greedy", "steady", "timid"][:players], 3).log
    found = review(known, log)
    assert (found.verdicts[0].cost, found.verdicts[0].costliest) == (0, None)
    slip = found.verdicts[1].costliest
    advice = advise(known, slip.step.before)
    assert (advice.move, advice.close_call) == (slip.best_move, False)
    assert "points" not in costliest(found, found.verdicts[1], known.rules)
    assert all(sum(chances) == pytest.approx(1) for chances in found.chances_by_step)


def test_fair_and_loaded_dice():
    game = Game(Rules(dice=3))
    game.roll([2, 2, 6])
    assert faces_rolled(game.log, 0, 6) == [0, 2, 0, 0, 0, 1]
    assert fairness([1, 0, 0, 0, 0, 9]) is Fairness.TOO_FEW
    assert fairness([8, 12, 9, 11, 10, 10]) is Fairness.USUAL
    assert fairness([2, 2, 2, 2, 2, 40]) is Fairness.UNUSUAL


@pytest.mark.parametrize(
    ("rules", "state", "words", "move"),
    [
        (Rules(target=999), State((0, 0), 0, 8), "gains 2.0", "Roll!"),
        (Rules(target=999), State((0, 0), 0, 20), "breaks even", "Hold!"),
        (Rules(2, all_bad="wipe", target=999), State((360, 0), 0, 18), "loses 9.9", "Hold!"),
        (
            Rules(life_savers=1),
            State((0, 0, 0), 0, 50, life_savers=(1, 1, 1)),
            "gains 3.3",
            "Roll!",
        ),
        (
            Rules(bad_number=None, cards=[Card("repeat")]),
            State((0, 0, 0), 0, 18, last_sum=6),
            "loses 0.5",
            "Hold!",
        ),
    ],
)
def test_beyond_exact_the_owl_says_what_a_roll_gains_on_average(rules, state, words, move):
    advice = advise(forecast(rules, [len(state.scores)]), state)
    assert (words in say.average_gain(advice), say.move(rules, advice)) == (True, move)


@pytest.mark.parametrize("key", VARIANTS)
def test_the_estimate_for_two_is_within_five_points_of_the_solution(key):
    exact, estimated = forecast(VARIANTS[key]), forecast(VARIANTS[key], [3])
    for scores in product((0, 30, 60, 90), repeat=2):
        state = State(scores)
        assert estimated.win_chance(state) == pytest.approx(exact.win_chance(state), abs=0.05)


@pytest.mark.parametrize("players", [2, 3])
def test_a_roll_that_can_force_another_is_reviewed_where_the_best_roll_never_can(players):
    rules = Rules(pick_dice=True, doubles_roll_again=True, target=20)
    game = Game(rules, players)
    for faces in [(3, 3), (2, 4), (4, 5)]:
        game.roll(faces)
    judged = review(forecast(rules, [players]), game.log).steps
    assert [step.move for step in judged] == [2, 2, 2]
    assert all(0 < step.expected <= step.before + 1e-9 for step in judged)
