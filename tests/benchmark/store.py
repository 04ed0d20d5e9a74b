"""Saving a move, and opening the trophies, with an empty store and a crowded one."""

import random
import time
from contextlib import closing
from dataclasses import replace
from statistics import median

from pig_game.engine import VARIANTS
from pig_game.engine.seats import COLOURS, Setup
from pig_game.storage.games import Recorder
from pig_game.text.names import title_of
from tests.driver import ESC, Driver
from tests.family import person
from tests.generators import play_bots

GAMES = 10_000
NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def fill(database):
    """Whole games, with all their moves."""
    rng = random.Random(0)
    played = [
        (key, rules, players, play_bots(rules, ["steady"] * players, seed).log)
        for key, rules in VARIANTS.items()
        for seed, players in enumerate((2, 2, 2, 3, 4))
    ]
    for _ in range(GAMES):
        key, rules, players, log = rng.choice(played)
        seats = tuple(map(person, rng.sample(NAMES, players), COLOURS))
        Recorder(database, Setup(title_of(key), rules, seats, 0, variant=key)).save(log)


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def measure():
    with closing(Driver(size=(1280, 720))) as pig:
        for stored in ("no", f"{GAMES:,}"):
            if stored != "no":
                fill(pig.database)
            openings = []
            for _ in range(5):
                openings.append(timed(pig.click, "trophies"))
                pig.press(ESC)
            setup = replace(pig.home.next_game(), first=0)
            recorder, log = (
                Recorder(pig.database, setup),
                play_bots(setup.rules, ["timid"] * 2, 0, 1).log,
            )
            saves = [timed(recorder.save, log[:moves]) for moves in range(len(log))]
            yield (
                f"{stored} stored games: the trophies open in {max(openings):.0f} ms at most "
                f"(target 200); a move is saved in {median(saves):.2f} ms, "
                f"at worst {max(saves):.1f}"
            )
