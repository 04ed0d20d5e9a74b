"""This module makes mud, whistles and short tunes, which are all in the band's key."""

from collections.abc import Iterator

import numpy as np

from assets.synth.pigs import oink
from assets.synth.strings import BANJO, GUITAR, pluck
from assets.synth.waves import (
    SAMPLE_RATE,
    Rng,
    Sound,
    Wave,
    burst,
    curve,
    decay,
    fade_in_out,
    hiss,
    mix,
    normalise_peak,
    pitch_of,
    random_curve,
    resonate,
    reverb,
    sample_times,
    strike,
    tone,
)


def bubble(hz: float) -> Wave:
    """Make a bubble burst. Its pitch rises, and a small one is over sooner."""
    life = 7 / hz
    return tone(curve(5 * life, hz, 1.7 * hz)) * decay(5 * life, life)


def ooze(rng: Rng, seconds: float, *hz: float) -> Wave:
    """Make spray, and a rush of tiny bubbles whose pitch moves through `hz`."""
    pops = []
    for along in rng.random(int(200 * seconds)) ** 1.5:
        middle = float(np.interp(along, np.linspace(0, 1, len(hz)), hz))
        force = rng.random() ** 2 * (1 - along)
        pops.append((along * seconds, force * bubble(middle * 2 ** rng.uniform(-0.8, 0.8))))
    spray = hiss(rng, seconds, 450, 2500) * abs(random_curve(rng, seconds, 120))
    return normalise_peak(
        mix(
            (0, normalise_peak(mix(*pops))),
            (0, 0.6 * normalise_peak(spray * decay(seconds, seconds / 3))),
        )
    )


def splat(rng: Rng) -> Wave:
    """Make a slap, the weight behind it, and the mud that comes down afterwards."""
    slap = burst(rng, 0.045, 300, 2500)
    weight = tone(curve(0.25, 210, 95, 65, 55), 0.3) * decay(0.25, 0.06)
    drops = [
        (at, (0.75 - at) * ooze(rng, 0.05, rng.uniform(700, 1800)))
        for at in rng.uniform(0.22, 0.62, 5)
    ]
    mud = 1.4 * ooze(rng, 0.4, 1700, 950, 600)
    return mix((0, slap), (0, 0.45 * weight), (0.01, mud), *drops)


def squelch(rng: Rng) -> Wave:
    return mix((0, ooze(rng, 0.2, 800, 1300, 2200)), (0.17, 0.4 * bubble(420)))


def whistle(rng: Rng, seconds: float, *sweep: float) -> Wave:
    """Play a slide whistle through these pitches."""
    hz = curve(seconds, *sweep) * (1 + 0.012 * np.sin(2 * np.pi * 7 * sample_times(seconds)))
    breath = tone(hz) * hiss(rng, seconds, 30, 500) + 0.3 * hiss(rng, seconds, 1500, 4000)
    return np.asarray(
        (tone(hz, 0.06, 0.1) + 0.07 * breath) * fade_in_out(seconds, 0.03, seconds / 5)
    )


def slip(rng: Rng) -> Wave:
    return whistle(rng, 0.28, 600, 720, 1050, 1570)


def slide(rng: Rng) -> Wave:
    return whistle(rng, 1, 1570, 1400, 1080, 800, 590, 440)


def boing(_rng: Rng) -> Wave:
    time = sample_times(0.36)
    wobble = 1 + 0.13 * np.exp(-2 * time) * np.sin(2 * np.pi * 16 * time)
    hz = curve(0.36, 260, 470, 580, 650) * wobble
    return tone(hz, 0.55, 0.4, 0.3, 0.22, 0.15, 0.1) * decay(0.36, 0.18)


