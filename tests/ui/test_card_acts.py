"""These tests play plus, minus, steal, swap, miss, dare and the second chance at the table."""

from dataclasses import replace
from functools import partial

import pygame
import pytest

from pig_game.engine import Card, Rules
from pig_game.engine.events import Dared, Scored, SecondChance, Swapped
from pig_game.engine.moves import Leave
from pig_game.play.awards import awards
from pig_game.play.dares import latest_dare
from pig_game.play.pace import Phase
from pig_game.play.tutorial_script import script
from pig_game.text.awards import Prize
from pig_game.text.dares import Dare, words_for
from pig_game.ui import theme
from pig_game.ui.render.frame_rate import FrameRate
from pig_game.ui.scenes.table import layout
from tests.driver import BACKSPACE, ENTER, ESC, SPACE
from tests.eyes import blobs, words_in
from tests.family import computer, person
from tests.tour import head_starts

TINY = (160, 90)
PLUS, MINUS = Card("any", (6,), "plus", 10), Card("any", (2,), "minus", 5)
STEAL, SWAP = Card("any", (5,), "steal", 10), Card("any", (3,), "swap")
MISS, DARE = Card("any", (1,), "miss"), Card("any", (4,), "dare")
HOLD = "h"


def table(start, card, *scores, size=TINY, helps=None, settings=None, **rules):
    """Start a game with one card, and wait until Ana, who has these helps, may roll."""
    rules = Rules(cards=[card] if card else [], **rules)
    pig = start("--players Ana,Ben", size, rules=rules, first=0, **(settings or {}))
    head_starts(pig, *scores)
    pig.change_seat(0, **(helps or {}))
    pig.press(SPACE)
    pig.playback.session.seating.first_timers.clear()
    pig.settle()
    return pig


def play(pig, *moves):
    for move in moves:
        if move == HOLD:
            pig.hold()
        else:
            pig.roll(move)


def told(pig):
    """Return the transcript from the first roll on, with each line's values in one string."""
    lines = [line for line in pig.transcript() if line["event"] not in ("say", "scene")]
    return [" ".join(map(str, line.values())) for line in lines[2:]]


def said(pig):
    return [line["words"] for line in pig.transcript("say")]


def until_the_dare(pig):
    pig.wait_until(lambda: pig.view.dare, frames=30)


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize(
    ("card", "scores", "rules", "moves", "lines"),
    [
        (PLUS, (), {}, [6], "roll 0 [6] 16; ready 0 16 False"),
        (
            MINUS,
            (),
            {"max_rolls": 2},
            [4, 2],
            "roll 0 [4] 4; ready 0 4 False; roll 0 [2] 0; turn 1 [0, 0]; ready 1 0 False",
        ),
        (STEAL, (0, 7), {}, [5], "roll 0 [5] 12; steal 0 1 7; ready 0 12 False"),
        (STEAL, (), {}, [5], "roll 0 [5] 5; steal 0 1 0; ready 0 5 False"),
        (SWAP, (10, 98), {}, [3], "roll 0 [3] 3; swap 0 1 [98, 10]; bank 0 3; win 0 [101, 10]"),
        (
            MISS,
            (),
            {},
            [1, 4, HOLD],
            "roll 0 [1] 0; bust 0 0; turn 1 [0, 0]; ready 1 0 False; roll 1 [4] 4; "
            "ready 1 4 False; bank 1 4; skip 0; turn 1 [0, 4]; ready 1 0 False",
        ),
        (
            MISS,
            (6, 0),
            {"finish": "rounds", "rounds": 2},
            [4, HOLD, 1, 2],
            "roll 0 [4] 4; ready 0 4 False; bank 0 4; turn 1 [10, 0]; ready 1 0 False; "
            "roll 1 [1] 0; bust 1 0; turn 0 [10, 0]; ready 0 0 False; "
            "roll 0 [2] 2; bank 0 2; skip 1; win 0 [12, 0]",
        ),
        (None, (), {"second_chance": True}, [1], "roll 0 [1] 0; second_chance 0; ready 0 0 False"),
    ],
)
def test_the_transcript_tells_each_card_in_order(start, speed, card, scores, rules, moves, lines):
    pig = table(start, card, *scores, settings={"speed": speed}, **rules)
    play(pig, *moves)
    pig.settle()
    assert told(pig) == lines.split("; ")


