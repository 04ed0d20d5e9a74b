"""The crowd: many made-up voices, each a buzz or a breath shaped into vowels, and their hands."""

from collections.abc import Iterator, Sequence

import numpy as np

from synth.waves import (
    RATE,
    Luck,
    Sound,
    Wave,
    between,
    curve,
    decay,
    echo,
    full,
    hiss,
    looped,
    mix,
    noise,
    resonate,
    samples,
    swell,
    tone,
    unit,
    wander,
)

Vowel = tuple[float, float, float]  # a man's first three formants, in Hz

AH, AW, OH, OO = (740, 1180, 2550), (600, 920, 2500), (480, 850, 2450), (330, 880, 2300)
EH, AY, EE, UH = (570, 1780, 2500), (450, 2000, 2650), (300, 2250, 2950), (520, 1400, 2450)
VOWELS = (AH, AW, OH, OO, EH, AY, EE, UH)
MURMUR_SECONDS, PHRASES = 10, 110
FRAME = 512


def mouth(source: Wave, vowels: Sequence[Vowel], size: float) -> Wave:
    """Filters the source, frame by frame, through formants that move from vowel to vowel."""
    hop = FRAME // 2
    padded = np.pad(source, (hop, FRAME))
    frames = np.lib.stride_tricks.sliding_window_view(padded, FRAME)[::hop]
    spectra = np.fft.rfft(frames * np.hanning(FRAME + 1)[:-1])
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(FRAME))
    along = np.linspace(0, len(vowels) - 1, len(frames))
    # A throat goes on resonating about every 1000 Hz. Without those, a voice is muffled.
    upper = np.arange(3500, RATE / 2 / size - 300, 1000)
    for n, track in enumerate(np.array([(*vowel, *upper) for vowel in vowels]).T):
        hz = size * np.interp(along, np.arange(len(vowels)), track)[:, None]
        keep = np.exp(-np.pi * (65 + 18 * n**2) / RATE)
        swing = 2 * keep * np.cos(2 * np.pi * hz / RATE)
        spectra *= (1 - swing + keep**2) / (1 - swing * delay + keep**2 * delay**2)
    shaped = np.fft.irfft(spectra)
    return np.asarray(shaped[:-1, hop:] + shaped[1:, :hop]).ravel()[: len(source)]


def person(rng: Luck) -> tuple[float, float]:
    """A man's, a woman's or a child's speaking pitch, and how much higher their formants are."""
    hz, size = ((120, 1.0), (205, 1.16), (260, 1.28))[rng.integers(3)]
    return hz * rng.uniform(0.85, 1.18), size * rng.uniform(0.95, 1.05)


def call(
    rng: Luck, seconds: float, tune: Sequence[float], vowels: Sequence[Vowel], breath: float
) -> Wave:
    """One person's voice. The tune is in multiples of their speaking pitch."""
    pitch, size = person(rng)
    waver = 1 + 0.022 * wander(rng, seconds, 7) + 0.008 * wander(rng, seconds, 70)
    hz = pitch * curve(seconds, *tune) * waver
    # A narrow bump for each beat of the vocal folds, since a bare impulse cannot fall between
    # two samples.
    from_beat = (np.cumsum(hz) / RATE % 1 - 0.5) * RATE / hz
    buzz = unit(between(np.exp(-(from_beat**2)), 0.8 * pitch, 1900))
    voice = mouth(buzz + breath * hiss(rng, seconds, 400, 2900), vowels, size)
    return unit(voice) * np.exp(0.12 * wander(rng, seconds, 12))


def phrase(rng: Luck) -> Wave:
    """A few syllables of no language."""
    count = int(rng.integers(4, 11))
    seconds = count * rng.uniform(0.13, 0.19)
    tune = rng.uniform(0.9, 1.35, count) * np.linspace(1.12, 0.9, count)
    vowels = [VOWELS[n] for n in rng.integers(len(VOWELS), size=count)]
    levels = [level for _ in vowels for level in (rng.uniform(0, 0.1), *rng.uniform(0.4, 1, 2))]
    return call(rng, seconds, list(tune), vowels, 0.15) * curve(seconds, 0, *levels, 0)


