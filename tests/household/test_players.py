from dataclasses import replace

import pytest

from pig_game.household.home import Household
from pig_game.household.players import Players


@pytest.fixture
def players(database):
    players = Players(database)
    for number, name in enumerate(("Ana", "Ben", "Cy", "Di")):
        if number >= len(players.seats):
            players.add()
        players.change(number, replace(players.seats[number], name=name))
    return players


def starter(players):
    return None if players.starter is None else players.seats[players.starter].name


@pytest.mark.parametrize(("removed", "starts"), [(0, "Cy"), (1, "Cy"), (2, None), (3, "Cy")])
def test_the_same_person_starts_after_a_seat_is_removed(database, players, removed, starts):
    players.choose_starter(2)
    players.remove(removed)
    assert starter(players) == starter(Players(database)) == starts


def test_adding_and_changing_seats_keeps_the_starter(players):
    players.choose_starter(1)
    players.add()
    players.change(0, replace(players.seats[0], head_start=5))
    players.rename("Di", "Dinah")
    assert starter(players) == "Ben"


def test_renaming_finds_a_seat_in_any_letter_case_or_by_its_colour(database, players):
    players.add()
    records = Household(database).records
    records.rename("BEN", "Benny")
    records.rename("Mint", "Mo")
    assert [seat.name for seat in Players(database).seats] == ["Ana", "Benny", "Cy", "Di", "Mo"]
