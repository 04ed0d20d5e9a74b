"""What can go wrong with the saved data, as causes. `text.troubles` has the words for them."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path


class Cause(Enum):
    DISK_FULL = auto()
    LOCKED = auto()
    CANNOT_WRITE = auto()
    NEWER_FILE = auto()
    NOT_UNDERSTOOD = auto()  # SQLite refused a statement, as after a mistake in a migration


@dataclass(frozen=True)
class NotSaving:
    cause: Cause
    folder: Path


@dataclass(frozen=True)
class SavingAgain:
    pass


@dataclass(frozen=True)
class Recovered:
    """The file was damaged. With no sound copy to go on from, `copy_from` is None."""

    kept_as: Path
    copy_from: date | None


class Unreadable(Enum):
    """It makes no sense, and it stays in the file."""

    GAME = auto()
    HOUSE_RULE = auto()
    SOMETHING = auto()


Trouble = NotSaving | SavingAgain | Recovered | Unreadable


class Refusal(Enum):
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
        self.why, self.names = why, names
