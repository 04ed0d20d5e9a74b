"""These tests claim and press each player's key in All together."""

import pygame
import pytest

from tests.driver import BACKSPACE, ENTER, ESC, SPACE
from tests.eyes import words_in
from tests.together import THREE, begin, card, change_seats, claim_keys, play_out, story


@pytest.mark.parametrize(
    ("key", "real_dice", "reason"),
    [
        (SPACE, False, "needs that key"),
        (pygame.K_PAGEDOWN, False, "needs that key"),
        (BACKSPACE, False, "needs that key"),
        (pygame.K_F5, False, "needs that key"),
        (pygame.K_LSHIFT, False, "only works with other keys"),
        (pygame.K_CAPSLOCK, False, "only works with other keys"),
        (pygame.K_7, True, "numbers are for the dice"),
        (pygame.K_a, False, "has that one"),
    ],
)
def test_a_key_that_is_refused_says_so(start, key, real_dice, reason):
    pig = start(f"{THREE} --play", real_dice=real_dice)
    pig.press("a", key)
    assert (pig.view.claimer, pig.says(reason), pig.game.log) == (1, True, ())


@pytest.mark.parametrize(
    ("key", "cap"),
    [("m", "M"), ("f", "F"), ("c", "C"), ("h", "H"), ("7", "7"), ("ж", "Ж"), ("ß", "ß")],
)
def test_any_other_key_holds_for_its_owner_and_is_no_longer_a_shortcut(start, key, cap):
    pig = begin(start(THREE), keys=("x", key, ENTER))
    assert cap in words_in(pig, pig.scene._frame.layout.places[1].tray)
    pig.throw(2, 3, 4)
    pig.press(key)
    settings = pig.home.settings
    assert pig.game.state.scores == (0, 3, 0)
    assert not (settings.muted.value or settings.fullscreen.value)
    assert settings.coach.value == "off"


def test_keys_are_kept_for_a_rematch_and_asked_again_when_continued(start):
    pig = begin(start(f"{THREE} --target 5", speed="instant"))
    play_out(pig)
    pig.wait(5)
    pig.press(SPACE)
    pig.throw(2, 3, 4)
    pig.press("c")
    assert (len(pig.transcript("claim")), pig.game.state.scores) == (3, (0, 0, 4))
    again = start("--resume")
    claim_keys(again, "xyz")
    assert story(again)[1:] == [
        *(("claim", seat) for seat in range(3)),
        ("round", 1, [0, 0, 4]),
        ("choose", [0, 1], [2, 3, 0]),
    ]


def test_the_mouse_skips_the_claiming_and_a_lone_person_holds_with_enter(start):
    pig = start(f"{THREE} --play")
    pig.click("mouse")
    pig.throw(2, 3, 4)
    pig.press(ENTER)
    assert pig.says("press your own key or click your pig")
    pig.click("pig-2")
    assert pig.game.state.scores == (0, 0, 4)
    alone = start("--players cpu,Ana --together --play")
    alone.throw(2, 3)
    alone.press(ENTER)
    assert (alone.transcript("claim"), alone.game.state.scores) == ([], (0, 3))


def push(pig, pad, button):
    for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        pig.post(kind, instance_id=pad, button=button)
    pig.frame()


def test_a_claimed_pad_holds_for_its_owner_and_rolls_for_the_table(start):
    a, x, shoulder = 0, 2, 5
    pig = start("--players Ana,Ben --together --play", speed="instant")
    push(pig, 7, shoulder)
    push(pig, 7, a)
    assert pig.says("has that one")
    push(pig, 8, a)
    pig.load_dice(3, 4)
    push(pig, 7, a)
    pig.settle()
    push(pig, 9, x)
    push(pig, 8, x)
    assert pig.game.state.scores == (0, 4)
    pig.post(pygame.JOYDEVICEREMOVED, instance_id=7)
    pig.wait(0.2)
    assert pig.view.claimer == 0


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 1.5), ("fast", 0.75), ("instant", 0)])
def test_drumming_on_space_never_shortens_the_drum_roll(start, speed, seconds):
    pig = begin(start(THREE, speed=speed))
    pig.load_dice(2, 3, 4)
    pig.press(SPACE)
    assert len(pig.game.log) == 1, "nobody could hold, so there is no drum roll"
    pig.settle()
    waited = 0
    pig.press(SPACE)
    while len(pig.game.log) == 1:
        pig.press(SPACE, dt=0.05)
        waited += 0.05
    assert waited == pytest.approx(seconds, abs=0.06)


