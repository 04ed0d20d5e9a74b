"""This module defines the settings that make one game of Pig differ from another."""

from dataclasses import dataclass
from typing import Literal, get_args

from pig_game.engine.cards import Card
from pig_game.engine.checks import RulesError, check_switch, check_word, checked_int
from pig_game.engine.effects import EFFECTS

AllBad = Literal["bust", "wipe", "bonus"]
Finish = Literal["first", "equal-turns", "rounds"]

MAX_DICE = 100
MAX_CARDS = 8
PLAYERS = range(2, 9)
SIDES = (4, 6, 8, 10, 12, 20)
FINISHES: tuple[Finish, ...] = get_args(Finish)
RANGES = {
    "dice": range(1, MAX_DICE + 1),
    "target": range(1, 1001),
    "bonus": EFFECTS["bonus"].amounts,
    "doubles_multiplier": EFFECTS["times"].amounts,
    "max_rolls": range(21),
    "life_savers": range(4),
    "rounds": range(1, 21),
}


@dataclass(frozen=True)
class Rules:
    """These are the settings of one variant of Pig. The defaults are the classic game."""

    dice: int = 1
    pick_dice: bool = False
    one_throw: bool = False
    bad_number: int | None = 1
    target: int = 100
    all_bad: AllBad = "bust"
    bonus: int = 25
    doubles_multiplier: int = 1
    doubles_roll_again: bool = False
    sides: int = 6
    cards: tuple[Card, ...] = ()
    max_rolls: int = 0
    life_savers: int = 0
    finish: Finish = "first"
    rounds: int = 5
    second_chance: bool = False

    def __post_init__(self) -> None:
        for name, allowed in (*RANGES.items(), ("sides", SIDES)):
            object.__setattr__(self, name, checked_int(name, getattr(self, name), allowed))
        if self.bad_number is not None:
            bad_number = checked_int("bad_number", self.bad_number, faces_of(self))
            object.__setattr__(self, "bad_number", bad_number)
        for name in ("pick_dice", "one_throw", "doubles_roll_again", "second_chance"):
            check_switch(name, getattr(self, name))
        check_word("all_bad", self.all_bad, get_args(AllBad))
        check_word("finish", self.finish, FINISHES)
        object.__setattr__(self, "cards", self._checked_cards())

    def _checked_cards(self) -> tuple[Card, ...]:
        """Return `cards` as a tuple, or raise `RulesError`."""
        cards = self.cards
        if not isinstance(cards, tuple | list) or not all(isinstance(card, Card) for card in cards):
            raise RulesError(f"cards must be a tuple of Card, not {cards!r}")
        if len(cards) > MAX_CARDS:
            raise RulesError(f"cards can have up to {MAX_CARDS} cards, not {len(cards)}")
        for card in cards:
            for face in card.faces:
                checked_int("each face in cards", face, faces_of(self))
        return tuple(cards)


def check_rules(rules: object) -> None:
    """Raise `RulesError` unless this is a `Rules`."""
    if not isinstance(rules, Rules):
        raise RulesError(f"rules must be a Rules, such as VARIANTS['pig'], not {rules!r}")


def faces_of(rules: Rules) -> range:
    """Return the faces of one die."""
    return range(1, rules.sides + 1)


def has_doubles(rules: Rules) -> bool:
    """Say whether a roll can be a double, which takes more than one die."""
    return rules.pick_dice or rules.dice > 1


def roll_limit(rules: Rules) -> int:
    """Return the number of rolls after which a turn is banked, or 0 if there is no limit.

    A forced roll is still made, even past the limit.
    """
    return 1 if rules.one_throw else rules.max_rolls
