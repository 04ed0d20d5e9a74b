"""The rosettes that each player has won at the fair."""

import sqlite3
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from pig_game.engine.names import name_key
from pig_game.storage.database import Database


class _Rosette(NamedTuple):
    player: str
    stall: str
    kind: str


def load(database: Database, name: str) -> frozenset[tuple[str, str]]:
    """With those that are still waiting to be stored."""
    rows = database.rows("SELECT stall, kind FROM rosettes WHERE player = ?", name_key(name))
    waiting = (what for what in database.waiting if isinstance(what, _Rosette))
    return frozenset((*rows, *((w.stall, w.kind) for w in waiting if w.player == name_key(name))))


def award(database: Database, name: str, stall: str, kinds: Iterable[str]) -> None:
    """Now, or when that becomes possible."""

    def write(rosette: _Rosette, connection: sqlite3.Connection) -> None:
        connection.execute("INSERT OR IGNORE INTO rosettes VALUES (?, ?, ?)", rosette)

    for kind in kinds:
        rosette = _Rosette(name_key(name), stall, kind)
        database.keep(rosette, partial(database.change, partial(write, rosette)))
