"""Any rules in short sentences for a child. Every rules text on screen comes from here."""

from pig_game.engine.cards import Card
from pig_game.engine.deck import deciding_card
from pig_game.engine.rules import Rules, has_doubles, roll_limit
from pig_game.strategy.endless import Endless
from pig_game.strategy.odds import cards_in_play
from pig_game.text.cards import a_face, all_showing, card_sentence, is_pair
from pig_game.text.numbers import times

_COUNTS = {1: "one die", 2: "two dice", 3: "three dice"}
_ENDLESS = {
    Endless.NOTHING_TO_HOLD: "Nobody could ever bank a point! Let some roll just score.",
    Endless.NO_REASON_TO_STOP: "A turn could go on for ever! Add a splat, or set the most rolls.",
    Endless.ALWAYS_A_TIE: "Every turn scores the same, so it would always be a tie! Add a splat.",
}


def describe(rules: Rules, for_beginners: bool = False) -> list[str]:
    """The whole of the rules. Beginners are also told what every variant has in common."""
    sentences = [_dice(rules)]
    if for_beginners:
        one_roll = roll_limit(rules) == 1
        sentences.append("Add them up." if one_roll else "Add them up, and roll again if you dare.")
    return [*sentences, *_cards(rules), *_turn_and_finish(rules)]


def goal(rules: Rules) -> str:
    if rules.finish == "rounds":
        return "1 round" if rules.rounds == 1 else f"{rules.rounds} rounds"
    return f"First to {rules.target}" if rules.finish == "first" else f"Race to {rules.target}"


def might_never_end(why: Endless) -> str:
    return _ENDLESS[why]


def game_lasts(minutes: float) -> str:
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
    if rules.finish == "rounds":
        return "This game would hardly ever end! Try fewer rounds."
    if rules.dice > 8 and not rules.pick_dice:
        return "This game would hardly ever end! Try fewer dice."
    return "This game would hardly ever end! Try a lower target."


def _dice(rules: Rules) -> str:
    if rules.sides == 6:
        dice = _COUNTS.get(rules.dice, f"{rules.dice} dice")
        return "Pick how many dice to roll." if rules.pick_dice else f"Roll {dice}."
    if rules.pick_dice:
        return f"Pick how many {rules.sides}-sided dice to roll."
    return f"Roll {_COUNTS.get(rules.dice, f'{rules.dice} dice')} with {rules.sides} sides."


def _cards(rules: Rules) -> list[str]:
    cards = cards_in_play(rules)
    if rules.cards or rules.bad_number is None:
        sentences = [f"{card_sentence(rules, card)}." for card in cards] or ["Nothing is a splat."]
        return sentences + ["The first rule that fits counts."] * (len(cards) > 1)
    # The commonest card comes first, though it is not the first to be tried.
    sentences = [_sentence(rules, card) for card in sorted(cards, key=lambda c: c.when != "any")]
    doubles = [card.numbers[0] for card in cards if card.when == "double" and card.numbers]
    return (
        sentences + [f"One die alone is never all {face}s." for face in doubles] * rules.pick_dice
    )


def _turn_and_finish(rules: Rules) -> list[str]:
    turn = {0: "Hold to bank your points.", 1: "A good throw is banked at once."}.get(
        roll_limit(rules), f"Hold to bank your points. After {rules.max_rolls} rolls you must."
    )
    savers = {0: [], 1: ["Everyone has a life saver, for one splat."]}.get(
        rules.life_savers, [f"Everyone has {rules.life_savers} life savers, each for one splat."]
    )
    finish = {
        "first": f"First to {rules.target} wins.",
        "equal-turns": f"Once someone has {rules.target}, finish the round. Most points wins.",
        "rounds": f"Most points after {goal(rules)} wins.",
    }
    return [turn, *savers, finish[rules.finish]]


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
        return f"{a_face(face)} loses this turn's points."
    if is_pair(rules) and deciding_card(rules, (face, face)) != card:
        return f"One {face} loses this turn's points."
    return f"Any {face} loses this turn's points."


def _other_doubles(rules: Rules, card: Card) -> str:
    counts = times(card.amount)
    if is_pair(rules):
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
