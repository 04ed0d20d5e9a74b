"""Barn doors close on one scene, and open on the next once its parts are painted."""

import math
from functools import lru_cache

import pygame

from pig_game.ui import theme
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, ease_out
from pig_game.ui.render.sprite import Sprite, opaque

_CLOSING, _OPENING = 0.13, 0.24
_PLANKS = ("#c0483f", "#b23d36")
_PLANK, _POST, _STRIP = 80, 34, 42
_BARS = (0.2, 0.76)  # how far down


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
        gap = whole.w / 2 * (1 - (ease_out if self._closing else ease_in)(self._shut))
        for way in (-1, 1):
            # Not from the canvas's caches, which another thread is filling.
            planks, bar = _strips(canvas.scale, whole.w / 2, way)
            edge = whole.centre[0] + way * gap
            for down in range(0, math.ceil(whole.h), _STRIP - 2):
                canvas.stamp(planks, (edge, whole.y + down))
            for across in _BARS:
                canvas.stamp(bar, (edge, whole.y + across * whole.h))


@lru_cache(maxsize=2)
def _strips(scale: float, width: float, way: int) -> tuple[Sprite, Sprite]:
    """Across one door, anchored at its post: the planks, and a bar. Wide ones are quick to draw."""
    row = opaque((math.ceil(width) + 2, 1))
    for number, x in enumerate(range(0, row.get_width(), _PLANK)):
        row.fill(_PLANKS[number % 2], (x, 0, _PLANK, 1))
        row.fill("#8f2f2b", (x + 2, 0, 3, 1))
    size = math.ceil(row.get_width() * scale), math.ceil(_STRIP * scale)
    planks, bar = pygame.transform.scale(row, size), opaque(size)
    line = max(1, round(theme.LINE * scale))
    bar.fill(theme.INK)
    bar.fill(theme.CREAM, bar.get_rect().inflate(0, -2 * line))
    post = pygame.Rect(0, 0, _POST * scale, size[1])
    for strip in (planks, bar):
        strip.fill(theme.INK, post)
        strip.fill(theme.CREAM, post.inflate(-2 * line, 0))
    planks, bar = (pygame.transform.flip(strip, way < 0, False) for strip in (planks, bar))
    anchor = size[0] * (way < 0)
    return Sprite(planks, anchor), Sprite(bar, anchor)
