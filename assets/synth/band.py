"""The country band plays a two-step in G major, as three layers that loop together."""

from collections.abc import Iterator
from typing import NamedTuple

from assets.synth.strings import BANJO, BASS, GUITAR, MANDOLIN, pluck
from assets.synth.waves import (
    Rng,
    Wave,
    burst,
    fade_in_out,
    hiss,
    looped,
    mix,
    normalise_rms,
    reverb,
    samples,
)

BEAT_SECONDS = 60 / 168  # A bar has four beats, with the bass on every other one.
SWING_BEATS = 0.04  # An off-beat eighth comes this late.
# Vorbis smears an attack backwards, and one at the very start would leave a step at the seam.
LEAD_IN_SECONDS = 0.04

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
LOOP_SAMPLES = samples(4 * BEAT_SECONDS * len(BARS))


class Chord(NamedTuple):
    """A chord lists the notes that each instrument plays for it."""

    bass: str
    strum: str
    roll: str  # The last of these three notes leans away from the chord.
    tremolo: str


CHORDS = {
    "G": Chord("G2 D2", "G3 B3 D4 G4", "G3 D4 A4", "D6"),
    "C": Chord("C3 G2", "G3 C4 E4 G4", "C4 G4 A4", "E6"),
    "D": Chord("D3 A2", "A3 D4 F#4 A4", "D4 A4 C5", "D6"),
    "Em": Chord("E2 B2", "G3 B3 E4 G4", "B3 E4 D5", "E6"),
    "A": Chord("A2 E2", "A3 C#4 E4 A4", "A3 E4 G4", "E6"),
}


def beat_time(rng: Rng, bar: int, beat: float) -> float:
    """Return the second at which a beat falls, with swing and a player's slight lateness."""
    swing = SWING_BEATS if beat % 1 == 0.5 else 0
    return LEAD_IN_SECONDS + (4 * bar + beat + swing) * BEAT_SECONDS + rng.uniform(0, 0.007)


def rhythm(rng: Rng) -> Iterator[tuple[float, Wave]]:
    """Yield the start and the sound of each note of the bass, the brushes and the guitar."""
    for bar, (name, *_) in enumerate(BARS):
        chord = CHORDS[name]
        for beat, note in zip((0, 2), chord.bass.split(), strict=True):
            yield beat_time(rng, bar, beat), 1.25 * pluck(rng, BASS, note, 1.7 * BEAT_SECONDS)
            sweep = hiss(rng, BEAT_SECONDS, 2000, 5500) * fade_in_out(
                BEAT_SECONDS, 0.8 * BEAT_SECONDS, 0.2 * BEAT_SECONDS
            )
            yield beat_time(rng, bar, beat), 0.012 * sweep
        for beat in (1, 3):
            start = beat_time(rng, bar, beat)
            force = rng.uniform(0.3, 0.38)
            yield start, 0.25 * burst(rng, 0.035, 1500, 6500)
            for n, note in enumerate(chord.strum.split()):
                yield start + 0.008 * n, force * pluck(rng, GUITAR, note, 0.75 * BEAT_SECONDS)
        if bar % 2 and bar + 1 < len(BARS):
            start = beat_time(rng, bar, 3.5)
            yield start, 0.14 * burst(rng, 0.025, 1500, 6500)
            upstroke = reversed(chord.strum.split()[1:])
            for n, note in enumerate(upstroke):
                yield start + 0.006 * n, 0.2 * pluck(rng, GUITAR, note, 0.45 * BEAT_SECONDS)


def melody(rng: Rng) -> Iterator[tuple[float, Wave]]:
    """Yield the start and the sound of each note of the banjo's tune."""
    eighths = [note for _, *notes in BARS for note in notes]
    played = [n for n, note in enumerate(eighths) if note != "."]
    for n, following in zip(played, [*played[1:], len(eighths)], strict=True):
        force = rng.uniform(0.85, 1) * (0.8 if n % 2 else 1)
        held = min(1, (following - n) * BEAT_SECONDS / 2 + 0.08)
        yield beat_time(rng, n // 8, n % 8 / 2), force * pluck(rng, BANJO, eighths[n], held)


def roll(rng: Rng) -> Iterator[tuple[float, Wave]]:
    """Yield a banjo roll in threes against the beat, under a trembling mandolin and a shaker."""
    for bar, (name, *_) in enumerate(BARS):
        chord = CHORDS[name]
        for n, string in enumerate((0, 1, 2, 0, 1, 2, 0, 1)):
            note = chord.roll.split()[string]
            force = 0.7 if string else 1
            yield beat_time(rng, bar, n / 2), force * pluck(rng, BANJO, note, 0.9 * BEAT_SECONDS)
            yield (
                beat_time(rng, bar, n / 2),
                (0.3 if n % 2 else 0.18) * burst(rng, 0.02, 4000, 9000),
            )
        for n in range(16):
            force = (0.3 + 0.015 * n) * (0.75 if n % 2 else 1)
            start = beat_time(rng, bar, 0) + n * BEAT_SECONDS / 4
            yield start, force * pluck(rng, MANDOLIN, chord.tremolo, 0.13)


def layers(rng: Rng) -> list[Wave]:
    """Return the three loops, at their levels relative to one another."""
    loops = []
    for part, level in ((rhythm, 1), (melody, 0.85), (roll, 0.62)):
        played = reverb(rng, mix(*part(rng)), 0.5, 0.2)
        loops.append(level * normalise_rms(looped(played, LOOP_SAMPLES)))
    return loops
