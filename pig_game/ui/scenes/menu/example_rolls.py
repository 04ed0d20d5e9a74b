"""This module chooses the rolls that show a variant's rules on the title screen."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules
from pig_game.strategy.examples import rolls_for
from pig_game.strategy.odds import cards_in_play


class ExampleRoll(NamedTuple):
    """An example is a roll and the card that decides it, which is None if it only scores."""

    card: Card | None
    faces: tuple[int, ...]


@lru_cache(maxsize=32)
def example_rolls(rules: Rules, most: int | None = None) -> list[ExampleRoll]:
    """Return a roll for each card, the most special first, and then one that only scores."""
    examples = list(islice(_find_examples(rules), most))
    return examples or [ExampleRoll(None, (1,) * rules.dice)]


def best_example(rules: Rules) -> ExampleRoll:
    """Return the one roll that best tells these rules from others."""
    return example_rolls(rules, most=1)[0]


def _find_examples(rules: Rules) -> Iterator[ExampleRoll]:
    plain_rolls = rolls_for(rules, None)
    plain_sum = sum(plain_rolls[0]) if plain_rolls else 0
    for card in sorted(cards_in_play(rules), key=_ordinariness):
        last_sums = (card.numbers or (plain_sum,)) if card.when == "repeat" else (0,)
        rolls = (faces for last_sum in last_sums for faces in rolls_for(rules, card, last_sum))
        if faces := next(rolls, None):
            yield ExampleRoll(card, faces)
    if plain_rolls:
        yield ExampleRoll(None, plain_rolls[0])


def _ordinariness(card: Card) -> int:
    """Rank a card: points that grow with the dice, other treats, a lost bank, then a splat."""
    if card.effect.loses_the_bank:
        return 2
    if card.loses:
        return 3
    grows_with_the_dice = card.points(2) > card.points(1)
    return 0 if grows_with_the_dice else 1
