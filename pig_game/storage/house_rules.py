"""This module stores the variants that the family has invented and named."""

import os
import sqlite3

from pig_game.engine.names import MAX_NAME, tidy_name
from pig_game.engine.rules import Rules
from pig_game.engine.variants import VARIANTS, YOUR_CHOICE, Variant, plain_spelling
from pig_game.storage.database import Database
from pig_game.storage.fields import read_name, read_rules, rules_text
from pig_game.storage.troubles import Refusal, Refused, Unreadable


def load(database: Database) -> list[Variant]:
    """Return the house rules that can be read, the oldest first."""
    found = []
    query = "SELECT variant, title, rules FROM house_rules ORDER BY rowid"
    for key, title, rules in database.rows(query):
        try:
            found.append(Variant(str(key), read_name(title), read_rules(rules)))
        except ValueError:
            database.report(Unreadable.HOUSE_RULE)
    return found


def save(database: Database, title: str, rules: Rules, replacing: str | None = None) -> Variant:
    """Add a house rule, or change the one whose key is `replacing`. This raises `Refused`."""
    title = tidy_name(title)
    spelling = plain_spelling(title)
    if not spelling:
        raise Refused(Refusal.NO_TITLE)
    if len(title) > MAX_NAME:
        raise Refused(Refusal.TITLE_TOO_LONG)
    key = replacing or f"house:{os.urandom(6).hex()}"

    def write(connection: sqlite3.Connection) -> None:
        others = connection.execute("SELECT title FROM house_rules WHERE variant != ?", (key,))
        taken = [plain_spelling(str(other)) for (other,) in others]
        if spelling in (*VARIANTS, YOUR_CHOICE, *taken):
            raise Refused(Refusal.TITLE_TAKEN, title)
        connection.execute(
            """INSERT INTO house_rules (variant, title, rules) VALUES (?, ?, ?)
            ON CONFLICT (variant) DO UPDATE SET title = excluded.title, rules = excluded.rules""",
            (key, title, rules_text(rules)),
        )
        connection.execute("UPDATE games SET title = ? WHERE variant = ?", (title, key))

    database.transaction(write)
    return Variant(key, title, rules)


def delete(database: Database, key: str) -> None:
    """Delete a house rule, or raise `Refused`. The games that were played under it stay."""
    query = "DELETE FROM house_rules WHERE variant = ?"
    database.transaction(lambda connection: connection.execute(query, (key,)))
