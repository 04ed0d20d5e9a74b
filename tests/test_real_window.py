import os
import re
import subprocess
import sys
import time

import pygame
import pytest

from pig_game.engine import Card
from pig_game.storage import games
from pig_game.storage.preferences import FULLSCREEN, WINDOW_SIZE
from tests.eyes import alike, pixels
from tests.process import ROOT, Running, run
from tests.screen import MISSING, focus_game, tool, virtual_screen, window_manager, xdotool

pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {' and '.join(MISSING)}")


def test_a_whole_game_with_real_key_presses():
    command = "--target 30 --seed 3 --speed fast --players Ana,cpu:expert"
    with virtual_screen() as screen, Running(command, **screen) as pig:
        pig.until("scene", name="menu")
        focus_game(screen)
        xdotool(screen, "key", "Right", "space")
        while (line := pig.until("ready", "win"))["event"] == "ready":
            xdotool(screen, "key", "Return" if line["turn_total"] >= 12 else "space")
        pig.until("scene", name="results")
        assert line["scores"][line["player"]] >= 30
        assert {len(line["faces"]) for line in pig.lines if line["event"] == "roll"} == {2}
        time.sleep(2.4)
        xdotool(screen, "key", "space")
        assert pig.until("turn")["scores"] == [0, 0]


def test_a_whole_game_all_together_with_real_key_presses():
    command = "--target 25 --seed 3 --speed instant --players Ana,Ben,Cy --together --play"
    keys = ("m", "Left", "Return")
    with virtual_screen() as screen, Running(command, **screen) as pig:
        pig.until("claim", player=0)
        focus_game(screen)
        xdotool(screen, "key", "Shift_L", "space", keys[0], keys[0], *keys[1:])
        asked = []
        while (line := pig.until("choose", "win"))["event"] == "choose":
            holders = [seat for seat in line["players"] if line["turn_totals"][seat] > 6 + seat]
            asked += holders[:1]
            xdotool(screen, "key", keys[holders[0]] if holders else "space")
        pig.until("scene", name="results")
    banked = [line["player"] for line in pig.lines if line["event"] == "bank"]
    assert set(asked) == {0, 1, 2}
    assert banked[: len(asked)] == asked


def becomes(screen, size):
    for _ in range(300):
        if size in xdotool(screen, "search", "--class", "pig-game", "getwindowgeometry"):
            return True
        time.sleep(0.1)
    return False


def test_full_screen_gives_the_window_its_size_back_and_the_next_run_has_it_too():
    with virtual_screen("1440x900") as screen, window_manager(screen):
        with Running("", **screen) as pig:
            pig.until("scene")
            focus_game(screen)
            xdotool(screen, "search", "--class", "pig-game", "windowsize", "--sync", 1000, 640)
            for key, size in (("f", "1440x900"), ("alt+Return", "1000x640"), ("F11", "1440x900")):
                xdotool(screen, "key", key)
                time.sleep(1.5)
                assert becomes(screen, size)
            pig.process.terminate()
            assert (pig.wait(), pig.process.stderr.read()) == (0, "")
        with Running("", **screen) as pig:
            pig.until("scene")
            assert becomes(screen, "1440x900")
            focus_game(screen)
            xdotool(screen, "key", "f")
            assert becomes(screen, "1000x640")


def test_the_game_follows_when_the_system_changes_full_screen(database):
    def green_button():
        tool(screen, "wmctrl", "-x", "-r", "pig-game", "-b", "toggle,fullscreen")

    def f_key():
        xdotool(screen, "key", "f")

    with virtual_screen("1440x900") as screen, window_manager(screen), Running("", **screen) as pig:
        pig.until("scene")
        focus_game(screen)
        for there, back in ((green_button, f_key), (f_key, green_button), (green_button,) * 2):
            for change, size in ((there, "1440x900"), (back, "1280x720")):
                change()
                time.sleep(1.6)
                assert becomes(screen, size)
                assert FULLSCREEN.load(database) == (size == "1440x900")
        assert WINDOW_SIZE.load(database) is None


def test_every_scene_looks_the_same_in_a_window_with_alpha_as_on_a_mac(tmp_path):
    with virtual_screen() as screen:
        deep = re.search(
            r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", tool(screen, "xdpyinfo")
        )
        for name, visual in (("plain", None), ("alpha", deep[1])):
            (tmp_path / name).mkdir()
            album = (sys.executable, "-m", "tests.album", tmp_path / name)
            ended = run("", album, PYTHONPATH=ROOT, SDL_VIDEO_X11_VISUALID=visual, **screen)
            assert ended.returncode == 0, ended.stderr
    stops = [path.name for path in (tmp_path / "plain").iterdir()]
    assert len(stops) > 40
    for stop in stops:
        plain, with_alpha = (
            pygame.image.load(tmp_path / name / stop) for name in ("plain", "alpha")
        )
        assert (plain.get_masks()[3], with_alpha.get_masks()[3] != 0) == (0, True)
        assert pygame.surfarray.array_alpha(with_alpha).min() > 250, stop
        assert alike(pixels(plain), pixels(with_alpha)), stop


def test_a_russian_keyboard_pastes_steers_with_its_keypad_and_holds(database):
    h, v, keypad_right = 43, 55, 85
    with virtual_screen() as screen:
        tool(screen, "setxkbmap", "ru")
        copy = ["xclip", "-selection", "clipboard", "-quiet"]
        with (
            subprocess.Popen(
                copy, env=os.environ | screen, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
            ) as clipboard,
            Running("--seed 2 --speed instant", **screen) as pig,
        ):
            try:
                clipboard.stdin.write("Зоя\n".encode())
                clipboard.stdin.close()
                pig.until("scene")
                focus_game(screen)
                xdotool(screen, "key", keypad_right, *["Tab"] * 3, "Return")
                pig.until("scene", name="players")
                xdotool(screen, "key", "Tab", "Tab", "Return")
                pig.until("scene", name="seat")
                xdotool(screen, "keydown", "ctrl", "key", v, "keyup", "ctrl")
                xdotool(screen, "key", "Return", "Escape", "space")
                while not pig.until("ready")["turn_total"]:
                    xdotool(screen, "key", "space")
                xdotool(screen, "key", h)
                pig.until("bank")
            finally:
                clipboard.terminate()
    setup = games.latest(database).setup
    assert (setup.title, setup.seats[0].name) == ("Two Dice Pig", "Зоя")


def test_real_keys_make_odd_numbers_bad_in_the_workshop(database):
    with virtual_screen() as screen, Running("--seed 2 --speed instant", **screen) as pig:
        pig.until("scene")
        focus_game(screen)
        xdotool(screen, "key", "Tab", "Tab", "Return")
        pig.until("scene", name="editor")
        xdotool(screen, "key", "Down", *["Right", "Right", "Return"] * 2, "space")
        pig.until("ready")
        xdotool(screen, "key", "space")
        pig.until("roll")
    assert games.latest(database).setup.rules.cards == (Card("any", (1, 3, 5)),)
