"""Makes every file in assets/sounds: `python assets/make_sounds.py [FOLDER]`.

The recipes are in `synth`. A sound with several takes is written as `name.0`, `name.1` and so on,
and the game picks among them.
"""

import sys
import zlib
from pathlib import Path

import numpy as np
import soundfile
from synth import band, crowd, pigs, slapstick, things
from synth.waves import RATE, Sound, Wave, between, full, loudness, swell

# Low enough that three sounds and the band together cannot clip.
PEAK, BAND_PEAK, LOOP_PEAK = 0.26, 0.2, 0.1
OINK_LOUDNESS = 0.065
LONGEST_WAV = 1.5
# Vorbis gives back peaks a little higher than those it was given.
VORBIS_ROOM = 0.9


def is_long(sound: Wave) -> bool:
    return len(sound) > LONGEST_WAV * RATE


def rounded(sound: Wave, peak: float) -> Wave:
    """With what is above half the peak bent over, so that it stays under the peak."""
    knee = peak / 2
    inside = np.clip(sound, -knee, knee)
    return np.asarray(inside + knee * np.tanh((sound - inside) / knee))


def trimmed(sound: Wave) -> Wave:
    """Without near silence at either end, and starting and ending on 0."""
    first, last = np.flatnonzero(np.abs(full(sound)) > 0.003)[[0, -1]]
    sound = between(sound, 30, 40000)[first:last]
    sound *= swell(len(sound) / RATE, 0.001, 0.01)
    # Vorbis smears an attack backwards, which needs somewhere to go.
    return np.pad(sound, (256, 0)) if is_long(sound) else sound


def take(sound: Sound, seed: int) -> Wave:
    # Each take has its own luck, so that changing one sound changes no other.
    wave = sound.recipe(np.random.default_rng([zlib.crc32(sound.name.encode()), seed]))
    if not sound.loops:
        wave = trimmed(wave)
    peak = (LOOP_PEAK if sound.loops else PEAK) * (VORBIS_ROOM if is_long(wave) else 0.999)
    return rounded(wave * OINK_LOUDNESS * sound.loudness / loudness(wave), peak)


def band_layers() -> list[Wave]:
    """Turned down together wherever they would pass the band's peak, whichever of them play."""
    layers = band.layers(np.random.default_rng(0))
    highest = np.maximum(np.maximum(layers, 0).sum(axis=0), -np.minimum(layers, 0).sum(axis=0))
    peak = BAND_PEAK * VORBIS_ROOM
    gain = rounded(highest * peak / np.quantile(highest, 0.9998), peak) / highest
    return [layer * gain for layer in layers]


def write(folder: Path, name: str, sound: Wave) -> None:
    if not is_long(sound):
        soundfile.write(folder / f"{name}.wav", np.round(sound * 32767).astype(np.int16), RATE)
        return
    with soundfile.SoundFile(folder / f"{name}.ogg", "w", RATE, 1, compression_level=0.63) as file:
        # libsndfile's Vorbis encoder can overflow the stack when it is given too much at once.
        for start in range(0, len(sound), RATE):
            file.write(sound[start : start + RATE])


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for module in (pigs, things, slapstick, crowd):
        for sound in module.sounds():
            for number, seed in enumerate(sound.seeds):
                name = f"{sound.name}.{number}" if len(sound.seeds) > 1 else sound.name
                write(folder, name, take(sound, seed))
    for number, layer in enumerate(band_layers()):
        write(folder, f"band-{number}", layer)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent / "sounds")
