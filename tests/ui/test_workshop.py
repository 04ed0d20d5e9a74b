"""These tests invent, play and save games in the workshop."""

import random
from collections import deque

import pygame
import pytest

from pig_game.engine import VARIANTS, Card, Rules
from pig_game.engine.deck import cards_of
from pig_game.engine.effects import EFFECTS
from pig_game.play.game_length import minutes_of
from pig_game.play.surprise import surprise
from pig_game.strategy.endless import why_endless
from pig_game.strategy.limits import is_quick_to_solve
from pig_game.text.cards import card_sentence
from pig_game.ui import theme
from pig_game.ui.input.presses import Action, Press
from pig_game.ui.scenes.workshop.layout import OWL_PANEL
from tests.driver import ENTER, ESC, SPACE
from tests.eyes import blobs, words_in
from tests.generators import play_bots
from tests.hard_cases import BUSIEST
from tests.jobs import prompt_jobs
from tests.kept import house_rules_by_title


@pytest.fixture
def workshop(start):
    def opened(command="", size=(640, 360), **preferences):
        pig = start(command, size, **preferences)
        pig.click("workshop")
        return pig

    with prompt_jobs():
        yield opened


def clicks(pig, *keys):
    """Click these controls in turn, and then draw a frame."""
    for key in keys:
        pig.click(key)
    pig.frame()


def test_odd_numbers_are_bad_in_four_clicks_from_the_title(workshop):
    pig = workshop()
    clicks(pig, "number-3", "number-5", "play")
    assert pig.game.rules == Rules(bad_number=None, cards=(Card("any", (1, 3, 5)),))
    assert pig.home.variants.by_key["pig"].rules == Rules()


def test_a_first_visit_keeps_the_tools_folded_away_and_later_ones_remember(workshop):
    pig = workshop()
    assert not pig.says("Life savers")
    clicks(pig, "toolbox")
    assert workshop().says("Life savers")


@pytest.mark.parametrize("key", VARIANTS)
def test_any_variant_opens_as_its_cards(workshop, key):
    pig, rules = workshop(f"--variant {key}"), VARIANTS[key]
    assert {card_sentence(rules, card) for card in cards_of(rules)} <= set(pig.words)
    pig.press(ESC)
    assert pig.home.variants.chosen.key == key


def test_every_effect_can_be_chosen(workshop):
    pig = workshop()
    for then, effect in EFFECTS.items():
        clicks(pig, f"then-{then}")
        keys = {control.key for control in pig.scene.controls()}
        assert pig.control(f"then-{then}").chosen
        assert ("again" in keys) != effect.loses_the_turn
        assert ("amount" in keys) == (effect.usual_amount is not None)


def test_each_effect_has_a_picture_unlike_the_others_and_needs_no_reading(workshop):
    pig = workshop(size=(1280, 720))
    clicks(pig, "remove", "add")
    pig.wait(1, 0.25)
    pictures = set()
    for then in EFFECTS:
        box = pig.control(f"then-{then}").box
        assert not any(letter.isalpha() for text in words_in(pig, box) for letter in text)
        assert blobs(pig, box.inset(6), theme.INK, 20), f"{then} has an empty tile"
        inside = pig.canvas.surface.subsurface(pig.canvas.to_rect(box.inset(6)))
        pictures.add(pygame.image.tobytes(inside, "RGB"))
    assert len(pictures) == len(EFFECTS)
    assert words_in(pig, pig.control("then-plus").box) == ["+10"]
    assert words_in(pig, pig.control("then-bonus").box) == ["= 25"]


@pytest.mark.parametrize("then", EFFECTS)
def test_any_effect_is_put_on_any_face_and_played_in_five_clicks(workshop, then):
    pig = workshop(size=(320, 180))
    clicks(pig, "add", f"then-{then}", "number-4", "number-6", "play")
    card = Card("any", (4,), then, EFFECTS[then].usual_amount or 1)
    assert cards_of(pig.game.rules) == (card, Card("any", (1,)))


def test_a_repeat_is_of_any_number_until_one_is_chosen(workshop):
    pig = workshop()
    clicks(pig, "add", "when-repeat", "then-wipe", "number-6")
    assert pig.says("If you roll 6 twice in a row, you lose your bank")
    clicks(pig, "number-6")
    assert pig.says("If the same number comes twice")
    clicks(pig, "number-5", "play")
    assert pig.game.rules.cards == (Card("repeat", (5,), "wipe"),)


