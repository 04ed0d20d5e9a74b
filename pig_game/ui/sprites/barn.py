"""This module draws the inside of the barn, which fills a window of any shape."""

import math
import random

from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas

_PLANK_WIDTH = 80
_FLOOR_TOP = 660
_PLANK_COLOURS = ("#b8473f", "#c2534a")
_CRACK_COLOUR = "#97362f"
_STRAW_COLOUR = "#e8c468"
_STALK_COLOURS = (theme.DARK_DIRT, "#f7e09a")
_AREA_PER_STALK = 900
_MAX_STALKS = 160


def draw_barn(canvas: Canvas) -> None:
    canvas.stamp(canvas.compose(canvas.whole, _draw_wall_and_floor, canvas.whole), (0, 0))


def _draw_wall_and_floor(canvas: Canvas, whole: Box) -> None:
    rng = random.Random(2)  # A fixed seed gives the same barn every time.
    _draw_wall(canvas, whole, rng)
    _draw_floor(canvas, whole.cut_top(_FLOOR_TOP - whole.y)[1], rng)


def _draw_wall(canvas: Canvas, whole: Box, rng: random.Random) -> None:
    grain_colour = theme.mix(_CRACK_COLOUR, _PLANK_COLOURS[1], 0.55)
    for number in range(math.floor(whole.x / _PLANK_WIDTH), math.ceil(whole.right / _PLANK_WIDTH)):
        plank = whole._replace(x=number * _PLANK_WIDTH, w=_PLANK_WIDTH)
        canvas.fill(plank, _PLANK_COLOURS[number % 2])
        canvas.fill(plank.cut_left(3)[0], _CRACK_COLOUR)
        for _ in range(3):
            x, y = plank.inset(18, 0).at(rng.random(), rng.random())
            canvas.pill(Box(x, y, 3, rng.choice((30, 56))), grain_colour)


def _draw_floor(canvas: Canvas, floor: Box, rng: random.Random) -> None:
    canvas.fill(floor, _STRAW_COLOUR)
    canvas.fill(floor.cut_top(theme.LINE)[0], theme.INK)
    for _ in range(min(_MAX_STALKS, int(floor.w * floor.h / _AREA_PER_STALK))):
        x, y = floor.cut_top(10)[1].at(rng.random(), rng.random())
        canvas.pill(Box(x, y, rng.choice((14, 26)), 3), rng.choice(_STALK_COLOURS))
