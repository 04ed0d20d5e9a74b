"""This module stores what the game remembers between runs: the chosen variant and the settings."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from pig_game.engine.checks import is_whole
from pig_game.engine.rules import Rules
from pig_game.storage.database import Database
from pig_game.storage.fields import read_rules

SPEEDS = ("normal", "fast", "instant")
COACH_LEVELS = ("off", "advice", "odds")
VOLUMES = range(11)

_Value = TypeVar("_Value")
Row = tuple[str, str]


@dataclass(frozen=True)
class Preference(Generic[_Value]):
    """A preference is one stored setting. `read` checks its decoded JSON, or raises."""

    name: str  # in the file, so never to be changed
    default: _Value
    read: Callable[[Any], _Value]

    def load(self, database: Database) -> _Value:
        """Return the stored value, or the default if that is missing or unsound."""
        for (text,) in database.rows("SELECT value FROM preferences WHERE name = ?", self.name):
            with suppress(TypeError, ValueError):
                return self.read(json.loads(text))
        return self.default

    def row(self, value: _Value) -> Row:
        """Return the row that `remember` needs to store this value."""
        return self.name, json.dumps(value, default=asdict)


def remember(database: Database, *rows: Row) -> None:
    """Store these alone, so that flags and other windows leave the rest as it was."""
    query = "INSERT OR REPLACE INTO preferences VALUES (?, ?)"
    names = tuple(name for name, _ in rows)

    def write(connection: sqlite3.Connection) -> None:
        connection.executemany(query, rows)

    database.save_or_retry(names, partial(database.transaction, write))


def _one_of(allowed: tuple[str, ...] | range) -> Callable[[Any], Any]:
    """Return a reader that raises `ValueError` for any value but these."""

    def read(value: Any) -> Any:
        is_allowed = is_whole(value, allowed) if isinstance(allowed, range) else value in allowed
        if not is_allowed:
            raise ValueError(value)
        return value

    return read


def _read_size(stored: Any) -> tuple[int, int]:
    """Return a stored window size, as its width and height."""
    width, height = map(_one_of(range(1, 2**16)), stored)
    return width, height


VARIANT = Preference("variant", "", str)
RULES = Preference("rules", Rules(), read_rules)
YOUR_CHOICE = Preference("your_choice", Rules(dice=2), read_rules)
REAL_DICE = Preference("real_dice", False, bool)
LANGUAGE = Preference("language", "", str)  # With none, the game follows the system.
TOGETHER = Preference("together", False, bool)
ONE_ROLL = Preference("one_roll", False, bool)
SOUND = Preference("sound", 8, _one_of(VOLUMES))
MUSIC = Preference("music", 5, _one_of(VOLUMES))
VOICE = Preference("voice", 8, _one_of(VOLUMES))
MUTED = Preference("muted", False, bool)
SPEED = Preference("speed", "normal", _one_of(SPEEDS))
REDUCED_MOTION = Preference("reduced_motion", False, bool)
FULLSCREEN = Preference("fullscreen", False, bool)
WINDOW_SIZE = Preference[tuple[int, int] | None]("window_size", None, _read_size)
COACH = Preference("coach", "off", _one_of(COACH_LEVELS))
FAIR_VISITOR = Preference("fair_visitor", "", str)  # the id of whoever last played at a stall
TOOLBOX_OPEN = Preference("toolbox_open", False, bool)
