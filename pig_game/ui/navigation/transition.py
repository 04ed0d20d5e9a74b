"""Two fence rails sweep apart, and uncover the new scene, which is already running."""

from itertools import pairwise

from pig_game.ui import theme
from pig_game.ui.render.art import Sprite
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import share

# The old picture is cut into this many strips a side. They stand still, so they cost nothing.
_STRIPS = 18
_RAIL = 26


class Transition:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        picture, (width, height) = canvas.window.copy(), canvas.size
        edges = [height * number // (2 * _STRIPS) for number in range(2 * _STRIPS + 1)]
        self._strips = [
            Sprite(picture.subsurface(0, top, width, bottom - top), 0, -top, solid=True)
            for top, bottom in pairwise(edges)
        ]
        self._time = 0.0

    def update(self, dt: float) -> bool:
        """Whether there is more to do."""
        self._time += dt
        return self._time < theme.TRANSITION

    def draw(self, canvas: Canvas) -> None:
        if canvas is not self._canvas:
            return
        whole, gone = canvas.whole, int(_STRIPS * share(self._time, 0, theme.TRANSITION))
        canvas.shake = (0, 0)
        for strip in (*self._strips[: _STRIPS - gone], *self._strips[_STRIPS + gone :]):
            canvas.stamp(strip, (whole.x, whole.y))
        middle, gap = whole.centre[1], whole.h / 2 * gone / _STRIPS
        for y in (middle - gap - _RAIL + 1, middle + gap - 1):
            rail = Box(whole.x, y, whole.w, _RAIL)
            canvas.fill(rail, theme.INK)
            canvas.fill(rail.inset(0, theme.LINE), theme.WOOD)
