"""Makes every file in assets/sounds: `python assets/make_sounds.py`.

A pig's voice is a train of pulses and some breath, shaped by the resonances of its snout. Files
are named `sound.take.wav`, and the game picks among a sound's takes.
"""

import sys
import wave
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Resonance = tuple[float, float, float]  # centre in Hz, width in Hz, level in dB

RATE = 22050
# Low enough that three sounds and the tune together cannot clip.
PEAK, TUNE_PEAK = 0.26, 0.2
LOUDNESS = 0.085

OINK: Sequence[Resonance] = ((290, 130, 0), (1450, 220, -10), (2000, 260, -3))
SNORT: Sequence[Resonance] = ((3050, 500, 0), (1870, 330, -11), (1050, 220, -16), (200, 120, -10))
GRUNT_PITCHES = {
    "red": 1.0, "blue": 0.86, "purple": 1.16, "pink": 1.5,
    "mint": 1.32, "white": 0.93, "black": 0.76, "sky": 1.08,
}  # fmt: skip

luck = np.random.default_rng(1)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """A line through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def noise(seconds: float) -> Wave:
    return luck.standard_normal(len(clock(seconds)))


def level(sound: Wave) -> float:
    """RMS of the part that is not near silence."""
    loud = sound[np.abs(sound) > 0.05 * np.abs(sound).max()]
    return float(np.sqrt(np.mean(loud**2)))


def unit(sound: Wave) -> Wave:
    return sound / level(sound)


def mix(*placed: tuple[float, Wave]) -> Wave:
    """Each sound from its own start, in seconds."""
    total = np.zeros(max(round(start * RATE) + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[round(start * RATE) :][: len(sound)] += sound
    return total


def resonate(source: Wave, resonances: Sequence[Resonance], shift: float = 1) -> Wave:
    t = clock(0.04)
    rings = [
        10 ** (gain / 20) * width * np.exp(-np.pi * width * t) * np.sin(2 * np.pi * hz * shift * t)
        for hz, width, gain in resonances
    ]
    return np.convolve(source, np.sum(rings, axis=0))[: len(source)]


def pulses(per_second: Wave, jitter: float) -> Wave:
    train, at = np.zeros(len(per_second)), 0.0
    while at < len(train):
        train[int(at)] = luck.uniform(0.65, 1)
        at += RATE / per_second[int(at)] * (1 + jitter * luck.uniform(-1, 1))
    return train


# Pigs


def grunt(pitch: float = 1, seconds: float = 0.14) -> Wave:
    """One burst. The mouth opens and closes, which is the "oi" of oink."""
    train = pulses(curve(seconds, 62, 82, 76, 58) * pitch, 0.09)
    shift = pitch**0.35 * luck.uniform(0.96, 1.04)
    closed, wide = (resonate(train, OINK, shift * mouth) for mouth in (0.88, 1.08))
    opening = curve(seconds, 0, 0.7, 1, 0.4)
    breath = resonate(noise(seconds), ((2000, 2500, 0), (4500, 2500, -3)))
    voice = unit(closed * (1 - opening) + wide * opening) + 0.1 * unit(breath)
    return np.tanh(0.45 * voice) * curve(seconds, 0, 0.9, 1, 1, 0.9, 0.6, 0)


def oink(pitch: float, apart: float = 0.37) -> Wave:
    second = apart * luck.uniform(0.92, 1.03)
    return mix((0, grunt(pitch)), (second, 0.9 * grunt(pitch * luck.uniform(0.94, 1.08), 0.15)))


def snort() -> Wave:
    seconds = luck.uniform(0.22, 0.27)
    flaps = np.convolve(pulses(curve(seconds, 60, 35), 0.08), np.exp(-clock(0.04) / 0.008))
    air = noise(seconds) * flaps[: len(clock(seconds))]
    return np.tanh(0.5 * unit(resonate(air, SNORT))) * curve(seconds, 0.4, 1, 1, 0.9, 0.7, 0.2)


def squeal(seconds: float, *sweep: float) -> Wave:
    t = clock(seconds)
    waver = unit(resonate(noise(seconds), ((45, 70, 0),)))
    hz = curve(seconds, *sweep) * (1 + 0.035 * np.sin(2 * np.pi * 13 * t) + 0.014 * waver)
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    # The half-pitch overtones are the rasp of a voice that is being forced.
    overtones = ((0.5, 0.25), (1, 1), (1.5, 0.22), (2, 0.55), (3, 0.25), (4, 0.1))
    voice = sum(
        gain * np.sin(n * phase) * np.clip((9000 - n * hz) / 1000, 0, 1) for n, gain in overtones
    )
    rasp = 1 + 0.35 * np.sin(2 * np.pi * 95 * t + waver)
    breath = 0.2 * unit(resonate(noise(seconds), ((3000, 1500, 0),)))
    cry = unit((voice + breath) * rasp) * curve(seconds, 0, 0.9, 1, 1, 1, 0.9, 0.8, 0.5, 0)
    return mix((0, 1.6 * grunt(1.7, 0.08)), (0.03, cry), (seconds - 0.02, 2 * grunt(0.9)))


# Things


def strike(seconds: float, *partials: tuple[float, float, float]) -> Wave:
    """Each partial is a pitch, the time that it takes to die away, and a level."""
    t = clock(seconds)
    rings = [gain * np.exp(-t / decay) * np.sin(2 * np.pi * hz * t) for hz, decay, gain in partials]
    return np.asarray(np.sum(rings, axis=0) * curve(seconds, 1, 1, 1, 1, 0))


def knock() -> Wave:
    size = luck.uniform(0.88, 1.14)
    wood = strike(0.09, (210 * size, 0.02, 1), (620 * size, 0.012, 0.8), (1500 * size, 0.006, 0.5))
    return wood + 0.25 * noise(0.09) * np.exp(-clock(0.09) / 0.003)


def clatter() -> Wave:
    return mix((0, knock()), *((luck.uniform(0.01, 0.08), 0.6 * knock()) for _ in range(5)))


def rattle() -> Wave:
    def click() -> Wave:
        hz = luck.uniform(2100, 3900)
        return luck.uniform(0.4, 1) * strike(0.03, (hz, 0.004, 1), (hz * 0.43, 0.006, 0.6))

    return mix(*((n * 0.019 + luck.uniform(0, 0.012) * bool(n), click()) for n in range(9)))


def coins() -> Wave:
    def coin() -> Wave:
        hz = luck.uniform(2300, 3100)
        return strike(
            0.3, (hz, 0.07, 1), (hz * 1.59, 0.05, 0.6), (hz * 2.3, 0.03, 0.4), (520, 0.015, 0.7)
        )

    return mix(*((0.08 * n + luck.uniform(0, 0.02) * bool(n), coin()) for n in range(6)))


def splat() -> Wave:
    plop = np.sin(2 * np.pi * np.cumsum(curve(0.22, 260, 110, 70)) / RATE)
    mud = unit(resonate(noise(0.22), ((500, 500, 0), (1400, 900, -6))))
    return np.asarray((plop + 0.6 * mud) * np.exp(-clock(0.22) / 0.05))


# Music


def pitch_of(note: int) -> float:
    """Notes are semitones from middle C."""
    return float(261.63 * 2 ** (note / 12))


def pluck(note: int, seconds: float = 0.5) -> Wave:
    hz = pitch_of(note)
    return strike(seconds, *((hz * n, seconds / 3.5 / n, 1 / n**1.5) for n in range(1, 6)))


def horn(note: int, seconds: float) -> Wave:
    t = clock(seconds)
    phase = 2 * np.pi * pitch_of(note) * t + 0.5 * t * np.sin(2 * np.pi * 5.5 * t)
    brass = np.sum([np.sin(n * phase) / n**1.2 for n in range(1, 8)], axis=0)
    return np.asarray(brass * np.minimum(1, t / 0.02) * np.minimum(1, (seconds - t) / 0.07))


def fanfare() -> Wave:
    call = ((0, 7, 0.14), (0.15, 12, 0.14), (0.3, 16, 0.14), (0.45, 19, 0.3), (0.8, 16, 0.14))
    chord = [(0.95, 0.55 * horn(note, 0.85)) for note in (0, 12, 16, 19)]
    oinks = [(1.85 + 0.2 * n, 2 * grunt(pitch)) for n, pitch in enumerate((1.2, 1.45, 1.8))]
    return mix(*((start, horn(note, length)) for start, note, length in call), *chord, *oinks)


def tune() -> Wave:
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
    played += [((len(notes) - back) * beat, 0.8 * grunt(1.2)) for back in (2, 1)]
    sound, length = mix(*played), round(len(notes) * beat * RATE)
    return mix((0, sound[:length]), (0, sound[length:]))


def sounds() -> Iterator[tuple[str, Wave, float]]:
    """Each with its name and its loudness beside an oink's."""
    for take in range(3):
        for tension, pitch in enumerate((1, 1.2, 1.45, 1.75)):
            yield f"oink-{tension}.{take}", oink(pitch, 0.37 - 0.04 * tension), 1
        yield f"snort.{take}", snort(), 0.85
        top = luck.uniform(2250, 2500)
        yield f"squeal.{take}", squeal(luck.uniform(0.55, 0.7), 800, 2000, top, 2100, 1100), 0.75
        yield f"knock.{take}", knock(), 0.8
        yield f"clatter.{take}", clatter(), 0.8
        yield f"rattle.{take}", rattle(), 0.55
        yield f"coins.{take}", coins(), 0.6
    for colour, pitch in GRUNT_PITCHES.items():
        yield f"grunt-{colour}", grunt(pitch, 0.17), 0.6
    chime = [(0.07 * n, 0.4 * pluck(note)) for n, note in enumerate((19, 24, 28, 31))]
    yield "bonus", mix((0, oink(1.9, 0.2)), *chime), 1
    yield "long-squeal", squeal(1.6, 1100, 2500, 2300, 1900, 1500, 1150, 850, 600), 0.75
    yield "splat", splat(), 0.8
    yield "tick", strike(0.05, (1250, 0.008, 1), (2600, 0.004, 0.4)), 0.4
    yield "nope", mix((0, pluck(-5, 0.16)), (0.11, pluck(-9, 0.22))), 0.6
    yield "fanfare", fanfare(), 1


def finished(sound: Wave, loudness: float) -> Wave:
    """At the loudness asked for, with its peaks rounded off and its ends faded."""
    t = np.arange(len(sound)) / RATE
    fade = np.minimum(1, np.minimum(t / 0.001, t[::-1] / 0.01))
    return np.asarray(PEAK * np.tanh(unit(sound) * LOUDNESS * loudness / PEAK) * fade)


def write(path: Path, sound: Wave) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())


def main(folder: Path) -> None:
    for name, sound, loudness in sounds():
        write(folder / f"{name}.wav", finished(sound, loudness))
    music = tune()
    write(folder / "tune.wav", music * TUNE_PEAK / np.abs(music).max())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent / "sounds")
