"""This module times the phases of the table at which everyone plays at once."""

from pig_game.play.pace import SECONDS, SLOWNESS, Phase
from pig_game.play.together.view import TablePhase

# These are at normal speed. A phase that is missing waits for a person, or for the pigs.
_SECONDS = {
    TablePhase.DRUM_ROLL: 1.5,
    TablePhase.BOTS_HOLDING: 0.6,
    TablePhase.THINKING: 0.55,
    TablePhase.FLYING: SECONDS[Phase.ROLLING],
    TablePhase.ROUND_ENDING: 1.4,
    TablePhase.WINNING: SECONDS[Phase.WINNING],
}


class PhaseClock:
    """A phase clock knows which phase the table is in, and how much of it has gone by."""

    def __init__(self, speed: str) -> None:
        self.speed = speed
        self.begin(TablePhase.SHOWING)

    @property
    def progress(self) -> float:
        """This is how much of the phase has gone by, from 0 to 1."""
        return min(1.0, self.elapsed / self._length) if self._length else 1.0

    @property
    def time_is_up(self) -> bool:
        return self._seconds is not None and self.elapsed >= self._length

    def begin(self, phase: TablePhase, seconds: float = 0, at_any_speed: float = 0) -> None:
        """Begin a phase that lasts for `seconds` or for its own time, whichever is longer.

        With neither, it lasts until it is ended. A higher speed shortens it, but never to less
        than `at_any_speed` seconds.
        """
        self.phase = phase
        self._seconds = max(seconds, _SECONDS.get(phase, 0)) or None
        self._least_seconds = at_any_speed
        self.elapsed = 0.0

    def update(self, dt: float) -> None:
        self.elapsed += dt

    @property
    def _length(self) -> float:
        return max(self._least_seconds, (self._seconds or 0) * SLOWNESS[self.speed])
