"""The changes that can be made to rules in the workshop. Each gives rules that are valid."""

from contextlib import suppress
from dataclasses import replace

from pig_game.engine.cards import Card, When
from pig_game.engine.checks import RulesError
from pig_game.engine.deck import cards_of, with_cards
from pig_game.engine.effects import EFFECTS
from pig_game.engine.rules import MAX_DICE, Rules, faces_of


def with_dice(rules: Rules, dice: int, pick_dice: bool) -> Rules:
    """The cards stay as they are, even a double that one die can never roll."""
    changed = replace(rules, dice=dice, pick_dice=pick_dice)
    # With no room for them among `cards`, the doubles wait in their fields.
    with suppress(RulesError):
        return with_cards(changed, cards_of(rules))
    return changed


def with_sides(rules: Rules, sides: int) -> Rules:
    """A card loses the faces that the new dice lack. If it had only those, it takes the highest."""
    cards = [
        replace(card, numbers=tuple(face for face in card.faces if face <= sides) or (sides,))
        if card.faces
        else card
        for card in cards_of(rules)
    ]
    return with_cards(replace(with_cards(rules, ()), sides=sides), cards)


def with_roll_limit(rules: Rules, rolls: int) -> Rules:
    return replace(rules, one_throw=rolls == 1, max_rolls=0 if rolls == 1 else rolls)


def new_card(rules: Rules) -> Card:
    """A treat, for a face that has no rule yet."""
    taken = {face for card in cards_of(rules) if card.when == "any" for face in card.faces}
    face = max(set(faces_of(rules)) - taken, default=rules.sides)
    return with_then(Card("any", (face,)), "bonus")


def with_when(rules: Rules, card: Card, when: When) -> Card:
    if when == card.when:
        return card
    commonest = rules.dice * (rules.sides + 1) // 2
    numbers = {"any": card.faces or (1,), "total": (commonest,)}.get(when, ())
    return replace(card, when=when, numbers=numbers)


def with_then(card: Card, then: str) -> Card:
    if then == card.then:
        return card
    effect = EFFECTS[then]
    again = card.again and effect.scores
    return replace(card, then=then, amount=effect.usual_amount or 1, again=again)


def toggled(card: Card, number: int) -> Card | None:
    """None if that would take away the only number of a card that needs one."""
    numbers = tuple(sorted({*card.numbers} ^ {number}))
    return replace(card, numbers=numbers) if numbers or card.when == "double" else None


def numbers_for(rules: Rules, card: Card) -> list[int]:
    """Those to choose from. The card's own are always among them, so that they can be taken off."""
    if card.when != "total":
        return [] if card.when == "repeat" else list(faces_of(rules))
    fewest, most = (1, MAX_DICE) if rules.pick_dice else (rules.dice, rules.dice)
    return sorted({*range(fewest, most * rules.sides + 1), *card.numbers})
