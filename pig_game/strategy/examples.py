"""This module finds rolls that show what a card does."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle, islice, product

from pig_game.engine.cards import Card
from pig_game.engine.deck import deciding_card
from pig_game.engine.rules import Rules, faces_of

_GOOD_FACE_SHARE = 0.7  # of the highest face
_TOTALS_TRIED = 3


@lru_cache(maxsize=64)
def rolls_for(rules: Rules, card: Card | None, last_sum: int = 0) -> tuple[tuple[int, ...], ...]:
    """Return some rolls that the card decides, the most ordinary first.

    With no card, return some rolls that just score their sum.
    """
    candidates = set(_candidates(rules, card))
    found = [roll for roll in candidates if deciding_card(rules, roll, last_sum) == card]
    return tuple(sorted(found, key=lambda roll: (_oddness(rules, roll), roll)))


def _oddness(rules: Rules, roll: tuple[int, ...]) -> tuple[int, int, float]:
    """Return a sort key that prefers the usual number of dice, then varied and good faces."""
    mean_face = sum(roll) / len(roll)
    good_face = _GOOD_FACE_SHARE * rules.sides
    return abs(len(roll) - rules.dice), -len(set(roll)), abs(mean_face - good_face)


def _candidates(rules: Rules, card: Card | None) -> Iterator[tuple[int, ...]]:
    """Yield a varied sample of rolls, since there can be far too many to try them all."""
    totals = card.numbers[:_TOTALS_TRIED] if card and card.when in ("total", "repeat") else ()
    counts = {rules.dice}
    if rules.pick_dice:
        counts.update((1, 2))
        counts.update(math.ceil(total / rules.sides) for total in totals)
    for dice in counts:
        for first, second in product(faces_of(rules), repeat=2):
            third = min(rules.sides, second + 1)
            yield (first,) + (second,) * (dice - 1)
            yield tuple(islice(cycle((first, second, third)), dice))
        for total in totals:
            if dice <= total <= dice * rules.sides:
                yield _evenest_roll(total, dice)


def _evenest_roll(total: int, dice: int) -> tuple[int, ...]:
    """Return the roll with this sum whose faces differ least."""
    face, one_higher = divmod(total, dice)
    return (face,) * (dice - one_higher) + (face + 1,) * one_higher
