"""Prints whether the window has alpha, then a fingerprint of each stop of the tour."""

import time
import zlib
from unittest.mock import patch

import pygame

from pig_game.ui.render import fonts
from tests.jobs import prompt_jobs
from tests.tour import tour

if __name__ == "__main__":
    pygame.font.init()
    fonts.system.want()
    fonts.system.search.join()
    with prompt_jobs(), patch.object(time, "time", lambda: 1e9):
        for number, (stop, pig) in enumerate(tour((480, 270))):
            window = pig.canvas.surface
            if not number:
                print(bool(window.get_masks()[3]))
            holes = window.get_masks()[3] and pygame.surfarray.array_alpha(window).min() < 250
            print(
                stop,
                zlib.crc32(pygame.image.tobytes(window, "RGB")),
                "with holes" if holes else "whole",
            )
