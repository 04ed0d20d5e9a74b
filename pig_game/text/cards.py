"""This module puts one rule card into words. What its effect is called is in `effects.py`."""

from collections.abc import Sequence

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, faces_of, has_doubles, roll_limit
from pig_game.text.effects import EFFECT_WORDS
from pig_game.text.language import _, ngettext
from pig_game.text.numbers import takes_an

_MOST_LISTED = 4
_LISTED_BEFORE_THE_OTHERS = 3
_SHORTEST_RUN = 3


def card_sentence(rules: Rules, card: Card) -> str:
    """Say when a card applies and what it does, with no full stop."""
    # Translators: A rule, as in "If you roll a 1, you go splat". Each clause stands alone.
    return _("{condition}, {effect}").format(
        condition=_condition(rules, card), effect=EFFECT_WORDS[card.then].clause(card)
    )


def card_label(card: Card) -> str:
    """Return a word or two to go beside a card's picture, or "" if the picture says it all."""
    return _(EFFECT_WORDS[card.then].label)


def card_cry(card: Card) -> str:
    """Return what is shouted when a card applies."""
    return EFFECT_WORDS[card.then].cry(card)


def never_applies() -> str:
    return _("This never happens")


def why_never(rules: Rules, card: Card) -> str:
    """Say why a card can never apply under these rules."""
    if card.when == "double" and not has_doubles(rules):
        return _("A double needs two dice or more")
    if card.when == "repeat" and roll_limit(rules) == 1:
        return _("A turn has only one roll")
    if card.when in ("total", "repeat") and card.numbers and not rules.pick_dice:
        possible_totals = range(rules.dice, rules.dice * rules.sides + 1)
        if not any(total in possible_totals for total in card.numbers):
            return _("These dice can't make that")
    return _("Another rule always comes first")


def in_brief(numbers: Sequence[int], among: range | None = None, most: int = 4) -> str:
    """List a card's numbers for its picture, in at most `most` items, as in "1–3, 6".

    If the numbers are faces, `among` is all the faces of the die.
    """
    if among and _are_the_odd_faces(numbers, among):
        # Translators: The odd numbers, on the picture of a rule. Room is very tight.
        return _("odd")
    if among and _are_the_even_faces(numbers, among):
        # Translators: The even numbers, on the picture of a rule. Room is very tight.
        return _("even")
    items = _list_items(numbers, run_template="{first}–{last}")
    if len(items) <= most:
        return ", ".join(items)
    return ", ".join(items[: max(1, most - 1)]) + "…"


def _condition(rules: Rules, card: Card) -> str:
    """Return the clause that says which rolls a card applies to."""
    match card.when:
        case "any":
            return _face_condition(rules, card.numbers)
        case "double":
            return _double_condition(rules, card.numbers)
        case "total":
            return _("If the total is {numbers}").format(numbers=_alternatives(card.numbers))
        case "repeat":
            return _repeat_condition(rules, card.numbers)


def _face_condition(rules: Rules, faces: Sequence[int]) -> str:
    """Return the condition of a card that applies when any die shows one of these faces."""
    if _are_the_odd_faces(faces, faces_of(rules)):
        return _("If you roll an odd number")
    if _are_the_even_faces(faces, faces_of(rules)):
        return _("If you roll an even number")
    if has_doubles(rules) or len(set(faces)) > 1:
        # Translators: {numbers} is like "1" or "1, 2 or 6". One die that shows it is enough.
        return _("If you roll any {numbers}").format(numbers=_alternatives(faces))
    if takes_an(faces[0]):
        return _("If you roll an {face}").format(face=faces[0])
    return _("If you roll a {face}").format(face=faces[0])


def _double_condition(rules: Rules, faces: Sequence[int]) -> str:
    """Return the condition of a card that applies when all the dice show the same face."""
    if len(set(faces)) > 1:
        return _("If you roll a double {numbers}").format(numbers=_alternatives(faces))
    if rules.pick_dice:
        # One picked die is never a double, though it does match itself.
        if faces:
            return _("If 2 or more dice are all {face}s").format(face=faces[0])
        return _("If 2 or more dice all match")
    if rules.dice > 2:
        if faces:
            return _("If you roll all {face}s").format(face=faces[0])
        return _("If all the dice match")
    if faces:
        return _("If you roll two {face}s").format(face=faces[0])
    return _("If you roll a double")


def _repeat_condition(rules: Rules, totals: Sequence[int]) -> str:
    """Return the condition of a card that applies when a roll adds up to the same as the last."""
    if not totals:
        if has_doubles(rules):
            return _("If the same total comes twice")
        return _("If the same number comes twice")
    if has_doubles(rules):
        # Translators: {numbers} is like "7" or "7 or 11".
        message = _("If the total is {numbers} twice in a row")
    else:
        # Translators: {numbers} is like "6" or "5 or 6".
        message = _("If you roll {numbers} twice in a row")
    return message.format(numbers=_alternatives(totals))


def _are_the_odd_faces(numbers: Sequence[int], faces: range) -> bool:
    return set(numbers) == set(faces[::2])


def _are_the_even_faces(numbers: Sequence[int], faces: range) -> bool:
    return set(numbers) == set(faces[1::2])


def _alternatives(numbers: Sequence[int]) -> str:
    """List numbers as alternatives, as in "1, 3 to 5 or 8"."""
    # Translators: A run of numbers, as in "3 to 5".
    items = _list_items(numbers, run_template=_("{first} to {last}"))
    if len(items) == 1:
        return items[0]
    if len(items) <= _MOST_LISTED:
        # Translators: A list of numbers, as in "1, 2 or 6".
        return _("{numbers} or {last}").format(numbers=", ".join(items[:-1]), last=items[-1])
    listed = ", ".join(items[:_LISTED_BEFORE_THE_OTHERS])
    others = len(items) - _LISTED_BEFORE_THE_OTHERS
    message = ngettext("{numbers} or {others} other", "{numbers} or {others} others", others)
    return message.format(numbers=listed, others=others)


def _list_items(numbers: Sequence[int], run_template: str) -> list[str]:
    """Write numbers in order, with three or more in a row as a single item."""
    items = []
    for run in _consecutive_runs(numbers):
        if len(run) >= _SHORTEST_RUN:
            items.append(run_template.format(first=run[0], last=run[-1]))
        else:
            items.extend(str(number) for number in run)
    return items


def _consecutive_runs(numbers: Sequence[int]) -> list[list[int]]:
    """Sort numbers into runs that have no gaps: 1, 2 and 5 give [1, 2] and [5]."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs
