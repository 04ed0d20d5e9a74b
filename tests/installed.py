"""Checks an installed copy: `python -m tests.installed PATH/TO/pig-game`.

It plays a whole game between computer pigs in an empty folder, while SDL writes what would be heard
to a file. Then it starts a game in each language.
"""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from babel.messages.pofile import read_po

from tests.process import ROOT, until_killed

RECORDING = "heard.raw"


@contextmanager
def empty_folder():
    # Windows may still hold the files of a process that has just been killed.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def playing(command, program, folder):
    """Start the game in a folder, with a real window except on Linux, which may have no screen."""
    return until_killed(
        command,
        program,
        cwd=folder,
        PYTHONPATH=None,
        PIG_GAME_HOME=str(folder),
        TMPDIR=folder,
        SDL_VIDEODRIVER="dummy" if sys.platform == "linux" else None,
        SDL_AUDIODRIVER="disk",
        SDL_DISKAUDIOFILE=folder / RECORDING,
    )


def play_between_computer_pigs(program):
    command = "--play --players cpu:timid,cpu:expert --target 20 --speed fast --seed 1"
    with empty_folder() as folder:
        with playing(command, program, folder) as pig:
            win = pig.until("win")
            pig.until("scene", name="results")
            # Windows has no signal that asks a program to close.
            if program[-1].suffix != ".exe":
                pig.process.terminate()
                assert (pig.wait(), pig.process.stderr.read()) == (0, "")
        peak = np.abs(np.fromfile(folder / RECORDING, "<i2") / 32768).max()
    assert 0.1 < peak < 1, f"the sound peaked at {peak}"
    print(f"It played to {win['scores']}, and the sound peaked at {peak:.2f} of full scale.")


def start_in_each_language(program):
    """The hint of a first game is said only once its catalogue and its clip have both been read."""
    catalogues = sorted((ROOT / "assets" / "languages").glob("*.po"))
    assert catalogues, "the checkout has no translations"
    for file in catalogues:
        language = file.stem
        command = f"--language {language} --play --players Ana,Ben --speed fast"
        with empty_folder() as folder, playing(command, program, folder) as pig:
            pig.until("ready")
            if (ROOT / "assets" / "voice" / language / "seconds.json").exists():
                said = [line for line in pig.lines if line["event"] == "say"] or [pig.until("say")]
                words = said[0]["words"]
                assert words in translations_in(file), f"{words!r} is not in {file.name}"
                print(f"With --language {language} it said {words!a}.")
            else:
                print(f"With --language {language} it started. That language has no voice.")


def translations_in(file):
    with file.open("rb") as opened:
        return [message.string for message in read_po(opened) if message.string != message.id]


def check(program):
    play_between_computer_pigs(program)
    start_in_each_language(program)


if __name__ == "__main__":
    check([Path(sys.argv[1]).absolute()])
