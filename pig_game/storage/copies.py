"""The dated copies that lie beside the store, and going back to one when the store is damaged."""

import re
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pig_game.storage import file, journals
from pig_game.storage.diagnosis import Damaged, is_corruption
from pig_game.storage.schema import NewerFile
from pig_game.storage.troubles import Recovered

COPIES_KEPT = 5

# Clocks get put back, so a number gives the order, and the date is for people.
_NAME = re.compile(r"pig-copy-(\d+)-(\d{4}-\d\d-\d\d)(-retired)?\.sqlite3")
_DRAFT_IS_ABANDONED_AFTER = 3600  # seconds


class Copy(NamedTuple):
    """A retired copy is from before the store was deleted, and is never restored."""

    number: int
    day: date
    is_retired: bool
    path: Path


def find(folder: Path) -> list[Copy]:
    """Return the copies in a folder, the newest first."""
    found = []
    for path in folder.iterdir():
        if name := _NAME.fullmatch(path.name):
            # A name with an impossible date is not one of ours.
            with suppress(ValueError):
                found.append(Copy(int(name[1]), date.fromisoformat(name[2]), bool(name[3]), path))
    return sorted(found, reverse=True)


def has_todays(folder: Path) -> bool:
    return any(_is_todays(copy) for copy in find(folder)[:1])


def write_todays(store: sqlite3.Connection, folder: Path) -> None:
    """Make today's copy or bring it up to date, and then delete the copies that have aged out."""
    number = 1
    if earlier := find(folder):
        newest = earlier[0]
        number = newest.number if _is_todays(newest) else newest.number + 1
    file.write_copy(store, folder / f"pig-copy-{number}-{date.today()}.sqlite3")
    for copy in find(folder)[COPIES_KEPT:]:
        copy.path.unlink()
    for draft in folder.glob(f"pig*{file.DRAFT_SUFFIX}*"):
        if time.time() - draft.stat().st_mtime > _DRAFT_IS_ABANDONED_AFTER:
            draft.unlink()


def retire_all(folder: Path) -> None:
    for copy in find(folder):
        if not copy.is_retired:
            copy.path.replace(copy.path.with_stem(f"{copy.path.stem}-retired"))


def recover(path: Path) -> Recovered:
    """Keep the damaged store under another name, and put the newest sound copy in its place."""
    names = (path.with_name(f"pig-damaged-{number}.sqlite3") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        # It is copied and not moved, because a store that is missing has been deleted on purpose.
        shutil.copyfile(path, kept)
        for suffix in journals.SUFFIXES:
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").replace(f"{kept}{suffix}")
        return Recovered(kept, _restore_newest(path))
    except (OSError, sqlite3.Error):
        # The store is as it was, and each new try would leave one more of these.
        kept.unlink(missing_ok=True)
        raise


def _restore_newest(path: Path) -> date | None:
    """Return the day of the copy that was restored, or None if the store had to begin afresh."""
    for copy in find(path.parent):
        if not copy.is_retired and _restore(copy, path):
            return copy.day
    with closing(file.empty_store()) as empty:
        file.write_copy(empty, path)
    return None


def _restore(copy: Copy, path: Path) -> bool:
    """Return False if the copy is no use. Trouble with the disk is raised."""
    try:
        with closing(file.open_to_read(copy.path)) as source:
            file.write_copy(source, path)
    except (Damaged, NewerFile):
        return False
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_corruption(error):
            return False
        raise
    return True


def _is_todays(copy: Copy) -> bool:
    return copy.day == date.today() and not copy.is_retired
