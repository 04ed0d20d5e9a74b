"""The inside of the barn, which runs on past the stage to fill a window of any shape."""

import math
import random

from pig_game.ui import theme
from pig_game.ui.render.box import Box
from pig_game.ui.render.canvas import Canvas

_PLANK, _FLOOR = 80, 660
_REDS, _CRACK, _STRAW = ("#b8473f", "#c2534a"), "#97362f", "#e8c468"


def draw_barn(canvas: Canvas) -> None:
    canvas.stamp(canvas.compose(canvas.whole, _draw_barn, canvas.whole), (0, 0))


def _draw_barn(canvas: Canvas, whole: Box) -> None:
    rng = random.Random(2)
    for number in range(math.floor(whole.x / _PLANK), math.ceil(whole.right / _PLANK)):
        plank = whole._replace(x=number * _PLANK, w=_PLANK)
        canvas.fill(plank, _REDS[number % 2])
        canvas.fill(plank.cut_left(3)[0], _CRACK)
        for _ in range(3):
            x, y = plank.inset(18, 0).at(rng.random(), rng.random())
            canvas.pill(Box(x, y, 3, rng.choice((30, 56))), theme.mix(_CRACK, _REDS[1], 0.55))
    floor = whole.cut_top(_FLOOR - whole.y)[1]
    canvas.fill(floor, _STRAW)
    canvas.fill(floor.cut_top(4)[0], theme.INK)
    for _ in range(min(160, int(floor.w * floor.h / 900))):
        x, y = floor.cut_top(10)[1].at(rng.random(), rng.random())
        canvas.pill(Box(x, y, rng.choice((14, 26)), 3), rng.choice((theme.DARK_DIRT, "#f7e09a")))
