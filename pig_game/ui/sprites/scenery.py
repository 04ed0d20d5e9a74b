"""Sky, clouds and hills, which run on past the stage to fill a window of any shape."""

import math

import pygame

from pig_game.ui import theme
from pig_game.ui.render import art
from pig_game.ui.render.art import Sprite
from pig_game.ui.render.box import STAGE, Box
from pig_game.ui.render.canvas import Canvas, remembered

# Where each starts, its height, and its speed in stage units a second.
_CLOUDS = ((130, 50, 52, 7), (400, 32, 50, 11), (1020, 42, 52, 9), (760, 70, 34, 5))
_CLOUD_ROOM = 80


@remembered
def draw_scenery(
    canvas: Canvas, horizon: float, sky: tuple[str, str] = theme.DAY, time: float = 0
) -> None:
    """`horizon` is where the flat grass begins."""
    whole = canvas.whole
    canvas.fill(Box(whole.x, horizon - 2, whole.w, whole.bottom - horizon + 4), theme.GRASS)
    distance = canvas.sprite(
        _paint_distance, whole, horizon, sky, canvas.sprite(_paint_hills).surface
    )
    canvas.stamp(distance, (whole.x, whole.y))
    for x, y, height, speed in _CLOUDS:
        left = whole.x - _CLOUD_ROOM
        across = (x - left + time * speed) % (whole.w + 2 * _CLOUD_ROOM)
        if y + height / 2 < horizon - 60:
            canvas.prop("cloud", (left + across, y), height)


def _paint_hills(scale: float) -> Sprite:
    shapes, frame = art.parts()["hills"]
    return art.render(shapes, frame, math.ceil(frame.w * scale) / frame.w)


def _paint_distance(
    scale: float, whole: Box, horizon: float, sky: tuple[str, str], hills: pygame.Surface
) -> Sprite:
    width, height = math.ceil(whole.w * scale) + 1, max(1, math.ceil((horizon - whole.y) * scale))
    surface = art.opaque((width, height))
    top, bottom = map(pygame.Color, sky)
    for y in range(height):
        surface.fill(top.lerp(bottom, y / height), (0, y, width, 1))
    step = max(1, hills.get_width() - 1)
    first = round((-whole.x % STAGE.w) * scale) - step
    for x in range(first, width, step):
        surface.blit(hills, (x, height - hills.get_height() + 1))
    return Sprite(surface, solid=True)
