"""Makes the clips in assets/voice that are missing: `python -m assets.make_voice`.

It needs `pip install piper-tts onnx huggingface_hub transformers torch scipy soundfile num2words`,
and fetches the voice and a speech recogniser from Hugging Face. A clip is taken again until the
recogniser hears its words over the noise of the game. Those that it never does are printed, to be
reworded.
"""

import io
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from num2words import num2words
from numpy.typing import NDArray
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly
from transformers import pipeline

from pig_game.text.speech import every_phrase, file_of
from pig_game.text.spoken_names import all_names

Wave = NDArray[np.float32]

FOLDER = Path(__file__).parent / "voice"
MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE, PEAK, LOUDNESS = 22050, 0.46, 0.1
MANNER = SynthesisConfig(length_scale=1.2, noise_scale=0.333, noise_w_scale=0.333)
MOST_TAKES = 24
# What plays under the voice after a good roll and after a splat, louder than in the game. Noise can
# also hide a missing sound, so a clip must be understood in silence too.
AT_THE_TABLE: tuple[dict[str, float], ...] = (
    {},
    {"band-0": 0.3, "band-1": 0.3, "murmur": 0.3, "oink-1": 0.33, "chink-4": 0.2},
    {"band-0": 0.3, "gasp": 0.3, "squeal": 0.4, "splat": 0.4},
)
IN_THE_MENUS: tuple[dict[str, float], ...] = ({}, {"band-0": 0.3, "band-1": 0.3})
# The recogniser's spellings of the same sounds.
SPELLINGS = {
    "colour": "color",
    "role": "roll",
    "roles": "rolls",
    "dye": "die",
    "sixs": "sixes",
}
# Left to itself, the voice makes it sound like "seventeen".
SOUNDED_OUT = {"70": "[[sˈɛvəndi]]"}  # noqa: RUF001


def plain(text: str) -> str:
    """Only what can be heard: no case, spaces or punctuation, and numbers in words."""
    text = text.replace("A.T", "80")  # the two letters sound the same
    spelt = re.sub(r"\d+", lambda digits: f" {num2words(int(digits[0]))} ", text.lower())
    return "".join(
        SPELLINGS.get(word, word) for word in re.findall("[a-z]+", re.sub("['.]", "", spelt))
    )


def takes(voice: PiperVoice, phrase: str) -> Iterator[Wave]:
    """The voice garbles a word on its own, so a short phrase is cut from the end of a sentence."""
    words = SOUNDED_OUT.get(phrase, num2words(int(phrase)) if phrase.isdecimal() else phrase)
    for take in range(MOST_TAKES):
        if (len(words.split()) > 2) == (take % 3 < 2):
            chunks = voice.synthesize(words, MANNER)
            yield np.concatenate([chunk.audio_float_array for chunk in chunks])
            continue
        sentence = f"The next word is, {words.rstrip('.!')}{'.!'[take % 2]}"
        chunks = list(voice.synthesize(sentence, MANNER, include_alignments=True))
        sounds = chunks[0].phoneme_alignments
        comma = [sound.phoneme for sound in sounds].index(",")
        start = sum(int(sound.num_samples) for sound in sounds[: comma + 1])
        yield np.concatenate([chunk.audio_float_array for chunk in chunks])[start:]


def as_file(wave: Wave) -> bytes:
    first, last = np.flatnonzero(np.abs(wave) > 0.012 * np.abs(wave).max())[[0, -1]]
    wave = wave[max(0, first - 200) : last + 200]
    wave = wave * min(LOUDNESS / wave.std(), PEAK / np.abs(wave).max())
    edges = np.minimum(1, np.minimum(np.arange(len(wave)), np.arange(len(wave))[::-1]) / 150)
    file = io.BytesIO()
    soundfile.write(file, wave * edges, RATE, format="OGG", compression_level=0.9)
    return file.getvalue()


def in_the_din(clip: bytes, din: dict[str, float]) -> Wave:
    """At the recogniser's rate. The din goes on after the words, as it does in the game."""
    mix = np.pad(soundfile.read(io.BytesIO(clip))[0], (RATE // 10, RATE))
    for name, volume in din.items():
        sound = soundfile.read(min((FOLDER.parent / "sounds").glob(f"{name}.*")), len(mix))[0]
        mix[: len(sound)] += volume * sound
    return np.pad(resample_poly(mix, 320, 441), 4000)


def mishearing(ears: Callable[..., dict[str, str]], clip: bytes, phrase: str) -> str | None:
    for din in IN_THE_MENUS if phrase in all_names() else AT_THE_TABLE:
        heard = ears(in_the_din(clip, din), generate_kwargs={"language": "en", "max_length": 40})
        if plain(heard["text"]) != plain(phrase):
            return heard["text"]
    return None


def main() -> None:
    hf_hub_download("rhasspy/piper-voices", f"{MODEL}.json")
    voice = PiperVoice.load(hf_hub_download("rhasspy/piper-voices", MODEL), include_alignments=True)
    ears = pipeline("automatic-speech-recognition", "openai/whisper-base")
    FOLDER.mkdir(exist_ok=True)
    wanted = {FOLDER / file_of(phrase): phrase for phrase in every_phrase()}
    for spare in set(FOLDER.glob("*.ogg")) - set(wanted):
        spare.unlink()
    for path, phrase in wanted.items():
        misheard = []
        for wave in () if path.exists() else takes(voice, phrase):
            clip = as_file(wave)
            if (heard := mishearing(ears, clip, phrase)) is None:
                path.write_bytes(clip)
                break
            misheard.append(heard)
        if not path.exists():
            print(f"{phrase!r} was heard as {sorted(set(misheard))}", flush=True)
    seconds = {
        path.name: round(soundfile.info(path).duration, 2) for path in wanted if path.exists()
    }
    (FOLDER / "seconds.json").write_text(json.dumps(seconds, indent=0, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
