"""This module stores the people whom the game remembers, each under their id."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pig_game.engine.seats import Seat
from pig_game.storage.database import Database
from pig_game.storage.fields import SEAT_COLUMNS, read_seat, seat_columns
from pig_game.storage.troubles import Refusal, Refused

_COLUMNS = [column for column in SEAT_COLUMNS if column not in ("bot", "late")]
_INTO_PEOPLE = f"INTO people ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"


def load(database: Database) -> dict[str, Seat]:
    """Return everyone by id. A person who cannot be read is left alone."""
    people = {}
    for row in database.rows(f"SELECT {', '.join(_COLUMNS)} FROM people"):
        with suppress(ValueError):
            person = read_seat(dict(zip(_COLUMNS, row, strict=True)))
            if person.name:
                people[person.id] = person
    return people


def remember(database: Database, person: Seat) -> None:
    """Store the person now, or when that becomes possible."""

    def write(connection: sqlite3.Connection) -> None:
        connection.execute(f"INSERT OR REPLACE {_INTO_PEOPLE}", seat_columns(person))

    database.save_or_retry(("person", person.id), partial(database.transaction, write))


def add_if_new(connection: sqlite3.Connection, person: Seat) -> None:
    """Store a new person. Someone who is known already stays as they are."""
    connection.execute(f"INSERT OR IGNORE {_INTO_PEOPLE}", seat_columns(person))


def rename(database: Database, old: Seat, new: Seat) -> None:
    """Rename a player in every game. This raises `Refused`.

    If `new` has another id, the two records are joined under that one.
    """
    ids = {"old": old.id, "new": new.id, "name": new.name}

    def write(connection: sqlite3.Connection) -> None:
        together = """SELECT 1 FROM seats AS one JOIN seats AS other USING (game)
            WHERE one.player = :old AND other.player = :new AND one.seat != other.seat LIMIT 1"""
        if connection.execute(together, ids).fetchall():
            raise Refused(Refusal.HAVE_MET, old.name, new.name)
        for statement in (
            """UPDATE seats SET name = :name, given_name = '', player = :new
            WHERE player IN (:old, :new)""",
            "UPDATE OR REPLACE rosettes SET player = :new WHERE player = :old",
            "UPDATE people SET name = :name, given_name = '' WHERE player = :new",
            "DELETE FROM people WHERE player = :old AND player != :new",
        ):
            connection.execute(statement, ids)

    _change_for_good(database, write)


def clear_records(database: Database, player: str) -> None:
    """Take away a player's finished games, rosettes and golden dice. This raises `Refused`."""
    _change_for_good(database, partial(_clear_records, player))


def forget(database: Database, player: str) -> None:
    """Delete a person. Their unfinished games will count for nobody. This raises `Refused`."""

    def write(connection: sqlite3.Connection) -> None:
        _clear_records(player, connection)
        connection.execute("UPDATE seats SET player = NULL WHERE player = ?", (player,))
        connection.execute("DELETE FROM people WHERE player = ?", (player,))

    _change_for_good(database, write)


def _clear_records(player: str, connection: sqlite3.Connection) -> None:
    """Take a player off their finished games, in which the others keep their records."""
    for statement in (
        """UPDATE seats SET name = '', given_name = '', player = NULL
        WHERE player = ? AND (SELECT winner FROM games WHERE id = game) NOT NULL""",
        "DELETE FROM rosettes WHERE player = ?",
        "UPDATE people SET golden_dice = 0 WHERE player = ?",
        "UPDATE seats SET golden_dice = 0 WHERE player = ?",
    ):
        connection.execute(statement, (player,))


def _change_for_good(database: Database, write: Callable[[sqlite3.Connection], None]) -> None:
    """Make a change that nothing in the backlog can undo later, or raise `Refused`."""
    # Whatever is still waiting to be stored goes first, or it would undo this.
    database.catch_up()
    database.transaction(write)
