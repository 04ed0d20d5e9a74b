"""The note that an unexpected error leaves behind."""

import platform
import time
import traceback

from pig_game import __version__
from pig_game.storage.database import Database

FILE_NAME = "pig-error.log"


def report(error: Exception, database: Database) -> str:
    """Add the error to the log file. Returns what to tell the player."""
    path = database.path.with_name(FILE_NAME)
    system = f"Python {platform.python_version()}, {platform.platform()}"
    details = "".join(traceback.format_exception(error))
    sorry = "Sorry, Pig has had to stop." + " Your game is saved." * database.saving
    try:
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(
                f"{time.strftime('%Y-%m-%d %H:%M:%S')} Pig {__version__}, {system}\n{details}\n"
            )
    except OSError:
        traceback.print_exception(error)
        return f"{sorry} It could not write {path}. The error was: {error!r}"
    return f"{sorry} What went wrong is written in {path}"
