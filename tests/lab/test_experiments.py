"""These tests check the lab's experiments against the engine and the exact answers."""

import random

import numpy as np
import pytest

from pig_game.engine import VARIANTS, Card, Rules
from pig_game.engine.deck import deciding_card
from pig_game.lab.contest import HOLD_AT, STOP_AFTER, Contest, Contestant
from pig_game.lab.dice import roll
from pig_game.lab.due import Due
from pig_game.lab.exact_means import exact_means
from pig_game.lab.holding import Holding, held_at
from tests.engine_means import mean_by_the_engine
from tests.generators import invented_rules

TWICE = Rules(dice=2, bad_number=None, cards=(Card("repeat"),))


def tried(kind, rules, trials=100_000):
    """Return an experiment that has run this many trials."""
    experiment = kind(rules, np.random.default_rng(1))
    while experiment.trials < trials:
        experiment.run(trials - experiment.trials)
    return experiment


def contest(one, other, games=1000):
    """Return a contest that has played this many short games."""
    played = Contest(Rules(target=30), (one, other), np.random.default_rng(1))
    while played.trials < games:
        played.play_a_turn()
    return played


@pytest.mark.parametrize("seed", range(25))
def test_the_labs_dice_are_scored_as_the_engine_scores_them(seed):
    rules = invented_rules(random.Random(seed), sides=(4, 6), dice=(1, 2, 3))
    rng = np.random.default_rng(seed)
    lasts = rng.integers(0, rules.dice * rules.sides, 200)
    for faces, _, points, loses, again, last in zip(*roll(rules, lasts, rng), lasts, strict=True):
        card = deciding_card(rules, tuple(faces), last)
        assert (loses, again) == ((card.loses, card.again) if card else (False, False))
        assert loses or points == (card.points(sum(faces)) if card else sum(faces))


def test_a_1_is_never_due_but_fewer_and_fewer_turns_survive():
    due = tried(Due, Rules())
    assert due.exact_splats == pytest.approx([1 / 6] * 8)
    assert due.exact_reached == pytest.approx([(5 / 6) ** n for n in range(8)])
    assert due.splats / due.reached == pytest.approx(due.exact_splats, abs=0.008)
    assert due.reached / due.trials == pytest.approx(due.exact_reached, abs=0.006)
    assert "1 in 6 on every roll" in due.finding


def test_with_a_repeat_card_the_finding_does_not_call_the_chance_flat():
    due = tried(Due, TWICE)
    assert due.exact_splats[:2] == pytest.approx([0, 146 / 1296])
    assert due.splats / due.reached == pytest.approx(due.exact_splats, abs=0.006)
    assert "the roll just before" in due.finding and "every roll" not in due.finding


def test_holding_at_20_in_pig():
    holding = tried(Holding, Rules())
    holding.exact = exact_means(Rules(), holding.numbers)
    shares = holding.piles[19] / holding.trials
    known = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    assert [shares[0], *shares[20:26]] == pytest.approx(known, abs=0.004)
    assert holding.exact[19] == pytest.approx(8.1418, abs=5e-5)
    assert holding.best == [20, 21]
    assert "20 or 21" in holding.finding


@pytest.mark.parametrize(
    "rules",
    [
        *(VARIANTS[key] for key in ("two-dice-pig", "big-pig-doubles", "one-throw-hog")),
        TWICE,
        Rules(max_rolls=3, cards=(Card("any", (6,), "times", 2, True),)),
        Rules(bad_number=None),
        Rules(second_chance=True, cards=(Card("any", (2,), "minus", 9), Card("repeat", (6,)))),
    ],
)
def test_the_hill_settles_on_the_exact_answer(rules):
    holding = tried(Holding, rules, 40_000)
    exact = exact_means(rules, holding.numbers)
    assert holding.means == pytest.approx(exact, abs=0.035 * exact.max())


@pytest.mark.parametrize(
    "extras",
    [
        {"cards": [Card("any", (2,), "minus", 5)]},
        {"cards": [Card("any", (2,), "minus", 500, True)], "max_rolls": 3},
        {"cards": [Card("any", (2,), "minus", 5), Card("any", (4,), "plus", 30, True)]},
        {"cards": [Card("any", (2,), "steal"), Card("any", (3,), "swap"), Card("repeat", (4,))]},
        {"cards": [Card("any", (2,), "miss")], "second_chance": True, "max_rolls": 2},
    ],
)
def test_the_exact_answer_is_what_the_engine_scores(extras):
    rules, numbers = Rules(sides=4, **extras), range(4, 9, 4)
    expected = [mean_by_the_engine(rules, number) for number in numbers]
    assert exact_means(rules, numbers) == pytest.approx(expected, abs=1e-5)


def test_there_is_no_exact_answer_if_forced_rolls_go_both_up_and_down():
    cards = [Card("any", (2,), "minus", 5, True), Card("any", (6,), "plus", 30, True)]
    assert exact_means(Rules(cards=cards), range(1, 11)) is None


@pytest.mark.parametrize(
    "rules",
    [
        VARIANTS["big-pig-doubles"],
        Rules(second_chance=True, max_rolls=3, cards=(Card("any", (2, 3), "minus", 5),)),
    ],
)
def test_a_watched_turn_scores_what_it_is_counted_as(rules):
    for seed in range(40):
        holding = Holding(rules, np.random.default_rng(seed))
        rolls = holding.run(1)
        assert [held_at(rules, rolls, n)[1] for n in holding.numbers] == list(holding.means)


def test_a_contest_says_when_the_gap_is_too_small_to_trust():
    assert "too small" in contest(Contestant(HOLD_AT, 20), Contestant("steady")).finding
    assert (
        "“Hold at 20” won"
        in contest(Contestant(STOP_AFTER, 1), Contestant(HOLD_AT, 20), 200).finding
    )


def test_findings_say_what_a_lone_trial_leaves_out():
    one_throw = Rules(one_throw=True, bad_number=None, cards=(Card("repeat"),))
    assert "the roll just before" in tried(Due, one_throw, 10).finding
    finding = tried(Holding, Rules(life_savers=1, target=10), 10).finding
    assert finding.endswith("We assumed: no life saver, no finish line.")
    rules = Rules(cards=(Card("any", (1,), "miss"), Card("any", (5,), "steal")), second_chance=True)
    assert tried(Holding, rules, 10).finding.endswith("all banks empty, missed turns are free.")
    assert tried(Due, rules, 10).finding.endswith("We assumed: no second chance.")


def test_a_plan_counts_the_rolls_of_a_turn_that_a_minus_has_emptied():
    rules = Rules(bad_number=None, target=1000, cards=(Card("any", (1, 2, 3), "minus", 1000),))
    plans = (Contestant(STOP_AFTER, 5), Contestant(STOP_AFTER, 5))
    played = Contest(rules, plans, np.random.default_rng(1))
    for turn in range(1, 20):
        played.play_a_turn()
        assert played.state.current == turn % 2


@pytest.mark.parametrize("target", [500, 1000])
def test_with_nothing_to_lose_no_number_is_too_high_to_hold_at(target):
    holding = tried(Holding, Rules(bad_number=None, sides=4, target=target), 300)
    assert (holding.means >= holding.numbers).all()
    assert "holding early never pays" in holding.finding


def test_turns_that_are_forced_on_and_on_give_no_finding():
    forced = Card("any", tuple(range(2, 21)), "times", again=True)
    rules = Rules(dice=3, sides=20, bad_number=None, cards=(forced,), finish="rounds")
    assert "never finished" in tried(Holding, rules, 100).finding