def hoot(rng: Rng) -> Wave:
    def hoo(seconds: float, *hz: float) -> Wave:
        voice = tone(curve(seconds, *hz), 0.05, 0.02) * (1 + 0.08 * hiss(rng, seconds, 20, 150))
        return np.asarray(voice * fade_in_out(seconds, 0.05, 0.6 * seconds))

    calls = mix((0, 0.8 * hoo(0.16, 350, 410, 380)), (0.26, hoo(0.42, 360, 410, 400, 385, 350)))
    return reverb(rng, calls, 0.25, 0.25)


def horn(note: str, seconds: float, sag: float = 0) -> Wave:
    """Play one note on a brass instrument. Its pitch falls by the fraction `sag`."""
    time = sample_times(seconds)
    lips = 1 - 0.03 * np.exp(-time / 0.015) - sag * (time / seconds) ** 2
    vibrato = 1 + 0.006 * np.minimum(1, time / 0.4) * np.sin(2 * np.pi * 5.5 * time)
    phase = np.cumsum(pitch_of(note) * lips * vibrato) * 2 * np.pi / SAMPLE_RATE
    blow = fade_in_out(seconds, 0.025, 0.06) * (0.85 + 0.15 * np.exp(-time / 0.08))
    # Brass grows brighter as it is blown harder.
    harmonics = range(1, int(7000 / pitch_of(note)))
    buzz = np.sum([np.sin(n * phase) * blow ** (1 + n / 2) / n**0.7 for n in harmonics], axis=0)
    return normalise_peak(buzz + 2 * normalise_peak(resonate(buzz, ((1200, 900, 0),))))


def sting(_rng: Rng) -> Wave:
    """Make a muted trombone say "uh-oh", in two notes."""
    notes = mix((0, horn("D4", 0.14)), (0.21, horn("B3", 0.36, sag=0.05)))
    return resonate(notes, ((600, 250, 0), (1050, 300, -4)))


def nope(rng: Rng) -> Wave:
    """Pluck two falling notes, for something that is refused."""
    return mix((0, pluck(rng, GUITAR, "G3", 0.12)), (0.11, pluck(rng, GUITAR, "D3", 0.2)))


def bonus(_rng: Rng) -> Wave:
    """Ring five rising bells."""

    def bell(hz: float) -> Wave:
        return strike(0.5, (hz, 0.14, 1), (2 * hz, 0.07, 0.3), (2.76 * hz, 0.04, 0.2))

    notes = ("G5", "B5", "D6", "G6", "B6")
    return mix(*((0.065 * n, bell(pitch_of(note))) for n, note in enumerate(notes)))


def fanfare(rng: Rng) -> Wave:
    """Play a call on horns, with a banjo in its last chord and an oink at the end."""
    call = (
        (0, "B3 D4", 0.12), (0.14, "D4 G4", 0.12), (0.28, "G4 B4", 0.25), (0.56, "E4 C5", 0.12),
        (0.7, "G4 E5", 0.12), (0.84, "F#4 D5", 0.25), (1.12, "G3 D4 B4 G5", 0.85),
    )  # fmt: skip
    horns = []
    for at, chord, held in call:
        notes = chord.split()
        horns += [(at, horn(note, held) / len(notes) ** 0.4) for note in notes]
    roll = ["G4", "B4", "D5"] * 3 + ["G5"]
    banjo = [(1.12 + 0.07 * n, pluck(rng, BANJO, note, 0.4)) for n, note in enumerate(roll)]
    band = normalise_peak(reverb(rng, mix(*horns, *banjo), 0.6, 0.3))
    return mix((0, band), (2.15, 0.8 * oink(rng, 1.45)))


def sounds() -> Iterator[Sound]:
    yield Sound("splat", splat, 1, (42, 62))
    yield Sound("squelch", squelch, 0.65, (17,))
    yield Sound("slip", slip, 0.75)
    yield Sound("slide", slide, 0.75)
    yield Sound("boing", boing, 0.7)
    yield Sound("hoot", hoot, 0.7, (6,))
    yield Sound("sting", sting, 0.95)
    yield Sound("nope", nope, 0.6)
    yield Sound("bonus", bonus, 0.85)
    yield Sound("fanfare", fanfare, 1.05)
