"""This module does slow work off the frame loop."""

from collections.abc import Callable
from threading import Event, Thread
from typing import Generic, TypeVar

_Result = TypeVar("_Result")


class Job(Generic[_Result]):
    """A job runs `work` in a thread. The work is given a function that says whether to stop."""

    def __init__(self, work: Callable[[Callable[[], bool]], _Result]) -> None:
        self._stop = Event()
        self._result: _Result | None = None
        self._error: Exception | None = None
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def result(self) -> _Result | None:
        """The result is None until the work is done. An error in the work is raised here."""
        if self._error:
            raise self._error
        return self._result

    def wait(self) -> None:
        """Block until the work has ended."""
        self._thread.join()

    def cancel(self) -> None:
        """Ask the work to stop. The frame loop does not wait for it to do so."""
        self._stop.set()

    def _run(self, work: Callable[[Callable[[], bool]], _Result]) -> None:
        try:
            self._result = work(self._stop.is_set)
        except Exception as error:
            # Work that is told to stop does so by raising.
            if not self._stop.is_set():
                self._error = error
