"""These tests count what is in the picture, and check that it is true to the game."""

import pytest

from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.scenes.table import layout
from pig_game.ui.scenes.table.owl import odds_box
from tests.driver import SPACE
from tests.eyes import blobs, count_coins, count_pips, count_tallies, words_in
from tests.tour import head_starts

TOWER = Box(205, 292, 180, 250)
TURN_TALLY = layout.BOARD.inset(16).cut_top(80)[1]
BANK_TALLY = layout.BOARD.inset(16).cut_top(170)[1]


@pytest.fixture
def table(start):
    """Return a function that starts a game in a full-sized window."""

    def sit_down(command="", scores=(), **preferences):
        pig = start(command, (1280, 720), first=0, **preferences)
        head_starts(pig, *scores)
        pig.press(SPACE)
        return pig

    return sit_down


def roll(pig, *rolls):
    """Make each roll, which is a face or a tuple of faces, and wait for the coins to land."""
    for faces in rolls:
        if isinstance(faces, tuple):
            pig.roll(*faces)
        else:
            pig.roll(faces)
    pig.wait(1.25, 0.25)


def test_the_dice_show_the_faces_that_were_rolled(table):
    pig = table()
    for face in (2, 3, 4, 5, 6):
        roll(pig, face)
        assert count_pips(pig, layout.DICE.inset(0, 4)) == face
    pig = table("--variant hog")
    roll(pig, (6, 2, 5))
    assert count_pips(pig, layout.DICE.inset(0, 4)) == 13


def test_the_sum_the_tower_and_the_tallies_all_come_to_the_stake(table):
    pig, stake = table(scores=(42, 0), reduced_motion=True), 0
    for face in (4, 5, 6, 4, 6, 6):
        roll(pig, face)
        assert words_in(pig, layout.SUM) == [f"{stake} + {face}", "=", str(stake + face)]
        stake += face
        assert count_coins(pig, TOWER) == stake
        assert count_tallies(pig, TURN_TALLY, theme.DARK_GOLD) == stake
        assert count_tallies(pig, BANK_TALLY, theme.PLAYER_COLOURS["red"].on_paper) == 42


def test_the_sum_counts_up_and_never_says_what_is_false(table):
    pig, seen = table(scores=(42, 0)), set()
    for move in (lambda: pig.roll(6), lambda: pig.roll(5), pig.hold):
        move()
        for _ in range(36):
            terms, *rest = words_in(pig, layout.SUM)
            if "=" in rest:
                assert sum(map(int, terms.split(" + "))) == int(rest[-1])
            seen.add(tuple(rest))
            pig.frame(0.025)
    assert {("3",), ("=", "6"), ("=", "11"), ("=", "53")} <= seen


@pytest.mark.parametrize(
    ("stake", "worths"), [(60, [10] * 6), (900, [100] * 9), (230, [100, 100, 10, 10, 10])]
)
def test_a_tall_tower_becomes_sacks_and_chests(table, stake, worths):
    pig = table("--dice pick --target 1000")
    for fives in [50] * (stake // 250) + [stake % 250 // 5]:
        pig.settle()
        pig.playback.pick(fives)
        roll(pig, (5,) * fives)
    assert [int(text) for text in words_in(pig, TOWER.cut_bottom(20)[1])] == worths


def test_everyone_is_on_the_podium_with_the_winner_highest_and_ties_level(table):
    pig = table("--players A,B,C,D --target 42", (40, 0, 0, 0), reduced_motion=True)
    pig.roll(2)
    pig.settle()
    pig.wait(2)
    hems = []
    for colour in ("red", "blue", "purple", "pink"):
        patches = blobs(pig, Box(0, 300, 1280, 200), theme.PLAYER_COLOURS[colour].colour, 700)
        shirt = max(patches, key=lambda patch: patch.w * patch.h)
        hems.append(shirt.bottom)
    assert hems[0] < min(hems[1:]) - 30
    assert max(hems[1:]) - min(hems[1:]) <= 4
    scores = [text for text in words_in(pig, Box(0, 420, 1280, 200)) if text in ("42", "0")]
    assert sorted(scores) == ["0", "0", "0", "42"]


@pytest.mark.parametrize(("variant", "cells"), [("pig", (1, 0, 5)), ("two-dice-pig", (10, 1, 25))])
def test_the_odds_grid_has_a_muddy_cell_for_each_way_to_lose(table, variant, cells):
    pig = table(f"--variant {variant}", coach="odds")
    pig.settle()
    colours = (theme.MUD, theme.WARNING, theme.PALE_GREEN)
    grid = odds_box(layout.TOP_WITH_LANES.bubble).inset(-2)
    assert tuple(len(blobs(pig, grid, colour, 40, 6)) for colour in colours) == cells


def test_the_board_has_a_picture_for_each_card_and_lights_the_one_that_applied(table):
    pig = table("--variant big-pig-doubles")
    lit = []
    for faces in ((2, 3), (1, 1), (4, 4)):
        roll(pig, faces)
        lit.append(
            [blob.centery for blob in blobs(pig, layout.BOARD.inset(14), theme.PALE_GOLD, 2000, 4)]
        )
    assert {"Splat!", "= 25", "×2"} <= set(words_in(pig, layout.BOARD))
    assert lit[0] == []
    assert lit[1][0] + 20 < lit[2][0]


def test_a_larger_loss_is_a_muddier_screen(table):
    def mud(*rolls):
        pig = table()
        for face in rolls:
            pig.roll(face)
        pig.roll(1)
        pig.wait(1.3, 0.1)
        return sum(blob.w * blob.h for blob in blobs(pig, Box(0, 0, 1280, 300), theme.MUD, 500, 4))

    assert mud(6, 5) == 0 < mud(6, 6) < mud(6, 6, 6, 6, 6)


def test_the_crowd_leans_in_and_the_sky_still_shows_between_them(start):
    pig = start("--play", (1280, 720), first=0)
    for _ in range(4):
        pig.roll(6)
        pig.wait(1)
        assert not blobs(pig, Box(0, 80, 1280, 110), "#000000", 20)


def test_the_roll_off_does_not_show_who_starts_before_the_dice_land(start):
    pig = start("--play", (1280, 720))
    assert pig.view.in_the_air
    stump = Box(0, 380, 380, 290)
    for colour in ("red", "blue"):
        assert not blobs(pig, stump, theme.PLAYER_COLOURS[colour].colour, 900)
