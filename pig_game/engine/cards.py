"""Rules as a list of cards, each saying "when this, then that"."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pig_game.engine.rules import Rules, has_doubles


@dataclass(frozen=True)
class Card:
    """ "any" is a die that shows one of `numbers`. "double" is two or more dice that all show
    the same one of them, or the same face at all if there are none.

    "bonus" adds `amount` in place of the sum, and "times" adds the sum times `amount`.
    """

    when: Literal["any", "double"]
    numbers: tuple[int, ...] = ()
    then: Literal["bust", "wipe", "bonus", "times"] = "bust"
    amount: int = 1
    again: bool = False

    @property
    def loses(self) -> bool:
        return self.then in ("bust", "wipe")

    def matches(self, faces: tuple[int, ...]) -> bool:
        if self.when == "any":
            return any(face in self.numbers for face in faces)
        double = len(faces) > 1 and len(set(faces)) == 1
        return double and (not self.numbers or faces[0] in self.numbers)

    def points(self, faces: tuple[int, ...]) -> int:
        return self.amount if self.then == "bonus" else sum(faces) * self.amount


@lru_cache(maxsize=64)
def cards_of(rules: Rules) -> tuple[Card, ...]:
    """In the order in which they are tried, and without any that would change nothing."""
    bad, cards = (rules.bad_number,), []
    if has_doubles(rules) and rules.all_bad == "wipe":
        cards.append(Card("double", bad, "wipe"))
    if has_doubles(rules) and rules.all_bad == "bonus":
        cards.append(Card("double", bad, "bonus", rules.bonus, again=True))
    cards.append(Card("any", bad))
    if has_doubles(rules) and (rules.doubles_multiplier > 1 or rules.doubles_roll_again):
        cards.append(
            Card("double", (), "times", rules.doubles_multiplier, rules.doubles_roll_again)
        )
    return tuple(cards)


def deciding_card(rules: Rules, faces: tuple[int, ...]) -> Card | None:
    """The first that matches. With none, the sum is added."""
    return next((card for card in cards_of(rules) if card.matches(faces)), None)
