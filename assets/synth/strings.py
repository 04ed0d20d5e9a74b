"""Plucked instruments."""

from typing import NamedTuple

import numpy as np

from synth.waves import RATE, Luck, Wave, between, pitch_of, samples, swell


class String(NamedTuple):
    life: float  # seconds for the lowest partial to fall by 9 dB
    damping: float  # how much sooner the high partials die
    picked_at: float  # a fraction of its length
    low: float  # the range, in Hz, that the instrument's body gives out
    high: float


BASS = String(0.45, 60, 0.23, 60, 650)
GUITAR = String(0.6, 2.5, 0.19, 130, 3200)
BANJO = String(0.27, 0.3, 0.18, 320, 3800)
MANDOLIN = String(0.2, 0.8, 0.16, 500, 4000)


def pluck(rng: Luck, string: String, note: str, seconds: float) -> Wave:
    """Karplus-Strong: a pick's impulse goes round a delay, and is dulled on each trip.

    The loop is solved by FFT, where the delay need not be whole samples, so high notes are in tune.
    """
    hz, size = pitch_of(note), 1 << samples(max(seconds, 5 * string.life)).bit_length()
    bins = np.fft.rfftfreq(size, 1 / RATE)
    loss = 1 / string.life + string.damping * (bins / 1000) ** 2
    trip = np.exp(-(loss + 2j * np.pi * bins) / hz)
    place = string.picked_at * rng.uniform(0.9, 1.1)
    pick = (1 - np.exp(-2j * np.pi * bins * place / hz)) / (1 + 1j * bins / hz)
    ring = np.fft.irfft(pick / (1 - trip))[: samples(seconds)]
    sound = between(ring, string.low, string.high)
    return np.asarray(0.3 * sound / sound[:1000].std() * swell(seconds, 0.001, 0.05))
