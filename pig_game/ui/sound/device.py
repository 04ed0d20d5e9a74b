"""This module opens the sound device. That can take 8 s on Windows, so call it on a thread."""

import ctypes
import sys

import pygame

from pig_game.ui.driver_noise import without_driver_noise

_SAMPLES_PER_SECOND = 22050
_BUFFER_SAMPLES = 256
_MONO = 1
_SIGNED_16_BIT = 0x8010  # SDL's AUDIO_S16LSB


def open_device(channels: int) -> bool:
    """Open the default sound device with this many mixer channels, and say whether there is one."""
    # `pygame.mixer.init` stops every thread while it waits, and a call through ctypes does not.
    # Both names give the copy of SDL_mixer that pygame has loaded.
    sdl = ctypes.CDLL("SDL2_mixer.dll" if sys.platform == "win32" else pygame.mixer.__file__)
    with without_driver_noise():
        error = sdl.Mix_OpenAudioDevice(
            _SAMPLES_PER_SECOND, _SIGNED_16_BIT, _MONO, _BUFFER_SAMPLES, None, 0
        )
    if error:
        return False
    # pygame finds the device open, and leaves it to the second call to make the channels.
    pygame.mixer.init()
    pygame.mixer.set_num_channels(channels)
    return True
