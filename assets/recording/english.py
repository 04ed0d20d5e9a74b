"""This module records English with Piper.

A clip is taken again until the recogniser hears its words over the noise of the game. Those that it
never hears are printed, to be reworded. A clip's file is named by its key, so delete the file after
changing its words.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from num2words import num2words
from piper import PiperVoice, SynthesisConfig
from transformers import pipeline

from assets.recording.clips import Background, Recogniser, Wave, as_ogg, decoded, over_background
from pig_game.text.language import ENGLISH
from pig_game.text.speech import every_clip, words_of
from pig_game.text.spoken_names import NAME_WORDS

VOICE_REPOSITORY = "rhasspy/piper-voices"
VOICE_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
SYNTHESIS = SynthesisConfig(length_scale=1.2, noise_scale=0.333, noise_w_scale=0.333)
MOST_TAKES = 24
MOST_WORDS_IN_A_SHORT_CLIP = 2

# These play after a good roll and after a splat, louder than in the game. Noise can also hide a
# missing sound, so a clip must be understood in silence too.
TABLE_BACKGROUNDS: tuple[Background, ...] = (
    {},
    {"band-0": 0.3, "band-1": 0.3, "murmur": 0.3, "oink-1": 0.33, "chink-4": 0.2},
    {"band-0": 0.3, "gasp": 0.3, "squeal": 0.4, "splat": 0.4},
)
MENU_BACKGROUNDS: tuple[Background, ...] = ({}, {"band-0": 0.3, "band-1": 0.3})
# The recogniser may spell the same sounds either way.
SPELLINGS = {
    "colour": "color",
    "role": "roll",
    "roles": "rolls",
    "dye": "die",
    "sixs": "sixes",
}
# Left to itself, the voice makes 70 sound like "seventeen".
PRONUNCIATIONS = {"70": "[[sˈɛvəndi]]"}  # noqa: RUF001


def as_heard(text: str) -> str:
    """Keep only what can be heard: no case, spaces or punctuation, and numbers in words."""
    text = text.replace("A.T", "80")  # the two letters sound the same as the number
    text = re.sub(r"\d+", lambda digits: f" {num2words(int(digits[0]))} ", text.lower())
    text = re.sub("['.]", "", text)
    return "".join(SPELLINGS.get(word, word) for word in re.findall("[a-z]+", text))


def pronounceable(words: str) -> str:
    """Return a clip's words in the form that the voice says best."""
    if words in PRONUNCIATIONS:
        return PRONUNCIATIONS[words]
    if words.isdecimal():
        return str(num2words(int(words)))
    return words


def say_alone(voice: PiperVoice, words: str) -> Wave:
    """Synthesise the words on their own."""
    chunks = voice.synthesize(words, SYNTHESIS)
    return np.concatenate([chunk.audio_float_array for chunk in chunks])


def cut_from_a_sentence(voice: PiperVoice, words: str, ending: str) -> Wave:
    """Synthesise the words at the end of a sentence, and cut away what comes before them."""
    sentence = f"The next word is, {words.rstrip('.!')}{ending}"
    chunks = list(voice.synthesize(sentence, SYNTHESIS, include_alignments=True))
    alignments = chunks[0].phoneme_alignments
    comma = [alignment.phoneme for alignment in alignments].index(",")
    start = sum(int(alignment.num_samples) for alignment in alignments[: comma + 1])
    return np.concatenate([chunk.audio_float_array for chunk in chunks])[start:]


def takes(voice: PiperVoice, words: str) -> Iterator[Wave]:
    """Yield one recording of the words after another.

    The voice garbles a word on its own, so a short clip is usually cut from a sentence, and a long
    one is usually said alone. Every third take tries the other way.
    """
    words = pronounceable(words)
    is_short = len(words.split()) <= MOST_WORDS_IN_A_SHORT_CLIP
    for take in range(MOST_TAKES):
        is_third_take = take % 3 == 2
        from_a_sentence = not is_short if is_third_take else is_short
        if from_a_sentence:
            yield cut_from_a_sentence(voice, words, ending="." if take % 2 == 0 else "!")
        else:
            yield say_alone(voice, words)


def mishearing(recogniser: Recogniser, ogg: bytes, clip: str) -> str | None:
    """Return what the recogniser wrongly hears in a take of a clip, or None if it hears well."""
    backgrounds = MENU_BACKGROUNDS if clip in NAME_WORDS else TABLE_BACKGROUNDS
    options = {"language": ENGLISH, "max_length": 40}
    for background in backgrounds:
        heard = recogniser(over_background(decoded(ogg), background), generate_kwargs=options)[
            "text"
        ]
        if as_heard(heard) != as_heard(words_of(clip)):
            return heard
    return None


def record(voice: PiperVoice, recogniser: Recogniser, clip: str, path: Path) -> None:
    """Save the first take of a clip that is heard right, or print what was heard instead."""
    misheard = set()
    for wave in takes(voice, words_of(clip)):
        ogg = as_ogg(wave)
        heard = mishearing(recogniser, ogg, clip)
        if heard is None:
            path.write_bytes(ogg)
            return
        misheard.add(heard)
    print(f"{clip}: {words_of(clip)!r} was heard as {sorted(misheard)}", flush=True)


def record_missing(folder: Path) -> None:
    """Record each clip that has no file in the folder."""
    # Piper looks for the model's settings beside the model.
    hf_hub_download(VOICE_REPOSITORY, f"{VOICE_MODEL}.json")
    voice = PiperVoice.load(hf_hub_download(VOICE_REPOSITORY, VOICE_MODEL), include_alignments=True)
    recogniser = pipeline("automatic-speech-recognition", "openai/whisper-base")
    for clip in every_clip():
        path = folder / f"{clip}.ogg"
        if not path.exists():
            record(voice, recogniser, clip, path)
