"""Stopping slow work: when it is no longer wanted, or when it has gone on for too long."""

from collections.abc import Callable

IsCancelled = Callable[[], bool]

DOES_NOT_SETTLE = "the win chances under these rules do not settle in a fair time"

# Over a minute on a laptop. It is counted and not timed, so that every machine agrees on it.
_MOST_NUMBERS = 6e10
# Each call into NumPy takes about as long as reading this many numbers.
NUMBERS_IN_A_CALL = 15_000


class Cancelled(Exception):
    """The result is no longer wanted."""


class TooBigToSolve(ValueError):
    """These rules cannot be solved exactly. The message says why."""


def never() -> bool:
    return False


def stop_if(cancelled: IsCancelled) -> None:
    if cancelled():
        raise Cancelled


class Effort:
    """It counts the work that one solution has taken."""

    def __init__(self, cancelled: IsCancelled = never) -> None:
        self._cancelled = cancelled
        self.spent = 0

    def spend(self, numbers: int) -> None:
        stop_if(self._cancelled)
        self.spent += numbers + NUMBERS_IN_A_CALL
        if self.spent > _MOST_NUMBERS:
            raise TooBigToSolve(DOES_NOT_SETTLE)
