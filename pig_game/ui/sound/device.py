"""Opens the sound device. That can take 8 s on Windows, so it is done on a thread."""

import ctypes
import sys

import pygame

from pig_game.ui.driver_noise import without_driver_noise

_RATE, _BUFFER, _MONO, _SIGNED_16_BIT = 22050, 256, 1, 0x8010


def open_device(channels: int) -> bool:
    """False if there is none."""
    # `pygame.mixer.init` stops every thread while it waits, and a call through ctypes does not.
    # Both names give the copy of SDL_mixer that pygame has loaded.
    sdl = ctypes.CDLL("SDL2_mixer.dll" if sys.platform == "win32" else pygame.mixer.__file__)
    with without_driver_noise():
        if sdl.Mix_OpenAudioDevice(_RATE, _SIGNED_16_BIT, _MONO, _BUFFER, None, 0) != 0:
            return False
    # pygame finds the device open, and leaves it to the second call to make the channels.
    pygame.mixer.init()
    pygame.mixer.set_num_channels(channels)
    return True
