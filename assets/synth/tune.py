"""The menu's tune."""

import numpy as np

from synth.pigs import voice
from synth.waves import RATE, Luck, Wave, clock, curve, mix


def pluck(note: int, seconds: float = 0.5) -> Wave:
    """Notes are semitones from middle C."""
    hz, t = 261.63 * 2 ** (note / 12), clock(seconds)
    rings = [
        np.exp(-t * 3.5 * n / seconds) * np.sin(2 * np.pi * hz * n * t) / n**1.5
        for n in range(1, 6)
    ]
    return np.asarray(np.sum(rings, axis=0) * curve(seconds, 1, 1, 1, 1, 0))


def tune(luck: Luck) -> Wave:
    """Sixteen bars of a barn dance, whose last notes ring on into its first."""
    beat = 0.27
    ask = "4 7 9 7|4 - 0 2|5 9 12 9|7 - 4 -|"
    melody = f"{ask}5 5 4 2|4 7 4 0|2 4 2 -3|-1 2 7 -|{ask}9 12 14 12|7 4 0 4|2 5 4 2|0 - - -"
    roots = (0, 0, 5, 0, 5, 0, 2, 7, 0, 0, 5, 0, 5, 0, 7, 0)
    notes = melody.replace("|", " ").split()
    played = [(n * beat, pluck(int(note) + 12)) for n, note in enumerate(notes) if note != "-"]
    for bar, root in enumerate(roots):
        third = 3 if root == 2 else 4
        for count, note in ((0, root - 12), (2, root - 17)):
            played.append(((4 * bar + count) * beat, 0.9 * pluck(note, 0.6)))
            chord = pluck(root + third, 0.25) + pluck(root + 7, 0.25)
            played.append(((4 * bar + count + 1) * beat, 0.25 * chord))
    played += [((len(notes) - back) * beat, 0.8 * voice(luck, pitch=1.2)) for back in (2, 1)]
    sound, length = mix(*played), round(len(notes) * beat * RATE)
    return mix((0, sound[:length]), (0, sound[length:]))