@pytest.mark.parametrize(
    ("card", "moves", "sound"),
    [
        (PLUS, [6], "jackpot"),
        (MINUS, [2], "cluck"),
        (STEAL, [5], "tiptoe"),
        (SWAP, [3], "whirlwind"),
        (DARE, [4], "ta-da"),
        (MISS, [4, 1], "lullaby"),
        (MISS, [4, 1, 4, HOLD], "snore"),
        (None, [1], "phew"),
    ],
)
def test_each_plays_its_own_sound_once(start, monkeypatch, card, moves, sound):
    pig = table(start, card, second_chance=True)
    played = []
    monkeypatch.setattr(pig.app.context.mixer, "play", lambda name, *_: played.append(name))
    play(pig, *moves)
    pig.wait(2, 0.25)
    assert played.count(sound) == 1


@pytest.mark.parametrize(
    ("card", "face", "terms", "totals"),
    [(PLUS, 6, "4 + 6 + 10", (10, 20)), (STEAL, 5, "4 + 5 + 10", (9, 19))],
)
def test_extra_coins_come_after_the_pips(start, card, face, terms, totals):
    pig = table(start, card, 0, 50)
    play(pig, 4, face)
    pig.wait(0.7)
    assert words_in(pig, layout.SUM) == [terms, str(totals[0])]
    pig.wait(1.2)
    assert words_in(pig, layout.SUM) == [terms, "=", str(totals[1])]


def test_the_hen_takes_coins_one_by_one_and_an_empty_turn_cannot_be_held(start):
    pig = table(start, MINUS)
    play(pig, 4, 2)
    counted = []
    while not pig.view.ready:
        counted.append(words_in(pig, layout.SUM)[-1])
        pig.frame(0.1)
    assert list(dict.fromkeys(counted)) == ["4", "3", "2", "1", "0"]
    pig.press(ENTER)
    assert pig.says("No points to hold") and pig.control("hold").dim and len(pig.game.log) == 2


@pytest.mark.parametrize(
    ("card", "face", "colour"), [(MINUS, 2, "#b9662c"), (STEAL, 5, "#2b2733")], ids=["hen", "mask"]
)
def test_with_reduced_motion_the_hen_and_the_mask_stand_still(start, card, face, colour):
    pig = table(start, card, 0, 50, size=(1280, 720), settings={"reduced_motion": True})
    beside_the_tray = (0, 340, 480, 220)
    assert not blobs(pig, beside_the_tray, colour, 40)
    play(pig, 6, face)
    first = blobs(pig, beside_the_tray, colour, 40)[0]
    pig.wait(0.75, 0.25)
    assert blobs(pig, beside_the_tray, colour, 40)[0].center == pytest.approx(first.center, abs=1)


@pytest.mark.parametrize(
    ("card", "face", "terms", "spoken", "answer"),
    [
        (PLUS, 6, "4 + 6 + 10", "What is 4 plus 6 plus 10", "20"),
        (STEAL, 5, "4 + 5 + 7", "What is 4 plus 5 plus 7", "16"),
        (replace(MINUS, amount=3), 2, "4 − 3", "What is 4 take away 3", "1"),
        (MINUS, 2, "4 − 4", "What is 4 take away 4", "0"),
    ],
)
def test_add_it_up_asks_what_the_card_really_does(start, card, face, terms, spoken, answer):
    pig = table(start, card, 0, 7, size=(1280, 720), helps={"adds_up": True, "reads_aloud": True})
    play(pig, 4)
    pig.type("4")
    play(pig, face)
    assert words_in(pig, layout.SUM) == [terms, "=", "?"] and said(pig)[-1] == spoken
    assert blobs(pig, layout.BOARD, theme.PALE_GOLD, 2000), "the card is lit"
    assert pig.view.state.scores == (0, 7)
    pig.type("9" * len(answer))
    assert pig.view.question.misses == 1
    pig.type(answer)
    pig.settle()
    assert pig.view.ready and pig.view.state.turn_total == int(answer)


