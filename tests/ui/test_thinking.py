"""Slow work never holds up play, and stops once it is no longer wanted."""

import threading

import pytest

from pig_game.engine import Rules
from pig_game.play.pace import Phase
from pig_game.strategy.effort import stop_if
from pig_game.ui.render.preload import preload_by_drawing
from tests.driver import ESC, RIGHT, SPACE
from tests.jobs import prompt_jobs

TINY = (320, 180)


@pytest.fixture
def endless_work(monkeypatch):
    """The solver and the estimate of a game's length go on until they are cancelled."""
    threads = []

    def work(*arguments):
        threads.append(threading.current_thread())
        while not threading.Event().wait(0.002):
            stop_if(arguments[-1])

    def still_running(wanted):
        for thread in threads[: len(threads) - wanted]:
            thread.join(10)
        return sum(thread.is_alive() for thread in threads)

    monkeypatch.setattr("pig_game.play.analysis.forecast", work)
    monkeypatch.setattr("pig_game.play.game_length.game_length", work)
    still_running.threads = threads
    return still_running


def test_the_workshop_keeps_only_its_latest_estimate_going(start, endless_work):
    pig = start(size=TINY)
    pig.click("workshop")
    for face in (2, 3, 4):
        pig.click(f"number-{face}")
    assert (len(endless_work.threads), endless_work(1)) == (4, 1)
    pig.press(ESC)
    pig.home.variants.choose("pig")
    pig.frame()
    assert endless_work(0) == 0


def test_the_owl_and_truffle_are_seen_to_think_and_can_be_left(start, endless_work):
    pig = start("--play --players Ana,cpu:expert", TINY, first=0, coach="advice")
    pig.wait(2)
    assert pig.says("The owl is thinking")
    pig.load_dice(1)
    pig.press(SPACE)
    pig.wait(6)
    assert pig.says("Truffle is thinking")
    pig.press(ESC)
    pig.click("leave")
    pig.click("yes")
    assert (pig.scene.name, endless_work(0)) == ("menu", 0)


def test_with_no_win_chances_the_review_leaves_out_luck_and_cost(start):
    rules = Rules(sides=8, target=12)
    pig = start("--play --players Ana,Ben,Cy", TINY, first=0, rules=rules, coach="odds")
    pig.settle()
    pig.frame()
    assert pig.says("1 in 8")
    pig.roll(4)
    pig.settle()
    assert pig.says("A roll gains 3.9 on average")
    assert not pig.says("%")
    pig.roll(8)
    pig.settle()
    pig.wait_until(pig.playback.session.review)
    pig.press("r")
    pig.wait_until(lambda: pig.says("can't tell luck from skill"))
    pig.press(RIGHT)
    assert [control.key for control in pig.scene.controls()] == ["race", "fair-dice", "back"]
    assert pig.says("All the dice together")


def test_the_owl_becomes_exact_when_only_two_are_left(start):
    pig = start("--play --players Ana,Ben,Cy --target 20", TINY, first=0, coach="odds")
    pig.settle()
    pig.frame()
    assert pig.says("%") and pig.says("about")
    pig.press(ESC)
    for key in ("dinner", "away-2", "done", "resume"):
        pig.click(key)
    pig.settle()
    pig.frame()
    assert pig.says("%") and not pig.says("about")


@prompt_jobs()
def test_a_game_that_is_won_before_its_table_has_loaded_does_not_trip_the_owl(start):
    pig = start("--play --target 5", (160, 90), first=0, coach="advice")
    pig.roll(6)
    pig.wait_until(lambda: pig.view.phase is Phase.WINNING)
    preload_by_drawing(pig.canvas, pig.scene.preload).result()
    assert pig.game.state.winner == 0
