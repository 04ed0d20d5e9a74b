"""Games: saving each move, and finding the unfinished ones again."""

import os
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pig_game.engine.feats import feats
from pig_game.engine.moves import Move
from pig_game.engine.names import name_key
from pig_game.engine.seats import Setup
from pig_game.engine.state import State, stand_in
from pig_game.engine.step import Step
from pig_game.engine.variants import variant_key
from pig_game.storage import people
from pig_game.storage.database import Database
from pig_game.storage.fields import (
    SEAT_COLUMNS,
    move_text,
    read_move,
    read_name,
    read_rules,
    read_seats,
    rules_text,
    seat_row,
)
from pig_game.storage.troubles import Unreadable


@dataclass(frozen=True)
class Place:
    """Where a game is in the file. `origin` is shared by every copy of one game."""

    id: int
    origin: str
    revision: int


@dataclass(frozen=True)
class SavedGame:
    place: Place
    setup: Setup
    moves: tuple[Move, ...]
    state: State
    played_at: time.struct_time


class Recorder:
    """Keeps the file level with one window's log.

    If another window has moved in the same game, or deleted it, this window's game goes on as a
    copy of its own. Of all the copies, only the first to finish counts in the hall of fame.
    `setup` is replaced when a newcomer joins, or the owl gives advice.
    """

    def __init__(self, database: Database, setup: Setup, saved: SavedGame | None = None) -> None:
        self._database, self.setup = database, setup
        self._place = saved.place if saved else None
        self.origin = saved.place.origin if saved else os.urandom(8).hex()
        self._agreed = len(saved.moves) if saved else 0

    def save(self, log: Sequence[Step]) -> bool:
        """Store whatever differs, now or when that becomes possible. True if it is on the disk."""

        def store() -> None:
            self._place = self._database.change(lambda connection: self._write(connection, log))
            self._agreed = len(log)

        self._agreed = min(self._agreed, len(log))
        return self._database.keep(self, store)

    def _write(self, connection: sqlite3.Connection, log: Sequence[Step]) -> Place:
        place, agreed = self._claim(connection), self._agreed
        if place is None:
            place, agreed = self._insert(connection), 0
        self._write_seats(connection, place)
        connection.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (place.id, agreed))
        connection.executemany(
            "INSERT INTO moves VALUES (?, ?, ?)",
            [(place.id, number, move_text(log[number].move)) for number in range(agreed, len(log))],
        )
        connection.execute(
            """UPDATE games SET played_at = ?, advised = ?,
            played_order = 1 + (SELECT max(played_order) FROM games WHERE winner IS NULL)
            WHERE id = ?""",
            (time.time(), self.setup.advised, place.id),
        )
        if log and log[-1].after.winner is not None:
            self._finish(connection, place, log)
        return place

    def _claim(self, connection: sqlite3.Connection) -> Place | None:
        """The game's row, unless someone else has touched it. A win taken back is cleared here."""
        if self._place is None:
            return None
        claimed = connection.execute(
            """UPDATE games SET revision = revision + 1, winner = NULL, counted = 0
            WHERE id = ? AND origin = ? AND revision = ?""",
            (self._place.id, self.origin, self._place.revision),
        ).rowcount
        return Place(self._place.id, self.origin, self._place.revision + 1) if claimed else None

    def _insert(self, connection: sqlite3.Connection) -> Place:
        setup = self.setup
        variant = (setup.title, variant_key(setup.title), rules_text(setup.rules))
        game = connection.execute(
            """INSERT INTO games (origin, title, variant, rules, first, real_dice, stall, played_at)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            (self.origin, *variant, setup.first, setup.real_dice, setup.stall, time.time()),
        ).lastrowid
        assert game is not None
        return Place(game, self.origin, 0)

    def _write_seats(self, connection: sqlite3.Connection, place: Place) -> None:
        """Those that are not there yet."""
        for number, seat in enumerate(self.setup.seats):
            row = (place.id, number, name_key(seat.name), *seat_row(seat))
            added = connection.execute(
                f"""INSERT OR IGNORE INTO seats (game, seat, player, {", ".join(SEAT_COLUMNS)})
                VALUES ({", ".join("?" * len(row))})""",
                row,
            ).rowcount
            if added and not seat.bot:
                people.meet(connection, replace(seat, head_start=0) if self.setup.stall else seat)

    def _finish(self, connection: sqlite3.Connection, place: Place, log: Sequence[Step]) -> None:
        connection.execute(
            """UPDATE games SET winner = ?,
            counted = NOT EXISTS (SELECT 1 FROM games WHERE origin = ? AND counted) WHERE id = ?""",
            (log[-1].after.winner, place.origin, place.id),
        )
        state = log[-1].after
        for seat in range(len(self.setup.seats)):
            found = feats(log, seat)
            # A game that someone left, or that was all played for them, is not theirs.
            absent = seat in state.away or bool(stand_in(state, seat) and not found.rolls)
            connection.execute(
                """UPDATE seats SET best_turn = ?, longest_streak = ?, absent = ?
                WHERE game = ? AND seat = ?""",
                (found.best_turn, found.longest_streak, absent, place.id, seat),
            )


def unfinished(database: Database, most: int = -1) -> list[int]:
    """Their ids, the one last played first."""
    query = "SELECT id FROM games WHERE winner IS NULL ORDER BY played_order DESC, id DESC LIMIT ?"
    return [game for (game,) in database.rows(query, most)]


def latest(database: Database) -> SavedGame | None:
    return next(filter(None, (load(database, game) for game in unfinished(database))), None)


def load(database: Database, game: int) -> SavedGame | None:
    """The game, or None if it has been finished or deleted, or cannot be read."""
    # The revision is read first. If another window moves meanwhile, ours becomes a copy.
    found = database.rows(
        """SELECT origin, revision, title, rules, first, real_dice, stall, advised, played_at
        FROM games WHERE id = ? AND winner IS NULL""",
        game,
    )
    if not found:
        return None
    origin, revision, title, rules, first, real_dice, stall, advised, played_at = found[0]
    seats = database.rows(
        f"SELECT {', '.join(SEAT_COLUMNS)} FROM seats WHERE game = ? ORDER BY seat",
        game,
    )
    faces = database.rows("SELECT faces FROM moves WHERE game = ? ORDER BY number", game)
    try:
        setup = Setup(
            read_name(title),
            read_rules(rules),
            read_seats(seats),
            first,
            bool(real_dice),
            stall,
            bool(advised),
        )
        moves = tuple(read_move(text) for (text,) in faces)
        state = setup.start(moves).state
        if len(state.scores) != len(setup.seats):
            raise ValueError("a newcomer has no seat, or a seat has no newcomer")
        place = Place(game, origin, int(revision))
        saved = SavedGame(place, setup, moves, state, time.localtime(played_at))
    except (ValueError, TypeError, OverflowError, OSError):
        database.report(Unreadable.GAME)
        return None
    return saved if state.winner is None else None


def delete(database: Database, game: int) -> None:
    """Raises `Refused`."""
    query = "DELETE FROM games WHERE id = ? AND winner IS NULL"
    database.change(lambda connection: connection.execute(query, (game,)))
