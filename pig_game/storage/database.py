"""The file itself. Whatever is wrong with it, the game plays on and the player is told once."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from pig_game.storage.schema import NewerFile, migrate, version_of
from pig_game.storage.troubles import Cause, NotSaving, SetAside, Trouble

FILE_NAME = "pig.sqlite3"

_WAIT_FOR_LOCK = 1.0
# SQLite quotes damaged bytes in its messages, and Python may then fail to decode them.
_ERRORS = (sqlite3.Error, UnicodeDecodeError)
_Result = TypeVar("_Result")


def data_folder() -> Path:
    chosen = os.environ.get("PIG_GAME_HOME", "").strip()
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("pig-game", appauthor=False)


class Database:
    """`troubles` collects those that the player has yet to hear of."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.troubles: list[Trouble] = []
        self.saving = True
        self._said: set[Trouble] = set()
        self._said_not_saving = False
        self._on_disk = True
        self._file: int | None = None
        self._connection = self._open()

    def rows(self, query: str, *values: object) -> list[Any]:
        """The query's rows, or none if the file cannot be read."""
        try:
            return self._connection.execute(query, values).fetchall()
        except _ERRORS as error:
            self._recover(error)
            return []

    def change(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result | None:
        """Do the work in one transaction. None means that nothing was changed."""
        for _ in range(2):
            # Once saving has failed, waiting for a lock at every move would freeze the game.
            wait = _WAIT_FOR_LOCK if self.saving else 0
            try:
                self._connection.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
                with self._connection:
                    self._connection.execute("BEGIN IMMEDIATE")
                    result = work(self._connection)
            except _ERRORS as error:
                if not self._recover(error):
                    break
            else:
                self.saving = self._on_disk
                return result
        return None

    def report(self, trouble: Trouble) -> None:
        if trouble not in self._said:
            self._said.add(trouble)
            self.troubles.append(trouble)

    def close(self) -> None:
        self._connection.close()

    def _open(self, set_aside: bool = False) -> sqlite3.Connection:
        try:
            if set_aside:
                self._set_aside()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = _connect(self.path)
            self._file = _identity(self.path)
            return connection
        except NewerFile:
            self._not_saving(Cause.NEWER_FILE)
        except (OSError, *_ERRORS) as error:
            if _is_damage(error) and not set_aside:
                return self._open(set_aside=True)
            self._not_saving(self._cause(error))
        self._on_disk = False
        return _copy_in_memory(self.path)

    def _recover(self, error: Exception) -> bool:
        """Whether there is now a fresh file, worth another try."""
        if _is_damage(error) and self._on_disk:
            self._connection.close()
            # Another window may have set it aside already, and begun a sound one.
            self._connection = self._open(set_aside=_identity(self.path) == self._file)
            return True
        self._not_saving(self._cause(error))
        return False

    def _set_aside(self) -> None:
        number = 1
        while (kept := self.path.with_name(f"pig-damaged-{number}.sqlite3")).exists():
            number += 1
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{kept}{suffix}")
        self.report(SetAside(kept))

    def _cause(self, error: Exception) -> Cause:
        if "full" in str(error) or "space" in str(error):
            return Cause.DISK_FULL
        if "locked" in str(error):
            return Cause.LOCKED
        return Cause.CANNOT_WRITE

    def _not_saving(self, cause: Cause) -> None:
        self.saving = False
        if not self._said_not_saving:
            self._said_not_saving = True
            self.report(NotSaving(cause, self.path.parent))


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _is_damage(error: Exception) -> bool:
    # Python 3.10 has no error codes. Corruption is the one thing raised as a plain DatabaseError.
    signs = ("no such table", "no such column", "already exists", "unsupported file", "UTF-8")
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError) or (
        isinstance(error, sqlite3.OperationalError) and any(sign in str(error) for sign in signs)
    )


def _connect(path: Path) -> sqlite3.Connection:
    if path.exists():
        # Even closing a writable connection can change the file, and a newer one must not change.
        look = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
        # A file left in mid-transaction cannot be looked at until a writer has mended it.
        with closing(look), suppress(sqlite3.OperationalError):
            version_of(look)
    connection = sqlite3.connect(path, timeout=_WAIT_FOR_LOCK, isolation_level=None)
    try:
        version_of(connection)
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # When two windows make the file at once, SQLite refuses one of them without waiting.
    give_up = time.monotonic() + _WAIT_FOR_LOCK
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
        else:
            return


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """A store that lasts for this run, with whatever can still be read from the file."""
    memory = sqlite3.connect(":memory:", isolation_level=None)
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
            version_of(file)
            file.backup(memory)
        migrate(memory)
    except (*_ERRORS, NewerFile):
        memory.close()
        memory = sqlite3.connect(":memory:", isolation_level=None)
        migrate(memory)
    memory.execute("PRAGMA foreign_keys = ON")
    return memory
