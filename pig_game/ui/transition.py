"""The old scene parts like barn doors, and the new one is already running behind it."""

import pygame

from pig_game.ui import theme
from pig_game.ui.art import Sprite
from pig_game.ui.box import Box
from pig_game.ui.canvas import Canvas
from pig_game.ui.easing import share

_POST = 26


class Doors:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        picture, (width, height) = canvas.window.copy(), canvas.size
        self._halves: list[pygame.Surface] = [
            picture.subsurface(0, 0, width // 2, height),
            picture.subsurface(width // 2, 0, width - width // 2, height),
        ]
        self._time = 0.0

    def update(self, dt: float) -> bool:
        """Whether they are still opening."""
        self._time += dt
        return self._time < theme.TRANSITION

    def draw(self, canvas: Canvas) -> None:
        if canvas is not self._canvas:
            return
        whole = canvas.whole
        gap = (whole.w / 2 + _POST) * share(self._time, -0.03, theme.TRANSITION) ** 1.6
        left, right = whole.centre[0] - gap, whole.centre[0] + gap
        canvas.shake = (0, 0)
        canvas.stamp(Sprite(self._halves[0], self._halves[0].get_width()), (left, whole.y))
        canvas.stamp(Sprite(self._halves[1]), (right, whole.y))
        for x in (left - _POST, right):
            post = Box(x, whole.y, _POST, whole.h)
            canvas.fill(post, theme.INK)
            canvas.fill(post.inset(theme.LINE, 0), theme.WOOD)
