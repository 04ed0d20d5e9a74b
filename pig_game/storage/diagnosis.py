"""This module works out what an error from the file means."""

import errno
import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from pig_game.storage.schema import NewerFile
from pig_game.storage.troubles import Cause


class Damaged(Exception):
    """The file is corrupt, has been emptied, or lacks some of its tables."""


# SQLite quotes damaged bytes in its messages, and Python may then fail to decode them.
ERRORS = (sqlite3.Error, UnicodeDecodeError, OSError, NewerFile, Damaged)

_DISK_FULL_CODES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_TRIAL_FILE_BYTES = 128 * 1024
# Python 3.10 hides SQLite's result codes. Each has one fixed message, which stands for it here.
_BUSY = "database is locked"
_FULL = "database or disk is full"
_BAD_HEADER = "unsupported file format"
_UNWRITABLE = (
    "disk I/O error",
    "unable to open database file",
    "attempt to write a readonly database",
    "access permission denied",
    "locking protocol",
)


def is_corruption(error: Exception) -> bool:
    """Say whether the error means that the file's contents are corrupt.

    The type must match exactly, because all of SQLite's other errors, such as a mistake in a query,
    are subclasses of `DatabaseError`.
    """
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError) or str(error) == _BAD_HEADER


def may_be_damage(error: Exception) -> bool:
    """Say whether the error is about what the file holds, and not about reaching it."""
    if isinstance(error, OSError | NewerFile):
        return False
    return str(error) not in (_BUSY, _FULL, *_UNWRITABLE)


def cause_of(error: Exception, folder: Path) -> Cause:
    """Return why saving to this folder failed with this error."""
    if isinstance(error, NewerFile):
        return Cause.NEWER_FILE
    if isinstance(error, OSError):
        return Cause.DISK_FULL if error.errno in _DISK_FULL_CODES else Cause.CANNOT_WRITE
    if str(error) in _UNWRITABLE:
        return _why_unwritable(folder)
    if str(error) == _BUSY:
        return Cause.LOCKED
    return Cause.DISK_FULL if str(error) == _FULL else Cause.NOT_UNDERSTOOD


def _why_unwritable(folder: Path) -> Cause:
    """Find out why a folder cannot be written to, by writing a trial file there.

    SQLite often reports a full disk as some other failure.
    """
    # On Windows, `tempfile` tries name after name for hours in a folder that denies writing.
    trial = folder / f"pig-trial-{os.getpid()}"
    try:
        trial.write_bytes(bytes(_TRIAL_FILE_BYTES))
    except OSError as error:
        return cause_of(error, folder)
    finally:
        with suppress(OSError):
            trial.unlink()
    return Cause.CANNOT_WRITE
