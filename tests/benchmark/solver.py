"""Solving cold, beside plain value iteration, and the frames that are drawn meanwhile."""

import sys
import time
import tracemalloc
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from statistics import median

from pig_game.engine import VARIANTS, Card, Rules
from pig_game.strategy.solver import win_tables
from tests.benchmark.frames import SIZE, paced
from tests.driver import SPACE, Driver
from tests.strategy.obvious import value_iteration

HARD = {
    "Big Pig Doubles, picked dice": replace(VARIANTS["big-pig-doubles"], pick_dice=True),
    "Two Dice Pig, picked dice": replace(VARIANTS["two-dice-pig"], pick_dice=True),
    "Two Dice Pig to 200": replace(VARIANTS["two-dice-pig"], target=200),
    "one throw of picked dice, doubles ×10 and roll again": Rules(
        2, True, True, 2, 100, "bust", 5, 10, True
    ),
    "100 dice": Rules(dice=100),
    "three 20-sided dice with a repeat card": Rules(dice=3, sides=20, cards=(Card("repeat"),)),
    "three dice and 3 life savers": Rules(dice=3, life_savers=3),
    "two dice to 50 with a repeat card, 5 rolls and 3 life savers": Rules(
        dice=2, target=50, cards=(Card("repeat"),), max_rolls=5, life_savers=3
    ),
    "the same with 20 sides, 10 rolls and seven more cards": Rules(
        dice=2,
        sides=20,
        target=50,
        cards=(
            Card("repeat", (), "bonus", 2),
            Card("double", (19,), "wipe"),
            Card("any", (16,), "bust"),
            Card("any", (9,), "bust"),
            Card("any", (3, 5, 6, 8, 14, 16, 17, 19, 20), "bonus", 1, True),
            Card("double", (20,), "bust"),
            Card("total", (2, 4, 5, 9, 22, 23, 27, 29, 34, 36), "bonus", 25),
            Card("any", (3, 9, 12, 13, 14, 15, 17, 19, 20), "bonus", 2, True),
        ),
        max_rolls=10,
        life_savers=3,
    ),
    "the same where nearly every roll scores 1 or 2, and a repeat wipes": Rules(
        dice=2,
        sides=20,
        target=50,
        cards=(
            Card("repeat", (), "wipe"),
            Card("any", (1, *range(3, 10), *range(11, 21)), "bonus", 1),
            Card("any", (2, 4, 6, 9, 10, 13, 18, 20), "bonus", 2, True),
        ),
        max_rolls=10,
        life_savers=3,
    ),
    "a 20-sided die that always scores 1, and wipes on a repeat": Rules(
        sides=20,
        bad_number=None,
        cards=(Card("repeat", (), "wipe"), Card("any", tuple(range(1, 21)), "bonus", 1)),
    ),
}
MEANWHILE = {
    "Pig": "--target 99",
    "Two Dice Pig to 200": "--variant two-dice-pig --target 200",
    "Two Dice Pig, picked dice": "--variant two-dice-pig --dice pick",
    "picked dice to 1000, estimated": "--variant big-pig-doubles --dice pick --target 1000",
}


def seconds(work, *arguments):
    for name, module in list(sys.modules.items()):
        for cached in vars(module).values() if name.startswith("pig_game.strategy") else ():
            getattr(cached, "cache_clear", int)()
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def cold(rules, runs):
    return median(seconds(win_tables, rules, lambda: False) for _ in range(runs))


def megabytes(rules):
    tracemalloc.start()
    cold(rules, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def longest_gap(command):
    with closing(Driver(command, SIZE, rehearses=True, coach="advice")) as pig:
        pig.press(SPACE)
        ends, after = [], 0
        for _ in paced():
            if pig.view.ready:
                pig.press(SPACE)
            else:
                pig.frame()
            ends.append(time.perf_counter())
            after += pig.playback.session.forecast.result is not None
            if after > 300:
                break
    return 1000 * max(b - a for a, b in pairwise(ends))


def measure():
    pig = cold(VARIANTS["pig"], 5)
    for key, rules in VARIANTS.items():
        ours = cold(rules, 5)
        plain = seconds(value_iteration, rules, 8, 1e-8)
        fewer = ", trying only 8 dice" * rules.pick_dice
        yield (
            f"{key}: {ours:.3f} s = {ours / pig:.1f}× Pig; "
            f"plain value iteration{fewer}: {plain:.2f} s"
        )
    for name, rules in HARD.items():
        yield f"{name}: {cold(rules, 1):.2f} s, {megabytes(rules):.0f} MB"
    for name, command in MEANWHILE.items():
        yield f"longest gap between frames, {name}: {longest_gap(command):.0f} ms (target 50)"
