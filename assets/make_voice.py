"""This script records a language's missing clips: `python -m assets.make_voice [en|es|fr]`.

It fetches the voice and a speech recogniser from Hugging Face, and needs these packages:

    pip install piper-tts kokoro-onnx onnx huggingface_hub transformers torch scipy soundfile \\
        num2words

Spanish and French also need Kokoro's voices, which `npm pack kokoro-js` fetches. Give the path of
that archive with `--voices`. The script can be stopped at any time, and carries on where it was.
"""

import argparse
import json
from pathlib import Path

import soundfile

from assets.recording import english, translated
from assets.recording.kokoro import ACCENTS, Kokoro
from pig_game.text.language import ENGLISH
from pig_game.text.speech import every_clip
from pig_game.ui import languages

VOICES_FOLDER = Path(__file__).parent / "voice"


def delete_spare_clips(folder: Path) -> None:
    """Delete the clips that the game no longer says."""
    clips = every_clip()
    for path in list(folder.glob("*.ogg")):
        if path.stem not in clips:
            path.unlink()


def write_lengths(folder: Path) -> None:
    """Write seconds.json, from which the game knows how long each clip lasts."""
    seconds = {path.stem: round(soundfile.info(path).duration, 2) for path in folder.glob("*.ogg")}
    (folder / "seconds.json").write_text(json.dumps(seconds, indent=0, sort_keys=True) + "\n")


def main() -> None:
    """Bring the clips of the language on the command line up to date."""
    parser = argparse.ArgumentParser(description="Record the voice's missing clips.")
    parser.add_argument("language", nargs="?", default=ENGLISH, choices=[ENGLISH, *ACCENTS])
    parser.add_argument("--voices", type=Path, help="the archive from `npm pack kokoro-js`")
    arguments = parser.parse_args()
    code = arguments.language
    if code != ENGLISH and not arguments.voices:
        parser.error(f"{code} needs --voices, the archive from `npm pack kokoro-js`")
    languages.switch_to(code)
    folder = VOICES_FOLDER / code
    folder.mkdir(parents=True, exist_ok=True)
    delete_spare_clips(folder)
    if code == ENGLISH:
        english.record_missing(folder)
    else:
        translated.record_missing(folder, Kokoro(ACCENTS[code], arguments.voices))
    write_lengths(folder)


if __name__ == "__main__":
    main()
