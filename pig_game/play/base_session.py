"""This module saves a game and seats its players, whichever way it is played."""

from abc import ABC, abstractmethod
from dataclasses import replace

from pig_game.engine.log import AnyGame
from pig_game.engine.moves import Join, Reseat
from pig_game.engine.seats import Seat, Setup
from pig_game.engine.state import Scoreboard
from pig_game.play.seating import Seating
from pig_game.play.stall_visit import StallVisit
from pig_game.play.take_back import Obstacle, explain
from pig_game.storage.database import Database
from pig_game.storage.games import Recorder, SavedGame
from pig_game.strategy.review import Review
from pig_game.text.names import with_names_translated


class BaseSession(ABC):
    """A session makes the moves of one game, and saves each before anything can show it.

    With no `database` the game is only for show, and is not saved. `awaits_sum_or_dare` is true
    while the last roll has a sum that has yet to be answered, or a dare yet to be done.
    """

    game: AnyGame
    visit: StallVisit | None = None
    awaits_sum_or_dare = False

    def __init__(self, database: Database | None, setup: Setup, saved: SavedGame | None) -> None:
        self.setup = setup
        self._recorder = Recorder(database, setup, saved) if database else None
        self.origin = self._recorder.origin if self._recorder else ""
        self.seating = Seating(database, setup.seats)

    @abstractmethod
    def rematch(self) -> Setup:
        """Return the set-up of another game for those who are still at the table."""

    @abstractmethod
    def review(self) -> Review | None:
        """Return the finished game's review, or None while it is being worked out."""

    @abstractmethod
    def scores_by_round(self) -> list[tuple[int, ...]]:
        """Return the finished game's scores at the start, and after each round."""

    @abstractmethod
    def _obstacle_to_taking_back(self) -> Obstacle | None: ...

    @property
    def can_take_back(self) -> bool:
        return self._obstacle_to_taking_back() is None

    def why_no_take_back(self) -> str:
        """Return why the last move cannot be taken back, or "" if it can."""
        obstacle = self._obstacle_to_taking_back()
        return explain(obstacle) if obstacle else ""

    def as_played(self, state: Scoreboard) -> Setup:
        """Return the set-up with the state's stand-ins, and with a crown on today's leader."""
        return self.seating.as_played(self.setup, state)

    def reseat(self, move: Reseat) -> None:
        """Let a player leave, come back, or hand their seat to a computer pig."""
        self.game.reseat(move)
        self._record()

    def seat_newcomer(self, newcomer: Seat) -> None:
        """Give a new seat to someone who joins in the middle of the game."""
        seats = self.setup.seats
        self.game.reseat(Join(len(seats)))
        self._change_setup(replace(self.setup, seats=(*seats, self.seating.add(newcomer))))
        self._record()

    def translate_names(self) -> None:
        """Put the names that the game gave into the language in use."""
        self._change_setup(replace(self.setup, seats=with_names_translated(self.setup.seats)))

    def finish_sum_or_dare(self) -> None:
        """Record that the last roll's sum has been answered, and its dare has been done."""
        self.awaits_sum_or_dare = False
        self.save()

    def save(self) -> bool:
        """Store the game as the one last played, and return whether it is on the disk.

        A game with no move is not stored, so that it never stands in front of a real one.
        """
        return bool(self.game.log) and self._store()

    def close(self) -> None:  # noqa: B027
        """Stop any work in the background."""

    def _record(self) -> None:
        """Save the move that has just been played."""
        self._store()

    def _store(self) -> bool:
        if self._recorder is None:
            return False
        return self._recorder.save(self.game.log, self.awaits_sum_or_dare)

    def _change_setup(self, setup: Setup) -> None:
        self.setup = setup
        if self._recorder:
            self._recorder.setup = setup
