"""Checks an installed copy: `python -m tests.installed PATH/TO/pig-game`.

It plays a whole game in an empty folder, and SDL writes what would be heard to a file.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from tests.process import Running


def main(program):
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder) / "heard.raw"
        with Running(
            "--play --players cpu:timid,cpu:expert --target 20 --speed fast --seed 1",
            [Path(program).absolute()],
            cwd=folder,
            PYTHONPATH=None,
            PIG_GAME_HOME=folder,
            SDL_VIDEODRIVER="dummy",
            SDL_AUDIODRIVER="disk",
            SDL_DISKAUDIOFILE=recording,
        ) as pig:
            win = pig.until("win")
            pig.until("scene", name="results")
            pig.process.terminate()
            assert (pig.wait(), pig.process.stderr.read()) == (0, "")
        peak = np.abs(np.fromfile(recording, "<i2") / 32768).max()
    assert 0.1 < peak < 1, f"the sound peaked at {peak}"
    print(f"It played to {win['scores']}, and the sound peaked at {peak:.2f} of full scale.")


if __name__ == "__main__":
    main(sys.argv[1])
