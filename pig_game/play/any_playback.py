"""This module says what the screens around a table need, whichever way its game is played."""

from collections.abc import Callable
from typing import Protocol

from pig_game.engine.seats import Seat
from pig_game.play.base_session import BaseSession
from pig_game.play.lockout import TurnChangeLockout


class AnyPlayback(Protocol):
    """Pause, Who's here?, the results and the review use a playback in only these ways."""

    lockout: TurnChangeLockout

    @property
    def session(self) -> BaseSession: ...

    @property
    def seat_on_show(self) -> Seat: ...

    @property
    def seat_doing_a_sum(self) -> int | None: ...

    def start(self, rematch: bool = False) -> None: ...

    def update(self, dt: float) -> None: ...

    def take_back(self) -> None: ...

    def reseat(self, change: Callable[[], None]) -> None: ...
