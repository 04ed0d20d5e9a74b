"""This module words what is said at the table: whose turn it is, what happened, and what to do."""

from pig_game.engine.cards import Card
from pig_game.engine.events import (
    Banked,
    Busted,
    Dared,
    Outcome,
    Saved,
    Scored,
    SecondChance,
    Swapped,
    Wiped,
    Won,
)
from pig_game.engine.rules import Rules
from pig_game.engine.state import State, has_a_roll_that_counts
from pig_game.text.effects import EFFECT_WORDS, DecidedRoll
from pig_game.text.language import N_, _, ngettext
from pig_game.text.names import isolated
from pig_game.text.numbers import takes_an

_SEVERAL_ALIKE = {
    # Translators: Two dice that show the same face, as in "Two 1s".
    2: N_("Two {face}s"),
    3: N_("Three {face}s"),
    4: N_("Four {face}s"),
    5: N_("Five {face}s"),
    6: N_("Six {face}s"),
    7: N_("Seven {face}s"),
    8: N_("Eight {face}s"),
    9: N_("Nine {face}s"),
    10: N_("Ten {face}s"),
}


def turn_of(name: str) -> str:
    return _("{name}'s turn").format(name=isolated(name))


def wins(name: str) -> str:
    return _("{name} wins!").format(name=isolated(name))


def starts(name: str) -> str:
    return _("{name} starts!").format(name=isolated(name))


def misses_a_turn(name: str) -> str:
    return _("{name} misses a turn").format(name=isolated(name))


def missed_a_turn(name: str) -> str:
    return _("{name} slept through a turn").format(name=isolated(name))


def thinking(name: str) -> str:
    return _("{name} is thinking…").format(name=isolated(name))


def wait_for(name: str) -> str:
    return _("Wait for {name} to finish").format(name=isolated(name))


def must_wait(name: str) -> str:
    return _("Wait! It's {name}'s turn!").format(name=isolated(name))


def last_move(name: str, what_happened: str) -> str:
    """Put a player's name before the explanation of their last move."""
    return _("{name}: {what_happened}").format(name=isolated(name), what_happened=what_happened)


def no_such_face(number: int, sides: int) -> str:
    return _("A die shows 1 to {sides}, not {number}").format(sides=sides, number=number)


def one_digit_or_two(digit: int) -> str:
    """Ask whether a typed digit is the whole face of a real die, or only its first digit."""
    return _("Press Space for {digit}, or type the next digit").format(digit=digit)


def rolls_left(rolls: int) -> str:
    # Translators: How many rolls are left in this turn. Room is tight.
    return ngettext("{rolls} left", "{rolls} left", rolls).format(rolls=rolls)


def took_back(face: int) -> str:
    return _("Took back the {face}").format(face=face)


def dice_to_enter(left: int) -> str:
    message = ngettext("{dice} more die to enter", "{dice} more dice to enter", left)
    return message.format(dice=left)


def throw_real_dice(dice: int, can_hold: bool) -> str:
    if can_hold:
        message = ngettext(
            "Hold, or throw {dice} die and press what you see",
            "Hold, or throw {dice} dice and press what you see",
            dice,
        )
    else:
        message = ngettext(
            "Throw {dice} die and press what you see",
            "Throw {dice} dice and press what you see",
            dice,
        )
    return message.format(dice=dice)


def wrong_answer(typed: str) -> str:
    return _("Not {typed}. Count the gold tally marks").format(typed=typed)


def wrong_when_none_are_left(typed: str) -> str:
    return _("Not {typed}. The hen takes them all").format(typed=typed)


def answer_is(answer: str) -> str:
    return _("That's a tricky one. It makes {answer}: type it in").format(answer=answer)


