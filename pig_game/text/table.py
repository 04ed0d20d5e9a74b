"""What is said at the table: whose turn it is, what happened, and what to do next."""

from pig_game.engine.cards import Card
from pig_game.engine.events import Banked, Busted, Outcome, Saved, Scored, Wiped, Won
from pig_game.engine.rules import Rules
from pig_game.text import numbers
from pig_game.text.cards import a_face
from pig_game.text.language import _
from pig_game.text.names import isolated
from pig_game.text.numbers import points, times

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


def no_such_face(number: int, sides: int) -> str:
    return f"A die shows 1 to {sides}, not {number}"


def one_digit_or_two(digit: int) -> str:
    return f"Press Space for {digit}, or type the next digit"


def rolls_left(rolls: int) -> str:
    return f"{rolls} left"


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


def explain_outcome(
    rules: Rules, outcome: Outcome, faces: tuple[int, ...], card: Card | None, safe: int
) -> str:
    """`safe` is what the player now has in the bank. An ordinary roll needs no words."""
    bad = _deciding_dice(faces, card)
    match outcome:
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
            return f"{points(outcome.points)} banked. {safe} safe!"
        case Saved(spared=spared):
            return f"{bad}! The life saver keeps your {spared}"
        case Won() if rules.finish == "first":
            return f"{points(safe)}! First to {rules.target} wins"
        case Won():
            return f"{points(safe)}! The most points wins"
        case Scored():
            return " ".join(_scored(rules, outcome, faces, card, safe) if card else ())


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


def question(scored: Scored, faces: tuple[int, ...], sides: int) -> str:
    """The same sum, in a form that never contains its own answer."""
    if scored.bonus:
        dice = str(scored.points)
    elif len(faces) > _LISTED or (len(faces) == 1 and not scored.before):
        dice = "the dots" if sides == 6 else "the dice" if len(faces) > 1 else "the die"
    else:
        dice = " + ".join(map(str, faces))
    if scored.multiplier > 1:
        dice = f"({dice}) × {scored.multiplier}"
    return f"{scored.before} + {dice}" if scored.before else dice.capitalize()


def _deciding_dice(faces: tuple[int, ...], card: Card | None) -> str:
    if not card:
        return ""
    if card.when == "repeat":
        return f"{sum(faces)} again"
    if card.when == "total" and len(faces) > 1:
        return f"A total of {sum(faces)}"
    face = next((face for face in faces if face in card.numbers), faces[0])
    if faces.count(face) == 1:
        return a_face(face)
    return f"{_MANY.get(faces.count(face), 'Lots of')} {face}s"


def _scored(
    rules: Rules, scored: Scored, faces: tuple[int, ...], card: Card, safe: int
) -> list[str]:
    dice, sentences = _deciding_dice(faces, card), []
    cause = "Double" if card.when == "double" else dice
    if scored.bonus and card.when == "double":
        sentences.append(f"{dice} add {scored.points} to this turn.")
    elif scored.bonus:
        sentences.append(f"{dice}! That scores {scored.points}.")
    elif scored.multiplier > 1:
        sentences.append(f"{cause}! {sum(faces)} counts {times(scored.multiplier)}.")
    elif scored.must_roll:
        sentences.append(f"{cause}!")
    if scored.must_roll:
        there = rules.finish == "first" and safe + scored.turn_total >= rules.target
        sentences.append("One more good roll to win!" if there else "Roll again!")
    return sentences


def who_goes_first() -> str:
    return _("Who goes first?")


def highest_starts() -> str:
    return _("The highest die starts")


def tie() -> str:
    return _("A tie! Roll again")


def press_to_roll() -> str:
    return _("Press Space to roll!")


def pick_and_roll() -> str:
    return _("Pick your dice, then roll!")


def roll_or_hold() -> str:
    return _("Roll again, or hold?")


def add_it_up() -> str:
    return _("Add it up! Type the answer")


def thats_right() -> str:
    return _("That's right!")


def splat() -> str:
    return _("splat()!")


def saved() -> str:
    return _("Saved!")


def last_round() -> str:
    return _("Last round!")


def most_points_wins() -> str:
    return _("Most points at the end of it wins")


def level_so_one_more_round() -> str:
    return _("It's a tie, so there is one more round")


def must_roll() -> str:
    return _("You must roll again")


def nothing_to_hold() -> str:
    return _("Nothing to hold yet. You must roll first")


def throw_your_own() -> str:
    return _("Throw your own dice, then press what they show")


def enter_the_rest() -> str:
    return _("Enter the rest of the dice first")


def add_it_up_first() -> str:
    return _("Add it up first: type the answer")


def not_yours_to_take_back() -> str:
    return _("Dice that the game rolled can't be taken back")


def too_late_to_take_back() -> str:
    return _("The game is over, so that can't be taken back")


def again_to_hold() -> str:
    return _("Again to hold")


def too_soon() -> str:
    return _("Too soon! Press it again in a moment")


def nothing_to_take_back() -> str:
    return _("There is nothing to take back")


def took_back_hold() -> str:
    return _("Took back the hold")
