"""This module stops slow work when it is no longer wanted, or has gone on for too long."""

from collections.abc import Callable

IsCancelled = Callable[[], bool]

DOES_NOT_SETTLE = "the win chances under these rules do not settle in a fair time"

# This takes over a minute on a laptop. Work is counted and not timed, so all machines agree on it.
_MOST_NUMBERS = 6e10
# Each call into NumPy takes about as long as reading this many numbers.
NUMBERS_IN_A_CALL = 15_000


class Cancelled(Exception):
    """The result is no longer wanted."""


class TooBigToSolve(ValueError):
    """These rules cannot be solved exactly. The message says why."""


def never() -> bool:
    """Return False. This is the `IsCancelled` of work that nobody will cancel."""
    return False


def stop_if(cancelled: IsCancelled) -> None:
    """Raise `Cancelled` if the work is no longer wanted."""
    if cancelled():
        raise Cancelled


class Effort:
    """This counts the work that one solution has taken."""

    def __init__(self, cancelled: IsCancelled = never) -> None:
        self._cancelled = cancelled
        self.spent = 0

    def spend(self, numbers: int) -> None:
        """Count a NumPy call that read this many numbers, and raise if the work must stop."""
        stop_if(self._cancelled)
        self.spent += numbers + NUMBERS_IN_A_CALL
        if self.spent > _MOST_NUMBERS:
            raise TooBigToSolve(DOES_NOT_SETTLE)
