"""This module makes the workshop's changes to rules and cards. Each result is valid."""

from contextlib import suppress
from dataclasses import replace

from pig_game.engine.cards import Card, When
from pig_game.engine.checks import RulesError
from pig_game.engine.deck import cards_of, with_cards
from pig_game.engine.effects import EFFECTS
from pig_game.engine.rules import MAX_DICE, Rules, faces_of


def with_dice(rules: Rules, dice: int, pick_dice: bool) -> Rules:
    """Return the rules with other dice. Every card stays, even a double with only one die."""
    changed = replace(rules, dice=dice, pick_dice=pick_dice)
    # If there would be too many cards, the doubles stay in their own fields of `Rules`.
    with suppress(RulesError):
        return with_cards(changed, cards_of(rules))
    return changed


def with_sides(rules: Rules, sides: int) -> Rules:
    """Return the rules with dice that have this many sides, and with cards to suit them."""
    cards = [_with_faces_up_to(card, sides) for card in cards_of(rules)]
    without_cards = with_cards(rules, ())
    return with_cards(replace(without_cards, sides=sides), cards)


def with_roll_limit(rules: Rules, rolls: int) -> Rules:
    """Return the rules with at most this many rolls in a turn, or with no limit for 0."""
    if rolls == 1:
        return replace(rules, one_throw=True, max_rolls=0)
    return replace(rules, one_throw=False, max_rolls=rolls)


def new_card(rules: Rules) -> Card:
    """Return a card of extra points for the highest face that has no card yet."""
    free_faces = set(faces_of(rules))
    for card in cards_of(rules):
        if card.when == "any":
            free_faces -= set(card.faces)
    face = max(free_faces, default=rules.sides)
    return with_then(Card("any", (face,)), "plus")


def with_when(rules: Rules, card: Card, when: When) -> Card:
    """Return the card with another kind of roll, and with numbers that suit that kind."""
    if when == card.when:
        return card
    numbers: tuple[int, ...] = ()
    if when == "any":
        numbers = card.faces or (1,)
    elif when == "total":
        commonest_total = rules.dice * (rules.sides + 1) // 2
        numbers = (commonest_total,)
    return replace(card, when=when, numbers=numbers)


def with_then(card: Card, then: str) -> Card:
    """Return the card with another effect, at that effect's usual amount."""
    if then == card.then:
        return card
    effect = EFFECTS[then]
    again = card.again and not effect.loses_the_turn
    return replace(card, then=then, amount=effect.usual_amount or 1, again=again)


def toggled(card: Card, number: int) -> Card | None:
    """Return the card with the number put on or taken off, or None if it cannot do without it."""
    numbers = tuple(sorted(set(card.numbers) ^ {number}))
    # A double or a repeat with no numbers means any double or any repeat.
    if not numbers and card.when not in ("double", "repeat"):
        return None
    return replace(card, numbers=numbers)


def numbers_for(rules: Rules, card: Card) -> list[int]:
    """Return the numbers to choose from for a card.

    The card's own are always among them, so that they can be taken off.
    """
    if card.when in ("any", "double"):
        return list(faces_of(rules))
    fewest_dice = 1 if rules.pick_dice else rules.dice
    most_dice = MAX_DICE if rules.pick_dice else rules.dice
    totals = range(fewest_dice, most_dice * rules.sides + 1)
    return sorted({*totals, *card.numbers})


def _with_faces_up_to(card: Card, sides: int) -> Card:
    """Return the card without its faces above `sides`. If it had only those, it gets `sides`."""
    if not card.faces:
        return card
    faces = tuple(face for face in card.faces if face <= sides)
    return replace(card, numbers=faces or (sides,))
