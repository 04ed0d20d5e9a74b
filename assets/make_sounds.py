"""This script makes every file in assets/sounds: `python -m assets.make_sounds [FOLDER]`.

The recipes are in `synth`. A sound with several takes is written as `name.0`, `name.1` and so on,
and the game picks among them.
"""

import sys
import zlib
from pathlib import Path

import numpy as np
import soundfile

from assets.synth import band, cards, crowd, pigs, slapstick, things
from assets.synth.waves import (
    SAMPLE_RATE,
    Sound,
    Wave,
    band_pass,
    fade_in_out,
    loudness,
    normalise_peak,
)

# These are low enough that three sounds and the band together cannot clip.
PEAK = 0.26
BAND_PEAK = 0.2
LOOP_PEAK = 0.1
OINK_LOUDNESS = 0.065
MAX_WAV_SECONDS = 1.05
# Vorbis gives back peaks a little higher than those it was given.
VORBIS_HEADROOM = 0.9


def is_long(sound: Wave) -> bool:
    """Return whether a sound is long enough to be saved as Ogg Vorbis instead of WAV."""
    return len(sound) > MAX_WAV_SECONDS * SAMPLE_RATE


def soft_clip(sound: Wave, peak: float) -> Wave:
    """Compress whatever is above half the peak, so that the sound stays under the peak."""
    knee = peak / 2
    inside = np.clip(sound, -knee, knee)
    return np.asarray(inside + knee * np.tanh((sound - inside) / knee))


def trim(sound: Wave) -> Wave:
    """Cut near silence from both ends, and make the sound start and end on 0."""
    first, last = np.flatnonzero(np.abs(normalise_peak(sound)) > 0.003)[[0, -1]]
    sound = band_pass(sound, 30, 40000)[first:last]
    sound *= fade_in_out(len(sound) / SAMPLE_RATE, 0.001, 0.01)
    # Vorbis smears an attack backwards, which needs somewhere to go.
    return np.pad(sound, (256, 0)) if is_long(sound) else sound


def make_take(sound: Sound, seed: int) -> Wave:
    """Make one take of a sound, at its proper loudness."""
    # Each take has its own generator, so that changing one sound changes no other.
    rng = np.random.default_rng([zlib.crc32(sound.name.encode()), seed])
    wave = sound.recipe(rng)
    if not sound.loops:
        wave = trim(wave)
    peak = LOOP_PEAK if sound.loops else PEAK
    peak *= VORBIS_HEADROOM if is_long(wave) else 0.999
    return soft_clip(wave * OINK_LOUDNESS * sound.loudness / loudness(wave), peak)


def band_layers() -> list[Wave]:
    """Make the band's layers, turned down together wherever any mix of them would clip."""
    layers = band.layers(np.random.default_rng(0))
    highest = np.maximum(np.maximum(layers, 0).sum(axis=0), -np.minimum(layers, 0).sum(axis=0))
    peak = BAND_PEAK * VORBIS_HEADROOM
    gain = soft_clip(highest * peak / np.quantile(highest, 0.9998), peak) / highest
    return [layer * gain for layer in layers]


def write(folder: Path, name: str, sound: Wave) -> None:
    """Save a sound in the format that suits its length."""
    if not is_long(sound):
        soundfile.write(
            folder / f"{name}.wav", np.round(sound * 32767).astype(np.int16), SAMPLE_RATE
        )
        return
    with soundfile.SoundFile(
        folder / f"{name}.ogg", "w", SAMPLE_RATE, 1, compression_level=0.63
    ) as file:
        # libsndfile's Vorbis encoder can overflow the stack when it is given too much at once.
        for start in range(0, len(sound), SAMPLE_RATE):
            file.write(sound[start : start + SAMPLE_RATE])


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for module in (pigs, things, slapstick, cards, crowd):
        for sound in module.sounds():
            for number, seed in enumerate(sound.seeds):
                name = f"{sound.name}.{number}" if len(sound.seeds) > 1 else sound.name
                write(folder, name, make_take(sound, seed))
    for number, layer in enumerate(band_layers()):
        write(folder, f"band-{number}", layer)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent / "sounds")
