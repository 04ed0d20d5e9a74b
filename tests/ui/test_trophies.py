"""These tests check what stands on a player's shelves, and what a tap on it does."""

import pygame
import pytest

from pig_game.engine import Rules
from pig_game.engine.seats import Setup
from pig_game.fair.stalls import STALLS
from pig_game.play.session import Session
from pig_game.ui import theme
from pig_game.ui.scenes.trophies import layout
from tests.driver import DOWN, ENTER, RIGHT
from tests.eyes import blobs, words_in
from tests.family import give_rosettes, person

CABINET = layout.Cabinet(layout.CABINET)
ANA, BEN = person("Ana", "red"), person("Ben", "blue")


def win(database, winner, loser, times=1, variant="pig"):
    setup = Setup(variant, Rules(target=1), (winner, loser), first=0, variant=variant)
    for _ in range(times):
        Session(database, setup, 1).enter((4,))


def open_trophies(start):
    pig = start(size=(1280, 720), reduced_motion=True)
    pig.click("trophies")
    pig.wait(0.5, 0.5)
    return pig


def tap(pig, box):
    for event in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pig.post(event, pos=tuple(map(round, box.centre)), button=1)
    pig.wait(0.5, 0.5)


def gold_in(pig, boxes):
    return [bool(blobs(pig, box.inset(4), theme.GOLD, 20)) for box in boxes]


@pytest.mark.parametrize(("wins", "small", "big"), [(3, 3, []), (10, 10, []), (21, 1, ["20"])])
def test_the_cups_come_to_the_wins(start, database, wins, small, big):
    win(database, ANA, BEN, wins)
    pig = open_trophies(start)
    assert sum(gold_in(pig, CABINET.small_cups)) == small
    assert words_in(pig, CABINET.big_cup) == big


def test_each_player_has_their_own_rosettes_and_figures(start, database):
    win(database, ANA, BEN, 2)
    give_rosettes(database, "Ana", STALLS[-1].key, ["win", "feat"])
    pig = open_trophies(start)
    rosettes = [box for place in CABINET.stalls for box in place.rosettes.values()]
    assert gold_in(pig, rosettes) == [False] * (len(rosettes) - 3) + [True, False, True]
    assert words_in(pig, layout.Plaque(layout.PLAQUE).figures)[::2] == [
        "2",
        "2",
        "4",
        "1",
        "2 / 48",
    ]
    pig.press(DOWN)
    assert not any(gold_in(pig, rosettes)) and pig.says("won 0, lost 2")


def test_a_hat_that_is_won_is_put_on_and_an_outline_says_where_to_win_it(start, database):
    win(database, ANA, BEN)
    for stall in STALLS[:2]:
        give_rosettes(database, "Ana", stall.key, ["win"])
    pig = open_trophies(start)
    tap(pig, CABINET.stalls[0].hat)
    tap(pig, CABINET.stalls[2].hat)
    assert pig.says(STALLS[2].title)
    assert start().home.players.find("Ana").hat == STALLS[0].hat
    pig.tab_to(f"hat-{STALLS[1].hat}")
    pig.press(ENTER)
    assert start().home.players.find("Ana").hat == STALLS[1].hat


def test_choosing_a_variant_stays_with_the_same_player(start, database):
    win(database, ANA, BEN, 2, variant="pig")
    win(database, BEN, ANA, 1, variant="hog")
    pig = open_trophies(start)
    pig.tab_to("variant")
    pig.press(RIGHT)
    assert words_in(pig, CABINET.name_plate) == ["Ana"] and pig.says("won 0, lost 1")
