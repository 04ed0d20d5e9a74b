"""This module describes what a player can do, whichever device they do it with."""

from dataclasses import dataclass
from enum import Enum, auto

from pig_game.ui.render.box import Point


class Action(Enum):
    """An action is the meaning of a key, a button or a movement of the mouse."""

    GO = auto()  # This is Space.
    ENTER = auto()
    CONFIRM = auto()  # This is a pad's main button, which serves as both Space and Enter.
    HOLD = auto()
    BACK = auto()
    PAUSE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    HOME = auto()
    END = auto()
    ERASE = auto()  # This is Backspace.
    DELETE = auto()
    DIGIT = auto()
    TEXT = auto()
    COMPOSE = auto()  # This carries an input method's unfinished text.
    COACH = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    HELP = auto()
    REVIEW = auto()
    POINT = auto()  # The mouse has moved.
    CLICK = auto()
    SCROLL = auto()


ACTIVATE = (Action.GO, Action.ENTER, Action.CONFIRM)
SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}
UP_AND_DOWN = {Action.UP: -1, Action.DOWN: 1}
# This is where the pointer is while it is outside the window.
NOWHERE = (-1e6, -1e6)


@dataclass(frozen=True)
class Press:
    """A press is one action by a player, with its details."""

    action: Action
    text: str = ""
    at: Point = NOWHERE
    amount: int = 0  # This is the digit, or the direction of a scroll.
    by_pad: bool = False
    repeated: bool = False

    @property
    def is_a_tap(self) -> bool:
        """A tap is a fresh press that would set off a button."""
        return self.action in (*ACTIVATE, Action.CLICK) and not self.repeated
