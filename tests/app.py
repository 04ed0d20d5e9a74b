"""Checks a built app: `python -m tests.app [wine] dist/Pig`.

On every system it checks the app's size and its notices, and all that `tests.installed` does.

On Linux it also presses real keys. A build with a broken NumPy still shows the title, so it plays a
whole game against the expert, with a kill and a resume in the middle. Then it gives the app a bad
flag, with no console.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from PyInstaller.archive.readers import CArchiveReader

from tests import installed
from tests.process import until_killed
from tests.screen import virtual_screen, window_manager, xdotool

MOST_MEGABYTES = 55
SHARED_LIBRARY = re.compile(r"\.(so|dll|pyd|dylib)(\.\d+)*$", re.IGNORECASE)


def contents_of(app):
    """Return the name of every file in the app, and the text of its notices."""
    if app.parent.name == "MacOS":
        bundle = app.parents[1]
        notices = (bundle / "Resources" / "LICENCES.txt").read_text("utf-8")
        return {file.name for file in bundle.rglob("*")}, notices
    archive = CArchiveReader(str(app))
    names = {re.split(r"[/\\]", path)[-1] for path in archive.toc}
    return names, archive.extract("LICENCES.txt").decode("utf-8")


def check_notices(names, notices):
    libraries = {name for name in names if SHARED_LIBRARY.search(name)}
    assert any("SDL2" in name for name in libraries), "the app's libraries were not found"
    covered = {line.removeprefix("File: ") for line in notices.splitlines()}
    missing = sorted(libraries - covered)
    assert not missing, f"these have no notice in .ci/licences.py: {missing}"
    print(f"Each of its {len(libraries)} shared libraries has a notice.")


def check_size(app):
    """A Mac's app is a folder that is not compressed, so only the other two have a limit."""
    if app.parent.name != "MacOS":
        megabytes = app.stat().st_size / 1e6
        assert megabytes <= MOST_MEGABYTES, f"it is {megabytes:.1f} MB"
        print(f"It is {megabytes:.1f} MB.")


def wait_for_the_focus(screen):
    """The window manager gives it to each new window. xdotool's search misses a message box."""
    for _ in range(300):
        with suppress(subprocess.CalledProcessError):
            if xdotool(screen, "getactivewindow", "getwindowname").strip() == "Pig!":
                return
        time.sleep(0.1)
    raise AssertionError("no window called Pig! came up")


def play(pig, screen, until):
    while True:
        line = pig.until("ready", "bank", "win")
        if until(line):
            return line
        if line["event"] == "ready":
            xdotool(screen, "key", "Return" if line["turn_total"] >= 10 else "space")


def seconds_to_the_title(program, setting):
    began = time.perf_counter()
    with until_killed("", program, **setting) as pig:
        pig.until("scene", name="menu")
        return time.perf_counter() - began


def play_with_real_keys(program):
    with tempfile.TemporaryDirectory() as home, virtual_screen() as screen, window_manager(screen):
        setting = screen | {"PIG_GAME_HOME": home, "PYTHONPATH": None, "SDL_AUDIODRIVER": "dummy"}
        setting |= {"SDL_VIDEODRIVER": None, "TMPDIR": home}
        with until_killed(
            "--players Ana,cpu:expert --seed 4 --speed fast", program, **setting
        ) as pig:
            pig.until("scene", name="menu")
            wait_for_the_focus(screen)
            xdotool(screen, "key", "5", "0", "space")
            play(pig, screen, lambda line: line["event"] == "bank" and line["player"] == 0)
            scores = pig.until("turn", player=0)["scores"]
        with until_killed("--resume --speed fast", program, **setting) as pig:
            assert pig.until("turn")["scores"] == scores, "the game did not come back as it was"
            wait_for_the_focus(screen)
            win = play(pig, screen, lambda line: line["event"] == "win")
            pig.until("scene", name="results")
            xdotool(screen, "key", "Escape")
            pig.until("scene", name="menu")
            # The lab needs a part of NumPy that nothing else does.
            xdotool(screen, "key", *["Tab"] * 7, "Return")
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
        f"A bad flag showed a box. It shows the title in {launch:.2f} s."
    )


def main(*arguments):
    app = Path(arguments[-1]).absolute()
    program = [*arguments[:-1], app]
    check_size(app)
    check_notices(*contents_of(app))
    installed.check(program)
    if sys.platform == "linux":
        play_with_real_keys(program)


if __name__ == "__main__":
    main(*sys.argv[1:])
