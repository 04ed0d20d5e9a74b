"""These tests check a household's records and its news."""

from pig_game.engine import Rules
from pig_game.engine.seats import Setup
from pig_game.household.home import Household
from pig_game.play.session import Session
from pig_game.storage.trophies import Rivalry
from pig_game.storage.troubles import Unreadable
from tests.family import person


def test_rivalries_are_counted_within_the_chosen_variant(database):
    seats = (person("Ana", "red"), person("Ben", "blue"))
    for title, first in (("Pig", 0), ("Mud", 1), ("Mud", 1)):
        Session(
            database, Setup(title, Rules(target=1), seats, first, variant=title.lower()), 1
        ).enter((4,))
    records = Household(database).records
    assert records.rivalries(seats[0].id) == [Rivalry("Ben", 1, 2, seats[1].id)]
    assert records.rivalries(seats[0].id, "mud") == [Rivalry("Ben", 0, 2, seats[1].id)]


def test_news_comes_in_turn_after_any_trouble(database):
    news = Household(database).news
    news.add("One")
    news.add("Two")
    database.report(Unreadable.GAME)
    trouble, *rest = iter(news.take, "")
    assert ("saved game is damaged" in trouble, rest) == (True, ["One", "Two"])
