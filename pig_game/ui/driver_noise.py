"""This module hides the complaints that system libraries print as SDL tries each driver."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_STDERR = 2


@contextmanager
def without_driver_noise() -> Iterator[None]:
    """Discard all that is written to standard error within the block, even by C libraries."""
    try:
        saved_stderr = os.dup(_STDERR)
    except OSError:
        # The process has no standard error.
        yield
        return
    try:
        with Path(os.devnull).open("wb") as null_device:
            os.dup2(null_device.fileno(), _STDERR)
        yield
    finally:
        os.dup2(saved_stderr, _STDERR)
        os.close(saved_stderr)
