"""This module reads the first bytes of a SQLite file.

They are described at https://www.sqlite.org/fileformat.html.
"""

from pathlib import Path

START = b"SQLite format 3\0"
SIZE = 100

_WRITE_VERSION = slice(18, 19)
_COMMIT_COUNT = slice(24, 28)
# These are the two values that the write version should have.
_ROLLBACK_JOURNAL = b"\1"
_WRITE_AHEAD_LOG = b"\2"


def read(path: Path) -> bytes:
    """Return the header of the file at this path."""
    with path.open("rb") as file:
        return file.read(SIZE)


def commit_count(header: bytes) -> int:
    return int.from_bytes(header[_COMMIT_COUNT], "big")


def uses_a_rollback_journal(header: bytes) -> bool:
    return header[_WRITE_VERSION] == _ROLLBACK_JOURNAL


def allows_writing(header: bytes) -> bool:
    """Say whether SQLite would write to a file with this header.

    With any other write version, it finds nothing wrong with the file but will only read it.
    """
    return header[_WRITE_VERSION] in (_ROLLBACK_JOURNAL, _WRITE_AHEAD_LOG)
