"""Sky, hills, tents and grass, which run on past the stage to fill a window of any shape."""

import cmath
import math
import random

import numpy as np
import pygame

from pig_game.ui import theme
from pig_game.ui.render.box import STAGE, Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.render.sprite import Sprite, opaque

# Each far thing, where it stands, how far below the horizon, and its size.
_FAR = (
    ("tree", 56, -4, 0.8),
    ("tree", 108, -8, 0.6),
    ("tent", 236, -14, 0.72),
    ("tree", 470, -2, 0.8),
    ("tree", 560, 0, 0.6),
    ("mill", 770, -16, 0.8),
    ("tree", 860, -10, 0.6),
    ("tent", 1010, -4, 0.92),
    ("tree", 1240, -4, 0.86),
)
_SAILS = (770, -76)
# Where each starts, how far above the horizon, its height, and its speed in stage units a second.
_CLOUDS = ((70, 88, 40, 5), (440, 80, 32, 8), (720, 112, 50, 6), (1140, 96, 38, 4))
_CLOUD_ROOM = 80
_RAYS = 14
_FENCE_PANEL = 71


def draw_fairground(canvas: Canvas, horizon: float, time: float = 0, sunset: bool = False) -> None:
    """`horizon` is where the flat grass begins."""
    canvas.backdrop(draw_backdrop, horizon, sunset)
    draw_weather(canvas, horizon, time)


def draw_backdrop(canvas: Canvas, whole: Box, horizon: float, sunset: bool = False) -> None:
    """All that stands still."""
    sky, grass = whole.cut_top(horizon - whole.y)
    _draw_gradient(canvas, sky, *(theme.SUNSET if sunset else theme.DAY))
    canvas.draw_symbol("sun", (930, horizon - 92))
    for x in range(math.floor(whole.x / STAGE.w), math.ceil(whole.right / STAGE.w)):
        canvas.draw_symbol("far-hills", (x * STAGE.w, horizon))
    _draw_gradient(canvas, grass, theme.GRASS, theme.DARK_GRASS)
    for name, x, down, size in _FAR:
        canvas.draw_symbol(name, (x, horizon + down), size)
    rng = random.Random(3)
    for number in range(min(200, int(grass.w * grass.h / 9000))):
        spot = grass.cut_top(40)[1].at(rng.random(), rng.random())
        canvas.draw_symbol("tuft" if number % 5 < 3 else "daisy", spot)
    if sunset:
        canvas.shapes(_rays(complex(sky.centre[0], horizon), whole.w + whole.h), sky)


def draw_weather(canvas: Canvas, horizon: float, time: float) -> None:
    left, across = canvas.whole.x - _CLOUD_ROOM, canvas.whole.w + 2 * _CLOUD_ROOM
    for x, up, height, speed in _CLOUDS:
        canvas.draw_fitted(
            "cloud", (left + (x - left + time * speed) % across, horizon - up), height
        )
    canvas.draw_symbol(
        "sails", (_SAILS[0], horizon + _SAILS[1]), 0.8, angle=stepped(20 + 18 * time, 2) % 90
    )


def draw_fence(canvas: Canvas, left: float, right: float, ground: float) -> None:
    for post in range(math.floor(left / _FENCE_PANEL), math.ceil(right / _FENCE_PANEL) + 1):
        canvas.draw_symbol("fence", (post * _FENCE_PANEL + 4, ground))


def draw_bunting(canvas: Canvas) -> None:
    whole, span = canvas.whole, STAGE.w / 3
    for number in range(math.floor(whole.x / span), math.ceil(whole.right / span)):
        canvas.draw_symbol("bunting", (number * span, whole.y))


def _draw_gradient(canvas: Canvas, box: Box, top: str, bottom: str) -> None:
    # Only a strip is kept, since the whole would be as large as the window.
    strip = canvas.sprite(_paint_gradient, box.h, top, bottom)
    for x in range(0, math.ceil(box.w), 120):
        canvas.stamp(strip, (box.x + x, box.y))


def _paint_gradient(scale: float, height: float, top: str, bottom: str) -> Sprite:
    rows = max(1, math.ceil(height * scale) + 1)
    column = opaque((1, rows))
    ends = [pygame.Color(colour)[:3] for colour in (top, bottom)]
    pygame.surfarray.blit_array(
        column, np.linspace(ends[0], ends[1], rows)[None].round().astype(np.uint8)
    )
    return Sprite(pygame.transform.scale(column, (math.ceil(122 * scale) + 1, rows)))


def _rays(middle: complex, reach: float) -> str:
    paths = ""
    for ray in range(_RAYS):
        ends = (middle + cmath.rect(reach, math.tau * (ray + edge) / _RAYS) for edge in (0.25, 0.7))
        paths += "M{}Z".format("L".join(f"{p.real:.0f} {p.imag:.0f}" for p in (middle, *ends)))
    return f'<path d="{paths}" fill="#ffffff" opacity="0.11" stroke="none"/>'
