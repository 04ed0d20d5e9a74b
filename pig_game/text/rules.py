"""Any rules in short sentences for a child. Every rules text on screen comes from here."""

from pig_game.engine.cards import Card, cards_of, deciding_card
from pig_game.engine.rules import Rules, has_doubles
from pig_game.text.numbers import times

_ROLL = {1: "Roll one die.", 2: "Roll two dice.", 3: "Roll three dice."}


def describe(rules: Rules, for_beginners: bool = False) -> list[str]:
    """The whole of the rules. Beginners are also told what every variant has in common."""
    sentences = [_dice(rules)]
    if for_beginners:
        sentences.append(
            "Add up the dots."
            if rules.one_throw
            else "Add up the dots, and roll again if you dare."
        )
    # The commonest card comes first, though it is not the first to be tried.
    cards = sorted(cards_of(rules), key=lambda card: card.when != "any")
    sentences += [_sentence(rules, card) for card in cards]
    if rules.pick_dice:
        doubles = [card.numbers[0] for card in cards if card.when == "double" and card.numbers]
        sentences += [f"One die alone is never all {face}s." for face in doubles]
    if rules.one_throw:
        sentences.append("A good throw is banked at once.")
    else:
        sentences.append("Hold to bank your points.")
    return [*sentences, f"First to {rules.target} wins."]


def all_showing(rules: Rules, face: int) -> str:
    return f"Two {face}s" if _pair(rules) else f"All {face}s"


def card_label(card: Card) -> str:
    """A word or two to go beside its picture."""
    return {"bust": "Splat!", "wipe": "Bank too!"}.get(card.then, "")


def game_lasts(minutes: float | None) -> str:
    if minutes is None:
        return "A game lasts …"
    if minutes < 1:
        return "A game lasts under a minute"
    if minutes < 1.5:
        return "A game lasts about 1 minute"
    if minutes <= 90:
        rounded = round(minutes) if minutes < 15 else 5 * round(minutes / 5)
        return f"A game lasts about {rounded} minutes"
    if minutes < 24 * 60:
        return f"A game lasts about {round(minutes / 60)} hours"
    return "A game lasts days and days"


def hardly_ends(rules: Rules) -> str:
    if rules.dice > 8 and not rules.pick_dice:
        return "This game would hardly ever end! Try fewer dice."
    return "This game would hardly ever end! Try a lower target."


def _pair(rules: Rules) -> bool:
    return rules.dice == 2 and not rules.pick_dice


def _dice(rules: Rules) -> str:
    if rules.pick_dice:
        return "Pick how many dice to roll."
    return _ROLL.get(rules.dice, f"Roll {rules.dice} dice.")


def _sentence(rules: Rules, card: Card) -> str:
    if not card.numbers:
        return _other_doubles(rules, card)
    face = card.numbers[0]
    if card.then == "wipe":
        return f"{all_showing(rules, face)} lose your banked points too."
    if card.then == "bonus":
        return (
            f"{all_showing(rules, face)} add {card.amount} to this turn's points, "
            "but you must roll again."
        )
    if not has_doubles(rules):
        return f"A {face} loses this turn's points."
    if _pair(rules) and deciding_card(rules, (face, face)) != card:
        return f"One {face} loses this turn's points."
    return f"Any {face} loses this turn's points."


def _other_doubles(rules: Rules, card: Card) -> str:
    counts = times(card.amount)
    if _pair(rules):
        if card.amount == 1:
            return "Any other double means you must roll again."
        if card.again:
            return f"Any other double counts {counts}, and you must roll again."
        return f"Any other double counts {counts}."
    dice = "two or more dice" if rules.pick_dice else "the dice"
    if card.amount == 1:
        return f"If {dice} all show the same good number, you must roll again."
    if card.again:
        return (
            f"If {dice} all show the same good number, they count {counts}, "
            "and you must roll again."
        )
    return f"If {dice} all show the same good number, they count {counts}."
