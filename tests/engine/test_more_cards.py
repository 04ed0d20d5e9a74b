"""The cards that take away, steal, swap, dare and miss, and the second chance."""

from dataclasses import replace

import pytest

from pig_game.engine import Card, IllegalMove, Rules, RulesError
from pig_game.engine.events import Banked, Rolled, Scored, Skipped, Won
from pig_game.engine.feats import feats, own_turns, race
from pig_game.engine.moves import Join, Leave
from tests.engine.test_invented import played


def on(face, then, amount=1, **fields):
    return Rules(cards=[Card("any", [face], then, amount)], **fields)


MISS = on(1, "miss")
MINUS = on(2, "minus", 5)
STEAL = on(5, "steal", 10)
SWAP = on(3, "swap")
ONE_ROUND = {"finish": "rounds", "rounds": 1}


@pytest.mark.parametrize(
    ("rules", "start", "moves", "scores", "current", "winner"),
    [
        (on(6, "plus", 10), (0, 0), "6 h", (16, 0), 1, None),
        (MINUS, (0, 0), "4 2 3 h", (3, 0), 1, None),
        (replace(MINUS, max_rolls=2), (0, 0), "4 2", (0, 0), 1, None),
        (STEAL, (0, 7), "5 h", (12, 0), 1, None),
        (STEAL, (0, 30), "5 1", (0, 20), 1, None),
        (SWAP, (10, 60), "3 1", (60, 10), 1, None),
        (SWAP, (10, 98), "3", (101, 10), 0, 0),
        (MISS, (0, 0), "1 4 h 5 h", (0, 9), 0, None),
        (replace(MISS, finish="rounds", rounds=2), (0, 0), "6 h 1 2", (8, 0), 0, 0),
        (Rules(cards=[Card("repeat", [6], "wipe")]), (20, 0), "5 5 6 6", (0, 0), 1, None),
        (Rules(second_chance=True), (0, 0), "1 4 h 1 1", (4, 0), 0, None),
        (on(4, "dare"), (0, 0), "4 h", (4, 0), 1, None),
        # The leader is another player, and among equals the next to play.
        (STEAL, (50, 20, 30), "5 h", (65, 20, 20), 1, None),
        (STEAL, (30, 0, 30), "1 5 h", (30, 15, 20), 2, None),
        (SWAP, (60, 10), "3 h", (13, 60), 1, None),
        # A life saver keeps the next turn too, but is not spent on nothing.
        (replace(MISS, life_savers=1), (0, 0), "4 1 5 h", (4, 5), 0, None),
        (replace(MISS, life_savers=1), (0, 0), "1 5 h", (0, 5), 1, None),
        (MISS, (0, 0), "1 1", (0, 0), 0, None),
        # A roll that was undone counts neither for the limit nor for a repeat, nor wins.
        (Rules(second_chance=True, max_rolls=2), (0, 0), "1 4", (0, 0), 0, None),
        (Rules(second_chance=True, **ONE_ROUND), (0, 9), "2 h 1", (2, 9), 1, None),
        (replace(MINUS, second_chance=True), (0, 0), "2 1", (0, 0), 1, None),
        (replace(MINUS, **ONE_ROUND), (0, 9), "3 h 2", (3, 9), 1, 1),
        # A steal can put off the end of a race with equal turns.
        (replace(STEAL, finish="equal-turns"), (99, 0), "4 h 5 h", (93, 15), 0, None),
    ],
)
def test_worked_cases(rules, start, moves, scores, current, winner):
    state = played(rules, moves, start).state
    assert (state.scores, state.current, state.winner) == (scores, current, winner)


def kinds(step):
    return [type(event) for event in step.events]


def test_a_turn_with_no_points_cannot_be_held_and_banks_nothing():
    with pytest.raises(IllegalMove, match="Nothing to hold"):
        played(MINUS, "4 2 h")
    assert Banked not in kinds(played(replace(MINUS, max_rolls=2), "4 2").log[-1])


def test_a_missed_turn_is_skipped_before_the_win():
    game = played(replace(MISS, finish="rounds", rounds=2), "6 h 1 2")
    assert kinds(game.log[-1]) == [Rolled, Scored, Banked, Skipped, Won]
    assert race(game.log) == [(0, 0), (6, 0), (8, 0)]


def test_someone_who_leaves_has_no_turn_to_miss():
    game = played(MISS, "1", (0, 0, 0))
    game.reseat(Leave(0))
    game.reseat(Join(0))
    game.roll([1])
    assert game.roll([1]).after.current == 0
    assert Skipped not in kinds(game.log[-1])


def test_nobody_steals_from_an_empty_seat():
    game = played(STEAL, "", (0, 90, 20))
    game.reseat(Leave(1))
    assert game.roll([5]).after.scores == (0, 90, 10)


def test_a_second_chance_comes_before_a_life_saver_and_forces_nothing():
    state = played(on(1, "wipe", second_chance=True, life_savers=1), "1", (20, 0)).state
    assert (state.scores, state.life_savers, state.must_roll) == ((20, 0), (1, 1), False)


def test_a_turn_that_goes_back_to_nothing_is_still_one_turn():
    log = played(replace(MINUS, second_chance=True), "1 4 2 3 6 h").log
    assert len(own_turns(log, 0)) == 1
    done = feats(log, 0)
    assert (done.best_turn, done.longest_streak, done.busts) == (9, 2, 0)


@pytest.mark.parametrize("then", ["bust", "wipe", "miss"])
def test_no_splat_forces_a_roll(then):
    with pytest.raises(RulesError, match="again"):
        Card("any", (1,), then, again=True)
