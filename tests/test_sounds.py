"""These tests measure the sound files, and the script that makes them."""

import itertools
import sys

import numpy as np
import pygame
import pytest
import soundfile

from tests.process import ROOT, run

SOUNDS = ROOT / "assets" / "sounds"
RATE = 22050
LAYERS = ("band-0", "band-1", "band-2")
LOOPS = (*LAYERS, "murmur")
SOFT = ("tick", "scratch", "snort-snore")
# The notes of each scale are in semitones above G.
G_MAJOR = {0, 2, 4, 5, 7, 9, 11}
G_PENTATONIC = {0, 2, 4, 7, 9}


@pytest.fixture(scope="module")
def sounds():
    """Return every sound as the game gets it, decoded by pygame."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    decoded = {path.stem: pygame.mixer.Sound(path).get_raw() for path in SOUNDS.iterdir()}
    pygame.mixer.quit()
    return {name: np.frombuffer(raw, np.int16) / 32768 for name, raw in decoded.items()}


@pytest.fixture
def effects(sounds):
    return {name: sound for name, sound in sounds.items() if name not in LOOPS}


def rms(sound):
    return np.sqrt(np.mean(sound**2))


def loudest_tenth(sound):
    """Return the level of the loudest tenth of a second."""
    window = RATE // 10
    energy = np.cumsum(np.pad(sound, window) ** 2)
    return np.sqrt((energy[window:] - energy[:-window]).max() / window)


def semitones_above_g(sound):
    """Return the pitch of the strongest partial."""
    hz = np.abs(np.fft.rfft(sound, 4 * RATE)).argmax() / 4
    return 12 * np.log2(hz / 392)


def test_the_script_makes_the_committed_sounds(tmp_path):
    result = run("", (sys.executable, "-m", "assets.make_sounds", str(tmp_path)), PYTHONPATH=ROOT)
    assert result.returncode == 0, result.stderr
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in SOUNDS.iterdir()}
    for path in tmp_path.iterdir():
        (made, rate), (kept, _) = soundfile.read(path), soundfile.read(SOUNDS / path.name)
        assert (rate, made.shape) == (RATE, kept.shape), path.name
        # Two builds of the Vorbis encoder need not throw away the same detail.
        tolerance = 0.25 if path.suffix == ".ogg" else 0.01
        assert rms(made - kept) <= tolerance * rms(kept), path.name


def test_the_sounds_are_a_small_download():
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 2_500_000


def test_peaks_leave_room_for_mixing(sounds, effects):
    assert not [name for name, sound in effects.items() if np.abs(sound).max() > 0.26]
    assert np.abs(sounds["murmur"]).max() <= 0.1
    for playing in itertools.product((0, 1), repeat=3):
        band = sum(on * sounds[name] for on, name in zip(playing, LAYERS, strict=True))
        assert np.abs(band).max() <= 0.2, playing


def test_no_effect_jumps_out_and_the_soft_ones_are_soft(effects):
    levels = {name: loudest_tenth(sound) for name, sound in effects.items()}
    usual = np.median(list(levels.values()))
    for name, level in levels.items():
        low, high = (0.25, 0.75) if name.startswith(SOFT) else (0.5, 1.7)
        assert low < level / usual < high, name


def test_no_effect_starts_or_ends_with_a_click(effects):
    for name, sound in effects.items():
        # Vorbis does not keep an exact 0.
        allowed = 0.002 if (SOUNDS / f"{name}.ogg").exists() else 0
        assert abs(sound[0]) <= allowed, name
        assert abs(sound[-1]) <= allowed, name
        assert np.abs(sound[-20:]).max() < 0.005, name


def test_the_chinks_are_short_and_climb_a_scale_in_the_bands_key(sounds):
    chinks = [sounds[f"chink-{step}"] for step in range(15)]
    pitches = np.array([semitones_above_g(chink) for chink in chinks])
    notes = np.round(pitches)
    assert max(map(len, chinks)) < 0.15 * RATE
    assert pitches == pytest.approx(notes, abs=0.05)
    assert set(np.diff(notes)) == {2, 3}
    assert set(notes % 12) == G_PENTATONIC


@pytest.mark.parametrize("name", LAYERS)
def test_the_band_is_in_tune_and_in_g_major(sounds, name):
    hz = np.fft.rfftfreq(len(sounds[name]), 1 / RATE)
    # Higher up are the overtones that lie between the notes of any scale.
    heard = (hz > 150) & (hz < 1400)
    power = np.abs(np.fft.rfft(sounds[name]))[heard] ** 2
    pitches = 12 * np.log2(hz[heard] / 392)
    notes = np.round(pitches)
    assert power[np.abs(pitches - notes) < 0.2].sum() > 0.8 * power.sum()
    assert power[np.isin(notes % 12, list(G_MAJOR))].sum() > 0.9 * power.sum()


def test_the_loops_are_long_and_the_layers_stay_in_step(sounds):
    (length,) = {len(sounds[name]) for name in LAYERS}
    assert length >= 40 * RATE
    assert len(sounds["murmur"]) >= 8 * RATE


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam(sounds, name):
    before, after = sounds[name][-200:], sounds[name][:200]
    steps = np.abs(np.concatenate([np.diff(before), np.diff(after)]))
    assert abs(after[0] - before[-1]) <= steps.max()
    softer, louder = sorted((rms(before), rms(after)))
    assert louder <= 2.5 * softer + 0.001
