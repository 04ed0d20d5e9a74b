"""This module reads the SVG symbols in the art folder, and paints SVG as sprites."""

import re
from functools import cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

import pygame

from pig_game.ui.assets import assets
from pig_game.ui.render.box import Box
from pig_game.ui.render.sprite import Sprite, transparent_surface
from pig_game.ui.theme import DARK_PINK, INK, LINE, PINK

_SYMBOL = re.compile(r'<symbol id="([\w-]+)" viewBox="([^"]+)">(.*?)</symbol>', re.DOTALL)

# A skin is the two colours that replace a pig's pink and dark pink.
Skin = tuple[str, str]


class Symbol(NamedTuple):
    """A symbol is some SVG elements and their view box."""

    shapes: str
    frame: Box


@cache
def symbols() -> dict[str, Symbol]:
    """Return every symbol in the art folder, by name."""
    by_name = {}
    for path in (assets() / "art").iterdir():
        if path.name.endswith(".svg"):
            for name, view_box, shapes in _SYMBOL.findall(path.read_text("utf-8")):
                by_name[name] = Symbol(shapes, Box(*map(float, view_box.split())))
    return by_name


def frame_of(*names: str) -> Box:
    """Return the smallest box that holds all of these symbols."""
    frames = [symbols()[name].frame for name in names]
    left = min(frame.x for frame in frames)
    top = min(frame.y for frame in frames)
    right = max(frame.right for frame in frames)
    bottom = max(frame.bottom for frame in frames)
    return Box(left, top, right - left, bottom - top)


def paint_shapes(scale: float, shapes: str, frame: Box) -> Sprite:
    """Paint the SVG elements that lie within `frame`, outlined in ink and anchored at (0, 0).

    Nothing is escaped, so no player's text may be passed in.
    """
    left, top = ceil(-frame.x * scale), ceil(-frame.y * scale)
    width = max(1, ceil(frame.right * scale) + left)
    height = max(1, ceil(frame.bottom * scale) + top)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="translate({left} {top}) scale({scale:.6f})" stroke="{INK}" '
        f'stroke-width="{LINE}" stroke-linecap="round" stroke-linejoin="round">{shapes}</g></svg>'
    )
    image = pygame.image.load(BytesIO(svg.encode()), "art.svg")
    return Sprite(image.convert(transparent_surface((1, 1))), left, top)


def paint_symbol(scale: float, name: str, size: float, colour: str, skin: Skin | None) -> Sprite:
    """Paint a symbol at `size` times its own, with `colour` as its SVG currentColor."""
    shapes, frame = symbols()[name]
    if skin:
        light, dark = skin
        shapes = shapes.replace(PINK, light).replace(DARK_PINK, dark)
    return paint_shapes(scale * size, shapes.replace("currentColor", colour), frame)
