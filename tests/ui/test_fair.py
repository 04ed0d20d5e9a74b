"""These tests play at the fair's stalls, and check the prizes."""

import math
from dataclasses import replace
from itertools import permutations
from unittest.mock import patch

import pytest

from pig_game.fair.rosettes import HOST
from pig_game.fair.stall import HeadStarts
from pig_game.fair.stalls import FORK, MAIN_ROAD, SIDE_ROAD, STALLS
from pig_game.storage import rosettes
from pig_game.ui import theme
from pig_game.ui.navigation.routes import Play
from pig_game.ui.render.art import symbols
from pig_game.ui.scenes.fair import road
from pig_game.ui.scenes.table import layout
from pig_game.ui.sprites.stall_looks import STALL_LOOKS
from tests.driver import DOWN, ENTER, ESC, LEFT, RIGHT, SPACE, UP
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
    assert pig.says(STALLS[1].title) and pig.says("3 / 48")
    pig.click("visitor", 0.97)
    assert pig.says("Blue at the Fair") and pig.says("0 / 48")
    pig = start(size=TINY)
    assert pig.home.next_game().seats[0].hat == "straw-hat"
    pig.click("trophies")
    assert pig.says("3 / 48")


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
    give_rosettes(database, "Red", MAIN_ROAD[-2].key, ["feat"])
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
    players.sit(players.new_pig(()).renamed("Red"))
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
    assert pig.scene.name == "confirm" and pig.says("Family games win no rosettes")
    pig.click("yes")
    setup = pig.view.setup
    assert (setup.rules, setup.stall, [seat.name for seat in setup.seats]) == (
        STALLS[2].rules,
        None,
        ["Red", "Blue"],
    )


def test_the_side_road_is_shut_until_the_third_stall_gives_a_rosette(start, database):
    give_rosettes(database, "Red", MAIN_ROAD[1].key, ["win"])
    pig = start(size=TINY)
    pig.click("fair")
    pig.click("stall", 0.93, 0.87)  # The signpost stands here.
    assert pig.says(FORK.title) and pig.says("the side road opens")


def test_the_side_road_is_walked_with_the_arrows_and_gives_its_own_prizes(start, database):
    give_rosettes(database, "Red", FORK.key, ["feat"])
    pig = start(size=TINY, speed="instant")
    pig.click("fair")
    pig.press(DOWN, LEFT)
    assert pig.says("Hen House") and pig.says("at the stall before")
    assert pig.says("the hen pecked") and not pig.says("Choose well")
    pig.press(SPACE)
    for face in (6, 2):
        pig.roll(face)
    while pig.scene.name == "table":
        pig.roll(6)
        pig.settle()
    pig.wait(5)
    assert rosettes_of(pig) == ["feat", "feat", "second-feat", "win"]
    assert pig.says(SIDE_ROAD[0].idea) and not pig.says("The dice made every choice")
    pig.click("wear")
    pig.press(SPACE)
    assert pig.says("Forty Winks")
    pig.press(UP)
    assert pig.says(MAIN_ROAD[3].title)
    assert start(size=TINY).home.next_game().seats[0].hat == "nest-hat"


def test_the_fair_remembers_who_last_played_through_a_restart_and_a_rename(start):
    pig = start(size=TINY)
    pig.click("fair")
    pig.click("visitor", 0.97)
    pig.press(SPACE)
    pig = start(size=TINY)
    pig.home.players.rename(pig.home.players.find("Blue"), "Ben")
    pig.click("fair")
    assert pig.says("Ben at the Fair")


def lose(pig):
    """Lose the game by rolling only 1s."""
    pig.settle()
    while pig.scene.name == "table":
        pig.roll(1)
        pig.settle()


def test_only_a_win_is_celebrated_and_the_host_has_the_last_word(start):
    pig = start(size=TINY, speed="instant")
    pig.click("fair")
    pig.press(SPACE)
    with patch("pig_game.ui.sprites.celebration.draw_confetti") as confetti:
        lose(pig)
        pig.wait(3)
        assert pig.says("Button wins this time") and pig.says("Did I win?")
        assert not confetti.called
        pig.click("rematch")
        win(pig)
        pig.wait(1)
        assert pig.says("Red wins!") and pig.says("ever so brave")
        assert confetti.called and not pig.says("Won before")
    pig.wait(2)
    pig.click("rematch")
    lose(pig)
    pig.wait(1)
    assert pig.says("Won before")


def test_every_stall_has_a_look_of_its_own():
    looks = [STALL_LOOKS[stall.key] for stall in STALLS]
    awnings = {(look.hem, look.stripes) for look in looks}
    assert len(awnings) == len({look.light for look in looks}) == len(STALLS)
    assert {name for look in looks for name in (look.hem, *look.props)} <= set(symbols())


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_host_speaks_up_at_a_splat_but_not_before_the_dice_land(start, reduced_motion):
    pig = start(size=TINY, reduced_motion=reduced_motion)
    pig.click("fair")
    pig.press(SPACE)
    pig.settle()
    pig.load_dice(1)
    pig.press(SPACE)
    assert not pig.says(STALLS[0].quip)
    pig.wait_until(lambda: pig.says(STALLS[0].quip), frames=15)
    pig.load_dice(1)
    pig.wait_until(lambda: pig.says("I knew I should have stopped"), frames=25)
    pig.roll(4)
    assert not pig.says("I knew I should have stopped")


def test_the_table_has_no_confetti_when_the_host_wins(start):
    pig = start(size=TINY, speed="fast")
    stall = replace(STALLS[0], head_starts=HeadStarts(player=0, rival=49))
    pig.app.context.go(Play(replace(stall.setup(pig.home.players.seats[0]), first=HOST)))
    with patch("pig_game.ui.scenes.table.stage.draw_confetti") as confetti:
        pig.load_dice(6)
        pig.wait_until(lambda: pig.says("Did I win?"), frames=30)
        assert pig.scene.name == "table" and not confetti.called


def test_the_pig_keeps_to_the_roads_between_any_two_stalls():
    for origin, goal in permutations(map(road.stop_at, STALLS), 2):
        place, steps = origin, 0
        while place != goal:
            before, place = place, place.towards(goal, 50)
            assert before.distance_to(place) <= 50.001
            steps += 1
            assert steps <= math.ceil(origin.distance_to(goal) / 50) + 1
