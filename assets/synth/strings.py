"""This module synthesises plucked instruments."""

from typing import NamedTuple

import numpy as np

from assets.synth.waves import SAMPLE_RATE, Rng, Wave, band_pass, fade_in_out, pitch_of, samples


class String(NamedTuple):
    """This describes how one instrument's strings ring."""

    life: float  # The lowest partial falls by 9 dB in this many seconds.
    damping: float  # The higher this is, the sooner the high partials die.
    picked_at: float  # This is a fraction of its length.
    low: float  # The instrument's body gives out the range from `low` to `high`, in Hz.
    high: float


BASS = String(life=0.45, damping=60, picked_at=0.23, low=60, high=650)
GUITAR = String(life=0.6, damping=2.5, picked_at=0.19, low=130, high=3200)
BANJO = String(life=0.27, damping=0.3, picked_at=0.18, low=320, high=3800)
MANDOLIN = String(life=0.2, damping=0.8, picked_at=0.16, low=500, high=4000)


def pluck(rng: Rng, string: String, note: str, seconds: float) -> Wave:
    """Pluck a note by Karplus-Strong: an impulse goes round a delay, and is dulled on each trip.

    The loop is solved by FFT, where the delay need not be whole samples, so high notes are in tune.
    """
    hz = pitch_of(note)
    size = 1 << samples(max(seconds, 5 * string.life)).bit_length()
    bins = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    loss = 1 / string.life + string.damping * (bins / 1000) ** 2
    trip = np.exp(-(loss + 2j * np.pi * bins) / hz)
    place = string.picked_at * rng.uniform(0.9, 1.1)
    pick = (1 - np.exp(-2j * np.pi * bins * place / hz)) / (1 + 1j * bins / hz)
    ring = np.fft.irfft(pick / (1 - trip))[: samples(seconds)]
    sound = band_pass(ring, string.low, string.high)
    return np.asarray(0.3 * sound / sound[:1000].std() * fade_in_out(seconds, 0.001, 0.05))
