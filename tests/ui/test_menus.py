"""These tests use the title screen, and the screens that it leads to."""

import pygame
import pytest

from pig_game.engine import Card, Rules
from pig_game.storage import games, trophies
from pig_game.ui import theme
from tests import kept
from tests.driver import BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, SPACE, TAB
from tests.eyes import blobs, words_in


def test_sixes_pig_has_its_dice_and_bad_number_on_its_poster(start):
    pig = start("--variant sixes-pig")
    pig.press("5", "0", DOWN, "4", DOWN, RIGHT)
    pig.press(TAB, mod=pygame.KMOD_SHIFT)
    pig.press(LEFT, SPACE)
    assert pig.game.rules == Rules(dice=2, bad_number=3, target=50, all_bad="wipe")


def test_the_arrows_choose_the_variant_wherever_the_focus_is(start):
    pig = start()
    pig.tab_to("settings")
    pig.press(RIGHT, RIGHT, SPACE)
    assert pig.view.setup.title == "Big Pig"


def test_every_variant_has_a_ticket_to_click_and_a_target_to_pick(start):
    pig = start()
    carousel = pig.control("variant")
    for key, ticket in list(carousel.tickets().items())[:-1]:
        pig.click("variant", (ticket.centre[0] - carousel.box.x) / carousel.box.w)
        assert pig.home.variants.chosen.key == key
    pig.click("target", 0.3)
    assert pig.rules.target == 50


@pytest.mark.parametrize(("reduced_motion", "at_first"), [(False, 0), (True, 7)])
def test_the_tickets_are_dealt_as_the_title_opens(start, reduced_motion, at_first):
    def unchosen_tickets():
        others = list(pig.control("variant").tickets().values())[1:]
        return sum(bool(blobs(pig, box, theme.CREAM, 40, 4)) for box in others)

    pig = start(size=(1280, 720), reduced_motion=reduced_motion)
    assert unchosen_tickets() == at_first
    pig.wait(0.6)
    assert unchosen_tickets() == 7
    pig = start(size=(1280, 720), reduced_motion=reduced_motion)
    pig.press(TAB)
    assert unchosen_tickets() == 7


def test_an_unfinished_game_is_a_ticket_with_its_scores(start):
    pig = start("--play", first=0)
    pig.roll(6)
    pig.roll(5)
    pig.hold()
    pig = start()
    assert words_in(pig, pig.control("continue").box) == ["Carry on", "11", "0"]


@pytest.mark.parametrize("typed", ["1001", "0", "99999999"])
def test_a_number_out_of_range_is_refused_and_changes_nothing(start, typed):
    pig = start()
    pig.press(TAB, *typed)
    assert pig.says("Target: choose a number from 1 to 1000.")
    pig.press(SPACE)
    assert pig.game.rules.target == 100


def test_a_name_field_takes_every_letter_and_stops_at_twenty(start):
    pig = start()
    pig.dress_up(0)
    pig.type("Zoë mcf hr 0123456789xyz")
    assert pig.says("up to 20 letters")
    pig.press(BACKSPACE, ENTER, ESC, SPACE)
    assert pig.view.setup.seats[0].name == "Zoë mcf hr 01234567"
    assert not (pig.home.settings.muted.value or pig.home.settings.fullscreen.value)


def test_a_named_seat_starts_with_no_roll_off(start):
    pig = start()
    pig.click("players")
    pig.tab_to("first")
    pig.press(LEFT, ESC, SPACE)
    assert (pig.view.rolling_off, pig.game.state.current) == (False, 1)


def test_the_set_up_and_settings_are_remembered(start):
    pig = start()
    pig.press(RIGHT, "m")
    pig.click("players")
    pig.click("new")
    pig.press(ESC)
    pig.click("settings")
    pig.tab_to("speed")
    pig.press(RIGHT, DOWN, RIGHT, ESC)
    again = start()
    assert again.home.next_game() == pig.home.next_game()
    saved = kept.preferences(again.database)
    assert (saved["variant"], len(saved["seats"])) == ("two-dice-pig", 3)
    assert (saved["muted"], saved["speed"], saved["reduced_motion"]) == (True, "fast", True)


def test_the_title_screen_warns_of_forty_dice(start):
    pig = start("--variant hog --dice 40")
    pig.wait_until(lambda: pig.says("hardly ever end"))
    pig.press(LEFT)
    assert not pig.says("hardly ever end")


def test_a_player_is_renamed_and_removed_only_after_a_question(start):
    pig = start("--play --target 1 --players Ana,Ben", first=0)
    pig.roll(4)
    pig.settle()
    pig.press(ESC)
    pig.click("trophies")
    assert pig.says("won 1, lost 0")
    pig.click("rename")
    pig.type("Anabel")
    pig.press(ENTER)
    assert pig.says("Rename Ana to Anabel?")
    pig.hold_down("yes")
    pig.click("remove")
    pig.press(ENTER)
    assert [record.name for record in trophies.records(pig.database)] == ["Anabel", "Ben"]
    pig.click("remove")
    pig.hold_down("yes")
    assert not pig.says("Anabel")


def test_saved_games_are_listed_deleted_and_continued(start):
    for target in (11, 22, 33):
        start(f"--play --target {target}").roll(2)
    pig = start()
    pig.click("saved-games")
    pig.click("delete")
    pig.hold_down("yes")
    assert len(games.unfinished(pig.database)) == 2
    pig.tab_to("games")
    pig.press(DOWN, ENTER)
    assert (pig.game.rules.target, pig.game.state.turn_total) == (11, 2)


def test_focus_and_hover_can_be_seen_on_every_control(start):
    def picture():
        return pygame.image.tobytes(pig.canvas.surface, "RGB")

    pig = start(reduced_motion=True)
    for control in pig.scene.controls():
        before = picture()
        pig.post(pygame.MOUSEMOTION, pos=pig.pixel(control.key, 0.35, 0.75))
        pig.frame()
        hovered = picture()
        pig.press(TAB)
        assert before != hovered != picture(), control.key


def test_a_refused_number_of_dice_leaves_picked_dice_as_they_were(start):
    rules = Rules(dice=3, pick_dice=True)
    pig = start("--variant hog --dice pick")
    pig.tab_to("dice")
    pig.press(*"999")
    assert pig.rules == rules


def test_the_poster_acts_out_a_repeat_of_a_chosen_number_and_shows_the_second_chance(start):
    pig = start(rules=Rules(cards=(Card("repeat", (2,), "steal", 7),), second_chance=True))
    pig.wait(1.5, 0.25)
    assert pig.says("Steal 7!") and pig.says("Second chance")
