"""This module stops the second half of a double click from landing on something new."""

from collections.abc import Callable

DOUBLE_CLICK_SECONDS = 0.3  # Two clicks within this many seconds are a double click.


class DoubleClicks:
    """This ignores clicks for a moment after one has changed what is under the pointer."""

    def __init__(self) -> None:
        self._seconds_to_ignore = 0.0

    def update(self, dt: float) -> None:
        self._seconds_to_ignore -= dt

    def click(self, act: Callable[[], None], under_pointer: Callable[[], object]) -> bool:
        """Call `act` unless clicks are being ignored, and return whether it was called."""
        if self._seconds_to_ignore > 0:
            return False
        before = under_pointer()
        act()
        if under_pointer() != before:
            self._seconds_to_ignore = DOUBLE_CLICK_SECONDS
        return True
