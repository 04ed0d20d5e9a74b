"""Solving cold, beside plain value iteration, and the frames that are drawn meanwhile."""

import gc
import random
import sys
import time
import tracemalloc
from contextlib import closing
from itertools import pairwise
from statistics import median

from pig_game.engine import VARIANTS
from pig_game.strategy.solver import win_tables
from tests.benchmark.frames import SIZE, paced
from tests.benchmark.hard_rules import HARD, at_the_limits
from tests.driver import SPACE, Driver
from tests.strategy.obvious import value_iteration

AT_THE_LIMITS = 300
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
        gc.freeze()  # as the game does, or one collection of all that was imported takes 50 ms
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
    gc.unfreeze()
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
        yield f"{name}: {cold(rules, 5):.2f} s, {megabytes(rules):.0f} MB"
    drawn = [at_the_limits(random.Random(seed)) for seed in range(AT_THE_LIMITS)]
    times, sizes = [cold(rules, 1) for rules in drawn], [megabytes(rules) for rules in drawn]
    yield (
        f"{len(drawn)} random rules at the size limits: median {median(times):.2f} s, "
        f"slowest {max(times):.2f} s, most memory {max(sizes):.0f} MB (targets 3 s, 400 MB)"
    )
    for name, command in MEANWHILE.items():
        yield f"longest gap between frames, {name}: {longest_gap(command):.0f} ms (target 50)"
