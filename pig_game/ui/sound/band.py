"""The music and the murmur of the crowd, as loops that fade in and out together."""

from typing import NamedTuple

import pygame

LOOPS = ("band-0", "band-1", "band-2", "murmur")

# Seconds for a whole fade. A splat has to stop the band dead.
_IN, _OUT = 0.9, 0.15


class Band(NamedTuple):
    """How loud each loop is wanted, from 0 to 1."""

    rhythm: float = 0
    melody: float = 0
    suspense: float = 0
    crowd: float = 0


class Loops:
    def __init__(self, sounds: list[pygame.mixer.Sound], first_channel: int) -> None:
        self._sounds, self._levels = sounds, [0.0] * len(sounds)
        for sound in sounds:
            sound.set_volume(0)
        # All of them play all the time, which keeps them in step.
        for number, sound in enumerate(sounds):
            pygame.mixer.Channel(first_channel + number).play(sound, loops=-1)

    def update(self, dt: float, wanted: Band, music: float, sound: float) -> None:
        for number, (level, goal) in enumerate(zip(self._levels, wanted, strict=True)):
            self._levels[number] = level = max(level - dt / _OUT, min(level + dt / _IN, goal))
            self._sounds[number].set_volume(level * (sound if LOOPS[number] == "murmur" else music))
