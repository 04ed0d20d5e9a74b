"""This module reads and changes the store. Whatever is wrong with its file, the game plays on."""

import os
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from pig_game.storage import copies, file
from pig_game.storage.diagnosis import ERRORS, Damaged, cause_of, may_be_damage
from pig_game.storage.schema import version_of
from pig_game.storage.troubles import (
    Cause,
    NotSaving,
    Refusal,
    Refused,
    SavingAgain,
    Trouble,
    Unreadable,
)

FILE_NAME = "pig.sqlite3"

# Waiting cures neither of these, so a file that has them at launch is not tried again.
_LASTING_CAUSES = (Cause.NEWER_FILE, Cause.NOT_UNDERSTOOD)
_Result = TypeVar("_Result")


def data_folder() -> Path:
    """Return the folder for saved data: `PIG_GAME_HOME`, or else the system's usual one."""
    chosen = os.environ.get("PIG_GAME_HOME", "").strip()
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("pig-game", appauthor=False)


class Database:
    """This is the open store. A change to it either reaches the disk or is refused.

    While the file cannot be opened to write, reads come from a copy in memory.
    `troubles` collects those that the family has yet to hear of.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.troubles: list[Trouble] = []
        self._unreadable: set[Unreadable] = set()
        self._cause: Cause | None = None  # why nothing is being saved
        self._backlog: dict[Hashable, Callable[[], object]] = {}
        self._connection: sqlite3.Connection | None = None
        self._identity: int | None = None  # of the file, while it is the one in use
        self._starts_afresh = file.identity(self.path) is None
        with suppress(Refused):
            self._attempt(lambda connection: None)  # this only opens the file
        # A laptop may be switched off every evening without the game ever being closed.
        with suppress(OSError):
            if not copies.has_todays(folder):
                self._write_todays_copy()

    def rows(self, query: str, *values: object) -> list[Any]:
        """Return the query's rows, or none if they cannot be read."""

        def read(connection: sqlite3.Connection) -> list[Any]:
            return connection.execute(query, values).fetchall()

        self._connection = self._connection or file.read_only_copy(self.path)
        try:
            return read(self._connection)
        except ERRORS as error:
            if self._identity is not None and may_be_damage(error):
                with suppress(*ERRORS):
                    return read(self._reopen())
        self.report(Unreadable.SOMETHING)
        return []

    def transaction(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Do the work in one transaction, and raise `Refused` if it does not reach the disk."""

        def attempt(connection: sqlite3.Connection) -> _Result:
            connection.execute(f"PRAGMA busy_timeout = {round(self._lock_wait_seconds * 1000)}")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self._attempt(attempt)

    def save_or_retry(self, what: Hashable, save: Callable[[], object]) -> bool:
        """Call `save`, and say if it worked. If not, `catch_up` tries the latest for `what`."""
        self._backlog.pop(what, None)
        try:
            save()
        except Refused:
            self._backlog[what] = save
            return False
        return True

    @property
    def waiting(self) -> list[Hashable]:
        """These are the keys of all that `save_or_retry` has yet to store."""
        return list(self._backlog)

    def catch_up(self) -> None:
        """Store what could not be stored before, and put the file back if it has gone."""
        is_up_to_date = not self._cause and not self._backlog
        if is_up_to_date and self._identity == file.identity(self.path):
            return
        with suppress(Refused):
            self.transaction(_test_write)
            # Every one is tried, in the order in which they were made.
            backlog = list(self._backlog.items())
            caught_up = [self.save_or_retry(what, save) for what, save in backlog]
            if self._cause and all(caught_up):
                self._cause = None
                self.troubles.append(SavingAgain())

    def report(self, unreadable: Unreadable) -> None:
        """Add something unreadable to `troubles`, unless its kind has been reported already."""
        if unreadable not in self._unreadable:
            self._unreadable.add(unreadable)
            self.troubles.append(unreadable)

    def close(self) -> None:
        """Store what is waiting, bring today's copy up to date, and close the file."""
        self.catch_up()
        self._write_todays_copy()
        if self._connection:
            self._connection.close()

    @property
    def _lock_wait_seconds(self) -> float:
        """This is how long to wait for another window's lock."""
        # Once saving has failed, waiting for a lock at every move would freeze the game.
        return 0 if self._cause else file.LOCK_WAIT_SECONDS

    def _attempt(self, use: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Call `use` with the file open to write, or raise `Refused`.

        After an error that may mean damage, the file is opened again and `use` gets one more try.
        """
        if self._identity is None and self._cause in _LASTING_CAUSES:
            raise Refused(Refusal.NOT_SAVING)
        try:
            try:
                return use(self._writable_connection())
            except ERRORS as error:
                if not may_be_damage(error):
                    raise
                return use(self._reopen())
        except ERRORS as error:
            self._note_failure(error)
            if self._cause is Cause.CANNOT_WRITE:
                # SQLite opens a read-only file as such without a word, so it must be opened again.
                with suppress(*ERRORS):
                    self._switch_to_memory()
            raise Refused(Refusal.NOT_SAVING) from error

    def _writable_connection(self) -> sqlite3.Connection:
        """Return a connection that can write, after opening, creating or recovering the file."""
        if self._connection and self._identity is not None:
            if self._identity == file.identity(self.path):
                return self._connection
            # The file was deleted or replaced. It can be read while it is open, so nothing is lost.
            self._switch_to_memory()
        if not self.path.exists():
            self._create_file()
        try:
            opened = file.connect(self.path, self._lock_wait_seconds)
        except Damaged:
            self.troubles.append(copies.recover(self.path))
            opened = file.connect(self.path, self._lock_wait_seconds)
        self._replace_connection(opened, file.identity(self.path))
        self._starts_afresh = False
        return opened

    def _reopen(self) -> sqlite3.Connection:
        """Open the file again, which checks it and recovers from any damage."""
        self._replace_connection(None, None)
        return self._writable_connection()

    def _create_file(self) -> None:
        """Begin a new file, or write again the one that was deleted while it was open."""
        folder = self.path.parent
        folder.mkdir(parents=True, exist_ok=True)
        if self._starts_afresh:
            copies.retire_all(folder)
        self._connection = self._connection or file.empty_store()
        # Another window may be starting at the same moment.
        file.write_copy(self._connection, self.path, overwrite=False)

    def _write_todays_copy(self) -> None:
        """Write today's copy. If it fails or is unsound, the earlier ones stay as they are."""
        if self._connection and self._identity is not None:
            with suppress(*ERRORS):
                copies.write_todays(self._connection, self.path.parent)

    def _switch_to_memory(self) -> None:
        """Close the file, and go on reading from a copy of it in memory."""
        if self._connection and self._identity is not None:
            self._replace_connection(file.in_memory(self._connection), None)

    def _replace_connection(
        self, connection: sqlite3.Connection | None, identity: int | None
    ) -> None:
        """Close the current connection and use this one. `identity` is None if it has no file."""
        if self._connection:
            self._connection.close()
        self._connection, self._identity = connection, identity

    def _note_failure(self, error: Exception) -> None:
        """Note why saving has failed, and add it to `troubles` if saving worked until now."""
        cause = cause_of(error, self.path.parent)
        if not self._cause:
            self.troubles.append(NotSaving(cause, self.path.parent))
        self._cause = cause


def _test_write(connection: sqlite3.Connection) -> None:
    """Make a write that changes nothing, but fails as a real change would."""
    connection.execute(f"PRAGMA user_version = {version_of(connection)}")
