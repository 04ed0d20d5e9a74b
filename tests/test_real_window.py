import shutil
import time

import pytest

from pig_game.play.pace import HANDS_OFF
from tests.process import Running
from tests.screen import MISSING, focus_game, virtual_screen, window_manager, xdotool


@pytest.mark.skipif(bool(MISSING), reason=f"needs {' and '.join(MISSING)}")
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
        time.sleep(2 * HANDS_OFF)
        xdotool(screen, "key", "space")
        assert pig.until("turn")["scores"] == [0, 0]


@pytest.mark.skipif(
    bool(MISSING) or not shutil.which("openbox"), reason="needs Xvfb, xdotool and openbox"
)
def test_leaving_full_screen_gives_the_window_its_old_size_back():
    def becomes(size):
        for _ in range(300):
            if (
                size
                in xdotool(screen, "search", "--class", "pig-game", "getwindowgeometry").decode()
            ):
                return True
            time.sleep(0.1)
        return False

    with virtual_screen("1440x900") as screen, window_manager(screen), Running("", **screen) as pig:
        pig.until("scene")
        focus_game(screen)
        for size in ("1440x900", "1280x720"):
            xdotool(screen, "key", "f")
            time.sleep(1.5)
            assert becomes(size)
