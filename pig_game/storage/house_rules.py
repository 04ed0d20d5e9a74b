"""The variants that the family has invented and named."""

import sqlite3

from pig_game.engine.names import MAX_NAME, TOO_LONG, tidy_name
from pig_game.engine.rules import Rules
from pig_game.engine.variants import VARIANTS, YOUR_CHOICE, variant_key
from pig_game.storage.database import Database
from pig_game.storage.fields import read_name, read_rules, rules_text


class NotSaved(ValueError):
    """The message says why, in words for the player."""


def house_rules(database: Database) -> dict[str, Rules]:
    """By title, the oldest first."""
    found = {}
    for title, rules in database.rows("SELECT title, rules FROM house_rules ORDER BY rowid"):
        try:
            found[read_name(title)] = read_rules(rules)
        except ValueError:
            database.say("One house rule is damaged, so Pig has left it alone.")
    return found


def save(database: Database, title: str, rules: Rules, replacing: str | None = None) -> str:
    """Add a house rule, or change the one titled `replacing`. Returns the title as stored."""
    title = tidy_name(title)
    variant = variant_key(title)
    if not variant:
        raise NotSaved("Give your game a name first.")
    if len(title) > MAX_NAME:
        raise NotSaved(TOO_LONG)
    old = variant_key(replacing) if replacing else None

    def write(connection: sqlite3.Connection) -> bool:
        others = connection.execute(
            "SELECT variant FROM house_rules WHERE variant IS NOT ?", (old,)
        )
        if variant in (*VARIANTS, variant_key(YOUR_CHOICE), *(key for (key,) in others)):
            raise NotSaved(f"There is already a game called {title}. Pick another name.")
        row = (variant, title, rules_text(rules))
        change = "UPDATE house_rules SET variant = ?, title = ?, rules = ? WHERE variant = ?"
        if not connection.execute(change, (*row, old)).rowcount:
            connection.execute("INSERT INTO house_rules VALUES (?, ?, ?)", row)
        return True

    if not database.change(write):
        raise NotSaved("Pig can't save just now, but you can still play these rules.")
    return title


def delete(database: Database, title: str) -> None:
    query = "DELETE FROM house_rules WHERE variant = ?"
    database.change(lambda connection: connection.execute(query, (variant_key(title),)))
