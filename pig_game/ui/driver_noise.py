"""System libraries complain at length as SDL tries each driver. The game speaks for itself."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_STDERR = 2


@contextmanager
def without_driver_noise() -> Iterator[None]:
    try:
        usual = os.dup(_STDERR)
    except OSError:
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(usual, _STDERR)
        os.close(usual)
