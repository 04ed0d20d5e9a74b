"""These tests cover what is said at the table."""

from pig_game.engine import VARIANTS
from pig_game.engine.deck import deciding_card
from pig_game.engine.events import Scored
from pig_game.text import sums, table


def test_a_forced_roll_past_the_target_says_that_one_more_wins():
    bonus = Scored(0, 25, 25, bonus=True, must_roll=True)
    rules = VARIANTS["big-pig"]
    card = deciding_card(rules, (1, 1))
    assert table.explain_outcome(rules, bonus, (1, 1), card, 74).endswith("Roll again!")
    assert table.explain_outcome(rules, bonus, (1, 1), card, 75).endswith("good roll to win!")


def test_the_sum_that_is_asked_comes_to_the_answer():
    assert sums.question(Scored(0, 20, 27, multiplier=2), (5, 5), 6) == "7 + (5 + 5) × 2"


def test_a_splat_is_shouted():
    assert table.splat() == "SPLAT!"
