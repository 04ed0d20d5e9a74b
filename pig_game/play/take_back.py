"""This module decides which moves can be taken back."""

from enum import Enum, auto

from pig_game.engine.moves import Reseat, Roll
from pig_game.engine.seats import Seat
from pig_game.engine.step import Step
from pig_game.text import table as say


class Obstacle(Enum):
    """An obstacle is a reason why a move cannot be taken back."""

    NO_MOVE = auto()
    MADE_BY_THE_GAME = auto()
    GAME_IS_WON = auto()


def obstacle_to_taking_back(step: Step, mover: Seat, real_dice: bool) -> Obstacle | None:
    """Return why the step must stand, or None for a person's real dice or their own hold."""
    if isinstance(step.move, Reseat):
        return Obstacle.NO_MOVE
    if mover.bot:
        return Obstacle.MADE_BY_THE_GAME
    if real_dice:
        return None
    if isinstance(step.move, Roll):
        return Obstacle.MADE_BY_THE_GAME
    if step.after.winner is not None:
        return Obstacle.GAME_IS_WON
    return None


def explain(obstacle: Obstacle) -> str:
    """Return the words that tell a player about the obstacle."""
    match obstacle:
        case Obstacle.NO_MOVE:
            return say.nothing_to_take_back()
        case Obstacle.MADE_BY_THE_GAME:
            return say.not_yours_to_take_back()
        case Obstacle.GAME_IS_WON:
            return say.too_late_to_take_back()
