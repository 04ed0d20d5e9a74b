"""python -m tests.benchmark [PART ...] prints the figures of these parts, or of all."""

import os
import platform
import sys
import tempfile

import pygame

from tests.benchmark import bots, estimates, footprint, frames, lab, solver, stalls, store, together

PARTS = {
    "frames": frames.measure,
    "launch": footprint.launch,
    "idle": footprint.idle,
    "memory": footprint.memory,
    "solver": solver.measure,
    "estimates": estimates.measure,
    "store": store.measure,
    "bots": bots.measure,
    "stalls": stalls.measure,
    "lab": lab.measure,
    "together": together.measure,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
print(f"Python {platform.python_version()}, pygame {pygame.version.ver}, {os.cpu_count()} cores")
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PIG_GAME_HOME=home)
        print(f"\n{name}")
        for line in PARTS[name]():
            print(f"  {line}", flush=True)
