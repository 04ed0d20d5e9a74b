"""This module makes the ids that records are kept under. They are unseen, and outlast a rename."""

import hashlib
from collections.abc import Container
from itertools import count

from pig_game.engine.names import name_key


def person_id(first_name: str, in_use: Container[str] = ()) -> str:
    """Make the id of a new person.

    It comes from the name that they first had, so that two windows which meet the same new person
    at the same time agree on it.
    """
    ids = (f"person:{_digest(first_name)}-{number}" for number in count(1))
    return next(unused for unused in ids if unused not in in_use)


def computer_id(bot: str, in_use: Container[str] = ()) -> str:
    """Return the id of the first computer pig of this kind that is not at the table yet."""
    ids = (f"cpu:{bot}:{number}" for number in count(1))
    return next(unused for unused in ids if unused not in in_use)


def kind_of_computer(player: str) -> str:
    """Return the kind of computer pig that `computer_id` made this id for, or "" if it did not."""
    return player.split(":")[1] if player.startswith("cpu:") else ""


def pet_id(bot: str, name: str) -> str:
    """Return the id of a computer pig that the family has named. It has records of its own."""
    return f"pet:{bot}:{_digest(name)}"


def _digest(name: str) -> str:
    """Return a short hash of a name, which ignores letter case and spacing."""
    return hashlib.sha256(name_key(name).encode()).hexdigest()[:12]
