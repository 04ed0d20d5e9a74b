"""The crowd is many made-up voices, each a buzz or a breath shaped into vowels, and hands."""

from collections.abc import Iterator, Sequence

import numpy as np

from assets.synth.waves import (
    SAMPLE_RATE,
    Rng,
    Sound,
    Wave,
    band_pass,
    curve,
    decay,
    fade_in_out,
    hiss,
    looped,
    mix,
    noise,
    normalise_peak,
    normalise_rms,
    random_curve,
    resonate,
    reverb,
    samples,
    tone,
)

# A vowel is a man's first three formants, in Hz.
Vowel = tuple[float, float, float]

AH = (740, 1180, 2550)
AW = (600, 920, 2500)
OH = (480, 850, 2450)
OO = (330, 880, 2300)
EH = (570, 1780, 2500)
AY = (450, 2000, 2650)
EE = (300, 2250, 2950)
UH = (520, 1400, 2450)
VOWELS = (AH, AW, OH, OO, EH, AY, EE, UH)
SHOUTED_WORDS = ((EE, EH, EH, AY, AY), (OO, OO, OH, OO), (UH, AH, AH, AH))
# A man, a woman and a child each have a speaking pitch, and a factor for their formants.
SPEAKERS = ((120, 1.0), (205, 1.16), (260, 1.28))
MURMUR_SECONDS = 10
MURMUR_PHRASES = 110
FRAME_SAMPLES = 512


def mouth(source: Wave, vowels: Sequence[Vowel], size: float) -> Wave:
    """Filter the source, frame by frame, through formants that move from vowel to vowel."""
    hop = FRAME_SAMPLES // 2
    padded = np.pad(source, (hop, FRAME_SAMPLES))
    frames = np.lib.stride_tricks.sliding_window_view(padded, FRAME_SAMPLES)[::hop]
    spectra = np.fft.rfft(frames * np.hanning(FRAME_SAMPLES + 1)[:-1])
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(FRAME_SAMPLES))
    along = np.linspace(0, len(vowels) - 1, len(frames))
    # A throat goes on resonating about every 1000 Hz. Without those, a voice is muffled.
    upper = np.arange(3500, SAMPLE_RATE / 2 / size - 300, 1000)
    for n, track in enumerate(np.array([(*vowel, *upper) for vowel in vowels]).T):
        hz = size * np.interp(along, np.arange(len(vowels)), track)[:, None]
        pole_radius = np.exp(-np.pi * (65 + 18 * n**2) / SAMPLE_RATE)
        feedback = 2 * pole_radius * np.cos(2 * np.pi * hz / SAMPLE_RATE)
        spectra *= (1 - feedback + pole_radius**2) / (
            1 - feedback * delay + pole_radius**2 * delay**2
        )
    shaped = np.fft.irfft(spectra)
    return np.asarray(shaped[:-1, hop:] + shaped[1:, :hop]).ravel()[: len(source)]


def person(rng: Rng) -> tuple[float, float]:
    """Return a random speaker's pitch, and how much higher than a man's their formants are."""
    hz, size = SPEAKERS[rng.integers(len(SPEAKERS))]
    return hz * rng.uniform(0.85, 1.18), size * rng.uniform(0.95, 1.05)


def call(
    rng: Rng, seconds: float, tune: Sequence[float], vowels: Sequence[Vowel], breath: float
) -> Wave:
    """Make one person's voice. The tune is in multiples of their speaking pitch."""
    pitch, size = person(rng)
    waver = 1 + 0.022 * random_curve(rng, seconds, 7) + 0.008 * random_curve(rng, seconds, 70)
    hz = pitch * curve(seconds, *tune) * waver
    # Each beat of the vocal folds is a narrow bump, since a bare impulse cannot fall between
    # two samples.
    from_beat = (np.cumsum(hz) / SAMPLE_RATE % 1 - 0.5) * SAMPLE_RATE / hz
    buzz = normalise_rms(band_pass(np.exp(-(from_beat**2)), 0.8 * pitch, 1900))
    voice = mouth(buzz + breath * hiss(rng, seconds, 400, 2900), vowels, size)
    return normalise_rms(voice) * np.exp(0.12 * random_curve(rng, seconds, 12))


def phrase(rng: Rng) -> Wave:
    """Make a few syllables of no language."""
    count = int(rng.integers(4, 11))
    seconds = count * rng.uniform(0.13, 0.19)
    tune = rng.uniform(0.9, 1.35, count) * np.linspace(1.12, 0.9, count)
    vowels = [VOWELS[n] for n in rng.integers(len(VOWELS), size=count)]
    levels: list[float] = []
    for _ in vowels:
        levels += [rng.uniform(0, 0.1), *rng.uniform(0.4, 1, 2)]
    return call(rng, seconds, list(tune), vowels, 0.15) * curve(seconds, 0, *levels, 0)