def explain_outcome(
    rules: Rules, outcome: Outcome, faces: tuple[int, ...], card: Card | None, safe: int
) -> str:
    """Explain what a move came to, or return "" for a roll that no card decided.

    `safe` is what the player has in the bank after the move.
    """
    if isinstance(outcome, Banked):
        return ngettext(
            "{points} point banked. {safe} safe!",
            "{points} points banked. {safe} safe!",
            outcome.points,
        ).format(points=outcome.points, safe=safe)
    if isinstance(outcome, Won):
        return _explain_win(rules, safe)
    if card is None:
        return ""
    match outcome:
        case Saved():
            message = _("{dice}! The life saver keeps your {points}")
            return message.format(dice=_deciding_dice(faces, card), points=outcome.spared)
        case SecondChance():
            return _("{dice}! Caught just in time").format(dice=_deciding_dice(faces, card))
        case Swapped() | Dared():
            return _explain_card(card, faces, points=0, bank_before=safe)
        case Busted():
            return _explain_card(card, faces, points=outcome.lost, bank_before=safe)
        case Wiped():
            return _explain_card(card, faces, points=outcome.lost, bank_before=outcome.banked)
        case Scored():
            explanation = _explain_card(card, faces, points=outcome.points, bank_before=safe)
            if not outcome.must_roll:
                return explanation
            return f"{explanation} {_forced_roll(rules, safe + outcome.turn_total)}"


def _explain_win(rules: Rules, points: int) -> str:
    if rules.finish == "first":
        message = ngettext(
            "{points} point! First to {target} wins",
            "{points} points! First to {target} wins",
            points,
        )
    else:
        message = ngettext(
            "{points} point! The most points wins", "{points} points! The most points wins", points
        )
    return message.format(points=points, target=rules.target)


def _explain_card(card: Card, faces: tuple[int, ...], *, points: int, bank_before: int) -> str:
    """Say what a card has done, in the words of its effect."""
    roll = DecidedRoll(
        card=card,
        dice=_deciding_dice(faces, card),
        total=sum(faces),
        points=points,
        bank_before=bank_before,
    )
    return EFFECT_WORDS[card.then].explanation(roll)


def _forced_roll(rules: Rules, score_if_banked: int) -> str:
    """Tell a player to roll again, and whether that roll can win the game."""
    if rules.finish == "first" and score_if_banked >= rules.target:
        return _("One more good roll to win!")
    return _("Roll again!")


def _deciding_dice(faces: tuple[int, ...], card: Card) -> str:
    """Name the dice that made a card apply, as in "Two 1s"."""
    if card.when == "repeat":
        # Translators: The roll came to the same total as the one before.
        return _("{total} again").format(total=sum(faces))
    if card.when == "total" and len(faces) > 1:
        return _("A total of {total}").format(total=sum(faces))
    # A card for any double names no face, and then all the faces are the same.
    face = next((face for face in faces if face in card.numbers), faces[0])
    count = faces.count(face)
    if count in _SEVERAL_ALIKE:
        return _(_SEVERAL_ALIKE[count]).format(face=face)
    if count > 1:
        return _("Lots of {face}s").format(face=face)
    if takes_an(face):
        # Translators: One die that shows this face, as in "An 8".
        return _("An {face}").format(face=face)
    # Translators: One die that shows this face, as in "A 1".
    return _("A {face}").format(face=face)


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
    return _("SPLAT!")


def saved() -> str:
    # Translators: A life saver has kept the points of the turn.
    return _("Saved!")


def last_round() -> str:
    return _("Last round!")


def most_points_wins() -> str:
    # Translators: This goes under "Last round!", and "it" is that round.
    return _("Most points at the end of it wins")


def level_so_one_more_round() -> str:
    return _("It's a tie, so there is one more round")


def second_chance() -> str:
    return _("Second chance!")


def fast_asleep() -> str:
    return _("Fast asleep!")


def dare_first() -> str:
    # Translators: "Done!" is the label of the button.
    return _("Do the dare, then press Done!")


def why_no_hold(state: State) -> str:
    """Say why the turn cannot be held as it stands."""
    if state.must_roll:
        return _("You must roll again")
    if has_a_roll_that_counts(state):
        return _("No points to hold. Roll again")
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
    # Translators: Press the same button again to hold.
    return _("Again to hold")


def too_soon() -> str:
    return _("Too soon! Press it again in a moment")


def nothing_to_take_back() -> str:
    return _("There is nothing to take back")


def took_back_hold() -> str:
    return _("Took back the hold")
