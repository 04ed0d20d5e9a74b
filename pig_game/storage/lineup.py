"""This module stores who sits at the table for the next game, and who starts."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pig_game.engine.rules import PLAYERS
from pig_game.engine.seats import Seat
from pig_game.storage import people
from pig_game.storage.database import Database
from pig_game.storage.fields import read_seat, seat_columns


class Lineup(NamedTuple):
    """A line-up is the players of the next game, in seat order, and the one who starts."""

    seats: Sequence[Seat]
    starter: str | None = None  # an id, or None for a roll-off


def load(database: Database, known: Mapping[str, Seat]) -> Lineup | None:
    """Return the stored line-up, or None if there is no sound one.

    Anyone who is no longer `known` is left out.
    """
    for (text,) in database.rows("SELECT value FROM preferences WHERE name = 'lineup'"):
        with suppress(TypeError, ValueError, KeyError):
            stored = json.loads(text)
            seats = [
                known.get(seat) if isinstance(seat, str) else read_seat(seat)
                for seat in stored["seats"]
            ]
            if len(seats) in PLAYERS:
                return Lineup([seat for seat in seats if seat], stored["starter"])
    return None


def save(database: Database, lineup: Lineup) -> None:
    """Store the line-up now, or when that becomes possible. A person is stored as their id."""
    stored = {
        "seats": [seat_columns(seat) if seat.bot else seat.id for seat in lineup.seats],
        "starter": lineup.starter,
    }

    def write(connection: sqlite3.Connection) -> None:
        for seat in lineup.seats:
            if not seat.bot:
                people.add_if_new(connection, seat)
        query = "INSERT OR REPLACE INTO preferences VALUES ('lineup', ?)"
        connection.execute(query, (json.dumps(stored),))

    database.save_or_retry("lineup", partial(database.transaction, write))