def test_a_repeat_that_the_dice_cannot_make_is_marked_and_can_be_mended(workshop):
    pig = workshop(rules=Rules(sides=8, cards=(Card("repeat", (8,)),)), toolbox_open=True)
    clicks(pig, "sides-6")
    assert pig.says("These dice can't make that")
    clicks(pig, "number-8")
    assert pig.says("If the same number comes twice")


def test_starting_afresh_gives_plain_pig_and_loses_nothing(workshop):
    pig = workshop("--variant hog")
    clicks(pig, "save", "workshop")
    kept = house_rules_by_title(pig.database)
    clicks(pig, "restart", "undo")
    assert pig.control("name").text in kept
    clicks(pig, "restart", "play")
    assert pig.game.rules == Rules()
    assert house_rules_by_title(pig.database) == kept


def test_surprises_deal_every_effect_and_the_second_chance(monkeypatch):
    # Estimating a game's length is the slow part of a deal, and another test covers it.
    monkeypatch.setattr("pig_game.play.surprise.minutes_of", lambda rules, players: 5)
    rng = random.Random(1)
    deals = [surprise(3, rng) for _ in range(40)]
    assert {card.then for rules in deals for card in cards_of(rules)} == set(EFFECTS)
    assert any(rules.second_chance for rules in deals)


def test_every_tool_changes_the_game_that_is_played(workshop):
    pig = workshop(toolbox_open=True)
    clicks(pig, "sides-10", "finish-rounds", "pick_dice", "second_chance")
    for key in ("dice", "rounds", "life_savers", "max_rolls", "max_rolls"):
        pig.click(key, 0.9)
    clicks(pig, "add", "when-total", "then-times", "again")
    pig.click("amount", 0.9)
    pig.press(SPACE)
    card = Card("total", (11,), "times", 3, True)
    assert pig.game.rules == Rules(
        2,
        True,
        sides=10,
        cards=(card,),
        max_rolls=2,
        life_savers=1,
        finish="rounds",
        rounds=6,
        second_chance=True,
    )


def test_the_owl_answers_every_change_in_words_and_in_mud(workshop):
    pig = workshop(size=(1280, 720))
    pig.wait(1.5)
    for number, chance, hold_at in ((None, 1, 20), (2, 2, 9), (3, 3, 5)):
        if number:
            pig.click(f"number-{number}")
        pig.frame()
        pig.frame()
        assert len(blobs(pig, OWL_PANEL, theme.MUD, 2000)) == chance
        assert pig.says(f"{chance} in 6 rolls") and pig.says(f"hold at about {hold_at}")
        assert pig.says("A game lasts about")


def test_a_hidden_card_is_marked_until_it_is_moved_up(workshop):
    pig = workshop()
    clicks(pig, "add", "number-1", "number-6", "down")
    assert pig.says("Another rule always comes first")
    clicks(pig, "when-double")
    assert pig.says("A double needs two dice")
    clicks(pig, "when-any", "number-2", "up")
    assert pig.says("If you roll any 1 or 2, score 10 more") and pig.says(
        "Another rule always comes first"
    )


def test_a_game_that_might_never_end_is_explained_and_not_started(workshop):
    pig = workshop("--variant your-choice", toolbox_open=True)
    clicks(pig, "remove", "sides-8")
    pig.frame()
    assert pig.says("whoever starts will win")
    clicks(pig, "finish-equal-turns", "play")
    assert (pig.scene.name, pig.says("could go on for ever")) == ("workshop", True)
    pig.press(ESC, SPACE)
    assert (pig.scene.name, pig.says("could go on for ever")) == ("menu", True)


def test_removing_the_only_card_can_be_undone(workshop):
    pig = workshop()
    clicks(pig, "remove", "undo")
    assert pig.says("If you roll a 1, you go splat")


@pytest.mark.parametrize(("variant", "key"), [("pig", "number-2"), ("your-choice", "surprise")])
def test_other_rules_never_replace_a_your_choice_that_the_family_made(
    workshop, start, variant, key
):
    clicks(workshop("--variant your-choice"), "number-5")
    own = start().home.variants.by_key["your-choice"].rules
    pig = workshop(f"--variant {variant}")
    clicks(pig, key, "back", "workshop", "add", "play")
    assert own != pig.game.rules and start().home.variants.by_key["your-choice"].rules == own


def test_changes_to_a_house_rule_can_be_played_and_then_saved(workshop):
    clicks(workshop(), "save")
    pig = workshop()
    pig.home.variants.choose(list(pig.home.variants.by_key)[-1])
    clicks(pig, "back", "workshop", "number-2", "play")
    pig.press(ESC)
    clicks(pig, "leave", "yes", "workshop", "save")
    pig.hold_down("yes")
    assert [rules.cards for rules in house_rules_by_title(pig.database).values()] == [
        (Card("any", (1, 2)),)
    ]