def test_keys_count_until_the_dice_fly_and_are_dropped_in_the_air(start):
    pig = begin(start(THREE))
    pig.throw(2, 3, 4)
    pig.load_dice(5, 5)
    pig.press(SPACE)
    pig.wait(1.4)
    pig.press("a")
    pig.wait(0.2)
    assert pig.view.in_the_air
    pig.press("b")
    pig.settle()
    assert story(pig)[-5:] == [
        ("bank", 0, 2),
        ("choose", [1, 2], [0, 3, 4]),
        ("roll", 1, [5], 8),
        ("roll", 2, [5], 9),
        ("choose", [1, 2], [0, 8, 9]),
    ]


def test_a_pause_or_the_end_of_the_round_stops_the_drum_roll(start):
    pig = begin(start(THREE))
    pig.throw(2, 3, 4)
    pig.press(SPACE, ESC, ESC)
    pig.wait(2)
    pig.press(SPACE, "a", "b", "c")
    pig.wait(4)
    assert (len(pig.transcript("roll")), pig.game.state.round) == (3, 2)


def test_a_round_that_begins_while_keys_are_claimed_is_printed_once(start):
    pig = begin(start(THREE))
    pig.throw(4, 1, 1)
    again = start("--resume")
    change_seats(again, "away-0")
    again.settle()
    claim_keys(again)
    assert [line["round"] for line in again.transcript("round")] == [2]


@pytest.mark.parametrize("keys_claimed", ["", "abc"])
def test_todays_rules_wait_for_a_newcomer_to_claim_a_key(start, keys_claimed):
    pig = start(f"{THREE} --play", rules=card(5, "swap"))
    pig.press(*keys_claimed)
    change_seats(pig, "new")
    assert not pig.says("Today's rules")
    claim_keys(pig)
    assert pig.says("Today's rules")


@pytest.mark.parametrize("button", ["away-0", "cover-0"])
def test_a_lone_person_holds_with_enter_once_its_owner_has_gone(start, button):
    pig = start("--players Ana,Ben,cpu --together shared --play")
    pig.press(ENTER)
    change_seats(pig, button)
    pig.throw(4)
    pig.press(ENTER)
    assert pig.game.state.scores[1] == 4


def test_a_pad_that_is_pulled_out_during_the_claiming_is_asked_for_again(start):
    pig = start(f"{THREE} --play")
    push(pig, 7, 0)
    pig.post(pygame.JOYDEVICEREMOVED, instance_id=7)
    pig.wait(0.2)
    assert [line["player"] for line in pig.transcript("claim")] == [0, 1, 0]


@pytest.mark.parametrize("uses_the_mouse", [False, True])
def test_new_keys_asks_everyone_again_and_keeps_the_game(start, uses_the_mouse):
    pig = start(f"{THREE} --play")
    if uses_the_mouse:
        pig.click("mouse")
    claim_keys(pig)
    pig.throw(2, 3, 4)
    pig.press(ESC)
    pig.click("keys")
    pig.settle()
    claim_keys(pig, "cba")
    pig.press("a")
    assert pig.game.state.scores == (0, 0, 4)


def test_a_key_that_comes_as_the_dice_fly_is_told_so(start):
    pig = begin(start(THREE))
    pig.throw(2, 3, 4)
    pig.press(SPACE)
    pig.wait_until(lambda: pig.view.in_the_air)
    pig.press("a")
    assert pig.says("Too late!") and pig.game.state.scores == (0, 0, 0)


def test_a_face_that_comes_during_a_dare_is_told_to_wait_for_it(start):
    pig = begin(start(THREE, rules=card(3, "dare"), real_dice=True))
    pig.press("3")
    pig.settle()
    pig.press("4")
    assert pig.says("Do the dare") and len(pig.game.log) == 1
