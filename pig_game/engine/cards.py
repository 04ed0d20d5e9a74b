"""This module defines a card: one rule, which says "when this, then that"."""

from dataclasses import dataclass
from typing import Any, Literal, TypeVar, cast, get_args

from pig_game.engine.checks import RulesError, check_switch, check_word, checked_int
from pig_game.engine.effects import EFFECTS, Effect

When = Literal["any", "double", "total", "repeat"]

TOTALS = range(1, 2001)
_Totals = TypeVar("_Totals", bound=Any)
_FACES = range(1, 21)


@dataclass(frozen=True)
class Card:
    """A card is a rule that decides what a roll does, if the roll matches it.

    "any" is a die that shows one of `numbers`. "double" is two or more dice that all show the same
    one of them, or the same face at all if there are none. "total" is a sum among them, and
    "repeat" is the same sum as the turn's last roll, which must be among them if there are any.

    `then` is a key of `EFFECTS`. With any effect but a splat, `again` forces another roll.
    """

    when: When
    numbers: tuple[int, ...] = ()
    then: str = "bust"
    amount: int = 1
    again: bool = False

    def __post_init__(self) -> None:
        check_word("when", self.when, get_args(When))
        check_word("then", self.then, tuple(EFFECTS))
        check_switch("again", self.again)
        object.__setattr__(self, "amount", checked_int("amount", self.amount, self.effect.amounts))
        object.__setattr__(self, "numbers", self._checked_numbers())
        if self.again and self.loses:
            raise RulesError(f"again can't go with {self.then!r}, which ends the turn")

    @property
    def effect(self) -> Effect:
        return EFFECTS[self.then]

    @property
    def loses(self) -> bool:
        """This is true if the card ends the turn and loses its points."""
        return self.effect.loses_the_turn

    @property
    def faces(self) -> tuple[int, ...]:
        """These are the faces that the card names. The other two kinds of card name sums."""
        return self.numbers if self.when in ("any", "double") else ()

    def matches(self, faces: tuple[int, ...], last_sum: int = 0) -> bool:
        """Say whether the card applies to these faces, after a roll whose sum was `last_sum`."""
        match self.when:
            case "any":
                return any(face in self.numbers for face in faces)
            case "double":
                alike = len(faces) > 1 and len(set(faces)) == 1
                return alike and (not self.numbers or faces[0] in self.numbers)
            case "total":
                return sum(faces) in self.numbers
            case "repeat":
                return sum(faces) == last_sum and (not self.numbers or last_sum in self.numbers)

    def points(self, total: _Totals) -> _Totals:
        """Return what joins the turn's points for a sum of the dice, or for an array of sums.

        This leaves out all that depends on the game: what can be stolen, and a turn's floor of 0.
        """
        # Starting from this gives an array for an array, even if the effect ignores the sum.
        points = 0 * total
        if self.effect.points:
            points += self.effect.points(self.amount, total)
        return cast(_Totals, points)

    def _checked_numbers(self) -> tuple[int, ...]:
        """Return `numbers` as a tuple of plain ints, or raise `RulesError`."""
        given = self.numbers
        if not isinstance(given, tuple | list):
            raise RulesError(f"numbers must be a tuple, such as (1, 3, 5), not {given!r}")
        if self.when in ("any", "total") and not given:
            raise RulesError(f"numbers must have at least one number for {self.when!r}")
        allowed = _FACES if self.when in ("any", "double") else TOTALS
        return tuple(checked_int("each of numbers", number, allowed) for number in given)
