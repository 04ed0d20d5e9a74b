"""These tests play at the table, and check what is seen and heard there."""

import os
import threading
import time
from itertools import pairwise

import numpy as np
import pygame
import pytest

from pig_game.engine.seats import COLOURS
from pig_game.play.pace import Phase
from pig_game.storage import trophies
from pig_game.ui.acting.frame import TableFrame
from pig_game.ui.scenes.table import layout, physics
from pig_game.ui.scenes.table.hoof import point_at_roll
from pig_game.ui.sound.band import LOOPS
from pig_game.ui.sound.mixer import Mixer
from tests.driver import BACKSPACE, ENTER, LEFT, RIGHT, SPACE
from tests.eyes import alike, pixels, words_in
from tests.jobs import prompt_jobs
from tests.process import ROOT
from tests.together import begin
from tests.tour import head_starts

HOLD = "hold"


@pytest.fixture
def heard(monkeypatch):
    """Return a list that collects the name of each sound that is played."""
    names = []
    monkeypatch.setattr(Mixer, "play", lambda mixer, name, volume=1: names.append(name))
    return names


def at_table(start, command, *scores, **preferences):
    """Start a game with these scores, and wait until the first player may roll."""
    pig = start(command, first=0, **preferences)
    head_starts(pig, *scores)
    pig.press(SPACE)
    pig.settle()
    return pig


def picture(pig):
    return pygame.image.tobytes(pig.canvas.surface, "RGB")


