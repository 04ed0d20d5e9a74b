"""The rules of All together."""

import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_game.engine import Card, IllegalMove, Rules
from pig_game.engine.dice import seeded_dice
from pig_game.engine.events import Banked, Rolled, RoundBegan, Won
from pig_game.engine.feats import feats, race_together
from pig_game.engine.moves import HoldFor, Join, Leave, RollTogether
from pig_game.engine.together.game import TogetherGame
from pig_game.engine.together.state import as_turn_of, may_hold, seats_in
from pig_game.engine.turn import play_roll
from tests.generators import invented_rules

PIG = Rules()
EQUAL = Rules(finish="equal-turns")
A, B, C = HoldFor(0), HoldFor(1), HoldFor(2)


def card(face, then, amount=1, **rules):
    return Rules(cards=(Card("any", (face,), then, amount),), **rules)


def played(rules, scores, *moves):
    """A tuple is a throw: one face for each who is in, or one for all."""
    game = TogetherGame(rules, scores)
    for move in moves:
        game.play(RollTogether(tuple((face,) for face in move)) if type(move) is tuple else move)
    return game


@pytest.mark.parametrize(
    ("rules", "start", "moves", "scores", "round", "winners"),
    [
        (PIG, (0, 0, 0), [(4, 1, 6), (5, 2), A, (1,)], (9, 0, 0), 2, ()),
        (PIG, (0, 0, 0), [(4,), (5,), A, (6,), B, (1,)], (9, 15, 0), 2, ()),
        (PIG, (97, 95, 90), [(3, 6, 6)], (100, 101, 90), 1, (1,)),
        (PIG, (96, 96, 0), [(4,)], (100, 100, 0), 1, (0, 1)),
        (EQUAL, (97, 95, 90), [(3, 1, 6), A, (5,)], (100, 95, 101), 1, (2,)),
        (card(5, "steal", 10), (0, 12, 8), [(5, 2, 5)], (0, 0, 8), 1, ()),
        # Level is not alone in front, so the last player in chooses, and may share the win.
        (EQUAL, (97, 95, 90), [(3, 1, 6), A, (4,), C], (100, 95, 100), 1, (0, 2)),
        # A hold can leave the last player in with the win in hand.
        (EQUAL, (97, 99, 0), [(3, 6, 1), A], (100, 105, 0), 1, (1,)),
        (Rules(finish="rounds", rounds=1), (0, 0, 0), [(1, 1, 1)], (0, 0, 0), 1, (0, 1, 2)),
        # Points that a roll limit has banked can be stolen later in the same throw.
        (card(5, "steal", 3, max_rolls=1), (0, 0), [(4, 5)], (1, 8), 2, ()),
        # A round that everyone misses still counts.
        (card(1, "miss", finish="rounds", rounds=2), (0, 3), [(1, 1)], (0, 3), 2, (1,)),
        (card(1, "miss"), (0, 0), [(1, 1)], (0, 0), 3, ()),
    ],
)
def test_worked_cases(rules, start, moves, scores, round, winners):
    state = played(rules, start, *moves).state
    assert (state.scores, state.round, state.winners) == (scores, round, winners)


def test_each_round_is_decided_from_one_seat_further_on():
    game = played(PIG, (0, 0, 0), (1,), (1,), (1,), (1,))
    orders = [[e.player for e in step.events if isinstance(e, Rolled)] for step in game.log]
    assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]


def test_a_second_chance_keeps_a_player_in():
    state = played(Rules(second_chance=True), (0, 0), (1, 4)).state
    assert seats_in(state) == [0, 1]
    assert [may_hold(state, seat) for seat in (0, 1)] == [False, True]


def test_a_missed_round_is_slept_through():
    game = played(card(1, "miss"), (0, 0), (1, 4), B)
    assert (seats_in(game.state), game.state.asleep) == ([1], (0,))
    game.play(RollTogether(((2,),)))
    game.play(B)
    assert (seats_in(game.state), game.state.asleep) == ([0, 1], ())


def test_a_forced_roll_is_made_before_the_target_counts():
    forced = Rules(cards=(Card("any", (6,), "times", 1, again=True),))
    state = played(forced, (98, 0), (6, 2)).state
    assert not state.winners
    assert not may_hold(state, 0)


@pytest.mark.parametrize(
    "move", [A, B, HoldFor(7), RollTogether(((2,),) * 3), RollTogether(((7,),))]
)
def test_a_refused_move_changes_nothing(move):
    game = played(Rules(second_chance=True, dice=1), (0, 0, 0), (1, 4, 4), B)
    before = game.state, game.log
    with pytest.raises(IllegalMove):
        game.play(move)
    assert (game.state, game.log) == before


def test_whoever_joins_or_comes_back_is_in_from_the_next_round():
    game = played(PIG, (5, 9, 7), (4, 4, 4), Leave(0), Join(0), Join(3))
    assert (seats_in(game.state), game.state.scores) == ([1, 2], (5, 9, 7, 5))
    game.play(RollTogether(((1,),)))
    assert seats_in(game.state) == [0, 1, 2, 3]


def test_the_round_ends_when_the_last_player_in_leaves():
    events = played(PIG, (0, 0, 0), (4, 1, 1), Leave(0)).log[-1].events
    assert events[-1] == RoundBegan(2, (0, 0, 0))


def test_feats_and_the_race_are_read_from_the_log():
    game = played(Rules(target=20), (0, 0), (6, 2), (6, 1), A, (2, 6), (1, 6), (6,), (6,))
    assert race_together(game.log) == [(0, 0), (12, 0), (12, 24)]
    ana, ben = feats(game.log, 0), feats(game.log, 1)
    assert (ana.best_turn, ana.longest_streak, ana.rolls, ana.busts) == (12, 3, 4, 1)
    assert (ben.best_turn, ben.longest_turn, ben.comeback) == (24, 4, 12)


@given(st.integers(2, 8), st.booleans(), st.integers(0, 99_999))
def test_every_roll_is_decided_as_in_a_turn(players, one_roll, seed):
    rng = random.Random(seed)
    rules = replace(invented_rules(rng), pick_dice=False)
    game = TogetherGame(rules, (0,) * players)
    while not game.state.is_over and len(game.log) < 40:
        holders = [seat for seat in seats_in(game.state) if may_hold(game.state, seat)]
        if holders and rng.random() < 0.4:
            seat, stake = holders[0], game.state.stake_of(holders[0])
            assert game.play(HoldFor(seat)).events[0] == Banked(seat, stake)
            continue
        step = game.play(game.next_throw(seeded_dice(seed), one_roll))
        rolls = [at for at, event in enumerate(step.events) if isinstance(event, Rolled)]
        assert sorted(step.events[at].player for at in rolls) == seats_in(step.before)
        for at in rolls:
            rolled = step.events[at]
            alone = play_roll(rules, as_turn_of(step.states[at], rolled.player), rolled.faces)
            assert step.events[at : at + len(alone.events)] == tuple(e for e, _ in alone.events)
    won = [event.player for step in game.log for event in step.events if isinstance(event, Won)]
    best = [seat for seat in range(players) if game.state.scores[seat] == max(game.state.scores)]
    assert won == (best if game.state.is_over else [])
