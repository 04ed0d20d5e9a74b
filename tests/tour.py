"""A walk through every scene, in its easiest and its hardest cases.

Each stop yields its name and the driver. `pictures.py` photographs them, and a test checks them.
"""

import re
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pygame

from pig_game.engine import Card, Rules
from pig_game.engine.seats import COLOURS, PRIZE_HATS
from pig_game.fair.stalls import MAIN_ROAD, SIDE_ROAD
from pig_game.play.pace import Phase
from pig_game.storage import people
from pig_game.text.language import _
from pig_game.text.rules import hardly_ends
from tests.driver import DOWN, ENTER, ESC, LEFT, RIGHT, SPACE, TAB, UP, Driver
from tests.family import give_rosettes, person
from tests.hard_cases import BUSIEST, EIGHT, MOST_CARDS, SILLIEST, THREE, WORDIEST
from tests.jobs import prompt_jobs
from tests.together import begin, claim_keys, play_out

FOLDER = Path("/home/ana/.local/share/pig-game")
HOUSE_RULE, GUEST = "Grandma's Muddy Pig", "Grandma's"
# These are the words that the tour types, which no language translates.
TYPED = set(re.findall(r"\w+", f"{THREE} {EIGHT} {FOLDER} {HOUSE_RULE}0 Pig1 Pig2 Pig3")) - {"Pig"}


def tour(size, legs=()):
    """Walk these legs of the tour, or all of them."""
    for stops in (LEGS[leg] for leg in legs or LEGS):
        with tempfile.TemporaryDirectory() as folder:

            @contextmanager
            def start(command="", folder=folder, **preferences):
                with closing(Driver(command, size, Path(folder), **preferences)) as pig:
                    # Settings shows it, and two tours must give the same pictures.
                    pig.home.folder = FOLDER
                    yield pig

            yield from stops(start)


def at_rest(name, pig, seconds=1.0):
    pig.wait(seconds, 0.25)
    return name, pig


def head_starts(pig, *scores):
    for seat, score in enumerate(scores):
        pig.change_seat(seat, head_start=score)


def title(start):
    with start() as pig:
        yield at_rest("title", pig)
        pig.press(RIGHT, RIGHT, RIGHT)
        yield at_rest("title-big-pig-doubles", pig)
        for key in ("settings", "trophies"):
            pig.click(key)
            yield at_rest(key, pig)
            pig.press(ESC)
        pig.click("target", 0.9)
        yield at_rest("target", pig)
        pig.press(ESC, "h")
        yield at_rest("how-to-play", pig, 9)
        pig.click("keys")
        yield at_rest("keys", pig)
        pig.press(ESC, ESC)
        for key in ("players", "new", "bot-expert", "unseat-1"):
            pig.click(key)
        yield at_rest("players", pig, 2)
        pig.click("edit-0")
        pig.type("Ana")
        yield at_rest("seat-0", pig)
        pig.click("name", 0.95)
        pig.press(DOWN)
        yield at_rest("keypad", pig)
    with prompt_jobs(), start("--variant your-choice") as pig:
        pig.press(ENTER)
        yield at_rest("workshop-plain", pig)
        for number in range(4):
            rules = replace(WORDIEST, dice=number + 1)
            pig.home.variants.save_house_rule(f"{HOUSE_RULE}{number}", rules)
        pig.press(ESC, ENTER)
        yield at_rest("workshop-wordiest", pig)
        pig.press(ESC)
        yield at_rest("title-house-rules", pig)
    with start(f'--variant hog --dice 40 --target 1000 --players "{EIGHT}"') as pig:
        head_starts(pig, 20)
        pig.change_seat(0, adds_up=True)
        pig.wait_until(lambda: pig.says(hardly_ends(pig.rules)), frames=1_000_000)
        yield at_rest("title-eight", pig)
        for number in range(40):
            name = f"{GUEST} {number}"
            people.remember(
                pig.database, person(name, COLOURS[number % 10], hat=PRIZE_HATS[number % 12])
            )
        pig.click("players")
        yield at_rest("players-eight", pig)


def inventions(start):
    with prompt_jobs(), start("--variant big-pig-doubles", toolbox_open=True) as pig:
        pig.click("workshop")
        yield at_rest("workshop", pig)
        pig.press(ESC)
        pig.set_up(rules=BUSIEST)
        yield at_rest("title-busiest", pig)
        pig.press("h")
        pig.click("keys")
        yield at_rest("keys-busiest", pig)
        pig.press(ESC, ESC)
        pig.click("workshop")
        yield at_rest("workshop-busiest", pig)
        pig.click("card-4")
        yield at_rest("workshop-never", pig)
    for name, rules in (("silliest", SILLIEST), ("most-cards", MOST_CARDS)):
        with prompt_jobs(), start(rules=rules, first=0) as pig:
            yield at_rest(f"title-{name}", pig)
            pig.click("workshop")
            yield at_rest(f"workshop-{name}", pig)
            pig.press(SPACE)
            yield at_rest(f"todays-rules-{name}", pig)
    with start(f'--players "{EIGHT}"', rules=BUSIEST, first=0) as pig:
        pig.press(SPACE)
        pig.roll(9, 6, 11)
        yield at_rest("solids", pig, 2)
        pig.roll(13, 4, 5)
        yield at_rest("life-saver", pig)
    with start("--sides 12 --rounds 2 --max-rolls 3 --play", first=0, real_dice=True) as pig:
        for number in range(2):
            pig.settle()
            yield at_rest(f"real-dice-twelve-{number}", pig)
            pig.type("1 ")
        pig.wait_until(lambda: pig.says(_("Most points at the end of it wins")))
        yield at_rest("last-round", pig, 0.5)


