"""The phases of play, and how long each lasts."""

from enum import Enum, auto


class Phase(Enum):
    ROLL_OFF = auto()  # everyone's die is in the air
    ROLL_OFF_LANDED = auto()
    ANNOUNCING = auto()
    WAITING = auto()  # for a person to roll or hold
    THINKING = auto()  # a computer player is about to move
    ROLLING = auto()
    ADDING_UP = auto()  # a child is typing the new turn total
    SCORING = auto()  # only when the points are then banked for the player
    BUSTING = auto()
    WIPING = auto()
    BANKING = auto()
    WINNING = auto()
    OVER = auto()


# Seconds at normal speed. The phases that are missing wait for a player.
SECONDS = {
    Phase.ROLL_OFF: 0.6,
    Phase.ROLL_OFF_LANDED: 1.1,
    Phase.ANNOUNCING: 0.3,
    Phase.THINKING: 0.9,
    Phase.ROLLING: 0.62,
    Phase.SCORING: 0.9,
    Phase.BUSTING: 1.6,
    Phase.WIPING: 2.2,
    Phase.BANKING: 1.0,
    Phase.WINNING: 1.8,
}
SLOWNESS = {"normal": 1.0, "fast": 0.5, "instant": 0.0}

# These are the same at every speed.
TIME_TO_TAKE_BACK = 2.5
NOTE = 2.5
# Older than any animation.
LONG_AGO = 60.0
