"""What is said at the table: whose turn it is, what happened, and what to do next."""

from pig_game.engine.cards import deciding_card
from pig_game.engine.events import Banked, Busted, Moment, Scored, Wiped, Won
from pig_game.engine.rules import Rules
from pig_game.text import numbers
from pig_game.text.names import isolated
from pig_game.text.numbers import points, times

WHO_GOES_FIRST = "Who goes first?"
HIGHEST_STARTS = "The highest die starts"
TIE = "A tie! Roll again"

ROLL = "Press Space to roll!"
PICK_AND_ROLL = "Pick your dice, then roll!"
ROLL_OR_HOLD = "Roll again, or hold?"
ADD_IT_UP = "Add it up! Type the answer"
RIGHT = "That's right!"
SPLAT = "SPLAT!"

# Why a press made no move
MUST_ROLL = "Double! You must roll again"
NOTHING_TO_HOLD = "Nothing to hold yet. You must roll first"
THROW_YOUR_OWN = "Throw your own dice, then press what they show"
ENTER_THE_REST = "Enter the rest of the dice first"
ADD_IT_UP_FIRST = "Add it up first: type the answer"
NOT_YOURS_TO_TAKE_BACK = "Dice that the game rolled can't be taken back"
NOTHING_TO_TAKE_BACK = "There is nothing to take back"
TOOK_BACK_HOLD = "Took back the hold"

# With more dice than this, a sum that lists them is too long to read.
_LISTED = 6
_MANY = dict(enumerate(("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"), 2))


def turn_of(name: str) -> str:
    return f"{isolated(name)}'s turn"


def wins(name: str) -> str:
    return f"{isolated(name)} wins!"


def starts(name: str) -> str:
    return f"{isolated(name)} starts!"


def thinking(name: str) -> str:
    return f"{isolated(name)} is thinking…"


def wait_for(name: str) -> str:
    return f"Wait for {isolated(name)} to finish"


def must_wait(name: str) -> str:
    return f"Wait! It's {isolated(name)}'s turn!"


def last_move(name: str, what_happened: str) -> str:
    return f"{isolated(name)}: {what_happened}"


def no_such_face(digit: int) -> str:
    return f"A die shows 1 to 6, not {digit}"


def took_back(face: int) -> str:
    return f"Took back the {face}"


def dice_to_enter(left: int) -> str:
    return "1 more die to enter" if left == 1 else f"{left} more dice to enter"


def throw_real_dice(dice: int, can_hold: bool) -> str:
    if can_hold:
        return f"Hold, or throw {numbers.dice(dice)} and press what you see"
    return f"Throw {numbers.dice(dice)} and press what you see"


def wrong_answer(typed: str) -> str:
    return f"Not {typed}. Count the gold tally marks"


def answer_is(answer: str) -> str:
    return f"That's a tricky one. It makes {answer}: type it in"


def outcome(rules: Rules, moment: Moment, faces: tuple[int, ...], safe: int) -> str:
    """`safe` is what the player now has in the bank. An ordinary roll needs no words."""
    bad = _bad_dice(rules, faces)
    match moment:
        case Busted(lost=0):
            if safe:
                return f"{bad}! No points this turn, {safe} still safe"
            return f"{bad}! No points this turn"
        case Busted(lost=lost):
            if safe:
                return f"{bad}! {points(lost)} lost, {safe} still safe"
            return f"{bad}! {points(lost)} lost"
        case Wiped(lost=lost, banked=0):
            return f"{bad}! {points(lost)} lost. The bank was empty"
        case Wiped(lost=lost):
            return f"{bad}! The bank goes too: {points(lost)} lost"
        case Banked():
            return f"{points(moment.points)} banked. {safe} safe!"
        case Won():
            return f"{points(safe)}! First to {rules.target} wins"
        case Scored():
            return " ".join(_scored(rules, moment, faces, safe))


def addition(scored: Scored, faces: tuple[int, ...]) -> str:
    """The sum being made, without its answer."""
    if not scored.before and not scored.special and 1 < len(faces) <= _LISTED:
        return " + ".join(map(str, faces))
    if scored.multiplier > 1:
        product = f"{sum(faces)} × {scored.multiplier}"
        return f"{scored.before} + {product}" if scored.before else product
    return plus(scored.before, scored.points)


def plus(one: int, other: int) -> str:
    return f"{one} + {other}"


def question(scored: Scored, faces: tuple[int, ...]) -> str:
    """The same sum, in a form that never contains its own answer."""
    if scored.bonus:
        dice = str(scored.points)
    elif len(faces) > _LISTED or (len(faces) == 1 and not scored.before):
        dice = "the dots"
    else:
        dice = " + ".join(map(str, faces))
    if scored.multiplier > 1:
        dice = f"({dice}) × {scored.multiplier}"
    return f"{scored.before} + {dice}" if scored.before else dice.capitalize()


def _bad_dice(rules: Rules, faces: tuple[int, ...]) -> str:
    card = deciding_card(rules, faces)
    face = card.numbers[0] if card and card.numbers else faces[0]
    if faces.count(face) == 1:
        return f"A {face}"
    return f"{_MANY.get(faces.count(face), 'Lots of')} {face}s"


def _scored(rules: Rules, scored: Scored, faces: tuple[int, ...], safe: int) -> list[str]:
    sentences = []
    if scored.bonus:
        sentences.append(f"{_bad_dice(rules, faces)} add {scored.points} to this turn.")
    elif scored.multiplier > 1:
        sentences.append(f"Double! {sum(faces)} counts {times(scored.multiplier)}.")
    elif scored.must_roll:
        sentences.append("Double!")
    if scored.must_roll:
        there = safe + scored.turn_total >= rules.target
        sentences.append("One more good roll to win!" if there else "Roll again!")
    return sentences
