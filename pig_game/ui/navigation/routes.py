"""This module lists the routes: the places where a scene can ask to go next."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pig_game.engine.rules import Rules
from pig_game.engine.seats import Setup
from pig_game.play.any_playback import AnyPlayback
from pig_game.storage.games import SavedGame


class To(Enum):
    """These routes need no details."""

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
    """Start a new game, or carry on with a saved one."""

    start: Setup | SavedGame
    rematch: bool = False


class ShowTable(NamedTuple):
    """Show the table of a game that is open."""

    playback: AnyPlayback


class TakeBack(NamedTuple):
    """Return to the table and undo the winning entry."""

    playback: AnyPlayback


class ShowResults(NamedTuple):
    """Show the results of a game that has ended."""

    playback: AnyPlayback


class ShowReview(NamedTuple):
    """Show the review of a game's moves."""

    playback: AnyPlayback


class Pause(NamedTuple):
    """Open the pause menu over a game."""

    playback: AnyPlayback


class Explain(NamedTuple):
    """Show how to play by these rules."""

    rules: Rules


class ExplainTogether(NamedTuple):
    """Show how to play all together, by the rules and with the dice of this set-up."""

    setup: Setup


class ListKeys(NamedTuple):
    """List the keys that are used under these rules."""

    rules: Rules
    together: bool = False


class OpenJoinOrLeave(NamedTuple):
    """Let someone leave the table, or join it."""

    playback: AnyPlayback


class VisitFair(NamedTuple):
    """Open the fair. If `stall` is given, the player is coming back from a game there."""

    player: str = ""  # This is the player's id.
    stall: str | None = None  # This is the stall's key.


class Invent(NamedTuple):
    """Open the workshop on rules that belong to no variant."""

    rules: Rules


class EditSeat(NamedTuple):
    """Edit the player in this seat."""

    number: int


class Ask(NamedTuple):
    """Ask a yes-or-no question. A yes calls `on_yes`, which may return a route to follow."""

    question: str
    detail: str
    yes: str
    on_yes: Callable[[], "Route | None"]
    destroys: bool = False  # If yes destroys saved data, it has to be held down.


class OpenKeypad(NamedTuple):
    """Open the on-screen keys. With `allowed`, they are digits for a number in that range."""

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
    | ExplainTogether
    | ListKeys
    | OpenJoinOrLeave
    | VisitFair
    | Invent
    | EditSeat
    | Ask
    | OpenKeypad
)


def explain_game(setup: Setup) -> Route:
    """Return the route that shows how to play a game with this set-up."""
    return ExplainTogether(setup) if setup.together else Explain(setup.rules)
