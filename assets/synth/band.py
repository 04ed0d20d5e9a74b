"""The country band: a two-step in G major, as three layers that loop together."""

from collections.abc import Iterator
from typing import NamedTuple

from synth.strings import BANJO, BASS, GUITAR, MANDOLIN, pluck
from synth.waves import (
    Luck,
    Wave,
    burst,
    echo,
    hiss,
    looped,
    mix,
    samples,
    swell,
    unit,
)

BEAT = 60 / 168  # four to a bar, with the bass on every other one
SWING = 0.04  # how late an off-beat eighth comes, in beats
# Vorbis smears an attack backwards, and one at the very start would leave a step at the seam.
LEAD_IN = 0.04

# A bar is its chord and eight eighths of the melody. A dot lets the last note ring.
A_OPENING = (
    "G   D4  .   G4  A4  B4  .   D5  B4",
    "G   G4  .   B4  .   A4  G4  E4  D4",
    "C   E4  .   G4  A4  C5  .   E5  C5",
    "G   D5  .   B4  .   G4  .   .   .",
)
B_OPENING = (
    "C   G5  .   .   E5  .   .   C5  D5",
    "C   E5  G5  E5  D5  C5  .   E5  .",
    "G   D5  .   .   B4  .   .   G4  A4",
)
SCORE = (
    *A_OPENING,
    "G   D4  .   G4  A4  B4  .   D5  B4",
    "Em  E5  .   D5  B4  G4  .   A4  B4",
    "A   C#5 .   A4  .   E4  G4  A4  G4",
    "D   F#4 .   A4  .   D5  .   .   .",
    *A_OPENING,
    "C   E5  .   E5  D5  C5  .   A4  C5",
    "G   B4  D5  B4  G4  D4  .   G4  B4",
    "D   A4  .   D5  .   F#4 G4  A4  F#4",
    "G   G4  .   D4  .   G4  .   .   .",
    *B_OPENING,
    "G   B4  D5  B4  A4  G4  .   B4  .",
    "Em  E5  .   .   B4  .   .   E5  F#5",
    "Em  G5  .   E5  .   B4  .   G4  .",
    "A   A4  C#5 E5  C#5 A4  .   E5  .",
    "D   D5  .   F#5 .   D5  .   .   .",
    *B_OPENING,
    "Em  B4  .   E5  .   G5  .   E5  .",
    "C   E5  D5  C5  .   G4  .   C5  .",
    "D   D5  C5  A4  .   F#4 .   A4  .",
    "G   G4  B4  D5  B4  G5  .   D5  .",
    "G   G4  .   .   .   .   .   .   .",
)
BARS = [bar.split() for bar in SCORE]
LENGTH = samples(4 * BEAT * len(BARS))


class Chord(NamedTuple):
    bass: str
    strum: str
    roll: str  # three strings, of which the last leans away from the chord
    tremolo: str


CHORDS = {
    "G": Chord("G2 D2", "G3 B3 D4 G4", "G3 D4 A4", "D6"),
    "C": Chord("C3 G2", "G3 C4 E4 G4", "C4 G4 A4", "E6"),
    "D": Chord("D3 A2", "A3 D4 F#4 A4", "D4 A4 C5", "D6"),
    "Em": Chord("E2 B2", "G3 B3 E4 G4", "B3 E4 D5", "E6"),
    "A": Chord("A2 E2", "A3 C#4 E4 A4", "A3 E4 G4", "E6"),
}


def when(rng: Luck, bar: int, beat: float) -> float:
    """With swing, and no more exactly than a player would."""
    return LEAD_IN + (4 * bar + beat + SWING * (beat % 1 == 0.5)) * BEAT + rng.uniform(0, 0.007)


def rhythm(rng: Luck) -> Iterator[tuple[float, Wave]]:
    for bar, (name, *_) in enumerate(BARS):
        chord = CHORDS[name]
        for beat, note in zip((0, 2), chord.bass.split(), strict=True):
            yield when(rng, bar, beat), 1.25 * pluck(rng, BASS, note, 1.7 * BEAT)
            sweep = hiss(rng, BEAT, 2000, 5500) * swell(BEAT, 0.8 * BEAT, 0.2 * BEAT)
            yield when(rng, bar, beat), 0.012 * sweep
        for beat in (1, 3):
            start, force = when(rng, bar, beat), rng.uniform(0.3, 0.38)
            yield start, 0.25 * burst(rng, 0.035, 1500, 6500)
            for n, note in enumerate(chord.strum.split()):
                yield start + 0.008 * n, force * pluck(rng, GUITAR, note, 0.75 * BEAT)
        if bar % 2 and bar + 1 < len(BARS):
            start = when(rng, bar, 3.5)
            yield start, 0.14 * burst(rng, 0.025, 1500, 6500)
            for n, note in enumerate(chord.strum.split()[:0:-1]):
                yield start + 0.006 * n, 0.2 * pluck(rng, GUITAR, note, 0.45 * BEAT)


def melody(rng: Luck) -> Iterator[tuple[float, Wave]]:
    eighths = [note for _, *notes in BARS for note in notes]
    played = [n for n, note in enumerate(eighths) if note != "."]
    for n, following in zip(played, [*played[1:], len(eighths)], strict=True):
        force = rng.uniform(0.85, 1) * (0.8 if n % 2 else 1)
        held = min(1, (following - n) * BEAT / 2 + 0.08)
        yield when(rng, n // 8, n % 8 / 2), force * pluck(rng, BANJO, eighths[n], held)


def roll(rng: Luck) -> Iterator[tuple[float, Wave]]:
    """A banjo roll in threes against the beat, under a trembling mandolin and a shaker."""
    for bar, (name, *_) in enumerate(BARS):
        chord = CHORDS[name]
        for n, string in enumerate((0, 1, 2, 0, 1, 2, 0, 1)):
            note, force = chord.roll.split()[string], 0.7 if string else 1
            yield when(rng, bar, n / 2), force * pluck(rng, BANJO, note, 0.9 * BEAT)
            yield when(rng, bar, n / 2), (0.3 if n % 2 else 0.18) * burst(rng, 0.02, 4000, 9000)
        for n in range(16):
            force = (0.3 + 0.015 * n) * (0.75 if n % 2 else 1)
            start = when(rng, bar, 0) + n * BEAT / 4
            yield start, force * pluck(rng, MANDOLIN, chord.tremolo, 0.13)


def layers(rng: Luck) -> list[Wave]:
    """At their levels beside one another."""
    return [
        level * unit(looped(echo(rng, mix(*part(rng)), 0.5, 0.2), LENGTH))
        for part, level in ((rhythm, 1), (melody, 0.85), (roll, 0.62))
    ]
