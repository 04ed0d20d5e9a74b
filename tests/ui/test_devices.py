"""These tests use keyboards, pads and trackpads as other people's laptops have them."""

import re
import sys
from unittest.mock import Mock

import pygame
import pytest
from packaging.requirements import Requirement

from pig_game.ui.sound.device import open_device
from tests.driver import BACKSPACE, ENTER, LEFT, RIGHT, SPACE, TAB
from tests.process import ROOT

SCANCODES = [getattr(pygame, f"KSCAN_{letter}") for letter in "HCMFR"]


@pytest.mark.parametrize("letters", ["рсьак", "ηψμφρ", "יבצכר"])
def test_the_letter_keys_work_under_any_layout(start, letters):
    hold, coach, mute, full, review = (
        {"key": ord(letter), "scancode": code}
        for letter, code in zip(letters, SCANCODES, strict=True)
    )
    pig = start("--play --target 6", first=0)
    pig.roll(4)
    for key in (hold, coach, mute, full):
        pig.post(pygame.KEYDOWN, **key)
    pig.frame()
    settings = pig.home.settings
    assert pig.game.state.scores == (4, 0)
    assert (settings.coach.value, settings.muted.value) == ("advice", True)
    assert settings.fullscreen.value
    pig.roll(6)
    pig.settle()
    pig.post(pygame.KEYDOWN, **review)
    pig.frame()
    assert pig.scene.name == "review"


def test_a_latin_letter_counts_wherever_its_key_is(start):
    pig = start()
    pig.post(pygame.KEYDOWN, key=pygame.K_d, scancode=pygame.KSCAN_H)
    pig.post(pygame.KEYDOWN, key=pygame.K_m, scancode=pygame.KSCAN_SEMICOLON)
    pig.frame()
    assert (pig.scene.name, pig.home.settings.muted.value) == ("menu", True)


def test_alt_enter_is_full_screen(start):
    pig = start()
    pig.press(ENTER, mod=pygame.KMOD_LALT)
    assert (pig.scene.name, pig.home.settings.fullscreen.value) == ("menu", True)


@pytest.mark.parametrize(
    ("system", "mod", "target"),
    [("linux", 0, 110), ("linux", pygame.KMOD_NUM, 6), ("darwin", 0, 6)],
)
def test_the_keypad_has_arrows_while_num_lock_is_off(start, monkeypatch, system, mod, target):
    pig = start()
    monkeypatch.setattr(sys, "platform", system)
    pig.press(TAB)
    pig.press(pygame.K_KP6, mod=mod)
    assert pig.rules.target == target


@pytest.mark.parametrize("known", [False, True])
def test_a_d_pad_that_is_also_an_axis_is_one_step(start, known):
    pig = start()
    if known:
        pig.app.inputs.pads._controllers.add(0)
    for _ in range(2):
        for pushed in (1, 0):
            pig.post(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=pushed)
            if known:
                kind = pygame.CONTROLLERBUTTONDOWN if pushed else pygame.CONTROLLERBUTTONUP
                pig.post(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
            else:
                pig.post(pygame.JOYHATMOTION, instance_id=0, hat=0, value=(pushed, 0))
            pig.frame()
    assert pig.home.variants.chosen.key == "big-pig"


def test_a_known_pads_stick_steers(start):
    pig = start()
    pig.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=30000)
    pig.frame()
    assert pig.home.variants.chosen.key == "two-dice-pig"


def test_one_swipe_of_a_trackpad_is_one_step(start):
    pig = start()
    pig.post(pygame.MOUSEMOTION, pos=pig.pixel("target"))
    for target in (110, 120):
        for number in range(60):
            pig.post(pygame.MOUSEWHEEL, x=0, y=int(number < 30 or number % 14 == 0))
            pig.frame()
        assert pig.rules.target == target
        pig.wait(0.4)


@pytest.fixture(params=["field", "keypad"])
def naming(start, request):
    """Return a driver that is typing a name, and a function that finishes it and returns it."""
    pig = start("--players ,,")
    pig.dress_up(2)
    if request.param == "keypad":
        pig.click("name", 0.95)

    def finish():
        if request.param == "keypad":
            pig.press(ENTER)
        pig.press(ENTER)
        return pig.home.next_game().seats[2].name

    return pig, finish


def test_a_name_is_edited_at_its_caret(naming):
    pig, finish = naming
    pig.type("nxabe")
    pig.press(LEFT, LEFT, LEFT, BACKSPACE, pygame.K_HOME)
    pig.type("Az")
    pig.press(LEFT, pygame.K_DELETE, RIGHT)
    pig.type("n")
    pig.press(pygame.K_END)
    pig.type("l")
    pig.press(LEFT)
    assert finish() == "Annabel"


