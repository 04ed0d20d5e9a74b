"""What the game remembers between runs: the last seats, variant and settings."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, astuple, dataclass, field, replace
from typing import Any

from pig_game.engine.game import PLAYERS
from pig_game.engine.rules import Rules, is_whole
from pig_game.engine.seats import Seat
from pig_game.storage.database import Database
from pig_game.storage.fields import read_name, read_rules, read_seats

SPEEDS = ("normal", "fast", "instant")
COACH_LEVELS = ("off", "advice", "odds")
VOLUMES = range(11)


@dataclass(frozen=True)
class Preferences:
    title: str = "Pig"
    rules: Rules = field(default_factory=Rules)
    your_choice: Rules = field(default_factory=lambda: Rules(dice=2))
    seats: tuple[Seat, ...] = (Seat("", "red"), Seat("", "blue"))
    first: int | None = None
    real_dice: bool = False
    sound: int = 8
    music: int = 5
    muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    fullscreen: bool = False
    coach: str = "off"


def load(database: Database) -> Preferences:
    """A value that is missing or unsound falls back to its default."""
    found = {}
    for name, text in database.rows("SELECT name, value FROM preferences"):
        with suppress(KeyError, TypeError, ValueError):
            found[name] = _READERS[name](json.loads(text))
    loaded = Preferences(**found)
    return loaded if (loaded.first or 0) < len(loaded.seats) else replace(loaded, first=None)


def remember(database: Database, **changes: object) -> None:
    """Store these fields alone, so that flags and other windows leave the rest as it was."""
    rows = [(name, json.dumps(value, default=_plain)) for name, value in changes.items()]
    query = "INSERT OR REPLACE INTO preferences VALUES (?, ?)"
    database.change(lambda connection: connection.executemany(query, rows))


def _plain(value: Rules | Seat) -> object:
    return asdict(value) if isinstance(value, Rules) else astuple(value)


def _one_of(allowed: tuple[str, ...] | range) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if not (is_whole(value, allowed) if isinstance(allowed, range) else value in allowed):
            raise ValueError(value)
        return value

    return read


_READERS: dict[str, Callable[[Any], Any]] = {
    "title": read_name,
    "rules": read_rules,
    "your_choice": read_rules,
    "seats": read_seats,
    "first": _one_of(range(PLAYERS[-1])),
    "sound": _one_of(VOLUMES),
    "music": _one_of(VOLUMES),
    "speed": _one_of(SPEEDS),
    "coach": _one_of(COACH_LEVELS),
    **dict.fromkeys(("real_dice", "muted", "reduced_motion", "fullscreen"), bool),
}
