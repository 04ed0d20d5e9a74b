"""These tests cover how numbers, chances and dates are written."""

from datetime import date, datetime

from pig_game.text import numbers


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [numbers.percent(chance) for chance in (0, 0.004, 0.5, 0.996, 1)]
    assert chances == ["0%", "under 1%", "50%", "over 99%", "100%"]


def test_odds_have_a_capital_only_at_the_start_of_a_sentence():
    assert numbers.odds(1, 6) == numbers.opening_odds(1, 6) == "1 in 6"
    assert numbers.odds(6**6, 6**7) == "about 17 in 100"
    assert numbers.opening_odds(6**6, 6**7) == "About 17 in 100"


def test_places():
    assert [numbers.place(number) for number in range(1, 5)] == ["1st", "2nd", "3rd", "4th"]


def test_decimals_and_thousands():
    assert numbers.decimal(8.14) == "8.1"
    assert numbers.with_thousands(100_000) == "100,000"


def test_dates():
    assert numbers.day_in_words(date(2025, 3, 5)) == "5 March 2025"
    assert numbers.day_and_time(datetime(2025, 3, 5, 9, 7).timetuple()) == "5 Mar, 09:07"
