"""A pig's voice is slow pulses, a puff of breath on each, and narrow resonances that glide.

The seeds pick takes that the YAMNet classifier hears as a pig. Another seed, or any change to a
recipe, makes a different take.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from assets.synth.waves import (
    SAMPLE_RATE,
    Resonance,
    Rng,
    Sound,
    Wave,
    convolve,
    curve,
    mix,
    noise,
    normalise_peak,
    resonate,
    sample_times,
)


@dataclass(frozen=True)
class Call:
    """A call describes one kind of noise that a pig makes."""

    seconds: float
    hz: Sequence[float]  # These are pulses a second, from start to end.
    jitter: float
    softest: float  # The weakest pulse is this fraction of the strongest.
    puff: float  # Breath follows each pulse for this many seconds.
    breath: float
    snout: Sequence[Resonance]
    glide: float  # By the end, the resonances are multiplied by this.
    loudest_at: float
    sharpness: float  # This shapes the rise and fall in level.


GRUNT = Call(
    seconds=0.2, hz=(76, 59, 52), jitter=0.08, softest=0.8, puff=0.0026, breath=0.7,
    snout=((150, 105, 0), (880, 75, 2), (1790, 125, -21), (3400, 205, -7)),
    glide=1.24, loudest_at=0.15, sharpness=1.3,
)  # fmt: skip
SQUEAL = Call(
    seconds=0.57, hz=(250, 340, 220), jitter=0.01, softest=0.2, puff=0.0006, breath=0.5,
    snout=((530, 100, 0), (1210, 85, 6), (2770, 140, 8), (3800, 330, -8)),
    glide=0.8, loudest_at=0.4, sharpness=0.55,
)  # fmt: skip
SNORT = replace(GRUNT, seconds=0.28, hz=(60, 44, 36), puff=0.0035, breath=0.85, loudest_at=0.25)
SNORE = replace(GRUNT, seconds=0.55, hz=(62, 50, 42), breath=0.8, loudest_at=0.55)

# Each oink and each grunt has a pitch, and the seeds of its takes.
OINKS = (
    (1.0, (15, 47, 69)),
    (1.15, (24, 47, 84)),
    (1.32, (12, 31, 83)),
    (1.52, (25, 26, 60)),
)
GRUNTS = {
    "black": (0.76, 3), "blue": (0.83, 16), "white": (0.97, 12),
    "red": (1.05, 1), "sky": (1.13, 17), "purple": (1.22, 7),
    "mint": (1.41, 13), "pink": (1.52, 9), "orange": (0.9, 5), "green": (1.31, 4),
}  # fmt: skip


def voice(rng: Rng, call: Call = GRUNT, pitch: float = 1) -> Wave:
    """Make one call, at a multiple of its usual pitch."""
    seconds = call.seconds * rng.uniform(0.9, 1.1)
    along = curve(seconds, 0, 1)
    rate = pitch * curve(seconds, *call.hz)
    train = np.zeros(len(along))
    at = 0.0
    while at < len(train):
        train[int(at)] = rng.uniform(call.softest, 1)
        at += SAMPLE_RATE / rate[int(at)] * (1 + call.jitter * rng.uniform(-1, 1))
    air = convolve(train, np.exp(-sample_times(0.04) / call.puff))[: len(train)] * noise(
        rng, seconds
    )
    source = (1 - call.breath) * train / train.std() + call.breath * air / air.std()
    size = pitch**0.35 * rng.uniform(0.96, 1.04)
    first, last = (resonate(source, call.snout, size * glide) for glide in (1, call.glide))
    level = np.interp(along, (0, call.loudest_at, 1), (0, 1, 0)) ** call.sharpness
    return normalise_peak((first * (1 - along) + last * along) * level)


def oink(rng: Rng, pitch: float) -> Wave:
    """Make two grunts, which come closer together as they get higher."""
    second = rng.uniform(0.27, 0.31) / pitch**0.7
    return mix((0, voice(rng, GRUNT, pitch)), (second, 0.9 * voice(rng, GRUNT, 1.06 * pitch)))


def squeal(rng: Rng) -> Wave:
    """Make a squeal that ends in a grunt, so that the pig sounds surprised and not hurt."""
    cry = voice(rng, replace(SQUEAL, seconds=0.48))
    return mix((0, cry), (len(cry) / SAMPLE_RATE, 0.9 * voice(rng, GRUNT, 1.25)))


def long_squeal(rng: Rng) -> Wave:
    cry = voice(rng, replace(SQUEAL, seconds=1.1, hz=(260, 360, 320, 250, 170), loudest_at=0.25))
    end = len(cry) / SAMPLE_RATE
    return mix((0, cry), (end, voice(rng, GRUNT, 1.1)), (end + 0.24, voice(rng, GRUNT, 1.35)))


def laugh(rng: Rng) -> Wave:
    """Make quick grunts that tumble down in pitch, and a snort for breath."""
    giggle = replace(GRUNT, seconds=0.13)
    run = []
    for n, pitch in enumerate((1.45, 1.65, 1.52, 1.38, 1.25, 1.12)):
        lateness = rng.uniform(0, 0.012)
        start = 0.135 * n + lateness if n > 0 else 0
        run.append((start, (1 - 0.07 * n) * voice(rng, giggle, pitch)))
    return mix(*run, (0.88, 0.8 * voice(rng, replace(SNORT, seconds=0.22), 1.3)))


def snore(rng: Rng) -> Wave:
    out = replace(SNORE, seconds=0.4, puff=0.02, breath=1, loudest_at=0.2, glide=0.85)
    return mix((0, voice(rng, SNORE, 0.9)), (0.82, 0.25 * voice(rng, out)))


def sounds() -> Iterator[Sound]:
    for excitement, (pitch, seeds) in enumerate(OINKS):
        yield Sound(f"oink-{excitement}", partial(oink, pitch=pitch), 0.9, seeds)
    for colour, (pitch, seed) in GRUNTS.items():
        yield Sound(f"grunt-{colour}", partial(voice, pitch=pitch), 0.72, (seed,))
    yield Sound("snort", partial(voice, call=SNORT), 0.8, (7, 36, 61))
    yield Sound("squeal", squeal, 0.9, (2, 33, 69))
    yield Sound("long-squeal", long_squeal, 0.9, (52,))
    yield Sound("oink-laugh", laugh, 0.85, (58, 63))
    yield Sound("snort-snore", snore, 0.45, (103,))
