"""These tests cover the words of the review."""

import pytest

from pig_game.engine import Game, Rules
from pig_game.strategy.forecast import forecast
from pig_game.strategy.review import review
from pig_game.text import review as say

HOLD = 0


@pytest.fixture
def game():
    """Ana is given nothing but 6s and wastes them. Ben chooses well, and meets two 1s."""
    game = Game(Rules(target=30))
    for face in (6, HOLD, 5, 5, 5, 1, 6, HOLD, 2, 3, 1, 6, 6, 6):
        if face == HOLD:
            game.hold()
        else:
            game.roll([face])
    return game


@pytest.fixture
def found(game):
    return review(forecast(game.rules), game.log)


def test_the_summary_tells_luck_from_choices(found):
    assert [say.summary(verdict) for verdict in found.verdicts] == [
        "Lucky dice",
        "Unlucky dice, good choices",
    ]


def test_the_turning_points_are_the_largest_swings_in_the_order_of_play(found):
    swings = [abs(step.after - step.before) for step in found.steps]
    numbers = [step.number for step in found.turning_points]
    assert numbers == sorted(numbers)
    assert [swings[n] for n in sorted(numbers, key=swings.__getitem__)] == sorted(swings)[-3:]


def test_a_turning_point_says_what_happened_and_which_way_the_chance_went(found):
    bust = found.steps[5]
    assert bust.before > bust.after + 0.1
    assert say.turning_point(found, bust, "Ben") == (
        f"Ben went splat and lost 15. Chance to win: from {bust.before:.0%} to {bust.after:.0%}."
    )
    assert say.turning_point(found, found.steps[-1], "Ana").startswith("Ana scored 6 and won.")


def test_the_costliest_choice_names_what_was_done_and_what_was_better(game, found):
    sentence = say.costliest(found, found.verdicts[0], game.rules)
    assert sentence.startswith("Held 6 with 6 banked. Rolling would have added")


def test_gains_have_their_sign(found):
    assert [say.gain(worth) for worth in (0.123, -0.012, -1e-5)] == ["+12%", "−1.2%", "0%"]
