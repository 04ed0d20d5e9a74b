import sys
import wave

import numpy as np
import pytest

from pig_game.ui.sound import mixer
from tests.process import ROOT, run

SOUNDS = ROOT / "assets" / "sounds"


def read(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def strength(sound, low, high):
    hz = np.fft.rfftfreq(len(sound), 1 / 22050)
    return np.mean(np.abs(np.fft.rfft(sound))[(hz > low) & (hz < high)] ** 2)


def test_the_script_makes_the_committed_sounds(tmp_path):
    run("", (sys.executable, str(ROOT / "assets" / "make_sounds.py"), str(tmp_path)))
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in SOUNDS.iterdir()}
    for path in tmp_path.iterdir():
        assert read(path) == pytest.approx(read(SOUNDS / path.name), abs=1e-3), path.name


def test_no_mix_can_clip_and_no_sound_ends_with_a_click():
    sounds = {path.name: read(path) for path in SOUNDS.iterdir()}
    tune = sounds.pop("tune.wav")
    loudest = max(np.abs(sound).max() for sound in sounds.values())
    assert mixer.VOICES * loudest + np.abs(tune).max() < 1
    assert all(sound[0] == sound[-1] == 0 for sound in sounds.values())


@pytest.mark.parametrize("take", range(3))
def test_oinks_and_snorts_have_a_pigs_resonances(take):
    oink, snort = (read(SOUNDS / f"{name}.{take}.wav") for name in ("oink-0", "snort"))
    assert strength(oink, 200, 400) > strength(oink, 1800, 2300) > 5 * strength(oink, 700, 1000)
    assert strength(snort, 2800, 3300) > 3 * strength(snort, 400, 2400)
