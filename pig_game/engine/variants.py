"""This module lists the variants that come with the game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from pig_game.engine.names import name_key
from pig_game.engine.rules import Rules

VARIANTS: Mapping[str, Rules] = MappingProxyType(
    {
        "pig": Rules(),
        "two-dice-pig": Rules(dice=2, all_bad="wipe"),
        "big-pig": Rules(dice=2, all_bad="bonus"),
        "big-pig-doubles": Rules(
            dice=2, all_bad="bonus", doubles_multiplier=2, doubles_roll_again=True
        ),
        "sixes-pig": Rules(bad_number=6, all_bad="wipe"),
        "hog": Rules(dice=3),
        "one-throw-hog": Rules(dice=5, pick_dice=True, one_throw=True),
    }
)
YOUR_CHOICE = "your-choice"


@dataclass(frozen=True)
class Variant:
    """A variant is rules with a name: one of `VARIANTS`, Your Choice, or a house rule.

    Records are kept under `key`, which stays the same when a house rule is renamed.
    """

    key: str
    title: str
    rules: Rules

    @property
    def is_built_in(self) -> bool:
        return self.key in VARIANTS

    @property
    def is_house_rule(self) -> bool:
        return not self.is_built_in and self.key != YOUR_CHOICE


def plain_spelling(title: str) -> str:
    """Return the one spelling of a title: "Big_pig " and "BIG PIG" are both "big-pig"."""
    return re.sub(r"[\s_-]+", "-", name_key(title)).strip("-")
