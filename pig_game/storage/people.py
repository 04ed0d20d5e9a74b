"""The people whom the game remembers, each under their name in any letter case."""

import sqlite3
from contextlib import suppress
from functools import partial

from pig_game.engine.names import name_key, tidy_name
from pig_game.engine.seats import Seat
from pig_game.storage.database import Database
from pig_game.storage.fields import SEAT_COLUMNS, read_seat
from pig_game.storage.troubles import Refusal, Refused

_COLUMNS = [column for column in SEAT_COLUMNS if column not in ("bot", "late")]


def load(database: Database) -> dict[str, Seat]:
    """By `name_key`. One that cannot be read is left alone."""
    people = {}
    for name, colour, *rest in database.rows(f"SELECT {', '.join(_COLUMNS)} FROM people"):
        with suppress(ValueError):
            person = read_seat((name, colour, None, *rest))
            people[name_key(person.name)] = person
    people.pop("", None)
    return people


def remember(database: Database, name: str, person: Seat | None) -> None:
    """Now, or when that becomes possible. None forgets them."""

    def write(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM people WHERE player = ?", (name_key(name),))
        if person:
            meet(connection, person)

    database.keep(("person", name_key(name)), partial(database.change, write))


def meet(connection: sqlite3.Connection, person: Seat) -> None:
    """Someone who is known already stays as they are."""
    row = (name_key(person.name), *(getattr(person, column) for column in _COLUMNS))
    columns, places = ", ".join(_COLUMNS), ", ".join("?" * len(row))
    connection.execute(f"INSERT OR IGNORE INTO people (player, {columns}) VALUES ({places})", row)


def rename(database: Database, old: str, new: str) -> None:
    """Rename a player in every game. Taking a name that is in use joins the two records."""
    new = tidy_name(new)
    if not new:
        raise Refused(Refusal.NO_NAME)

    def write(connection: sqlite3.Connection) -> None:
        together = connection.execute(
            """SELECT 1 FROM seats AS one JOIN seats AS other USING (game)
            WHERE one.player = ? AND other.player = ? AND one.seat != other.seat LIMIT 1""",
            (name_key(old), name_key(new)),
        )
        if together.fetchall():
            raise Refused(Refusal.HAVE_MET, old, new)
        connection.execute(
            "UPDATE seats SET name = ?, player = ? WHERE player IN (?, ?)",
            (new, name_key(new), name_key(old), name_key(new)),
        )
        keys = (name_key(new), name_key(old))
        connection.execute("UPDATE OR REPLACE rosettes SET player = ? WHERE player = ?", keys)

    database.change(write)


def clear_records(database: Database, name: str, in_every_game: bool = False) -> None:
    """Take the name off its finished games. The other players keep their games and wins.

    With `in_every_game`, those that are finished later will not count for it either.
    """
    query = """UPDATE seats SET name = '', player = NULL
        WHERE player = ? AND (SELECT winner FROM games WHERE id = game) NOT NULL"""

    def write(connection: sqlite3.Connection) -> None:
        connection.execute(query, (name_key(name),))
        if in_every_game:
            connection.execute("UPDATE seats SET player = NULL WHERE player = ?", (name_key(name),))
        connection.execute("DELETE FROM rosettes WHERE player = ?", (name_key(name),))

    database.change(write)
