"""This module holds the names that the game gives, and makes any name fit for a sentence."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from pig_game.engine.ids import kind_of_computer
from pig_game.engine.names import numbered_repeats, tidy_name
from pig_game.engine.seats import Seat, with_distinct_names
from pig_game.text.language import N_, _

_BEGIN_ISOLATE = "\u2068"
_END_ISOLATE = "\u2069"
_NO_BREAK_SPACE = "\u00a0"
_RIGHT_TO_LEFT_CLASSES = ("R", "AL")

# This finds each name that `isolated` has set apart.
ISOLATED = re.compile(f"{_BEGIN_ISOLATE}(.*?){_END_ISOLATE}")

_COLOUR_NAMES = {
    # Translators: Each colour is the name of a pig, until its player chooses another.
    "red": N_("Red"),
    "blue": N_("Blue"),
    "purple": N_("Purple"),
    "pink": N_("Pink"),
    # Translators: The name of a pale green pig.
    "mint": N_("Mint"),
    "white": N_("White"),
    "black": N_("Black"),
    # Translators: The name of a pale blue pig.
    "sky": N_("Sky"),
    "orange": N_("Orange"),
    "green": N_("Green"),
}
_BOT_NAMES = {
    # Translators: The name of the timid computer pig.
    "timid": N_("Button"),
    # Translators: The name of the steady computer pig.
    "steady": N_("Trotter"),
    # Translators: The name of the greedy computer pig.
    "greedy": N_("Gobbles"),
    # Translators: The name of the expert computer pig.
    "expert": N_("Truffle"),
}
_NEW_PIG_NAMES = (
    # Translators: This and the next eight are pet names for new pigs. Any sweet names will do.
    N_("Pip"),
    N_("Waffle"),
    N_("Peanut"),
    N_("Pickle"),
    N_("Biscuit"),
    N_("Noodle"),
    N_("Pudding"),
    N_("Sprout"),
    N_("Toffee"),
)
_BOT_CHARACTERS = {
    "timid": N_("Holds very early. Good for a first win."),
    "steady": N_("Holds when a roll stops paying."),
    "greedy": N_("Always wants one more roll."),
    "expert": N_("Has worked it all out. Hard to beat!"),
}
TITLES = {
    # Translators: The classic variant of the game.
    "pig": N_("Pig"),
    "two-dice-pig": N_("Two Dice Pig"),
    "big-pig": N_("Big Pig"),
    "big-pig-doubles": N_("Big Pig Doubles"),
    "sixes-pig": N_("Sixes Pig"),
    # Translators: The variant with three dice.
    "hog": N_("Hog"),
    "one-throw-hog": N_("One-Throw Hog"),
    "your-choice": N_("Your Choice"),
}


def bot_name(bot: str) -> str:
    """Return the name of a kind of computer pig."""
    return _(_BOT_NAMES[bot])


def character_of(bot: str) -> str:
    """Say how a kind of computer pig plays."""
    return _(_BOT_CHARACTERS[bot])


def title_of(variant: str) -> str:
    """Return the title of a variant that comes with the game."""
    return _(TITLES[variant])


def colour_name(colour: str) -> str:
    """Return the name of a pig that is called after its colour."""
    return _(_COLOUR_NAMES[colour])


def names_for_new_pigs(colour: str) -> tuple[str, ...]:
    """Return the names that a new pig of this colour may be given, not yet translated."""
    return (_COLOUR_NAMES[colour], *_NEW_PIG_NAMES)


def called(seat: Seat, given_name: str) -> Seat:
    """Return the seat with one of the game's own names, which follows the language."""
    return replace(
        seat,
        name=_with_its_number(_(_without_number(given_name)), given_name),
        given_name=given_name,
    )


def after_its_colour(seat: Seat) -> Seat:
    """Return the seat with the name of its colour."""
    return called(seat, _COLOUR_NAMES[seat.colour])


def default_name(seat: Seat) -> str:
    """Return what a seat is called when nobody has named it."""
    return _(_marked_default_name(seat))


def has_a_given_name(seat: Seat) -> bool:
    """Say whether a seat's name is one that the game gave, and not one that was typed."""
    return bool(seat.given_name or kind_of_computer(seat.id))


def name_today(seat: Seat) -> str:
    """Return a seat's name in the language in use. A name that was typed stays as it is."""
    if seat.given_name:
        return called(seat, seat.given_name).name
    if (bot := kind_of_computer(seat.id)) in _BOT_NAMES:
        return _with_its_number(bot_name(bot), seat.name)
    return seat.name


def with_names_translated(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Return the seats as they are called in the language in use.

    A translated name gets a number if somebody has typed the same one.
    """
    typed = [seat.name for seat in seats if not has_a_given_name(seat)]
    given = [name_today(seat) for seat in seats if has_a_given_name(seat)]
    distinct = iter(numbered_repeats([*typed, *given])[len(typed) :])
    return tuple(
        replace(seat, name=next(distinct)) if has_a_given_name(seat) else seat for seat in seats
    )


def has_its_usual_name(computer_pig: Seat) -> bool:
    """Say whether a computer pig is called as all of its kind are, with or without a number."""
    if not _without_number(computer_pig.name):
        return True
    return _is_called(computer_pig.name, _marked_default_name(computer_pig))


def named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give each seat a name, and no two the same."""
    # Repeats are first numbered in English, so that the same seats are the same people everywhere.
    in_english = with_distinct_names(
        [replace(seat, name=tidy_name(seat.name) or _marked_default_name(seat)) for seat in seats]
    )
    filled_in = []
    for seat, english in zip(seats, in_english, strict=True):
        if tidy_name(seat.name):
            filled_in.append(english)
        elif seat.bot:
            filled_in.append(replace(seat, name=default_name(seat)))
        else:
            filled_in.append(called(seat, english.name))
    return with_distinct_names(with_names_translated(filled_in))


def isolated(name: str) -> str:
    """Make a name ready to go into a sentence.

    A name that reads from the right is set apart and kept on one line. Otherwise it would take the
    sentence's numbers and punctuation with it.
    """
    if not any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT_CLASSES for letter in name):
        return name
    unbroken = name.replace(" ", _NO_BREAK_SPACE).replace(_END_ISOLATE, "")
    return f"{_BEGIN_ISOLATE}{unbroken}{_END_ISOLATE}"


def _marked_default_name(seat: Seat) -> str:
    """Return a seat's default name, not yet translated."""
    return _BOT_NAMES[seat.bot] if seat.bot else _COLOUR_NAMES[seat.colour]


def _is_called(name: str, marked_name: str) -> bool:
    """Say whether a name is this one of the game's, with or without a number.

    A stored name may have been given before the language was changed, so English counts too.
    """
    return _without_number(name) in (marked_name, _(marked_name))


def _without_number(name: str) -> str:
    """Remove the number that tells a repeated name apart: "Red 2" becomes "Red"."""
    return name.rstrip(" 0123456789")


def _with_its_number(name: str, numbered: str) -> str:
    """Add to a name the number that another has, if any: "Rojo" and "Red 2" make "Rojo 2"."""
    return name + numbered.removeprefix(_without_number(numbered))
