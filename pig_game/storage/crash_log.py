"""The note that an unexpected error leaves behind."""

import platform
import time
import traceback
from pathlib import Path

from pig_game import __version__

FILE_NAME = "pig-error.log"


def add(log: Path, error: Exception) -> bool:
    """False if the file can't be written. The details then go to standard error."""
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
