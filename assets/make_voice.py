"""Makes the clips in assets/voice that are missing: `python -m assets.make_voice`.

It needs `pip install piper-tts onnx huggingface_hub transformers torch scipy soundfile num2words`,
and fetches the voice and a speech recogniser from Hugging Face. A clip is taken again until the
recogniser hears its words. Those that it never does are printed, to be reworded.
"""

import io
import json
import re
from collections.abc import Iterator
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

Wave = NDArray[np.float32]

FOLDER = Path(__file__).parent / "voice"
MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE, PEAK, LOUDNESS = 22050, 0.46, 0.1
MANNER = SynthesisConfig(length_scale=1.2, noise_scale=0.333, noise_w_scale=0.333)
MOST_TAKES = 14
# The recogniser's spellings of the same sounds.
SPELLINGS = {"colour": "color", "role": "roll", "roles": "rolls", "dye": "die", "sixs": "sixes"}


def plain(text: str) -> str:
    """Only what can be heard: no case, spaces or punctuation, and numbers in words."""
    spelt = re.sub(r"\d+", lambda digits: f" {num2words(int(digits[0]))} ", text.lower())
    return "".join(
        SPELLINGS.get(word, word) for word in re.findall("[a-z]+", spelt.replace("'", ""))
    )


def takes(voice: PiperVoice, phrase: str) -> Iterator[Wave]:
    """The voice garbles a word on its own, so a short phrase is cut from the end of a sentence."""
    words = num2words(int(phrase)) if phrase.isdecimal() else phrase
    for take in range(MOST_TAKES):
        if (len(words.split()) > 2) == (take % 3 < 2):
            chunks = voice.synthesize(words, MANNER)
            yield np.concatenate([chunk.audio_float_array for chunk in chunks])
            continue
        sentence = f"The next word is, {words.rstrip('.!')}."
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
            sound = np.pad(resample_poly(soundfile.read(io.BytesIO(clip))[0], 320, 441), 4000)
            heard = ears(sound, generate_kwargs={"language": "en", "max_length": 40})["text"]
            if plain(heard) == plain(phrase):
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
