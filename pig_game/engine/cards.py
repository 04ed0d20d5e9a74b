"""One rule, which says "when this, then that"."""

from dataclasses import dataclass
from typing import Literal, get_args

from pig_game.engine.checks import RulesError, check_switch, check_word, whole

When = Literal["any", "double", "total", "repeat"]
Then = Literal["bust", "wipe", "bonus", "times"]

TOTALS = range(1, 2001)
BONUSES, MULTIPLIERS = range(1, 1001), range(1, 11)
_FACES = range(1, 21)


@dataclass(frozen=True)
class Card:
    """When a roll matches, it decides what the roll does.

    "any" is a die that shows one of `numbers`. "double" is two or more dice that all show the same
    one of them, or the same face at all if there are none. "total" is a sum among them, and
    "repeat" is the same sum as the turn's last roll.

    "bonus" adds `amount` in place of the sum, and "times" adds the sum times `amount`. With either,
    `again` forces another roll.
    """

    when: When
    numbers: tuple[int, ...] = ()
    then: Then = "bust"
    amount: int = 1
    again: bool = False

    def __post_init__(self) -> None:
        check_word("when", self.when, get_args(When))
        check_word("then", self.then, get_args(Then))
        check_switch("again", self.again)
        amounts = MULTIPLIERS if self.then == "times" else BONUSES
        object.__setattr__(self, "amount", whole("amount", self.amount, amounts))
        object.__setattr__(self, "numbers", self._checked_numbers())
        if self.again and self.loses:
            raise RulesError(f"again goes only with 'bonus' and 'times', not with {self.then!r}")

    @property
    def loses(self) -> bool:
        return self.then in ("bust", "wipe")

    @property
    def faces(self) -> tuple[int, ...]:
        """Those that it names."""
        return () if self.when == "total" else self.numbers

    def matches(self, faces: tuple[int, ...], last_sum: int = 0) -> bool:
        match self.when:
            case "any":
                return any(face in self.numbers for face in faces)
            case "double":
                alike = len(faces) > 1 and len(set(faces)) == 1
                return alike and (not self.numbers or faces[0] in self.numbers)
            case "total":
                return sum(faces) in self.numbers
            case "repeat":
                return sum(faces) == last_sum

    @property
    def flat(self) -> int:
        """A scoring card adds this, and the sum `times` over."""
        return self.amount if self.then == "bonus" else 0

    @property
    def times(self) -> int:
        return self.amount if self.then == "times" else 0

    def points(self, total: int) -> int:
        return self.flat + self.times * total

    def _checked_numbers(self) -> tuple[int, ...]:
        given = self.numbers
        if not isinstance(given, tuple | list):
            raise RulesError(f"numbers must be a tuple, such as (1, 3, 5), not {given!r}")
        if self.when == "repeat" and given:
            raise RulesError(f"numbers must be empty for 'repeat', not {given!r}")
        if self.when in ("any", "total") and not given:
            raise RulesError(f"numbers must have at least one number for {self.when!r}")
        allowed = TOTALS if self.when == "total" else _FACES
        return tuple(whole("each of numbers", number, allowed) for number in given)
