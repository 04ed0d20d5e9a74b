"""The first bytes of a SQLite file, as https://www.sqlite.org/fileformat.html describes them."""

from pathlib import Path

START = b"SQLite format 3\0"
SIZE = 100

_WRITE_VERSION, _COMMIT_COUNT = slice(18, 19), slice(24, 28)
_ROLLBACK_JOURNAL, _WRITE_AHEAD_LOG = b"\1", b"\2"


def read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(SIZE)


def commit_count(header: bytes) -> int:
    return int.from_bytes(header[_COMMIT_COUNT], "big")


def uses_a_rollback_journal(header: bytes) -> bool:
    return header[_WRITE_VERSION] == _ROLLBACK_JOURNAL


def allows_writing(header: bytes) -> bool:
    """With any other version, SQLite finds nothing wrong with the file but will only read it."""
    return header[_WRITE_VERSION] in (_ROLLBACK_JOURNAL, _WRITE_AHEAD_LOG)
