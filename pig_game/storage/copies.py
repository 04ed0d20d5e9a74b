"""This module keeps dated copies beside the store, and goes back to one if the store is damaged."""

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
_COPY_NAME = re.compile(r"pig-copy-(\d+)-(\d{4}-\d\d-\d\d)(-retired)?\.sqlite3")
_ABANDONED_DRAFT_SECONDS = 3600


class Copy(NamedTuple):
    """A copy is the store as it was on one day.

    A retired copy is from before the store was deleted, and is never restored.
    """

    number: int
    day: date
    is_retired: bool
    path: Path


def find(folder: Path) -> list[Copy]:
    """Return the copies in a folder, the newest first."""
    found = []
    for path in folder.iterdir():
        match = _COPY_NAME.fullmatch(path.name)
        if not match:
            continue
        number, day, retired = match.groups()
        # A name with an impossible date is not one of ours.
        with suppress(ValueError):
            found.append(Copy(int(number), date.fromisoformat(day), bool(retired), path))
    return sorted(found, reverse=True)


def has_todays(folder: Path) -> bool:
    """Say whether the newest copy in a folder was made today."""
    found = find(folder)
    return bool(found) and _is_todays(found[0])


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
        if time.time() - draft.stat().st_mtime > _ABANDONED_DRAFT_SECONDS:
            draft.unlink()


def retire_all(folder: Path) -> None:
    """Mark every copy as retired, so that a store deleted on purpose does not come back."""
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
    """Restore the newest sound copy and return its day, or begin afresh and return None."""
    for copy in find(path.parent):
        if not copy.is_retired and _restore(copy, path):
            return copy.day
    with closing(file.empty_store()) as empty:
        file.write_copy(empty, path)
    return None


def _restore(copy: Copy, path: Path) -> bool:
    """Put a copy in the store's place, and say whether it was sound. Disk trouble is raised."""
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
