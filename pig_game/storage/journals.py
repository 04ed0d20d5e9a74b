"""This module stops SQLite from playing one file's journal over another file.

A game that is killed in the middle of a commit leaves a journal beside the store. If a backup is
then put in the store's place, SQLite cannot tell that the two no longer belong together.
"""

from contextlib import suppress
from pathlib import Path

from pig_game.storage import header

SUFFIXES = ("-journal", "-wal", "-shm")


def drop_foreign_journals(path: Path) -> None:
    """Delete a journal, or an earlier release's write-ahead log, that is not this file's own."""
    journal, log = Path(f"{path}-journal"), Path(f"{path}-wal")
    # Another window may finish its commit, and delete its journal, at any moment.
    with suppress(FileNotFoundError):
        if journal.exists() and _is_foreign(journal, path):
            journal.unlink()
    if log.exists() and header.uses_a_rollback_journal(header.read(path)):
        log.unlink(missing_ok=True)


def _is_foreign(journal: Path, path: Path) -> bool:
    """Say whether a journal was written for some other file than this one.

    A journal holds the header as it was, so the file is at most one commit ahead of its own.
    """
    current = header.read(path)
    saved_pages = journal.read_bytes()
    saved_at = saved_pages.find(header.START)
    another_window_is_writing = current != header.read(path)
    if saved_at < 0 or another_window_is_writing:
        return False
    saved = saved_pages[saved_at : saved_at + header.SIZE]
    return header.commit_count(current) - header.commit_count(saved) not in (0, 1)
