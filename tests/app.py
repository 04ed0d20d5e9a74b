"""Plays a built app with real keys: `python -m tests.app [wine] dist/Pig`.

A build with a broken NumPy still shows the title, so it plays a whole game against the expert,
with a kill and a resume in the middle. Then it gives the app a bad flag, with no console.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil

from tests.process import Running
from tests.screen import virtual_screen, window_manager, xdotool


def wait_for_the_focus(screen):
    """The window manager gives it to each new window. xdotool's search misses a message box."""
    for _ in range(300):
        with suppress(subprocess.CalledProcessError):
            if xdotool(screen, "getactivewindow", "getwindowname").strip() == "Pig!":
                return
        time.sleep(0.1)
    raise AssertionError("no window called Pig! came up")


@contextmanager
def until_killed(command, program, setting):
    """What is started only unpacks the game, which runs as a second process with the same home."""
    with Running(command, program, **setting) as pig:
        try:
            yield pig
        finally:
            for process in psutil.process_iter():
                with suppress(psutil.Error):
                    if (
                        process.environ().get("PIG_GAME_HOME") == setting["PIG_GAME_HOME"]
                        and "Pig" in process.name()
                    ):
                        process.kill()


def play(pig, screen, until):
    while True:
        line = pig.until("ready", "bank", "win")
        if until(line):
            return line
        if line["event"] == "ready":
            xdotool(screen, "key", "Return" if line["turn_total"] >= 10 else "space")


def seconds_to_the_title(program, setting):
    began = time.perf_counter()
    with until_killed("", program, setting) as pig:
        pig.until("scene", name="menu")
        return time.perf_counter() - began


def main(*program):
    program = [*program[:-1], Path(program[-1]).absolute()]
    with tempfile.TemporaryDirectory() as home, virtual_screen() as screen, window_manager(screen):
        setting = screen | {"PIG_GAME_HOME": home, "PYTHONPATH": None, "SDL_AUDIODRIVER": "dummy"}
        setting |= {"SDL_VIDEODRIVER": None, "TMPDIR": home}
        with until_killed(
            "--players Ana,cpu:expert --seed 4 --speed fast", program, setting
        ) as pig:
            pig.until("scene", name="menu")
            wait_for_the_focus(screen)
            xdotool(screen, "key", "5", "0", "space")
            play(pig, screen, lambda line: line["event"] == "bank" and line["player"] == 0)
            scores = pig.until("turn", player=0)["scores"]
        with until_killed("--resume --speed fast", program, setting) as pig:
            assert pig.until("turn")["scores"] == scores, "the game did not come back as it was"
            wait_for_the_focus(screen)
            win = play(pig, screen, lambda line: line["event"] == "win")
            pig.until("scene", name="results")
            xdotool(screen, "key", "Escape")
            pig.until("scene", name="menu")
            # The lab needs a part of NumPy that nothing else does.
            xdotool(screen, "key", *["Tab"] * 6, "Return")
            pig.until("scene", name="lab")
        launch = median(seconds_to_the_title(program, setting) for _ in range(5))
        environment = {name: value for name, value in (os.environ | setting).items() if value}
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        with subprocess.Popen([*program, "--target", "0"], env=environment, **nowhere) as refused:
            wait_for_the_focus(screen)
            xdotool(screen, "key", "Return")
            assert refused.wait(30) == 2
    print(
        f"It was killed at {scores}, resumed, and played to {win['scores']}. "
        f"A bad flag showed a box. It is {program[-1].stat().st_size / 1e6:.1f} MB, "
        f"and shows the title in {launch:.2f} s."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
