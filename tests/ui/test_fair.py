"""These tests play at the fair's stalls, and check the prizes."""

from dataclasses import replace

import pytest

from pig_game.fair.stalls import STALLS
from pig_game.storage import rosettes
from pig_game.ui import theme
from pig_game.ui.scenes.table import layout
from tests.driver import ENTER, ESC, LEFT, RIGHT, SPACE
from tests.eyes import blobs
from tests.family import give_rosettes
from tests.jobs import prompt_jobs

TINY = (160, 90)


@pytest.fixture(autouse=True)
def _run_background_jobs_at_once():
    with prompt_jobs():
        yield


def win(pig):
    """Win the game by rolling only sixes, and holding when the owl would."""
    pig.settle()
    while pig.scene.name == "table":
        owl_would_roll = pig.playback.session.analysis.forecast.result.best_move(pig.game.state)
        if owl_would_roll:
            pig.roll(6)
        else:
            pig.hold()
        pig.settle()


def rosettes_of(pig, name="Red"):
    """Return the kinds of rosette that the store holds for this player."""
    return sorted(kind for _, kind in rosettes.load(pig.database, pig.home.players.find(name).id))


def test_a_rosette_opens_the_next_stall_and_gives_a_hat_for_family_games(start):
    pig = start(size=TINY, speed="instant")
    pig.click("fair")
    pig.press(RIGHT)
    assert (pig.scene.name, pig.says("Win any rosette")) == ("fair", True)
    assert pig.says("You start on 10")
    pig.press(SPACE)
    assert (pig.game.rules, pig.game.state.scores[0]) == (STALLS[0].rules, 10)
    win(pig)
    pig.wait(5)
    assert rosettes_of(pig) == ["feat", "win", "wise"] and pig.says("and so would I")
    pig.click("wear")
    pig.press(SPACE)
    assert pig.says(STALLS[1].title) and pig.says("3 / 36")
    pig.click("visitor", 0.97)
    assert pig.says("Blue at the Fair") and pig.says("0 / 36")
    pig = start(size=TINY)
    assert pig.home.next_game().seats[0].hat == "straw-hat"
    pig.click("trophies")
    assert pig.says("3 / 36")


def test_the_owls_advice_costs_that_rosette_even_across_a_restart(start):
    pig = start(size=TINY, speed="instant")
    pig.click("fair")
    pig.press(SPACE)
    pig.roll(6)
    pig.press("c", "c", "c")
    pig = start("--resume", TINY, speed="instant")
    win(pig)
    pig.wait(3)
    assert rosettes_of(pig) == ["feat", "win"] and pig.says("The owl was helping")


def test_the_big_tent_gives_golden_dice(start, database):
    give_rosettes(database, "Red", STALLS[-2].key, ["feat"])
    pig = start(size=TINY, speed="instant")
    pig.click("fair")
    pig.press(SPACE)
    while pig.scene.name == "table":
        pig.roll(6)
        pig.settle()
    pig.wait(5)
    assert pig.says("Champion of the Fair!")
    pig.click("wear")
    pig = start("--play", (1280, 720), first=0)
    pig.roll(2)
    assert blobs(pig, layout.DICE, theme.GOLD, 3000)


def test_progress_follows_a_rename(start, database):
    give_rosettes(database, "Red", STALLS[0].key, ["win"])
    pig = start(size=TINY)
    players = pig.home.players
    players.rename(players.find("red"), "Ana")
    players.sit(replace(players.new_pig(()), name="Red"))
    assert (rosettes_of(pig, "ana"), rosettes_of(pig)) == (["win"], [])


def test_a_stalls_rules_go_to_the_family_or_to_the_workshop(start, database):
    give_rosettes(database, "Red", STALLS[2].key, ["win"])
    pig = start(size=TINY)
    choice = pig.home.variants.by_key["your-choice"]
    pig.click("fair")
    pig.press(LEFT)
    pig.click("workshop")
    assert pig.says("odd number, you go splat")
    pig.press(ESC)
    assert (pig.scene.name, pig.home.variants.by_key["your-choice"]) == ("fair", choice)
    pig.tab_to("family")
    pig.press(ENTER)
    setup = pig.view.setup
    assert (setup.rules, setup.stall, [seat.name for seat in setup.seats]) == (
        STALLS[2].rules,
        None,
        ["Red", "Blue"],
    )
