"""`python -m tests.album FOLDER` saves each stop of the tour, with any alpha that it has."""

import sys
import time
from unittest.mock import patch

import pygame

from pig_game.ui.render import fonts
from tests.jobs import prompt_jobs
from tests.tour import tour

if __name__ == "__main__":
    pygame.font.init()
    fonts.system.start_search()
    fonts.system.search.join()
    with prompt_jobs(), patch.object(time, "time", lambda: 1e9):
        for stop, pig in tour((480, 270)):
            pygame.image.save(pig.canvas.surface, f"{sys.argv[1]}/{stop}.png")