def test_limits_are_said(workshop):
    pig = workshop()
    clicks(pig, "number-1")
    assert pig.says("needs a number")
    clicks(pig, *["add"] * 8)
    assert pig.says("up to 8 rules")
    pig.press(SPACE)
    assert len(cards_of(pig.game.rules)) == 8


def test_saving_is_one_press_with_the_name_that_was_offered(workshop):
    pig = workshop()
    clicks(pig, "surprise")
    offered = pig.control("name").hint
    clicks(pig, "save")
    assert house_rules_by_title(pig.database) == {offered: pig.rules}
    assert pig.rules != Rules() and offered in pig.words


@pytest.mark.parametrize("players", [2, 4])
def test_surprises_really_last_two_to_ten_minutes(players):
    rng = random.Random(players)
    for _ in range(6):
        rules = surprise(players, rng)
        assert not why_endless(rules) and 2 <= minutes_of(rules, players) <= 10
        is_refused = any(
            card.then in ("minus", "miss", "steal", "swap") for card in cards_of(rules)
        )
        assert players > 2 or is_refused or is_quick_to_solve(rules)
        games = [play_bots(rules, ["steady"] * players, seed).log for seed in range(12)]
        rolls = sum(hasattr(step.move, "faces") for log in games for step in log)
        turns = sum(step.before.current != step.after.current for log in games for step in log)
        assert 2 <= (2 * rolls + 2.5 * turns) / 60 / len(games) <= 10, rules


def test_a_house_rule_is_named_edited_and_deleted(workshop, start):
    pig = workshop("--variant two-dice-pig")
    pig.tab_to("name")
    pig.type("Muddy hog")
    pig.press(ENTER)
    assert (pig.scene.name, pig.scene.text_box) == ("workshop", None)
    assert house_rules_by_title(pig.database) == {}
    clicks(pig, "save")
    assert (pig.scene.name, "Muddy hog" in pig.words) == ("menu", True)

    pig = workshop()
    clicks(pig, "remove", "back", "yes")
    assert (pig.scene.name, pig.rules) == ("menu", VARIANTS["two-dice-pig"])
    clicks(pig, "workshop", "remove", "save")
    pig.hold_down("yes")
    assert house_rules_by_title(start().database) == {"Muddy hog": Rules(dice=2)}
    pig = workshop()
    pig.click("delete")
    pig.hold_down("yes")
    assert (pig.scene.name, house_rules_by_title(pig.database)) == ("menu", {})


def test_a_taken_name_keeps_the_workshop_open_but_does_not_trap_anyone(workshop):
    pig = workshop()
    pig.tab_to("name")
    pig.type("hog")
    clicks(pig, "save")
    assert (pig.scene.name, pig.says("already a game called hog")) == ("workshop", True)
    pig.press(ESC)
    pig.click("yes")
    assert pig.scene.name == "menu"


@pytest.mark.parametrize(
    "rules", [Rules(), VARIANTS["big-pig-doubles"], BUSIEST], ids=["pig", "doubles", "busiest"]
)
@pytest.mark.parametrize("toolbox_open", [False, True])
def test_a_pad_reaches_every_control_without_changing_anything(workshop, rules, toolbox_open):
    scene = workshop(rules=rules, toolbox_open=toolbox_open).scene
    controls = {control.key: control for control in scene.controls()}
    reached, waiting = set(), deque([next(iter(controls))])
    while waiting:
        if (key := waiting.popleft()) not in reached:
            reached.add(key)
            keeps_sideways = hasattr(controls[key], "step") or controls[key].takes_text
            arrows = [Action.UP, Action.DOWN]
            if not keeps_sideways:
                arrows += [Action.LEFT, Action.RIGHT]
            for arrow in arrows:
                scene.focus.move_to(key)
                scene.handle(Press(arrow, by_pad=True))
                waiting.append(scene.focus.key)
    assert reached == set(controls)


def test_a_pad_makes_a_rule_and_plays_it(workshop):
    pig = workshop()
    for button in ("DPAD_DOWN", "DPAD_RIGHT", "A", "START"):
        code = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pig.post(kind, instance_id=0, button=code)
        pig.frame()
    assert pig.game.rules.cards == (Card("any", (1, 2)),)


def test_an_old_house_rule_is_shown_as_cards(workshop, version_1):
    pig = workshop("--variant muddy-sixes", fullscreen=False)
    assert pig.says("If 2 or more dice are all 6s, you lose your bank")
    assert pig.says("If you roll any 6, you go splat")
