"""One card, in words."""

from collections.abc import Sequence
from itertools import groupby

from pig_game.engine.cards import Card
from pig_game.engine.rules import Rules, faces_of, has_doubles
from pig_game.text.language import _
from pig_game.text.numbers import times

_MOST_LISTED = 4
# For one thing, and for several.
_DOES = {
    "bust": ("{roll} is a splat", "{roll} are a splat"),
    "wipe": ("{roll} empties your bank", "{roll} empty your bank"),
    "bonus": ("{roll} scores {amount}", "{roll} score {amount}"),
    "times": ("{roll} counts {times}", "{roll} count {times}"),
}
_DOES_AGAIN = {
    "bonus": ("{roll} scores {amount}: roll again", "{roll} score {amount}: roll again"),
    "times": ("{roll} counts {times}: roll again", "{roll} count {times}: roll again"),
}
_ONLY_AGAIN = ("{roll} makes you roll again", "{roll} make you roll again")


def card_sentence(rules: Rules, card: Card) -> str:
    """With no full stop."""
    roll, several = _roll(rules, card)
    templates = (_DOES_AGAIN if card.again else _DOES)[card.then]
    if card.again and card.then == "times" and card.amount == 1:
        templates = _ONLY_AGAIN
    return templates[several].format(roll=roll, amount=card.amount, times=times(card.amount))


def card_label(card: Card) -> str:
    """A word or two to go beside its picture."""
    return {"bust": "Splat!", "wipe": "Bank too!"}.get(card.then, "")


def card_cry(card: Card) -> str:
    """What is shouted when it applies."""
    if card.then == "bonus":
        return f"+{card.amount}!"
    return card_label(card) or ("Again!" if card.amount == 1 else f"×{card.amount}!")


def why_never(rules: Rules, card: Card) -> str:
    """For a card that can never apply."""
    if card.when == "double" and not has_doubles(rules):
        return "A double needs two dice or more"
    if card.when == "repeat" and (rules.one_throw or rules.max_rolls == 1):
        return "A turn has only one roll"
    possible = range(1 if rules.pick_dice else rules.dice, rules.dice * rules.sides + 1)
    if card.when == "total" and not (rules.pick_dice or set(possible) & set(card.numbers)):
        return "These dice can't make that"
    return "Another rule always comes first"


def in_brief(numbers: Sequence[int], among: range | None = None, most: int = 4) -> str:
    """For a picture, in `most` items. `among` is the faces, if they are faces."""
    if among and (kind := _odd_or_even(numbers, among)):
        return kind
    runs = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in _runs(numbers)]
    return ", ".join(runs) if len(runs) <= most else f"{', '.join(runs[: max(1, most - 1)])}…"


def all_showing(rules: Rules, face: int) -> str:
    return f"Two {face}s" if is_pair(rules) else f"All {face}s"


def is_pair(rules: Rules) -> bool:
    return rules.dice == 2 and not rules.pick_dice


def a_face(face: int) -> str:
    return f"An {face}" if face in (8, 11, 18) else f"A {face}"


def _roll(rules: Rules, card: Card) -> tuple[str, bool]:
    """What the card is about, and whether that is a plural."""
    numbers, one_die = sorted(set(card.numbers)), not has_doubles(rules)
    match card.when:
        case "repeat":
            return "The same number twice" if one_die else "The same total twice", False
        case "total":
            return f"A total of {_either(numbers)}", False
        case "double" if len(numbers) == 1:
            return (f"Two {numbers[0]}s" if one_die else all_showing(rules, numbers[0])), True
        case "double" if numbers:
            return f"A double {_either(numbers)}", False
        case "double":
            return "Any double" if one_die or is_pair(rules) else "A roll that is all alike", False
    if kind := _odd_or_even(numbers, faces_of(rules)):
        return f"Any {kind} number", False
    return (
        a_face(numbers[0]) if one_die and len(numbers) == 1 else f"Any {_either(numbers)}"
    ), False


def _odd_or_even(numbers: Sequence[int], faces: range) -> str:
    halves = {"odd": faces[::2], "even": faces[1::2]}
    return next((kind for kind, half in halves.items() if set(half) == set(numbers)), "")


def _either(numbers: Sequence[int]) -> str:
    *most, last = [
        f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in _runs(numbers)
    ]
    if len(most) >= _MOST_LISTED:
        return f"{', '.join(most[:3])} or {len(most) - 2} others"
    return f"{', '.join(most)} or {last}" if most else last


def _runs(numbers: Sequence[int]) -> list[list[int]]:
    """Three or more in a row are kept together."""
    counted = enumerate(sorted(set(numbers)))
    rows = ([n for _, n in row] for _, row in groupby(counted, lambda pair: pair[1] - pair[0]))
    return [run for row in rows for run in ([row] if len(row) > 2 else [[n] for n in row])]


def never_applies() -> str:
    return _("This never happens")
