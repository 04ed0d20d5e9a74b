"""This module lists the frame rates that a scene can ask for."""

from enum import Enum, auto


class FrameRate(Enum):
    """A frame rate says how often a scene needs to be drawn."""

    FULL = auto()  # This is 60 frames a second.
    HALF = auto()  # This suits movement so slow that every other frame would show nothing new.
    IDLE = auto()  # This is about 8 frames a second, for a scene at rest.
    STOPPED = auto()  # Nothing is drawn until someone does something.

    @property
    def is_animating(self) -> bool:
        return self in (FrameRate.FULL, FrameRate.HALF)
