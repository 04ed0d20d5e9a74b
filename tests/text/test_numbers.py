"""These tests cover how numbers, chances and dates are written."""

from datetime import date, datetime

import pytest

from pig_game.text import numbers
from pig_game.text.speech import clips_in, words_of
from pig_game.ui import languages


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


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("es", "8,1 | 100 000 | 25 % | 2.º | 0 puntos | 5 de marzo de 2025 | 5 mar, 09:07"),
        ("fr", "8,1 | 100 000 | 25 % | 2e | 0 point | 5 mars 2025 | 5 mars, 09 h 07"),
    ],
)
def test_each_language_writes_numbers_and_dates_in_its_own_way(code, expected):
    languages.switch_to(code)
    when = datetime(2025, 3, 5, 9, 7)
    written = [
        numbers.decimal(8.14),
        numbers.with_thousands(100_000),
        numbers.percent(0.25),
        numbers.place(2),
        numbers.points(0),
        numbers.day_in_words(when.date()),
        numbers.day_and_time(when.timetuple()),
    ]
    assert " | ".join(written).replace("\N{NO-BREAK SPACE}", " ") == expected


@pytest.mark.parametrize(
    ("code", "number", "words"),
    [
        ("es", 21, "21"),
        ("es", 100, "100"),
        ("es", 101, "ciento 1"),
        ("es", 571, "500 71"),
        ("es", 1000, "mil"),
        ("es", 11_000, "11 mil"),
        ("es", 21_100, "veintiún mil 100"),
        ("es", 131_001, "ciento 30 y un mil 1"),
        ("es", 1_101_000, "un millón ciento un mil"),
        ("es", 2_500_000_000, "2 mil 500 millones"),
        ("fr", 71, "71"),
        ("fr", 190, "100 90"),
        ("fr", 1001, "mille 1"),
        ("fr", 21_000, "21 mille"),
    ],
)
def test_each_language_says_a_number_in_its_own_way(code, number, words):
    languages.switch_to(code)
    assert " ".join(map(words_of, clips_in((number,)))) == words
