"""Reads the picture as a player would: by its pixels. The window must be 1280×720."""

import numpy as np
import pygame

from pig_game.ui import theme
from pig_game.ui.render.box import Box


def blobs(pig, box, colour, least, tolerance=14):
    """The patches of one colour within a box that have at least so many pixels, in stage units."""
    area = pygame.Rect(box)
    part = pig.canvas.surface.subsurface(area)
    mask = pygame.mask.from_threshold(part, pygame.Color(colour), (tolerance,) * 3 + (255,))
    return [
        patch.get_bounding_rects()[0].move(area.topleft)
        for patch in mask.connected_components(least)
    ]


def count_pips(pig, box):
    return len(blobs(pig, box, theme.WHITE, 60))


def count_coins(pig, box):
    """Seen from the side, each has one gleam."""
    return len(blobs(pig, box, "#fff3c4", 5, 34))


def count_tallies(pig, box, ink):
    """A crossed gate is one wide patch, and a single stroke is a narrow one."""
    marks = [mark for mark in blobs(pig, box, ink, 14, 40) if mark.h > 12]
    return sum(5 if mark.w > 20 else 1 for mark in marks)


def words_in(pig, box):
    return [words.text for words in pig.canvas.words if Box(*box).contains(words.box.centre)]


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def alike(one, other):
    """SDL's ways of blending round differently, and a sprite's way changes once it is packed."""
    return np.abs(one - other).max() <= 8
