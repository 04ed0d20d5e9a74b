from dataclasses import replace

from hypothesis import given

from pig_game.engine import VARIANTS
from pig_game.engine.rules import has_doubles
from pig_game.text.rules import describe, game_lasts
from tests.generators import any_rules


def test_big_pig_says_where_the_bonus_goes():
    assert describe(VARIANTS["big-pig"]) == [
        "Roll two dice.",
        "One 1 loses this turn's points.",
        "Two 1s add 25 to this turn's points, but you must roll again.",
        "Hold to bank your points.",
        "First to 100 wins.",
    ]


def test_one_die_is_never_told_about_doubles():
    assert "banked points too" not in " ".join(describe(VARIANTS["sixes-pig"]))
    assert "Two 6s lose your banked points too." in describe(replace(VARIANTS["sixes-pig"], dice=2))


@given(any_rules())
def test_every_setting_that_matters_changes_the_words(rules):
    changes = {
        "pick_dice": not rules.pick_dice,
        "one_throw": not rules.one_throw,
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
