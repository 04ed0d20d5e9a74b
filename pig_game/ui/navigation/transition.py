"""Barn doors close on one scene, and open on the next once it has been preloaded."""

import math
from functools import lru_cache

import pygame

from pig_game.ui import theme
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import ease_in, ease_out
from pig_game.ui.render.sprite import Sprite, opaque_surface

_CLOSING_SECONDS = 0.13
_OPENING_SECONDS = 0.24
_PLANK_COLOURS = ("#c0483f", "#b23d36")
_CRACK_COLOUR = "#8f2f2b"
_PLANK_WIDTH = 80
_POST_WIDTH = 34
_STRIP_HEIGHT = 42
_STRIP_OVERLAP = 2
_BAR_FRACTIONS_DOWN = (0.2, 0.76)


class Doors:
    """A pair of doors starts closing as soon as it is made, and stays shut until it is opened."""

    def __init__(self) -> None:
        self._fraction_shut = 0.0
        self._is_closing = True

    @property
    def are_shut(self) -> bool:
        return self._fraction_shut >= 1

    @property
    def are_gone(self) -> bool:
        return not self._is_closing and self._fraction_shut <= 0

    def open(self) -> None:
        """Start opening, from fully shut."""
        self._fraction_shut = 1
        self._is_closing = False

    def update(self, dt: float) -> None:
        if self._is_closing:
            self._fraction_shut = min(1, self._fraction_shut + dt / _CLOSING_SECONDS)
        else:
            self._fraction_shut -= dt / _OPENING_SECONDS

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.whole
        door_width = whole.w / 2
        ease = ease_out if self._is_closing else ease_in
        gap = door_width * (1 - ease(self._fraction_shut))
        for direction in (-1, 1):
            # These are not in the canvas's caches, which the background thread may be filling.
            planks, bar = _paint_strips(canvas.scale, door_width, is_left=direction < 0)
            x = whole.centre[0] + direction * gap
            for down in range(0, math.ceil(whole.h), _STRIP_HEIGHT - _STRIP_OVERLAP):
                canvas.stamp(planks, (x, whole.y + down))
            for fraction in _BAR_FRACTIONS_DOWN:
                canvas.stamp(bar, (x, whole.y + fraction * whole.h))


@lru_cache(maxsize=2)
def _paint_strips(scale: float, width: float, is_left: bool) -> tuple[Sprite, Sprite]:
    """Paint a strip of planks and a crossbar, each as wide as a door and anchored at its post."""
    row = opaque_surface((math.ceil(width) + 2, 1))
    for number, x in enumerate(range(0, row.get_width(), _PLANK_WIDTH)):
        row.fill(_PLANK_COLOURS[number % 2], (x, 0, _PLANK_WIDTH, 1))
        row.fill(_CRACK_COLOUR, (x + 2, 0, 3, 1))
    size = math.ceil(row.get_width() * scale), math.ceil(_STRIP_HEIGHT * scale)
    planks = pygame.transform.scale(row, size)

    line = max(1, round(theme.LINE * scale))
    bar = opaque_surface(size)
    bar.fill(theme.INK)
    bar.fill(theme.CREAM, bar.get_rect().inflate(0, -2 * line))

    post = pygame.Rect(0, 0, _POST_WIDTH * scale, size[1])
    for strip in (planks, bar):
        strip.fill(theme.INK, post)
        strip.fill(theme.CREAM, post.inflate(-2 * line, 0))
    if is_left:
        return _mirrored(planks), _mirrored(bar)
    return Sprite(planks), Sprite(bar)


def _mirrored(strip: pygame.Surface) -> Sprite:
    return Sprite(pygame.transform.flip(strip, True, False), x=strip.get_width())
