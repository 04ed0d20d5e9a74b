"""These tests check who is remembered, who is seated and who starts."""

from dataclasses import replace

import pytest

from pig_game.cli.this_run import with_their_looks
from pig_game.engine.seats import Seat
from pig_game.household.home import Household
from pig_game.household.players import Players
from tests.family import person


@pytest.fixture
def players(database):
    players = Players(database)
    for number, name in enumerate(("Ana", "Ben", "Cy", "Di")):
        if number >= len(players.seats):
            players.sit(players.new_pig(players.seats))
        players.change(number, replace(players.seats[number], name=name))
    return players


def starter(players):
    return None if players.starter is None else players.seats[players.starter].name


@pytest.mark.parametrize(("removed", "starts"), [(0, "Cy"), (1, "Cy"), (2, None), (3, "Cy")])
def test_the_same_person_starts_after_a_seat_is_removed(database, players, removed, starts):
    players.choose_starter(2)
    players.unseat(removed)
    assert starter(players) == starter(Players(database)) == starts


def test_adding_and_changing_seats_keeps_the_starter(players):
    players.choose_starter(1)
    players.sit(players.new_pig(players.seats))
    players.change(1, replace(players.seats[1], head_start=5))
    players.move(1, 3)
    players.rename(players.find("Di"), "Dinah")
    assert starter(players) == "Ben"


def test_renaming_finds_a_seat_in_any_letter_case_or_by_its_colour(database, players):
    players.sit(players.new_pig(players.seats))
    later = Players(database)
    later.rename(later.find("BEN"), "Benny")
    later.rename(later.find("Mint"), "Mo")
    assert [seat.name for seat in Players(database).seats] == ["Ana", "Benny", "Cy", "Di", "Mo"]


def test_someone_who_is_stood_down_is_remembered_whole(database, players):
    cy = replace(players.seats[2], hat="cap", colour="green", head_start=9, reads_aloud=True)
    players.change(2, cy)
    players.unseat(2)
    again = Players(database)
    assert again.not_among(again.seats) == [cy]


def test_a_name_in_a_flag_finds_its_look_and_never_its_helps(database, players):
    helps = {"head_start": 9, "adds_up": True, "reads_aloud": True}
    players.change(2, replace(players.seats[2], hat="bow", colour="red", **helps))
    players.seat_guests(with_their_looks([Seat("Zed", "red"), Seat(" cy", "blue")], players))
    zed, cy = players.seats
    assert (cy, zed.colour == "red") == (
        Seat("cy", "red", hat="bow", id=players.find("Cy").id),
        False,
    )
    assert Players(database).find("Cy").head_start == 9


def test_everyone_in_an_old_store_is_remembered_with_their_records(version_1, database):
    home = Household(database)
    home.players.unseat(0)
    for _ in range(2):
        home.players.sit(home.players.new_pig(home.players.seats))
    assert Players(database).find("zoë") == person("Zoë", "pink", head_start=20, adds_up=True)
    assert home.records.standings()[0].wins == 1


def test_new_pigs_never_run_out_of_names(players):
    for _ in range(60):
        players.sit(players.new_pig(players.seats))
        players.unseat(4)
    assert len(players.everyone) == 64


@pytest.mark.parametrize("with_guests", [False, True])
def test_someone_who_is_forgotten_stays_forgotten(database, players, with_guests):
    for number in (3, 2):
        players.unseat(number)
    home = Household(database)
    if with_guests:
        home.players.seat_guests([Seat("Ana", "red"), Seat("Zed", "blue")])
    home.players.forget(home.players.find("Ana").id)
    assert [person.name for person in Players(database).everyone] == ["Ben", "Cy", "Di"]


def test_a_person_keeps_a_name_that_a_computer_pig_has_too(database, players):
    players.change(3, replace(players.seats[3], name="Button"))
    players.unseat(3)
    players.sit(players.computer_pig("timid", players.seats))
    players.sit(players.find("Button"))
    seats = Players(database).seats
    assert [(seat.name, seat.bot) for seat in seats[3:]] == [
        ("Button 2", "timid"),
        ("Button", None),
    ]


def test_joining_two_seated_people_leaves_one(database, players):
    players.rename(players.find("Ana"), "Ben")
    assert [person.name for person in Players(database).everyone] == ["Ben", "Cy", "Di"]
    assert [seat.name for seat in Players(database).seats] == ["Ben", "Cy", "Di"]
