"""This module turns a take into a clip, and a clip into what the recogniser listens to."""

import io
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy.signal import resample_poly

Wave = NDArray[np.float32]
Recogniser = Callable[..., dict[str, str]]
# A background gives the volume of each of the game's sounds that plays under the voice.
Background = dict[str, float]

SOUNDS_FOLDER = Path(__file__).parents[1] / "sounds"

SAMPLE_RATE = 22050
PEAK_LEVEL = 0.46
MOST_ENCODED_PEAK = 0.6
RMS_LEVEL = 0.1
SILENCE_LEVEL = 0.012  # as a fraction of the clip's peak
MARGIN_SAMPLES = 200
FADE_SAMPLES = 150

RECOGNISER_SAMPLE_RATE = 16000
RECOGNISER_PADDING_SAMPLES = 4000


def as_ogg(wave: Wave) -> bytes:
    """Trim the silence from a take, set its level, fade its ends and encode it."""
    audible = np.flatnonzero(np.abs(wave) > SILENCE_LEVEL * np.abs(wave).max())
    wave = wave[max(0, audible[0] - MARGIN_SAMPLES) : audible[-1] + MARGIN_SAMPLES]
    wave = wave * min(RMS_LEVEL / wave.std(), PEAK_LEVEL / np.abs(wave).max())
    fade_in = np.minimum(1, np.arange(len(wave)) / FADE_SAMPLES)
    fades = np.minimum(fade_in, fade_in[::-1])
    ogg = _encoded(wave * fades)
    # Encoding can raise a sharp peak by half.
    excess = np.abs(decoded(ogg)).max() / MOST_ENCODED_PEAK
    return _encoded(wave * fades / excess) if excess > 1 else ogg


def _encoded(wave: Wave) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, wave, SAMPLE_RATE, format="OGG", compression_level=0.9)
    return file.getvalue()


def decoded(ogg: bytes) -> Wave:
    """Return the samples of a clip."""
    samples: Wave = soundfile.read(io.BytesIO(ogg))[0]
    return samples


def over_background(speech: Wave, background: Background) -> Wave:
    """Mix speech with a background, at the recogniser's sample rate.

    The background goes on after the words, as it does in the game.
    """
    mix = np.pad(speech, (SAMPLE_RATE // 10, SAMPLE_RATE))
    for name, volume in background.items():
        first_take = min(SOUNDS_FOLDER.glob(f"{name}.*"))
        sound, _rate = soundfile.read(first_take, frames=len(mix))
        mix[: len(sound)] += volume * sound
    resampled = resample_poly(mix, RECOGNISER_SAMPLE_RATE, SAMPLE_RATE)
    return np.pad(resampled, RECOGNISER_PADDING_SAMPLES)
