import random
from contextlib import closing

import pytest

from pig_game.engine import VARIANTS, Rules
from pig_game.engine.ids import person_id
from pig_game.engine.seats import Seat, Setup
from pig_game.household.home import Household
from pig_game.household.players import Players
from pig_game.play.session import Session
from pig_game.storage import games, house_rules, people, trophies
from pig_game.storage.database import Database
from pig_game.storage.troubles import Refused
from tests.family import computer, person
from tests.generators import play_at_random, random_rules
from tests.kept import house_rules_by_title


def begin(database, names=("Ana", "Ben"), title="Pig", rules=Rules(target=10)):  # noqa: B008
    seats = tuple(map(person, names, ("red", "blue", "pink")))
    return Session(database, Setup(title, rules, seats, first=0, variant=title.lower()), seed=1)


def win(session, seat=0):
    for faces in [(1,)] * seat + [(6,), (5,)]:
        session.enter(faces)


def standings(database, variant=None):
    return [(r.name, r.games, r.wins) for r in trophies.records(database, variant)]


@pytest.mark.parametrize("seed", range(12))
def test_a_game_comes_back_exactly_after_every_move(database, seed):
    rules = random_rules(random.Random(seed))
    seats = (Seat("Zoë 🐷", "red", None, 0, True), Seat("'; DROP TABLE--", "sky", "timid"))
    setup = Setup("Ours", rules, seats, 0, real_dice=bool(seed % 2))
    recorder, log = games.Recorder(database, setup), play_at_random(rules, seed=seed).log
    for number, step in enumerate(log, start=1):
        recorder.save(log[:number])
        saved = games.latest(database)
        if step.after.winner is None:
            assert saved.setup == setup
            assert saved.setup.start(saved.moves).state == step.after
        else:
            assert saved is None


def test_a_new_game_keeps_the_unfinished_ones_which_can_be_deleted(database):
    for name in ("One", "Two", "Three"):
        begin(database, title=name).enter((4,))
    games.delete(database, games.unfinished(database)[0])
    assert [games.load(database, n).setup.title for n in games.unfinished(database)] == [
        "Two",
        "One",
    ]


def test_two_windows_that_continue_one_game_keep_both_and_count_it_once(database, home):
    begin(database).enter((2,))
    with closing(Database(home)) as other:
        here, there = (Session(each, games.latest(each), seed=1) for each in (database, other))
        here.enter((3,))
        there.enter((4,))
        kept = [games.load(database, game).moves[-1].faces for game in games.unfinished(database)]
        assert sorted(kept) == [(3,), (4,)]
        here.enter((6,))
        there.enter((6,))
    assert games.unfinished(database) == []
    assert standings(database) == [("Ana", 1, 1), ("Ben", 1, 0)]


def test_a_game_that_another_window_deleted_goes_on_being_saved(database):
    session = begin(database)
    session.enter((2,))
    games.delete(database, games.unfinished(database)[0])
    session.enter((3,))
    assert len(games.latest(database).moves) == 2


def test_a_win_that_is_taken_back_no_longer_counts(database):
    seats = (person("Ana", "red"), person("Ben", "blue"))
    session = Session(database, Setup("Pig", Rules(target=10), seats, 0, real_dice=True), seed=1)
    win(session)
    session.take_back()
    assert (standings(database), len(games.latest(database).moves)) == ([], 1)
    session.enter((1,))
    win(session)
    assert standings(database) == [("Ben", 1, 1), ("Ana", 1, 0)]


def test_the_trophies_join_letter_cases_and_filter_by_variant(database):
    win(begin(database, ("Ana", "Ben")))
    win(begin(database, ("BEN", "ANA", "Cy"), "Sixes"), seat=1)
    begin(database).enter((6,))
    assert trophies.records(database)[0] == trophies.Record(
        "Ana", "blue", None, 2, 2, 11, 2, 2, person_id("Ana")
    )
    assert standings(database, "pig") == [("Ana", 1, 1), ("Ben", 1, 0)]
    assert trophies.rivalries(database, person_id("Ben")) == [
        trophies.Rivalry("Ana", 0, 2, person_id("Ana")),
        trophies.Rivalry("Cy", 0, 0, person_id("Cy")),
    ]
    assert trophies.variants_played(database) == {"pig": "Pig", "sixes": "Sixes"}


def test_renaming_joins_records_unless_the_two_have_met(database):
    win(begin(database, ("Ana", "Ben")))
    win(begin(database, ("Anna", "Ben")))
    players = Players(database)
    with pytest.raises(Refused, match="HAVE_MET"):
        players.rename(players.find("Ana"), "ben")
    players.rename(players.find("anna"), " Ana ")
    assert standings(database) == [("Ana", 2, 2), ("Ben", 2, 0)]


def test_removing_a_player_leaves_everyone_elses_record(database):
    win(begin(database), seat=1)
    people.clear_records(database, person_id("Ana"))
    assert standings(database) == [("Ben", 1, 1)]
    assert not database.rows("SELECT 1 FROM seats WHERE name = 'Ana'")


@pytest.mark.parametrize("name", ["", " - ", "big_PIG", "Your choice", " muddy  PIG", "x" * 21])
def test_a_house_rule_needs_a_name_of_its_own(database, name):
    house_rules.save(database, "Muddy Pig", Rules())
    with pytest.raises(Refused):
        house_rules.save(database, name, Rules(dice=9))
    assert house_rules_by_title(database) == {"Muddy Pig": Rules()}


def test_editing_or_deleting_a_house_rule_leaves_its_games_alone(database):
    key = house_rules.save(database, "Muddy", VARIANTS["hog"]).key
    begin(database, title="Muddy", rules=VARIANTS["hog"]).enter((2, 2, 2))
    house_rules.save(database, "Muddier", Rules(dice=9), replacing=key)
    assert house_rules_by_title(database) == {"Muddier": Rules(dice=9)}
    house_rules.delete(database, key)
    assert house_rules_by_title(database) == {}
    assert games.latest(database).setup.rules == VARIANTS["hog"]


def test_a_stored_name_that_cannot_be_seen_can_still_be_given_a_real_one(database):
    win(begin(database, ("\u3164", "Ben")))
    home = Household(database)
    home.players.rename(home.records.seat_of(home.records.standings()[0]), "Ana")
    assert standings(database) == [("Ana", 1, 1), ("Ben", 1, 0)]


def test_computer_pigs_rank_below_people_and_their_games_alone_do_not_count(database):
    bots = (computer("expert", "red"), computer("timid", "blue"))
    for seats in (bots, bots, (bots[0], person("Ana", "pink"))):
        win(Session(database, Setup("Pig", Rules(target=10), seats, first=0), seed=1))
    assert standings(database) == [("Ana", 1, 0), ("Truffle", 1, 1)]
    assert trophies.rivalries(database, bots[0].id) == [
        trophies.Rivalry("Ana", 1, 0, person_id("Ana"))
    ]
