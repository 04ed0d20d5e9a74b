"""Barn doors close on one scene, and open on the next once its parts are painted."""

import math
from functools import lru_cache

import pygame

from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import quickening, slowing
from pig_game.ui.render.sprite import Sprite, opaque

_CLOSING, _OPENING = 0.13, 0.24
_PLANKS = ("#c0483f", "#b23d36")
_PLANK = 80


class Doors:
    def __init__(self) -> None:
        self._shut = 0.0
        self._closing = True

    @property
    def are_shut(self) -> bool:
        return self._shut >= 1

    @property
    def are_gone(self) -> bool:
        return not self._closing and self._shut <= 0

    def open(self) -> None:
        self._shut, self._closing = 1, False

    def update(self, dt: float) -> None:
        self._shut = min(1, self._shut + (dt / _CLOSING if self._closing else -dt / _OPENING))

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.whole
        gap = whole.w / 2 * (1 - (slowing if self._closing else quickening)(self._shut))
        # Not from the canvas's caches, which another thread is filling.
        plank = _planks(canvas.scale, whole.h)
        for way in (-1, 1):
            edge = whole.centre[0] + way * gap
            for along in range(0, round(whole.w / 2 - gap) + 1, 2 * _PLANK - 2):
                canvas.stamp(plank, (edge + way * along - 2 * _PLANK * (way < 0), whole.y))
            post = Box(edge - 34 * (way < 0), whole.y - 8, 34, whole.h + 16)
            canvas.fill(post, theme.INK)
            canvas.fill(post.inset(theme.LINE), theme.CREAM)


@lru_cache(maxsize=1)
def _planks(scale: float, height: float) -> Sprite:
    """Two of them, with the bars that cross them."""
    row = opaque((2 * _PLANK, 1))
    for number, colour in enumerate(_PLANKS):
        row.fill(colour, (number * _PLANK, 0, _PLANK, 1))
        row.fill("#8f2f2b", (number * _PLANK + 2, 0, 3, 1))
    size = math.ceil(2 * _PLANK * scale), math.ceil(height * scale) + 1
    planks = pygame.transform.scale(row, size)
    for down in (0.2, 0.76):
        bar = pygame.Rect(0, down * size[1], size[0], 34 * scale)
        planks.fill(theme.INK, bar.inflate(0, 8 * scale))
        planks.fill(theme.CREAM, bar)
    return Sprite(planks)
