"""Plays the sounds and the tune. With no audio device it does nothing."""

import random
from collections import defaultdict
from threading import Thread

import pygame

from pig_game.household.settings import Settings
from pig_game.storage.preferences import VOLUMES
from pig_game.ui.assets import assets
from pig_game.ui.sound.device import open_device

# The sounds peak at 0.26 and the tune at 0.2, so three voices and the tune cannot clip.
VOICES = 3
_FADE_MS = 300


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[str, list[pygame.mixer.Sound]] = defaultdict(list)
        self._voices: list[pygame.mixer.Channel] = []
        self._later: list[tuple[float, str]] = []
        self._luck = random.Random()
        self._sound = self._music = 0.0
        self._paused = False
        self.opening: Thread | None = None

    def start(self) -> None:
        """Silence until the device has opened."""
        self.opening = Thread(target=self._open)
        self.opening.start()

    def close(self) -> None:
        if self.opening:
            self.opening.join()
            self._voices = []
            pygame.mixer.quit()

    def _open(self) -> None:
        if open_device(VOICES + 1):
            for path in sorted((assets() / "sounds").glob("*.wav")):
                self._takes[path.name.split(".")[0]].append(pygame.mixer.Sound(path))
            self._voices = [pygame.mixer.Channel(number) for number in range(VOICES)]

    def update(self, dt: float, tune: bool, heard: bool) -> None:
        """All sound pauses while it is not to be `heard`."""
        if not self._voices:
            return
        if heard == self._paused:
            self._paused = not heard
            (pygame.mixer.unpause if heard else pygame.mixer.pause)()
        if self._paused:
            return
        settings = self._settings
        loudness = 0 if settings.muted.value else 1 / VOLUMES[-1]
        sound, music = loudness * settings.sound.value, loudness * settings.music.value
        if not sound and self._sound:
            for voice in self._voices:
                voice.stop()
        self._sound = sound
        self._keep_tune(music if tune else 0)
        due = [name for wait, name in self._later if wait <= dt]
        self._later = [(wait - dt, name) for wait, name in self._later if wait > dt]
        for name in due:
            self.play(name)

    def play(self, name: str, volume: float = 1, after: float = 0) -> None:
        if not self._voices or not self._sound or self._paused:
            return
        if after:
            self._later.append((after, name))
            return
        takes = self._takes[name]
        # The take just played goes to the back, where it cannot be picked next.
        takes.append(takes.pop(self._luck.randrange(max(1, len(takes) - 1))))
        # A free voice, or else the one that began longest ago.
        voice = min(self._voices, key=lambda voice: voice.get_busy())
        self._voices.append(self._voices.pop(self._voices.index(voice)))
        takes[-1].set_volume(volume * self._sound)
        voice.play(takes[-1])

    def _keep_tune(self, volume: float) -> None:
        if volume == self._music:
            return
        tune, channel = self._takes["tune"][0], pygame.mixer.Channel(VOICES)
        if volume:
            tune.set_volume(volume)
            if not self._music:
                channel.play(tune, loops=-1, fade_ms=_FADE_MS)
        else:
            channel.fadeout(_FADE_MS)
        self._music = volume
