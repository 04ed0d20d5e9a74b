from dataclasses import FrozenInstanceError, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_game.engine import VARIANTS, Game, IllegalMove, Rules, RulesError
from pig_game.engine.events import Banked, Busted, Scored, Wiped
from pig_game.engine.moves import Roll
from pig_game.engine.state import can_hold
from tests.generators import any_rules, play_at_random

HOLD = "hold"
GAMES = {**VARIANTS, "two-sixes": replace(VARIANTS["sixes-pig"], dice=2)}


def played(variant, moves, banked=0):
    """Return a game after these moves, in which the first player began with `banked`."""
    game = Game(GAMES[variant], head_starts=(banked, 0))
    for move in moves:
        if move == HOLD:
            game.hold()
        else:
            game.roll(faces=move if isinstance(move, tuple) else (move,))
    return game


@pytest.mark.parametrize(
    ("variant", "banked", "moves", "score"),
    [
        ("pig", 0, [4, 5, HOLD], 9),
        ("pig", 30, [6, 6, 1], 30),
        ("two-dice-pig", 40, [(3, 4), (1, 5)], 40),
        ("two-dice-pig", 40, [(3, 4), (1, 1)], 0),
        ("big-pig", 0, [(1, 1), (3, 3), HOLD], 31),
        ("big-pig", 90, [(1, 1), (1, 4)], 90),
        ("big-pig-doubles", 0, [(3, 3), (2, 4), HOLD], 18),
        ("big-pig-doubles", 0, [(1, 1), (6, 6), (2, 3), HOLD], 54),
        ("sixes-pig", 0, [1, 1, HOLD], 2),
        ("sixes-pig", 40, [6], 40),
        ("two-sixes", 40, [(6, 6)], 0),
        ("hog", 40, [(1, 1, 1)], 40),
        ("one-throw-hog", 0, [(2, 3, 4, 5, 6, 6)], 26),
    ],
)
def test_a_turn_ends_with_the_right_score(variant, banked, moves, score):
    state = played(variant, moves, banked).state
    assert (state.scores, state.current, state.turn_total) == ((score, 0), 1, 0)
    assert state.winner is None


def test_reaching_the_target_wins_without_holding():
    game = played("pig", [2, 3], banked=95)
    state = game.state
    assert (state.scores, state.winner, state.current, state.turn_total) == ((100, 0), 0, 0, 0)
    for move in (game.roll, game.hold):
        with pytest.raises(IllegalMove, match="over"):
            move()


def test_double_ones_force_another_roll():
    game = played("big-pig", [(1, 1)])
    with pytest.raises(IllegalMove, match="must roll"):
        game.hold()
    assert game.state.turn_total == 25


def test_one_throw_waits_for_a_forced_roll():
    game = Game(replace(VARIANTS["big-pig"], one_throw=True))
    game.roll(faces=(1, 1))
    assert game.state.current == 0
    game.roll(faces=(2, 3))
    assert game.state.scores == (30, 0)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("dice", 0, "1 to 100"),
        ("dice", True, "1 to 100"),
        ("target", 1001, "1 to 1000"),
        ("target", 50.0, "1 to 1000"),
        ("bad_number", "1", "1 to 6"),
        ("bonus", 0, "1 to 1000"),
        ("doubles_multiplier", 11, "1 to 10"),
        ("all_bad", ["wipe"], "'bust', 'wipe' or 'bonus'"),
        ("one_throw", 1, "True or False"),
    ],
)
def test_bad_rules_name_the_field_and_its_range(field, value, message):
    with pytest.raises(RulesError, match=f"{field}.*{message}"):
        Rules(**{field: value})


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": 1},
        {"players": 9},
        {"first": 2},
        {"head_starts": [100, 0]},
        {"head_starts": [1]},
        {"head_starts": {0: 20, 1: 0}},
        {"head_starts": {20, 0}},
        {"head_starts": 5},
        {"head_starts": np.array(5)},
    ],
)
def test_a_bad_table_names_the_argument(wrong):
    with pytest.raises(RulesError, match=next(iter(wrong))):
        Game(Rules(), **wrong)


def test_the_state_is_frozen():
    with pytest.raises(FrozenInstanceError):
        Game(Rules()).state.turn_total = 99


def test_picked_dice_default_to_the_number_offered():
    game = Game(VARIANTS["one-throw-hog"])
    assert [len(game.roll(dice=dice).move.faces) for dice in (None, 100)] == [5, 100]


def test_the_dice_are_fair():
    faces = [
        face for seed in range(600) for face in Game(Rules(dice=100), seed=seed).roll().move.faces
    ]
    assert all(abs(faces.count(face) - 10_000) < 400 for face in range(1, 7))


games = st.builds(play_at_random, any_rules(), st.integers(2, 8), st.integers(0, 999))


@given(games)
def test_every_point_is_accounted_for(game):
    events = [event for step in game.log for event in step.events]
    scored = sum(event.points for event in events if isinstance(event, Scored))
    lost = sum(event.lost for event in events if isinstance(event, Busted | Wiped))
    banked = sum(event.points for event in events if isinstance(event, Banked))
    wiped = sum(event.banked for event in events if isinstance(event, Wiped))
    assert scored - lost == sum(game.state.scores) + game.state.turn_total
    assert banked - wiped == sum(game.state.scores)


@given(games)
def test_replaying_the_log_gives_the_same_game(game):
    again = Game(game.rules, len(game.state.scores))
    for step in game.log:
        if isinstance(step.move, Roll):
            again.roll(step.move.faces)
        else:
            again.hold()
    assert (again.state, again.log) == (game.state, game.log)


@given(any_rules(), st.integers(0, 999))
def test_a_refused_move_changes_nothing_not_even_the_next_roll(rules, seed):
    game, twin = (play_at_random(rules, seed=seed, most_moves=5) for _ in range(2))
    refused = [
        {"faces": [7] * rules.dice},
        {"faces": [True] * rules.dice},
        {"faces": []},
        {"faces": 3},
        {"faces": np.array(3)},
        {"faces": {2: 1}},
        {"dice": 0},
        {"dice": 101},
        {"dice": rules.dice, "faces": [2] * (rules.dice + 1)},
    ]
    for move in refused:
        with pytest.raises(IllegalMove):
            game.roll(**move)
    if not can_hold(game.state):
        with pytest.raises(IllegalMove):
            game.hold()
    assert game.log == twin.log
    if game.state.winner is None:
        assert game.roll() == twin.roll()


@pytest.mark.parametrize("whole", [np.int64, np.uint8])
def test_numpys_integers_are_whole_numbers(whole):
    rules = Rules(
        dice=whole(2),
        pick_dice=True,
        target=whole(255),
        doubles_multiplier=whole(10),
    )
    game = Game(
        rules,
        whole(3),
        whole(1),
        whole(7),
        head_starts=np.array([0, 250, 0], whole),
    )
    assert repr(rules) == repr(Rules(dice=2, pick_dice=True, target=255, doubles_multiplier=10))
    assert repr(game.roll(np.array([6] * 9, whole), dice=whole(9)).after.scores) == "(0, 790, 0)"
    assert Game(rules, seed=whole(7)).roll(dice=whole(9)) == Game(rules, seed=7).roll(dice=9)