def murmur(rng: Rng) -> Wave:
    """Make a loop of many people talking."""
    # The phrases are evenly spread, so that no lull or swell gives the loop away.
    starts = (
        (np.arange(MURMUR_PHRASES) + rng.random(MURMUR_PHRASES)) * MURMUR_SECONDS / MURMUR_PHRASES
    )
    talk = mix(*((at, rng.uniform(0.35, 1) * phrase(rng)) for at in starts))
    return looped(band_pass(reverb(rng, talk, 0.5, 1.2), 100, 6000), samples(MURMUR_SECONDS))


def gasp(rng: Rng) -> Wave:
    """Make sharp breaths in, each with a catch of voice in it."""

    def breath(seconds: float) -> Wave:
        air = normalise_rms(mouth(hiss(rng, seconds, 1800, 3200), (UH, AH, AH), person(rng)[1]))
        catch = call(rng, seconds, (1.2, 1.45), (UH, AH), 0.3)
        return (air + 0.12 * catch) * fade_in_out(seconds, 0.54 * seconds, 0.14 * seconds)

    breaths = [(rng.uniform(0, 0.07), breath(rng.uniform(0.4, 0.63))) for _ in range(5)]
    return reverb(rng, mix(*breaths), 0.3, 0.27)


def groan(rng: Rng) -> Wave:
    """Make a falling "aww" of sympathy."""

    def aww(seconds: float) -> Wave:
        voice = call(rng, seconds, (1.25, 1.38, 1.1, 0.88, 0.8), (AH, AW, AW, OH), 0.12)
        return rng.uniform(0.3, 1) * voice * fade_in_out(seconds, 0.15, 0.6)

    voices = [(rng.uniform(0, 0.3), aww(rng.uniform(1, 1.4))) for _ in range(13)]
    return reverb(rng, mix(*voices), 0.5, 0.33)


def clapping(rng: Rng, seconds: float, people: int) -> Wave:
    """Make the sound of people who each clap at their own pace, and stop in their own time."""
    claps = []
    for _ in range(people):
        hands = ((rng.uniform(1100, 3200), 420, 0),)
        near = rng.triangular(0.4, 0.4, 1)
        gap = rng.uniform(0.19, 0.3)
        at = rng.uniform(0, 0.3)
        stop = seconds * rng.uniform(0.65, 1)
        while at < stop:
            slap = noise(rng, 0.035) * decay(0.035, 0.006)
            clap = normalise_peak(
                resonate(slap, hands, rng.uniform(0.93, 1.07))
            ) + 0.67 * normalise_peak(slap)
            claps.append((at, near * rng.uniform(0.6, 1) * min(1, 0.4 + stop - at) * clap))
            at += gap * rng.uniform(0.9, 1.1)
    return band_pass(mix(*claps), 390, 3400)


def applause(rng: Rng) -> Wave:
    return reverb(rng, clapping(rng, 3.1, 24), 0.3, 0.23)


def cheer(rng: Rng) -> Wave:
    """Make shouts of "yay", "woo" and "ah", with clapping and a whistle."""

    def shout(seconds: float) -> Wave:
        word = SHOUTED_WORDS[rng.integers(len(SHOUTED_WORDS))]
        tune = rng.uniform(2.2, 3.4) * np.array((0.82, 0.98, 1, 0.97, 0.92, 0.8))
        voice = call(rng, seconds, list(tune), word, 0.2)
        return rng.uniform(0.45, 1) * voice * fade_in_out(seconds, 0.1, 0.4)

    shouts = mix(*((1.4 * rng.random() ** 2, shout(rng.uniform(0.7, 1.6))) for _ in range(20)))
    whistle = tone(curve(0.5, 1700, 2500, 2600, 2550, 1900)) * fade_in_out(0.5, 0.08, 0.15)
    everyone = mix(
        (0, normalise_rms(shouts)),
        (0.15, 0.42 * normalise_rms(clapping(rng, 2.9, 36))),
        (rng.uniform(0.3, 0.8), 0.7 * whistle),
    )
    return reverb(rng, everyone, 0.5, 0.45)


def sounds() -> Iterator[Sound]:
    yield Sound("murmur", murmur, 0.4, (6,), loops=True)
    yield Sound("gasp", gasp, 0.7, (17, 49))
    yield Sound("groan", groan, 0.85, (7, 62))
    yield Sound("cheer", cheer, 0.95, (4, 87))
    yield Sound("applause", applause, 0.75, (9,))
