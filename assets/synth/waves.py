"""What every recipe is built from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Luck = np.random.Generator
Resonance = tuple[float, float, float]  # centre in Hz, width in Hz, level in dB

RATE = 22050


class Sound(NamedTuple):
    name: str
    recipe: Callable[[Luck], Wave]
    loudness: float  # beside an oink's
    seeds: Sequence[int] = (0,)  # one for each take
    loops: bool = False


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """A line through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def swell(seconds: float, rise: float, fall: float) -> Wave:
    """Level, but for a rise at the start and a fall at the end."""
    t = clock(seconds)
    return np.asarray(np.minimum(1, t / rise) * np.minimum(1, t[::-1] / fall))


def decay(seconds: float, life: float) -> Wave:
    return np.exp(-clock(seconds) / life) * swell(seconds, 0.0003, seconds / 4)


def noise(rng: Luck, seconds: float) -> Wave:
    return rng.standard_normal(samples(seconds))


def wander(rng: Luck, seconds: float, per_second: float) -> Wave:
    """A slow random line about zero."""
    return curve(seconds, *rng.standard_normal(2 + int(seconds * per_second)))


def unit(sound: Wave) -> Wave:
    return np.asarray(sound / np.sqrt(np.mean(sound**2)))


def full(sound: Wave) -> Wave:
    """With a peak of 1."""
    return np.asarray(sound / np.abs(sound).max())


def mix(*placed: tuple[float, Wave]) -> Wave:
    """Each sound from its own start, in seconds."""
    total = np.zeros(max(samples(start) + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[samples(start) :][: len(sound)] += sound
    return total


def looped(sound: Wave, length: int) -> Wave:
    """What rings on past the end is laid over the start, so that there is no seam."""
    return np.asarray(np.pad(sound, (0, -len(sound) % length)).reshape(-1, length).sum(axis=0))


def convolve(first: Wave, second: Wave) -> Wave:
    length = len(first) + len(second) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size))[:length]


def resonate(source: Wave, resonances: Sequence[Resonance], shift: float = 1) -> Wave:
    t = clock(0.04)
    rings = [
        10 ** (gain / 20) * width * np.exp(-np.pi * width * t) * np.sin(2 * np.pi * hz * shift * t)
        for hz, width, gain in resonances
    ]
    return convolve(source, np.sum(rings, axis=0))[: len(source)]


def between(sound: Wave, low: float, high: float) -> Wave:
    """What lies outside these pitches falls away by 12 dB an octave."""
    size = 1 << (len(sound) + 2000).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    gain = s**2 / (s**2 + 1.4 * low * s + low**2) * high**2 / (s**2 + 1.4 * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(sound, size) * gain)[: len(sound)]


def hiss(rng: Luck, seconds: float, low: float, high: float) -> Wave:
    return unit(between(noise(rng, seconds), low, high))


def burst(rng: Luck, life: float, low: float, high: float) -> Wave:
    return full(hiss(rng, 6 * life, low, high) * decay(6 * life, life))


def tone(hz: Wave, *overtones: float) -> Wave:
    """A gliding pitch, with the levels of its second and later harmonics."""
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    return np.asarray(sum(gain * np.sin(n * phase) for n, gain in enumerate((1, *overtones), 1)))


def strike(seconds: float, *partials: tuple[float, float, float]) -> Wave:
    """Each partial is a pitch, the time that it takes to die away, and a level."""
    t = clock(seconds)
    rings = [
        gain * decay(seconds, life) * np.sin(2 * np.pi * hz * t)
        for hz, life, gain in partials
        if hz < 0.47 * RATE
    ]
    return np.asarray(np.sum(rings, axis=0))


def echo(rng: Luck, sound: Wave, seconds: float, wet: float) -> Wave:
    """As heard in a space that rings for so long."""
    tail = hiss(rng, seconds, 150, 4000) * decay(seconds, seconds / 6) * swell(seconds, 0.02, 0.01)
    return mix((0, sound), (0, convolve(sound, wet * tail / np.linalg.norm(tail))))


def pitch_of(note: str) -> float:
    """A note is written like G4 or F#5."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def loudness(sound: Wave) -> float:
    """RMS of the loudest tenth of a second, without the bass that a laptop hardly plays."""
    window = samples(0.1)
    energy = np.cumsum(between(np.pad(sound, window), 180, 20000) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
