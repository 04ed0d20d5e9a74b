"""What is said at the fair."""

from pig_game.engine.rules import Rules
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Judged
from pig_game.text import numbers
from pig_game.text.language import _
from pig_game.text.names import isolated


def at_the_fair(name: str) -> str:
    return f"{isolated(name)} at the Fair"


def head_start(yours: int, rival: str, theirs: int) -> str:
    if theirs:
        return f"{rival} starts on {theirs}"
    return f"You start on {yours}" if yours else "No head start"


def one_choice(rules: Rules, judged: Judged, is_slip: bool) -> str:
    """What the player did, and what the owl makes of it."""
    state = judged.step.before
    mine, theirs = state.scores
    did, better = (_move(rules, move) for move in (judged.move, judged.best_move))
    position = (
        f"You had {mine} to their {theirs}, and {state.turn_total} on the tower."
        if state.turn_total
        else f"You had {mine} to their {theirs}."
    )
    if is_slip:
        return f"{position} You chose to {did}. I would {better}."
    if judged.move == judged.best_move:
        return f"{position} You chose to {did}, and so would I."
    return f"{position} You chose to {did}. That was a close call."


def _move(rules: Rules, move: int) -> str:
    if move == HOLD:
        return "hold"
    return f"roll {numbers.dice(move)}" if rules.pick_dice else "roll"


def still_shut() -> str:
    return _("Win any rosette at the stall before, and this one opens.")


def choose_well() -> str:
    return _("Choose well with no owl")


def win_the_game() -> str:
    return _("Win")


def owl_was_on() -> str:
    return _("The owl was helping")


def be_bold() -> str:
    return _("Holding too soon has a price too. Sometimes it pays to dare.")


def be_careful() -> str:
    return _("Points are only safe once they are in the bank.")


def more_dice() -> str:
    return _("When you need more points, throw more dice.")


def fewer_dice() -> str:
    return _("When a few points will do, fewer dice are safer.")


def no_choices() -> str:
    return _("The dice made every choice for you that time.")
