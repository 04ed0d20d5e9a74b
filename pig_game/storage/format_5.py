"""This module migrates format 4, in which everything was keyed by its name, to format 5.

The tables here say how things were in format 4, so they do not follow the rest of the game.
"""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from pig_game.engine.ids import computer_id, person_id, pet_id
from pig_game.engine.names import name_key, numbered_repeats, tidy_name
from pig_game.engine.variants import plain_spelling

_BOT_NAMES = {"timid": "Button", "steady": "Trotter", "greedy": "Gobbles", "expert": "Truffle"}
_BUILT_IN = (
    "pig", "two-dice-pig", "big-pig", "big-pig-doubles", "sixes-pig", "hog", "one-throw-hog",
    "your-choice",
)  # fmt: skip
_STALLS = (
    "mud-pie", "sticky-sixes", "odd-one-out", "big-handful", "duck-pond", "bank-buster",
    "double-dare", "three-shots", "echo-cave", "catch-me", "lucky-dip", "the-big-tent",
)  # fmt: skip
# Formats 1 to 3 stored only the first five.
_SEAT_DEFAULTS: dict[str, Any] = {
    "name": "", "colour": "", "bot": None, "head_start": 0, "adds_up": False, "hat": "",
    "reads_aloud": False, "golden_dice": False,
}  # fmt: skip


def give_moves_a_kind(store: sqlite3.Connection) -> None:
    """Fill in each move's kind. In format 4, `faces` is null for a hold, or text like "leave 2"."""
    store.execute("UPDATE moves SET kind = 'hold' WHERE faces IS NULL")
    in_words = store.execute("SELECT game, number, faces FROM moves WHERE faces GLOB '[a-z]* *'")
    for game, number, words in in_words.fetchall():
        kind, _, rest = words.replace("take-over", "hand-over").partition(" ")
        seat, _, bot = rest.partition(" ")
        store.execute(
            """UPDATE moves SET kind = ?, faces = NULL, seat = ?, bot = ?
            WHERE game = ? AND number = ?""",
            (kind, seat, bot or None, game, number),
        )


def give_players_ids(store: sqlite3.Connection) -> None:
    """Turn each `player` from a name, which a person and a computer pig could share, into an id."""
    store.create_function("id_of", 2, _id_of)
    store.execute("UPDATE seats SET player = id_of(player, bot) WHERE player NOT NULL")
    for table in ("people", "rosettes"):
        store.execute(f"UPDATE OR IGNORE {table} SET player = id_of(player, NULL)")
    store.execute(
        """INSERT OR IGNORE INTO people (player, name, colour, hat)
        SELECT player, name, colour, hat FROM (
            SELECT *, max(game) FROM seats WHERE player NOT NULL AND bot IS NULL GROUP BY player
        )"""
    )


def seat_players_by_id(store: sqlite3.Connection) -> None:
    """Turn the stored seats into a line-up of ids, and remember the people in them.

    Format 4 stores the seats whole, and they can be all that there is of a person.
    """
    rows, first = _take_preference(store, "seats"), _take_preference(store, "first")
    if rows is None:
        rows = [["", "red"], ["", "blue"]] if first is not None else []
    # Seats that make no sense are dropped, as a reader of format 4 would drop them.
    with suppress(TypeError, KeyError, AttributeError, sqlite3.Error):
        seats = [_SEAT_DEFAULTS | dict(zip(_SEAT_DEFAULTS, row, strict=False)) for row in rows]
        names = numbered_repeats(tidy_name(seat["name"]) or _default_name(seat) for seat in seats)
        for seat, name in zip(seats, names, strict=True):
            seat.update(name=name, player=_id_of(name, seat["bot"]))
        store.executemany(
            """INSERT OR REPLACE INTO people
            (player, name, colour, head_start, adds_up, hat, reads_aloud, golden_dice) VALUES
            (:player, :name, :colour, :head_start, :adds_up, :hat, :reads_aloud, :golden_dice)""",
            [seat for seat in seats if not seat["bot"]],
        )
        if seats:
            lineup = {
                "seats": [seat if seat["bot"] else seat["player"] for seat in seats],
                "starter": seats[first]["player"] if first in range(len(seats)) else None,
            }
            _set_preference(store, "lineup", lineup)


def give_variants_keys(store: sqlite3.Connection) -> None:
    """Turn each `variant` from a title, which a stall and a house rule could share, into a key."""
    house_rules = {title for (title,) in store.execute("SELECT variant FROM house_rules")}

    def key_of(title: object) -> str:
        if title in _BUILT_IN:
            return str(title)
        # The family can play a stall's rules together, and such a game has no `stall`.
        if title in _STALLS and title not in house_rules:
            return f"stall:{str(title).removeprefix('the-')}"
        return f"house:{title}"

    store.create_function("key_of", 1, key_of)
    store.execute("UPDATE games SET variant = coalesce('stall:' || stall, key_of(variant))")
    store.execute("UPDATE OR IGNORE house_rules SET variant = key_of(variant)")
    if isinstance(title := _take_preference(store, "title"), str):
        _set_preference(store, "variant", key_of(plain_spelling(title)))


def _id_of(name: object, bot: Any) -> str:
    """Return the id of a player whom format 4 knows by this name."""
    if not bot:
        return person_id(str(name))
    usual, _, number = name_key(str(name)).partition(" ")
    if usual != name_key(_BOT_NAMES.get(bot, "")) or (number and not number.isdecimal()):
        return pet_id(bot, str(name))
    return f"cpu:{bot}:{number}" if number else computer_id(bot)


def _default_name(seat: dict[str, Any]) -> str:
    """Return the name that format 4 gives to a seat that has none."""
    return _BOT_NAMES[seat["bot"]] if seat["bot"] else str(seat["colour"].title())


def _take_preference(store: sqlite3.Connection, name: str) -> Any:
    """Delete a preference, and return its value. None means that it had no sound one."""
    rows = store.execute("SELECT value FROM preferences WHERE name = ?", (name,)).fetchall()
    store.execute("DELETE FROM preferences WHERE name = ?", (name,))
    with suppress(IndexError, TypeError, ValueError):
        return json.loads(rows[0][0])
    return None


def _set_preference(store: sqlite3.Connection, name: str, value: object) -> None:
    store.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", (name, json.dumps(value)))
