"""The lab: its trials on their own, beside the engine's, and its frames while it runs."""

import time
from contextlib import closing

import numpy as np

from pig_game.engine import Game, Rules
from pig_game.lab.holding import Holding
from tests.benchmark.frames import SIZE, paced
from tests.driver import SPACE, Driver

TURNS = 100_000


def in_the_lab():
    began, holding = time.perf_counter(), Holding(Rules(), np.random.default_rng(0))
    while holding.trials < TURNS:
        holding.run(TURNS - holding.trials)
    return time.perf_counter() - began


def in_the_engine(turns=2000):
    began = time.perf_counter()
    for seed in range(turns):
        game = Game(Rules(), seed=seed)
        while game.state.current == 0:
            game.roll() if game.state.turn_total < 20 else game.hold()
    return (time.perf_counter() - began) * TURNS / turns


def on_screen(experiment, presses):
    """The last run's seconds, and its longest frame."""
    with closing(Driver("", SIZE)) as pig:
        pig.click("lab")
        pig.wait_until(lambda: not pig.app.loader.busy, 0.02, 10**6)
        pig.click(f"experiment-{experiment}")
        pig.click("run" if experiment == "hold" else "guess-0")
        for _ in range(presses):
            pig.wait_until(lambda: not pig.scene.run.is_going, 0.1, 10**6)
            pig.press(SPACE)
        began, longest = time.perf_counter(), 0
        for _ in paced():
            before = time.perf_counter()
            pig.one_frame()
            longest = max(longest, time.perf_counter() - before)
            if not pig.scene.run.is_going:
                return time.perf_counter() - began, longest
    return None


def measure():
    yield f"100,000 turns of Pig: {in_the_lab():.2f} s; by the engine: {in_the_engine():.0f} s"
    for name, experiment, presses in (
        ("100,000 runs of rolls", "due", 2),
        ("100,000 turns", "hold", 2),
        ("1,000 games", "plans", 1),
    ):
        seconds, longest = on_screen(experiment, presses)
        yield f"on screen, {name}: {seconds:.2f} s, and the longest frame {1000 * longest:.0f} ms"
