"""The settings that make one game of Pig differ from another."""

from dataclasses import dataclass
from numbers import Integral
from operator import index
from typing import Literal, SupportsIndex, TypeGuard, get_args

AllBad = Literal["bust", "wipe", "bonus"]

FACES = range(1, 7)
MAX_DICE = 100
RANGES = {
    "dice": range(1, MAX_DICE + 1),
    "bad_number": FACES,
    "target": range(1, 1001),
    "bonus": range(1, 1001),
    "doubles_multiplier": range(1, 11),
}
SWITCHES = ("pick_dice", "one_throw", "doubles_roll_again")
ALL_BAD: tuple[AllBad, ...] = get_args(AllBad)


class RulesError(ValueError):
    """A setting has the wrong type or is out of range."""


def is_whole(value: object, allowed: range) -> TypeGuard[SupportsIndex]:
    """NumPy's integers count. True is one to Python, but nobody means it as a number of dice."""
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) in allowed


def whole(name: str, value: object, allowed: range) -> int:
    """As a plain int, which cannot overflow."""
    if not is_whole(value, allowed):
        raise RulesError(
            f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {value!r}"
        )
    return index(value)


@dataclass(frozen=True)
class Rules:
    """One variant of Pig. The defaults are the classic game."""

    dice: int = 1
    pick_dice: bool = False
    one_throw: bool = False
    bad_number: int = 1
    target: int = 100
    all_bad: AllBad = "bust"
    bonus: int = 25
    doubles_multiplier: int = 1
    doubles_roll_again: bool = False

    def __post_init__(self) -> None:
        for name, allowed in RANGES.items():
            object.__setattr__(self, name, whole(name, getattr(self, name), allowed))
        for name in SWITCHES:
            if not isinstance(value := getattr(self, name), bool):
                raise RulesError(f"{name} must be True or False, not {value!r}")
        if self.all_bad not in ALL_BAD:
            raise RulesError(f"all_bad must be 'bust', 'wipe' or 'bonus', not {self.all_bad!r}")


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise RulesError(f"rules must be a Rules, such as VARIANTS['pig'], not {rules!r}")


def has_doubles(rules: Rules) -> bool:
    """One die is never a double, so with it the settings for doubles do nothing."""
    return rules.pick_dice or rules.dice > 1
