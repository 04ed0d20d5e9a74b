"""Solving cold, beside plain value iteration, and the frames that are drawn meanwhile."""

import gc
import random
import sys
import time
import tracemalloc
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from statistics import median

from pig_game.engine import VARIANTS, Rules
from pig_game.fair.stalls import MAIN_ROAD
from pig_game.play.surprise import surprise
from pig_game.strategy.effort import Effort
from pig_game.strategy.solver import solve_exactly
from tests.benchmark.frames import SIZE, paced
from tests.benchmark.hard_rules import HARD
from tests.driver import SPACE, Driver
from tests.strategy.obvious import value_iteration

SURPRISES = 40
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


def cold(rules, runs=1):
    return median(seconds(solve_exactly, rules, Effort()) for _ in range(runs))


def megabytes(rules):
    tracemalloc.start()
    cold(rules, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def longest_gap(command):
    with closing(Driver(command, SIZE, coach="advice")) as pig:
        gc.freeze()  # as the game does, or one collection of all that was imported takes 50 ms
        pig.press(SPACE)
        ends, after = [], 0
        for _ in paced():
            if pig.view.ready:
                pig.press(SPACE)
            else:
                pig.one_frame()
            ends.append(time.perf_counter())
            after += pig.playback.session.analysis.forecast.result is not None
            if after > 300:
                break
    gc.unfreeze()
    return 1000 * max(b - a for a, b in pairwise(ends))


def summary(name, all_rules):
    times = {rules: cold(rules) for rules in all_rules}
    slowest = max(times, key=times.get)
    return (
        f"{name}: median {median(times.values()):.2f} s, slowest {times[slowest]:.2f} s, "
        f"which takes {megabytes(slowest):.0f} MB"
    )


def measure():
    baseline = seconds(value_iteration, Rules(), 1, 1e-8)
    yield f"baseline, Pig by plain value iteration: {baseline:.1f} s"
    rng, built_in = random.Random(1), VARIANTS.values()
    yield summary("the built-in variants", built_in)
    yield summary("the main road's stalls", [stall.rules for stall in MAIN_ROAD])
    yield summary(f"{SURPRISES} surprises", [surprise(2, rng) for _ in range(SURPRISES)])
    yield summary("built-in, equal turns", [replace(r, finish="equal-turns") for r in built_in])
    yield summary("built-in, 7 rounds", [replace(r, finish="rounds", rounds=7) for r in built_in])
    yield summary("the hardest rules known", HARD.values())
    for name, command in MEANWHILE.items():
        yield f"longest gap between frames, {name}: {longest_gap(command):.0f} ms"
