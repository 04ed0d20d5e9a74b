"""This module writes numbers, chances and dates, so that each language can do so in its own way."""

from datetime import date
from time import struct_time

from pig_game.text.language import N_, _, ngettext, pgettext

# Two of the largest dice land in this many ways. "4651 in 7776" would mean nothing to a child.
_MOST_WAYS_COUNTED = 20**2
_HALF_A_PERCENT = 0.005
# English says "an 8" but "a 7".
_FACES_AFTER_AN = (8, 11, 18)

_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th"))
_MONTHS = (
    N_("January"),
    N_("February"),
    N_("March"),
    N_("April"),
    N_("May"),
    N_("June"),
    N_("July"),
    N_("August"),
    N_("September"),
    N_("October"),
    N_("November"),
    N_("December"),
)


def points(number: int) -> str:
    """Return a label such as "5 points"."""
    return ngettext("{number} point", "{number} points", number).format(number=number)


def dice(number: int) -> str:
    """Return a label such as "5 dice"."""
    return ngettext("{number} die", "{number} dice", number).format(number=number)


def takes_an(face: int) -> bool:
    """Say whether a message about this face needs its form with "an" in place of "a"."""
    return face in _FACES_AFTER_AN


def place(number: int) -> str:
    """Return the ordinal for a place in the standings, from "1st" to "8th"."""
    return _(_PLACES[number - 1])


def decimal(number: float, places: int = 1) -> str:
    """Write a number with this many decimal places."""
    return f"{number:.{places}f}".replace(".", pgettext("decimal point", "."))


def with_thousands(number: int) -> str:
    """Write a whole number with its thousands set apart, as in "100,000"."""
    return f"{number:,}".replace(",", pgettext("thousands separator", ","))


def percentage(fraction: float, places: int = 0) -> str:
    """Write a fraction as a percentage: 0.25 is "25%"."""
    return _("{number}%").format(number=decimal(100 * fraction, places))


def percent(chance: float, exact: bool = True) -> str:
    """Write a chance to win as a percentage, but never as 0% or 100% while the game could turn."""
    if 0 < chance < _HALF_A_PERCENT:
        return _("under {percentage}").format(percentage=percentage(0.01))
    if 1 - _HALF_A_PERCENT <= chance < 1:
        return _("over {percentage}").format(percentage=percentage(0.99))
    if exact or chance in (0, 1):
        return percentage(chance)
    return _("about {percentage}").format(percentage=percentage(chance))


def odds(some: int, total: int) -> str:
    """Write a chance such as "1 in 6", for the middle of a sentence."""
    return _fill_in_odds(
        some,
        total,
        under=_("under 1 in 100"),
        over=_("over 99 in 100"),
        about=_("about {some} in 100"),
    )


def opening_odds(some: int, total: int) -> str:
    """Write a chance such as "1 in 6", for the start of a sentence."""
    return _fill_in_odds(
        some,
        total,
        under=_("Under 1 in 100"),
        over=_("Over 99 in 100"),
        about=_("About {some} in 100"),
    )


def day_in_words(day: date) -> str:
    """Write a date in full, as in "5 March 2025"."""
    month = _(_MONTHS[day.month - 1])
    # Translators: A date, as in "5 March 2025".
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def day_and_time(when: struct_time) -> str:
    """Write a recent date and a time of day in brief, as in "5 Mar, 14:07"."""
    # Translators: A date and a time on the 24-hour clock, as in "5 Mar, 14:07". Room is tight.
    return _("{day} {month}, {hour}:{minute}").format(
        day=when.tm_mday,
        month=_short_month(when.tm_mon),
        hour=f"{when.tm_hour:02}",
        minute=f"{when.tm_min:02}",
    )


def _fill_in_odds(some: int, total: int, *, under: str, over: str, about: str) -> str:
    """Write a chance exactly, or with one of the three messages if the numbers are too large."""
    if total <= _MOST_WAYS_COUNTED:
        # Translators: A chance, as in "1 in 6".
        return _("{some} in {total}").format(some=some, total=total)
    if some / total < _HALF_A_PERCENT:
        return under
    if some / total > 1 - _HALF_A_PERCENT:
        return over
    return about.format(some=round(100 * some / total))


def _short_month(month: int) -> str:
    """Return the short name of a month, where January is 1."""
    names = (
        pgettext("short month", "Jan"),
        pgettext("short month", "Feb"),
        pgettext("short month", "Mar"),
        pgettext("short month", "Apr"),
        pgettext("short month", "May"),
        pgettext("short month", "Jun"),
        pgettext("short month", "Jul"),
        pgettext("short month", "Aug"),
        pgettext("short month", "Sep"),
        pgettext("short month", "Oct"),
        pgettext("short month", "Nov"),
        pgettext("short month", "Dec"),
    )
    return names[month - 1]
