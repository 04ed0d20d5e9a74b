"""What a player can do, whichever device they do it with."""

from dataclasses import dataclass
from enum import Enum, auto

from pig_game.ui.render.box import Point


class Action(Enum):
    GO = auto()  # Space
    ENTER = auto()
    CONFIRM = auto()  # a pad's main button, which has to serve as both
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
    ERASE = auto()
    DELETE = auto()
    DIGIT = auto()
    TEXT = auto()
    COMPOSE = auto()  # an input method's unfinished text
    COACH = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    HELP = auto()
    REVIEW = auto()
    POINT = auto()
    CLICK = auto()
    SCROLL = auto()


ACTIVATE = (Action.GO, Action.ENTER, Action.CONFIRM)
SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}
UP_AND_DOWN = {Action.UP: -1, Action.DOWN: 1}
NOWHERE = (-1e6, -1e6)


@dataclass(frozen=True)
class Press:
    action: Action
    text: str = ""
    at: Point = NOWHERE
    amount: int = 0  # a digit, or notches of the wheel
    by_pad: bool = False
    repeated: bool = False

    @property
    def is_a_tap(self) -> bool:
        """A fresh press that would set off a button."""
        return self.action in (*ACTIVATE, Action.CLICK) and not self.repeated
