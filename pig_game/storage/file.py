"""This module handles the SQLite file as a whole: it opens it, checks it and copies it."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from pig_game.storage import header
from pig_game.storage.diagnosis import ERRORS, Damaged, is_corruption
from pig_game.storage.journals import drop_foreign_journals
from pig_game.storage.schema import has_its_columns, is_old, migrate, version_of

LOCK_WAIT_SECONDS = 1.0
DRAFT_SUFFIX = ".draft"


def uri_of(path: PurePath) -> str:
    """Return the URI by which SQLite can open a path.

    `Path.as_uri` makes a network folder's server the host, and SQLite refuses any host.
    """
    name = path.as_posix()
    if not name.startswith("/"):
        name = f"/{name}"
    return "file://" + quote(os.fsencode(name), safe="/:")


def identity(path: Path) -> int | None:
    """Return a number that changes if the file is replaced, or None if there is no file."""
    with suppress(OSError):
        return path.stat().st_ino
    return None


def connect(path: Path, timeout: float) -> sqlite3.Connection:
    """Open the file to write, and bring it up to date. This raises `Damaged` if it is unsound."""
    if not header.allows_writing(header.read(path)):
        raise Damaged
    drop_foreign_journals(path)
    # Even closing a writable connection can change the file, and a newer one must not change.
    # A file left in mid-transaction cannot be looked at until a writer has mended it.
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError), closing(open_to_read(path)) as peek:
        version_of(peek)  # this raises `NewerFile`
    connection = _open(path, "mode=rw", timeout)
    try:
        _check(connection)
        # This also takes in any write-ahead log that an earlier release left.
        _make_durable(connection)
        connection.execute("PRAGMA foreign_keys = ON")
        if is_old(connection):
            write_copy(connection, path.with_name(f"pig-version-{version_of(connection)}.sqlite3"))
            migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_to_read(path: Path) -> sqlite3.Connection:
    return _open(path, "mode=ro", timeout=0)


def write_copy(source: sqlite3.Connection, path: Path, overwrite: bool = True) -> None:
    """Copy a store to `path`, where it appears only once it is whole and has been checked."""
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}{DRAFT_SUFFIX}")
    try:
        with closing(_open(draft, "mode=rwc", timeout=0)) as copy:
            _back_up(source, copy)
            _check(copy)
            _make_durable(copy)
        if overwrite or not path.exists():
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def empty_store() -> sqlite3.Connection:
    """Return a new store, in memory."""
    memory = _with_lenient_text(sqlite3.connect(":memory:", isolation_level=None))
    migrate(memory)
    return memory


def in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    """Return a copy to read from, as up to date as it can be made."""
    memory = _with_lenient_text(sqlite3.connect(":memory:", isolation_level=None))
    _back_up(source, memory)
    with suppress(*ERRORS):
        migrate(memory)
    return memory


def read_only_copy(path: Path) -> sqlite3.Connection:
    """Return whatever can still be read from a file that cannot be opened to write."""
    # The second try may catch a move half written, but needs no room and no lock.
    for options in ("mode=ro", "mode=ro&immutable=1"):
        with suppress(*ERRORS), closing(_open(path, options, timeout=0)) as file:
            return in_memory(file)
    return empty_store()


def _check(connection: sqlite3.Connection) -> None:
    """Raise `Damaged` unless every page is sound and every table is there."""
    try:
        is_sound = (
            version_of(connection) > 0
            and connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            and has_its_columns(connection)
        )
    except ERRORS as error:
        if is_corruption(error):
            raise Damaged from error
        raise
    if not is_sound:
        raise Damaged


def _make_durable(connection: sqlite3.Connection) -> None:
    """Have each commit reach the disk, in the one file, before it returns."""
    connection.execute("PRAGMA journal_mode = DELETE")
    connection.execute("PRAGMA synchronous = FULL")
    # Without this, macOS leaves the data in the drive's own cache.
    connection.execute("PRAGMA fullfsync = ON")


def _back_up(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copy one store over another, or raise at once if the source stays locked."""
    # `backup` would wait for a lock for ever, so a read that can time out takes the lock first.
    with source:
        source.execute("BEGIN")
        version_of(source)
        source.backup(target)


def _open(path: Path, options: str, timeout: float) -> sqlite3.Connection:
    """Open a file with these URI options, such as "mode=ro"."""
    uri = f"{uri_of(path.absolute())}?{options}"
    return _with_lenient_text(sqlite3.connect(uri, timeout=timeout, isolation_level=None, uri=True))


def _with_lenient_text(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Have a connection replace bytes that are not UTF-8, so that they cannot fail a query."""
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection
