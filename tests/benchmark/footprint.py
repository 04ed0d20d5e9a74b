"""The real process: how soon it starts, and what it takes while it waits."""

import random
import sys
import time
from contextlib import closing, nullcontext
from statistics import median

import psutil

from pig_game.storage.database import Database, data_folder
from tests.benchmark.store import GAMES, fill
from tests.driver import SPACE, Driver
from tests.process import MAIN, ROOT, Running
from tests.screen import MISSING, virtual_screen, window_manager

BARE = """
import pygame
pygame.init()
window = pygame.display.set_mode((1280, 720))
picture, clock = window.copy(), pygame.time.Clock()
pygame.display.flip()
print('{"event": "scene"}', flush=True)
while True:
    pygame.event.get()
    window.blit(picture, (0, 0))
    pygame.display.flip()
    clock.tick(60)
"""
# A virtual screen has no window manager to minimise the game, so the event is posted to it.
MINIMISED = """
import threading
from pig_game.cli import main
from pig_game.cli import prepare
prepare()
import pygame
threading.Timer(3, pygame.event.post, [pygame.event.Event(pygame.WINDOWMINIMIZED)]).start()
main()
"""
MANY_GAMES = "from tests.benchmark.footprint import many_games; many_games()"


def python(code):
    return (sys.executable, "-c", code)


def screen():
    return nullcontext({}) if MISSING else virtual_screen()


def launch():
    crowded = data_folder() / "crowded"
    with closing(Database(crowded)) as database:
        fill(database)
    starts = {
        "bare": (python(BARE), {}),
        "no stored games": (MAIN, {}),
        f"{GAMES:,} stored games": (MAIN, {"PIG_GAME_HOME": crowded}),
    }
    times = {name: [] for name in starts}
    with screen() as environment:
        for _ in range(21):
            for name, (program, home) in starts.items():
                began = time.perf_counter()
                with Running(
                    "", program, PYTHONDONTWRITEBYTECODE=None, **environment, **home
                ) as game:
                    game.until("scene")
                    times[name].append(time.perf_counter() - began)
    bare = median(times.pop("bare"))
    for name, seconds in times.items():
        yield (
            f"to the title screen, {name}: {median(seconds):.3f} s = {median(seconds) / bare:.2f}× "
            f"a bare pygame window's {bare:.3f} s (target 1.5×)"
        )


def idle():
    # Each with the seconds until it is measured. Everyone dozes off after 30 s.
    programs = {
        "a bare loop that redraws at 60 Hz": (python(BARE), 8),
        "a waiting table (target 15%)": (MAIN, 10),
        "dozing (target 2%)": (MAIN, 40),
        "minimised (target 1%)": (python(MINIMISED), 8),
    }
    with screen() as environment:
        for name, (program, settling) in programs.items():
            with Running("--play --seed 1", program, ROOT, **environment) as game:
                game.until("scene")
                time.sleep(settling)
                yield f"{name}: {psutil.Process(game.process.pid).cpu_percent(20):.1f}% of a core"


def megabytes(pid=None):
    process = psutil.Process(pid)
    return sum(p.memory_info().rss for p in (process, *process.children(True))) / 1e6


def many_games():
    """In a process of its own, so that nothing else that was measured is counted."""
    rng = random.Random(0)
    with closing(Driver("--play", (1280, 720))) as pig:
        pig.app.finish_starting()
        for games in range(1, 101):
            pig.play_to_the_end()
            pig.wait(2)
            for _ in range(3):
                pig.resize((rng.randint(200, 1400), rng.randint(200, 800)))
                pig.frame()
            pig.resize((1280, 720))
            pig.wait(1)
            print(f'{{"event": "game", "games": {games}, "mb": {megabytes()}}}', flush=True)
            pig.press(SPACE)


def most_in_a_game(flags, environment):
    command = f"--play --players cpu:greedy,cpu:expert,cpu --seed 1 {flags}"
    with Running(command, **environment) as game:
        most = 0
        while game.until("roll", "scene").get("name") != "results":
            most = max(most, megabytes(game.process.pid))
        time.sleep(5)
        return max(most, megabytes(game.process.pid))


def memory():
    if not MISSING:
        with virtual_screen("3840x2160") as large, window_manager(large):
            yield f"a whole game at 4K: {most_in_a_game('--fullscreen', large):.0f} MB (target 400)"
    with screen() as environment:
        with Running("", python(BARE), **environment) as bare:
            bare.until("scene")
            time.sleep(1)
            yield f"a bare pygame window: {megabytes(bare.process.pid):.0f} MB"
        yield f"a whole game at 1280×720: {most_in_a_game('', environment):.0f} MB (target 150)"
        with Running("", python(MANY_GAMES), ROOT, **environment) as games:
            sizes = [games.until("game")["mb"] for _ in range(100)]
    fifths = ", ".join(f"{max(sizes[n : n + 20]):.0f}" for n in range(0, 100, 20))
    yield f"100 games and 400 resizes, the most in each 20 games: {fifths} MB"
