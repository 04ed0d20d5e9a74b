"""This module has the signal processing from which every recipe is built."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Rng = np.random.Generator
# A resonance has a centre in Hz, a width in Hz and a level in dB.
Resonance = tuple[float, float, float]

SAMPLE_RATE = 22050


class Sound(NamedTuple):
    """A sound is a named recipe, and the settings with which its takes are made."""

    name: str
    recipe: Callable[[Rng], Wave]
    loudness: float  # This is relative to an oink's.
    seeds: Sequence[int] = (0,)  # Each seed makes one take.
    loops: bool = False


def samples(seconds: float) -> int:
    """Return the number of samples in this many seconds."""
    return round(seconds * SAMPLE_RATE)


def sample_times(seconds: float) -> Wave:
    """Return the time of each sample, in seconds."""
    return np.arange(samples(seconds), dtype=np.float64) / SAMPLE_RATE


def curve(seconds: float, *values: float) -> Wave:
    """Return a line through evenly spaced values."""
    return np.interp(sample_times(seconds), np.linspace(0, seconds, len(values)), values)


def fade_in_out(seconds: float, rise: float, fall: float) -> Wave:
    """Return an envelope that is level, but for a rise at the start and a fall at the end."""
    time = sample_times(seconds)
    return np.asarray(np.minimum(1, time / rise) * np.minimum(1, time[::-1] / fall))


def decay(seconds: float, life: float) -> Wave:
    """Return an envelope that dies away exponentially, with a time constant of `life` seconds."""
    return np.exp(-sample_times(seconds) / life) * fade_in_out(seconds, 0.0003, seconds / 4)


def noise(rng: Rng, seconds: float) -> Wave:
    return rng.standard_normal(samples(seconds))


def random_curve(rng: Rng, seconds: float, per_second: float) -> Wave:
    """Return a slow random line about zero."""
    return curve(seconds, *rng.standard_normal(2 + int(seconds * per_second)))


def normalise_rms(sound: Wave) -> Wave:
    """Scale a sound so that its RMS is 1."""
    return np.asarray(sound / np.sqrt(np.mean(sound**2)))


def normalise_peak(sound: Wave) -> Wave:
    """Scale a sound so that its peak is 1."""
    return np.asarray(sound / np.abs(sound).max())


def mix(*placed: tuple[float, Wave]) -> Wave:
    """Add sounds together, each from its own start in seconds."""
    total = np.zeros(max(samples(start) + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[samples(start) :][: len(sound)] += sound
    return total


def looped(sound: Wave, length: int) -> Wave:
    """Lay whatever rings on past `length` over the start, so that the loop has no seam."""
    return np.asarray(np.pad(sound, (0, -len(sound) % length)).reshape(-1, length).sum(axis=0))


def convolve(first: Wave, second: Wave) -> Wave:
    length = len(first) + len(second) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size))[:length]


def resonate(source: Wave, resonances: Sequence[Resonance], shift: float = 1) -> Wave:
    """Filter a sound through resonances, whose centres are multiplied by `shift`."""
    time = sample_times(0.04)
    rings = [
        10 ** (gain / 20)
        * width
        * np.exp(-np.pi * width * time)
        * np.sin(2 * np.pi * hz * shift * time)
        for hz, width, gain in resonances
    ]
    return convolve(source, np.sum(rings, axis=0))[: len(source)]


def band_pass(sound: Wave, low: float, high: float) -> Wave:
    """Filter a sound so that what lies outside these pitches falls by 12 dB an octave."""
    size = 1 << (len(sound) + 2000).bit_length()
    frequency = 1j * np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    high_pass = frequency**2 / (frequency**2 + 1.4 * low * frequency + low**2)
    gain = high_pass * high**2 / (frequency**2 + 1.4 * high * frequency + high**2)
    return np.fft.irfft(np.fft.rfft(sound, size) * gain)[: len(sound)]


def hiss(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """Return noise between two pitches."""
    return normalise_rms(band_pass(noise(rng, seconds), low, high))


def burst(rng: Rng, life: float, low: float, high: float) -> Wave:
    """Return noise between two pitches that dies away quickly."""
    return normalise_peak(hiss(rng, 6 * life, low, high) * decay(6 * life, life))


def tone(hz: Wave, *overtones: float) -> Wave:
    """Return a gliding pitch. `overtones` are the levels of its second and later harmonics."""
    phase = 2 * np.pi * np.cumsum(hz) / SAMPLE_RATE
    return np.asarray(sum(gain * np.sin(n * phase) for n, gain in enumerate((1, *overtones), 1)))


def strike(seconds: float, *partials: tuple[float, float, float]) -> Wave:
    """Return the ring of a struck object. Each partial is a pitch, a decay time and a level."""
    time = sample_times(seconds)
    rings = [
        gain * decay(seconds, life) * np.sin(2 * np.pi * hz * time)
        for hz, life, gain in partials
        if hz < 0.47 * SAMPLE_RATE
    ]
    return np.asarray(np.sum(rings, axis=0))


def reverb(rng: Rng, sound: Wave, seconds: float, wet: float) -> Wave:
    """Return a sound as it is heard in a space that rings for this many seconds."""
    tail = (
        hiss(rng, seconds, 150, 4000)
        * decay(seconds, seconds / 6)
        * fade_in_out(seconds, 0.02, 0.01)
    )
    return mix((0, sound), (0, convolve(sound, wet * tail / np.linalg.norm(tail))))


def pitch_of(note: str) -> float:
    """Return the frequency of a note that is written like G4 or F#5."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def loudness(sound: Wave) -> float:
    """Return the RMS of the loudest tenth of a second, less the bass that a laptop hardly plays."""
    window = samples(0.1)
    energy = np.cumsum(band_pass(np.pad(sound, window), 180, 20000) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
