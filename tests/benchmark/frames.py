"""CPU per frame at 1920×1080, over whole games played at 60 frames a second."""

import random
import time
from contextlib import closing

import numpy as np
import pygame

from pig_game.ui.app import FRAME
from tests.driver import ENTER, SPACE, Driver

SIZE = (1920, 1080)
GAMES = {
    "Pig": ("", "off", 8),
    "Big Pig Doubles with the coach": ("--variant big-pig-doubles", "advice", 8),
    "Hog, 3 dice": ("--variant hog --target 60", "off", 8),
    "100 dice, 8 players": ("--variant hog --dice 100 --target 1000 --players ,,,,,,,", "off", 16),
}


def paced():
    while True:
        began = time.perf_counter()
        yield
        time.sleep(max(0, began + FRAME - time.perf_counter()))


def cpu_of(work, *arguments):
    began = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - began)


def bare_blit(window):
    picture = window.copy()
    return np.median(
        [cpu_of(window.blit, picture, (0, 0)) for _ in zip(range(180), paced(), strict=False)]
    )


def whole_game(pig):
    """From the title screen's last frame to three seconds into the results."""
    rng, costs = random.Random(0), []
    pig.post(pygame.KEYDOWN, key=SPACE)
    for _ in paced():
        if pig.scene.name == "table" and pig.view.ready:
            hold = pig.view.can_hold and pig.view.state.turn_total >= 20
            # A hundred dice score once in 83 million throws, and this game has to end.
            if pig.view.dice == 100 and not hold and rng.random() < 0.7:
                pig.load_dice(*rng.choices(range(2, 7), k=100))
            pig.post(pygame.KEYDOWN, key=ENTER if hold else SPACE)
        costs.append(cpu_of(pig.app.frame, FRAME, pygame.event.get()))
        pig.app.flip()
        if pig.scene.name == "results" and pig.scene.time > 3:
            break
    return costs


def frames_to_move(pig):
    pig.settle()
    pig.wait(3)
    before = pygame.image.tobytes(pig.canvas.window, "RGB")
    pig.post(pygame.KEYDOWN, key=SPACE)
    frames = 0
    while pygame.image.tobytes(pig.canvas.window, "RGB") == before:
        pig.frame()
        frames += 1
    return frames


def measure():
    for name, (command, coach, target) in GAMES.items():
        with closing(Driver(command, SIZE, coach=coach)) as pig:
            pig.app.finish_starting()
            blit = bare_blit(pig.canvas.window)
            costs = whole_game(pig)
        median, slow, worst = np.percentile(costs, (50, 99, 100))
        yield (
            f"{name}: 99th percentile {slow:.1f} ms = {slow / blit:.1f}× a bare blit of "
            f"{blit:.2f} ms (target {target}×); median {median:.1f}, worst {worst:.0f}, "
            f"{len(costs)} frames"
        )
    with closing(Driver("--play", SIZE)) as pig:
        yield f"key press to first movement: frame {frames_to_move(pig)} (target 1)"
