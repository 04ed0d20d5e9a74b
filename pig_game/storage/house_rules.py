"""The variants that the family has invented and named."""

import sqlite3

from pig_game.engine.names import MAX_NAME, tidy_name
from pig_game.engine.rules import Rules
from pig_game.engine.variants import Variant, variant_key
from pig_game.storage.database import Database
from pig_game.storage.fields import read_name, read_rules, rules_text
from pig_game.storage.troubles import Refusal, Refused, Unreadable


def load(database: Database) -> list[Variant]:
    """The oldest first."""
    found = []
    query = "SELECT variant, title, rules FROM house_rules ORDER BY rowid"
    for key, title, rules in database.rows(query):
        try:
            found.append(Variant(str(key), read_name(title), read_rules(rules)))
        except ValueError:
            database.report(Unreadable.HOUSE_RULE)
    return found


def save(database: Database, title: str, rules: Rules, replacing: str | None = None) -> Variant:
    """Add a house rule, or change the one whose key is `replacing`. Raises `Refused`."""
    title = tidy_name(title)
    saved = Variant(variant_key(title), title, rules)
    if not saved.key:
        raise Refused(Refusal.NO_TITLE)
    if len(saved.title) > MAX_NAME:
        raise Refused(Refusal.TITLE_TOO_LONG)

    def write(connection: sqlite3.Connection) -> None:
        taken = "SELECT 1 FROM house_rules WHERE variant = ? AND variant IS NOT ?"
        if not saved.is_house_rule or connection.execute(taken, (saved.key, replacing)).fetchall():
            raise Refused(Refusal.TITLE_TAKEN, saved.title)
        row = (saved.key, saved.title, rules_text(rules))
        change = "UPDATE house_rules SET variant = ?, title = ?, rules = ? WHERE variant = ?"
        if not connection.execute(change, (*row, replacing)).rowcount:
            connection.execute("INSERT INTO house_rules VALUES (?, ?, ?)", row)

    database.change(write)
    return saved


def delete(database: Database, key: str) -> None:
    query = "DELETE FROM house_rules WHERE variant = ?"
    database.change(lambda connection: connection.execute(query, (key,)))
