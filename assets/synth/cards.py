"""This module makes the sounds of the cards that the table acts out. Tunes are in G major."""

from collections.abc import Iterator

import numpy as np

from assets.synth import pigs
from assets.synth.slapstick import horn, whistle
from assets.synth.strings import GUITAR, pluck
from assets.synth.things import coins, wood
from assets.synth.waves import (
    Rng,
    Sound,
    Wave,
    curve,
    decay,
    fade_in_out,
    hiss,
    mix,
    normalise_peak,
    pitch_of,
    resonate,
    sample_times,
    strike,
    tone,
)


def chime(note: str, seconds: float) -> Wave:
    """Strike one tine of a music box."""
    hz = pitch_of(note)
    return strike(seconds, (hz, seconds / 4, 1), (2 * hz, seconds / 8, 0.2), (5.4 * hz, 0.02, 0.15))


def jackpot(rng: Rng) -> Wave:
    """Ring a till, and pour out its coins."""
    drawer = mix((0, wood(rng, 900, 0.008)), (0.05, wood(rng, 1300, 0.008)))
    bells = mix((0, chime("D6", 0.4)), (0.09, chime("G6", 0.7)), (0.09, 0.6 * chime("B6", 0.7)))
    return mix((0, 0.7 * drawer), (0.1, bells), (0.45, 0.5 * normalise_peak(coins(rng))))


def cluck(rng: Rng) -> Wave:
    """Make a hen say "bok, bok, b'gawk"."""

    def syllable(seconds: float, *hz: float) -> Wave:
        roughness = 1 + 0.03 * hiss(rng, seconds, 30, 300)
        buzz = tone(curve(seconds, *hz) * roughness, 0.9, 0.8, 0.6, 0.4, 0.3, 0.2)
        beak = resonate(buzz, ((850, 300, 0), (1500, 350, -3), (2900, 500, -10)))
        return normalise_peak(beak * fade_in_out(seconds, 0.006, seconds / 2))

    return mix(
        (0, 0.8 * syllable(0.08, 300, 390, 320)),
        (0.15, 0.8 * syllable(0.08, 310, 410, 330)),
        (0.3, 0.7 * syllable(0.06, 330, 400)),
        (0.38, syllable(0.26, 480, 760, 740, 700, 560)),
    )


def tiptoe(rng: Rng) -> Wave:
    """Pluck a sneaking tune, one short note for each step."""
    notes = ("E3", "G3", "A3", "B3", "E4")
    return mix(*((0.16 * n, pluck(rng, GUITAR, note, 0.1)) for n, note in enumerate(notes)))


def whirlwind(rng: Rng) -> Wave:
    """Make a rush of air, and a whistle in it that goes round and round."""
    seconds = 1.8
    turning = np.sin(2 * np.pi * 4.4 * sample_times(seconds))
    howl = tone(curve(seconds, 380, 620, 860, 700, 420) * (1 + 0.12 * turning), 0.2)
    air = hiss(rng, seconds, 300, 1800) * (0.7 + 0.3 * turning)
    return np.asarray((0.8 * howl + 0.6 * air) * fade_in_out(seconds, 0.35, 0.5))


def ta_da(_rng: Rng) -> Wave:
    """Play a short chord and a long one on horns."""
    short = [(0.0, horn(note, 0.11)) for note in ("D4", "A4")]
    long = [(0.15, horn(note, 0.45)) for note in ("G4", "B4", "D5")]
    return mix(*short, *long)


def lullaby(_rng: Rng) -> Wave:
    """Play four falling notes on a music box."""
    notes = ("D6", "B5", "A5", "G5")
    return mix(*((0.24 * n, chime(note, 0.7)) for n, note in enumerate(notes)))


def snore(rng: Rng) -> Wave:
    """Make a loud snore, and a whistle as the breath goes out."""
    breath_in = pigs.voice(rng, pigs.SNORE, 0.9)
    return mix((0, breath_in), (0.7, 0.25 * whistle(rng, 0.6, 1300, 1150, 800)))


def phew(rng: Rng) -> Wave:
    """Make a whistle that falls, a soft catch, and two notes of relief."""
    catch = tone(curve(0.16, 260, 150), 0.4) * decay(0.16, 0.05)
    relief = mix((0, chime("D5", 0.3)), (0.13, chime("G5", 0.6)))
    return mix((0, 0.6 * whistle(rng, 0.18, 1400, 700)), (0.17, catch), (0.3, relief))


def sounds() -> Iterator[Sound]:
    yield Sound("jackpot", jackpot, 0.85)
    yield Sound("cluck", cluck, 0.85)
    yield Sound("tiptoe", tiptoe, 0.75)
    yield Sound("whirlwind", whirlwind, 0.8)
    yield Sound("ta-da", ta_da, 0.85)
    yield Sound("lullaby", lullaby, 0.65)
    yield Sound("snore", snore, 0.8, (103,))
    yield Sound("phew", phew, 0.8)
