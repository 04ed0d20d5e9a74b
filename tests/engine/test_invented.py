import random
from dataclasses import replace

import pytest

from pig_game.engine import VARIANTS, Card, Game, IllegalMove, Rules, RulesError
from pig_game.engine.deck import cards_of, with_cards
from pig_game.engine.events import Banked, Rolled, Saved, Scored, TurnBegan, Wiped
from pig_game.engine.feats import feats
from tests.generators import invented_rules, play_at_random

ODD = Rules(bad_number=None, cards=[Card("any", [1, 3, 5])])
EQUAL = Rules(finish="equal-turns")


def played(rules, moves, head_starts=(0, 0), first=0):
    """Return a game after the moves. Each is "h", or a roll's faces with commas between."""
    game = Game(rules, len(head_starts), first, head_starts=head_starts)
    for move in moves.split():
        if move == "h":
            game.hold()
        else:
            game.roll([int(face) for face in move.split(",")])
    return game


@pytest.mark.parametrize(
    ("rules", "start", "moves", "scores", "current", "winner"),
    [
        (ODD, (0, 0), "2 4 3", (0, 0), 1, None),
        (
            Rules(2, bad_number=None, cards=[Card("total", [7])]),
            (0, 0),
            "1,1 1,5 h",
            (8, 0),
            1,
            None,
        ),
        (Rules(2, cards=[Card("total", [7], "bonus", 10)]), (0, 0), "1,6 h", (10, 0), 1, None),
        (Rules(bad_number=None, cards=[Card("repeat")]), (0, 0), "1 4 h 4 4", (5, 0), 0, None),
        (Rules(max_rolls=3), (0, 0), "2 3 4", (9, 0), 1, None),
        (replace(VARIANTS["big-pig"], max_rolls=1), (0, 0), "1,1 2,3", (30, 0), 1, None),
        (Rules(life_savers=1), (0, 0), "1 5 6 1 1 5 1", (0, 11), 0, None),
        (replace(VARIANTS["big-pig"], life_savers=1), (80, 0), "1,1 1,2", (105, 0), 0, 0),
        (replace(VARIANTS["two-dice-pig"], life_savers=1), (80, 0), "1,1", (80, 0), 1, None),
        (EQUAL, (95, 90), "6 2 h 6 6 3", (103, 105), 1, 1),
        (EQUAL, (95, 90), "6 h 6 1", (101, 90), 0, 0),
        (EQUAL, (95, 95), "6 h 6 h", (101, 101), 0, None),
        (EQUAL, (95, 90, 0), "6 h 6 6 2 h 1", (101, 104, 0), 1, 1),
        (Rules(finish="rounds", rounds=1), (0, 0), "5 h 5 h 3 h 4", (8, 9), 1, 1),
        (Rules(finish="rounds", rounds=2, target=5), (0, 0), "6 6 h 6 6 6 h", (12, 18), 0, None),
        (Rules(sides=20, bad_number=13), (0, 0), "20 1 h 19 13", (21, 0), 0, None),
    ],
)
def test_worked_cases(rules, start, moves, scores, current, winner):
    state = played(rules, moves, start).state
    assert (state.scores, state.current, state.winner) == (scores, current, winner)


def test_a_life_saver_is_spent_only_on_a_loss():
    game = played(Rules(life_savers=1), "1 5 6 1")
    assert game.state.life_savers == (1, 0)
    assert game.log[-1].events == (
        Rolled(1, (1,), 11),
        Saved(1, 11),
        Banked(1, 11),
        TurnBegan(0, (0, 11)),
    )


def test_a_round_begins_with_whoever_started():
    assert played(EQUAL, "6 h", (0, 99), first=1).state.winner is None
    assert played(EQUAL, "6", (99, 0), first=0).state.turn_total == 6
    assert played(EQUAL, "2 h 6", (99, 0), first=1).state.winner == 0


def test_the_comeback_is_the_winners_whoever_moved_last():
    log = played(Rules(finish="rounds", rounds=1), "6 6 h 1", (0, 11)).log
    assert [feats(log, seat).comeback for seat in (0, 1)] == [11, 0]


@pytest.mark.parametrize(
    ("make", "field"),
    [
        (lambda: Rules(sides=7), "sides must be 4, 6, 8, 10, 12 or 20"),
        (lambda: Rules(sides=4, bad_number=5), "bad_number .* 1 to 4"),
        (lambda: Rules(cards=[Card("any", [7])]), "cards .* 1 to 6"),
        (lambda: Rules(cards=[Card("repeat")] * 9), "cards .* up to 8"),
        (lambda: Rules(cards=Card("repeat")), "cards"),
        (lambda: Rules(cards=["repeat"]), "cards"),
        (lambda: Rules(max_rolls=21), "max_rolls"),
        (lambda: Rules(life_savers=True), "life_savers"),
        (lambda: Rules(finish="last"), "finish"),
        (lambda: Rules(rounds=0), "rounds"),
        (lambda: Card("odd"), "when"),
        (lambda: Card("any"), "numbers"),
        (lambda: Card("any", 1), "numbers"),
        (lambda: Card("repeat", [2001]), "numbers"),
        (lambda: Card("total", [2001]), "numbers"),
        (lambda: Card("double", then="win"), "then"),
        (lambda: Card("double", then="times", amount=11), "amount"),
        (lambda: Card("double", again=True), "again"),
    ],
)
def test_a_wrong_value_is_refused_by_name(make, field):
    with pytest.raises(RulesError, match=field):
        make()


def test_dice_have_all_their_faces_and_no_more():
    game = Game(Rules(100, sides=12), seed=1)
    assert set(game.roll().move.faces) == set(range(1, 13))
    with pytest.raises(IllegalMove, match="1 to 12"):
        game.roll([13] * 100)


@pytest.mark.parametrize("key", sorted(VARIANTS.keys() - {"sixes-pig"}))
def test_cards_that_the_fields_can_hold_go_back_into_them(key):
    assert with_cards(VARIANTS[key], cards_of(VARIANTS[key])) == VARIANTS[key]


@pytest.mark.parametrize("seed", range(100))
def test_any_rules_keep_their_cards_and_their_books(seed):
    rules = invented_rules(random.Random(seed))
    assert cards_of(with_cards(rules, cards_of(rules))) == cards_of(rules)
    game = play_at_random(rules, players=2 + seed % 3, seed=seed)
    for step in game.log:
        banked = sum(event.points for event in step.events if isinstance(event, Banked))
        wiped = sum(event.banked for event in step.events if isinstance(event, Wiped))
        stolen = sum(e.extra for e in step.events if isinstance(e, Scored) and e.robbed is not None)
        assert sum(step.after.scores) == sum(step.before.scores) + banked - wiped - stolen
        assert min(*step.after.scores, step.after.turn_total) >= 0
        if not any(card.then in ("steal", "swap") for card in rules.cards):
            mover = step.before.current
            assert step.after.scores[mover] == step.before.scores[mover] + banked - wiped
    if (winner := game.state.winner) is not None:
        assert sorted(game.state.scores)[-2] < game.state.scores[winner]
