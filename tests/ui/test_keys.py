"""No key is lost, and none does what was not meant."""

import pygame
import pytest

from pig_game.engine import Rules
from pig_game.play.pace import Phase
from tests.driver import BACKSPACE, ENTER, SPACE

TINY = (320, 180)


def with_real_dice(start, command="--players Ana,Ben", **preferences):
    pig = start(f"--play {command}", TINY, first=0, real_dice=True, **preferences)
    pig.settle()
    return pig


def adding_up(start, **preferences):
    pig = start(size=TINY, first=0, **preferences)
    pig.change_seat(0, adds_up=True)
    pig.press(SPACE)
    pig.settle()
    return pig


def answered(start, **preferences):
    pig = adding_up(start, **preferences)
    pig.roll(4)
    pig.press("4")
    return pig


def events(pig):
    return [line["event"] for line in pig.transcript() if line["event"] not in ("say", "scene")]


@pytest.mark.parametrize("gap", [0.02, 0.5])
def test_real_dice_count_however_fast_they_are_typed(start, gap):
    pig = with_real_dice(start)
    for key in ("2", "3", "4", "5", ENTER, "6"):
        pig.press(key, dt=gap / 2)
        pig.frame(gap / 2)
    pig.settle()
    assert (pig.view.state.scores, pig.view.state.turn_total) == ((14, 0), 6)
    assert [line["turn_total"] for line in pig.transcript("roll")] == [2, 5, 9, 14, 6]


@pytest.mark.parametrize("wait", [0.1, 1.0])
@pytest.mark.parametrize("key", ["4", ENTER])
def test_a_key_during_a_splat_is_dropped_where_it_can_be_seen(start, key, wait):
    pig = with_real_dice(start)
    pig.press("6", "1")
    pig.wait(wait)
    pig.press(key)
    pig.wait(0.9)
    assert pig.says("Too soon")
    pig.settle()
    assert len(pig.game.log) == 2


def test_a_face_is_not_taken_for_a_computer_pig(start):
    pig = with_real_dice(start, "--players Ana,cpu")
    pig.press("6", ENTER, "4")
    assert (pig.says("Wait for Trotter"), len(pig.game.log)) == (True, 2)


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_digit_before_the_sum_is_asked_is_dropped_where_it_can_be_seen(start, real_dice):
    pig = adding_up(start, real_dice=real_dice)
    pig.load_dice(4)
    pig.press("4" if real_dice else SPACE, "4")
    assert pig.says("Too soon")
    pig.settle()
    assert (pig.view.question.typed, len(pig.game.log)) == ("", 1)


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("wait", [0.1, 1.5, 2.8])
def test_the_first_enter_after_an_answer_only_asks(start, wait, speed):
    pig = answered(start, speed=speed)
    pig.wait(wait)
    before = events(pig).count("ready")
    pig.press(ENTER)
    assert pig.says("Again to hold")
    pig.settle()
    assert (pig.game.state.turn_total, events(pig).count("ready")) == (4, before + 1)
    pig.press(ENTER)
    assert pig.game.state.scores == (4, 0)


@pytest.mark.parametrize(("key", "wait"), [("h", 0.1), ("h", 1.5), (ENTER, 3.1)])
def test_h_always_holds_and_so_does_a_later_enter(start, key, wait):
    pig = answered(start)
    pig.wait(wait)
    pig.press(key)
    assert pig.game.state.scores == (4, 0)


@pytest.mark.parametrize("max_rolls", [0, 2])
def test_a_sum_that_was_open_is_asked_again_once(start, max_rolls):
    pig = answered(start, rules=Rules(max_rolls=max_rolls))
    pig.roll(5)
    pig = start("--resume", TINY)
    pig.settle()
    assert (events(pig), pig.says("4 + 5"), pig.view.state.turn_total) == (
        ["turn", "add_up"],
        True,
        4,
    )
    pig.press("9")
    for run in (pig, start("--resume", TINY)):
        run.settle()
        state = run.view.state
        assert (run.view.question, state.turn_total + state.scores[0]) == (None, 9)


@pytest.mark.parametrize("wait", [0.1, 6])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_hold_can_be_taken_back_until_the_next_roll(start, wait, by_mouse):
    pig = start("--play", TINY, first=0)
    pig.roll(4)
    pig.hold()
    pig.wait(wait)
    pig.click("take-back") if by_mouse else pig.press(BACKSPACE)
    assert pig.transcript("take_back") == [
        {"event": "take_back", "player": 0, "scores": [0, 0], "turn_total": 4}
    ]
    assert (pig.view.ready, pig.home.saved_games.latest().state) == (True, pig.view.state)
    pig.press(BACKSPACE)
    assert (pig.game.state.turn_total, pig.says("can't be taken back")) == (4, True)


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        (Rules(), [(4,), (), (3,)]),
        (Rules(max_rolls=1), [(4,)]),
        (Rules(finish="rounds", rounds=1), [(6,), (), (3,), ()]),
    ],
    ids=["rolled since", "banked by the game", "won"],
)
def test_nothing_else_of_the_games_dice_is_taken_back(start, rules, moves):
    pig = start("--play", TINY, first=0, rules=rules)
    for faces in moves:
        pig.roll(*faces) if faces else pig.hold()
    for _ in range(2):
        pig.press(BACKSPACE)
        pig.settle()
    assert len(pig.game.log) == len(moves)
    assert "take-back" not in [control.key for control in pig.scene.controls()]


def test_a_computer_pig_does_not_wait_for_a_hold_to_be_taken_back(start):
    pig = start("--play --players Ana,cpu", TINY, first=0)
    pig.roll(4)
    pig.hold()
    pig.wait_until(lambda: pig.view.phase is Phase.THINKING)
    pig.wait(1)
    assert len(pig.game.log) == 3


def test_a_presenters_clicker_plays(start):
    pig = start(size=TINY, first=0)
    pig.press(pygame.K_PAGEDOWN)
    pig.settle()
    pig.load_dice(4)
    pig.press(pygame.K_PAGEDOWN)
    pig.settle()
    pig.press(pygame.K_PAGEUP)
    assert pig.game.state.scores == (4, 0)
