"""These tests check what is remembered about the chosen variant."""

from dataclasses import replace

from pig_game.engine import VARIANTS, Rules
from pig_game.household.variants import Variants


def test_a_changed_target_is_carried_between_built_in_variants_only(database):
    variants = Variants(database)
    variants.choose("your-choice")
    variants.change_rules(Rules(target=40))
    variants.choose("hog")
    assert variants.chosen.rules == VARIANTS["hog"]
    variants.change_rules(Rules(dice=9, target=30))
    variants.choose("big-pig")
    assert Variants(database).chosen.rules == replace(VARIANTS["big-pig"], target=30)
    variants.choose("your-choice")
    assert variants.chosen.rules == Rules(target=40)
    variants.choose("pig")
    assert variants.chosen.rules == Variants(database).chosen.rules == Rules(target=30)


def test_a_house_rule_that_is_renamed_keeps_its_place(database):
    variants = Variants(database)
    for title in ("One", "Two"):
        variants.save_house_rule(title, Rules())
    key = variants.find("one").key
    variants.save_house_rule("Uno", Rules(), replacing=key)
    again = Variants(database)
    assert [variant.title for variant in again.by_key.values()][-2:] == ["Uno", "Two"]
    assert (again.chosen.key, again.chosen.title) == (key, "Uno")
