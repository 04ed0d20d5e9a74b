"""This module lists a game's cards: its own, and those that the fields of `Rules` stand for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, has_doubles

# This is what a roll does when no card matches: it scores its sum. Its `when` is never read.
PLAIN_ROLL = Card("double", (), "times", 1)


@lru_cache(maxsize=64)
def cards_of(rules: Rules) -> tuple[Card, ...]:
    """Return every card of the rules, in the order in which they are tried.

    Fields that change nothing give no card.
    """
    cards = list(rules.cards)
    if rules.bad_number is not None:
        bad = (rules.bad_number,)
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


def with_cards(rules: Rules, cards: Sequence[Card]) -> Rules:
    """Return the rules with exactly these cards, or raise `RulesError`.

    This is the opposite of `cards_of`. As many cards as possible are kept in the fields.
    """
    bare = replace(
        rules,
        cards=(),
        bad_number=None,
        all_bad="bust",
        bonus=Rules.bonus,
        doubles_multiplier=1,
        doubles_roll_again=False,
    )
    for split in range(len(cards)):
        own_cards, field_cards = tuple(cards[:split]), tuple(cards[split:])
        with_fields = _as_fields(bare, field_cards)
        if cards_of(with_fields) == field_cards:
            return replace(with_fields, cards=own_cards)
    return replace(bare, cards=tuple(cards))


def deciding_card(rules: Rules, faces: tuple[int, ...], last_sum: int = 0) -> Card | None:
    """Return the first card that matches a roll, or None if the roll just scores its sum."""
    return next((card for card in cards_of(rules) if card.matches(faces, last_sum)), None)


def has_card(rules: Rules, when: str) -> bool:
    """Say whether any card of the rules has this `when`."""
    return any(card.when == when for card in cards_of(rules))


def can_take_away(rules: Rules) -> bool:
    """Say whether a card can bring a turn back to no points without ending it."""
    return any(card.effect.takes_away for card in cards_of(rules))


def _as_fields(rules: Rules, cards: Sequence[Card]) -> Rules:
    """Return the rules with their fields set to stand for these cards, as nearly as they can."""
    for card in cards:
        if card.when == "any":
            rules = replace(rules, bad_number=card.numbers[0])
        elif card.then == "times":
            rules = replace(rules, doubles_multiplier=card.amount, doubles_roll_again=card.again)
        elif card.then == "bonus":
            rules = replace(rules, all_bad="bonus", bonus=card.amount)
        elif card.then == "wipe":
            rules = replace(rules, all_bad="wipe")
    return rules
