"""This module speaks Spanish and French with the Kokoro model."""

import re
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from scipy.signal import resample_poly

from assets.recording.clips import SAMPLE_RATE, Wave

MODEL_REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_SAMPLE_RATE = 24000
STYLE_SIZE = 256
# This value inside the model holds the length of each sound, in steps of so many samples.
LENGTHS_OUTPUT = "/encoder/Clip_output_0"
SAMPLES_IN_A_STEP = 600
QUIET_SAMPLES = 240

MOST_SOUNDS_IN_A_SHORT_CLIP = 12
# Each take has a speed, and says whether to try the way that suits the clip's length less well.
TAKES = ((0.9, False), (0.85, True), (0.8, False), (1.0, False))


@dataclass(frozen=True)
class Accent:
    """An accent is what Kokoro needs to speak one language."""

    voice: str
    espeak_language: str
    lead_in: str  # the sentence that a short clip is said after
    pronunciations: dict[str, str] = field(default_factory=dict)


ACCENTS = {
    "es": Accent("ef_dora", "es-419", "El número es."),
    # In a sum, "plus" sounds its last letter.
    "fr": Accent("ff_siwis", "fr-fr", "Le nombre est.", {"plus": "plusse"}),
}


class Kokoro:
    """Kokoro says words in one accent."""

    def __init__(self, accent: Accent, voices_archive: Path) -> None:
        self._accent = accent
        self._tokenizer = Tokenizer()
        with tarfile.open(voices_archive) as archive:
            voice = archive.extractfile(f"package/voices/{accent.voice}.bin")
            assert voice
            self._styles = np.frombuffer(voice.read(), np.float32).reshape(-1, 1, STYLE_SIZE)
        model = onnx.load(hf_hub_download(MODEL_REPOSITORY, "onnx/model.onnx"))
        model.graph.output.append(onnx.ValueInfoProto(name=LENGTHS_OUTPUT))
        options = onnxruntime.SessionOptions()
        # Torch obeys OMP_NUM_THREADS, and this makes the voice obey it too.
        options.intra_op_num_threads = torch.get_num_threads()
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def sounds_of(self, words: str) -> str:
        """Write words in the phonetic alphabet."""
        words = self._accent.pronunciations.get(words, words)
        sounds = self._tokenizer.phonemize(words, self._accent.espeak_language)
        # A borrowed word comes between marks such as "(en)" and "(fr)", which are not sounds.
        return re.sub(r"\(\w+\)", "", sounds)

    def takes(self, words: str) -> Iterator[Wave]:
        """Yield a few recordings of the words.

        The voice garbles a word on its own, so a short clip is usually cut from after a sentence.
        """
        sounds = self.sounds_of(words)
        if sounds[-1] not in ".!?":
            sounds += "."
        is_short = len(sounds) <= MOST_SOUNDS_IN_A_SHORT_CLIP
        for speed, the_other_way in TAKES:
            if is_short != the_other_way:
                wave = self._say_after_lead_in(sounds, speed)
            else:
                wave, _starts = self._say(sounds, speed)
            yield resample_poly(wave, SAMPLE_RATE, MODEL_SAMPLE_RATE)

    def _say(self, sounds: str, speed: float) -> tuple[Wave, list[int]]:
        """Return a recording, and the sample at which each of its sounds starts."""
        tokens = self._tokenizer.tokenize(sounds)
        inputs = {
            "input_ids": [[0, *tokens, 0]],
            "style": self._styles[len(tokens) - 1],
            "speed": np.array([speed], np.float32),
        }
        waves, lengths = self._session.run(None, inputs)
        return waves[0], [int(steps) * SAMPLES_IN_A_STEP for steps in np.cumsum(lengths[0])]

    def _say_after_lead_in(self, sounds: str, speed: float) -> Wave:
        """Say the lead-in and then these sounds, and cut at the quietest point between the two."""
        lead_in = self.sounds_of(self._accent.lead_in)
        wave, starts = self._say(f"{lead_in} {sounds}", speed)
        full_stop, first_sound = starts[len(lead_in) - 1], starts[len(lead_in) + 1]
        loudness = np.convolve(wave[full_stop:first_sound] ** 2, np.ones(QUIET_SAMPLES), "valid")
        return wave[full_stop + int(loudness.argmin()) + QUIET_SAMPLES // 2 :]
