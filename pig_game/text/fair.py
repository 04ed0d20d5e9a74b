"""What is said at the fair."""

from pig_game.engine.rules import Rules
from pig_game.strategy.plan import HOLD
from pig_game.strategy.review import Judged
from pig_game.text import numbers
from pig_game.text.names import isolated

STILL_SHUT = "Win any rosette at the stall before, and this one opens."
WIN, CHOOSE_WELL = "Win", "Choose well with no owl"
OWL_WAS_ON = "The owl was helping"
BE_BOLD = "Holding too soon has a price too. Sometimes it pays to dare."
BE_CAREFUL = "Points are only safe once they are in the bank."
MORE_DICE = "When you need more points, throw more dice."
FEWER_DICE = "When a few points will do, fewer dice are safer."
NO_CHOICES = "The dice made every choice for you that time."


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
