"""These tests check what joining and leaving do to results and records."""

from dataclasses import replace

from pig_game.engine import Rules
from pig_game.engine.feats import Feats, feats
from pig_game.engine.moves import HandOver, Join, Leave
from pig_game.engine.seats import Setup
from pig_game.engine.state import is_last_round
from pig_game.fair.challenges import Deed, Feat
from pig_game.fair.rosettes import Rosette, earned
from pig_game.fair.stalls import STALLS
from pig_game.play.session import Session
from pig_game.storage import people, trophies
from tests.family import person

SEATS = (person("Ana", "red"), person("Ben", "blue"), person("Cy", "mint"))


def wins(database):
    return {record.name: record.wins for record in trophies.records(database)}


def test_a_game_is_not_counted_for_someone_who_left_unless_they_came_back(database):
    session = Session(database, Setup("Pig", Rules(target=5), SEATS, 0, real_dice=True), 1)
    session.reseat(Leave(2))
    session.enter((6,))
    assert wins(database) == {"Ana": 1, "Ben": 0}
    session.take_back()
    session.reseat(Join(2))
    for face in (1, 1, 6):
        session.enter((face,))
    assert wins(database) == {"Ana": 0, "Ben": 0, "Cy": 1}


def test_a_game_that_was_all_played_for_someone_is_not_theirs(database):
    session = Session(database, Setup("Pig", Rules(target=5), SEATS, 0), 1)
    session.reseat(HandOver(0, "steady"))
    session.enter((6,))
    assert wins(database) == {"Ben": 0, "Cy": 0}


def test_when_the_last_of_a_round_leaves_a_win_in_hand_is_banked():
    game = Setup("Pig", Rules(finish="rounds", rounds=1), SEATS, 0).start()
    game.roll((1,))
    game.roll((6,))
    game.reseat(Leave(2))
    assert (game.state.winner, feats(game.log, 1).best_turn) == (1, 6)


def test_a_leader_who_has_left_cannot_win():
    game = Setup("Pig", Rules(finish="equal-turns", target=5), SEATS, 0).start()
    game.roll((6,))
    game.hold()
    game.reseat(Leave(0))
    assert not is_last_round(game.rules, game.state)
    game.roll((1,))
    game.roll((1,))
    assert (game.state.winner, game.state.current, game.state.round) == (None, 1, 2)


def test_a_stalls_head_start_is_not_remembered_as_the_players_own(database):
    Session(database, STALLS[0].setup(SEATS[0]), 1).roll(1)
    assert people.load(database)[SEATS[0].id].head_start == 0


def played(*moves, target=100):
    """Return the log of these moves, in which a face is a roll and 0 is a hold."""
    game = Setup("Pig", Rules(target=target), SEATS[:2], 0).start()
    for move in moves:
        if move == 0:
            game.hold()
        elif isinstance(move, int):
            game.roll((move,))
        else:
            game.reseat(move)
    return game.log


def test_nobody_is_credited_with_what_a_stand_in_did():
    cover, back = HandOver(0, "steady"), HandOver(0, None)
    log = played(2, 3, 0, 1, 2, cover, 6, 6, 6, back, 2, 0, 1, cover, 6, 6, 0)
    assert feats(log, 0) == Feats(best_turn=5, longest_streak=3, longest_turn=2, banks=1, rolls=4)


def test_a_stand_ins_comeback_is_not_the_owners():
    behind = (1, 6, 6, 6, 0)
    assert feats(played(*behind, 6, 6, 6, 6, target=20), 0).comeback == 18
    assert feats(played(*behind, HandOver(0, "steady"), 6, 6, 6, 6, target=20), 0).comeback == 0


def test_a_newcomer_who_never_rolled_is_not_charged_a_game(database):
    session = Session(database, Setup("Pig", Rules(target=5), SEATS[:2], 0), 1)
    session.seat_newcomer(SEATS[2])
    session.enter((6,))
    assert wins(database) == {"Ana": 1, "Ben": 0}


def test_the_fair_counts_the_rolls_of_one_turn_and_not_of_several():
    stall = replace(STALLS[0], feat=Feat(Deed.ROLLS_BANKED, 3))
    assert Rosette.FEAT not in earned(stall, played(2, 2, 0, 1, 2, 2, 1, 1, 2, 2, 0), None)
    assert Rosette.FEAT in earned(stall, played(2, 0, 1, 2, 2, 2, 0), None)
