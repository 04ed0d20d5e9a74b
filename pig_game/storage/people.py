"""The people whom the game remembers, each under their name in any letter case."""

import sqlite3
from contextlib import suppress
from functools import partial

from pig_game.engine.names import name_key
from pig_game.engine.seats import Seat
from pig_game.storage.database import Database
from pig_game.storage.fields import read_seat


def load(database: Database) -> dict[str, Seat]:
    """By `name_key`. One that cannot be read is left alone."""
    people = {}
    for row in database.rows(
        "SELECT name, colour, NULL, head_start, adds_up, hat, reads_aloud, golden_dice FROM people"
    ):
        with suppress(ValueError):
            person = read_seat(row)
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
    helps = (person.head_start, person.adds_up, person.hat, person.reads_aloud, person.golden_dice)
    connection.execute(
        "INSERT OR IGNORE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (name_key(person.name), person.name, person.colour, *helps),
    )
