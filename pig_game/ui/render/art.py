"""Turns SVG into surfaces."""

import re
from functools import cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

import pygame

from pig_game.ui.assets import assets
from pig_game.ui.render.box import Box
from pig_game.ui.theme import INK, LINE

_SYMBOL = re.compile(r'<symbol id="([\w-]+)"(?: viewBox="([^"]+)")?>(.*?)</symbol>', re.DOTALL)
_WITH_ALPHA = pygame.Surface((1, 1), pygame.SRCALPHA, 32)


class Sprite(NamedTuple):
    """A picture, and the pixel in it that goes on the point where it is stamped."""

    surface: pygame.Surface
    x: float = 0
    y: float = 0
    solid: bool = False


class Part(NamedTuple):
    shapes: str
    frame: Box


@cache
def parts() -> dict[str, Part]:
    sheets = "".join(path.read_text("utf-8") for path in (assets() / "art").glob("*.svg"))
    return {
        name: Part(shapes, Box(*map(float, (frame or "0 0 0 0").split())))
        for name, frame, shapes in _SYMBOL.findall(sheets)
    }


def render(shapes: str, frame: Box, scale: float) -> Sprite:
    """What lies within `frame`, outlined in ink, anchored at 0,0. No player's text comes here."""
    width, height = max(1, ceil(frame.w * scale)), max(1, ceil(frame.h * scale))
    left, top = round(-frame.x * scale), round(-frame.y * scale)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="translate({left} {top}) scale({scale:.6f})" stroke="{INK}" '
        f'stroke-width="{LINE}" stroke-linecap="round" stroke-linejoin="round">{shapes}</g></svg>'
    )
    return Sprite(
        pygame.image.load(BytesIO(svg.encode()), "art.svg").convert(_WITH_ALPHA), left, top
    )


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """Never in the window's own format. A Mac's has alpha, and blits then leave holes in it."""
    return pygame.Surface(size, 0, 32)


def trimmed(sprite: Sprite) -> Sprite:
    """Without its empty margins, which would be repainted whenever it moved."""
    used = sprite.surface.get_bounding_rect()
    return Sprite(sprite.surface.subsurface(used).copy(), sprite.x - used.x, sprite.y - used.y)


def paint_shapes(scale: float, shapes: str, frame: Box) -> Sprite:
    return render(shapes, frame, scale)


def paint_prop(scale: float, name: str, height: float, colour: str) -> Sprite:
    """Anchored at its centre."""
    shapes, frame = parts()[name]
    surface = render(
        shapes.replace("currentColor", colour), frame, scale * height / frame.h
    ).surface
    return Sprite(surface, surface.get_width() / 2, surface.get_height() / 2)