def tables(start):
    with start("--variant pig --play") as pig:
        yield at_rest("roll-off", pig)
        pig.settle()
        yield at_rest("first-turn", pig)
        for face in (5, 6, 4):
            pig.roll(face)
        yield at_rest("one-die", pig)
        pig.hold()
        yield at_rest("banking", pig, 0.5)
        pig.settle()
        yield at_rest("next-turn", pig)
        pig.press(ESC)
        yield at_rest("pause", pig)
        for key in ("dinner", "new", "cover-0", "away-1"):
            pig.click(key)
        yield at_rest("dinner", pig)
        pig.press(ESC)
        pig.click("leave")
        yield at_rest("leave", pig)
    with start(f"--variant big-pig --players {THREE}", first=0, coach="advice") as pig:
        head_starts(pig, 42, 57, 23)
        pig.press(SPACE)
        pig.roll(5, 6)
        pig.roll(5, 3)
        yield at_rest("table", pig)
        pig.roll(1, 4)
        yield at_rest("bust", pig, 0.75)
        pig.roll(1, 1)
        pig.hold()
        yield at_rest("bonus", pig)
    with start("--variant two-dice-pig", first=0, coach="odds") as pig:
        head_starts(pig, 42, 57)
        pig.press(SPACE)
        pig.roll(6, 5)
        pig.roll(1, 1)
        yield at_rest("wipe", pig)


def crowds(start):
    for dice in (12, 100):
        command = f'--variant hog --dice {dice} --target 1000 --players "{EIGHT}"'
        with start(command, coach="advice" if dice == 12 else "off") as pig:
            pig.press(SPACE)
            yield at_rest(f"roll-off-eight-{dice}", pig)
            pig.press(ESC)
            pig.click("dinner")
            yield at_rest(f"dinner-eight-{dice}", pig)
            pig.press(ESC)
            pig.click("leave")
            pig.click("yes")
            head_starts(pig, 387, 999, 0, 120, 500, 500, 764, 0)
            pig.set_up(first=0)
            pig.press(SPACE)
            pig.roll(*(2 + n * n % 7 % 5 for n in range(dice)))
            yield at_rest(f"dice-{dice}", pig)
            pig.roll(*(1 + n * n % 31 % 6 for n in range(dice)))
            yield at_rest(f"dice-{dice}-bust", pig, 0.5)
            pig.settle()
            yield at_rest(f"dice-{dice}-next", pig, 2)
    with start() as pig:
        yield at_rest("title-unfinished", pig)
        pig.click("saved-games")
        yield at_rest("saved-games", pig)


def races(start):
    cards = (Card("any", (2,), "steal", 10), Card("any", (3,), "swap"), Card("any", (4,), "miss"))
    for name, players in (("four", ",".join(EIGHT.split(",")[:4])), ("eight", EIGHT)):
        rules = Rules(cards=cards, finish="rounds" if name == "four" else "first")
        with start(f'--players "{players}"', rules=rules, first=0, coach="advice") as pig:
            head_starts(pig, 12, 57, 23, 23)
            pig.press(SPACE)
            pig.roll(2)
            yield at_rest(f"race-{name}-steal", pig)
            pig.roll(3)
            pig.wait_until(lambda: pig.view.phase is Phase.SWAPPING)
            yield at_rest(f"race-{name}-swap", pig)
            pig.roll(4)
            pig.settle()
            yield at_rest(f"race-{name}-asleep", pig)


def acts(start):
    cards = (Card("any", (2,), "minus", 5), Card("any", (3,), "miss"), Card("any", (4,), "dare"))
    with start("--players Ana,Ben", rules=Rules(cards=cards, second_chance=True), first=0) as pig:
        pig.press(SPACE)
        pig.roll(3)
        yield at_rest("second-chance", pig)
        pig.roll(4)
        pig.settle()
        yield at_rest("dare", pig)
        pig.press(SPACE)
        pig.roll(2)
        yield at_rest("hen", pig)
        pig.roll(3)
        pig.roll(6)
        pig.hold()
        pig.wait_until(lambda: pig.view.phase is Phase.SKIPPING)
        yield at_rest("missed-turn", pig)


def helps(start):
    with start("--variant one-throw-hog --play", first=0, coach="advice") as pig:
        pig.settle()
        pig.press(UP)
        yield at_rest("pick", pig)
    with start("--variant big-pig-doubles", first=0) as pig:
        pig.change_seat(0, adds_up=True)
        pig.press(SPACE)
        pig.roll(3, 4)
        pig.type("7")
        pig.roll(5, 5)
        yield at_rest("add-it-up", pig)
        pig.type("17")
        yield at_rest("add-it-up-miss", pig)
        pig.type("27")
        yield at_rest("double", pig)
    with start("--variant hog --play", first=1, real_dice=True) as pig:
        pig.settle()
        pig.type("46")
        yield at_rest("real-dice", pig)


