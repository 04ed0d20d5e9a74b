"""This module defines what the log of a game holds, whichever way it is played."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pig_game.engine.events import AnyEvent
from pig_game.engine.moves import AnyMove, Reseat
from pig_game.engine.state import Scoreboard


@dataclass(frozen=True)
class AnyStep:
    """A step is one move, with the events that it caused and the states on either side."""

    before: Scoreboard
    move: AnyMove
    events: tuple[AnyEvent, ...]
    after: Scoreboard
    states: tuple[Scoreboard, ...]  # one for each event, as it leaves things


class AnyGame(Protocol):
    """This is all that saving, seating and the results need of a game."""

    @property
    def state(self) -> Scoreboard: ...

    @property
    def log(self) -> Sequence[AnyStep]: ...

    def reseat(self, move: Reseat) -> AnyStep: ...
