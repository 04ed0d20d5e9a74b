"""This module draws the sky, hills, tents and grass, which fill a window of any shape."""

import cmath
import math
import random

import numpy as np
import pygame

from pig_game.ui import theme
from pig_game.ui.render.box import STAGE, Box
from pig_game.ui.render.canvas import Canvas
from pig_game.ui.render.easing import stepped
from pig_game.ui.render.sprite import Sprite, opaque_surface
from pig_game.ui.sprites.light import DAY, Light

# Each landmark has a symbol, an x, a distance below the horizon, and a size.
_LANDMARKS = (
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
_SAILS_X = 770
_SAILS_ABOVE_HORIZON = 76
_SUN_X = 930
_SUN_ABOVE_HORIZON = 92
# Each cloud has a first x, a distance above the horizon, a height, and a speed in units a second.
_CLOUDS = ((70, 88, 40, 5), (440, 80, 32, 8), (720, 112, 50, 6), (1140, 96, 38, 4))
_CLOUD_MARGIN = 80
_RAY_COUNT = 14
_FENCE_PANEL_WIDTH = 71
_AREA_PER_PLANT = 9000
_MAX_PLANTS = 200
_GRADIENT_STRIP_WIDTH = 120


def draw_fairground(canvas: Canvas, horizon: float, time: float = 0, light: Light = DAY) -> None:
    """Draw the whole fairground. `horizon` is the y at which the flat grass begins."""
    canvas.backdrop(draw_backdrop, horizon, light)
    draw_weather(canvas, horizon, time)


def draw_backdrop(canvas: Canvas, whole: Box, horizon: float, light: Light = DAY) -> None:
    """Draw the parts of the fairground that stand still."""
    sky, grass = whole.cut_top(horizon - whole.y)
    _draw_gradient(canvas, sky, *light.sky)
    sun_or_moon = (_SUN_X, horizon - _SUN_ABOVE_HORIZON)
    canvas.draw_symbol("night-sky" if light.is_dark else "sun", sun_or_moon)
    for x in range(math.floor(whole.x / STAGE.w), math.ceil(whole.right / STAGE.w)):
        canvas.draw_symbol("far-hills", (x * STAGE.w, horizon))
    _draw_gradient(canvas, grass, theme.GRASS, theme.DARK_GRASS)
    for name, x, down, size in _LANDMARKS:
        canvas.draw_symbol(name, (x, horizon + down), size)
    _draw_plants(canvas, grass)
    if light.tint != theme.WHITE:
        canvas.tint(light.tint)
    if light.has_rays:
        canvas.shapes(_sunset_rays(complex(sky.centre[0], horizon), whole.w + whole.h), sky)


def _draw_plants(canvas: Canvas, grass: Box) -> None:
    rng = random.Random(3)  # A fixed seed gives the same field every time.
    for number in range(min(_MAX_PLANTS, int(grass.w * grass.h / _AREA_PER_PLANT))):
        spot = grass.cut_top(40)[1].at(rng.random(), rng.random())
        canvas.draw_symbol("tuft" if number % 5 < 3 else "daisy", spot)


def draw_weather(canvas: Canvas, horizon: float, time: float) -> None:
    """Draw what the wind moves: the clouds and the windmill's sails."""
    sky = canvas.whole.inset(-_CLOUD_MARGIN, 0)
    for first_x, above_horizon, height, speed in _CLOUDS:
        x = sky.x + (first_x - sky.x + time * speed) % sky.w
        canvas.draw_fitted("cloud", (x, horizon - above_horizon), height)
    angle = stepped(20 + 18 * time, 2) % 90
    canvas.draw_symbol("sails", (_SAILS_X, horizon - _SAILS_ABOVE_HORIZON), size=0.8, angle=angle)


def draw_fence(canvas: Canvas, left: float, right: float, ground: float) -> None:
    for post in range(
        math.floor(left / _FENCE_PANEL_WIDTH), math.ceil(right / _FENCE_PANEL_WIDTH) + 1
    ):
        canvas.draw_symbol("fence", (post * _FENCE_PANEL_WIDTH + 4, ground))


def draw_bunting(canvas: Canvas) -> None:
    """Draw flags along the top of the window."""
    whole = canvas.whole
    span = STAGE.w / 3
    for number in range(math.floor(whole.x / span), math.ceil(whole.right / span)):
        canvas.draw_symbol("bunting", (number * span, whole.y))


def _draw_gradient(canvas: Canvas, box: Box, top: str, bottom: str) -> None:
    # Only a strip is kept, since the whole would be as large as the window.
    strip = canvas.sprites.picture(_paint_gradient, box.h, top, bottom)
    for x in range(0, math.ceil(box.w), _GRADIENT_STRIP_WIDTH):
        canvas.stamp(strip, (box.x + x, box.y))


def _paint_gradient(scale: float, height: float, top: str, bottom: str) -> Sprite:
    rows = max(1, math.ceil(height * scale) + 1)
    colours = np.linspace(pygame.Color(top)[:3], pygame.Color(bottom)[:3], rows)
    column = opaque_surface((1, rows))
    pygame.surfarray.blit_array(column, colours[np.newaxis].round().astype(np.uint8))
    # Strips overlap a little, so that rounding leaves no gap between them.
    width = math.ceil((_GRADIENT_STRIP_WIDTH + 2) * scale) + 1
    return Sprite(pygame.transform.scale(column, (width, rows)))


def _sunset_rays(centre: complex, length: float) -> str:
    """Return SVG for faint triangles that spread out from a point."""
    path = ""
    for ray in range(_RAY_COUNT):
        start = centre + cmath.rect(length, math.tau * (ray + 0.25) / _RAY_COUNT)
        end = centre + cmath.rect(length, math.tau * (ray + 0.7) / _RAY_COUNT)
        corners = [f"{point.real:.0f} {point.imag:.0f}" for point in (centre, start, end)]
        path += "M" + "L".join(corners) + "Z"
    return f'<path d="{path}" fill="#ffffff" opacity="0.11" stroke="none"/>'