def endings(start):
    games = (("two", "Ana,Ben"), ("three", THREE), ("eight", EIGHT))
    for name, players in games:
        target = 1000 if name == "eight" else 100
        with start(f'--variant big-pig --target {target} --players "{players}"') as pig:
            if name == "eight":
                head_starts(pig, *range(900, 780, -15))
            pig.press(SPACE)
            size = pig.canvas.size
            pig.resize((160, 90))
            pig.set_up(speed="instant")
            pig.play_to_the_end(hold_at=30)
            pig.set_up(speed="normal")
            pig.wait_until(lambda: pig.playback.session.review(), 0, frames=1_000_000)
            pig.resize(size)
            yield at_rest(f"results-{name}", pig, 3)
            pig.press("r")
            for sheet in ("race", "story", "luck", "dice"):
                yield at_rest(f"review-{sheet}-{name}", pig)
                pig.press(RIGHT)
    with start() as pig:
        pig.click("trophies")
        yield at_rest("trophies-full", pig)


def together(start):
    with start("--players Ana,Ben --together") as pig:
        pig.click("players")
        yield at_rest("together-players", pig)
        pig.press(ESC, pygame.K_F1)
        yield at_rest("together-help", pig, 2)
        pig.click("keys")
        yield at_rest("together-keys", pig)
    with start(f'--players "{EIGHT}" --together --play', rules=SILLIEST, coach="odds") as pig:
        pig.press(TAB, TAB)
        yield at_rest("together-claim", pig)
        claim_keys(pig, (TAB, pygame.K_PAGEUP, pygame.K_HOME, pygame.K_INSERT, LEFT, *"éxw"))
        yield at_rest("together-rules", pig)
        pig.throw(6, 1, 5, 2, 6, 6, 6, 6)
        pig.throw(6, 1, 4, 4, 2, 6, 2, 1)
        pig.settle()
        yield at_rest("together-dare", pig)
        pig.press(SPACE, LEFT)
        yield at_rest("together-eight", pig, 2)
    with start("--players Ana,Ben,cpu --together --rounds 2 --dice 2", real_dice=True) as pig:
        begin(pig)
        pig.press("6", "5", "3", "a")
        yield at_rest("together-real-dice", pig)
    with start("--players Ana,Ben --together shared", rules=Rules(100, bad_number=None)) as pig:
        begin(pig).throw(*[2, 3, 4, 5, 6] * 20)
        yield at_rest("together-won", pig, 4)
        play_out(pig)
        yield at_rest("together-results", pig, 2)


def fair(start):
    with prompt_jobs(), start() as pig:
        pig.click("fair")
        yield at_rest("fair", pig)
        pig.press(ESC)
        for number, stall in enumerate(MAIN_ROAD[:-1] + SIDE_ROAD[:-1]):
            give_rosettes(pig.database, "Red", stall.key, ["win", "feat", "wise"][: 3 - number % 3])
        pig.click("fair")
        for stall in MAIN_ROAD[::-1]:
            yield at_rest(f"fair-{stall.key}", pig, 0.25)
            pig.press(LEFT)
        pig.press(RIGHT, RIGHT, DOWN)
        for stall in SIDE_ROAD:
            yield at_rest(f"fair-{stall.key}", pig, 0.25)
            pig.press(LEFT)
        pig.press(RIGHT, RIGHT, SPACE)
        pig.roll(1)
        yield at_rest("fair-host-speaks", pig, 1.5)
        pig.set_up(speed="instant")
        pig.settle()
        while pig.scene.name == "table":
            pig.roll(1)
            pig.settle()
        pig.set_up(speed="normal")
        yield at_rest("fair-lost", pig, 2)
        pig.press(ESC)
        pig.press(UP, *[RIGHT] * 8, SPACE)
        pig.set_up(speed="instant")
        while pig.scene.name == "table":
            pig.roll(6)
            pig.settle()
        pig.set_up(speed="normal")
        yield at_rest("fair-finale", pig, 4)
        pig.press(ESC, ESC)
        pig.click("trophies")
        yield at_rest("trophies-rosettes", pig)


def lab(start):
    with prompt_jobs(), start() as pig, patch("pig_game.lab.runner._WORK_IN_A_FRAME", 99):
        pig.click("lab")
        for experiment, runs in (("due", 3), ("hold", 3), ("plans", 2)):
            pig.click(f"experiment-{experiment}")
            yield at_rest(f"lab-{experiment}", pig)
            for run in range(runs):
                pig.press(SPACE)
                while pig.scene.run.is_going:
                    pig.scene.update(0.25)
                yield at_rest(f"lab-{experiment}-{run}", pig, 0.25)


LEGS = {
    leg.__name__: leg
    for leg in (title, inventions, tables, crowds, races, acts, helps, endings, together, fair, lab)
}
