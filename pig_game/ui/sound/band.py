"""This module plays the music and the murmur of the crowd, as loops that fade in and out."""

from typing import NamedTuple

import pygame

_CROWD_LOOP = "murmur"
# These are the names of the sounds, in the order of the fields of `Band`.
LOOPS = ("band-0", "band-1", "band-2", _CROWD_LOOP)

_FADE_IN_SECONDS = 0.9
# A splat has to stop the band dead.
_FADE_OUT_SECONDS = 0.15


class Band(NamedTuple):
    """A band says how loud each loop should be, from 0 to 1."""

    rhythm: float = 0
    melody: float = 0
    suspense: float = 0
    crowd: float = 0


class Loops:
    """The loops all play all the time, which keeps them in step. Only their volumes change."""

    def __init__(self, sounds: list[pygame.mixer.Sound], first_channel: int) -> None:
        self._sounds = sounds
        self._levels = [0.0] * len(sounds)
        for sound in sounds:
            sound.set_volume(0)
        for channel, sound in enumerate(sounds, start=first_channel):
            pygame.mixer.Channel(channel).play(sound, loops=-1)

    def update(self, dt: float, wanted: Band, *, music_volume: float, sound_volume: float) -> None:
        """Fade each loop towards its wanted level. The crowd counts as a sound, not as music."""
        for index, name in enumerate(LOOPS):
            self._levels[index] = _faded(self._levels[index], wanted[index], dt)
            volume = sound_volume if name == _CROWD_LOOP else music_volume
            self._sounds[index].set_volume(self._levels[index] * volume)


def _faded(level: float, wanted: float, dt: float) -> float:
    """Return a loop's level after it has faded towards the wanted one for `dt` seconds."""
    if wanted > level:
        return min(wanted, level + dt / _FADE_IN_SECONDS)
    return max(wanted, level - dt / _FADE_OUT_SECONDS)
