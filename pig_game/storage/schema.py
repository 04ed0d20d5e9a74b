"""This module defines the tables, as a list of migrations.

A released migration is never edited: a change is a new one at the end.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing

from pig_game.storage import format_5

# Each step is a statement, or a function for what SQL cannot say.
Migration = tuple[str | Callable[[sqlite3.Connection], None], ...]

MIGRATIONS: tuple[Migration, ...] = (
    (
        # AUTOINCREMENT, so that another window never meets a deleted game's id on a new game.
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            origin TEXT NOT NULL,
            revision INTEGER NOT NULL DEFAULT 0,
            title TEXT NOT NULL,
            variant TEXT NOT NULL,
            rules TEXT NOT NULL,
            first INTEGER NOT NULL,
            real_dice INTEGER NOT NULL,
            played_at REAL NOT NULL,
            winner INTEGER,
            counted INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX unfinished_games ON games (played_at) WHERE winner IS NULL",
        "CREATE UNIQUE INDEX counted_once ON games (origin) WHERE counted",
        "CREATE INDEX counted_games ON games (variant, title) WHERE counted",
        """CREATE TABLE seats (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            player TEXT,
            colour TEXT NOT NULL,
            bot TEXT,
            head_start INTEGER NOT NULL,
            adds_up INTEGER NOT NULL,
            best_turn INTEGER NOT NULL DEFAULT 0,
            longest_streak INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (game, seat)
        ) WITHOUT ROWID""",
        "CREATE INDEX seats_by_player ON seats (player, best_turn, longest_streak)",
        """CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            faces TEXT,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE house_rules (
            variant TEXT PRIMARY KEY,
            title TEXT NOT NULL,
            rules TEXT NOT NULL
        )""",
        "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        # Clocks get put back, so the order of play is counted. A game with no move comes last.
        "ALTER TABLE games ADD COLUMN played_order INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET played_order = (
            SELECT count(*) FROM games AS other
            WHERE other.winner IS NULL AND other.played_at <= games.played_at
        ) WHERE winner IS NULL AND EXISTS (SELECT 1 FROM moves WHERE game = id)""",
        "DROP INDEX unfinished_games",
        "CREATE INDEX unfinished_games ON games (played_order) WHERE winner IS NULL",
    ),
    (
        # A face can have two digits, so a space now follows each but the last: 345 becomes 3 4 5.
        """UPDATE moves SET faces = rtrim(replace(replace(replace(replace(replace(replace(
            faces, '1', '1 '), '2', '2 '), '3', '3 '), '4', '4 '), '5', '5 '), '6', '6 '
        )) WHERE length(faces) > 1""",
    ),
    (
        "ALTER TABLE seats ADD COLUMN hat TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE seats ADD COLUMN reads_aloud INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE seats ADD COLUMN golden_dice INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE seats ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE seats ADD COLUMN absent INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN stall TEXT",
        "ALTER TABLE games ADD COLUMN advised INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX wins_by_time ON games (played_at) WHERE counted",
        """CREATE TABLE people (
            player TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            colour TEXT NOT NULL,
            head_start INTEGER NOT NULL DEFAULT 0,
            adds_up INTEGER NOT NULL DEFAULT 0,
            hat TEXT NOT NULL DEFAULT '',
            reads_aloud INTEGER NOT NULL DEFAULT 0,
            golden_dice INTEGER NOT NULL DEFAULT 0
        )""",
        # Everyone is remembered as they were in their latest game.
        """INSERT INTO people (player, name, colour, head_start, adds_up)
        SELECT player, name, colour, head_start, adds_up FROM (
            SELECT *, max(game) FROM seats WHERE player NOT NULL AND bot IS NULL GROUP BY player
        )""",
        """CREATE TABLE rosettes (
            player TEXT NOT NULL,
            stall TEXT NOT NULL,
            kind TEXT NOT NULL,
            PRIMARY KEY (player, stall, kind)
        ) WITHOUT ROWID""",
    ),
    (
        # An open sum is asked again when its game is continued.
        "ALTER TABLE games ADD COLUMN sum_open INTEGER NOT NULL DEFAULT 0",
        # A game at a stall is judged once all of its rosettes have been stored.
        "ALTER TABLE games ADD COLUMN judged INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET judged = 1 WHERE stall NOT NULL AND winner NOT NULL",
        "CREATE INDEX unjudged_games ON games (winner) WHERE stall NOT NULL AND NOT judged",
        "ALTER TABLE moves ADD COLUMN kind TEXT NOT NULL DEFAULT 'roll'",
        "ALTER TABLE moves ADD COLUMN seat INTEGER",
        "ALTER TABLE moves ADD COLUMN bot TEXT",
        "ALTER TABLE games ADD COLUMN together INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN one_roll INTEGER NOT NULL DEFAULT 0",
        # A win can be shared, so `games.winner` now only marks a game as finished.
        "ALTER TABLE seats ADD COLUMN won INTEGER NOT NULL DEFAULT 0",
        "UPDATE seats SET won = 1 WHERE seat = (SELECT winner FROM games WHERE id = game)",
        format_5.give_moves_a_kind,
        format_5.give_players_ids,
        format_5.seat_players_by_id,
        format_5.give_variants_keys,
        # A name that the game gave follows the language. Nothing says which names were typed before
        # this, so only the two default pigs and those named after their colour count as given.
        "ALTER TABLE people ADD COLUMN given_name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE seats ADD COLUMN given_name TEXT NOT NULL DEFAULT ''",
        """UPDATE people SET given_name = name
        WHERE name IN ('Red', 'Blue', upper(substr(colour, 1, 1)) || substr(colour, 2))""",
        """UPDATE seats SET given_name = name
        WHERE name = (SELECT given_name FROM people WHERE people.player = seats.player)""",
    ),
)


class NewerFile(Exception):
    """The file was written by a later version of the game."""


def version_of(connection: sqlite3.Connection) -> int:
    """Return the file's format, or raise `NewerFile` if it is later than this game's."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerFile
    return version


def is_old(connection: sqlite3.Connection) -> bool:
    """Say whether the file has migrations still to come."""
    return version_of(connection) < len(MIGRATIONS)


def has_its_columns(connection: sqlite3.Connection) -> bool:
    """Say whether the file has every table and column that its version should have."""
    with closing(sqlite3.connect(":memory:")) as model:
        _apply(model, MIGRATIONS[: version_of(connection)])
        return _columns(model) <= _columns(connection)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the file up to date, wholly or not at all."""
    if not is_old(connection):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another window may have got here first.
        _apply(connection, MIGRATIONS[version_of(connection) :])
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _apply(connection: sqlite3.Connection, migrations: Sequence[Migration]) -> None:
    for migration in migrations:
        for change in migration:
            if isinstance(change, str):
                connection.execute(change)
            else:
                change(connection)


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    """Return the table and name of every column in a store."""
    query = """SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table'"""
    return set(connection.execute(query))
