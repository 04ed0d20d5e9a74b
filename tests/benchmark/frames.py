"""CPU per frame at 1920×1080, over whole games played at 60 frames a second."""

import gc
import random
import time
from contextlib import closing

import numpy as np
import pygame

from pig_game.ui.app import FRAME_SECONDS
from tests.driver import ENTER, ESC, RIGHT, SPACE, Driver
from tests.together import KEYS

SIZE = (1920, 1080)
GAMES = {
    "Pig": ("", "off"),
    "Two Dice Pig with the owl": ("--variant two-dice-pig --target 70", "advice"),
    "Big Pig Doubles with the owl, 4 players": (
        "--variant big-pig-doubles --players ,,, --target 70",
        "advice",
    ),
    "100 dice, 8 players": ("--variant hog --dice 100 --target 1000 --players ,,,,,,,", "off"),
    "All together, 4 players": ("--together --players ,,,", "off"),
    "All together, 8 players": ("--together --players ,,,,,,,", "odds"),
}


def paced():
    while True:
        began = time.perf_counter()
        yield
        time.sleep(max(0, began + FRAME_SECONDS - time.perf_counter()))


def cpu_of(work, *arguments):
    began = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - began)


def bare_blit(window):
    picture = window.copy()
    return np.median(
        [cpu_of(window.blit, picture, (0, 0)) for _ in zip(range(180), paced(), strict=False)]
    )


def one_frame(pig):
    cost = cpu_of(pig.app.frame, FRAME_SECONDS, pygame.event.get())
    pig.app.flip()
    return cost


def tap(pig, key):
    pig.post(pygame.KEYDOWN, key=key)
    pig.post(pygame.KEYUP, key=key)


def whole_game(pig):
    """From the title screen's last frame to three seconds into the results.

    Every other turn is played until there is a lot to lose, and then given bad dice.
    """
    rng, costs, waited = random.Random(0), [], 0
    tap(pig, SPACE)
    for _ in paced():
        waited = waited + 1 if pig.scene.name == "table" and pig.view.ready else 0
        if waited > 20:
            view, doomed = pig.view, len(pig.transcript("turn")) % 2
            enough = view.stake_ratio > 1
            if enough and doomed:
                pig.load_dice(1, *rng.choices((1, 4), k=view.dice - 1))
            elif not (enough and view.can_hold):
                pig.load_dice(*rng.choices(range(2, 7), k=view.dice))
            tap(pig, ENTER if enough and view.can_hold and not doomed else SPACE)
        costs.append(one_frame(pig))
        if pig.scene.name == "results" and pig.scene.time > 3:
            break
    return costs


def whole_game_together(pig):
    """Do as `whole_game` does, with fair dice. Each player holds at a number of their own."""
    costs, waited = [], 0
    tap(pig, SPACE)
    for _ in paced():
        waited = waited + 1 if pig.scene.name == "together" and pig.view.needs_a_person else 0
        if waited > 20:
            view = pig.view
            seats = [seat for seat in view.people if view.state.stake_of(seat) >= 10 + 2 * seat]
            if view.claimer is not None:
                tap(pig, ord(KEYS[view.claimer]))
            else:
                tap(pig, ord(KEYS[seats[0]]) if seats else SPACE)
        costs.append(one_frame(pig))
        if pig.scene.name == "results" and pig.scene.time > 3:
            break
    return costs


def other_screens(pig):
    """From the results, through each screen for a second and a half."""
    costs = []
    for step in (
        ord("r"),
        RIGHT,
        RIGHT,
        RIGHT,
        ESC,
        ESC,
        "trophies",
        ESC,
        "settings",
        ESC,
        *(step for key in ("players", "workshop", "fair", "lab", "help") for step in (key, ESC)),
        RIGHT,
        RIGHT,
        SPACE,
        ESC,
    ):
        if isinstance(step, str):
            pig.post(pygame.MOUSEBUTTONDOWN, pos=pig.pixel(step), button=1)
            pig.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
        else:
            tap(pig, step)
        costs += [one_frame(pig) for _ in zip(range(90), paced(), strict=False)]
    return costs


def measure():
    for name, (command, coach) in GAMES.items():
        with closing(Driver(command, SIZE, coach=coach)) as pig:
            pig.app.finish_starting()
            gc.freeze()
            blit = bare_blit(pig.canvas.surface)
            costs = whole_game_together(pig) if "--together" in command else whole_game(pig)
            worst = max(*costs, *other_screens(pig))
        median, slow = np.percentile(costs, (50, 99))
        yield (
            f"{name}: 99th percentile {slow:.1f} ms = {slow / blit:.1f}× a bare blit of "
            f"{blit:.2f} ms; median {median:.1f} ms; slowest, on any screen, "
            f"{worst:.0f} ms = {worst / blit:.0f}×; {len(costs)} frames"
        )
