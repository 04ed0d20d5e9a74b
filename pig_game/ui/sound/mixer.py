"""Plays the sounds and the band. With no sound device it does nothing."""

import random
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from threading import Thread

import pygame

from pig_game.household.settings import Settings
from pig_game.storage.preferences import VOLUMES
from pig_game.ui.assets import Asset, assets
from pig_game.ui.sound.band import LOOPS, Band, Loops
from pig_game.ui.sound.device import open_device

# The volumes of the sounds that play together never add up to more. Each peaks at 0.26, the band
# at 0.2 and the murmur at 0.1, so the mix cannot clip.
LOUDEST = 2.6
BETWEEN_CLIPS = 0.06  # seconds
# The voice's clips peak at 0.65, so all the rest makes room for them. With twice as much under
# them, an oink turns "four" into "pour".
_VOICE = 0.85
_UNDER_THE_VOICE, _BAND_UNDER_THE_VOICE = 0.2, 0.15
_AT_ONCE = 12
_SPEECH = _AT_ONCE + len(LOOPS)  # a channel
_CLIPS_KEPT = 12  # decoding one takes a sixth of a frame


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self.opening: Thread | None = None
        self._settings = settings
        self._takes: dict[str, list[pygame.mixer.Sound]] = defaultdict(list)
        self._loops: Loops | None = None
        self._playing: dict[int, float] = {}  # volumes by channel, the oldest first
        self._rng = random.Random()
        self._decoded = lru_cache(_CLIPS_KEPT)(
            lambda clip: _load(assets() / "voice" / clip).get_raw()
        )
        self._paused = self._ducking = False
        self._unplugged = self._plugged_in = False

    def start(self) -> None:
        """Silence until the device has opened."""
        self.opening = Thread(target=self._open)
        self.opening.start()

    @property
    def is_opening(self) -> bool:
        return self.opening is not None and self.opening.is_alive()

    def close(self) -> None:
        if self.opening:
            self.opening.join()
            self._loops = None
            self._takes.clear()
            self._playing, self._paused = {}, False
            pygame.mixer.quit()

    def notice(self, event: pygame.event.Event) -> None:
        """SDL goes on playing to headphones that have been unplugged, until it is opened again."""
        if not getattr(event, "iscapture", False):
            self._unplugged |= event.type == pygame.AUDIODEVICEREMOVED
            self._plugged_in |= event.type == pygame.AUDIODEVICEADDED

    def update(self, dt: float, band: Band, heard: bool) -> None:
        """All sound pauses while it is not to be `heard`."""
        if self.opening and not self.is_opening:
            self._follow_the_devices()
        if not self._loops:
            return
        if heard == self._paused:
            self._paused = not heard
            (pygame.mixer.unpause if heard else pygame.mixer.pause)()
        sound = self._level(self._settings.sound.value)
        voice = pygame.mixer.Channel(_SPEECH)
        voice.set_volume(_VOICE * self._level(self._settings.voice.value))
        self._duck(bool(voice.get_busy() and voice.get_volume()))
        if self._ducking:
            band = Band(*(level * _BAND_UNDER_THE_VOICE for level in band))
        self._loops.update(dt, band, self._level(self._settings.music.value), sound)
        while self._playing and not sound:
            self._stop_oldest()

    def play(self, name: str, volume: float = 1) -> None:
        level = self._level(self._settings.sound.value)
        if not self._loops or not level or self._paused:
            return
        takes = self._takes[name]
        # The take just played goes to the back, where it cannot be picked next.
        takes.append(takes.pop(self._rng.randrange(max(1, len(takes) - 1))))
        self._playing = {
            n: v for n, v in self._playing.items() if pygame.mixer.Channel(n).get_busy()
        }
        while (
            len(self._playing) == _AT_ONCE or sum(self._playing.values()) + volume * level > LOUDEST
        ):
            self._stop_oldest()
        free = next(number for number in range(_AT_ONCE) if number not in self._playing)
        self._playing[free] = volume * level
        channel = pygame.mixer.Channel(free)
        channel.play(takes[-1])
        channel.set_volume(volume * level * (_UNDER_THE_VOICE if self._ducking else 1))

    def speak(self, clips: Sequence[str]) -> None:
        """In place of whatever is being said."""
        if not self._loops:
            return
        channel, level = (
            pygame.mixer.Channel(_SPEECH),
            _VOICE * self._level(self._settings.voice.value),
        )
        channel.stop()
        if clips and level and not self._paused:
            rate, bits, channels = pygame.mixer.get_init()
            gap = bytes(int(BETWEEN_CLIPS * rate) * channels * abs(bits) // 8)
            self._duck(True)
            joined = gap.join(map(self._decoded, clips))
            channel.play(pygame.mixer.Sound(buffer=joined))
            channel.set_volume(level)

    def _follow_the_devices(self) -> None:
        if self._unplugged:
            self.close()
        # Opening announces every device as newly added, so that is news only while there is none.
        if self._unplugged or (self._plugged_in and not self._loops):
            self.start()
        self._unplugged = self._plugged_in = False

    def _duck(self, ducking: bool) -> None:
        if ducking != self._ducking:
            self._ducking = ducking
            for number, volume in self._playing.items():
                pygame.mixer.Channel(number).set_volume(
                    volume * (_UNDER_THE_VOICE if ducking else 1)
                )

    def _level(self, setting: int) -> float:
        return 0 if self._settings.muted.value else setting / VOLUMES[-1]

    def _stop_oldest(self) -> None:
        oldest = next(iter(self._playing))
        pygame.mixer.Channel(oldest).stop()
        del self._playing[oldest]

    def _open(self) -> None:
        if open_device(_SPEECH + 1):
            for path in (assets() / "sounds").iterdir():
                self._takes[path.name.split(".")[0]].append(_load(path))
            self._loops = Loops([self._takes[name][0] for name in LOOPS], _AT_ONCE)


def _load(sound: Asset) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(file=BytesIO(sound.read_bytes()))
