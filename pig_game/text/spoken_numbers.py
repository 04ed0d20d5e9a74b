"""This module puts any number together from clips, in the way of the language in use."""

from pig_game.text import language
from pig_game.text.phrases import Phrase

# The key of each of these clips is its digits. Numbers below 100 are too irregular to put together.
_NUMBERS_WITH_CLIPS = (*range(100), *range(100, 1000, 100))
_LARGE_UNITS = ((10**9, Phrase.BILLION), (10**6, Phrase.MILLION), (1000, Phrase.THOUSAND))

# Some numbers change their form inside a larger one, and need a clip for that form.
_EXTRA_WORDS = {
    "es": {
        "ciento": "ciento",
        "un": "un",
        "y-un": "y un",
        "veintiun": "veintiún",
        "un-millon": "un millón",
    },
}


def number_words() -> dict[str, str]:
    """Return the words of each clip that only numbers use, by the clip's key."""
    digits = {str(number): str(number) for number in _NUMBERS_WITH_CLIPS}
    return {**digits, **_EXTRA_WORDS.get(language.current(), {})}


def clips_of_number(number: int) -> list[str]:
    """Return the keys of the clips that say a number: 342 is "300" and "42"."""
    if number == 0:
        return ["0"]
    if language.current() == "es":
        return _in_spanish(number)
    clips = []
    for size, unit in _LARGE_UNITS:
        units, number = divmod(number, size)
        # French says "mille", and never "un mille".
        if units == 1 and unit is Phrase.THOUSAND and language.current() == "fr":
            clips.append(unit.value)
        elif units:
            clips += [*clips_of_number(units), unit.value]
    return clips + _below_a_thousand(number)


def _below_a_thousand(number: int) -> list[str]:
    """Return the clips for the hundreds and for the rest. There are none for 0."""
    hundreds, rest = divmod(number, 100)
    return [str(part) for part in (100 * hundreds, rest) if part]


def _in_spanish(number: int) -> list[str]:
    """Return the clips of a Spanish number, in which a billion is a thousand millions."""
    millions, number = divmod(number, 10**6)
    thousands, number = divmod(number, 1000)
    clips = []
    if millions == 1:
        clips.append("un-millon")
    elif millions:
        clips += [*_before_a_spanish_unit(millions), Phrase.MILLION.value]
    if thousands > 1:
        clips += _before_a_spanish_unit(thousands)
    if thousands:
        clips.append(Phrase.THOUSAND.value)
    if 100 < number < 200:
        return [*clips, "ciento", str(number - 100)]
    return clips + _below_a_thousand(number)


def _before_a_spanish_unit(number: int) -> list[str]:
    """Return the clips of a number of thousands or millions, where "uno" shortens to "un"."""
    *start, last = _in_spanish(number)
    if last == "1":
        return [*start, "un"]
    if last == "21":
        return [*start, "veintiun"]
    if last.endswith("1") and last != "11":
        return [*start, str(int(last) - 1), "y-un"]
    return [*start, last]
