import time
from itertools import pairwise

import numpy as np
import pygame
import pytest

from pig_game.play.pace import Phase
from pig_game.storage import fame
from pig_game.ui.scenes.table import tray
from pig_game.ui.sound.mixer import Mixer
from tests.driver import BACKSPACE, ENTER, LEFT, RIGHT, SPACE
from tests.tour import head_starts


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Mixer, "play", lambda _, name, *__, **___: names.append(name))
    return names


def at_table(start, command, *scores, **preferences):
    pig = start(command, first=0, **preferences)
    head_starts(pig, *scores)
    pig.press(SPACE)
    pig.settle()
    return pig


@pytest.mark.parametrize(
    ("variant", "faces", "words", "sound"),
    [
        ("big-pig", (5, 3), "11 + 8 =", "oink-1"),
        ("big-pig", (1, 4), "A 1! 11 points lost, 42 still safe", "squeal"),
        ("big-pig", (1, 1), "Two 1s add 25 to this turn. Roll again!", "bonus"),
        ("big-pig-doubles", (4, 4), "Double! 8 counts twice. Roll again!", "bonus"),
        ("two-dice-pig", (1, 1), "Two 1s! The bank goes too: 53 points lost", "long-squeal"),
    ],
)
def test_every_outcome_is_explained_and_heard(start, heard, variant, faces, words, sound):
    pig = at_table(start, f"--variant {variant}", 42)
    pig.roll(5, 6)
    heard.clear()
    pig.roll(*faces)
    assert words in pig.words
    assert heard[0] == "rattle"
    assert sound in heard


def test_a_knock_for_each_bounce(start, heard):
    pig = at_table(start, "")
    heard.clear()
    pig.load_dice(2)
    pig.press(SPACE)
    pig.wait(0.7, 0.02)
    assert heard == ["rattle", "knock", "knock", "knock", "oink-0"]


def test_while_dice_fly_the_screen_is_the_same_whatever_they_will_show(start, heard):
    def flight(*faces):
        pig = at_table(start, "--variant big-pig", 90, coach="advice")
        heard.clear()
        pig.load_dice(*faces)
        pig.press(SPACE)
        frames = []
        while pig.view.phase is Phase.ROLLING:
            picture = pig.canvas.window.copy()
            picture.fill("black", [side * pig.canvas.scale for side in tray.BOX.inset(-30)])
            frames.append((pig.words, list(heard), pygame.image.tobytes(picture, "RGB")))
            pig.frame(0.05)
        return frames

    assert flight(1, 4) == flight(6, 6) == flight(1, 1) != []


def test_a_key_moves_the_dice_in_the_frame_that_reads_it(start):
    pig = at_table(start, "")
    pig.wait(3)
    before = pygame.image.tobytes(pig.canvas.window, "RGB")
    pig.press(SPACE, dt=0)
    assert pygame.image.tobytes(pig.canvas.window, "RGB") != before


def test_a_waiting_table_comes_to_rest(start):
    pig = at_table(start, "", reduced_motion=True)
    pig.wait(3)
    assert not pig.app.moving


def test_arrows_pick_the_dice(start):
    pig = at_table(start, "--variant one-throw-hog")
    pig.press(RIGHT, RIGHT, LEFT, SPACE)
    assert len(pig.game.log[0].move.faces) == 6


def test_the_coach_goes_from_off_to_advice_to_odds_alone(start):
    pig = at_table(start, "--variant big-pig")
    shown = []
    for _ in range(3):
        shown.append((pig.says("10 in 36"), pig.says("Chance to win: 53%"), pig.says("Roll!")))
        pig.press("c")
    assert shown == [(False, False, False), (True, True, True), (True, True, False)]


def test_nothing_gives_away_the_answer_to_a_sum(start):
    pig = start("--variant big-pig", first=0, coach="advice")
    pig.change_seat(0, adds_up=True)
    pig.press(SPACE)
    pig.roll(5, 6)
    pig.type("11")
    pig.roll(2, 4)
    assert "11 + 2 + 4 =" in pig.words
    for guess in ("", "16", "18"):
        pig.type(guess)
        pig.wait(1)
        assert not pig.says("17")
    assert pig.says("Count the gold tally marks")
    pig.type("17")
    pig.press(ENTER)
    assert pig.game.state.scores == (17, 0)


def test_a_winning_entry_can_be_taken_back_from_the_results(start):
    pig = at_table(start, "--target 5", real_dice=True)
    pig.press("6")
    pig.settle()
    assert pig.scene.name == "results"
    pig.press(BACKSPACE)
    assert (pig.scene.name, fame.records(pig.database)) == ("table", [])
    pig.click("face-4")
    pig.settle()
    assert pig.view.state.turn_total == 4


def test_computer_players_at_instant_speed_do_not_make_the_table_flash(start):
    pig = start("--play --players cpu,cpu --target 1000", speed="instant")
    headings = []
    for _ in range(180):
        pig.frame()
        headings.append([words for words in pig.words if "'s turn" in words and ":" not in words])
    changes = sum(one != other for one, other in pairwise(headings))
    assert len(pig.transcript("turn")) > 12
    assert changes <= 9


def test_mute_silences_the_real_mixer(start):
    pig = at_table(start, "")
    pig.app.finish_starting()
    pig.app.context.mixer.opening.join()
    pygame.mixer.stop()
    pig.frame()
    pygame.mixer.Channel(0).play(pygame.mixer.Sound(bytes(4000)), loops=-1)
    pig.frame()
    assert pygame.mixer.get_busy()
    pig.press("m", SPACE)
    pig.wait(1)
    assert not pygame.mixer.get_busy()


def test_the_coach_is_silent_while_points_are_banked_for_the_player(start):
    pig = at_table(start, "--variant one-throw-hog", coach="advice")
    pig.roll(2, 3, 4, 5, 6)
    assert (pig.view.phase, pig.says("Coach:")) == (Phase.SCORING, False)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ],
)
def test_sound_pauses_while_the_window_is_out_of_use(start, monkeypatch, tmp_path, away, back):
    def loudness():
        """Of what is played from now on."""
        skip = recording.stat().st_size // 2 + 8192
        while recording.stat().st_size < 2 * (skip + 16384):
            pig.frame()
            time.sleep(0.01)
        return np.abs(np.fromfile(recording, "<i2")[skip:]).max()

    recording = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    pig = start(size=(160, 90))
    pig.app.finish_starting()
    pig.app.context.mixer.opening.join()
    assert loudness() > 100
    pig.post(away)
    assert loudness() == 0
    pig.post(back)
    assert loudness() > 100


def test_the_screen_may_sleep(start):
    start()
    assert pygame.display.get_allow_screensaver()
