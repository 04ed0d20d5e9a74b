"""This module mixes the sounds, the band and the voice."""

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

SECONDS_BETWEEN_CLIPS = 0.06

# The volumes of the sounds that play together never add up to more than this. Each sound peaks at
# 0.26, the band at 0.2 and the murmur at 0.1, so the mix cannot clip.
_MOST_TOTAL_VOLUME = 2.6
# The voice's clips peak at 0.65, so all the rest is turned down ("ducked") while it speaks. With
# twice as much under the voice, an oink turns "four" into "pour".
_VOICE_VOLUME = 0.85
_DUCKED_SOUND_VOLUME = 0.2
_DUCKED_BAND_VOLUME = 0.15

# The sounds have the first channels, the loops have the next, and the voice has the last.
_SOUND_CHANNELS = 12
_VOICE_CHANNEL = _SOUND_CHANNELS + len(LOOPS)

# Decoding a clip takes a sixth of a frame.
_CLIPS_CACHED = 12


class Mixer:
    """The mixer plays all that is heard. With no sound device it does nothing."""

    def __init__(self, settings: Settings) -> None:
        self.opening: Thread | None = None  # the thread that opens the device
        self._settings = settings
        # A sound may have several takes, so that it is not the same every time.
        self._takes: dict[str, list[pygame.mixer.Sound]] = defaultdict(list)
        self._loops: Loops | None = None  # None while no device is open
        self._volumes_by_channel: dict[int, float] = {}  # the sounds in play, oldest first
        self._rng = random.Random()
        self._cached_samples = lru_cache(_CLIPS_CACHED)(_decode_clip)
        self._paused = False
        self._ducking = False
        self._device_removed = False
        self._device_added = False

    def start(self) -> None:
        """Begin to open the sound device in the background. All is silent until it is open."""
        self.opening = Thread(target=self._open)
        self.opening.start()

    @property
    def is_opening(self) -> bool:
        return self.opening is not None and self.opening.is_alive()

    def close(self) -> None:
        """Close the sound device, first waiting for it if it is still opening."""
        if self.opening is None:
            return
        self.opening.join()
        self._loops = None
        self._takes.clear()
        self._volumes_by_channel = {}
        self._paused = False
        pygame.mixer.quit()

    def notice(self, event: pygame.event.Event) -> None:
        """Take note of an event that says that a sound device was plugged in or unplugged."""
        is_microphone = getattr(event, "iscapture", False)
        if is_microphone:
            return
        if event.type == pygame.AUDIODEVICEREMOVED:
            self._device_removed = True
        elif event.type == pygame.AUDIODEVICEADDED:
            self._device_added = True

    def update(self, dt: float, band: Band, heard: bool) -> None:
        """Follow the settings and fade the band. All sound pauses while `heard` is false."""
        if self.opening and not self.is_opening:
            self._reopen_if_devices_changed()
        if not self._loops:
            return
        self._set_paused(not heard)
        voice = pygame.mixer.Channel(_VOICE_CHANNEL)
        voice.set_volume(self._voice_volume())
        self._set_ducking(bool(voice.get_busy()) and voice.get_volume() > 0)
        if self._ducking:
            band = Band(*(level * _DUCKED_BAND_VOLUME for level in band))
        sound_volume = self._volume_of(self._settings.sound.value)
        music_volume = self._volume_of(self._settings.music.value)
        self._loops.update(dt, band, music_volume=music_volume, sound_volume=sound_volume)
        if sound_volume == 0:
            while self._volumes_by_channel:
                self._stop_oldest()

    def play(self, name: str, volume: float = 1) -> None:
        """Play a sound, stopping the oldest ones if there is no room for it."""
        sound_volume = self._volume_of(self._settings.sound.value)
        if not self._loops or sound_volume == 0 or self._paused:
            return
        volume *= sound_volume
        number = self._free_a_channel(volume)
        self._volumes_by_channel[number] = volume
        channel = pygame.mixer.Channel(number)
        channel.play(self._pick_take(name))
        channel.set_volume(self._after_ducking(volume))

    def speak(self, clips: Sequence[str]) -> None:
        """Play these clips in place of whatever is being said.

        Each clip is the path of a file within the voice's folder.
        """
        if not self._loops:
            return
        channel = pygame.mixer.Channel(_VOICE_CHANNEL)
        channel.stop()
        volume = self._voice_volume()
        if not clips or volume == 0 or self._paused:
            return
        self._set_ducking(True)
        gap = _silence(SECONDS_BETWEEN_CLIPS)
        samples = gap.join(self._cached_samples(clip) for clip in clips)
        channel.play(pygame.mixer.Sound(buffer=samples))
        channel.set_volume(volume)

    def _open(self) -> None:
        """Open the device, load the sounds and start the loops."""
        if not open_device(_VOICE_CHANNEL + 1):
            return
        for path in (assets() / "sounds").iterdir():
            # The takes of "knock" are "knock.0.wav", "knock.1.wav" and so on.
            name = path.name.split(".")[0]
            self._takes[name].append(_load(path))
        loops = [self._takes[name][0] for name in LOOPS]
        self._loops = Loops(loops, first_channel=_SOUND_CHANNELS)

    def _reopen_if_devices_changed(self) -> None:
        # SDL goes on playing to headphones that have been unplugged, until it is opened again.
        if self._device_removed:
            self.close()
            self.start()
        # Opening announces every device as newly added, so that is news only while there is none.
        elif self._device_added and not self._loops:
            self.start()
        self._device_removed = False
        self._device_added = False

    def _set_paused(self, paused: bool) -> None:
        if paused == self._paused:
            return
        self._paused = paused
        if paused:
            pygame.mixer.pause()
        else:
            pygame.mixer.unpause()

    def _set_ducking(self, ducking: bool) -> None:
        """Turn the sounds down to make room for the voice, or turn them up again."""
        if ducking == self._ducking:
            return
        self._ducking = ducking
        for number, volume in self._volumes_by_channel.items():
            pygame.mixer.Channel(number).set_volume(self._after_ducking(volume))

    def _after_ducking(self, volume: float) -> float:
        """Return a sound's volume, turned down if the voice is speaking."""
        return volume * _DUCKED_SOUND_VOLUME if self._ducking else volume

    def _volume_of(self, setting: int) -> float:
        """Turn a volume setting into a volume from 0 to 1, which is 0 while the game is muted."""
        return 0 if self._settings.muted.value else setting / VOLUMES[-1]

    def _voice_volume(self) -> float:
        return _VOICE_VOLUME * self._volume_of(self._settings.voice.value)

    def _pick_take(self, name: str) -> pygame.mixer.Sound:
        """Pick one of a sound's takes at random, but not the same one twice running."""
        takes = self._takes[name]
        if len(takes) > 1:
            # The chosen take goes to the back, where it cannot be picked next.
            index = self._rng.randrange(len(takes) - 1)
            takes.append(takes.pop(index))
        return takes[-1]

    def _free_a_channel(self, volume: float) -> int:
        """Return a free channel, after stopping old sounds until one of this volume fits in."""
        playing = self._volumes_by_channel
        for number in list(playing):
            if not pygame.mixer.Channel(number).get_busy():
                del playing[number]
        while (
            len(playing) == _SOUND_CHANNELS or sum(playing.values()) + volume > _MOST_TOTAL_VOLUME
        ):
            self._stop_oldest()
        return next(number for number in range(_SOUND_CHANNELS) if number not in playing)

    def _stop_oldest(self) -> None:
        oldest = next(iter(self._volumes_by_channel))
        pygame.mixer.Channel(oldest).stop()
        del self._volumes_by_channel[oldest]


def _load(file: Asset) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(file=BytesIO(file.read_bytes()))


def _decode_clip(clip: str) -> bytes:
    """Return the samples of one of the voice's clips."""
    return _load(assets() / "voice" / clip).get_raw()


def _silence(seconds: float) -> bytes:
    """Return silent samples in the format of the open device."""
    rate, bits, channels = pygame.mixer.get_init()
    # pygame gives a negative number of bits for signed samples.
    return bytes(int(seconds * rate) * channels * abs(bits) // 8)
