"""Where a scene can ask to go next."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Setup
from pig_game.play.playback import Playback
from pig_game.storage.games import SavedGame


class To(Enum):
    BACK = auto()
    QUIT = auto()
    MENU = auto()
    WORKSHOP = auto()
    PLAYERS = auto()
    LAB = auto()
    SETTINGS = auto()
    TROPHIES = auto()
    SAVED_GAMES = auto()


class Play(NamedTuple):
    start: Setup | SavedGame
    rematch: bool = False


class ShowTable(NamedTuple):
    playback: Playback


class TakeBack(NamedTuple):
    """Return to the table and undo the winning entry."""

    playback: Playback


class ShowResults(NamedTuple):
    playback: Playback


class ShowReview(NamedTuple):
    playback: Playback


class Pause(NamedTuple):
    playback: Playback


class Explain(NamedTuple):
    rules: Rules


class ListKeys(NamedTuple):
    rules: Rules


class OpenJoinOrLeave(NamedTuple):
    """Someone wants to leave the table, or to join it."""

    playback: Playback


class VisitFair(NamedTuple):
    """With the number of a stall, the player comes from a game there."""

    player: str = ""  # an id
    stall: int | None = None


class Invent(NamedTuple):
    """Open the workshop on rules that have no card."""

    rules: Rules


class EditSeat(NamedTuple):
    number: int


class Ask(NamedTuple):
    question: str
    detail: str
    yes: str
    on_yes: Callable[[], "Route | None"]
    destroys: bool = False  # something that is kept, so that yes has to be held down


class OpenKeypad(NamedTuple):
    """Open the keys on screen. With `allowed` they are digits, and the text is such a number."""

    label: str
    text: str
    on_done: Callable[[str], object]
    allowed: range | None = None


Route = (
    To
    | Play
    | TakeBack
    | ShowTable
    | ShowResults
    | ShowReview
    | Pause
    | Explain
    | ListKeys
    | OpenJoinOrLeave
    | VisitFair
    | Invent
    | EditSeat
    | Ask
    | OpenKeypad
)
