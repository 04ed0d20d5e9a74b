"""These tests cover the rules in words."""

from dataclasses import replace

import pytest
from hypothesis import given

from pig_game.engine import VARIANTS, Card, Rules
from pig_game.engine.rules import has_doubles
from pig_game.text.cards import card_sentence
from pig_game.text.rules import describe, game_lasts
from tests.generators import any_rules


def test_big_pig_is_described_from_its_cards():
    assert describe(VARIANTS["big-pig"]) == [
        "Roll two dice.",
        "If you roll two 1s, score 25 and roll again.",
        "If you roll any 1, you go splat.",
        "The first rule that fits counts.",
        "A splat loses this turn's points.",
        "Hold to bank your points.",
        "First to 100 wins.",
    ]


def test_a_classic_field_and_its_card_are_worded_alike():
    as_a_card = Rules(bad_number=None, cards=(Card("any", (1,)),))
    assert describe(as_a_card) == describe(VARIANTS["pig"])


def test_one_die_is_never_told_about_doubles():
    assert "lose your bank" not in " ".join(describe(VARIANTS["sixes-pig"]))
    two_dice = replace(VARIANTS["sixes-pig"], dice=2)
    assert "If you roll two 6s, you lose your bank." in describe(two_dice)


@pytest.mark.parametrize(
    ("rules", "card", "sentence"),
    [
        (Rules(sides=8), Card("any", (8,)), "If you roll an 8, you go splat"),
        (Rules(), Card("any", (2, 4, 6), "times", 3), "If you roll an even number, score ×3"),
        (Rules(), Card("repeat", (5, 6)), "If you roll 5 or 6 twice in a row, you go splat"),
        (Rules(dice=2), Card("repeat", (7,)), "If the total is 7 twice in a row, you go splat"),
        (Rules(dice=2), Card("total", (2, 3, 4, 7)), "If the total is 2 to 4 or 7, you go splat"),
        (
            Rules(dice=2),
            Card("total", (2, 4, 6, 8, 10), "bonus", 5),
            "If the total is 2, 4, 6 or 2 others, score 5",
        ),
        (
            Rules(pick_dice=True),
            Card("double", (), "times", again=True),
            "If 2 or more dice all match, you must roll again",
        ),
    ],
)
def test_a_card_is_a_condition_and_an_effect(rules, card, sentence):
    assert card_sentence(rules, card) == sentence


@given(any_rules())
def test_every_setting_that_matters_changes_the_words(rules):
    changes = {
        "pick_dice": not rules.pick_dice,
        "one_throw": not rules.one_throw,
        "second_chance": not rules.second_chance,
        "bad_number": rules.bad_number % 6 + 1,
    }
    if has_doubles(rules):
        changes["doubles_roll_again"] = not rules.doubles_roll_again
        changes["doubles_multiplier"] = rules.doubles_multiplier % 10 + 1
        changes["all_bad"] = "wipe" if rules.all_bad == "bust" else "bust"
        if rules.all_bad == "bonus":
            changes["bonus"] = rules.bonus % 1000 + 1
    for field, value in changes.items():
        changed = replace(rules, **{field: value})
        assert describe(changed) != describe(rules), field


def test_lengths_in_words():
    assert [game_lasts(minutes) for minutes in (0.2, 1.2, 33, 300, 1e9)] == [
        "A game lasts under a minute",
        "A game lasts about 1 minute",
        "A game lasts about 35 minutes",
        "A game lasts about 5 hours",
        "A game lasts days and days",
    ]
