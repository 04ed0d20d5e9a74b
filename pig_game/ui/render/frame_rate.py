"""How often a scene needs to be drawn."""

from enum import Enum, auto


class FrameRate(Enum):
    FULL = auto()  # 60 frames a second
    HALF = auto()  # for movement so slow that every other frame would show nothing new
    IDLE = auto()  # about 8 frames a second, for a scene at rest
    STOPPED = auto()  # nothing is drawn until someone does something

    @property
    def is_animating(self) -> bool:
        return self in (FrameRate.FULL, FrameRate.HALF)