def test_no_sum_takes_nothing_from_nothing(start):
    pig = table(start, MINUS, helps={"adds_up": True})
    play(pig, 2)
    pig.settle()
    assert pig.view.ready and pig.says("The hen finds nothing")


def press_space(pig):
    pig.press(SPACE)


def click_the_button(pig):
    pig.click("roll")


def press_a_on_a_pad(pig):
    pig.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A, instance_id=0)
    pig.frame()


@pytest.mark.parametrize(
    ("settings", "say_done"),
    [
        ({}, click_the_button),
        ({"speed": "instant"}, press_space),
        ({"reduced_motion": True}, press_a_on_a_pad),
        ({"real_dice": True}, press_space),
        ({"real_dice": True}, press_a_on_a_pad),
    ],
)
def test_a_dare_is_shown_and_spoken_and_waits_until_it_is_done(start, settings, say_done):
    pig = table(start, DARE, settings=settings)
    if "real_dice" in settings:
        pig.type("4")
    else:
        pig.roll(4)
    until_the_dare(pig)
    pig.wait(4, 0.25)
    pig.press(ENTER, "h", "6")
    words = words_for(pig.view.dare)
    assert pig.says(words) and pig.says("Done!") and said(pig).count(words) == 1
    assert told(pig) == ["roll 0 [4] 4", "dare 0"]
    say_done(pig)
    assert told(pig)[2:] == ["ready 0 4 False"] and not pig.says(words)


def test_a_child_who_drums_on_space_does_not_skip_the_dare(start):
    pig = table(start, DARE)
    pig.load_dice(4)
    for _ in range(12):
        pig.press(SPACE, dt=0.25)
    assert pig.view.awaits_a_dare
    pig.wait(0.7)
    pig.press(SPACE)
    assert pig.view.ready


def test_a_continued_game_asks_the_same_dare_until_it_has_been_done(start):
    pig = table(start, DARE, max_rolls=1)
    play(pig, 4)
    until_the_dare(pig)
    dare = pig.view.dare
    pig.press(ESC)
    pig = start("--resume", TINY)
    until_the_dare(pig)
    assert pig.view.dare is dare and not pig.transcript("bank")
    pig.press(SPACE, ESC)
    assert pig.transcript("bank")
    pig = start("--resume", TINY)
    pig.settle()
    assert not pig.transcript("dare") and pig.view.state.scores == (4, 0)


def test_a_computer_pig_just_does_its_dare(start):
    seats = (computer("steady", "pink"), person("Ana", "red"))
    pig = start("--play", TINY, rules=Rules(cards=[DARE], max_rolls=1), seats=seats, first=0)
    pig.load_dice(4)
    pig.wait_until(lambda: pig.view.ready, frames=60)
    assert told(pig)[:2] == ["dare 0", "bank 0 4"]


def test_every_dare_comes_before_any_comes_twice():
    moves = [(), *[(Dared(0),)] * 13]
    dealt = [latest_dare(moves[:count]) for count in range(1, 15)]
    assert dealt[0] is None and set(dealt[1:13]) == set(Dare) and len(Dare) == 12


@pytest.mark.parametrize("seconds", [1.4, 5], ids=["during the snore", "after it"])
def test_a_hold_is_taken_back_across_a_skipped_turn(start, seconds):
    pig = table(start, MISS)
    play(pig, 1, 4, HOLD)
    pig.wait(seconds, 0.2)
    assert pig.transcript("skip")
    pig.press(BACKSPACE)
    assert "take_back 1 [0, 0] 4" in told(pig) and pig.view.can_hold
    play(pig, HOLD)
    pig.settle()
    assert len(pig.transcript("skip")) == 2 and pig.says("Ana slept through a turn")


def test_real_dice_take_back_a_steal_and_cannot_hurry_a_second_chance(start):
    pig = table(start, STEAL, 0, 30, settings={"real_dice": True}, second_chance=True)
    pig.type("14")
    pig.settle()
    assert len(pig.game.log) == 1 and "?" in words_in(pig, layout.DICE)
    pig.type("5")
    pig.settle()
    assert pig.view.state.scores == (0, 20)
    pig.press(BACKSPACE)
    assert pig.view.state.scores == (0, 30) and pig.view.handed_back