def murmur(rng: Luck) -> Wave:
    # Evenly spread, so that no lull or swell gives the loop away.
    starts = (np.arange(PHRASES) + rng.random(PHRASES)) * MURMUR_SECONDS / PHRASES
    talk = mix(*((at, rng.uniform(0.35, 1) * phrase(rng)) for at in starts))
    return looped(between(echo(rng, talk, 0.5, 1.2), 100, 6000), samples(MURMUR_SECONDS))


def gasp(rng: Luck) -> Wave:
    """Sharp breaths in, each with a catch of voice in it."""

    def breath(seconds: float) -> Wave:
        air = unit(mouth(hiss(rng, seconds, 1800, 3200), (UH, AH, AH), person(rng)[1]))
        catch = call(rng, seconds, (1.2, 1.45), (UH, AH), 0.3)
        return (air + 0.12 * catch) * swell(seconds, 0.54 * seconds, 0.14 * seconds)

    breaths = [(rng.uniform(0, 0.07), breath(rng.uniform(0.4, 0.63))) for _ in range(5)]
    return echo(rng, mix(*breaths), 0.3, 0.27)


def groan(rng: Luck) -> Wave:
    """A falling "aww", in sympathy."""

    def aww(seconds: float) -> Wave:
        voice = call(rng, seconds, (1.25, 1.38, 1.1, 0.88, 0.8), (AH, AW, AW, OH), 0.12)
        return rng.uniform(0.3, 1) * voice * swell(seconds, 0.15, 0.6)

    voices = [(rng.uniform(0, 0.3), aww(rng.uniform(1, 1.4))) for _ in range(13)]
    return echo(rng, mix(*voices), 0.5, 0.33)


def clapping(rng: Luck, seconds: float, people: int) -> Wave:
    """Each person has their own hands and their own pace, and stops in their own time."""
    claps = []
    for _ in range(people):
        hands = ((rng.uniform(1100, 3200), 420, 0),)
        near, gap = rng.triangular(0.4, 0.4, 1), rng.uniform(0.19, 0.3)
        at, stop = rng.uniform(0, 0.3), seconds * rng.uniform(0.65, 1)
        while at < stop:
            slap = noise(rng, 0.035) * decay(0.035, 0.006)
            clap = full(resonate(slap, hands, rng.uniform(0.93, 1.07))) + 0.67 * full(slap)
            claps.append((at, near * rng.uniform(0.6, 1) * min(1, 0.4 + stop - at) * clap))
            at += gap * rng.uniform(0.9, 1.1)
    return between(mix(*claps), 390, 3400)


def applause(rng: Luck) -> Wave:
    return echo(rng, clapping(rng, 3.1, 24), 0.3, 0.23)


def cheer(rng: Luck) -> Wave:
    """Shouts of "yay", "woo" and "ah", with clapping and a whistle."""

    def shout(seconds: float) -> Wave:
        word = ((EE, EH, EH, AY, AY), (OO, OO, OH, OO), (UH, AH, AH, AH))[rng.integers(3)]
        tune = rng.uniform(2.2, 3.4) * np.array((0.82, 0.98, 1, 0.97, 0.92, 0.8))
        voice = call(rng, seconds, list(tune), word, 0.2)
        return rng.uniform(0.45, 1) * voice * swell(seconds, 0.1, 0.4)

    shouts = mix(*((1.4 * rng.random() ** 2, shout(rng.uniform(0.7, 1.6))) for _ in range(20)))
    whistle = tone(curve(0.5, 1700, 2500, 2600, 2550, 1900)) * swell(0.5, 0.08, 0.15)
    everyone = mix(
        (0, unit(shouts)),
        (0.15, 0.42 * unit(clapping(rng, 2.9, 36))),
        (rng.uniform(0.3, 0.8), 0.7 * whistle),
    )
    return echo(rng, everyone, 0.5, 0.45)


def sounds() -> Iterator[Sound]:
    yield Sound("murmur", murmur, 0.4, (6,), loops=True)
    yield Sound("gasp", gasp, 0.7, (17, 49))
    yield Sound("groan", groan, 0.85, (7, 62))
    yield Sound("cheer", cheer, 0.95, (4, 87))
    yield Sound("applause", applause, 0.75, (9,))
