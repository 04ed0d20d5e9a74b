"""These tests open stores from earlier releases. Formats 1, 2 and 4 are in test_database too."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from pig_game.engine import Card, Rules
from pig_game.household.home import Household
from pig_game.storage import games
from pig_game.storage.database import FILE_NAME, Database


@pytest.fixture
def opened(home):
    databases = []

    def open_sample(name):
        home.mkdir()
        for sample in Path(__file__).parent.glob(f"{name}.sqlite3*"):
            shutil.copy(sample, home / f"pig{sample.suffix}")
        databases.append(Database(home))
        return Household(databases[-1])

    yield open_sample
    assert databases[0].troubles == []
    databases[0].close()


def standings(household, variant=None):
    records = household.records.standings(variant)
    return [(record.name, record.bot, record.games, record.wins) for record in records]


def test_format_3_keeps_its_seats_its_house_rule_and_its_games(opened):
    household = opened("version-3")
    players, chosen = household.players, household.variants.chosen
    assert [seat.name for seat in players.seats] == ["Ana", "Blue", "Trotter", "Trotter 2"]
    assert (players.seats[0].head_start, players.seats[0].adds_up, players.starter) == (3, True, 1)
    assert (chosen.title, chosen.rules.sides, chosen.rules.cards) == (
        "Big Dice",
        20,
        (Card("repeat"),),
    )
    assert standings(household, chosen.key)[0] == ("Blue", None, 1, 1)
    saved = household.saved_games.latest()
    assert (saved.setup.seats, saved.setup.variant) == (players.seats, chosen.key)
    assert 12 in saved.state.scores


def test_the_log_that_format_4_left_when_it_was_killed_is_taken_in(opened, home, tmp_path):
    household = opened("version-4-killed")
    assert not list(home.glob("*-wal"))
    assert household.saved_games.latest().state.turn_total == 4
    (elsewhere := tmp_path / "elsewhere").mkdir()
    shutil.copy(home / "pig-version-4.sqlite3", elsewhere / FILE_NAME)
    with closing(Database(elsewhere)) as before_migration:
        assert games.latest(before_migration).state.turn_total == 4


def test_a_person_and_a_computer_pig_that_format_4_had_merged_come_apart(opened):
    household = opened("version-4-killed")
    assert {row for row in standings(household) if row[0] in ("Trotter", "Robo")} == {
        ("Trotter", None, 2, 2),
        ("Trotter", "steady", 1, 1),
        ("Robo", "greedy", 1, 1),
    }
    trotter = household.players.find("Trotter")
    assert household.records.progress(trotter.id).hats == ["straw-hat"]


def test_a_stall_and_a_house_rule_that_shared_a_title_come_apart(opened):
    household = opened("version-4-killed")
    house_rule = household.variants.find("mud pie")
    assert household.records.variants_played() == {
        "house:gone": "Gone",
        house_rule.key: "Mud Pie",
        "stall:mud-pie": "Mud Pie",
        "pig": "Pig",
    }
    assert [row[0] for row in standings(household, house_rule.key)] == ["Ben", "Cy"]


def test_format_5_opens_whole(opened):
    household = opened("version-5")
    assert [seat.name for seat in household.players.seats] == ["Zed", "Blue", "Truffle"]
    assert (household.players.starter, household.variants.chosen.title) == (1, "Muddy")
    assert standings(household)[0] == ("Zed", None, 1, 1)
    saved = household.saved_games.latest()
    assert (saved.setup.rules, saved.awaits_sum_or_dare) == (Rules(target=10), True)
    assert (saved.state.scores, saved.state.stand_ins) == ((0, 3, 0), ((1, "steady"),))
