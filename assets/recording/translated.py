"""This module records a language other than English, and keeps a list of how each clip was heard.

A clip is taken a few times, until a recogniser hears its words. If none does, the take that came
nearest is kept. The list, takes.json, has each clip's words, so a clip whose translation has
changed is recorded again.
"""

import json
import re
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from transformers import pipeline

from assets.recording.clips import SAMPLE_RATE, Wave, as_ogg, decoded, over_background
from assets.recording.kokoro import Kokoro
from pig_game.text import language
from pig_game.text.phrases import MID_SENTENCE_PHRASES, Phrase
from pig_game.text.speech import every_clip, words_of
from pig_game.text.spoken_numbers import number_words

# The second is slower and better, and is asked only about what the first mishears.
RECOGNISERS = ("openai/whisper-base", "openai/whisper-small")
SAMPLES_BETWEEN_CLIPS = SAMPLE_RATE // 20
# The recogniser may choose any of the spellings that differ only by these sounds.
ALIKE_SOUNDS = str.maketrans("ɛɔøβðɣ", "eoœbdɡ", "ˈˌːə ")  # noqa: RUF001


class Take(NamedTuple):
    """A take is one recording of a clip, with what was heard in it."""

    ogg: bytes
    heard: str
    likeness: float  # 1 if the sounds of what was heard are those of the words


class Studio:
    """A studio records clips into one folder, and listens to each."""

    def __init__(self, folder: Path, voice: Kokoro) -> None:
        self._folder = folder
        self._voice = voice
        self._recognisers = [
            pipeline("automatic-speech-recognition", name, dtype=torch.bfloat16)
            for name in RECOGNISERS
        ]

    def best_take(self, clip: str) -> Take:
        """Return the first take of a clip that is heard right, or else the nearest."""
        before = _clips_before(clip)
        lead_in = [decoded((self._folder / f"{key}.ogg").read_bytes()) for key in before]
        expected = self._as_heard(" ".join(words_of(key) for key in (*before, clip)))
        options = {"language": language.current(), "max_length": 48, "num_beams": 1}
        takes = []
        for wave in self._voice.takes(words_of(clip)):
            ogg = as_ogg(wave)
            speech = over_background(_in_a_row([*lead_in, decoded(ogg)]), {})
            for recogniser in self._recognisers:
                heard = recogniser(speech, generate_kwargs=options)["text"].strip()
                likeness = SequenceMatcher(None, expected, self._as_heard(heard)).ratio()
                takes.append(Take(ogg, heard, likeness))
                if likeness == 1:
                    return takes[-1]
        return max(takes, key=lambda take: take.likeness)

    def _as_heard(self, text: str) -> str:
        """Keep only the sounds of a text, so that words which sound the same are equal."""
        words = re.findall(r"[\w'+]+", text.lower().replace("’", "'"))  # noqa: RUF001
        return self._voice.sounds_of(" ".join(words)).translate(ALIKE_SOUNDS)


def _clips_before(clip: str) -> tuple[str, ...]:
    """Return the clips that start a sentence for this one, if it is never said alone."""
    if clip in number_words():
        return (Phrase.ANSWER_IS.value,)
    if clip in MID_SENTENCE_PHRASES:
        return (Phrase.ANSWER_IS.value, "3")
    return ()


def _in_a_row(clips: list[Wave]) -> Wave:
    """Join clips, with a gap after each as in the game."""
    return np.concatenate([np.pad(clip, (0, SAMPLES_BETWEEN_CLIPS)) for clip in clips])


def record_missing(folder: Path, voice: Kokoro) -> None:
    """Record each clip that is missing or out of date, and print how many are recognised."""
    studio = Studio(folder, voice)
    list_path = folder / "takes.json"
    earlier = json.loads(list_path.read_text("utf-8")) if list_path.exists() else {}
    # The clip that numbers are judged after has to be recorded first.
    clips = sorted(every_clip(), key=lambda clip: clip != Phrase.ANSWER_IS)
    takes = {clip: earlier[clip] for clip in clips if clip in earlier}
    for clip in clips:
        path = folder / f"{clip}.ogg"
        if not path.exists() or takes.get(clip, {}).get("words") != words_of(clip):
            take = studio.best_take(clip)
            path.write_bytes(take.ogg)
            takes[clip] = {"words": words_of(clip)}
            if take.likeness < 1:
                takes[clip]["misheard as"] = take.heard
                print(f"{clip}: {words_of(clip)!r} was heard as {take.heard!r}", flush=True)
        text = json.dumps(takes, ensure_ascii=False, indent=0, sort_keys=True)
        list_path.write_text(text + "\n", "utf-8", newline="\n")
    recognised = sum("misheard as" not in take for take in takes.values())
    print(f"{recognised} of {len(takes)} clips are recognised.")
