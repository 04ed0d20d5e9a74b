"""This module saves each move of a game, and finds the unfinished games again."""

import os
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from pig_game.engine.feats import feats, took_part
from pig_game.engine.log import AnyStep
from pig_game.engine.moves import AnyMove
from pig_game.engine.seats import Seat, Setup, with_distinct_names
from pig_game.engine.state import Scoreboard
from pig_game.storage import people
from pig_game.storage.database import Database
from pig_game.storage.fields import (
    SEAT_COLUMNS,
    MoveRow,
    move_row,
    read_move,
    read_name,
    read_rules,
    read_seat,
    rules_text,
    seat_columns,
)
from pig_game.storage.troubles import Unreadable


@dataclass(frozen=True)
class GameRef:
    """This says where a game is in the file. `origin` is shared by every copy of one game."""

    id: int
    origin: str
    revision: int


@dataclass(frozen=True)
class SavedGame:
    """This is a game as it was read from the store, with its moves replayed to give `state`."""

    place: GameRef
    setup: Setup
    moves: tuple[AnyMove, ...]
    state: Scoreboard
    played_at: time.struct_time
    awaits_sum_or_dare: bool  # the last roll has a sum yet to be answered, or a dare to be done


class _GameRow(NamedTuple):
    """These are the columns of `games` that a saved game is read from."""

    origin: str
    revision: int
    title: str
    variant: str
    rules: str
    first: int
    real_dice: int
    together: int
    one_roll: int
    stall: str | None
    advised: int
    sum_open: int  # this also marks a dare that has yet to be done
    played_at: float


class Recorder:
    """A recorder keeps the store level with one window's log.

    If another window has moved in the same game, or deleted it, this window's game goes on as a
    copy of its own. Of all the copies, only the first to finish counts in the trophies. `setup` is
    replaced when a newcomer joins, or the owl is switched on.
    """

    def __init__(self, database: Database, setup: Setup, saved: SavedGame | None = None) -> None:
        self._database = database
        self.setup = setup
        self._place = saved.place if saved else None
        self.origin = saved.place.origin if saved else os.urandom(8).hex()
        self._moves_stored = len(saved.moves) if saved else 0

    def save(self, log: Sequence[AnyStep], awaits_sum_or_dare: bool = False) -> bool:
        """Store whatever differs, now or when that becomes possible. Say if it is on the disk."""

        def write() -> None:
            self._place = self._database.transaction(partial(self._write, log, awaits_sum_or_dare))
            self._moves_stored = len(log)

        self._moves_stored = min(self._moves_stored, len(log))
        return self._database.save_or_retry(self, write)

    def _write(
        self, log: Sequence[AnyStep], awaits_sum_or_dare: bool, connection: sqlite3.Connection
    ) -> GameRef:
        """Bring the game's rows level with the log, and return where they are."""
        place = self._claim(connection)
        first_new_move = self._moves_stored
        if place is None:
            place = self._insert(connection)
            first_new_move = 0
        self._write_seats(connection, place)
        _write_moves(connection, place, log, first_new_move)
        connection.execute(
            """UPDATE games SET played_at = ?, advised = ?, sum_open = ?,
            played_order = 1 + (SELECT max(played_order) FROM games WHERE winner IS NULL)
            WHERE id = ?""",
            (time.time(), self.setup.advised, awaits_sum_or_dare, place.id),
        )
        if log and log[-1].after.winners:
            self._finish(connection, place, log)
        return place

    def _claim(self, connection: sqlite3.Connection) -> GameRef | None:
        """Take the next revision of the game's row, or return None if it is not ours any more.

        This also clears the winner, in case the winning move has been taken back.
        """
        if self._place is None:
            return None
        claimed = connection.execute(
            """UPDATE games SET revision = revision + 1, winner = NULL, counted = 0
            WHERE id = ? AND origin = ? AND revision = ?""",
            (self._place.id, self.origin, self._place.revision),
        ).rowcount
        return GameRef(self._place.id, self.origin, self._place.revision + 1) if claimed else None

    def _insert(self, connection: sqlite3.Connection) -> GameRef:
        """Add a row for the game, and return where it is."""
        setup = self.setup
        variant = (setup.title, setup.variant, rules_text(setup.rules))
        way_to_play = (setup.first, setup.real_dice, setup.together, setup.one_roll)
        game = connection.execute(
            """INSERT INTO games (
                origin, title, variant, rules,
                first, real_dice, together, one_roll, stall, played_at
            ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (self.origin, *variant, *way_to_play, setup.stall, time.time()),
        ).lastrowid
        assert game is not None
        return GameRef(game, self.origin, 0)

    def _write_seats(self, connection: sqlite3.Connection, place: GameRef) -> None:
        """Add the seats that are not there yet, and remember any new person among them."""
        for number, seat in enumerate(self.setup.seats):
            row = (place.id, number, *seat_columns(seat).values())
            added = connection.execute(
                f"""INSERT OR IGNORE INTO seats (game, seat, {", ".join(SEAT_COLUMNS)})
                VALUES ({", ".join("?" * len(row))})""",
                row,
            ).rowcount
            if added and seat.id and not seat.bot:
                # A stall's head start is the stall's, and not theirs.
                people.add_if_new(
                    connection, replace(seat, head_start=0) if self.setup.stall else seat
                )

    def _finish(
        self, connection: sqlite3.Connection, place: GameRef, log: Sequence[AnyStep]
    ) -> None:
        """Store who won, and each player's bests."""
        winners = log[-1].after.winners
        connection.execute(
            """UPDATE games SET winner = ?,
            counted = NOT EXISTS (SELECT 1 FROM games WHERE origin = ? AND counted) WHERE id = ?""",
            (winners[0], place.origin, place.id),
        )
        for seat in range(len(self.setup.seats)):
            found = feats(log, seat)
            absent = not took_part(log, seat)
            connection.execute(
                """UPDATE seats SET best_turn = ?, longest_streak = ?, absent = ?, won = ?
                WHERE game = ? AND seat = ?""",
                (found.best_turn, found.longest_streak, absent, seat in winners, place.id, seat),
            )


def _write_moves(
    connection: sqlite3.Connection, place: GameRef, log: Sequence[AnyStep], first: int
) -> None:
    """Replace the stored moves from number `first` on with those of the log."""
    connection.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (place.id, first))
    connection.executemany(
        "INSERT INTO moves (game, number, kind, faces, seat, bot) VALUES (?, ?, ?, ?, ?, ?)",
        [(place.id, number, *move_row(log[number].move)) for number in range(first, len(log))],
    )


