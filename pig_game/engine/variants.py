"""The variants that come with the game."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from pig_game.engine.names import name_key
from pig_game.engine.rules import Rules

YOUR_CHOICE = "Your Choice"

BY_TITLE: Mapping[str, Rules] = MappingProxyType(
    {
        "Pig": Rules(),
        "Two Dice Pig": Rules(dice=2, all_bad="wipe"),
        "Big Pig": Rules(dice=2, all_bad="bonus"),
        "Big Pig Doubles": Rules(
            dice=2, all_bad="bonus", doubles_multiplier=2, doubles_roll_again=True
        ),
        "Sixes Pig": Rules(bad_number=6, all_bad="wipe"),
        "Hog": Rules(dice=3),
        "One-Throw Hog": Rules(dice=5, pick_dice=True, one_throw=True),
    }
)


def variant_key(title: str) -> str:
    """The one spelling of a title: "Big_pig " and "BIG PIG" are both "big-pig"."""
    return re.sub(r"[\s_-]+", "-", name_key(title)).strip("-")


VARIANTS: Mapping[str, Rules] = MappingProxyType(
    {variant_key(title): rules for title, rules in BY_TITLE.items()}
)
