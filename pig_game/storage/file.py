"""The SQLite file as a whole: opening, copying and setting aside."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from pig_game.storage.diagnosis import ERRORS, is_locked
from pig_game.storage.schema import is_old, migrate, version_of

WAIT_FOR_LOCK = 1.0


def uri_of(path: PurePath) -> str:
    """`Path.as_uri` makes a network folder's server the host, and SQLite refuses any host."""
    name = path.as_posix()
    return "file://" + quote(os.fsencode(name if name.startswith("/") else f"/{name}"), "/:")


def identity(path: Path) -> tuple[int, ...]:
    """Changes if the file or its write-ahead log is deleted or replaced."""
    found = []
    with suppress(OSError):
        for suffix in ("", "-wal"):
            found.append(Path(f"{path}{suffix}").stat().st_ino)
    return tuple(found)


def drop_orphaned_log(path: Path, was: tuple[int, ...]) -> None:
    """The old file's write-ahead log would be played over one that has been put in its place."""
    now = identity(path)
    if len(now) > 1 and now[0] != was[0] and now[1:] == was[1:]:
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)


def connect(path: Path, patience: float, if_new: sqlite3.Connection | None) -> sqlite3.Connection:
    """The file, up to date and ready to write. A new one begins as a copy of `if_new`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        # Even closing a writable connection can change the file, and a newer one must not change.
        # A file left in mid-transaction cannot be looked at until a writer has mended it.
        with suppress(sqlite3.OperationalError), closing(_open(path, "mode=ro", 0)) as look:
            version_of(look)
    connection = _open(path, "mode=rwc", patience)
    try:
        version = version_of(connection)
        if if_new and not version:
            if_new.backup(connection)
        elif version and is_old(connection):
            _keep_a_copy(connection, path.parent)
        _use_write_ahead_log(connection, patience)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    """A copy to read from, as up to date as it can be made."""
    version_of(source)
    memory = _readable(sqlite3.connect(":memory:", isolation_level=None))
    source.backup(memory)
    with suppress(*ERRORS):
        migrate(memory)
    return memory


def read_only_copy(path: Path) -> sqlite3.Connection:
    """Whatever can still be read from a file that cannot be opened to write."""
    # The second way misses the latest moves after a crash, but needs no room and no lock.
    for way in ("mode=ro", "mode=ro&immutable=1"):
        with suppress(*ERRORS), closing(_open(path, way, 0)) as file:
            return in_memory(file)
    with closing(sqlite3.connect(":memory:")) as nothing:
        return in_memory(nothing)


def set_aside(path: Path) -> Path:
    """Returns its new name."""
    number = 1
    while (kept := path.with_name(f"pig-damaged-{number}.sqlite3")).exists():
        number += 1
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    return kept


def _keep_a_copy(connection: sqlite3.Connection, folder: Path) -> None:
    """Named for the version that it holds, and only once it is whole."""
    with TemporaryDirectory(dir=folder) as scratch:
        with closing(_open(unnamed := Path(scratch, "copy"))) as copy:
            connection.backup(copy)
            version = version_of(copy)
        unnamed.replace(folder / f"pig-version-{version}.sqlite3")


def _open(path: Path, way: str = "mode=rwc", patience: float = WAIT_FOR_LOCK) -> sqlite3.Connection:
    uri = f"{uri_of(path.absolute())}?{way}"
    return _readable(sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True))


def _readable(connection: sqlite3.Connection) -> sqlite3.Connection:
    """A stray byte in one name must not make a whole query fail."""
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection, patience: float) -> None:
    # When two windows make the file at once, SQLite refuses one of them without waiting.
    give_up = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if not is_locked(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
        else:
            return
