"""Turns SVG into surfaces."""

import re
from functools import cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

import pygame

from pig_game.ui.assets import assets
from pig_game.ui.render.box import Box
from pig_game.ui.render.sprite import Sprite, clear
from pig_game.ui.theme import DARK_PINK, INK, LINE, PINK

_SYMBOL = re.compile(r'<symbol id="([\w-]+)" viewBox="([^"]+)">(.*?)</symbol>', re.DOTALL)

Skin = tuple[str, str]  # what takes the place of the two pinks


class Part(NamedTuple):
    shapes: str
    frame: Box


@cache
def parts() -> dict[str, Part]:
    sheets = "".join(
        path.read_text("utf-8")
        for path in (assets() / "art").iterdir()
        if path.name.endswith(".svg")
    )
    return {
        name: Part(shapes, Box(*map(float, frame.split())))
        for name, frame, shapes in _SYMBOL.findall(sheets)
    }


def frame_of(*names: str) -> Box:
    frames = [parts()[name].frame for name in names]
    x, y = min(frame.x for frame in frames), min(frame.y for frame in frames)
    return Box(x, y, max(f.right for f in frames) - x, max(f.bottom for f in frames) - y)


def paint_shapes(scale: float, shapes: str, frame: Box) -> Sprite:
    """What lies within `frame`, outlined in ink, anchored at 0,0. No player's text comes here."""
    left, top = ceil(-frame.x * scale), ceil(-frame.y * scale)
    width, height = (
        max(1, ceil(end * scale) + start)
        for end, start in ((frame.right, left), (frame.bottom, top))
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="translate({left} {top}) scale({scale:.6f})" stroke="{INK}" '
        f'stroke-width="{LINE}" stroke-linecap="round" stroke-linejoin="round">{shapes}</g></svg>'
    )
    return Sprite(
        pygame.image.load(BytesIO(svg.encode()), "art.svg").convert(clear((1, 1))), left, top
    )


def paint_part(scale: float, name: str, size: float, colour: str, skin: Skin | None) -> Sprite:
    shapes, frame = parts()[name]
    if skin:
        shapes = shapes.replace(PINK, skin[0]).replace(DARK_PINK, skin[1])
    return paint_shapes(scale * size, shapes.replace("currentColor", colour), frame)
