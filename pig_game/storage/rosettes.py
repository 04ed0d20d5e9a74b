"""This module stores the rosettes that each player has won at the fair."""

import sqlite3
from functools import partial
from typing import NamedTuple

from pig_game.storage.database import Database


class Winnings(NamedTuple):
    """These are the rosettes of one game at a stall. Until it is `judged`, more may follow."""

    origin: str  # of the game
    player: str
    stall: str
    kinds: tuple[str, ...]
    judged: bool


def load(database: Database, player: str) -> frozenset[tuple[str, str]]:
    """Return the stall and kind of each rosette, with those that are waiting to be stored."""
    found = database.rows("SELECT stall, kind FROM rosettes WHERE player = ?", player)
    for waiting in database.waiting:
        if isinstance(waiting, Winnings) and waiting.player == player:
            found += [(waiting.stall, kind) for kind in waiting.kinds]
    return frozenset(found)


def award(database: Database, winnings: Winnings) -> None:
    """Store the winnings now, or when that becomes possible."""

    def write(connection: sqlite3.Connection) -> None:
        # The stored seat says whose they are, since its player may have been forgotten.
        connection.executemany(
            """INSERT OR IGNORE INTO rosettes SELECT player, stall, ?
            FROM games JOIN seats ON game = id
            WHERE origin = ? AND bot IS NULL AND player NOT NULL""",
            [(kind, winnings.origin) for kind in winnings.kinds],
        )
        if winnings.judged:
            query = "UPDATE games SET judged = 1 WHERE origin = ? AND winner NOT NULL"
            connection.execute(query, (winnings.origin,))

    database.save_or_retry(winnings, partial(database.transaction, write))