@pytest.mark.parametrize(
    ("variant", "faces", "words", "sound"),
    [
        ("big-pig", (5, 3), "11 + 8", "oink-2"),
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
    pig.wait(0.7)
    assert words in pig.words
    assert "rattle" in heard
    assert sound in heard


def test_a_knock_for_each_collision_and_a_rising_chink_for_each_coin(start, heard):
    pig = at_table(start, "")
    pig.roll(3)
    pig.wait(1)
    heard.clear()
    pig.load_dice(4)
    pig.press(SPACE)
    pig.wait(1.5, 0.02)
    assert heard.count("knock") == len(physics.throw(1, 2).knocks) > 0
    assert [name for name in heard if "chink" in name] == [f"chink-{n}" for n in (3, 4, 5, 6)]


def test_every_sound_that_is_asked_for_exists_and_none_is_spare(start, heard):
    for command, moves in (
        ("", [2, 1, 4, 4, 1, 6, 6, 6, 6, 6, HOLD, 6, 6, 1, 3, HOLD]),
        ("--rounds 2 --life-savers 1", [3, 1, 2, HOLD]),
        ("--variant two-dice-pig --target 30", [(5, 6), (1, 1), (6, 6), (6, 6), (6, 6)]),
        ("--variant big-pig --dice 9", [(1,) * 9]),
    ):
        pig = at_table(start, command)
        for move in moves:
            if move == HOLD:
                pig.hold()
            elif isinstance(move, tuple):
                pig.roll(*move)
            else:
                pig.roll(move)
        pig.wait(35, 0.25)
    pig.press(ENTER, "c")
    pig = begin(start("--players Ana,cpu --together"))
    pig.throw(4, 4)
    pig.throw(5, 5)
    files = {path.name.split(".")[0] for path in (ROOT / "assets" / "sounds").iterdir()}
    grunts = {f"grunt-{colour}" for colour in COLOURS}
    # Each of these is listened for in `test_card_acts.py`.
    cards = {"jackpot", "cluck", "tiptoe", "whirlwind", "ta-da", "lullaby", "snore", "phew"}
    assert set(heard) | grunts | cards | set(LOOPS) | {"tick"} == files


def test_the_band_fills_out_as_the_stake_grows_and_stops_for_a_large_splat(start):
    pig = at_table(start, "")
    layers = []
    for face in (2, 6, 6, 6, 1):
        pig.roll(face)
        layers.append(sum(level > 0.3 for level in pig.app.stack.band[:3]))
    assert layers == [1, 2, 2, 3, 0]


def test_however_many_sounds_play_the_mix_cannot_clip(start):
    pig = at_table(start, "", sound=10)
    pig.app.finish_starting()
    mixer = pig.app.context.mixer
    mixer.opening.join()
    for _ in range(40):
        mixer.play("fanfare")
    busy = [channel for channel in map(pygame.mixer.Channel, range(12)) if channel.get_busy()]
    assert 0.26 <= 0.26 * sum(channel.get_volume() for channel in busy) < 1 - 0.2 - 0.1


def test_while_dice_fly_the_screen_is_the_same_whatever_they_will_show(start, heard):
    def flight(*faces):
        with prompt_jobs():
            pig = at_table(start, "--variant big-pig", 90, coach="advice")
        heard.clear()
        pig.load_dice(*faces)
        pig.press(SPACE)
        frames = []
        while pig.view.phase is Phase.ROLLING:
            seen = pig.canvas.surface.copy()
            # The dice themselves give nothing away until their last quarter turn.
            if pig.view.progress > 0.6:
                seen.fill("black", [side * pig.canvas.scale for side in layout.TRAY.inset(-30)])
            frames.append((pig.words, list(heard), pixels(seen)))
            pig.frame(0.05)
        return frames

    bust = flight(1, 4)
    assert len(bust) > 10
    # The win comes last, since it earns a crown.
    for other in (flight(1, 1), flight(6, 6)):
        for (*told, seen), (*told_too, seen_too) in zip(bust, other, strict=True):
            assert told == told_too
            assert alike(seen, seen_too)


def test_a_key_moves_the_dice_in_the_frame_that_reads_it(start):
    pig = at_table(start, "")
    pig.wait(3)
    before = picture(pig)
    pig.press(SPACE, dt=0)
    assert picture(pig) != before


def test_everyone_dozes_after_30_s_and_a_key_wakes_them_and_counts(start):
    pig, changes = at_table(start, ""), []
    for seconds in (28, 1, 4, 1):
        before = picture(pig)
        pig.wait(seconds, 0.25)
        changes.append(picture(pig) != before)
    assert (changes, pig.app.frame_rate.is_animating) == ([True, True, True, False], False)
    pig.press(SPACE)
    assert (len(pig.game.log), pig.app.frame_rate.is_animating) == (1, True)


def test_reduced_motion_has_nothing_that_moves_through_a_large_splat(start):
    pig = at_table(start, "", reduced_motion=True)
    for face in (6, 6, 6):
        pig.roll(face)
    grass = pig.canvas.surface.get_at((4, 160))
    pig.roll(1)
    first = pixels(pig.canvas.surface)
    while pig.view.phase is Phase.BUSTING:
        assert alike(pixels(pig.canvas.surface), first)
        assert pig.canvas.surface.get_at((4, 160)) == grass
        pig.frame(0.1)


def test_a_click_on_the_tray_rolls_and_one_on_the_bank_holds(start):
    pig = at_table(start, "")
    pig.load_dice(4)
    pig.click("tray")
    pig.settle()
    pig.click("bank")
    assert pig.game.state.scores == (4, 0)


@pytest.mark.parametrize("variant", ["pig", "two-dice-pig", "big-pig-doubles"])
def test_no_frame_of_a_game_has_to_paint_a_large_part(start, monkeypatch, variant):
    def wait_for_the_loader():
        pig.frame()
        pig.wait_until(lambda: not pig.app.loader.busy, dt=0.01)

    def load(*arguments):
        part = usual(*arguments)
        is_large = part.get_width() * part.get_height() > 640 * 360 / 20
        if is_large and threading.current_thread() is threading.main_thread():
            late.append((pig.view.phase, part.get_size()))
        return part

    pig = start(f"--variant {variant} --target 60", first=0, coach="advice")
    late, usual = [], pygame.image.load
    pig.press(SPACE)
    monkeypatch.setattr(pygame.image, "load", load)
    dice = pig.game.rules.dice
    for faces in ((5, 2), (1, 3), (6, 5), (6, 4), (1, 1), (4, 3), HOLD, *[(6, 5)] * 11):
        pig.settle()
        wait_for_the_loader()
        if pig.scene.name != "table":
            break
        if faces == HOLD:
            pig.press(ENTER)
        else:
            pig.load_dice(*faces[:dice])
            pig.press(SPACE)
    assert (pig.scene.name, late) == ("results", [])


@pytest.mark.parametrize("variant", ["pig", "hog", "one-throw-hog"])
def test_the_hoof_points_at_the_roll_button(start, monkeypatch, variant):
    pig = at_table(start, f"--variant {variant}")
    drawn_at = {}
    monkeypatch.setattr(
        pig.canvas, "draw_symbol", lambda name, at, **_: drawn_at.update({name: at})
    )
    point_at_roll(pig.canvas, TableFrame(pig.view, clock=0))
    assert pig.control("roll").box.contains(drawn_at["pointing-hoof"])


def test_arrows_pick_the_dice(start):
    pig = at_table(start, "--variant one-throw-hog")
    pig.press(RIGHT, RIGHT, LEFT, SPACE)
    assert len(pig.game.log[0].move.faces) == 6


def test_the_coach_goes_from_off_to_advice_to_odds_alone(start):
    pig = at_table(start, "--variant big-pig")
    shown = []
    for _ in range(3):
        shown.append((pig.says("10 in 36"), pig.says("53%"), pig.says("Roll!")))
        pig.press("c")
    assert shown == [(False, False, False), (False, False, True), (True, True, False)]


def test_nothing_gives_away_the_answer_to_a_sum(start):
    pig = start("--variant big-pig", first=0, coach="advice")
    pig.change_seat(0, adds_up=True)
    pig.press(SPACE)
    pig.roll(5, 6)
    pig.type("11")
    pig.wait(1)
    pig.roll(2, 4)
    assert "11 + 2 + 4" in pig.words
    for guess in ("", "16", "18"):
        pig.type(guess)
        pig.wait(1)
        assert not pig.says("17")
    assert pig.says("Count the gold tally marks")
    pig.type("17")
    pig.press("h")
    assert pig.game.state.scores == (17, 0)


def test_a_winning_entry_can_be_taken_back_from_the_results(start):
    pig = at_table(start, "--target 5", real_dice=True)
    pig.press("6")
    pig.settle()
    assert pig.scene.name == "results"
    pig.press(BACKSPACE)
    assert (pig.scene.name, trophies.records(pig.database)) == ("table", [])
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


def test_the_coach_is_silent_while_points_are_banked_for_the_player(start):
    pig = at_table(start, "--variant one-throw-hog", coach="advice")
    badge = words_in(pig, layout.TOP_WITH_LANES.bubble)[0]
    assert badge.startswith("Roll ")
    pig.roll(2, 3, 4, 5, 6)
    assert (pig.view.phase, pig.says(badge)) == (Phase.SCORING, False)


@pytest.mark.skipif(os.name == "nt", reason="Windows locks the file that SDL is recording to")
@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ],
)
def test_sound_pauses_while_the_window_is_out_of_use_and_stops_when_muted(
    start, monkeypatch, tmp_path, away, back
):
    def loudness():
        """Return the loudest sample in the next stretch of the recording."""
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
    pig.press("m")
    assert loudness() == 0


def test_the_screen_may_sleep(start):
    start()
    assert pygame.display.get_allow_screensaver()
