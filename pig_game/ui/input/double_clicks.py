"""Stops the second half of a double click from landing on something new."""

from collections.abc import Callable

DOUBLE_CLICK = 0.3


class DoubleClicks:
    def __init__(self) -> None:
        self._deaf_for = 0.0

    def update(self, dt: float) -> None:
        self._deaf_for -= dt

    def click(self, act: Callable[[], None], under_pointer: Callable[[], object]) -> bool:
        """Act, unless the last click has only just changed what is under the pointer."""
        if self._deaf_for > 0:
            return False
        before = under_pointer()
        act()
        if under_pointer() != before:
            self._deaf_for = DOUBLE_CLICK
        return True