def unfinished(database: Database, most: int = -1) -> list[int]:
    """Return the ids of the unfinished games, the one last played first. -1 means all of them."""
    query = "SELECT id FROM games WHERE winner IS NULL ORDER BY played_order DESC, id DESC LIMIT ?"
    return [game for (game,) in database.rows(query, most)]


def latest(database: Database) -> SavedGame | None:
    """Return the unfinished game that was played last, among those that can be read."""
    for game in unfinished(database):
        if saved := load(database, game):
            return saved
    return None


def unjudged(database: Database) -> list[SavedGame]:
    """Return the finished games at stalls whose rosettes may not all have been stored."""
    query = "SELECT id FROM games WHERE stall NOT NULL AND NOT judged AND winner NOT NULL"
    found = (_read(database, game, finished=True) for (game,) in database.rows(query))
    return [saved for saved in found if saved]


def load(database: Database, game: int) -> SavedGame | None:
    """Return the game, or None if it has been finished or deleted, or cannot be read."""
    return _read(database, game, finished=False)


def _read(database: Database, game: int, finished: bool) -> SavedGame | None:
    """Read a game and replay it. Return None unless it is sound, and finished or not as asked."""
    # The revision is read first. If another window moves meanwhile, ours becomes a copy.
    found = database.rows(
        f"SELECT {', '.join(_GameRow._fields)} FROM games WHERE id = ? AND (winner NOT NULL) = ?",
        game,
        finished,
    )
    if not found:
        return None
    row = _GameRow(*found[0])
    try:
        setup = Setup(
            title=read_name(row.title),
            rules=read_rules(row.rules),
            seats=_read_seats(database, game),
            first=row.first,
            real_dice=bool(row.real_dice),
            stall=row.stall,
            advised=bool(row.advised),
            variant=str(row.variant),
            together=bool(row.together),
            one_roll=bool(row.one_roll),
        )
        moves = _read_moves(database, game)
        state = (setup.start_together(moves) if setup.together else setup.start(moves)).state
        if len(state.scores) != len(setup.seats):
            raise ValueError("a newcomer has no seat, or a seat has no newcomer")
        place = GameRef(game, row.origin, int(row.revision))
        played_at = time.localtime(row.played_at)
    except (ValueError, TypeError, OverflowError, OSError):
        database.report(Unreadable.GAME)
        return None
    if bool(state.winners) != finished:
        return None
    return SavedGame(
        place=place,
        setup=setup,
        moves=moves,
        state=state,
        played_at=played_at,
        awaits_sum_or_dare=bool(row.sum_open),
    )


def _read_seats(database: Database, game: int) -> tuple[Seat, ...]:
    query = f"SELECT {', '.join(SEAT_COLUMNS)} FROM seats WHERE game = ? ORDER BY seat"
    rows = database.rows(query, game)
    seats = [read_seat(dict(zip(SEAT_COLUMNS, row, strict=True))) for row in rows]
    # Someone may since have been given the name of a computer pig in this game.
    return with_distinct_names(seats)


def _read_moves(database: Database, game: int) -> tuple[AnyMove, ...]:
    query = "SELECT kind, faces, seat, bot FROM moves WHERE game = ? ORDER BY number"
    return tuple(read_move(MoveRow(*row)) for row in database.rows(query, game))


def delete(database: Database, game: int) -> None:
    """Delete an unfinished game, or raise `Refused`."""
    query = "DELETE FROM games WHERE id = ? AND winner IS NULL"
    database.transaction(lambda connection: connection.execute(query, (game,)))
