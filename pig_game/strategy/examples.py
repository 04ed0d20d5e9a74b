"""Rolls that show what a card does."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from pig_game.engine.cards import Card
from pig_game.engine.deck import deciding_card
from pig_game.engine.rules import Rules, faces_of


@lru_cache(maxsize=64)
def rolls_for(rules: Rules, card: Card | None, last_sum: int = 0) -> tuple[tuple[int, ...], ...]:
    """Some that it decides, the most ordinary first. With no card, some that only score."""
    found = {
        roll for roll in set(_rolls(rules, card)) if deciding_card(rules, roll, last_sum) == card
    }
    usual = 0.7 * rules.sides
    return tuple(
        sorted(
            found,
            key=lambda roll: (
                abs(len(roll) - rules.dice),
                -len(set(roll)),
                abs(sum(roll) / len(roll) - usual),
                roll,
            ),
        )
    )


def _rolls(rules: Rules, card: Card | None) -> Iterator[tuple[int, ...]]:
    faces = faces_of(rules)
    totals = card.numbers[:3] if card and card.when == "total" else ()
    picked = {1, 2, *(-(-total // rules.sides) for total in totals)} if rules.pick_dice else set()
    for dice in {rules.dice} | picked:
        for one, other in product(faces, repeat=2):
            yield (one, *[other] * (dice - 1))
            yield tuple((one, other, min(rules.sides, other + 1))[n % 3] for n in range(dice))
        for total in totals:
            even, extra = divmod(total, dice)
            if dice <= total <= dice * rules.sides:
                yield (*[even] * (dice - extra), *[even + 1] * extra)
