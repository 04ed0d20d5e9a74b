"""The names that the game gives, and how any name goes into a sentence."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from pig_game.engine.names import tidy_name
from pig_game.engine.seats import COLOURS, Seat, with_distinct_names

ISOLATED = re.compile("\u2068(.*?)\u2069")

BOT_NAMES = {"timid": "Button", "steady": "Trotter", "greedy": "Gobbles", "expert": "Truffle"}
NEW_PIGS = ("Pip", "Waffle", "Peanut", "Pickle", "Biscuit", "Noodle", "Pudding", "Sprout", "Toffee")
CHARACTERS = {
    "timid": "Holds very early. Good for a first win.",
    "steady": "Holds when a roll stops paying.",
    "greedy": "Always wants one more roll.",
    "expert": "Has worked it all out. Hard to beat!",
}
TITLES = {
    "pig": "Pig",
    "two-dice-pig": "Two Dice Pig",
    "big-pig": "Big Pig",
    "big-pig-doubles": "Big Pig Doubles",
    "sixes-pig": "Sixes Pig",
    "hog": "Hog",
    "one-throw-hog": "One-Throw Hog",
    "your-choice": "Your Choice",
}


def bot_name(bot: str) -> str:
    return BOT_NAMES[bot]


def character_of(bot: str) -> str:
    return CHARACTERS[bot]


def title_of(variant: str) -> str:
    return TITLES[variant]


def colour_name(colour: str) -> str:
    """Return the name of a pig that is called after its colour."""
    return colour.title()


def names_for_new_pigs() -> tuple[str, ...]:
    return NEW_PIGS


def default_name(seat: Seat) -> str:
    return BOT_NAMES[seat.bot] if seat.bot else seat.colour.title()


def is_given(name: str) -> bool:
    """Whether it is one that the game makes up."""
    given = (*map(str.title, COLOURS), *NEW_PIGS, *BOT_NAMES.values())
    return name.rstrip(" 0123456789") in given


def has_its_usual_name(computer_pig: Seat) -> bool:
    """Say whether it is called as all of its kind are, with or without a number."""
    return computer_pig.name.rstrip(" 0123456789") in ("", default_name(computer_pig))


def named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give each seat a name, and no two the same."""
    return with_distinct_names(
        [replace(seat, name=tidy_name(seat.name) or default_name(seat)) for seat in seats]
    )


def isolated(name: str) -> str:
    """A name, ready for a sentence. One that reads from the right is set apart, and kept whole.

    Or it would take the sentence's numbers and punctuation with it.
    """
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return name
    return "\u2068{}\u2069".format(name.replace(" ", "\u00a0").replace("\u2069", ""))
