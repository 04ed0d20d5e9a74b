"""Reading and changing the store. Whatever is wrong with its file, the game plays on."""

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
_LASTING = (Cause.NEWER_FILE, Cause.NOT_UNDERSTOOD)
_Result = TypeVar("_Result")


def data_folder() -> Path:
    chosen = os.environ.get("PIG_GAME_HOME", "").strip()
    if chosen:
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("pig-game", appauthor=False)


class Database:
    """A change either reaches the disk or is refused.

    While the file cannot be opened to write, reads come from a copy in memory.
    `troubles` collects those that the family has yet to hear of.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.troubles: list[Trouble] = []
        self._unreadable: set[Unreadable] = set()
        self._cause: Cause | None = None
        self._backlog: dict[Hashable, Callable[[], object]] = {}
        self._connection: sqlite3.Connection | None = None
        self._identity: int | None = None  # of the file, while it is the one in use
        self._starts_afresh = file.identity(self.path) is None
        with suppress(Refused):
            self._attempt(lambda _: None)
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
                    return read(self._reopened())
        self.report(Unreadable.SOMETHING)
        return []

    def transaction(self, work: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Do the work in one transaction. Raises `Refused` if it is not on the disk."""

        def attempt(connection: sqlite3.Connection) -> _Result:
            connection.execute(f"PRAGMA busy_timeout = {round(self._patience * 1000)}")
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
        """All that `save_or_retry` has yet to store."""
        return list(self._backlog)

    def catch_up(self) -> None:
        """Store what could not be stored before, and put the file back if it has gone."""
        if not (self._cause or self._backlog) and self._identity == file.identity(self.path):
            return
        with suppress(Refused):
            self.transaction(_write_a_page)
            # Every one is tried, in the order in which they were made.
            caught_up = [self.save_or_retry(what, save) for what, save in [*self._backlog.items()]]
            if self._cause and all(caught_up):
                self._cause = None
                self.troubles.append(SavingAgain())

    def report(self, unreadable: Unreadable) -> None:
        if unreadable not in self._unreadable:
            self._unreadable.add(unreadable)
            self.troubles.append(unreadable)

    def close(self) -> None:
        self.catch_up()
        self._write_todays_copy()
        if self._connection:
            self._connection.close()

    @property
    def _patience(self) -> float:
        # Once saving has failed, waiting for a lock at every move would freeze the game.
        return 0 if self._cause else file.WAIT_FOR_LOCK

    def _attempt(self, use: Callable[[sqlite3.Connection], _Result]) -> _Result:
        if self._identity is None and self._cause in _LASTING:
            raise Refused(Refusal.NOT_SAVING)
        try:
            try:
                return use(self._writable())
            except ERRORS as error:
                if not may_be_damage(error):
                    raise
                return use(self._reopened())
        except ERRORS as error:
            self._not_saving(error)
            if self._cause is Cause.CANNOT_WRITE:
                # SQLite opens a read-only file as such without a word, so it must be opened again.
                with suppress(*ERRORS):
                    self._let_go()
            raise Refused(Refusal.NOT_SAVING) from error

    def _writable(self) -> sqlite3.Connection:
        if self._connection and self._identity is not None:
            if self._identity == file.identity(self.path):
                return self._connection
            # Deleted or replaced. It can be read for as long as it is open, so none of it is lost.
            self._let_go()
        if not self.path.exists():
            self._create_file()
        try:
            opened = file.connect(self.path, self._patience)
        except Damaged:
            self.troubles.append(copies.recover(self.path))
            opened = file.connect(self.path, self._patience)
        self._use(opened, file.identity(self.path))
        self._starts_afresh = False
        return opened

    def _reopened(self) -> sqlite3.Connection:
        """Open the file again, which checks it and recovers from any damage."""
        self._use(None, None)
        return self._writable()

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
        """A copy that cannot be made, or is not sound, leaves the earlier ones as they are."""
        if self._connection and self._identity is not None:
            with suppress(*ERRORS):
                copies.write_todays(self._connection, self.path.parent)

    def _let_go(self) -> None:
        if self._connection and self._identity is not None:
            self._use(file.in_memory(self._connection), None)

    def _use(self, connection: sqlite3.Connection | None, identity: int | None) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._identity = connection, identity

    def _not_saving(self, error: Exception) -> None:
        cause = cause_of(error, self.path.parent)
        if not self._cause:
            self.troubles.append(NotSaving(cause, self.path.parent))
        self._cause = cause


def _write_a_page(connection: sqlite3.Connection) -> None:
    """It changes nothing, but fails as a real change would."""
    connection.execute(f"PRAGMA user_version = {version_of(connection)}")