def test_a_second_chance_uses_up_no_roll(start):
    pig = table(start, None, second_chance=True, max_rolls=8)
    play(pig, 1, 4, HOLD)
    assert pig.view.phase is Phase.BANKING and pig.says("7 left")


@pytest.mark.parametrize(
    ("card", "moves", "last_lines"),
    [
        (STEAL, [5], ["You got the number 5. There is nothing to take from the leader."]),
        (None, [1], ["You got the number 1. That was close! You get a second chance."]),
        (STEAL, [4, HOLD, 5], ["4 in the bank.", "A robber takes some of your points!"]),
        (SWAP, [4, HOLD, 3], ["4 in the bank.", "Someone swapped banks with you!"]),
        (
            MISS,
            [4, 1, 4, HOLD],
            ["The blue player gets 4", "Fast asleep! On to the next player."],
        ),
        (
            None,
            [4, HOLD, 4, 1],
            ["The blue player gets no points this time.", "It's the red player's turn."],
        ),
        (
            MINUS,
            [4, HOLD, 2, 2, 2],
            ["The blue player gets no points this time.", "It's the red player's turn."],
        ),
    ],
)
def test_a_listener_hears_the_cards_and_what_a_rivals_turn_came_to(start, card, moves, last_lines):
    pig = table(start, card, helps={"reads_aloud": True}, second_chance=True, max_rolls=3)
    for move in moves:
        play(pig, move)
        pig.wait(5, 0.25)
    assert said(pig)[-len(last_lines) :] == last_lines


def test_a_listener_is_told_of_their_turn_however_many_rivals_came_first(start):
    bots = [computer("steady", colour) for colour in ("blue", "pink", "mint")]
    ana = replace(person("Ana", "red"), reads_aloud=True)
    pig = start(size=TINY, seats=(*bots, ana), first=0, speed="instant")
    pig.press(SPACE)
    pig.wait_until(lambda: pig.view.ready, dt=0.01)
    pig.wait(9, 0.25)
    assert any("The blue player gets" in words for words in said(pig))
    assert "It's the red player's turn." in said(pig)


def test_how_to_play_shows_each_card_doing_something(start):
    two_sixes = Card("repeat", (6,), "wipe")
    cards = [two_sixes, PLUS, MINUS, STEAL, SWAP, DARE, MISS]
    rules = Rules(cards=cards, second_chance=True, sides=8)
    steps = []
    for act in script(rules):
        game = act.setup.start()
        steps += [game.roll(move.faces) if move.faces else game.hold() for move in act.moves]
    events = [event for step in steps for event in step.events]
    scores = [event for event in events if isinstance(event, Scored)]
    assert any(scored.points < 0 for scored in scores)
    assert any(scored.robbed is not None and scored.extra for scored in scores)
    assert any(isinstance(event, Swapped) and len(set(event.scores)) == 2 for event in events)
    assert sum(isinstance(event, SecondChance) for event in events) == 1

    pig = start(size=TINY, rules=rules)
    pig.press("h")
    pig.wait_until(lambda: pig.scene.frame_rate is FrameRate.HALF, 0.25, 800)
    heard = " ".join(said(pig))
    for words in ("miss a turn", "extra", "hen", "leader", "swap", "second chance", "same number"):
        assert words in heard
    assert any(words_for(dare) in heard for dare in Dare)


def test_a_player_can_leave_during_a_dare_and_everyone_left_gets_an_award(start):
    rules = Rules(cards=[DARE, MISS, SWAP], target=20)
    pig = start("--players Ana,Ben,Cy", TINY, rules=rules, first=0, speed="instant")
    head_starts(pig, 0, 18, 0)
    pig.press(SPACE)
    play(pig, 1, 1, 4)
    until_the_dare(pig)
    pig.playback.reseat(partial(pig.playback.session.reseat, Leave(2)))
    play(pig, 3)
    pig.settle()
    assert "; ".join(told(pig)).endswith(
        "dare 2; leave 2; skip 0; skip 1; turn 0 [0, 18, 0]; ready 0 0 False; "
        "roll 0 [3] 3; swap 0 1 [18, 0, 0]; bank 0 3; win 0 [21, 0, 0]"
    )
    assert awards(pig.game.log, None) == [(Prize.COMEBACK, 18), (Prize.MUDDY, 1)]
