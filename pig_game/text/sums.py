"""This module writes the sums that rolls make, to be shown or to be asked."""

from pig_game.engine.events import Scored
from pig_game.text.language import _, ngettext

# With more dice than this, a sum that lists them is too long to read.
_MOST_DICE_LISTED = 6
# Only this kind of die shows dots. The others show numerals.
_SIDES_WITH_DOTS = 6


def addition(scored: Scored, faces: tuple[int, ...]) -> str:
    """Write the sum that a roll makes, without its answer."""
    if scored.takes_away:
        return _subtraction(scored)
    if scored.multiplier > 1:
        product = f"{sum(faces)} × {scored.multiplier}"
        return f"{scored.before} + {product}" if scored.before else product
    lists_the_dice = not scored.before and not scored.bonus and len(faces) <= _MOST_DICE_LISTED
    if lists_the_dice and scored.extra:
        return plus(*faces, scored.extra)
    if lists_the_dice and len(faces) > 1:
        return plus(*faces)
    if scored.extra:
        return plus(scored.before, sum(faces), scored.extra)
    return plus(scored.before, scored.points)


def plus(*terms: int) -> str:
    """Write the sum of some numbers, without its answer."""
    return " + ".join(str(term) for term in terms)


def card_amount(scored: Scored) -> str:
    """Write what a card did to a roll's points, such as "+10", or "" if it did nothing to them."""
    if scored.takes_away:
        return f"−{-scored.points}" if scored.points else ""
    if scored.bonus:
        return f"= {scored.points}"
    if scored.multiplier > 1:
        return f"×{scored.multiplier}"
    return f"+{scored.extra}" if scored.extra else ""


def question(scored: Scored, faces: tuple[int, ...], sides: int) -> str:
    """Write the sum that a roll makes, in a form that does not give its answer away."""
    if scored.takes_away:
        return _subtraction(scored)
    face_is_the_answer = len(faces) == 1 and not scored.before and not scored.extra
    if scored.bonus:
        term = str(scored.points)
    elif len(faces) <= _MOST_DICE_LISTED and not face_is_the_answer:
        term = plus(*faces)
    elif scored.before or scored.special:
        term = _dice_as_a_term(len(faces), sides)
    else:
        return _dice_as_a_question(len(faces), sides)
    if scored.multiplier > 1:
        term = f"({term}) × {scored.multiplier}"
    if scored.extra:
        term = f"{term} + {scored.extra}"
    return f"{scored.before} + {term}" if scored.before else term


def _subtraction(scored: Scored) -> str:
    """Write what was really taken, which may be less than the card's amount."""
    return f"{scored.before} − {-scored.points}"


def _dice_as_a_term(dice: int, sides: int) -> str:
    """Name the dice as one part of a longer sum."""
    if sides == _SIDES_WITH_DOTS:
        # Translators: The dots on the dice, in a sum such as "12 + the dots = ?".
        return _("the dots")
    # Translators: In a sum such as "12 + the dice = ?".
    return ngettext("the die", "the dice", dice)


def _dice_as_a_question(dice: int, sides: int) -> str:
    """Name the dice as all that there is to add up."""
    if sides == _SIDES_WITH_DOTS:
        # Translators: The dots on the dice, in the sum "The dots = ?".
        return _("The dots")
    # Translators: In the sum "The dice = ?".
    return ngettext("The die", "The dice", dice)
