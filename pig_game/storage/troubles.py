"""This module lists what can go wrong with the saved data. `text.troubles` has the words."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path


class Cause(Enum):
    """A cause is why the game cannot save."""

    DISK_FULL = auto()
    LOCKED = auto()
    CANNOT_WRITE = auto()
    NEWER_FILE = auto()
    NOT_UNDERSTOOD = auto()  # SQLite refused a statement, as after a mistake in a migration


@dataclass(frozen=True)
class NotSaving:
    """The game has stopped saving."""

    cause: Cause
    folder: Path


@dataclass(frozen=True)
class SavingAgain:
    """The game is saving again, and has stored all that was waiting."""


@dataclass(frozen=True)
class Recovered:
    """The file was damaged. With no sound copy to go on from, `copy_from` is None."""

    kept_as: Path
    copy_from: date | None


class Unreadable(Enum):
    """This is a kind of thing in the store that makes no sense. It stays in the file."""

    GAME = auto()
    HOUSE_RULE = auto()
    SOMETHING = auto()


Trouble = NotSaving | SavingAgain | Recovered | Unreadable


class Refusal(Enum):
    """A refusal is why a change was not made."""

    NO_TITLE = auto()
    TITLE_TOO_LONG = auto()
    TITLE_TAKEN = auto()
    NO_NAME = auto()
    HAVE_MET = auto()
    NOT_SAVING = auto()


class Refused(Exception):
    """A change was not made. `names` are the ones that it concerned."""

    def __init__(self, why: Refusal, *names: str) -> None:
        super().__init__(why, *names)
        self.why = why
        self.names = names
