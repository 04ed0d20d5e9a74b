"""This module writes the note that an unexpected error leaves behind."""

import platform
import time
import traceback
from pathlib import Path

from pig_game import __version__

FILE_NAME = "pig-error.log"


def add(log: Path, error: Exception) -> bool:
    """Append an error's details to the log, and say whether that worked.

    If the file cannot be written, the details go to standard error.
    """
    system = f"Python {platform.python_version()}, {platform.platform()}"
    details = "".join(traceback.format_exception(error))
    try:
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(
                f"{time.strftime('%Y-%m-%d %H:%M:%S')} Pig {__version__}, {system}\n{details}\n"
            )
    except OSError:
        traceback.print_exception(error)
        return False
    return True