def test_the_caret_is_drawn_where_the_next_letter_goes(naming):
    def caret():
        blue = pygame.mask.from_threshold(
            pig.canvas.surface, pygame.Color("#1f6ac6"), (1, 1, 1, 255)
        )
        return max(blue.get_bounding_rects(), key=lambda rect: rect.h).x

    pig, _ = naming
    pig.type("Anna")
    places = [caret()]
    for _ in range(4):
        pig.press(LEFT)
        places.append(caret())
    assert places == sorted(set(places), reverse=True)


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LMETA])
def test_paste_takes_what_fits_and_keeps_the_rest_of_the_name(naming, monkeypatch, mod):
    monkeypatch.setattr("pig_game.ui.input.clipboard.text", lambda: " Zoë\nB" + "o" * 99_999)
    pig, finish = naming
    pig.type("end")
    pig.press(pygame.K_HOME)
    pig.post(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=mod)
    pig.post(pygame.TEXTINPUT, text="м")
    pig.frame()
    assert pig.says("up to 20 letters")
    assert finish() == "Zoë B" + "o" * 12 + "end"


def test_an_input_methods_unfinished_text_is_shown_and_keeps_its_keys(naming):
    pig, finish = naming
    pig.type("Mo")
    pig.post(pygame.TEXTEDITING, text="xiao", start=4, length=0)
    pig.press(BACKSPACE, ENTER)
    assert "Moxiao" in pig.words
    pig.post(pygame.TEXTINPUT, text="小")
    assert finish() == "Mo小"


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\ufe0f", "\u034f\u200d", "\u115f\uffa0"])
def test_a_name_of_invisible_characters_is_empty(naming, blank):
    pig, finish = naming
    pig.type(blank)
    assert finish() == "Purple"


def test_space_still_plays_after_an_input_method_was_left_in_mid_word(start):
    pig = start()
    pig.dress_up(0)
    pig.post(pygame.TEXTEDITING, text="xiao", start=4, length=0)
    pig.click("done")
    pig.click("done")
    pig.press(SPACE)
    assert pig.scene.name == "table"


def with_sound(start):
    """Start the app with its sound device open."""
    pig = start(size=(160, 90))
    pig.app.context.mixer.start()
    wait_for_the_device(pig)
    return pig


def wait_for_the_device(pig):
    for _ in range(3):
        pig.app.context.mixer.opening.join()
        pig.frame()


@pytest.mark.parametrize("has_speakers", [True, False])
def test_sound_comes_back_after_headphones_are_unplugged(start, monkeypatch, has_speakers):
    pig = with_sound(start)
    openings = []

    def open_if_there(channels):
        openings.append(channels)
        return is_there and open_device(channels)

    monkeypatch.setattr("pig_game.ui.sound.mixer.open_device", open_if_there)
    is_there = has_speakers
    pig.post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
    wait_for_the_device(pig)
    assert (len(openings), bool(pygame.mixer.get_init())) == (1, has_speakers)
    is_there = True
    pig.post(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    wait_for_the_device(pig)
    assert (len(openings), pygame.mixer.get_busy()) == (1 if has_speakers else 2, True)


@pytest.mark.parametrize(("buttons", "variant"), [(0, "pig"), (10, "two-dice-pig")])
def test_a_joystick_with_no_buttons_is_not_a_pad(start, monkeypatch, buttons, variant):
    stick = Mock(get_instance_id=lambda: 7, get_numbuttons=lambda: buttons)
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda _: stick)
    monkeypatch.setattr("pig_game.ui.input.pads.controller.is_controller", lambda _: False)
    pig = start()
    pig.post(pygame.JOYDEVICEADDED, device_index=0)
    pig.post(pygame.JOYAXISMOTION, instance_id=7, axis=0, value=0.9)
    pig.frame()
    assert pig.home.variants.chosen.key == variant


def test_the_screen_stays_awake_for_a_pad_and_sleeps_once_everyone_has_gone(start):
    pig = start(size=(160, 90), reduced_motion=True)
    assert pygame.display.get_allow_screensaver()
    pig.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_START)
    pig.wait(300, 0.25)
    assert (pig.scene.name, pygame.display.get_allow_screensaver()) == ("table", False)
    pig.wait(310, 0.25)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("system", "python", "edition"),
    [("darwin", "3.10", "pygame-ce"), ("linux", "3.13", "pygame"), ("win32", "3.14", "pygame-ce")],
)
@pytest.mark.parametrize("listed_in", ["requirements.txt", "pyproject.toml"])
def test_each_system_gets_one_edition_of_pygame(system, python, edition, listed_in):
    lines = re.findall(r'pygame[^"\n]*;[^"\n]*', (ROOT / listed_in).read_text("utf-8"))
    laptop = {"sys_platform": system, "python_version": python}
    wanted = [one.name for one in map(Requirement, lines) if one.marker.evaluate(laptop)]
    assert wanted == [edition]
